package command

import (
	"flag"
	"strings"
	"testing"
)

func TestEveryCommandHasHelpWithExamplesThatParse(t *testing.T) {
	printed := func(line string) string {
		out, _ := run(t, plainSim(), strings.Fields(line)...)
		return out
	}
	for _, c := range plainSim().commands {
		if help := printed(c.name + " -h"); !strings.Contains(help, c.summary) || help != printed("help "+c.name) {
			t.Errorf("sim %s -h and sim help %[1]s differ, or lack the summary:\n%s", c.name, help)
		}
		for _, example := range c.examples {
			var flags flag.FlagSet
			c.define(&flags)
			if _, err := plainSim().parse(c, &flags, strings.Fields(example)); err != nil {
				t.Errorf("the example %q does not parse: %v", example, err)
			}
		}
	}
}
