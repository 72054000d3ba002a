package solver

import "slices"

// quickDefences is how many of the defender's moves are tried for a pairing
// before any is searched.
const quickDefences = 5

// nodeCost is what a position with so many open lines takes from the budget.
func nodeCost(lines int) int { return 1 + lines/16 }

// stepsPerNode is how many steps towards a pairing take one node from the budget.
const stepsPerNode = 12

// A finding tells whether the player to move is sure of the goal. If that is
// good news for the defender, it has the defence's zone: see zone.go.
type finding struct {
	reached bool
	zone    set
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

	// A mirror image of a defence needs the mirror image of its zone.
	key, mirror := s.key(p, mine, theirs, ply)
	if f, known := s.table.find(key); known {
		return finding{f.reached, mirror.undo(f.zone) & p.free}
	}
	before := s.searched
	f := s.search(p, mine, theirs, ply)
	if !s.budget.Out() {
		s.table.store(key, finding{f.reached, mirror.apply(f.zone)}, s.searched-before)
	}
	return finding{f.reached, f.zone & p.free}
}

// search is reaches for a position that is not decided at a glance, nor known.
func (s *Solver) search(p *position, mine, theirs outlook, ply int) finding {
	s.searched++
	var w weights
	attack, _ := p.roles()
	danger := w.add(attack, p.free, whole)
	moves := p.sensibleMoves(mine, theirs)
	switch {
	case p.goal == Win && harmless(danger):
		return finding{false, mine.span}
	case p.goal == Draw && harmless(danger-w[w.heaviest(p.free)]): // a move takes its weight off
		return finding{true, theirs.span}
	case p.goal == Draw:
		if f := s.defendQuickly(p, moves, &w); f.reached {
			return f
		}
	}

	w.addCounterplay(p)
	_, f, left := s.try(p, p.undominated(moves), &w, ply)
	if p.goal == Win && !f.reached {
		f.zone = p.widen(f.zone, left, theirs)
	}
	return f
}

// defendQuickly looks for a move after which a pairing holds the draw. Finding
// one saves the search of a heavier move that also holds, but at length.
func (s *Solver) defendQuickly(p *position, moves set, w *weights) finding {
	if len(p.theirs) > maxPaired {
		return finding{}
	}
	var through crossings
	through.add(p.theirs, p.free)
	for range min(quickDefences, moves.size()) {
		cell := w.heaviest(moves)
		moves &^= 1 << cell
		steps, ok := s.pairing.adapt(p.theirs, &through, p.free, cell)
		s.budget.Spend(1 + steps/stepsPerNode)
		if ok {
			return finding{true, s.pairing.cells | 1<<cell}
		}
	}
	return finding{}
}

// try returns the first of the moves, heaviest first, that reaches the goal.
// If none does, it also returns those that no zone has ruled out.
func (s *Solver) try(p *position, moves set, w *weights, ply int) (cell int, f finding, left set) {
	for left = p.free; moves&left != 0; moves &^= 1 << cell {
		cell = s.nextMove(p, moves&left, w, ply)
		switch reply := s.reaches(s.after(p, cell, ply), ply+1); {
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

// after returns the position after a move. It is good until the next call for that ply.
func (s *Solver) after(p *position, cell, ply int) *position {
	next := &s.scratch[ply]
	open := avoiding(slices.Grow(next.mine[:0], len(p.theirs)), p.theirs, 1<<cell)
	*next = position{turn: p.turn.Opponent(), goal: p.goal.opposite(), free: p.free &^ (1 << cell), mine: open, theirs: p.mine}
	return next
}
