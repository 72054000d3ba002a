package engine_test

import (
	"errors"
	"flag"
	"maps"
	"os"
	"reflect"
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/naive"
)

func TestMain(m *testing.M) {
	// Seeded by default; -rapid.seed=0 draws fresh cases.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func cell(row, col int) engine.Cell { return engine.Cell{Row: row, Col: col} }

func TestZeroBoardIsTheEmpty3x3(t *testing.T) {
	b, err := engine.New(engine.Rules{Rows: 3, Cols: 3, InARow: 3})
	if err != nil || b != (engine.Board{}) || b.String() != ".../.../..." || b.Turn() != engine.X {
		t.Errorf("got %v, %v", b, err)
	}
}

func TestUsualLineFollowsTheShorterSide(t *testing.T) {
	for shorter, want := range map[int]int{3: 3, 4: 4, 6: 4, 7: 5, 19: 5} {
		b, err := engine.New(engine.Rules{Rows: 19, Cols: shorter})
		if got := b.Rules().InARow; err != nil || got != want {
			t.Errorf("19x%d: got %d, %v, want %d", shorter, got, err, want)
		}
	}
}

func TestRulesOutOfRangeAreRefused(t *testing.T) {
	for _, r := range [][3]int{{}, {2, 3, 3}, {3, 21, 3}, {259, 3, 3}, {3, 3, 2}, {4, 5, 6}, {3, 3, -1}} {
		if _, err := engine.New(engine.Rules{Rows: r[0], Cols: r[1], InARow: r[2]}); err == nil {
			t.Errorf("%v was accepted", r)
		}
	}
}

func TestRefusedMoveLeavesTheBoardAsItWas(t *testing.T) {
	for _, c := range []struct {
		position string
		cell     engine.Cell
		want     error
	}{
		{"X../.../...", cell(0, 0), engine.ErrOccupied},
		{"X../.../...", cell(1, 3), engine.ErrOffBoard},
		{"X../.../...", cell(3, 1), engine.ErrOffBoard},
		{"X../.../...", cell(-1, 1), engine.ErrOffBoard},
		{"X../.../...", cell(1, -1), engine.ErrOffBoard},
		{"XXX/OO./...", cell(2, 2), engine.ErrGameOver},
	} {
		before := naive.Parse(c.position, 3)
		if after, err := before.Play(c.cell); !errors.Is(err, c.want) || after != before {
			t.Errorf("%v on %v: got %v, %v, want %v", c.cell, before, after, err, c.want)
		}
	}
}

func TestLastMoveDecidesTheGame(t *testing.T) {
	for name, c := range map[string]struct {
		position string
		cell     engine.Cell
		result   engine.Result
		lines    []engine.Line
	}{
		"row":              {"XX./OO./...", cell(0, 2), engine.XWon, []engine.Line{{cell(0, 0), cell(0, 1), cell(0, 2)}}},
		"column":           {"XO./XO./..X", cell(2, 1), engine.OWon, []engine.Line{{cell(0, 1), cell(1, 1), cell(2, 1)}}},
		"falling diagonal": {"OX../O.../...X/....", cell(1, 2), engine.XWon, []engine.Line{{cell(0, 1), cell(1, 2), cell(2, 3)}}},
		"rising diagonal":  {"OO../...X/..X./....", cell(3, 1), engine.XWon, []engine.Line{{cell(3, 1), cell(2, 2), cell(1, 3)}}},
		"a longer line":    {"XX.X/OO../O...", cell(0, 2), engine.XWon, []engine.Line{{cell(0, 0), cell(0, 1), cell(0, 2), cell(0, 3)}}},
		"ninth move wins":  {".XX/XOO/XOO", cell(0, 0), engine.XWon, []engine.Line{{cell(0, 0), cell(0, 1), cell(0, 2)}, {cell(0, 0), cell(1, 0), cell(2, 0)}}},
		"draw":             {"XOX/XOO/OX.", cell(2, 2), engine.Draw, nil},
		"no wrapping":      {"..XX/..../O.O.", cell(1, 0), engine.Unfinished, nil},
	} {
		b, err := naive.Parse(c.position, 3).Play(c.cell)
		if err != nil || b.Result() != c.result || !reflect.DeepEqual(b.Lines(), c.lines) {
			t.Errorf("%s: got %v, %v, %v", name, b.Result(), b.Lines(), err)
		}
	}
}

// levels visits, for each number of moves, every position with the number of
// games that lead to it.
func levels(start engine.Board, visit func(map[engine.Board]int)) {
	for level := map[engine.Board]int{start: 1}; len(level) > 0; {
		visit(level)
		next := map[engine.Board]int{}
		for b, games := range level {
			for _, c := range b.Free() {
				if after, err := b.Play(c); err == nil {
					next[after] += games
				}
			}
		}
		level = next
	}
}

func TestPublished3x3Counts(t *testing.T) {
	var positions []int
	finals, games := map[engine.Result]int{}, map[engine.Result]int{}
	levels(engine.Board{}, func(level map[engine.Board]int) {
		positions = append(positions, len(level))
		for b, n := range level {
			if b.Result() != engine.Unfinished {
				finals[b.Result()]++
				games[b.Result()] += n
			}
		}
	})
	if want := []int{1, 9, 72, 252, 756, 1260, 1520, 1140, 390, 78}; !slices.Equal(positions, want) {
		t.Errorf("positions: got %v, want %v (5,478 in all)", positions, want)
	}
	if want := (map[engine.Result]int{engine.XWon: 626, engine.OWon: 316, engine.Draw: 16}); !maps.Equal(finals, want) {
		t.Errorf("final boards: got %v, want %v (958 in all)", finals, want)
	}
	if want := (map[engine.Result]int{engine.XWon: 131184, engine.OWon: 77904, engine.Draw: 46080}); !maps.Equal(games, want) {
		t.Errorf("games: got %v, want %v (255,168 in all)", games, want)
	}
}

func BenchmarkPublished4x4Counts(b *testing.B) {
	for b.Loop() {
		for inARow, want := range map[int]int{3: 6036001, 4: 9722011} {
			start, err := engine.New(engine.Rules{Rows: 4, Cols: 4, InARow: inARow})
			got := 0
			levels(start, func(level map[engine.Board]int) { got += len(level) })
			if err != nil || got != want {
				b.Errorf("%d in a row: got %d positions, %v, want %d", inARow, got, err, want)
			}
		}
	}
}

func TestAfterPlaysMovesInTurn(t *testing.T) {
	if got := (engine.Board{}).After(engine.Cell{}, engine.Cell{Row: 1, Col: 1}).String(); got != "X../.O./..." {
		t.Errorf("got %s", got)
	}
}
