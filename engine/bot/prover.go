package bot

import (
	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
	"tictactoe/engine/internal/choice"
)

// A prover is what a mind and a variant have in common.
type prover interface {
	judge(budget.Budget) Verdict
	valueAfter(engine.Cell, budget.Budget) Value
	estimate([]engine.Cell, budget.Budget) choice.Choice
	ranked() []engine.Cell
}

func newProver(b engine.Board) prover {
	if v := newVariant(b); v != nil {
		return v
	}
	return newMind(b)
}

func (m *mind) ranked() []engine.Cell { return m.search.Rank(m.board, m.free) }

func (m *mind) estimate(cells []engine.Cell, limit budget.Budget) choice.Choice {
	c := m.search.Best(m.board, cells, limit)
	return choice.Choice{Cell: c.Cell, Score: int(c.Score), Proved: c.Score.Won() || c.Score.Lost()}
}
