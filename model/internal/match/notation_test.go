package match

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"tictactoe/engine"
)

func cell(row, col int) engine.Cell { return engine.Cell{Row: row, Col: col} }

func square(side int) engine.Rules { return engine.Rules{Rows: side, Cols: side} }

var spellings = []string{
	"1 2", "1,2", "1, 2", "1 , 2", "1;2", "(1, 2)", "[1,2]", "( 1 2 )", "01 02", "\t1 \t 2 ", "１，２", "（１　２）", "1、2", "1\u00a02", "12",
}

func TestEverySpellingOfAMove(t *testing.T) {
	for _, typed := range spellings {
		if got, err := (Notation{}).ParseMove(typed, square(3)); err != nil || got != cell(1, 2) {
			t.Errorf("%q: got %v, %v", typed, got, err)
		}
		if got, err := (Notation{Origin: 1}).ParseMove(typed, square(3)); err != nil || got != cell(0, 1) {
			t.Errorf("%q from 1: got %v, %v", typed, got, err)
		}
	}
}

func TestTwoDigitsNeedOneDigitNumbers(t *testing.T) {
	for _, c := range []struct {
		side, origin int
		ok           bool
	}{{10, 0, true}, {11, 0, false}, {9, 1, true}, {10, 1, false}} {
		if _, err := (Notation{c.origin}).ParseMove("12", square(c.side)); (err == nil) != c.ok {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func TestRefusalsOfTypedMoves(t *testing.T) {
	huge := strings.Repeat("9", 100)
	refusals := map[string]string{
		"1 3": "1 3 is off the board", "13": "1 3 is off the board", "-1 1": "-1 1 is off the board", "(00, 03)": "0 3 is off the board",
		"1 18446744073709551617": "1 18446744073709551617 is off the board",
		huge + " 1":              huge[:quoteLength] + "... 1 is off the board",
		"a\x1b[2J\x00\xff\u202e": `"a[2J" is not a move: type row and column, like 1 2`,
	}
	for _, typed := range []string{"", "1", "1 2 3", "1.5 2", "abc", "123", "1-2", "1,,2", "(1 2]", "(1 2", "-1"} {
		refusals[typed] = `"` + typed + `" is not a move: type row and column, like 1 2`
	}
	for typed, want := range refusals {
		if _, err := (Notation{}).ParseMove(typed, square(3)); err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", typed, err, want)
		}
	}
}

func FuzzParseMove(f *testing.F) {
	for _, typed := range append(spellings, "", "-0 -9223372036854775808", "\x1b[A\xff", "1 2 3") {
		f.Add(typed, uint8(0), false)
	}
	f.Fuzz(func(t *testing.T, typed string, size uint8, fromOne bool) {
		n, rules := Notation{}, square(3+int(size)%17)
		if fromOne {
			n.Origin = 1
		}
		got, err := n.ParseMove(typed, rules)
		if err != nil {
			if said := err.Error(); utf8.RuneCountInString(said) > 100 || !utf8.ValidString(said) || strings.ContainsFunc(said, unicode.IsControl) {
				t.Errorf("unfit to show: %q", said)
			}
		} else if again, _ := n.ParseMove(n.Cell(got), rules); !rules.Contains(got) || again != got {
			t.Errorf("got %v, and then %v", got, again)
		}
	})
}
