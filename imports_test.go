package dicebench_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/dicebench/dicebench/"

// layers are the public packages. Each may depend only on those in earlier layers.
var layers = [][]string{
	{"twentysix", "board"},
	{"sim/rng", "sim/exact", "sim/rulefile"},
	{"strategy"},
	{"sim", "strategy/strategytest"},
	{"sim/chart", "sim/cluster"},
	{"sim/report"},
	{"cmd/sim"},
}

func layerOf(path string) int {
	return slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, path) })
}

// list returns one of go list's fields for every package, by its path in the module.
func list(t *testing.T, field string) map[string][]string {
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .`+field+` " "}}`, "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	packages := map[string][]string{}
	for line := range strings.Lines(strings.ReplaceAll(string(out), module, "./")) {
		words := strings.Fields(line)
		packages[strings.TrimPrefix(words[0], "./")] = words[1:]
	}
	return packages
}

func TestImportsFlowOneWay(t *testing.T) {
	packages := list(t, "Deps")
	for layer, paths := range layers {
		for _, path := range paths {
			if len(packages[path]) == 0 {
				t.Errorf("there is no package %s", path)
			}
			for _, dep := range packages[path] {
				own, isOwn := strings.CutPrefix(dep, "./")
				if isOwn && layerOf(own) >= layer {
					t.Errorf("%s depends on %s", path, own)
				}
				if host, _, _ := strings.Cut(dep, "/"); layer == 0 && !isOwn && strings.Contains(host, ".") {
					t.Errorf("%s is a game, and depends on %s", path, dep)
				}
			}
		}
	}
}

func TestHeavyDependenciesHaveOneImporter(t *testing.T) {
	for path, imports := range list(t, "Imports") {
		for _, imported := range imports {
			if strings.HasPrefix(imported, "gonum.org/v1/plot") && path != "sim/chart" ||
				strings.HasPrefix(imported, "github.com/nats-io/nats.go") && path != "sim/cluster" {
				t.Errorf("%s imports %s", path, imported)
			}
		}
	}
}
