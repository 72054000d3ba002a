package search

import "math"

// Depth is counted in parts of a ply.
const (
	onePly         = 4
	answerCost     = 2
	futilityMargin = 60
	baseWidth      = 6
	widthPerPly    = 3
)

var logs = func() (l [512]float32) {
	for i := 1; i < 512; i++ {
		l[i] = float32(math.Log(float64(i)))
	}
	return
}()

// search returns the score of the position at ply.
func (s *Search) search(ply, depth int, alpha, beta Score) Score {
	f := s.frames[ply]
	p := &f.position
	score, block := p.decided(ply)
	switch {
	case score != 0:
		return score
	case block != nowhere:
		s.play(ply, block)
		return -s.search(ply+1, depth, -beta, -alpha)
	case alpha >= winAt(ply+5): // decided has found any win that is quicker
		return alpha
	}
	guess := p.estimate()
	threatened := !p.theirs(fork).empty()
	if depth <= 0 {
		if guess < beta {
			if score, _ := s.byFours(ply, leadingFour); score.Won() {
				return score
			}
		}
		return guess
	}
	known := s.table.find(p)
	if score, ok := known.settles(ply, depth, alpha, beta); ok {
		return score
	}
	if beta-alpha == 1 && !threatened && !beta.proved() {
		if guess-Score(futilityMargin*depth/onePly) >= beta {
			return guess
		}
	}
	if known.best == nowhere {
		if score, _ := s.byFours(ply, leadingFour); score >= beta && score.Won() {
			return score
		}
	}

	f.moves = p.moves(&s.grid, f.moves[:0])
	s.budget.Spend(1 + len(f.moves)/64)
	favour(f.moves, known.best)
	best, result := -winAt(ply+4), entry{best: known.best, depth: int16(depth), bound: atMost}
	cost := onePly
	if threatened {
		cost = answerCost
	} else if len(f.moves) == 0 {
		return 0
	}
	for i := range f.moves {
		if i >= baseWidth+widthPerPly*depth/onePly && !best.Lost() {
			break
		}
		if i < 40 {
			pick(f.moves[i:])
		}
		at := f.moves[i].at
		c := cost
		if s.grid.patterns[p.patterns[at][p.turn]].threat >= plainFour {
			c = onePly
		}
		score := s.try(ply, at, i, depth-c, alpha, beta)
		if s.budget.Out() {
			return 0
		}
		best = max(best, score)
		if score > alpha {
			alpha, result.best, result.bound = score, at, atLeast|atMost
		}
		if score >= beta {
			result.bound = atLeast
			break
		}
	}
	result.score = int16(best.later(-ply))
	s.table.store(p, result)
	return best
}

// try returns the score of the move that is tried after so many others.
func (s *Search) try(ply int, at spot, others, depth int, alpha, beta Score) Score {
	s.play(ply, at)
	if others > 0 {
		cut := int(logs[others+1] * logs[max(depth, 0)/onePly+1] * onePly / 2)
		score := -s.search(ply+1, depth-cut, -alpha-1, -alpha)
		if score > alpha && cut > 0 {
			score = -s.search(ply+1, depth, -alpha-1, -alpha)
		}
		if score <= alpha || score >= beta {
			return score
		}
	}
	return -s.search(ply+1, depth, -beta, -alpha)
}
