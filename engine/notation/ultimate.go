package notation

import (
	"tictactoe/engine"
)

// Place names a cell of a 3×3 grid, as in "centre" or "top right".
func Place(c engine.Cell) string {
	if c == (engine.Cell{Row: 1, Col: 1}) {
		return "centre"
	}
	return RowPlace(c.Row) + " " + [...]string{"left", "middle", "right"}[c.Col]
}

// RowPlace names one of three rows in a word.
func RowPlace(row int) string { return [...]string{"top", "middle", "bottom"}[row] }

// SmallBoard names the small board of Ultimate that holds a cell.
func SmallBoard(c engine.Cell) string {
	return Place(engine.SmallBoardOf(c)) + " board"
}

// WrongBoard is the refusal of a cell outside the small boards that may be played.
func WrongBoard(b engine.Board, c engine.Cell) string {
	if only, ok := b.OnlySmallBoard(); ok {
		return "Play in the " + SmallBoard(only)
	}
	return "Play in the open boards: the " + SmallBoard(c) + " is closed"
}
