package bot

import (
	"context"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
	"tictactoe/engine/internal/search"
)

// Proof is [Line] for a caller who knows that the game is won or lost. On a big
// board it is quicker and fails less often, and it works harder to have the
// loser hold out longest. The caller may know how the line starts, where a search
// could not find that: the winner's moves there must keep the win.
func Proof(ctx context.Context, b engine.Board, start []engine.Cell) []engine.Cell {
	for _, c := range start {
		b = b.After(c)
	}
	if rest := proofFrom(ctx, b); rest != nil {
		return slices.Concat(start, rest)
	}
	return nil
}

// proofFrom leaves the other games, and boards that the solver takes, to [Line].
func proofFrom(ctx context.Context, b engine.Board) []engine.Cell {
	if b.Kind() == engine.Classic && b.Result() == engine.Unfinished {
		if p := newClassicPlayer(b); p.solver == nil {
			return prover{p.search, budget.New(ctx, int(16*Think)), budget.New(ctx, int(2*Think))}.line(b, int(Think))
		}
	}
	return Line(ctx, b, 4*Think)
}

// A prover keeps one search for a whole line, so that each move can use the
// proof of the last.
type prover struct {
	search *search.Search
	main   budget.Budget // for the line itself
	spare  budget.Budget // for checking that no other defence lasts longer
}

// stepNodes is a move's first share of a budget. The search would spend any amount on a quicker win.
const stepNodes = int(Think / 8)

// line follows the search's choices to the end, or returns nil.
func (p prover) line(b engine.Board, nodes int) []engine.Cell {
	var c search.Choice
	for ; !c.Score.Won() && !c.Score.Lost(); nodes *= 2 {
		if p.main.Out() {
			return nil
		}
		c = p.search.Best(b, b.Free(), p.main.Part(nodes))
	}
	longest := p.lineAfter(b, c.Cell)

	// A score is only the most that a defence may last. If this one ends sooner,
	// another may be the longest.
	for cells := b.Free(); c.Score.Lost() && longest != nil && c.Score.Plies() > len(longest) && len(cells) > 1; {
		cells = slices.DeleteFunc(cells, func(cell engine.Cell) bool { return cell == c.Cell })
		c = p.search.Best(b, cells, p.spare.Part(stepNodes))
		if c.Score.Lost() && c.Score.Plies() > len(longest) {
			if other := (prover{p.search, p.spare, p.spare}).lineAfter(b, c.Cell); len(other) > len(longest) {
				longest = other
			}
		}
	}
	return longest
}

func (p prover) lineAfter(b engine.Board, c engine.Cell) []engine.Cell {
	next := b.After(c)
	if next.Result() != engine.Unfinished {
		return []engine.Cell{c}
	}
	if rest := p.line(next, stepNodes); rest != nil {
		return slices.Insert(rest, 0, c)
	}
	return nil
}
