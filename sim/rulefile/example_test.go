package rulefile_test

import (
	"fmt"
	"log"

	"github.com/dicebench/dicebench/sim/rulefile"
)

func Example() {
	rules, err := rulefile.LoadTwentySix("../../examples/rules/pay-table.csv")
	if err != nil {
		log.Fatal(err)
	}
	rules, err = rulefile.SetTwentySix(rules, "pays.29+=7")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(rules.Name)
	for _, row := range rules.Pays {
		fmt.Println(row, "pays", row.Pays)
	}
	// Output:
	// pay-table.csv (pays.29+=7)
	// 0-10 pays 10
	// 13 pays 5
	// 26 pays 4
	// 27 pays 4
	// 28 pays 6
	// 29-130 pays 7
}
