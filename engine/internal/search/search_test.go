package search

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
	"tictactoe/engine/internal/lines"
	"tictactoe/engine/internal/naive"
	"tictactoe/engine/internal/solver"
)

// The solver, which its own tests hold to minimax, reaches positions open
// enough for the search to pass over most moves.
func TestProofsAgreeWithTheSolver(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	var won, lost int
	for _, shape := range []struct{ rows, cols, inARow, free int }{
		{3, 4, 3, 8}, {4, 4, 3, 11}, {5, 5, 4, 16}, {5, 6, 4, 24}, {6, 6, 4, 20}, {4, 9, 4, 24}, {7, 7, 5, 26}, {8, 8, 5, 30}, {9, 9, 6, 26},
	} {
		empty := naive.Empty(shape.rows, shape.cols, shape.inARow)
		s := New(empty)
		for range 60 {
			b := naive.Sample(empty, shape.free-rng.IntN(4), rng)
			exact := solver.New(b, lines.Open(b, b.Turn()), lines.Open(b, b.Turn().Opponent()))
			for _, c := range b.Free() {
				score := s.Best(b, []engine.Cell{c}, budget.New(t.Context(), 20+rng.IntN(200))).Score
				if !score.proved() {
					continue
				}
				result, _ := exact.Solve(naive.After(b, c), budget.New(t.Context(), math.MaxInt))
				switch {
				case score.Won() && result.Winner() == b.Turn():
					won++
				case score.Lost() && result.Winner() == b.Turn().Opponent():
					lost++
				default:
					t.Fatalf("%v, %d in a row: %v scores %d, but the result is %v", b, shape.inARow, c, score, result)
				}
			}
		}
	}
	if won < 500 || lost < 500 {
		t.Errorf("proved only %d wins and %d losses", won, lost)
	}
}

func TestRunningOutProvesNothingFalse(t *testing.T) {
	oracle := naive.Minimax{}
	for i, b := range naive.Unfinished(engine.Board{}) {
		got := New(b).Best(b, b.Free(), budget.New(t.Context(), i%40))
		if got.Score.Won() && oracle.ScoreOf(b, got.Cell) <= 0 || got.Score.Lost() && oracle.Score(b) >= 0 {
			t.Fatalf("%v: %v, but minimax says %d", b, got, oracle.Score(b))
		}
	}
}

func TestPositionKeepsUpWithTheBoard(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for _, empty := range []engine.Board{
		{}, naive.Empty(3, 19, 19), naive.Empty(19, 3, 4), naive.Empty(7, 9, 4), naive.Empty(15, 15, 5), naive.Empty(19, 19, 7),
	} {
		g := newGrid(empty.Rules(), fittedScales())
		var played, fresh position
		played.set(&g, empty)
		for b := empty; b.Result() == engine.Unfinished; {
			if fresh.set(&g, b); played != fresh {
				t.Fatalf("%v: the position differs from one read afresh", b)
			}
			open := lines.Open(b, b.Turn())
			wins, forks := open.Wins(), open.Forks()
			free := b.Free()
			for _, c := range free {
				isWin := slices.Contains(wins, c)
				if got := played.makes(&g, g.spot(c)); got == win != isWin || !isWin && got == fork != slices.Contains(forks, c) {
					t.Fatalf("%v: %v makes threat %d, with wins %v and forks %v", b, c, got, wins, forks)
				}
			}
			c := free[rng.IntN(len(free))]
			b = naive.After(b, c)
			played.play(&g, g.spot(c))
		}
	}
}

func TestShapes(t *testing.T) {
	for track, want := range map[string]shape{
		"O*...O":     dead,
		"*....":      one,
		"..*...":     openOne,
		"OX*....":    two,
		".X.*..":     openTwo,
		"...X*...":   wideTwo,
		"..XX*..":    wideThree,
		"....*....":  wideOne,
		".X.*.X.":    three,
		"O.XX*.O":    three,
		".XX.*.":     openThree,
		"OXXX*..":    four,
		"XXX*.XX":    four,
		".XX*X.":     openFour,
		"X.X*X.X":    openFour,
		"XXX*XX":     five,
		".XXXX*....": five,
	} {
		var own, free uint32
		var at int
		for i, r := range track {
			switch r {
			case 'X':
				own |= 1 << i
			case '*':
				at = i
				fallthrough
			case '.':
				free |= 1 << i
			}
		}
		if got := shapesAlong(own, free, 5)[at]; got != want {
			t.Errorf("%s: shape %d, want %d", track, got, want)
		}
	}
}

func TestClashOfHashesProvesNothing(t *testing.T) {
	var proved, other position
	other.held[0].flip(1)
	table := newTable()
	table.store(&proved, entry{score: int16(winAt(9)), bound: atLeast})
	if _, ok := table.find(&proved).settles(0, 0, 0, 1); !ok {
		t.Error("the proof was forgotten")
	}
	if _, ok := table.find(&other).settles(0, 0, 0, 1); ok {
		t.Error("the proof was taken for another position with the same hash")
	}
}

func TestDoubleThreeIsNoSureWinWhileTheOpponentHasAFour(t *testing.T) {
	const crossingTwos = "........./........./....X..../....X..../..XX...../........./........./"
	for rest, sure := range map[string]bool{"O.......O/XOO.....O": true, "........O/XOOO....O": false} {
		b := naive.Parse(crossingTwos+rest, 5)
		if score, _ := New(b).root(b).decided(0); score.Won() != sure {
			t.Errorf("%v scores %d", b, score)
		}
	}
}
