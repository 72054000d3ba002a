package engine_test

import (
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/naive"
)

func TestVanishingFollowsTheNaiveRules(t *testing.T) {
	at := func(place int) engine.Cell { return cell(place/3, place%3) }
	playAtRandom(t, engine.Vanishing, 300, func(b engine.Board, moves []engine.Cell) {
		var board nine
		kept := map[engine.Mark][]engine.Cell{}
		for number := max(len(moves)-6, 0); number < len(moves); number++ {
			c, mover := moves[number], resultOfMove(number)
			board[3*c.Row+c.Col], kept[mover.Winner()] = mover, append(kept[mover.Winner()], c)
		}
		want := board.result()
		if want == engine.Unfinished && len(moves) == 50 {
			want = engine.Draw
		}
		var legal []engine.Cell
		for place, holds := range board {
			if b.At(at(place)) != holds.Winner() {
				t.Fatalf("after %v: got %v", moves, b)
			}
			if holds == engine.Unfinished && want == engine.Unfinished {
				legal = append(legal, at(place))
			}
		}
		if b.Result() != want || b.Blocked() || b.MovesLeft() != 50-len(moves) {
			t.Fatalf("after %v: %v, blocked %v, %d moves left", moves, b.Result(), b.Blocked(), b.MovesLeft())
		}
		for _, m := range []engine.Mark{engine.Empty, engine.X, engine.O} {
			if !slices.Equal(b.Vanishes(m), kept[m]) {
				t.Fatalf("after %v: %v's marks go as %v, want %v", moves, m, b.Vanishes(m), kept[m])
			}
		}
		checkPlay(t, b, legal)
		checkLines(t, b, board, at)
	})
}

func TestFiftiethMoveDrawsUnlessItWins(t *testing.T) {
	// Seven cells taken round and round, in an order that makes no line.
	round := []engine.Cell{cell(0, 0), cell(0, 1), cell(0, 2), cell(1, 0), cell(2, 0), cell(1, 1), cell(2, 1)}
	b := naive.After(engine.Vanishing.Board(), slices.Repeat(round, 7)...)
	for c, want := range map[engine.Cell]engine.Result{cell(0, 0): engine.Draw, cell(1, 2): engine.OWon, cell(2, 2): engine.Draw} {
		if end := naive.After(b, c); end.Result() != want || end.MovesLeft() != 0 {
			t.Errorf("%v on %v: %v with %d moves left, want %v", c, b, end.Result(), end.MovesLeft(), want)
		}
	}
}
