package threat

import (
	"iter"
	"slices"

	"tictactoe/engine"
)

// A Threat is some marks that are one move short of a line. Where a line is
// five, that is a four, and an open three counts too.
type Threat struct {
	Marks   []engine.Cell
	Cells   []engine.Cell // those that finish the line, or that make a three an open four
	isThree bool
}

// five is the length of line at which players speak of twos, threes and fours.
const five = 5

// A Set is some threats of one player.
type Set []Threat

// Of returns a player's threats in the classic game.
func Of(b engine.Board, player engine.Mark) Set { return In(b.Rules(), b.At, player) }

// In is [Of] for any grid, such as a small board of Ultimate.
func In(r engine.Rules, at func(engine.Cell) engine.Mark, player engine.Mark) Set {
	return grid{r, at}.threats(Runs(r), player)
}

// MadeBy returns the threats that a legal move makes.
func MadeBy(b engine.Board, c engine.Cell) Set {
	return grid{b.Rules(), b.After(c).At}.threats(runsThrough(b.Rules(), c), b.Turn())
}

// threats returns a player's threats in some runs of cells.
func (g grid) threats(runs iter.Seq2[engine.Cell, engine.Direction], player engine.Mark) (found Set) {
	mostGaps := 1
	if g.InARow == five {
		mostGaps = 2
	}
	for _, w := range g.windows(runs, player, mostGaps) {
		same := slices.IndexFunc(found, func(t Threat) bool { return slices.Equal(t.Marks, w.Marks) })
		if same < 0 {
			same, found = len(found), append(found, Threat{Marks: w.Marks, isThree: len(w.Gaps) == 2})
		}
		found[same].Cells = append(found[same].Cells, w.Gaps...)
	}
	// A three is open where two of its windows share a gap.
	for i, t := range found {
		if t.isThree {
			found[i].Cells = repeated(t.Cells)
		}
	}
	return slices.DeleteFunc(found, func(t Threat) bool { return len(t.Cells) == 0 })
}

// repeated returns the cells that come a second time.
func repeated(cells []engine.Cell) (again []engine.Cell) {
	for i, c := range cells {
		if slices.Contains(cells[:i], c) {
			again = append(again, c)
		}
	}
	return again
}

// Through returns those that have a mark on the cell.
func (ts Set) Through(c engine.Cell) Set {
	return slices.DeleteFunc(slices.Clone(ts), func(t Threat) bool { return !slices.Contains(t.Marks, c) })
}

// Wins returns the cells that would finish a line.
func (ts Set) Wins() (cells []engine.Cell) {
	for _, t := range ts {
		if !t.isThree {
			cells = union(cells, t.Cells...)
		}
	}
	return cells
}

// threes returns the open threes that are no part of a four.
func (ts Set) threes() Set {
	return slices.DeleteFunc(slices.Clone(ts), func(three Threat) bool {
		return !three.isThree || slices.ContainsFunc(ts, func(four Threat) bool {
			return !four.isThree && slices.Contains(four.Marks, three.Marks[0]) && slices.Contains(four.Marks, three.Marks[1])
		})
	})
}

// Marks returns the marks of them all.
func (ts Set) Marks() (cells []engine.Cell) {
	for _, t := range ts {
		cells = append(cells, t.Marks...)
	}
	return cells
}

// IsDouble reports whether one block cannot meet them all.
func (ts Set) IsDouble() bool { return len(ts.Wins())+len(ts.threes()) > 1 }

// A Kind is what some threats amount to together.
type Kind uint8

// The kinds. Where a line is five there are those from OpenThree on, and elsewhere the others.
const (
	None     Kind = iota
	OneShort      // one cell would finish a line
	Fork          // more than one would

	OpenThree
	TwoOpenThrees
	Four
	FourThree
	TwoFours
	OpenFour
)

// Kind returns what the threats amount to.
func (ts Set) Kind() Kind {
	if len(ts) == 0 {
		return None
	}
	wins, threes := len(ts.Wins()), len(ts.threes())
	inFive := ts[0].isThree || len(ts[0].Marks) == five-1
	switch {
	case !inFive && wins > 1:
		return Fork
	case !inFive:
		return OneShort
	case slices.ContainsFunc(ts, func(t Threat) bool { return !t.isThree && len(t.Cells) > 1 }):
		return OpenFour
	case wins > 1:
		return TwoFours
	case wins == 1 && threes > 0:
		return FourThree
	case wins == 1:
		return Four
	case threes > 1:
		return TwoOpenThrees
	default:
		return OpenThree
	}
}
