package bot

import (
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
	"tictactoe/engine/internal/solver"
)

// choose is judge, and then spends what is left on the choice among moves of
// the same value. Between equals it follows the order of m.free.
func (m *mind) choose(limit budget.Budget) Verdict {
	if m.solver == nil {
		return m.judge(limit)
	}
	v := m.judge(limit.Part(limit.Left() * 2 / 3))
	if v.Value == Draw {
		return Verdict{Draw, m.trickiestDraw(v.Best, limit)}
	}
	if limit.Out() {
		return v
	}
	// The solver cannot tell a quick end from a slow one. The search can.
	switch found := m.guess(m.free, limit); {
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
func (m *mind) trickiestDraw(known engine.Cell, limit budget.Budget) engine.Cell {
	best, most := known, -1
	likely := m.search.Likely(m.board, m.free)
	others := slices.DeleteFunc(m.search.Rank(m.board, m.free), func(c engine.Cell) bool { return slices.Contains(likely, c) })
	for _, c := range slices.Concat(likely, others) {
		next := after(m.board, c)
		if next.Result() != engine.Unfinished {
			break // it was the last cell
		}
		if _, loses := m.solver.Reach(next, solver.Win, limit); loses {
			continue
		}
		if limit.Out() {
			break
		}
		if traps := m.losingReplies(next, limit); traps > most {
			best, most = c, traps
		}
	}
	return best
}

// trapNodes is the most to spend on showing that one reply loses.
const trapNodes = 1_000

func (m *mind) losingReplies(b engine.Board, limit budget.Budget) int {
	count := 0
	for _, reply := range b.Free() {
		if next := after(b, reply); next.Result() == engine.Unfinished {
			if _, wins := m.solver.Reach(next, solver.Win, limit.Part(trapNodes)); wins {
				count++
			}
		}
	}
	return count
}
