package rulefile

import (
	"encoding/json"
	"errors"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"github.com/dicebench/dicebench/internal/own"
	"github.com/dicebench/dicebench/internal/text/label"
)

// tomlLine returns the line that sets a key. It is not ok if that would not read back.
func tomlLine(key own.Key) (line string, ok bool) {
	value, ok := forFile(key.Plain())
	if !ok {
		return "", false
	}
	// The encoder writes no dotted keys, so each part before the last comes from a line of its own.
	parts := strings.Split(key.Name, ".")
	for _, part := range parts[:len(parts)-1] {
		outer, _ := encodeLine(part, 0)
		line += strings.TrimSuffix(outer, " = 0\n") + "."
	}
	last, err := encodeLine(parts[len(parts)-1], value)
	return line + last, err == nil
}

func encodeLine(key string, value own.Plain) (string, error) {
	var line strings.Builder
	err := toml.NewEncoder(&line).
		SetTablesInline(true).
		EnableMarshalerInterface().
		Encode(map[string]own.Plain{key: value})
	return line.String(), err
}

// A literal is a value as the file is to have it. The encoder itself would spell
// out every digit of 1e300, and leave in a string what a terminal must not be sent.
type literal string

func (l literal) MarshalTOML() ([]byte, error) { return []byte(l), nil }

// forFile returns a value for the encoder. It is not ok if that would not read back.
func forFile(value own.Plain) (_ own.Plain, ok bool) {
	switch value := value.(type) {
	case bool, int64:
		return value, true
	case uint64:
		if value > math.MaxInt64 { // TOML has no such integer
			return forFile(strconv.FormatUint(value, 10))
		}
		return value, true
	case own.Float:
		if _, err := strconv.ParseInt(string(value), 10, 64); errors.Is(err, strconv.ErrRange) {
			value += ".0"
		}
		return literal(value), true
	case string:
		return literal(tomlString(value)), utf8.ValidString(value)
	case []own.Plain:
		items := make([]own.Plain, len(value))
		for i, item := range value {
			if items[i], ok = forFile(item); !ok {
				return nil, false
			}
		}
		return items, true
	case map[string]own.Plain:
		table := map[string]own.Plain{}
		for name, entry := range value {
			table[name], ok = forFile(entry)
			if !ok || strings.ContainsAny(name, ".\u00a0") || name != label.Printable(name) {
				return nil, false
			}
		}
		return table, true
	}
	return nil, false
}

// tomlString quotes text, as JSON does. A no-break space is escaped too, or reading would replace it.
func tomlString(text string) string {
	quoted, _ := json.Marshal(text) // any string can be
	return strings.ReplaceAll(string(label.Escape(quoted)), "\u00a0", `\u00a0`)
}
