package notation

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
		if got, err := (Style{}).On(square(3)).Read(typed); err != nil || got != cell(1, 2) {
			t.Errorf("%q: got %v, %v", typed, got, err)
		}
		if got, err := (Style{Origin: 1}).On(square(3)).Read(typed); err != nil || got != cell(0, 1) {
			t.Errorf("%q from 1: got %v, %v", typed, got, err)
		}
	}
}

func TestTwoDigitsNeedOneDigitNumbers(t *testing.T) {
	for _, c := range []struct {
		side, origin int
		ok           bool
	}{{10, 0, true}, {11, 0, false}, {9, 1, true}, {10, 1, false}} {
		if _, err := (Style{Origin: c.origin}).On(square(c.side)).Read("12"); (err == nil) != c.ok {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func TestRefusalsOfTypedMoves(t *testing.T) {
	huge := strings.Repeat("9", 100)
	refusals := map[string]string{
		"1 3": "1 3 is off the board", "13": "1 3 is off the board", "-1 1": "-1 1 is off the board", "(00, 03)": "0 3 is off the board",
		"1 18446744073709551617": "1 18446744073709551617 is off the board",
		huge + " 1":              huge[:24] + "... 1 is off the board",
		"a\x1b[2J\x00\xff\u202e": `"a[2J" is not a move: type row and column, like 1 2`,
	}
	for _, typed := range []string{"", "1", "1 2 3", "1.5 2", "abc", "123", "1-2", "1,,2", "(1 2]", "(1 2", "-1"} {
		refusals[typed] = `"` + typed + `" is not a move: type row and column, like 1 2`
	}
	for typed, want := range refusals {
		if _, err := (Style{}).On(square(3)).Read(typed); err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", typed, err, want)
		}
	}
}

func TestLettersCountFromTheBottomLeft(t *testing.T) {
	n := Style{Origin: 1, Letters: true}.On(engine.Rules{Rows: 15, Cols: 12})
	for typed, want := range map[string]engine.Cell{"a1": cell(14, 0), "h8": cell(7, 7), "H 8": cell(7, 7), "Ｉ９": cell(6, 8), "(l15)": cell(0, 11)} {
		if got, err := n.Read(typed); err != nil || got != want {
			t.Errorf("%q: got %v, %v", typed, got, err)
		}
	}
	for typed, want := range map[string]string{
		"m1": "m1 is off the board", "a0": "a0 is off the board", "A16": "a16 is off the board", "a65537": "a65537 is off the board",
		"7 7": `"7 7" is not a move: type letter and number, like c14`, "h8 i9": `"h8 i9" is not a move: type letter and number, like c14`,
	} {
		if _, err := n.Read(typed); err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", typed, err, want)
		}
	}
}

func TestALetteredCellAmongNumbersNamesTheFlag(t *testing.T) {
	const want = `"b2" is not a move: type 1 2, or start with --letters`
	if _, err := (Style{}).On(square(3)).Read("b2"); err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
}

func TestARowIsReadByItsLabel(t *testing.T) {
	for style, want := range map[Style]int{{}: 7, {Origin: 1}: 6, {Letters: true}: 2} {
		if got, err := style.On(square(9)).ReadRow(" ０7"); err != nil || got != want {
			t.Errorf("%+v: got %d, %v", style, got, err)
		}
		for _, typed := range []string{"", "10", "-1", "a"} {
			if _, err := style.On(square(9)).ReadRow(typed); err == nil {
				t.Errorf("%+v: %q was taken for a row", style, typed)
			}
		}
	}
}

func TestLabelsStayAlignedPastNine(t *testing.T) {
	for want, n := range map[string]Names{
		"   a b c\n10 - - -\n 9 - - -\n":        Style{Letters: true}.On(engine.Rules{Rows: 10, Cols: 3}),
		"   1  2  3  4  5  6  7  8  9 10\n1  -": Style{Origin: 1}.On(engine.Rules{Rows: 3, Cols: 10}),
	} {
		if got := n.Grid(engine.Board{}, nil); !strings.HasPrefix(got, want) {
			t.Errorf("got\n%s", got)
		}
	}
}

func checkFitToShow(t *testing.T, err error, most int) {
	t.Helper()
	if said := err.Error(); utf8.RuneCountInString(said) > most || !utf8.ValidString(said) || strings.ContainsFunc(said, unicode.IsControl) {
		t.Errorf("unfit to show: %q", said)
	}
}

func FuzzTypedMove(f *testing.F) {
	for _, typed := range append(spellings, "", "-0 -9223372036854775808", "\x1b[A\xff", "1 2 3", "b2") {
		f.Add(typed, uint8(0), false, typed == "b2")
	}
	f.Fuzz(func(t *testing.T, typed string, size uint8, fromOne, letters bool) {
		style, rules := Style{Letters: letters}, square(3+int(size)%18)
		if fromOne {
			style.Origin = 1
		}
		n := style.On(rules)
		if got, err := n.Read(typed); err != nil {
			checkFitToShow(t, err, 100)
		} else if again, _ := n.Read(n.Cell(got)); !rules.Contains(got) || again != got {
			t.Errorf("got %v, and then %v", got, again)
		}
		if row, err := n.ReadRow(typed); err != nil {
			checkFitToShow(t, err, 100)
		} else if !rules.Contains(cell(row, 0)) {
			t.Errorf("got row %d", row)
		}
	})
}
