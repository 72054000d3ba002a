// Package ultimate is the computer for Ultimate tic-tac-toe: an iteratively
// deepened principal-variation search.
package ultimate

import (
	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
	"tictactoe/engine/internal/search"
)

const (
	movesPerNode = 8     // moves tried in about the time of a node of the classic search
	polishNodes  = 2_000 // the least that is spent on a quicker win or a slower loss
	wholeGame    = 1_000 // a depth that no pruning can use up before the game ends
)

// A Search remembers what it learns from one call to the next, about any game.
type Search struct {
	style
	table   table
	history history
	budget  budget.Budget
	tried   int
}

// New returns a search that knows nothing yet.
func New() *Search { return &Search{style: usual} }

// Best returns the best of some legal moves. Even with no budget it sees a win
// or a loss at once. Between equals it takes the first.
func (s *Search) Best(b engine.Board, cells []engine.Cell, limit budget.Budget) search.Evaluation {
	cells, s.budget = append(make([]engine.Cell, 0, 81), cells...), limit
	p, funds := newPosition(b), limit.Left()
	found, exact := s.deepen(&p, cells, 1, search.Evaluation{})
	for depth := 2; !exact && !s.budget.Out(); depth++ {
		if found.Proved && s.budget == limit { // spend as much again on polish
			s.budget = limit.Part(max(funds-limit.Left(), polishNodes))
		}
		found, exact = s.deepen(&p, cells, depth, found)
	}
	return found
}

// Quickest returns the quickest win that begins on one of some legal cells, and how
// many moves the winner makes in it. They are 0 unless that is proved, and at most so many.
func (s *Search) Quickest(b engine.Board, cells []engine.Cell, most int, limit budget.Budget) (best engine.Cell, moves int) {
	s.budget = limit
	p := newPosition(b)
	for moves = 1; moves <= most; moves++ {
		target := won - p.played - (2*moves - 1)
		for _, c := range cells {
			// No move is passed over at this depth, since it outlasts the game.
			score, _ := s.try(&p, moveAt(c), 0, wholeGame, target-1, target)
			if moves > 1 && limit.Out() {
				return best, 0
			}
			if score >= target {
				return c, moves
			}
		}
	}
	return best, 0
}

// deepen searches the cells to a depth and brings the best to the front. It
// returns that or the last choice, whichever tells more, and whether it is exact.
func (s *Search) deepen(p *position, cells []engine.Cell, depth int, last search.Evaluation) (search.Evaluation, bool) {
	best, exact := -won, true
	for rank, c := range cells {
		score, sure := s.try(p, moveAt(c), rank, depth, best, won)
		if depth > 1 && s.budget.Out() {
			if best >= -maxGuess {
				exact = false
				break
			}
			if !last.Proved {
				last.Cell = c // any before it are known to lose
			}
			return last, false
		}
		exact = exact && sure
		if score > best {
			best = score
			copy(cells[1:], cells[:rank])
			cells[0] = c
		}
	}
	switch size := max(best, -best); {
	case size > maxGuess:
		return search.Evaluation{Cell: cells[0], Score: best, Proved: true, Plies: won - size - p.played}, exact
	case last.Proved: // a proof stands, even if it was not found again
		return last, false
	default:
		return search.Evaluation{Cell: cells[0], Score: best, Proved: exact}, exact
	}
}
