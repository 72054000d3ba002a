package bot

import (
	"maps"
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/naive"
)

// triples are the lines of a 3×3 board, by cell numbers.
var triples = [][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}

// marksBeside returns the marks with which c would make a line on a 3×3 board,
// if the player also held the extra cells.
func marksBeside(b engine.Board, player engine.Mark, c engine.Cell, extra ...engine.Cell) (marks []engine.Cell) {
	for _, triple := range triples {
		var held []engine.Cell
		for _, n := range triple {
			if cell := (engine.Cell{Row: n / 3, Col: n % 3}); b.At(cell) == player || slices.Contains(extra, cell) {
				held = append(held, cell)
			}
		}
		if len(held) == 2 && !slices.Contains(held, c) && slices.Contains(triple[:], 3*c.Row+c.Col) {
			marks = append(marks, held...)
		}
	}
	return marks
}

func winsFor(b engine.Board, player engine.Mark, extra ...engine.Cell) []engine.Cell {
	return slices.DeleteFunc(b.Free(), func(c engine.Cell) bool { return marksBeside(b, player, c, extra...) == nil })
}

func forksFor(b engine.Board, player engine.Mark) []engine.Cell {
	return slices.DeleteFunc(b.Free(), func(c engine.Cell) bool { return len(winsFor(b, player, c)) < 2 })
}

func sameCells(a, b []engine.Cell) bool {
	return len(a) == len(b) && !slices.ContainsFunc(a, func(c engine.Cell) bool { return !slices.Contains(b, c) })
}

// reasonHolds checks a tip for a 3×3 board, whose Value is right.
func reasonHolds(b engine.Board, tip Tip) bool {
	me, them, next := b.Turn(), b.Turn().Opponent(), naive.After(b, tip.Cell)
	switch tip.Reason {
	case Wins:
		return next.Result().Winner() == me && sameCells(tip.Cells, marksBeside(b, me, tip.Cell))
	case Blocks:
		return len(tip.Cells) > 0 && sameCells(tip.Cells, marksBeside(b, them, tip.Cell))
	case Forks:
		return len(tip.Cells) > 1 && sameCells(tip.Cells, winsFor(next, me)) && len(winsFor(next, them)) == 0
	case StopsFork:
		works := func(c engine.Cell) bool { return len(winsFor(naive.After(next, c), me)) == 0 }
		return len(tip.Cells) > 0 && sameCells(tip.Cells, forksFor(b, them)) && !slices.ContainsFunc(forksFor(next, them), works)
	case Diverts:
		holds := func(c engine.Cell) bool { return naive.Minimax{}.ScoreOf(b, c) >= 0 }
		return len(tip.Threats) == 1 && sameCells(tip.Cells, forksFor(b, them)) && !slices.ContainsFunc(tip.Cells, holds)
	default:
		return tip.Cells == nil
	}
}

func TestEvery3x3TipKeepsTheValueForATrueReason(t *testing.T) {
	t.Parallel()
	oracle, given := naive.Minimax{}, map[Reason]bool{}
	for _, b := range naive.Unfinished(engine.Board{}) {
		tip, err := Advise(t.Context(), b)
		if err != nil {
			t.Fatal(err)
		}
		if best := oracle.Score(b); tip.Value != valueOfScore(best) || oracle.ScoreOf(b, tip.Cell) != best {
			t.Fatalf("%v: tip %+v, but the best score is %d", b, tip, best)
		}
		if !reasonHolds(b, tip) {
			t.Fatalf("%v: the reason is false in %+v", b, tip)
		}
		given[tip.Reason] = true

		me, next := b.Turn(), naive.After(b, tip.Cell)
		if !sameCells(tip.Dangers, winsFor(b, me.Opponent())) || slices.ContainsFunc(tip.Threats, func(c engine.Cell) bool { return !slices.Contains(winsFor(next, me), c) }) {
			t.Fatalf("%v: the threats are false in %+v", b, tip)
		}
		if score := oracle.Score(b); score != 0 {
			end := naive.After(b, tip.BestPlay.Moves...)
			if (end.Result().Winner() == me) != (score > 0) || oracle.Score(end) != -1000 || len(tip.BestPlay.Moves) != 1000-max(score, -score) || tip.BestPlay.Moves[0] != tip.Cell {
				t.Fatalf("%v: the line is not the best, which scores %d, in %+v", b, score, tip)
			}
		}
	}
	if want := []Reason{NoReason, Wins, Blocks, Forks, StopsFork, Diverts}; len(given) != len(want) {
		t.Errorf("gave the reasons %v, want %v", slices.Sorted(maps.Keys(given)), want)
	}
}

func TestOnlyAMoveThatSpoilsAnOpenThreeStopsItsFork(t *testing.T) {
	m := newClassicPlayer(naive.Parse("XOOO...../........./........./........./...XXX.../........./........./........./O.......X", 5))
	for c, want := range map[engine.Cell]Reason{
		{Row: 4, Col: 2}: StopsFork,
		{Row: 4, Col: 1}: NoReason, // leaves the fork at the other end
		{Row: 0, Col: 4}: NoReason, // a four only puts it off
	} {
		if got, _ := m.explain(Verdict{Best: c}); got != want {
			t.Errorf("%v has reason %d, want %d", c, got, want)
		}
	}
}
