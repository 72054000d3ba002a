package ultimate

import "math/bits"

// A win scores won, less the moves in the whole game. No guess is further from
// 0 than maxGuess, and a score beyond it is a proof, for all the pruning: it
// can come only from a completed line, and whatever passes over a move while
// all those tried lose answers with a guess.
//
// A draw scores 0, as a guess may. So each score comes with whether it is
// exact, which is to say that no guess went into it.
const won, maxGuess = 30_000, 10_000

// chancesPerPoint makes a big line worth 256 points, so eight are within maxGuess.
const chancesPerPoint = certain * certain * certain / 256

// A style holds the numbers that BenchmarkStyle puts to the test.
type style struct {
	tempo   int // points for having the move
	freedom int // and for having a choice of boards
	margin  int // points that a guess may fall with each move of depth
	care    int // the more, the deeper late moves are searched
	taking  int // merit of winning a small board
	freeing int // merit lost by giving the opponent a choice of boards
}

var usual = style{tempo: 20, freedom: 54, margin: 30, care: 6, taking: 4000, freeing: 4000}

// try returns the score of a move. All but the first in rank are expected to
// fail, and must pass a narrower and shallower search to get the full one.
func (s *Search) try(p *position, m move, rank, depth, alpha, beta int) (score int, exact bool) {
	s.tried++
	if s.tried%movesPerNode == 0 {
		s.budget.Spend(1)
	}
	next := *p
	next.put(m, p.turn())
	if smalls[next.big].chances[p.turn()] == certain {
		return won - next.played, true
	}
	if rank > 0 {
		less := 0
		if depth > 2 && next.big == p.big {
			less = 2 * bits.Len(uint(rank)) * bits.Len(uint(depth)) / s.care
		}
		score, exact = s.search(&next, depth-1-less, -alpha-1, -alpha)
		if -score <= alpha || less == 0 && -score >= beta {
			return -score, exact
		}
	}
	score, exact = s.search(&next, depth-1, -beta, -alpha)
	return -score, exact
}

// search returns the score of a position for the player to move. One of alpha
// or less is an upper bound, and one of beta or more a lower bound.
func (s *Search) search(p *position, depth, alpha, beta int) (score int, exact bool) {
	if p.winsAtOnce() {
		return won - p.played - 1, true
	}
	if quickest := won - p.played - 3; quickest <= alpha { // any other win takes three moves
		return quickest, true
	}
	// A player with no chances can at best draw. This also ends a game with no line.
	mine, theirs := p.chances(p.turn()), p.chances(1-p.turn())
	if mine == 0 && (theirs == 0 || alpha >= 0) || theirs == 0 && beta <= 0 {
		return 0, true
	}
	guess := int((mine-theirs)/chancesPerPoint) + s.tempo
	if bits.OnesCount16(uint16(p.playable)) > 1 {
		guess += s.freedom
	}
	switch {
	case depth <= 0:
		return s.takeBoards(p, guess, alpha, beta), false
	case beta > -maxGuess && guess-depth*s.margin >= beta: // too good to need a search
		return guess, false
	default:
		return s.tryAll(p, depth, alpha, beta)
	}
}

// takeBoards returns a guess, or better if winning a small board leads to it.
func (s *Search) takeBoards(p *position, best, alpha, beta int) int {
	for boards := p.playable; boards != 0 && best < beta; boards &= boards - 1 {
		for rest := p.small(boards.first()).wins[p.turn()]; rest != 0 && best < beta; rest &= rest - 1 {
			score, _ := s.try(p, move(9*boards.first()+rest.first()), 0, 0, max(alpha, best), beta)
			best = max(best, score)
		}
	}
	return best
}

// tryAll is search by way of the table, or else of every move.
func (s *Search) tryAll(p *position, depth, alpha, beta int) (best int, exact bool) {
	slot, favourite := s.table.slot(p.key), noMove
	if slot.key == p.key {
		if score, ok := slot.answer(depth, alpha, beta); ok {
			return score, slot.exact
		}
		favourite = slot.favourite
	}
	moves := s.candidates(p, favourite, make([]candidate, 0, 81))
	best, exact = -won, true
	for rank := range moves {
		m := pick(moves[rank:])
		score, sure := s.try(p, m, rank, depth, max(alpha, best), beta)
		if s.budget.Out() {
			return 0, false
		}
		if score > max(alpha, best) {
			favourite = m
		}
		best, exact = max(best, score), exact && sure
		if best >= beta {
			exact = sure // a lower bound rests on this move alone
			s.history.learn(p.turn(), m, moves[:rank], depth)
			break
		}
	}
	*slot = entry{p.key, int16(best), int16(depth), favourite, best > alpha, best < beta, exact}
	return best, exact
}
