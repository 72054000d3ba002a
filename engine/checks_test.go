package engine_test

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tictactoe/engine"
)

// windows lists every stretch of cells on which a line could stand.
func windows(r engine.Rules) (all [][]engine.Cell) {
	for row := range r.Rows {
		for col := range r.Cols {
			for _, d := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
				var window []engine.Cell
				for y, x := row, col; y < r.Rows && 0 <= x && x < r.Cols && len(window) < r.InARow; y, x = y+d[0], x+d[1] {
					window = append(window, engine.Cell{Row: y, Col: x})
				}
				if len(window) == r.InARow {
					all = append(all, window)
				}
			}
		}
	}
	return all
}

// scan is the naive reference: it looks at every window afresh.
func scan(r engine.Rules, all [][]engine.Cell, marks map[engine.Cell]engine.Mark) (winning map[engine.Cell]bool, blocked bool) {
	winning, blocked = map[engine.Cell]bool{}, true
	for _, window := range all {
		var count [3]int
		for _, c := range window {
			count[marks[c]]++
		}
		step := engine.Direction{Down: window[1].Row - window[0].Row, Right: window[1].Col - window[0].Col}
		beside := []engine.Mark{marks[window[0].Step(step, -1)], marks[window[0].Step(step, len(window))]}
		for _, player := range []engine.Mark{engine.X, engine.O} {
			isOpen := count[player.Opponent()] == 0 && (!r.Exact || !slices.Contains(beside, player))
			blocked = blocked && !isOpen
			if isOpen && count[player] == len(window) {
				for _, c := range window {
					winning[c] = true
				}
			}
		}
	}
	return winning, blocked
}

func TestRandomGamesAgreeWithANaiveScan(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := engine.Rules{Rows: rapid.IntRange(3, 20).Draw(t, "rows"), Cols: rapid.IntRange(3, 20).Draw(t, "cols")}
		r.InARow = rapid.IntRange(3, max(r.Rows, r.Cols)).Draw(t, "inARow")
		if max(r.Rows, r.Cols) >= 5 && rapid.Bool().Draw(t, "exact") {
			r.InARow, r.Exact = 5, true
		}
		b, err := engine.New(r)
		if err != nil {
			t.Fatal(err)
		}
		all, marks := windows(r), map[engine.Cell]engine.Mark{}
		for i, c := range rapid.Permutation(b.Free()).Draw(t, "moves") {
			marks[c] = []engine.Mark{engine.X, engine.O}[i%2]
			if b, err = b.Play(c); err != nil || b.At(c) != marks[c] {
				t.Fatalf("%v on %v: %v", c, b, err)
			}
			winning, blocked := scan(r, all, marks)
			want := engine.Unfinished
			if len(winning) > 0 {
				want = []engine.Result{engine.XWon, engine.OWon}[i%2]
			} else if len(marks) == r.Rows*r.Cols {
				want = engine.Draw
			}
			lines := map[engine.Cell]bool{}
			for _, c := range slices.Concat(b.Lines()...) {
				lines[c] = true
			}
			if b.Result() != want || b.Blocked() != blocked || !maps.Equal(lines, winning) {
				t.Fatalf("%v: got %v %v %v, want %v %v %v", b, b.Result(), b.Blocked(), lines, want, blocked, winning)
			}
			if again, err := r.Parse(b.String()); again != b {
				t.Fatalf("%v is read back as %v, %v", b, again, err)
			}
			if want != engine.Unfinished {
				return
			}
		}
	})
}

func TestSixWinsNothingUnderExactlyFive(t *testing.T) {
	rules := engine.Rules{InARow: 5, Exact: true}
	b, err := rules.Parse("XXX.XX./OO.O..O/......O")
	if err != nil {
		t.Fatal(err)
	}
	if b = b.After(engine.Cell{Col: 3}); b.Result() != engine.Unfinished || b.Lines() != nil {
		t.Errorf("six gives %v, with the lines %v", b.Result(), b.Lines())
	}
	b = b.After(engine.Cell{Row: 1, Col: 2}, engine.Cell{Col: 6}, engine.Cell{Row: 1, Col: 4})
	if b.Result() != engine.OWon || len(b.Lines()) != 1 {
		t.Errorf("five gives %v, with the lines %v", b.Result(), b.Lines())
	}
	if _, err := engine.New(engine.Rules{Rows: 6, Cols: 6, Exact: true}); err == nil {
		t.Error("a line of four can be exact")
	}
}
