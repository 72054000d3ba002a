package bot

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
)

// A Level is how well the computer plays.
type Level uint8

// The levels, weakest first.
const (
	Easy   Level = iota // plays at random
	Medium              // takes a win, blocks a loss, and otherwise goes by the look of a cell
	Hard                // also makes forks, and looks a few moves ahead most of the time
	Expert              // plays the best move that it can find
)

// String returns "easy", "medium", "hard" or "expert".
func (l Level) String() string {
	if l > Expert {
		return fmt.Sprintf("Level(%d)", uint8(l))
	}
	return [...]string{"easy", "medium", "hard", "expert"}[l]
}

const (
	hardNodes  = 3_000 // how far Hard looks ahead
	hardLapses = 6     // Hard does not look ahead on one move in so many
)

// Move returns the level's move. The same board and state of rng give the same
// move, unless ctx ends first: then it is the best one found so far. The only
// error is [engine.ErrGameOver].
func Move(ctx context.Context, b engine.Board, level Level, rng *rand.Rand) (engine.Cell, error) {
	if b.Result() != engine.Unfinished {
		return engine.Cell{}, engine.ErrGameOver
	}
	if level == Easy {
		return oneOf(b.Legal(), rng), nil
	}
	p := newPlayer(b)
	if cells := p.obviousMoves(level); len(cells) > 0 {
		return oneOf(cells, rng), nil
	}
	shuffle(p.moves(), rng)
	switch {
	case level >= Expert:
		return p.choose(budget.New(ctx, int(Think))).Best, nil
	case level == Hard && rng.IntN(hardLapses) > 0:
		return p.searchedMove(budget.New(ctx, hardNodes)), nil
	default:
		return p.likelyMove(rng), nil
	}
}

func oneOf(cells []engine.Cell, rng *rand.Rand) engine.Cell { return cells[rng.IntN(len(cells))] }

func shuffle(cells []engine.Cell, rng *rand.Rand) {
	rng.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
}

func (p *classicPlayer) moves() []engine.Cell { return p.free }

// obviousMoves returns the wins, or else the blocks, or else from Hard up the forks.
func (p *classicPlayer) obviousMoves(level Level) []engine.Cell {
	if wins := p.mine.Wins(); len(wins) > 0 {
		return wins
	}
	if blocks := p.theirs.Wins(); len(blocks) > 0 || level < Hard {
		return blocks
	}
	return p.mine.Forks()
}

func (p *classicPlayer) searchedMove(limit budget.Budget) engine.Cell {
	return p.search.Best(p.board, p.free, limit).Cell
}

func (p *classicPlayer) likelyMove(*rand.Rand) engine.Cell {
	return p.search.Likely(p.board, p.nearAction())[0]
}

// nearAction returns the free cells within two steps of a mark, in their
// order, and at least one. On an empty board the action is in the middle.
func (p *classicPlayer) nearAction() []engine.Cell {
	const steps = 2
	r := p.board.Rules()
	return slices.DeleteFunc(slices.Clone(p.free), func(c engine.Cell) bool {
		if len(p.free) == r.Rows*r.Cols {
			return !inMiddle(c.Row, r.Rows) || !inMiddle(c.Col, r.Cols)
		}
		for row := c.Row - steps; row <= c.Row+steps; row++ {
			for col := c.Col - steps; col <= c.Col+steps; col++ {
				if p.board.At(engine.Cell{Row: row, Col: col}) != engine.Empty {
					return false
				}
			}
		}
		return true
	})
}

// inMiddle reports whether an index is among the middle two or three of a side.
func inMiddle(index, side int) bool { return (side-2)/2 <= index && index <= (side+1)/2 }
