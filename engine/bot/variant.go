package bot

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
	"tictactoe/engine/internal/search"
	"tictactoe/engine/internal/ultimate"
	"tictactoe/engine/internal/vanishing"
)

// A thinker returns the best of some legal moves. Even with no budget it sees
// a win or a loss at once.
type thinker func(engine.Board, []engine.Cell, budget.Budget) search.Evaluation

// A variant is the thinking about one unfinished position in any game but the
// classic one, which has a classicPlayer.
type variant struct {
	board engine.Board
	legal []engine.Cell
	best  thinker // knows all that it can
	guess thinker // plays worse with a smaller budget, even where all is known
}

// newVariant picks the thinkers for a board's game. It is nil for the classic one.
func newVariant(b engine.Board) *variant {
	switch b.Kind() {
	case engine.Ultimate:
		search := ultimate.New()
		return &variant{b, b.Legal(), search.Best, search.Best}
	case engine.Vanishing:
		return &variant{b, b.Legal(), vanishing.Best, vanishing.Guess}
	default:
		return nil
	}
}

func verdictOf(c search.Evaluation) Verdict {
	if !c.Proved {
		return Verdict{Unknown, c.Cell}
	}
	return Verdict{[...]Value{Loss, Draw, Win}[1+cmp.Compare(c.Score, 0)], c.Cell}
}

func (v *variant) judge(limit budget.Budget) Verdict {
	return verdictOf(v.best(v.board, v.legal, limit))
}

func (v *variant) valueAfter(c engine.Cell, limit budget.Budget) Value {
	return verdictOf(v.best(v.board, []engine.Cell{c}, limit)).Value
}

func (v *variant) estimate(cells []engine.Cell, limit budget.Budget) search.Evaluation {
	return v.best(v.board, cells, limit)
}

// look returns what a move seems worth with no search.
func (v *variant) look(c engine.Cell) search.Evaluation {
	return v.guess(v.board, []engine.Cell{c}, budget.New(context.Background(), 0))
}

// ranked returns the legal moves by their look: wins at once first, and losses
// at once last. Equals keep their order.
func (v *variant) ranked() []engine.Cell {
	scores := map[engine.Cell]int{}
	for _, c := range v.legal {
		scores[c] = v.look(c).Score
	}
	return slices.SortedStableFunc(slices.Values(v.legal), func(a, b engine.Cell) int { return scores[b] - scores[a] })
}

func (v *variant) moves() []engine.Cell { return v.legal }

// obviousMoves returns none, since even a look at a move sees a win or a loss at once.
func (v *variant) obviousMoves(Level) []engine.Cell { return nil }

func (v *variant) choose(limit budget.Budget) Verdict { return v.judge(limit) }

func (v *variant) searchedMove(limit budget.Budget) engine.Cell {
	return v.guess(v.board, v.legal, limit).Cell
}

// likelyMove returns one of the two best, unless that misses a win or walks into a loss.
func (v *variant) likelyMove(rng *rand.Rand) engine.Cell {
	ranked := v.ranked()
	if len(ranked) == 1 || v.look(ranked[0]).Proved || v.look(ranked[1]).Proved {
		return ranked[0]
	}
	return oneOf(ranked[:2], rng)
}

func (v *variant) moveAt(ctx context.Context, care float64, rng *rand.Rand) engine.Cell {
	shuffle(v.legal, rng)
	if nodes := lookAhead(care, rng); nodes > 0 {
		return v.searchedMove(budget.New(ctx, nodes))
	}
	ranked := v.ranked()
	if v.board.After(ranked[0]).Result().Winner() != engine.Empty {
		return ranked[0]
	}
	return bestNoticed(ranked, care, rng)
}
