package search

// byFours looks for a win by an unbroken run of fours, each at least the given
// threat, and returns its score, or else 0. Every reply is forced, so a win
// is a proof. Nobody may have a win in one.
func (s *Search) byFours(ply int, least threat) Score {
	p := &s.frames[ply].position
	if p.mine(leadingFour).empty() && p.mine(least).empty() {
		return 0
	}
	// The same fours in another order lead to the same position.
	key := p.hash + uint64(least)
	barren := &s.barren[key&uint64(len(s.barren)-1)]
	if *barren == key {
		return 0
	}
	for kind := leadingFour; kind >= least; kind-- {
		for at := range p.mine(kind).all() {
			if score := s.afterFour(ply, at, least); score.Won() {
				return score
			}
		}
	}
	if !s.budget.Out() {
		*barren = key
	}
	return 0
}

// afterFour plays a four and the block, and carries on with the run.
func (s *Search) afterFour(ply int, at spot, least threat) Score {
	if s.budget.Out() {
		return 0
	}
	score, block := s.play(ply, at).decided(ply + 1)
	if block == nowhere {
		return -score
	}
	p := s.play(ply+1, block)
	score, block = p.decided(ply + 2)
	switch {
	case score != 0:
		return score
	case block == nowhere:
		return s.byFours(ply+2, least)
	case p.makes(&s.grid, block) >= plainFour:
		// The block made a four in turn, and blocking that keeps the run going.
		return s.afterFour(ply+2, block, least)
	default:
		return 0
	}
}
