package coach

import (
	"slices"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
)

// A threat is some marks that are one move short of a line. Where a line is
// five, that is a four, and an open three counts too.
type threat struct {
	marks   []engine.Cell
	cells   []engine.Cell // those that finish the line, or that make a three an open four
	isThree bool
}

type threats []threat

// threatsOf returns a player's threats in the classic game.
func threatsOf(b engine.Board, player engine.Mark) threats { return threatsIn(b.Rules(), b.At, player) }

// threatsIn is threatsOf for any grid, such as a small board of Ultimate.
func threatsIn(r engine.Rules, at func(engine.Cell) engine.Mark, player engine.Mark) (found threats) {
	for i := range r.Rows * r.Cols {
		for _, step := range []engine.Cell{{Col: 1}, {Row: 1}, {Row: 1, Col: 1}, {Row: 1, Col: -1}} {
			var cells [3][]engine.Cell // of one line, by their mark
			for n := range r.InARow {
				if c := (engine.Cell{Row: i/r.Cols + n*step.Row, Col: i%r.Cols + n*step.Col}); r.Contains(c) {
					cells[at(c)] = append(cells[at(c)], c)
				}
			}
			marks, gaps := cells[player], cells[engine.Empty]
			if len(marks)+len(gaps) < r.InARow || len(gaps) != 1 && (len(gaps) != 2 || r.InARow != 5) {
				continue
			}
			same := slices.IndexFunc(found, func(t threat) bool { return slices.Equal(t.marks, marks) })
			if same < 0 {
				same, found = len(found), append(found, threat{marks: marks, isThree: len(gaps) == 2})
			}
			found[same].cells = append(found[same].cells, gaps...)
		}
	}
	// A three is open where two of its lines share a gap.
	for i, t := range found {
		if t.isThree {
			found[i].cells = repeated(t.cells)
		}
	}
	return slices.DeleteFunc(found, func(t threat) bool { return len(t.cells) == 0 })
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

// madeBy returns the threats that a move makes.
func madeBy(b engine.Board, c engine.Cell) threats {
	return threatsOf(after(b, c), b.Turn()).through(c)
}

func (ts threats) through(c engine.Cell) threats {
	return slices.DeleteFunc(slices.Clone(ts), func(t threat) bool { return !slices.Contains(t.marks, c) })
}

// wins returns the cells that would finish a line.
func (ts threats) wins() (cells []engine.Cell) {
	for _, t := range ts {
		for _, c := range t.cells {
			if !t.isThree && !slices.Contains(cells, c) {
				cells = append(cells, c)
			}
		}
	}
	return cells
}

// threes returns the open threes that are no part of a four.
func (ts threats) threes() threats {
	return slices.DeleteFunc(slices.Clone(ts), func(three threat) bool {
		return !three.isThree || slices.ContainsFunc(ts, func(four threat) bool {
			return !four.isThree && slices.Contains(four.marks, three.marks[0]) && slices.Contains(four.marks, three.marks[1])
		})
	})
}

func (ts threats) marks() (cells []engine.Cell) {
	for _, t := range ts {
		cells = append(cells, t.marks...)
	}
	return cells
}

// isDouble reports whether one block cannot meet them all.
func (ts threats) isDouble() bool { return len(ts.wins())+len(ts.threes()) > 1 }

// name says what they are together, as in "a fork" or "a four-three". It is empty if there are none.
func (ts threats) name(r engine.Rules) string {
	switch wins, threes := len(ts.wins()), len(ts.threes()); {
	case len(ts) == 0:
		return ""
	case r.InARow != 5 && wins > 1:
		return "a fork"
	case r.InARow != 5:
		return match.Spell(r.InARow-1) + " in a line"
	case slices.ContainsFunc(ts, func(t threat) bool { return !t.isThree && len(t.cells) > 1 }):
		return "an open four"
	case wins > 1:
		return "two fours"
	case wins == 1 && threes > 0:
		return "a four-three"
	case wins == 1:
		return "a four"
	case threes > 1:
		return "two open threes"
	default:
		return "an open three"
	}
}

// winsAtOnce returns the moves that end the game with a line, in any game.
func winsAtOnce(b engine.Board) []engine.Cell {
	return slices.DeleteFunc(b.Legal(), func(c engine.Cell) bool { return after(b, c).Result().Winner() == engine.Empty })
}
