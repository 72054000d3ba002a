package bot

import (
	"math"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
	"tictactoe/engine/internal/lines"
	"tictactoe/engine/internal/search"
	"tictactoe/engine/internal/solver"
)

// A mind is the thinking about one unfinished position. It shares the work
// between the solver, which alone can prove a draw, and the search, which sees
// short wins sooner and has an opinion when there is no proof.
type mind struct {
	board        engine.Board
	free         []engine.Cell
	mine, theirs lines.Lines
	deadlocks    []engine.Cell // moves known to draw, where there is no better
	search       *search.Search
	solver       *solver.Solver // nil while too much of the board is open
}

// searchShare is the search's part of the effort where the solver works too:
// one node in so many.
const searchShare = 8

func newMind(b engine.Board) *mind {
	m := &mind{
		board:  b,
		free:   b.Free(),
		mine:   lines.Open(b, b.Turn()),
		theirs: lines.Open(b, b.Turn().Opponent()),
		search: search.New(b.Rules()),
	}
	m.deadlocks = solver.Deadlocks(m.free, m.mine, m.theirs)
	if b.Turn() == engine.X {
		m.solver = solver.New(b, m.mine, m.theirs)
	} else {
		m.solver = solver.New(b, m.theirs, m.mine)
	}
	return m
}

// grow returns the size of the round after one of so many nodes.
func grow(nodes int) int { return 4 * min(nodes, math.MaxInt/4) }

func (m *mind) judge(limit budget.Budget) Verdict {
	if len(m.deadlocks) > 0 {
		return Verdict{Draw, m.search.Best(m.board, m.deadlocks, limit.Part(int(Glance))).Cell}
	}
	if m.solver == nil {
		return verdictOf(m.search.Best(m.board, m.free, limit))
	}
	var guess Verdict
	for nodes := int(Glance); ; nodes = grow(nodes) {
		round := limit.Part(nodes)
		share := round.Part(round.Left() / searchShare)
		// A search that ctx cut short may know less than the last one.
		if v := verdictOf(m.search.Best(m.board, m.free, share)); v.Value != Unknown {
			return v
		} else if nodes == int(Glance) || !limit.Out() {
			guess = v
		}
		result, move := m.solver.Solve(m.board, round)
		switch value := valueOf(result, m.board.Turn()); {
		case value >= Draw:
			return Verdict{value, move}
		case value == Loss || limit.Out():
			return Verdict{value, guess.Best}
		}
	}
}

func verdictOf(c search.Choice) Verdict {
	switch {
	case c.Score.Won():
		return Verdict{Win, c.Cell}
	case c.Score.Lost():
		return Verdict{Loss, c.Cell}
	default:
		return Verdict{Unknown, c.Cell}
	}
}

// valueAfter returns the value of a move for the player who makes it.
func (m *mind) valueAfter(c engine.Cell, limit budget.Budget) Value {
	next := after(m.board, c)
	if next.Result() != engine.Unfinished {
		return valueOf(next.Result(), m.board.Turn())
	}
	if slices.Contains(m.deadlocks, c) {
		return Draw
	}
	share := limit
	if m.solver != nil {
		share = limit.Part(limit.Left() / searchShare)
	}
	value := verdictOf(m.search.Best(m.board, []engine.Cell{c}, share)).Value
	if value != Unknown || m.solver == nil {
		return value
	}
	result, _ := m.solver.Solve(next, limit)
	return valueOf(result, m.board.Turn())
}

// after returns the board after a move that is known to be legal.
func after(b engine.Board, c engine.Cell) engine.Board {
	next, _ := b.Play(c)
	return next
}
