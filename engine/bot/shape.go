package bot

import (
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/threat"
)

// A Shape is one player's marks that could become a line together: a "three"
// has three of them. It is open if it has room to do so in more than one way.
type Shape struct {
	Marks int
	Open  bool
}

// shapes returns the fullest shape in each direction through a cell, if it is
// an open two or better, and is not the same in the other lines.
func shapes(c engine.Cell, open, other threat.Windows) (found []Shape) {
	for _, step := range engine.Directions() {
		var best Shape
		for _, l := range open.Through(c) {
			s := Shape{len(l.Marks), open.Holding(l.Marks) > 1}
			if l.Step == step && s.rank() > best.rank() && other.Holding(l.Marks) < min(open.Holding(l.Marks), 2) {
				best = s
			}
		}
		if best.rank() >= (Shape{2, true}).rank() {
			found = append(found, best)
		}
	}
	slices.SortFunc(found, func(a, b Shape) int { return b.rank() - a.rank() })
	return found
}

func (s Shape) rank() int {
	if s.Open {
		return 2*s.Marks + 1
	}
	return 2 * s.Marks
}
