package engine_test

import (
	"strings"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/naive"
)

func TestPositionsMayBeWrittenLoosely(t *testing.T) {
	for _, text := range []string{"x../.o./...", "X--/-O-/---", "X__ / _O_ / ___", "X...O....", "\tX . . . O . . . .\r"} {
		if got := naive.Parse(text, 0).String(); got != "X../.O./..." {
			t.Errorf("%q: got %s", text, got)
		}
	}
}

func TestBadPositionsGetTheirCause(t *testing.T) {
	for text, cause := range map[string]string{
		" ":            "blank",
		"X0./.../...":  "'0' is not a mark",
		"X\x1b.":       `'\x1b' is not a mark`,
		"X../../...":   "rows differ",
		".../.../.../": "row is missing",
		"X.......":     "no square",
		"X./..":        "3 to 20 rows",
		"//":           "row is missing",
		"XXX/.../...":  "impossible counts",
		"O../.../...":  "impossible counts",
		"XXX/OO./O..":  "X has a line and is to move",
		"OOO/XX./XX.":  "O has a line and is to move",
		"XXX/OOO/X..":  "O has a line and is to move",
	} {
		if _, err := engine.Parse(text, 3); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want %q", text, err, cause)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"XX./OO./...", "xoxxoooxx", "XXX/OO./...", "..../.X../....", "-_ /", "\xff", ""} {
		f.Add(seed, 3)
	}
	f.Fuzz(func(t *testing.T, text string, inARow int) {
		b, err := engine.Parse(text, inARow)
		if err != nil {
			return
		}
		if again, err := engine.Parse(b.String(), b.Rules().InARow); again != b {
			t.Errorf("%v is read back as %v, %v", b, again, err)
		}
		if won := b.Result().Winner() != engine.Empty; won != (len(b.Lines()) > 0) {
			t.Errorf("%v: result %v with lines %v", b, b.Result(), b.Lines())
		}
	})
}
