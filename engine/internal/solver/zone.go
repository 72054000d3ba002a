package solver

// The zone of a defence is the free cells that it needs: it would hold even if
// the attacker had all the others.
//
// So once one attack has failed, every move outside the zone of its defence
// fails too, since that defence would hold against both marks together. When
// all have failed, their zones together are the zone of the position.

// widen adds to a zone what the moves that were never tried relied on. left has
// those of them that are in the zone of every defence.
func (p *position) widen(zone, left set, defender outlook) set {
	switch {
	case defender.wins != 0:
		// The attacker had to block, and still must while no line is one short.
		zone |= defender.wins
		for _, line := range p.mine {
			for spare := line & p.free &^ zone; spare != 0 && (line&p.free&zone).size() < 2; spare = spare.rest() {
				zone |= spare & -spare
			}
		}
	case defender.forks != 0:
		return p.free // more marks might make a threat that puts the fork off
	default:
		// Each was no better than a cell that lies in all its lines, while that is free.
		for ; left != 0; left = left.rest() {
			cell, common := left&-left, p.free
			for _, lines := range [...][]set{p.mine, p.theirs} {
				for _, line := range lines {
					if line&cell != 0 {
						common &= line
					}
				}
			}
			zone |= common
		}
	}
	return zone
}
