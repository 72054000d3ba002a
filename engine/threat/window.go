// Package threat reads a board: the windows in which a player can still win,
// and the fours, open threes and forks that their marks make. Only the inner
// loops of the searches have readings of their own.
package threat

import (
	"iter"
	"slices"

	"tictactoe/engine"
)

// A Window is a run of just enough cells to win, none of them the opponent's. Under
// exactly five, the player has no mark next to either end, which would make the line too long.
type Window struct {
	Marks []engine.Cell // the cells that the player holds
	Gaps  []engine.Cell // the cells that the player still needs
	Step  engine.Direction
}

// Windows are some windows of one player.
type Windows []Window

// Open returns the windows that the player could still fill.
func Open(b engine.Board, player engine.Mark) Windows {
	return grid{b.Rules(), b.At}.windows(Runs(b.Rules()), player, b.Rules().InARow)
}

// Runs yields the first cell and the direction of every run of just enough cells to win.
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

// runsThrough is [Runs] for the runs that hold one cell.
func runsThrough(r engine.Rules, c engine.Cell) iter.Seq2[engine.Cell, engine.Direction] {
	return func(yield func(first engine.Cell, step engine.Direction) bool) {
		for back := r.InARow - 1; back >= 0; back-- {
			for _, step := range engine.Directions() {
				first := c.Step(step, -back)
				if r.Contains(first) && r.Contains(first.Step(step, r.InARow-1)) && !yield(first, step) {
					return
				}
			}
		}
	}
}

// A grid is any rectangle of marks, such as a board or a small board of Ultimate.
type grid struct {
	engine.Rules
	at func(engine.Cell) engine.Mark
}

// windows returns those of some runs that the player can fill with at most so many moves.
func (g grid) windows(runs iter.Seq2[engine.Cell, engine.Direction], player engine.Mark, mostGaps int) (found Windows) {
	for first, step := range runs {
		var count [engine.O + 1]int // by mark
		for n := range g.InARow {
			count[g.at(first.Step(step, n))]++
		}
		if count[player.Opponent()] > 0 || count[engine.Empty] > mostGaps {
			continue
		}
		if g.Exact && (g.at(first.Step(step, -1)) == player || g.at(first.Step(step, g.InARow)) == player) {
			continue
		}
		w := Window{Gaps: make([]engine.Cell, 0, count[engine.Empty]), Step: step}
		for n := range g.InARow {
			if c := first.Step(step, n); g.at(c) == player {
				w.Marks = append(w.Marks, c)
			} else {
				w.Gaps = append(w.Gaps, c)
			}
		}
		found = append(found, w)
	}
	return found
}

// Wins returns the cells that complete a line.
func (ws Windows) Wins() []engine.Cell {
	var wins []engine.Cell
	for _, w := range ws {
		if len(w.Gaps) == 1 {
			wins = union(wins, w.Gaps...)
		}
	}
	return wins
}

// CompletedBy returns the marks of the windows that the cell completes.
func (ws Windows) CompletedBy(c engine.Cell) []engine.Cell {
	var marks []engine.Cell
	for _, w := range ws {
		if len(w.Gaps) == 1 && w.Gaps[0] == c {
			marks = union(marks, w.Marks...)
		}
	}
	return marks
}

// Threats returns the cells that taking c would turn into wins.
func (ws Windows) Threats(c engine.Cell) []engine.Cell {
	var threats []engine.Cell
	for _, w := range ws {
		if len(w.Gaps) != 2 {
			continue
		}
		if i := slices.Index(w.Gaps, c); i >= 0 {
			threats = union(threats, w.Gaps[1-i])
		}
	}
	return threats
}

// Forks returns the cells that make two threats at once.
func (ws Windows) Forks() []engine.Cell {
	var forks []engine.Cell
	for _, w := range ws {
		if len(w.Gaps) == 2 {
			forks = union(forks, w.Gaps...)
		}
	}
	return slices.DeleteFunc(forks, func(c engine.Cell) bool { return len(ws.Threats(c)) < 2 })
}

// Through returns the windows that hold the cell, as a mark or as a gap.
func (ws Windows) Through(c engine.Cell) Windows {
	misses := func(w Window) bool { return !slices.Contains(w.Gaps, c) && !slices.Contains(w.Marks, c) }
	return slices.DeleteFunc(slices.Clone(ws), misses)
}

// holding counts the windows that have just these marks.
func (ws Windows) holding(marks []engine.Cell) int {
	return len(slices.DeleteFunc(slices.Clone(ws), func(w Window) bool { return !slices.Equal(w.Marks, marks) }))
}

func union(cells []engine.Cell, more ...engine.Cell) []engine.Cell {
	for _, c := range more {
		if !slices.Contains(cells, c) {
			cells = append(cells, c)
		}
	}
	return cells
}
