package bot

import (
	"context"
	"math"
	"math/rand/v2"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
)

// A Strength is how well the computer plays, on a smooth scale. At 0 even
// [Easy] has the better of it, and at 1 it is [Expert]. Beyond an end is as at that end.
type Strength float64

// looksAheadFrom is the strength at which the computer begins to look ahead.
const looksAheadFrom = 0.4

// MoveAt is [Move] at a strength. It always takes a win in one. What else it
// sees is left to chance, and never depends on who leads.
func MoveAt(ctx context.Context, b engine.Board, s Strength, rng *rand.Rand) (engine.Cell, error) {
	if s >= 1 || b.Result() != engine.Unfinished {
		return Move(ctx, b, Expert, rng)
	}
	var care float64
	if s > 0 { // which NaN is not
		care = float64(s)
	}
	if v := newVariant(b); v != nil {
		return v.moveAt(ctx, care, rng), nil
	}
	p := newClassicPlayer(b)
	if wins := p.mine.Wins(); len(wins) > 0 {
		return oneOf(wins, rng), nil
	}
	if blocks := p.theirs.Wins(); len(blocks) > 0 && rng.Float64() < care {
		return oneOf(blocks, rng), nil
	}

	shuffle(p.free, rng)
	if nodes := lookAhead(care, rng); nodes > 0 {
		p.free = p.nearAction()
		return p.choose(budget.New(ctx, nodes)).Best, nil
	}
	return bestNoticed(p.search.Rank(b, p.nearAction()), care, rng), nil
}

// lookAhead returns how far to search for one move, if at all. With more care
// that is both more often and further.
func lookAhead(care float64, rng *rand.Rand) (nodes int) {
	if foresight := (care - looksAheadFrom) / (1 - looksAheadFrom); rng.Float64() < foresight {
		return int(math.Pow(float64(Think), foresight))
	}
	return 0
}

// bestNoticed returns the best of the ranked cells on which some random looks
// fall. With little care there are a few looks, however many the cells, and with
// full care five for each. Less than one look favours the worse cells.
func bestNoticed(ranked []engine.Cell, care float64, rng *rand.Rand) engine.Cell {
	cells := float64(len(ranked))
	looks := 0.05 + 3*care + 5*care*care*care*cells
	place := 1 - math.Pow(rng.Float64(), 1/looks) // the least of so many draws between 0 and 1
	return ranked[min(int(place*cells), len(ranked)-1)]
}
