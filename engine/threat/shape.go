package threat

import (
	"slices"

	"tictactoe/engine"
)

// A Shape is one player's marks that could become a line together: a "three"
// has three of them. It is open if it has room to do so in more than one way.
type Shape struct {
	Marks int
	Open  bool
}

// ShapesMadeBy returns the mover's shapes that a legal move adds to, the
// strongest first. There are none unless a line is five.
func ShapesMadeBy(b engine.Board, c engine.Cell) []Shape {
	if b.Rules().InARow != five {
		return nil
	}
	return shapes(c, withTwoMarks(b.After(c), b.Turn()), nil)
}

// ShapesStoppedBy is [ShapesMadeBy] for the opponent's shapes that the move closes or spoils.
func ShapesStoppedBy(b engine.Board, c engine.Cell) []Shape {
	if b.Rules().InARow != five {
		return nil
	}
	opponent := b.Turn().Opponent()
	return shapes(c, withTwoMarks(b, opponent), withTwoMarks(b.After(c), opponent))
}

// withTwoMarks returns the windows that hold two of the player's marks or more.
// No other has a shape, and on a big board the others are nearly all of them.
func withTwoMarks(b engine.Board, player engine.Mark) Windows {
	return grid{b.Rules(), b.At}.windows(Runs(b.Rules()), player, five-2)
}

// shapes returns the fullest shape in each direction through a cell, if it is
// an open two or better, and is not the same in the other windows.
func shapes(c engine.Cell, open, other Windows) (found []Shape) {
	for _, step := range engine.Directions() {
		var best Shape
		for _, w := range open.Through(c) {
			ways := open.holding(w.Marks)
			s := Shape{len(w.Marks), ways > 1}
			if w.Step == step && s.rank() > best.rank() && other.holding(w.Marks) < min(ways, 2) {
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
