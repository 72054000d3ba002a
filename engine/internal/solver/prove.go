package solver

// counterplay is what a line of the player who needs only a draw counts for
// in the order of moves, where a line of the other counts for a whole.
const counterplay = whole * 3 / 4

// nodeCost is what a position with so many open lines takes from the budget.
func nodeCost(lines int) int { return 1 + lines/16 }

// try returns the first of the moves, heaviest first, that reaches the goal.
func (s *Solver) try(p *position, moves set, w *weights, ply int) (cell int, ok bool) {
	for ; moves != 0; moves &^= 1 << cell {
		cell = w.heaviest(moves)
		s.scratch[ply] = avoiding(s.scratch[ply][:0], p.theirs, 1<<cell)
		next := position{turn: p.turn.Opponent(), goal: p.goal.opposite(), free: p.free &^ (1 << cell), mine: s.scratch[ply], theirs: p.mine}
		refuted := s.reaches(&next, ply+1)
		if s.budget.Out() {
			break
		}
		if !refuted {
			return cell, true
		}
	}
	return 0, false
}

// reaches reports whether the player to move is sure of the goal. The answer
// means nothing once the budget is out.
func (s *Solver) reaches(p *position, ply int) bool {
	s.budget.Spend(nodeCost(len(p.mine) + len(p.theirs)))
	mine, theirs := survey(p.mine, p.free), survey(p.theirs, p.free)
	switch {
	case mine.wins != 0:
		return true
	case theirs.wins.size() > 1: // only one of them can be blocked
		return false
	case theirs.wins == 0 && mine.forks != 0: // the same, a move later
		return true
	}

	key := s.key(p, mine, theirs, ply)
	if reached, ok := s.table.find(key); ok {
		return reached
	}

	var w weights
	attack, defence := p.roles()
	danger := w.add(attack, p.free, whole)
	switch {
	case p.goal == Win && (harmless(danger) || paired(attack, p.free)):
		return false
	case p.goal == Draw && harmless(danger-w[w.heaviest(p.free)]): // a move takes its weight off
		return true
	}
	w.add(defence, p.free, counterplay)

	before := s.table.stored
	_, reached := s.try(p, p.candidates(mine, theirs), &w, ply)
	if !s.budget.Out() {
		s.table.store(key, reached, s.table.stored-before)
	}
	return reached
}
