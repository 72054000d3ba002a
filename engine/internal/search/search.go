// Package search finds good moves where exact results are out of reach, and
// proves the wins and losses that it meets on the way.
//
// It is a principal-variation search over line patterns. It passes over most
// moves, but never over a defence in a position that it then calls lost, so a
// won or lost [Score] always has a complete proof behind it.
package search

import (
	"cmp"
	"math/bits"
	"slices"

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
	grid   grid
	table  table
	barren []uint64 // a cache of positions with no win by fours
	frames []*frame // by ply
	budget budget.Budget
}

type frame struct {
	position position
	moves    []move
}

// New returns a search for boards with these rules.
func New(r engine.Rules) *Search {
	return &Search{
		grid:   newGrid(r),
		table:  newTable(),
		barren: make([]uint64, 1<<(bits.Len(uint(r.Rows*r.Cols))+6)),
		frames: []*frame{{}},
	}
}

// play makes the position at the next ply.
func (s *Search) play(ply int, at spot) *position {
	if ply+1 == len(s.frames) {
		s.frames = append(s.frames, new(frame))
	}
	s.budget.Spend(1)
	next := &s.frames[ply+1].position
	*next = s.frames[ply].position
	next.play(&s.grid, at)
	return next
}

// Rank returns the free cells given, the most promising first, with no search.
// Equals go by their distance from the centre, and then keep their order.
func (s *Search) Rank(b engine.Board, cells []engine.Cell) []engine.Cell {
	g, p := &s.grid, &s.frames[0].position
	p.set(g, b)
	var merit [maxSpots]int
	for _, c := range cells {
		at := g.spot(c)
		offCentre := max(2*c.Row+1-g.Rows, g.Rows-2*c.Row-1, 2*c.Col+1-g.Cols, g.Cols-2*c.Col-1)
		merit[at] = int(p.move(g, at).promise)*engine.MaxSide - offCentre
		switch {
		case p.mine(win).has(at):
			merit[at] += 3 << 24
		case p.theirs(win).has(at):
			merit[at] += 2 << 24
		}
	}
	return slices.SortedStableFunc(slices.Values(cells), func(a, b engine.Cell) int {
		return cmp.Compare(merit[g.spot(b)], merit[g.spot(a)])
	})
}

// A Choice is a move and its score for the player who makes it.
type Choice struct {
	Cell  engine.Cell
	Score Score
}

// Best returns the best of some free cells in an unfinished game, as far as
// the budget lets it see. A lost score means that all of them lose.
func (s *Search) Best(b engine.Board, cells []engine.Cell, limit budget.Budget) Choice {
	s.budget = limit
	cells = s.Rank(b, cells)
	limit.Spend(int(s.grid.spots()) / 4)
	best := Choice{Cell: cells[0]}
	if s.frames[0].position.mine(win).has(s.grid.spot(best.Cell)) {
		return Choice{best.Cell, winAt(1)}
	}
	funds := limit.Left()
	for depth := 1; depth <= maxDepth && !s.budget.Out(); depth++ {
		best = s.deepen(cells, depth, best)
		if depth == foursDepth && !best.Score.proved() {
			best = s.anyFours(cells, best)
		}
		if best.Score.proved() {
			if best.Score.plies() <= depth+2 {
				break
			}
			if s.budget == limit {
				s.budget = limit.Part(max(funds-limit.Left(), polishNodes))
			}
		}
	}
	return best
}

// deepen searches the cells to a depth and moves the better ones to the front.
// It returns the best choice so far, which is the last one if it learns nothing.
func (s *Search) deepen(cells []engine.Cell, depth int, last Choice) Choice {
	best := Choice{Score: -infinity}
	if last.Score.Won() {
		best = last
	}
	for i, c := range cells {
		score := s.try(0, s.grid.spot(c), i, (depth-1)*onePly, best.Score, infinity)
		if s.budget.Out() {
			if best.Score.Lost() { // but the moves not yet tried may not be
				return last
			}
			break
		}
		if score > best.Score {
			best = Choice{c, score}
			copy(cells[1:], cells[:i])
			cells[0] = c
		}
	}
	if last.Score.Lost() && !best.Score.Lost() { // a proof stands, even if it was not found again
		best.Score = last.Score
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
		if at := s.grid.spot(c); s.grid.patterns[p.patterns[at][p.turn]].threat >= plainFour {
			if score := s.afterFour(0, at, plainFour); score.Won() {
				return Choice{c, score}
			}
		}
	}
	return last
}
