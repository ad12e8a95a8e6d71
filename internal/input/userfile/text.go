// Package userfile opens the files that users bring: a rule file as text, and a table as a grid of cells.
package userfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The limits on a file, in bytes. A table may be a long record.
const (
	MaxRuleFileSize = 1 << 20
	maxTableSize    = 64 << 20
)

func readAll(r io.Reader, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if len(data) > limit {
		return nil, fmt.Errorf("it is over the limit of %d MiB: save the rules or the table alone", limit>>20)
	}
	return data, err
}

// Text returns the text as UTF-8, with "\n" to end each line, and plain
// spaces for the no-break ones that come with text copied from a web page.
func Text(r io.Reader, limit int) (string, error) {
	data, err := readAll(r, limit)
	if err != nil {
		return "", err
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff")) // Windows-1252 may have been appended to a file with this mark
	data, _, err = transform.Bytes(unicode.BOMOverride(unmarkedEncoding(data).NewDecoder()), data)
	if err != nil || bytes.IndexByte(data, 0) >= 0 {
		return "", errors.New("it is not text: if it is a spreadsheet, save it as CSV")
	}
	text := strings.TrimRight(strings.TrimLeft(string(data), "\ufeff"), "\x1a") // DOS ends files with Ctrl-Z
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(text), nil
}

// unmarkedEncoding returns the encoding of a file with no byte-order mark. The
// format allows three, and x/text has no decoder that tells them apart.
func unmarkedEncoding(data []byte) encoding.Encoding {
	switch zero := bytes.IndexByte(data, 0); { // half of an ASCII letter in UTF-16
	case zero == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case zero == 1:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case utf8.Valid(data):
		return unicode.UTF8
	}
	return charmap.Windows1252 // as Excel saves CSV
}
