// Package label names strategies in results, makes users' text safe to show, and
// finds optional methods that have the wrong signature.
package label

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"
)

// Of returns a strategy's String if it has one, and otherwise its type's name.
func Of[S any](strategy S) string {
	v := reflect.ValueOf(strategy)
	if !v.IsValid() {
		return "nil"
	}
	if v.Type().Implements(reflect.TypeFor[fmt.Stringer]()) {
		name := fmt.Sprint(strategy) // survives a String method that panics
		return string([]rune(name))  // valid UTF-8, or it would not come back the same from a saved run
	}
	t := v.Type()
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if t.Name() == "" || t.Name() == "StrategyFunc" {
		return "custom"
	}
	return t.Name()
}

// Distinct returns the names with a number after each that occurs more than once.
func Distinct(names []string) []string {
	distinct := slices.Clone(names)
	for i, name := range names {
		if slices.Contains(names[:i], name) || slices.Contains(names[i+1:], name) {
			distinct[i] = fmt.Sprintf("%s (%d)", name, i+1)
		}
	}
	return distinct
}

// List joins words as in "a, b and c", cutting a long list short.
func List(words []string) string {
	if most := 5; len(words) > most+1 {
		words = append(words[:most:most], fmt.Sprintf("%d others", len(words)-most))
	}
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " and " + words[last]
	}
	return strings.Join(words, "")
}

// Capital returns a text with its first letter in upper case.
func Capital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

// ShellWord returns a word as a POSIX shell must be given it.
func ShellWord(word string) string {
	const safe = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_+=:,./%"
	if word != "" && strings.Trim(word, safe) == "" {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
