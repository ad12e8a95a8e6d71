package main

import (
	"cmp"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/dicebench/dicebench/internal/testutil/reference"
)

func manual(t *testing.T) []string {
	root := reference.Root(t)
	pages, err := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	if err != nil || len(pages) == 0 {
		t.Fatalf("the manual has no pages: %v", err)
	}
	return append(pages, filepath.Join(root, "README.md"))
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func blocks(language string) *regexp.Regexp {
	return regexp.MustCompile("(?ms)^```" + language + "\n(.*?)^```$")
}

// TestManualCommands runs each console block, and compares what it shows with
// what is printed. A page's commands share a folder, which holds the examples,
// and draw its pictures. With -update it rewrites the output and the pictures.
func TestManualCommands(t *testing.T) {
	if testing.Short() {
		t.Skip("the manual plays millions of games")
	}
	programs := t.TempDir() + string(filepath.Separator)
	build := exec.Command("go", "build", "-o", programs, "./pig", "./yahtzee")
	build.Dir = filepath.Join(reference.Root(t), "examples")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	examples := os.DirFS(filepath.Join(reference.Root(t), "examples"))
	for _, page := range manual(t) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Chdir(t.TempDir())
			if err := os.CopyFS("examples", examples); err != nil {
				t.Fatal(err)
			}
			fresh := blocks("console").ReplaceAllStringFunc(read(t, page), func(shown string) string {
				printed := "```console\n"
				for line := range strings.Lines(shown) {
					if command, ok := strings.CutPrefix(line, "$ "); ok {
						printed += line + shell(t, programs, strings.TrimSpace(command))
					}
				}
				printed += "```"
				if printed != shown && !*update {
					t.Errorf("the page shows\n%s\nbut sim prints\n%s\nRun: go test ./cmd/sim -run Manual -update",
						shown, printed)
				}
				return printed
			})
			files := map[string][]byte{page: []byte(fresh)}
			for _, picture := range regexp.MustCompile(`!\[.*?\]\((.*?)\)`).FindAllStringSubmatch(fresh, -1) {
				if path.Base(picture[1]) == "page.png" { // a screenshot, which the module e2e takes
					continue
				}
				drawn, err := os.ReadFile(filepath.Join("charts", path.Base(picture[1])))
				if err != nil {
					t.Fatalf("no command on the page draws %s into charts: %v", picture[1], err)
				}
				files[filepath.Join(filepath.Dir(page), picture[1])] = drawn
			}
			for name, contents := range files {
				if *update {
					if err := os.WriteFile(name, contents, 0o666); err != nil {
						t.Fatal(err)
					}
				}
			}
		})
	}
}

// shell runs "sim …", an example that is in programs, or "cat FILE", followed by "> FILE" or "| head -N" or neither.
func shell(t *testing.T, programs, line string) string {
	parts := regexp.MustCompile(`^(go run [\w./]+|[\w-]+) ?(.*?)(?: > ([\w./]+)| \| head -(\d+))?$`).
		FindStringSubmatch(line)
	if parts == nil {
		t.Fatalf("cannot run %q", line)
	}
	var out string
	switch path.Base(parts[1]) {
	case "cat":
		out = read(t, parts[2])
	case "sim":
		out = succeed(t, parts[2])
	default:
		printed, err := exec.Command(programs+path.Base(parts[1]), words(parts[2])...).Output()
		out = string(printed)
		if err != nil {
			t.Fatalf("%s: %v", line, err)
		}
	}
	if file := parts[3]; file != "" {
		if err := os.WriteFile(file, []byte(out), 0o666); err != nil {
			t.Fatal(err)
		}
		return ""
	}
	if n, err := strconv.Atoi(parts[4]); err == nil {
		lines := strings.SplitAfter(out, "\n")
		out = strings.Join(lines[:min(n, len(lines))], "")
	}
	return out
}

// The manual's Go is quoted from the examples, which are compiled and run.
func TestManualCodeIsFromTheExamples(t *testing.T) {
	root := reference.Root(t)
	var sources strings.Builder
	for _, pattern := range []string{"examples/*/*.go", "*/example*_test.go", "*/*/example*_test.go", "bench_test.go"} {
		files, _ := filepath.Glob(filepath.Join(root, filepath.FromSlash(pattern)))
		for _, file := range files {
			sources.WriteString(read(t, file))
		}
	}
	squeeze := func(code string) string { return strings.Join(strings.Fields(code), " ") }
	all := squeeze(sources.String())
	for _, page := range manual(t) {
		for _, block := range blocks("go").FindAllStringSubmatch(read(t, page), -1) {
			if !strings.Contains(all, squeeze(block[1])) {
				t.Errorf("%s shows code that is in no example:\n%s", filepath.Base(page), block[1])
			}
		}
	}
}

func TestManualLinks(t *testing.T) {
	links := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	for _, page := range append(manual(t), filepath.Join(reference.Root(t), "CHANGELOG.md")) {
		for _, link := range links.FindAllStringSubmatch(read(t, page), -1) {
			target := filepath.Join(filepath.Dir(page), cmp.Or(link[1], filepath.Base(page)))
			if _, err := os.Stat(target); err != nil || link[2] != "" && !slices.Contains(anchors(t, target), link[2]) {
				t.Errorf("%s links to %s, which is not there", filepath.Base(page), link[0][1:])
			}
		}
	}
}

// anchors returns those of a page's headings, as GitHub makes them.
func anchors(t *testing.T, page string) (all []string) {
	punctuation := regexp.MustCompile(`[^\w -]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(read(t, page), -1) {
		words := punctuation.ReplaceAllString(strings.ToLower(heading[1]), "")
		all = append(all, strings.ReplaceAll(words, " ", "-"))
	}
	return all
}
