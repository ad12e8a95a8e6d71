package rulefile

import (
	"bytes"
	"errors"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

const maxFileSize = 1 << 20

func readText(path string) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && info.IsDir() {
		return "", errors.New("it is a folder: name a file in it")
	}
	// A pipe or a device has no size to ask for, and may never end.
	data, err := io.ReadAll(io.LimitReader(f, maxFileSize+1))
	if err != nil {
		return "", err
	}
	if len(data) > maxFileSize {
		return "", errors.New("it is over the limit of 1 MiB: save the rules or the pay table alone")
	}
	return decode(data)
}

// decode returns the text as UTF-8, with "\n" to end each line, and plain
// spaces for the no-break ones that come with text copied from a web page.
func decode(data []byte) (string, error) {
	data, err := encodingOf(data).NewDecoder().Bytes(data)
	if err != nil || bytes.IndexByte(data, 0) >= 0 {
		return "", errors.New("it is not text: if it is a spreadsheet, save it as CSV")
	}
	text := strings.TrimRight(strings.TrimLeft(string(data), "\ufeff"), "\x1a") // DOS ends files with Ctrl-Z
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(text), nil
}

// encodingOf knows UTF-16 by its mark, or by the zero half of its first letter.
func encodingOf(data []byte) encoding.Encoding {
	var a, b byte = ' ', ' '
	if len(data) >= 2 {
		a, b = data[0], data[1]
	}
	switch {
	case a == 0xff && b == 0xfe, a != 0 && b == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case a == 0xfe && b == 0xff, a == 0 && b != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case utf8.Valid(data):
		return encoding.Nop
	}
	return charmap.Windows1252
}
