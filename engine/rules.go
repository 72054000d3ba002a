package engine

import "fmt"

// A board has from MinSide to MaxSide rows, and likewise columns.
const (
	MinSide = 3
	MaxSide = 20
)

// Rules are the shape of a board and the length of a winning line.
type Rules struct {
	Rows, Cols int

	// InARow runs from 3 to the longer side. Zero asks for the usual length:
	// 3, 4 or 5 for a shorter side of 3, of 4 to 6, or of more.
	InARow int

	// Exact is the rule "exactly five": a line of six or more wins nothing,
	// and play goes on. It needs an InARow of 5.
	Exact bool
}

// ExactInARow is the only length of line that can be [Rules.Exact].
const ExactInARow = 5

// wins reports whether a line of some length wins.
func (r Rules) wins(length int) bool {
	if r.Exact {
		return length == r.InARow
	}
	return length >= r.InARow
}

// Contains reports whether the board has the cell.
func (r Rules) Contains(c Cell) bool {
	return 0 <= c.Row && c.Row < r.Rows && 0 <= c.Col && c.Col < r.Cols
}

func (r Rules) usualInARow() int {
	switch shorter := min(r.Rows, r.Cols); {
	case shorter <= 3:
		return 3
	case shorter <= 6:
		return 4
	default:
		return 5
	}
}

func (r Rules) validate() error {
	longer := max(r.Rows, r.Cols)
	if min(r.Rows, r.Cols) < MinSide || longer > MaxSide {
		return fmt.Errorf("a board has %d to %d rows and columns, not %dx%d", MinSide, MaxSide, r.Rows, r.Cols)
	}
	if r.InARow < MinSide || r.InARow > longer {
		allowed := fmt.Sprint(MinSide)
		if longer > MinSide {
			allowed += fmt.Sprint(" to ", longer)
		}
		return fmt.Errorf("a line on %dx%d is %s marks long, not %d", r.Rows, r.Cols, allowed, r.InARow)
	}
	if r.Exact && r.InARow != ExactInARow {
		return fmt.Errorf("exactly five needs five in a row, and this is %dx%d with %d", r.Rows, r.Cols, r.InARow)
	}
	return nil
}
