package search

import (
	"cmp"
	"slices"

	"tictactoe/engine"
)

const (
	urgent     = 1 << 16 // more than any move score
	likelySpan = 120     // how much less than the best a likely move may score
)

// merit is a move's score, but a win and then a block come before all else.
func (s *Search) merit(p *position, c engine.Cell) int {
	switch at := s.grid.spot(c); {
	case p.mine(win).has(at):
		return 2 * urgent
	case p.theirs(win).has(at):
		return urgent
	case p.patterns[at] == 0:
		return -urgent
	default:
		return p.move(&s.grid, at).score()
	}
}

// Rank returns free cells, the highest score first, with no search. Equals go
// by their distance from the centre, and then keep their order.
func (s *Search) Rank(b engine.Board, cells []engine.Cell) []engine.Cell {
	p := s.root(b)
	return slices.SortedStableFunc(slices.Values(cells), func(a, b engine.Cell) int {
		return cmp.Or(s.merit(p, b)-s.merit(p, a), s.grid.byCentre(a, b))
	})
}

// byCentre compares two cells by their distance from the centre.
func (g *grid) byCentre(a, b engine.Cell) int {
	distance := func(c engine.Cell) int {
		down, right := 2*c.Row+1-g.Rows, 2*c.Col+1-g.Cols
		return down*down + right*right
	}
	return distance(a) - distance(b)
}

// Likely returns the two best of the free cells by their look, and any that
// look about as good, with no search and in the order given.
func (s *Search) Likely(b engine.Board, cells []engine.Cell) []engine.Cell {
	p, ranked := s.root(b), s.Rank(b, cells)
	least := min(s.merit(p, ranked[0])-likelySpan, s.merit(p, ranked[min(1, len(ranked)-1)]))
	return slices.DeleteFunc(slices.Clone(cells), func(c engine.Cell) bool { return s.merit(p, c) < least })
}
