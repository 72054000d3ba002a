package engine_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe/engine"
)

func TestEachGameBeginsOnItsOwnEmptyBoard(t *testing.T) {
	for _, want := range []struct {
		kind engine.Kind
		name string
		side int
	}{{engine.Classic, "classic", 3}, {engine.Ultimate, "ultimate", 9}, {engine.Vanishing, "vanishing", 3}} {
		b := want.kind.Board()
		if b.Kind() != want.kind || want.kind.String() != want.name || len(b.Legal()) != want.side*want.side ||
			b.Rules() != (engine.Rules{Rows: want.side, Cols: want.side, InARow: 3}) {
			t.Errorf("%s: got %v, %v, %v", want.name, b.Kind(), b.Rules(), b)
		}
	}
	if engine.Classic.Board() != (engine.Board{}) || engine.Kind(9).String() != "Kind(9)" {
		t.Error("the classic board is not the zero one, or an unknown kind has a name")
	}
}

func TestClassicGameHasNothingOfTheOthers(t *testing.T) {
	playAtRandom(t, engine.Classic, 20, func(b engine.Board, moves []engine.Cell) {
		want := b.Free()
		if b.Result() != engine.Unfinished {
			want = nil
		}
		if !slices.Equal(b.Legal(), want) || b.Vanishes(engine.X) != nil || b.MovesLeft() != 0 || b.SmallResult(cell(0, 0)) != engine.Unfinished {
			t.Fatalf("after %v: legal %v, %v vanish, %d moves left", moves, b.Legal(), b.Vanishes(engine.X), b.MovesLeft())
		}
	})
}

// playAtRandom shows every position of some seeded games, with the moves that led to it.
func playAtRandom(t *testing.T, kind engine.Kind, games int, check func(engine.Board, []engine.Cell)) {
	t.Helper()
	rng := rand.New(rand.NewPCG(1, 0))
	for range games {
		b, moves := kind.Board(), []engine.Cell(nil)
		for check(b, moves); b.Result() == engine.Unfinished; check(b, moves) {
			legal := b.Legal()
			moves = append(moves, legal[rng.IntN(len(legal))])
			b, _ = b.Play(moves[len(moves)-1])
		}
	}
}

// checkPlay checks that Legal gives the legal cells and that Play refuses the rest, each with its cause.
func checkPlay(t *testing.T, b engine.Board, legal []engine.Cell) {
	t.Helper()
	if !slices.Equal(b.Legal(), legal) {
		t.Fatalf("%v: legal %v, want %v", b, b.Legal(), legal)
	}
	side := b.Rules().Rows + 2
	for i := range side * side {
		c, want := cell(i/side-1, i%side-1), error(nil)
		switch {
		case b.Result() != engine.Unfinished:
			want = engine.ErrGameOver
		case !b.Rules().Contains(c):
			want = engine.ErrOffBoard
		case b.At(c) != engine.Empty:
			want = engine.ErrOccupied
		case !slices.Contains(legal, c):
			want = engine.ErrWrongBoard
		}
		if next, err := b.Play(c); !errors.Is(err, want) || (next == b) != (want != nil) {
			t.Fatalf("%v on %v: got %v, %v, want %v", c, b, next, err, want)
		}
	}
}

var threes = [][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {6, 4, 2}}

// A nine is a 3×3 board in the naive rules. Each place has the result that it counts toward.
type nine [9]engine.Result

func resultOfMove(number int) engine.Result {
	return [...]engine.Result{engine.XWon, engine.OWon}[number%2]
}

func (n nine) lines() [][3]int {
	return slices.DeleteFunc(slices.Clone(threes), func(l [3]int) bool {
		return n[l[0]].Winner() == engine.Empty || n[l[0]] != n[l[1]] || n[l[0]] != n[l[2]]
	})
}

func (n nine) result() engine.Result {
	if lines := n.lines(); len(lines) > 0 {
		return n[lines[0][0]]
	}
	if slices.Contains(n[:], engine.Unfinished) {
		return engine.Unfinished
	}
	return engine.Draw
}

// checkLines checks a board's lines against those of a nine, whose places are at the cells given.
func checkLines(t *testing.T, b engine.Board, n nine, at func(place int) engine.Cell) {
	t.Helper()
	got := b.Lines()
	for _, l := range n.lines() {
		want := engine.Line{at(l[0]), at(l[1]), at(l[2])}
		if len(got) != len(n.lines()) || !slices.ContainsFunc(got, func(g engine.Line) bool { return slices.Equal(g, want) }) {
			t.Fatalf("%v: lines %v, want %v", b, got, n.lines())
		}
	}
	if len(n.lines()) == 0 && got != nil {
		t.Fatalf("%v: lines %v, want none", b, got)
	}
}

// BenchmarkPlay plays a classic game to a draw.
func BenchmarkPlay(b *testing.B) {
	moves := []engine.Cell{cell(1, 1), cell(0, 0), cell(0, 2), cell(2, 0), cell(1, 0), cell(1, 2), cell(0, 1), cell(2, 1), cell(2, 2)}
	for b.Loop() {
		var board engine.Board
		for _, c := range moves {
			board, _ = board.Play(c)
		}
		if board.Result() != engine.Draw {
			b.Fatal(board)
		}
	}
}
