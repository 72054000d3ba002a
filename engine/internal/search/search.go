// Package search finds good moves where exact results are out of reach, and
// proves the wins and losses that it meets on the way.
//
// It is a principal-variation search over line patterns. It passes over most
// moves, but never over a defence in a position that it then calls lost, so a
// won or lost [Score] always has a complete proof behind it.
package search

import (
	"math/bits"
	"sync"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
)

// A Search thinks about positions under one set of rules, and remembers what
// it has seen. It is for one goroutine.
type Search struct {
	Margins
	StopsAtProof bool // and so looks for no quicker win or slower loss

	grid       grid
	table      table
	barren     []uint64     // a cache of positions with no win by fours
	board      engine.Board // the position at ply 0
	frames     []*frame     // by ply
	budget     budget.Budget
	experience [2]experience // by side
}

type frame struct {
	position position
	queue    queue
	last     spot // the move that led here
}

// New returns a search for boards with the same rules as b.
func New(b engine.Board) *Search { return Fitted().New(b) }

// Fitted returns the scales in use.
var Fitted = sync.OnceValue(fitted.Scales)

// New returns a search that weighs with these scales.
func (sc *Scales) New(b engine.Board) *Search {
	r := b.Rules()
	s := &Search{
		Margins: Chosen,
		grid:    newGrid(r, sc),
		table:   newTable(minEntries, usualEntries),
		barren:  make([]uint64, 64<<bits.Len(uint(r.Rows*r.Cols))),
		board:   b,
		frames:  []*frame{{}},
	}
	s.experience = [2]experience{newExperience(s.grid.spots()), newExperience(s.grid.spots())}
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
	if ply+1 == len(s.frames) {
		s.frames = append(s.frames, new(frame))
	}
	s.budget.Spend(1 + s.grid.InARow/8) // a longer line has more cells to bring up to date
	next := s.frames[ply+1]
	next.last = at
	next.position.copy(&s.frames[ply].position)
	next.position.play(&s.grid, at)
	return &next.position
}
