package notation

import (
	"strings"

	"tictactoe/engine"
)

var swapMarks = strings.NewReplacer("X", "O", "O", "X")

// Shown returns text about a game that was read, such as a position or a
// player's name, with X and O as they were given: swapped, if O began.
func (r Reader) Shown(text string) string {
	if r.First == engine.O {
		return swapMarks.Replace(text)
	}
	return text
}

func (r Reader) position(text string) (Game, error) {
	board, err := engine.Parse(r.Shown(strings.ToUpper(text)), r.Rules.InARow)
	if err == nil {
		_, err = r.start(board.Rules())
	}
	return Game{Start: board}, err
}
