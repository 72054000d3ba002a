package search

import (
	"math"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
)

const (
	maxDepth    = 100 * onePly
	narrowDepth = 5 * onePly // from here on, a round starts with a narrow window
	foursRound  = 2          // the round after which every run of fours is tried
	foursNodes  = 200_000    // the most to spend on that
	polishNodes = 2_000      // the least to spend on a quicker win or a slower loss
)

// A Choice is a move and its score for the player who makes it.
type Choice struct {
	Cell  engine.Cell
	Score Score
}

// Best returns the best of some free cells in an unfinished game, as far as
// the budget lets it see. A lost score means that all of them lose.
func (s *Search) Best(b engine.Board, cells []engine.Cell, limit budget.Budget) Choice {
	best := s.rounds(b, s.Rank(b, cells), limit)
	if s.root(b).held == [2]set{} && !best.Score.proved() {
		// First moves differ by less than a guess errs, and the centre has the most room.
		best.Cell = slices.MinFunc(cells, s.grid.byCentre)
	}
	return best
}

// rounds searches ever more deeply, until the budget is out or a proof is good enough.
func (s *Search) rounds(b engine.Board, cells []engine.Cell, limit budget.Budget) Choice {
	best := Choice{Cell: cells[0]}
	if s.root(b).mine(win).has(s.grid.spot(best.Cell)) {
		return Choice{best.Cell, winAt(1)}
	}
	s.budget = limit
	funds := limit.Left()
	for round, depth := 1, onePly; depth <= maxDepth && !s.budget.Out(); round, depth = round+1, depth+s.Step {
		best = s.deepen(cells, depth, best)
		if round == foursRound && !best.Score.proved() {
			best = s.anyFours(cells, best)
		}
		if !best.Score.proved() {
			continue
		}
		if s.StopsAtProof || best.Score.Plies() <= depth/onePly {
			break
		}
		if s.budget == limit { // the first proof: spend as much again on a better one
			s.budget = limit.Part(max(funds-limit.Left(), polishNodes))
		}
	}
	return best
}

// deepen returns the choice at a depth, given the last one. It expects much the
// same score, and widens the window for as long as that is wrong. A proof gets
// the whole window, to find the quickest win or the slowest loss.
func (s *Search) deepen(cells []engine.Cell, depth int, last Choice) Choice {
	window := s.Window
	alpha, beta := last.Score-window, last.Score+window
	for depth >= narrowDepth && !last.Score.proved() {
		window += window * 3 / 2
		switch best := s.sweep(cells, depth, last, alpha, beta); {
		case best.Score.proved():
			last = best
		case best.Score <= alpha:
			last.Cell, alpha = cells[0], best.Score-window
			if s.budget.Out() {
				return last
			}
		case best.Score >= beta && !s.budget.Out():
			last, beta = best, best.Score+window
		default:
			return best
		}
	}
	return s.sweep(cells, depth, last, -infinity, infinity)
}

// sweep searches the cells within a window, moves the better ones to the front,
// and returns what it then knows, given the last choice.
func (s *Search) sweep(cells []engine.Cell, depth int, last Choice, alpha, beta Score) Choice {
	best := Choice{Score: -infinity}
	if last.Score.Won() {
		best = last
	}
	most := math.MinInt
	for i := 0; i < len(cells) && best.Score < beta && (!s.StopsAtProof || !best.Score.Won()); i++ {
		c := cells[i]
		moveScore := s.frames[0].position.move(&s.grid, s.grid.spot(c)).score()
		most = max(most, moveScore)
		s.play(0, s.grid.spot(c))
		score := s.weigh(1, depth-onePly, i, min(most-moveScore, i*s.RootLag), max(alpha, best.Score), beta)
		if s.budget.Out() {
			switch {
			case last.Score.Lost():
				return last
			case best.Score.Lost(): // only the moves before this one are known to lose
				return Choice{c, last.Score}
			default:
				return best
			}
		}
		if score <= best.Score {
			continue
		}
		if score > alpha || best.Score.Lost() { // or else both are only upper bounds
			copy(cells[1:], cells[:i])
			cells[0] = c
		}
		best = Choice{c, score}
	}
	if last.Score.Lost() && !best.Score.Lost() { // a proof stands, even if it was not found again
		return last
	}
	return best
}

// anyFours returns a win by fours among the cells, or else the last choice.
// The search proper follows only the runs that are likely to win.
func (s *Search) anyFours(cells []engine.Cell, last Choice) Choice {
	defer func(whole budget.Budget) { s.budget = whole }(s.budget)
	s.budget = s.budget.Part(min(s.budget.Left()/2, foursNodes))
	p := &s.frames[0].position
	for _, c := range cells {
		if at := s.grid.spot(c); p.makes(&s.grid, at) >= plainFour {
			if score := s.afterFour(0, at, plainFour); score.Won() {
				return Choice{c, score}
			}
		}
	}
	return last
}
