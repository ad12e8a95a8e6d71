package main

func Example() {
	main()
	// Output:
	// chance of ruin: 0.62135 (0.62040 to 0.62230)
	// mean final bank: 76.38 (76.19 to 76.57)
}
