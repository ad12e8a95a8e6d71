package experiment

import (
	"fmt"
	"math"
	"strings"

	"github.com/dicebench/dicebench/internal/engine"
	"github.com/dicebench/dicebench/internal/text/number"
)

// An Axis is a parameter of a sweep, and its values.
type Axis struct {
	Name   string    `json:"name"`
	Values []float64 `json:"values"`
}

// names checks the values, and returns a name such as "bank = 10" for each.
func (a Axis) names() (names []string, err error) {
	for i, value := range a.Values {
		names = append(names, a.Name+" = "+number.Significant(value, 10))
		if math.IsNaN(value) || math.IsInf(value, 0) {
			return nil, fmt.Errorf("at %s: that is not a number to try", names[i])
		}
	}
	return names, number.InRange("the number of values", int64(len(names)), 1, MaxSweep)
}

// pointNames checks a sweep's axes, and names its points in order.
func pointNames(first, second Axis) (names []string, err error) {
	rows, err := first.names()
	if err != nil || second.Name == "" {
		return rows, err
	}
	columns, err := second.names()
	switch cells := len(rows) * len(columns); {
	case err != nil:
		return nil, err
	case first.Name == second.Name:
		return nil, fmt.Errorf("both parameters are %s: give it all its values at once, or vary another", first.Name)
	case cells > MaxSweep:
		return nil, fmt.Errorf("%d values of %s by %d of %s make %s cells, and the limit is %d: take larger steps",
			len(rows), first.Name, len(columns), second.Name, number.Commas(int64(cells)), MaxSweep)
	}
	for _, row := range rows {
		for _, column := range columns {
			names = append(names, row+", "+column)
		}
	}
	return names, nil
}

// nameSwitches writes false and true for the values of the switches in a point's name.
func nameSwitches(name string, g engine.Switcher) string {
	settings := strings.Split(name, ", ")
	for i, setting := range settings {
		if key, value, _ := strings.Cut(setting, " = "); g.IsSwitch(key) {
			settings[i] = fmt.Sprint(key, " = ", value != "0")
		}
	}
	return strings.Join(settings, ", ")
}
