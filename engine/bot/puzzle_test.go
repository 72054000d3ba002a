package bot

import (
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/naive"
)

// winsWithin reports, by trying everything, whether a move wins in so many.
func winsWithin(b engine.Board, c engine.Cell, moves int) bool {
	next := naive.After(b, c)
	if next.Result() != engine.Unfinished || moves == 1 {
		return moves > 0 && next.Result().Winner() == b.Turn()
	}
	return moves > 0 && !slices.ContainsFunc(next.Legal(), func(reply engine.Cell) bool {
		return len(winning(naive.After(next, reply), moves-1)) == 0
	})
}

func winning(b engine.Board, moves int) []engine.Cell {
	return slices.DeleteFunc(b.Legal(), func(c engine.Cell) bool { return !winsWithin(b, c, moves) })
}

func TestPuzzleHasOneFirstMoveAndNoShorterWin(t *testing.T) {
	t.Parallel()
	for rules, moves := range map[engine.Rules]int{{Rows: 3, Cols: 3}: 2, {Rows: 3, Cols: 4}: 3, {Rows: 4, Cols: 4}: 2, {Rows: 4, Cols: 5}: 3, {Rows: 5, Cols: 5}: 2} {
		for seed := range 3 {
			p, err := NewPuzzle(t.Context(), rules, moves, seeded(seed))
			if err != nil || !slices.Equal(winning(p.Board, moves), []engine.Cell{p.Best}) || len(winning(p.Board, moves-1)) > 0 {
				t.Fatalf("%v: got %+v, %v", rules, p, err)
			}
			for p.Moves > 1 {
				for _, c := range p.Board.Free() {
					reply, rest, _ := p.Try(t.Context(), c)
					if (rest.Moves > 0) != winsWithin(p.Board, c, p.Moves) || rest.Moves == 0 && len(winning(naive.After(p.Board, c, reply), p.Moves-1)) > 0 {
						t.Fatalf("%+v: %v is answered with %v and %+v", p, c, reply, rest)
					}
				}
				_, rest, _ := p.Try(t.Context(), p.Best)
				if rest.Moves != p.Moves-1 {
					t.Fatalf("%+v: the defence lasts only %d", p, rest.Moves)
				}
				p = rest
			}
		}
	}
}

func TestPuzzleThatCannotBeIsRefused(t *testing.T) {
	for _, moves := range []int{0, 5, 9, 10} {
		if p, err := NewPuzzle(t.Context(), engine.Rules{Rows: 3, Cols: 3}, moves, seeded(1)); err == nil {
			t.Errorf("got %+v", p)
		}
	}
}
