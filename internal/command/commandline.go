package command

import (
	"flag"
	"slices"
	"strings"

	"github.com/dicebench/dicebench/internal/text/label"
)

// omittedFlags change no result, and some of them hold secrets or private paths.
var omittedFlags = strings.Fields(
	"workers format plot plot-format report games save cluster creds tls-ca tls-cert tls-key",
)

// commandLine returns a command that gives the same result as this one. If seed
// is not empty, it replaces the value of -seed.
func (e *env) commandLine(seed string) string {
	words, args := []string{e.program.name}, e.args
	for len(args) > 0 {
		name, _, hasValue := strings.Cut(strings.TrimLeft(args[0], "-"), "=")
		f, n := e.flags.Lookup(name), 1
		isFlag := f != nil && strings.HasPrefix(args[0], "-")
		if isFlag && !hasValue && !isBool(f) {
			n = min(2, len(args))
		}
		if !isFlag || !slices.Contains(omittedFlags, name) && (name != "seed" || seed == "") {
			for _, arg := range args[:n] {
				words = append(words, label.ShellWord(arg))
			}
		}
		args = args[n:]
	}
	if seed != "" {
		words = append(words, "-seed", seed)
	}
	return strings.Join(words, " ")
}

func isBool(f *flag.Flag) bool {
	b, ok := f.Value.(interface{ IsBoolFlag() bool })
	return ok && b.IsBoolFlag()
}
