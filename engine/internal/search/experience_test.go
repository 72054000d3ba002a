package search

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
	"tictactoe/engine/internal/naive"
)

func TestSearchCorrectsTheGuess(t *testing.T) {
	s := New(openGame())
	s.budget = budget.New(t.Context(), math.MaxInt)
	s.play(0, 0)
	before := s.guess(1)
	found := s.search(1, 4*onePly, -maxGuess, maxGuess)
	if bias := s.afterLast(s.frames[1]).bias; cmp.Compare(bias, 0) != cmp.Compare(found, before) {
		t.Errorf("a score of %d after a guess of %d left a bias of %d", found, before, bias)
	}
}

func TestGuessLearnsFromItsMisses(t *testing.T) {
	s := New(openGame())
	s.budget = budget.New(t.Context(), math.MaxInt)
	s.play(0, 0)
	first := s.guess(1)
	for _, miss := range []Score{infinity, -infinity} {
		for range 100 {
			s.learnBias(1, 20*onePly, miss)
		}
		if moved := (s.guess(1) - first) * (miss / infinity); moved < s.Bias*9/10 || moved > s.Bias {
			t.Errorf("misses of %d moved the guess from %d to %d", miss, first, s.guess(1))
		}
	}
}

func TestOrderPrefersWhatHasWorked(t *testing.T) {
	b := naive.Empty(15, 15, 5)
	s := New(b)
	s.budget = budget.New(t.Context(), math.MaxInt)
	s.play(0, s.grid.spot(engine.Cell{Row: 7, Col: 3}))
	s.play(1, 0)
	gain := func(c engine.Cell) int {
		s.list(2)
		at, moves := s.grid.spot(c), s.frames[2].queue.moves
		m := moves[slices.IndexFunc(moves, func(m move) bool { return m.spot() == at })]
		return m.score() - s.frames[2].position.move(&s.grid, at).score()
	}
	for col, want := range map[int]int{1: s.Near, 5: s.Near, 7: s.Near / 2, 9: 0, 14: 0} {
		if got := gain(engine.Cell{Row: 7, Col: col}); got != want {
			t.Errorf("column %d gains %d by its nearness, want %d", col, got, want)
		}
	}

	worked, failed := engine.Cell{Row: 14, Col: 13}, engine.Cell{Row: 14, Col: 14}
	s.learnMove(2, 4*onePly, s.grid.spot(worked), []spot{s.grid.spot(failed)})
	if gain(worked) <= s.Reply || gain(failed) >= 0 {
		t.Errorf("the move that worked gains %d, and the one that failed %d", gain(worked), gain(failed))
	}
}
