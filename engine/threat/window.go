// Package threat lists the ways in which a player can still win, and the
// threats that they make.
package threat

import (
	"iter"
	"slices"

	"tictactoe/engine"
)

// A Window is a run of just enough cells to win, none of them the opponent's.
type Window struct {
	Marks []engine.Cell // the cells that the player holds
	Gaps  []engine.Cell // the cells that the player still needs
	Step  engine.Direction
}

// Windows are all the lines open to one player.
type Windows []Window

// Open returns the lines that the player could still complete.
func Open(b engine.Board, player engine.Mark) Windows {
	var open Windows
	for first, step := range Runs(b.Rules()) {
		if line, ok := read(&b, player, first, step); ok {
			open = append(open, line)
		}
	}
	return open
}

// Runs yields the first cell and the direction of every line on a board.
func Runs(r engine.Rules) iter.Seq2[engine.Cell, engine.Direction] {
	return func(yield func(first engine.Cell, step engine.Direction) bool) {
		for i := range r.Rows * r.Cols {
			first := engine.Cell{Row: i / r.Cols, Col: i % r.Cols}
			for _, step := range engine.Directions() {
				if r.Contains(first.Step(step, r.InARow-1)) && !yield(first, step) {
					return
				}
			}
		}
	}
}

func read(b *engine.Board, player engine.Mark, first engine.Cell, step engine.Direction) (line Window, open bool) {
	length := b.Rules().InARow
	line.Step = step
	for n := range length {
		switch c := first.Step(step, n); b.At(c) {
		case player:
			line.Marks = append(line.Marks, c)
		case engine.Empty:
			line.Gaps = append(slices.Grow(line.Gaps, length-n), c)
		default:
			return Window{}, false
		}
	}
	return line, true
}

// Wins returns the cells that complete a line.
func (ls Windows) Wins() []engine.Cell {
	var wins []engine.Cell
	for _, l := range ls {
		if len(l.Gaps) == 1 {
			wins = union(wins, l.Gaps...)
		}
	}
	return wins
}

// CompletedBy returns the marks of the lines that the cell completes.
func (ls Windows) CompletedBy(c engine.Cell) []engine.Cell {
	var marks []engine.Cell
	for _, l := range ls {
		if len(l.Gaps) == 1 && l.Gaps[0] == c {
			marks = union(marks, l.Marks...)
		}
	}
	return marks
}

// Threats returns the cells that taking c would turn into wins.
func (ls Windows) Threats(c engine.Cell) []engine.Cell {
	var threats []engine.Cell
	for _, l := range ls {
		if len(l.Gaps) != 2 {
			continue
		}
		if i := slices.Index(l.Gaps, c); i >= 0 {
			threats = union(threats, l.Gaps[1-i])
		}
	}
	return threats
}

// Forks returns the cells that make two threats at once.
func (ls Windows) Forks() []engine.Cell {
	var forks []engine.Cell
	for _, l := range ls {
		if len(l.Gaps) == 2 {
			forks = union(forks, l.Gaps...)
		}
	}
	return slices.DeleteFunc(forks, func(c engine.Cell) bool { return len(ls.Threats(c)) < 2 })
}

// Through returns the lines that hold the cell, as a mark or as a gap.
func (ls Windows) Through(c engine.Cell) Windows {
	misses := func(l Window) bool { return !slices.Contains(l.Gaps, c) && !slices.Contains(l.Marks, c) }
	return slices.DeleteFunc(slices.Clone(ls), misses)
}

// Holding counts the lines that have just these marks.
func (ls Windows) Holding(marks []engine.Cell) int {
	return len(slices.DeleteFunc(slices.Clone(ls), func(l Window) bool { return !slices.Equal(l.Marks, marks) }))
}

func union(cells []engine.Cell, more ...engine.Cell) []engine.Cell {
	for _, c := range more {
		if !slices.Contains(cells, c) {
			cells = append(cells, c)
		}
	}
	return cells
}
