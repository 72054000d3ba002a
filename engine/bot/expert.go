package bot

import (
	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
	"tictactoe/engine/internal/solver"
)

// choose is judge, and then spends what is left on the choice among moves of
// the same value. Between equals it follows the order of m.free.
func (m *mind) choose(limit budget.Budget) Verdict {
	v := m.judge(limit)
	if m.solver == nil || limit.Out() {
		return v
	}
	switch v.Value {
	case Draw:
		v.Best = m.trickiestDraw(v.Best, limit)
	case Win, Loss:
		// The solver cannot tell a quick end from a slow one. The search can.
		found := verdictOf(m.search.Best(m.board, m.free, limit))
		if found.Value == Win || v.Value == Loss && (found.Value == Loss || !limit.Out()) {
			v.Best = found.Best
		}
	}
	return v
}

// trickiestDraw returns the drawing move that leaves the opponent the most
// losing replies, as far as the budget goes. One drawing move is known.
func (m *mind) trickiestDraw(known engine.Cell, limit budget.Budget) engine.Cell {
	best, most := known, -1
	for _, c := range m.search.Rank(m.board, m.free) {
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
