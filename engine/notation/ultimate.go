package notation

import (
	"slices"
	"strings"

	"tictactoe/engine"
)

// Place names a cell of a 3×3 grid, as in "centre" or "top right".
func Place(c engine.Cell) string {
	name := RowPlace(c.Row) + " " + [...]string{"left", "middle", "right"}[c.Col]
	return strings.Replace(name, "middle middle", "centre", 1)
}

// RowPlace names one of three rows in a word.
func RowPlace(row int) string { return [...]string{"top", "middle", "bottom"}[row] }

// SmallBoard names the small board of Ultimate that holds a cell.
func SmallBoard(c engine.Cell) string {
	return Place(engine.Cell{Row: c.Row / 3, Col: c.Col / 3}) + " board"
}

// OnlyBoard returns a cell of the one small board that may be played, if the
// game is Ultimate and there is no choice.
func OnlyBoard(b engine.Board) (engine.Cell, bool) {
	if b.Kind() != engine.Ultimate || b.Result() != engine.Unfinished {
		return engine.Cell{}, false
	}
	legal := b.Legal()
	return legal[0], !slices.ContainsFunc(legal, func(c engine.Cell) bool { return SmallBoard(c) != SmallBoard(legal[0]) })
}

// WrongBoard is the refusal of a cell outside the small boards that may be played.
func WrongBoard(b engine.Board, c engine.Cell) string {
	if only, ok := OnlyBoard(b); ok {
		return "Play in the " + SmallBoard(only)
	}
	return "Play in the open boards: the " + SmallBoard(c) + " is closed"
}
