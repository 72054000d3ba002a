// Package threat reads the fours and open threes on a board, and names them.
package threat

import (
	"slices"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
)

// A Threat is some marks that are one move short of a line. Where a line is
// five, that is a four, and an open three counts too.
type Threat struct {
	Marks   []engine.Cell
	Cells   []engine.Cell // those that finish the line, or that make a three an open four
	isThree bool
}

// A Set is some threats of one player.
type Set []Threat

// Of returns a player's threats in the classic game.
func Of(b engine.Board, player engine.Mark) Set { return In(b.Rules(), b.At, player) }

// In is Of for any grid, such as a small board of Ultimate.
func In(r engine.Rules, at func(engine.Cell) engine.Mark, player engine.Mark) Set {
	lines := make([]line, 0, r.Rows*r.Cols*len(steps))
	for i := range r.Rows * r.Cols {
		for _, step := range steps {
			lines = append(lines, line{engine.Cell{Row: i / r.Cols, Col: i % r.Cols}, step})
		}
	}
	return among(lines, r, at, player)
}

// A line is the cells of a possible win, from the first, a step at a time.
type line struct{ first, step engine.Cell }

var steps = []engine.Cell{{Col: 1}, {Row: 1}, {Row: 1, Col: 1}, {Row: 1, Col: -1}}

func (l line) cell(n int) engine.Cell {
	return engine.Cell{Row: l.first.Row + n*l.step.Row, Col: l.first.Col + n*l.step.Col}
}

// among returns a player's threats in some lines.
func among(lines []line, r engine.Rules, at func(engine.Cell) engine.Mark, player engine.Mark) (found Set) {
	for _, l := range lines {
		marks, gaps := l.read(r, at, player)
		if gaps == nil {
			continue
		}
		same := slices.IndexFunc(found, func(t Threat) bool { return slices.Equal(t.Marks, marks) })
		if same < 0 {
			same, found = len(found), append(found, Threat{Marks: marks, isThree: len(gaps) == 2})
		}
		found[same].Cells = append(found[same].Cells, gaps...)
	}
	// A three is open where two of its lines share a gap.
	for i, t := range found {
		if t.isThree {
			found[i].Cells = repeated(t.Cells)
		}
	}
	return slices.DeleteFunc(found, func(t Threat) bool { return len(t.Cells) == 0 })
}

// read returns a player's marks and the gaps in the line. It returns nothing
// unless the line lacks one mark, or two of five.
func (l line) read(r engine.Rules, at func(engine.Cell) engine.Mark, player engine.Mark) (marks, gaps []engine.Cell) {
	if !r.Contains(l.first) || !r.Contains(l.cell(r.InARow-1)) {
		return nil, nil
	}
	var count [3]int // by mark; most lines are ruled out by this alone
	for n := range r.InARow {
		count[at(l.cell(n))]++
	}
	if lacks := count[engine.Empty]; count[player.Opponent()] > 0 || lacks != 1 && (lacks != 2 || r.InARow != 5) {
		return nil, nil
	}
	for n := range r.InARow {
		if c := l.cell(n); at(c) == player {
			marks = append(marks, c)
		} else {
			gaps = append(gaps, c)
		}
	}
	return marks, gaps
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

// MadeBy returns the threats that a legal move makes.
func MadeBy(b engine.Board, c engine.Cell) Set {
	next := b.After(c)
	r := b.Rules()
	lines := make([]line, 0, r.InARow*len(steps))
	for back := r.InARow - 1; back >= 0; back-- {
		for _, step := range steps {
			lines = append(lines, line{line{c, step}.cell(-back), step})
		}
	}
	return among(lines, r, next.At, b.Turn())
}

// Through returns those that have a mark on the cell.
func (ts Set) Through(c engine.Cell) Set {
	return slices.DeleteFunc(slices.Clone(ts), func(t Threat) bool { return !slices.Contains(t.Marks, c) })
}

// Wins returns the cells that would finish a line.
func (ts Set) Wins() (cells []engine.Cell) {
	for _, t := range ts {
		for _, c := range t.Cells {
			if !t.isThree && !slices.Contains(cells, c) {
				cells = append(cells, c)
			}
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

// Name says what they are together, as in "a fork" or "a four-three". It is empty if there are none.
func (ts Set) Name(r engine.Rules) string {
	switch wins, threes := len(ts.Wins()), len(ts.threes()); {
	case len(ts) == 0:
		return ""
	case r.InARow != 5 && wins > 1:
		return "a fork"
	case r.InARow != 5:
		return match.Spell(r.InARow-1) + " in a line"
	case slices.ContainsFunc(ts, func(t Threat) bool { return !t.isThree && len(t.Cells) > 1 }):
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
