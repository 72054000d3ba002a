package solver

// counterplay is what a line of the player who needs only a draw counts for
// in the order of moves, where a line of the other counts for a whole.
const counterplay = whole * 3 / 4

// quickDefences is how many of the defender's moves are tried for a pairing
// before any is searched.
const quickDefences = 6

// nodeCost is what a position with so many open lines takes from the budget.
func nodeCost(lines int) int { return 1 + lines/16 }

// A finding tells whether the player to move is sure of the goal. If that is
// good news for the defender, it has the defence's zone: see zone.go.
type finding struct {
	reached bool
	zone    set
}

// try returns the first of the moves, heaviest first, that reaches the goal.
// If none does, it also returns those that no zone has ruled out.
func (s *Solver) try(p *position, moves set, w *weights, ply int) (cell int, f finding, left set) {
	for left = p.free; moves&left != 0; moves &^= 1 << cell {
		cell = w.heaviest(moves & left)
		s.scratch[ply] = avoiding(s.scratch[ply][:0], p.theirs, 1<<cell)
		next := position{turn: p.turn.Opponent(), goal: p.goal.opposite(), free: p.free &^ (1 << cell), mine: s.scratch[ply], theirs: p.mine}
		switch reply := s.reaches(&next, ply+1); {
		case s.budget.Out():
			return 0, finding{}, 0
		case !reply.reached:
			return cell, finding{true, reply.zone | 1<<cell}, 0
		case p.goal == Win:
			f.zone, left = f.zone|reply.zone, left&reply.zone
		}
	}
	return 0, f, left
}

// defendQuickly looks for a move after which a pairing holds the draw. Finding
// one saves the search of a heavier move that also holds, but at length.
func (s *Solver) defendQuickly(p *position, moves set, w *weights, ply int) finding {
	for tried := 0; tried < quickDefences && moves != 0 && len(p.theirs) <= maxPaired; tried++ {
		cell := set(1) << w.heaviest(moves)
		s.scratch[ply], moves = avoiding(s.scratch[ply][:0], p.theirs, cell), moves&^cell
		s.budget.Spend(nodeCost(len(p.theirs)))
		if pairs, ok := paired(s.scratch[ply], p.free&^cell); ok {
			return finding{true, pairs | cell}
		}
	}
	return finding{}
}

// reaches finds out about a position. The finding means nothing once the budget
// is out. Its zone holds only free cells.
func (s *Solver) reaches(p *position, ply int) finding {
	s.budget.Spend(nodeCost(len(p.mine) + len(p.theirs)))
	mine, theirs := survey(p.mine, p.free), survey(p.theirs, p.free)
	switch {
	case mine.wins != 0:
		return finding{true, p.free}
	case theirs.wins.size() > 1: // only one of them can be blocked
		return finding{false, p.free}
	case theirs.wins == 0 && mine.forks != 0: // the same, a move later
		return finding{true, p.free}
	}

	key := s.key(p, mine, theirs, ply)
	f, known := s.table.find(key)
	if !known {
		before := s.table.stored
		if f = s.search(p, mine, theirs, ply); ply <= foldedPlies {
			f.zone = ^set(0) // the key may be that of a mirror image
		}
		if !s.budget.Out() {
			s.table.store(key, f, s.table.stored-before)
		}
	}
	if ply <= foldedPlies {
		f.zone = p.free
	}
	return finding{f.reached, f.zone & p.free}
}

// search is reaches for a position that is not decided at a glance, nor known.
func (s *Solver) search(p *position, mine, theirs outlook, ply int) finding {
	var w weights
	attack, defence := p.roles()
	danger := w.add(attack, p.free, whole)
	if p.goal == Win {
		if pairs, ok := paired(attack, p.free); ok {
			return finding{false, pairs}
		}
		if harmless(danger) {
			return finding{false, mine.span}
		}
	} else if harmless(danger - w[w.heaviest(p.free)]) { // a move takes its weight off
		return finding{true, theirs.span}
	}
	w.add(defence, p.free, counterplay)

	moves := p.candidates(mine, theirs)
	if p.goal == Draw && moves.size() > 1 {
		if f := s.defendQuickly(p, moves, &w, ply); f.reached {
			return f
		}
	}
	_, f, left := s.try(p, moves, &w, ply)
	if p.goal == Win && !f.reached {
		f.zone = p.widen(f.zone, left, theirs)
	}
	return f
}
