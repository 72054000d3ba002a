package statistics

import (
	"slices"

	"tictactoe/engine"
	"tictactoe/model/internal/gamefile"
	"tictactoe/model/internal/people"
)

// A BoardLevel is a person's level on one board.
type BoardLevel struct {
	Board engine.Board
	people.Level
}

// Levels returns a person's levels, from the smallest board up. It leaves out
// any board that this version does not know.
func Levels(p people.Progress) (levels []BoardLevel) {
	for title, level := range p.Levels {
		if empty, err := (gamefile.Reader{}).Text(title + ":"); err == nil && empty.Title() == title {
			levels = append(levels, BoardLevel{empty.Start(), level})
		}
	}
	slices.SortFunc(levels, func(a, b BoardLevel) int { return compareBoards(a.Board, b.Board) })
	return levels
}

func compareBoards(a, b engine.Board) int {
	return compareTallies(Tally{Kind: a.Kind(), Rules: a.Rules()}, Tally{Kind: b.Kind(), Rules: b.Rules()})
}
