package main

func Example() {
	main()
	// Output:
	// from  30 past  60: gets there 0.4397 (0.4366 to 0.4427), final bank 27.58 (27.38 to 27.77)
	// from 200 past 400: gets there 0.2745 (0.2717 to 0.2772), final bank 110.5 (109.4 to 111.6)
	// from 200 past 300: gets there 0.4952 (0.4921 to 0.4983), final bank 149.91 (148.98 to 150.85)
	// from 100 past 300: gets there 0.1901 (0.1877 to 0.1925), final bank 57.55 (56.81 to 58.28)
	// from 200 past 350: gets there 0.3659 (0.3629 to 0.3689), final bank 129.0 (128.0 to 130.1)
}
