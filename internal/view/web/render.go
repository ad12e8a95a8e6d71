package web

import (
	"embed"
	"html/template"
	"strings"
	"sync"

	"github.com/dicebench/dicebench/internal/text/label"
	"github.com/dicebench/dicebench/internal/view/htmlpage"
)

//go:embed templates
var templateFiles embed.FS

// templates are parsed on first use, so that other commands start no slower.
var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"table":     htmlpage.Table,
		"capital":   label.Capital,
		"maxUpload": func() int { return maxUpload },
		"tooLarge":  func() string { return tooLarge },
		"halves":    func(pair string) []string { return append(strings.SplitN(pair, "=", 2), "") },
	}).ParseFS(templateFiles, "templates/*"))
})

// render executes a template. That fails only if the template is wrong.
func render[D any](name string, data D) string {
	var html strings.Builder
	if err := templates().ExecuteTemplate(label.PrintableWriter(&html), name, data); err != nil {
		panic(err)
	}
	return html.String()
}
