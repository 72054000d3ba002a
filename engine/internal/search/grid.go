package search

import (
	"iter"
	"math/bits"

	"tictactoe/engine"
)

const (
	directions = 4 // as in engine.Directions
	maxSpots   = engine.MaxSide * engine.MaxSide
)

// A spot is a cell's number, row by row.
type spot int16

const nowhere spot = -1

// A set has a bit for each spot.
type set [(maxSpots + 63) / 64]uint64

func (s *set) flip(at spot) { s[at>>6] ^= 1 << (at & 63) }

func (s *set) has(at spot) bool { return s[at>>6]>>(at&63)&1 != 0 }

func (s *set) empty() bool { return s[0]|s[1]|s[2]|s[3]|s[4]|s[5]|s[6] == 0 }

func (s *set) all() iter.Seq[spot] {
	return func(yield func(spot) bool) {
		for i := range s {
			for word := s[i]; word != 0; word &= word - 1 {
				if !yield(spot(i<<6 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// first returns the lowest spot, and whether there are more.
func (s *set) first() (first spot, more bool) {
	first = nowhere
	for at := range s.all() {
		if first != nowhere {
			return first, true
		}
		first = at
	}
	return first, false
}

// A track is a whole row, column or diagonal.
type track struct {
	first, step spot
	length      uint8
	direction   uint8
}

// A crossing is where a track passes through a spot.
type crossing struct{ track, index uint8 }

// A grid is the geometry of a board.
type grid struct {
	engine.Rules
	reach     int          // the most steps from a mark to a shape that it changes
	tracks    []track      // those long enough to hold a line
	crossings [][]crossing // by spot
	readings  []reading    // a cache, by a hash of the track's contents
	near      [][]uint8    // a cache, by spot
	*Scales
}

// A reading holds the shapes along a track with certain contents: X's in the
// low four bits of each byte, and O's in the high.
type reading struct {
	contents uint64
	shapes   [engine.MaxSide]uint8
}

func newGrid(r engine.Rules, sc *Scales) grid {
	g := grid{
		Rules:     r,
		reach:     r.InARow - 1,
		crossings: make([][]crossing, r.Rows*r.Cols),
		readings:  make([]reading, 1<<min(max(r.Rows, r.Cols)+3, 14)),
		near:      make([][]uint8, r.Rows*r.Cols),
		Scales:    sc,
	}
	if r.Exact { // A mark also spoils the lines that end next to it.
		g.reach++
	}
	for at := range g.spots() {
		first := g.cell(at)
		for direction, step := range engine.Directions() {
			if r.Contains(first.Step(step, -1)) || !r.Contains(first.Step(step, r.InARow-1)) {
				continue
			}
			t := track{first: at, step: g.spot(engine.Cell{}.Step(step, 1)), direction: uint8(direction)}
			for c := first; r.Contains(c); c = c.Step(step, 1) {
				g.crossings[g.spot(c)] = append(g.crossings[g.spot(c)], crossing{uint8(len(g.tracks)), t.length})
				t.length++
			}
			g.tracks = append(g.tracks, t)
		}
	}
	return g
}

func (g *grid) spots() spot { return spot(len(g.crossings)) }

func (g *grid) spot(c engine.Cell) spot { return spot(c.Row*g.Cols + c.Col) }

func (g *grid) cell(at spot) engine.Cell {
	return engine.Cell{Row: int(at) / g.Cols, Col: int(at) % g.Cols}
}

// nearest is the nearness of spots within two steps. It falls by one a step from there.
const nearest = 4

// nearness returns how near each spot is to one of them.
func (g *grid) nearness(to spot) []uint8 {
	if g.near[to] == nil {
		g.near[to] = make([]uint8, g.spots())
		for at := range g.spots() {
			a, b := g.cell(at), g.cell(to)
			steps := max(a.Row-b.Row, b.Row-a.Row, a.Col-b.Col, b.Col-a.Col, 2)
			g.near[to][at] = uint8(max(nearest+2-steps, 0))
		}
	}
	return g.near[to]
}

// read returns the shapes along a track that holds these marks.
func (g *grid) read(t track, marks [2]uint32) *reading {
	contents := uint64(marks[0]) | uint64(marks[1])<<24 | uint64(t.length)<<48
	r := &g.readings[contents*golden>>40&uint64(len(g.readings)-1)]
	if r.contents != contents {
		r.contents = contents
		free := t.free(marks)
		xs, os := shapesAlong(marks[0], free, g.Rules), shapesAlong(marks[1], free, g.Rules)
		for i := range t.length {
			r.shapes[i] = uint8(xs[i] | os[i]<<4)
		}
	}
	return r
}

func (t track) free(marks [2]uint32) uint32 { return (1<<t.length - 1) &^ (marks[0] | marks[1]) }
