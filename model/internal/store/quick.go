package store

import (
	"strconv"
	"strings"

	"tictactoe/model/internal/match"
)

// quickDecode reads a line of the record that is laid out exactly as encode
// writes it, several times faster than encoding/json. For anything else, valid
// or not, it reports false.
func quickDecode(line string) (entry, bool) {
	r := fieldReader{rest: line, ok: true}
	e := entry{
		Version: r.number(`{"version":`),
		X:       match.Player(r.text(`,"x":"`)),
		O:       match.Player(r.text(`,"o":"`)),
		Rows:    r.number(`,"rows":`),
		Cols:    r.number(`,"cols":`),
		Win:     r.number(`,"win":`),
		Moves:   r.text(`,"moves":"`),
		Result:  r.text(`,"result":"`),
	}
	err := e.Date.UnmarshalText([]byte(r.text(`,"date":"`)))
	e.ID = r.text(`,"id":"`)
	return e, r.ok && err == nil && r.rest == "}"
}

// A fieldReader takes fields off a line, and remembers if one was not there.
type fieldReader struct {
	rest string
	ok   bool
}

// take returns what stands between the prefix and the end byte.
func (r *fieldReader) take(prefix string, end byte) string {
	rest, found := strings.CutPrefix(r.rest, prefix)
	length := strings.IndexByte(rest, end)
	if !found || length < 0 {
		r.ok = false
		return ""
	}
	r.rest = rest[length:]
	return rest[:length]
}

func (r *fieldReader) number(prefix string) int {
	digits := r.take(prefix, ',')
	n, err := strconv.Atoi(digits)
	r.ok = r.ok && err == nil && digits[0] > '0' // JSON has no plus or leading zero
	return n
}

func (r *fieldReader) text(prefix string) string {
	text := r.take(prefix, '"')
	r.rest = strings.TrimPrefix(r.rest, `"`)
	for _, c := range []byte(text) {
		if c < ' ' || c > '~' || c == '\\' {
			r.ok = false
		}
	}
	return text
}
