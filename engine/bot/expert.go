package bot

import (
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
	"tictactoe/engine/internal/solver"
)

// choose is judge, and then spends what is left on the choice among moves of
// the same value. Between equals it follows the order of p.free.
func (p *classicPlayer) choose(limit budget.Budget) Verdict {
	if p.solver == nil {
		return p.judge(limit)
	}
	v := p.judge(limit.Part(limit.Left() * 2 / 3))
	if v.Value == Draw {
		return Verdict{Draw, p.trickiestDraw(v.Best, limit)}
	}
	if limit.Out() {
		return v
	}
	// The solver cannot tell a quick end from a slow one. The search can.
	switch found := p.guess(p.free, limit); {
	case found.Value != Unknown:
		return found
	case v.Value == Win:
		return v
	default:
		return Verdict{v.Value, found.Best}
	}
}

// trickiestDraw returns the drawing move that leaves the opponent the most
// losing replies, as far as the budget goes. One drawing move is known.
func (p *classicPlayer) trickiestDraw(known engine.Cell, limit budget.Budget) engine.Cell {
	best, most := known, -1
	likely := p.search.Likely(p.board, p.free)
	others := slices.DeleteFunc(p.search.Rank(p.board, p.free), func(c engine.Cell) bool { return slices.Contains(likely, c) })
	for _, c := range slices.Concat(likely, others) {
		next := p.board.After(c)
		if next.Result() != engine.Unfinished {
			break // it was the last cell
		}
		if _, loses := p.solver.Reach(next, solver.Win, limit); loses {
			continue
		}
		if limit.Out() {
			break
		}
		if traps := p.losingReplies(next, limit); traps > most {
			best, most = c, traps
		}
	}
	return best
}

// trapNodes is the most to spend on showing that one reply loses.
const trapNodes = 1_000

func (p *classicPlayer) losingReplies(b engine.Board, limit budget.Budget) int {
	count := 0
	for _, reply := range b.Free() {
		if next := b.After(reply); next.Result() == engine.Unfinished {
			if _, wins := p.solver.Reach(next, solver.Win, limit.Part(trapNodes)); wins {
				count++
			}
		}
	}
	return count
}
