// Package search finds good moves where exact results are out of reach, and
// proves the wins and losses that it meets on the way.
//
// It is a principal-variation search over line patterns. It passes over most
// moves, but never over a defence in a position that it then calls lost, so a
// won or lost [Score] always has a complete proof behind it.
package search

import (
	"math"
	"math/bits"
	"sync"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
)

const (
	maxDepth    = 100     // in plies
	foursDepth  = 2       // the depth after which every run of fours is tried
	foursNodes  = 200_000 // the most to spend on that
	polishNodes = 2_000   // the least to spend on a quicker win or a slower loss
)

// A Search thinks about positions under one set of rules, and remembers what
// it has seen. It is for one goroutine.
type Search struct {
	grid    grid
	table   table
	barren  []uint64     // a cache of positions with no win by fours
	board   engine.Board // the position at ply 0
	frames  []*frame     // by ply
	budget  budget.Budget
	history [2]history
}

type frame struct {
	position position
	queue    queue
}

// New returns a search for boards with the same rules as b.
func New(b engine.Board) *Search { return fittedScales().New(b) }

var fittedScales = sync.OnceValue(fitted.Scales)

// New returns a search that weighs with these scales.
func (sc *Scales) New(b engine.Board) *Search {
	r := b.Rules()
	s := &Search{
		grid:   newGrid(r, sc),
		table:  newTable(),
		barren: make([]uint64, 64<<bits.Len(uint(r.Rows*r.Cols))),
		board:  b,
		frames: []*frame{{}},
	}
	s.frames[0].position.set(&s.grid, b)
	return s
}

// root makes the board the position at ply 0.
func (s *Search) root(b engine.Board) *position {
	p := &s.frames[0].position
	if b != s.board {
		s.board = b
		p.set(&s.grid, b)
	}
	return p
}

// play makes the position after a move, in the frame after ply.
func (s *Search) play(ply int, at spot) *position {
	next := s.next(ply)
	next.play(&s.grid, at)
	return next
}

// next copies the position at ply to the frame after it.
func (s *Search) next(ply int) *position {
	if ply+1 == len(s.frames) {
		s.frames = append(s.frames, new(frame))
	}
	s.budget.Spend(1 + s.grid.InARow/8) // a longer line has more cells to bring up to date
	next := &s.frames[ply+1].position
	*next = s.frames[ply].position
	return next
}

// A Choice is a move and its score for the player who makes it.
type Choice struct {
	Cell  engine.Cell
	Score Score
}

// Best returns the best of some free cells in an unfinished game, as far as
// the budget lets it see. A lost score means that all of them lose.
func (s *Search) Best(b engine.Board, cells []engine.Cell, limit budget.Budget) Choice {
	cells = s.Rank(b, cells)
	best := Choice{Cell: cells[0]}
	if s.root(b).mine(win).has(s.grid.spot(best.Cell)) {
		return Choice{best.Cell, winAt(1)}
	}
	s.budget = limit
	funds := limit.Left()
	for depth := 1; depth <= maxDepth && !s.budget.Out(); depth++ {
		best = s.deepen(cells, depth, best)
		if depth == foursDepth && !best.Score.proved() {
			best = s.anyFours(cells, best)
		}
		if !best.Score.proved() {
			continue
		}
		if best.Score.plies() <= depth {
			break
		}
		if s.budget == limit { // the first proof: spend as much again on a better one
			s.budget = limit.Part(max(funds-limit.Left(), polishNodes))
		}
	}
	return best
}

// deepen searches the cells to a depth, moves the better ones to the front, and
// returns what it then knows, given the last choice.
func (s *Search) deepen(cells []engine.Cell, depth int, last Choice) Choice {
	best := Choice{Score: -infinity}
	if last.Score.Won() {
		best = last
	}
	most := math.MinInt
	for i, c := range cells {
		promise := s.frames[0].position.move(&s.grid, s.grid.spot(c)).promise()
		most = max(most, promise)
		s.play(0, s.grid.spot(c))
		score := s.weigh(1, (depth-1)*onePly, i, most-promise, best.Score, infinity)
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
		if score > best.Score {
			best = Choice{c, score}
			copy(cells[1:], cells[:i])
			cells[0] = c
		}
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
