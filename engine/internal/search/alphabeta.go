package search

import "math/bits"

// Depth is counted in parts of a ply, so that a move can cost a little extra.
const onePly = 4

// These decide how much the search passes over. They affect its strength, and
// never the truth of a proof.
const (
	// A guess this far outside the window is trusted with no search.
	sureMargin, sureMarginPerPly = 80, 30
	hopelessMarginPerPly         = 100

	// Only so many moves are tried, and none that lag by more than so much.
	width, widthPerPly   = 5, 2
	maxLag, maxLagPerPly = 320, 65

	// A move is searched one part of a ply less deeply for each so much lag.
	// A late move lags by a little more, and the more so the deeper the search.
	lagPerPart, lateLag = 28, 10

	// From these depths on, a pass is tried, and a position with no favourite
	// is searched a ply less deeply.
	passDepth, strangeDepth = 3 * onePly, 4 * onePly
)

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
	case depth <= 0:
		return s.leaf(ply, beta)
	}

	known := s.table.find(p)
	if score, ok := known.settles(ply, depth, alpha, beta); ok {
		return score
	}
	if beta == alpha+1 && !beta.proved() && p.theirs(fork).empty() {
		switch guess := p.estimate(&s.grid); {
		case guess >= beta+Score(sureMargin+sureMarginPerPly*depth/onePly):
			return guess
		case guess <= alpha-Score(hopelessMarginPerPly*depth/onePly):
			return s.leaf(ply, beta)
		}
	}
	if known.best == nowhere {
		if score := s.byFours(ply, leadingFour); score.Won() && score >= beta {
			return score
		}
	}
	if known.best == nowhere && depth >= strangeDepth {
		depth -= onePly
	}
	if beta == alpha+1 && depth >= passDepth && s.canPass(ply, depth, beta) {
		return beta
	}
	return s.branch(ply, depth, known.best, alpha, beta)
}

// canPass guesses that a position reaches beta, if it does so without a move.
func (s *Search) canPass(ply, depth int, beta Score) bool {
	if p := &s.frames[ply].position; beta.proved() || !p.theirs(fork).empty() || p.estimate(&s.grid) < beta {
		return false
	}
	s.next(ply).pass()
	return -s.search(ply+1, depth*3/4-passDepth, -beta, 1-beta) >= beta
}

// leaf scores a position at the end of the search.
func (s *Search) leaf(ply int, beta Score) Score {
	guess := s.frames[ply].position.estimate(&s.grid)
	if guess < beta {
		if score := s.byFours(ply, leadingFour); score.Won() {
			return score
		}
	}
	return guess
}

// branch is search for a position with a choice of moves. It starts with the
// favourite, if there is one.
func (s *Search) branch(ply, depth int, favourite spot, alpha, beta Score) Score {
	p, q := &s.frames[ply].position, &s.frames[ply].queue
	q.fill(p, &s.grid, favourite, &s.history[p.turn])
	s.budget.Spend(1 + len(q.moves)/128)
	if len(q.moves) == 0 && p.theirs(fork).empty() {
		return 0 // no line is open
	}

	deeper := depth - onePly
	if !p.theirs(fork).empty() { // a fork has few answers, so they cost less
		deeper++
	}
	var failed [8]spot
	best := -winAt(ply + 4) // what becomes of a move that ignores a fork
	found := entry{best: favourite, depth: int16(depth), bound: atMost}
	for tried := 0; alpha < beta; tried++ {
		at, lag := q.pop()
		// While every move so far loses, none may be passed over: that makes
		// a lost score a proof.
		enough := tried >= width+widthPerPly*depth/onePly || lag > maxLag+maxLagPerPly*depth/onePly
		if at == nowhere || enough && !best.Lost() {
			break
		}
		s.play(ply, at)
		late := lateLag * bits.Len(uint(tried)) * bits.Len(uint(depth/onePly))
		score := s.weigh(ply+1, deeper, tried, lag+late, alpha, beta)
		if s.budget.Out() {
			return 0
		}
		if best = max(best, score); score >= beta {
			s.history[p.turn].learn(at, failed[:min(tried, len(failed))], depth)
		}
		failed[tried%len(failed)] = at
		if score > alpha {
			alpha, found.best, found.bound = score, at, atLeast|atMost
		}
	}
	if best >= beta {
		found.bound = atLeast
	}
	found.score = int16(best.later(-ply))
	s.table.store(p, found)
	return best
}

// weigh returns the score of the move that led to ply, for the player who made
// it. A move that comes after others is expected to be no better, and gets a
// full search only if cheaper ones fail to show that.
func (s *Search) weigh(ply, depth, tried, lag int, alpha, beta Score) Score {
	if tried > 0 {
		if cut := lag / lagPerPart; cut > 0 && depth > 0 && !alpha.proved() {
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
