package statistics

import (
	"fmt"
	"slices"
	"strings"

	"tictactoe/engine"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/gamefile"
	"tictactoe/model/internal/match"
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
		if empty, err := (gamefile.Reader{}).Text(title + ":"); err == nil && notation.Title(empty.Start) == title {
			levels = append(levels, BoardLevel{empty.Start, level})
		}
	}
	slices.SortFunc(levels, func(a, b BoardLevel) int {
		return compareTallies(Tally{Kind: a.Board.Kind(), Rules: a.Board.Rules()}, Tally{Kind: b.Board.Kind(), Rules: b.Board.Rules()})
	})
	return levels
}

// Steps are the characters of a graph, from the lowest up.
type Steps string

// The kinds of graph.
const (
	Blocks     Steps = "▁▂▃▄▅▆▇█"
	ASCIISteps Steps = "_.-'" // for a terminal that has no blocks
	Spoken     Steps = ""     // for a screen reader, which gets the latest levels as numbers
)

// draw gives each level a character. A small change gets a small step.
func (s Steps) draw(levels []int) (graph string) {
	if s == Spoken {
		const most = 5
		return "Lately " + strings.Trim(fmt.Sprint(levels[max(len(levels)-most, 0):]), "[]")
	}
	steps, lowest := []rune(s), slices.Min(levels)
	span := max(slices.Max(levels)-lowest, len(steps)-1)
	for _, level := range levels {
		graph += string(steps[((level-lowest)*(len(steps)-1)+span/2)/span])
	}
	return graph
}

// Heading says whose progress and games follow. It is empty until somebody gives a name.
func Heading(roster people.Roster, name people.Name) string {
	switch {
	case name != "":
		return "Progress of " + string(roster.Of(name).Name)
	case len(roster.Names()) > 0:
		return "Progress with no name, and everybody's games"
	default:
		return ""
	}
}

// Progress gives a person's level on each board, their lessons and their puzzles, a line each.
func Progress(p people.Progress, today people.Day, steps Steps) (lines []string) {
	for _, level := range Levels(p) {
		line := fmt.Sprintf("Level %d of %d on %s", level.Level.Level(), people.TopLevel, match.BoardName(level.Board))
		if len(level.Earlier) > 0 {
			line += "  " + steps.draw(level.History())
		}
		lines = append(lines, line)
	}
	if lines == nil {
		lines = []string{"No level yet: play the adaptive computer"}
	}
	puzzles := fmt.Sprint("Puzzles solved: ", p.Puzzles)
	if days := p.Streak(today); days > 0 {
		puzzles += " (" + match.Count(days, "day") + " in a row)"
	}
	return append(lines, fmt.Sprint("Lessons done: ", len(p.Lessons)), puzzles)
}
