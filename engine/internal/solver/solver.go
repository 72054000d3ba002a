// Package solver finds exact results by complete search.
//
// It forgets the board's geometry and keeps only the lines still open to each
// player, as sets of cells in a machine word. So it takes any position, on any
// board, in which at most 64 free cells still matter.
//
// Several cut-offs rest on one fact: an extra mark never harms its owner.
// Hence nobody gains by passing, or by taking a cell that is in no open line.
// That is false of exactly five, which it does not take.
package solver

import (
	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
	"tictactoe/engine/threat"
)

// A Solver answers questions about one position and those that follow from it,
// and remembers what it has proved. It is for one goroutine.
type Solver struct {
	cells      []engine.Cell       // the cell behind each bit of a set
	lines      [engine.O + 1][]set // by player, the gaps of each line open at the start
	symmetries []symmetry
	table      *table
	team       *team // nil when it works alone

	scratch  [maxCells]position // by ply, room for the position after a move
	pairing  pairing            // the last that was found
	searched int                // positions so far, to tell how dear a proof was
	budget   budget.Budget
}

// New returns a solver for the position, or nil if too many cells matter or the rule is
// exactly five. It takes the open lines of the player to move, and then the opponent's.
func New(b engine.Board, mine, theirs threat.Windows) *Solver {
	if b.Rules().Exact {
		return nil
	}
	s := &Solver{table: new(table)}
	var bit [engine.MaxSide][engine.MaxSide]set // of each cell in s.cells
	player := b.Turn()
	for _, open := range [...]threat.Windows{mine, theirs} {
		for _, line := range open {
			var gaps set
			for _, c := range line.Gaps {
				if bit[c.Row][c.Col] == 0 {
					bit[c.Row][c.Col] = 1 << len(s.cells)
					s.cells = append(s.cells, c)
				}
				gaps |= bit[c.Row][c.Col]
			}
			if len(s.cells) > maxCells {
				return nil
			}
			s.lines[player] = append(s.lines[player], gaps)
		}
		player = player.Opponent()
	}
	s.symmetries = symmetries(b, s.cells)
	return s
}

// Solve returns the result of an unfinished game under best play, or
// Unfinished if the budget ran out first. Unless the player to move loses, the
// move keeps that result.
func (s *Solver) Solve(b engine.Board, limit budget.Budget) (result engine.Result, move engine.Cell) {
	if move, ok := s.Reach(b, Win, limit); ok {
		return engine.WonBy(b.Turn()), move
	}
	if move, ok := s.Reach(b, Draw, limit); ok {
		return engine.Draw, move
	}
	if limit.Out() {
		return engine.Unfinished, move
	}
	return engine.WonBy(b.Turn().Opponent()), move
}

// Reach returns a move by which the player to move in an unfinished game is
// sure of the goal. If it finds none and the budget is not out, there is none.
func (s *Solver) Reach(b engine.Board, goal Goal, limit budget.Budget) (move engine.Cell, ok bool) {
	s.budget = limit
	if limit.Out() {
		return move, false
	}
	p := s.position(b, goal)
	mine, theirs := survey(p.mine, p.free), survey(p.theirs, p.free)
	switch {
	case mine.wins != 0:
		return s.cells[mine.wins.first()], true
	case mine.span|theirs.span == 0: // no line is open, so any move draws
		return b.Free()[0], goal == Draw
	}
	// The first move that works is the answer, so here the order favours a move
	// that looks good over one that is quick to prove.
	var w weights
	attack, defence := p.roles()
	w.add(attack, p.free, whole)
	w.add(defence, p.free, whole*3/4)
	if cell, f, _ := s.try(&p, p.undominated(p.sensibleMoves(mine, theirs)), &w, 0); f.reached {
		return s.cells[cell], true
	}
	return move, false
}

func (s *Solver) position(b engine.Board, goal Goal) position {
	var held [engine.O + 1]set
	for i, c := range s.cells {
		held[b.At(c)] |= 1 << i
	}
	me, them := b.Turn(), b.Turn().Opponent()
	s.budget.Spend(nodeCost(len(s.lines[me]) + len(s.lines[them])))
	return position{
		turn:   me,
		goal:   goal,
		free:   held[engine.Empty],
		mine:   avoiding(make([]set, 0, len(s.lines[me])), s.lines[me], held[them]),
		theirs: avoiding(make([]set, 0, len(s.lines[them])), s.lines[them], held[me]),
	}
}
