package bot

import (
	"context"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
	"tictactoe/engine/internal/search"
)

// A Continuation is the moves to the end of a game that is won or lost. The winner's keep the win
// and are the quickest found, and the loser's are those found to hold out longest.
type Continuation struct {
	Moves []engine.Cell

	// WinsIn counts the winner's moves, if the winner is to move, and it is proved that
	// no defence lasts longer and no win is quicker. Otherwise it is 0.
	WinsIn int
}

// BestPlay returns how a game that is won or lost goes on. It has no moves for a draw, or if the effort
// or ctx ends first. On a big board, the search for the first move begins with firstMove of that effort.
func BestPlay(ctx context.Context, b engine.Board, effort, firstMove Effort) Continuation {
	if b.Result() != engine.Unfinished {
		return Continuation{}
	}
	var play Continuation
	if moves := countDown(ctx, b); moves != nil {
		play = Continuation{moves, (len(moves) + 1) / 2}
	} else if p := newProver(ctx, b, effort); p != nil {
		play.Moves = p.bestPlay(b, int(firstMove))
	} else {
		play.Moves = moveByMove(ctx, b, effort/4)
	}
	if ctx.Err() != nil {
		return Continuation{}
	}
	return play
}

// moveByMove is BestPlay where each move can be proved afresh, with at most an effort for each.
func moveByMove(ctx context.Context, b engine.Board, effort Effort) (moves []engine.Cell) {
	for lost := false; b.Result() == engine.Unfinished; {
		v := strongest(ctx, b, Think)
		if lost { // which the move before has proved
			v.Value = Loss
		}
		for nodes := 2 * Think; v.Value == Unknown && nodes <= effort && ctx.Err() == nil; nodes *= 2 {
			v = strongest(ctx, b, nodes)
		}
		if v.Value == Unknown || v.Value == Draw {
			return nil
		}
		moves, b, lost = append(moves, v.Best), b.After(v.Best), v.Value == Win
	}
	return moves
}

// strongest is [Judge], but prefers a quick win and a slow loss.
func strongest(ctx context.Context, b engine.Board, effort Effort) Verdict {
	if v := newVariant(b); v != nil {
		return v.judge(budget.New(ctx, int(effort)))
	}
	p := newClassicPlayer(b)
	p.free = p.search.Rank(b, p.free)
	return p.choose(budget.New(ctx, int(effort)))
}

// A prover finds best play on a board that is too open for the solver. It keeps
// one search for all the moves, so that each can use the proof of the last.
type prover struct {
	search *search.Search
	main   budget.Budget // for the moves themselves
	spare  budget.Budget // for checking that no other defence lasts longer
}

// newProver returns nil for the other games, and for a board that the solver takes.
func newProver(ctx context.Context, b engine.Board, effort Effort) *prover {
	if b.Kind() != engine.Classic {
		return nil
	}
	p := newClassicPlayer(b)
	if p.solver != nil {
		return nil
	}
	return &prover{p.search, budget.New(ctx, int(effort)), budget.New(ctx, int(2*Think))}
}

// stepNodes is a move's first share of a budget. The search would spend any amount on a quicker win.
const stepNodes = int(Think / 8)

// bestPlay follows the search's choices to the end, or returns nil.
func (p prover) bestPlay(b engine.Board, nodes int) []engine.Cell {
	var c search.Choice
	for ; !c.Score.Won() && !c.Score.Lost(); nodes = double(nodes) {
		if p.main.Out() {
			return nil
		}
		c = p.search.Best(b, b.Free(), p.main.Part(nodes))
	}
	longest := p.bestPlayAfter(b, c.Cell)

	// A score is only the most that a defence may last. If this one ends sooner,
	// another may be the longest.
	for cells := b.Free(); c.Score.Lost() && longest != nil && c.Score.Plies() > len(longest) && len(cells) > 1; {
		cells = slices.DeleteFunc(cells, func(cell engine.Cell) bool { return cell == c.Cell })
		c = p.search.Best(b, cells, p.spare.Part(stepNodes))
		if c.Score.Lost() && c.Score.Plies() > len(longest) {
			if other := (prover{p.search, p.spare, p.spare}).bestPlayAfter(b, c.Cell); len(other) > len(longest) {
				longest = other
			}
		}
	}
	return longest
}

func (p prover) bestPlayAfter(b engine.Board, c engine.Cell) []engine.Cell {
	next := b.After(c)
	if next.Result() != engine.Unfinished {
		return []engine.Cell{c}
	}
	if rest := p.bestPlay(next, stepNodes); rest != nil {
		return slices.Insert(rest, 0, c)
	}
	return nil
}
