package race

import (
	"slices"

	"tictactoe/engine"
)

// exact is what a race must also know under exactly five. There a mark can spoil its
// owner's line, so a move outside the ways may be the best one, or be forced and harmful.
type exact struct {
	free  []spot // at the start
	taken [engine.MaxSide * engine.MaxSide]bool
}

// newExact returns nil under the usual rule. A pass is made on one of the preferred cells, if it can be.
func newExact(b engine.Board, preferred []engine.Cell) *exact {
	if !b.Rules().Exact {
		return nil
	}
	e := new(exact)
	for _, c := range slices.Concat(preferred, b.Free()) {
		e.free = append(e.free, spotOf(c))
	}
	return e
}

func freeSpot(b engine.Board, c engine.Cell) spot {
	if !b.Rules().Contains(c) || b.At(c) != engine.Empty {
		return nowhere
	}
	return spotOf(c)
}

// addPasses adds the free ends of the ways to the spots that were weighed, and then one
// more free spot. That one stands for all the rest, since none of them touches a way.
func (e *exact) addPasses(p *ply) {
	isNew := func(at spot) bool { return at != nowhere && !e.taken[at] && p.weight[at] == 0 }
	add := func(at spot) { p.spots, p.weight[at] = append(p.spots, at), 1 }
	for _, ways := range [...][]way{p.mine, p.theirs} {
		for _, w := range ways {
			for _, at := range w.ends {
				if isNew(at) {
					add(at)
				}
			}
		}
	}
	if i := slices.IndexFunc(e.free, isNew); i >= 0 {
		add(e.free[i])
	}
}

// take notes a move, and returns those of the mover's ways that it has not made too long.
func (e *exact) take(at spot, ways []way) []way {
	e.taken[at] = true
	return slices.DeleteFunc(ways, func(w way) bool { return w.ends[0] == at || w.ends[1] == at })
}

func (e *exact) takeBack(at spot) { e.taken[at] = false }
