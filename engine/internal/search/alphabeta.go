package search

import "math/bits"

// search returns the score of the position at ply. At or below alpha that is
// only an upper bound, and at or above beta only a lower one. It means nothing
// once the budget is out.
func (s *Search) search(ply, depth int, alpha, beta Score) Score {
	p := &s.frames[ply].position
	score, block := p.decided(ply)
	switch {
	case score != 0:
		return score
	case block != nowhere: // anything else loses at once, so it costs no depth
		s.play(ply, block)
		return -s.search(ply+1, depth, -beta, -alpha)
	case alpha >= winAt(ply+5): // decided would have found a quicker win
		return alpha
	}
	guess := s.guess(ply)
	if depth <= 0 {
		return s.leaf(ply, guess, beta)
	}

	known := s.table.find(p)
	if score, ok := known.settles(ply, depth, alpha, beta); ok {
		return score
	}
	if beta == alpha+1 && !beta.proved() && p.theirs(fork).empty() {
		refined, d := known.refine(guess), Score(depth)
		if refined >= beta+s.Sure+s.SurePerPly*d/onePly || refined <= alpha-s.HopelessPerPly*d/onePly {
			return s.leaf(ply, refined, beta)
		}
	}
	if known.best == nowhere {
		if score := s.byFours(ply, leadingFour); score.Won() && score >= beta {
			return score
		}
	}

	score, best := s.branch(ply, depth, known.best, alpha, beta)
	if s.budget.Out() {
		return 0
	}
	found := newEntry(ply, depth, best, score, alpha, beta)
	s.table.store(p, found)
	if found.contradicts(guess) {
		s.learnBias(ply, depth, score-guess)
	}
	return score
}

// leaf scores a position at the end of the search.
func (s *Search) leaf(ply int, guess, beta Score) Score {
	if guess < beta {
		if score := s.byFours(ply, leadingFour); score.Won() {
			return score
		}
	}
	return guess
}

// branch is search for a position with a choice of moves. It starts with the
// favourite, if there is one, and also returns the favourite for next time.
func (s *Search) branch(ply, depth int, favourite spot, alpha, beta Score) (Score, spot) {
	s.startQueue(ply, favourite)
	deeper, isForked := depth-onePly, !s.frames[ply].position.theirs(fork).empty()
	if isForked {
		deeper += s.AnswerDepth
	}

	width, maxLag := s.Width+s.WidthPerTenPlies*depth/(10*onePly), s.MaxLag+s.MaxLagPerPly*depth/onePly
	best := -winAt(ply + 4) // what becomes of a move that ignores a fork
	var failed [8]spot
	for tried := 0; alpha < beta; tried++ {
		// While every move so far loses, none may be passed over: that makes
		// a lost score a proof.
		at, lag := s.nextMove(ply)
		if at == nowhere && tried == 0 && !isForked { // no line is open
			return 0, nowhere
		}
		if at == nowhere || (tried >= width || lag > maxLag) && !best.Lost() {
			break
		}
		s.play(ply, at)
		late := s.LateLag * bits.Len(uint(tried)) * bits.Len(uint(depth/onePly))
		score := s.weigh(ply+1, deeper, tried, lag+late, alpha, beta)
		if s.budget.Out() {
			break
		}
		best = max(best, score)
		if score >= beta {
			s.learnMove(ply, depth, at, failed[:min(tried, len(failed))])
		}
		failed[tried%len(failed)] = at
		if score > alpha {
			alpha, favourite = score, at
		}
	}
	return best, favourite
}

// weigh returns the score of the move that led to ply, for the player who made
// it. A move that comes after others is expected to be no better, and gets a
// full search only if cheaper ones fail to show that.
func (s *Search) weigh(ply, depth, tried, lag int, alpha, beta Score) Score {
	if tried > 0 {
		if cut := lag * onePly / s.LagPerPly; cut >= onePly/4 && depth > 0 && !alpha.proved() {
			if score := -s.search(ply, depth-cut, -alpha-1, -alpha); score <= alpha {
				return score
			}
		}
		if score := -s.search(ply, depth, -alpha-1, -alpha); score <= alpha || score >= beta {
			return score
		}
	}
	return -s.search(ply, depth, -beta, -alpha)
}
