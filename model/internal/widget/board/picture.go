package board

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// Picture draws a position small, with no labels. It is empty if that does not
// fit the room even with one character for each cell.
func Picture(theme *styles.Theme, b engine.Board, room image.Point) []string {
	rules := b.Rules()
	pitch := min((room.X+1)/rules.Cols, 2)
	if pitch < 1 || rules.Rows > room.Y {
		return nil
	}
	c := newCanvas(image.Pt(pitch*(rules.Cols-1)+1, rules.Rows))
	for row := range rules.Rows {
		for col := range rules.Cols {
			if mark := b.At(engine.Cell{Row: row, Col: col}); mark != engine.Empty {
				c.write(image.Pt(pitch*col, row), Role(mark), mark.String())
			} else {
				c.write(image.Pt(pitch*col, row), styles.Muted, "·")
			}
		}
	}
	return c.lines(theme)
}

// Sample draws a board with a winning line on it, in at most 19×10 characters.
func Sample(theme *styles.Theme, b engine.Board) []string {
	rules := b.Rules()
	var lines []string
	switch {
	case b.Kind() == engine.Ultimate:
		lines = []string{"╲╱ ║ ┼┼ ║ ┼┼", "╱╲ ║ ┼┼ ║ ┼┼", "═══╬════╬═══", "┼┼ ║ ╲╱ ║ ┼┼", "┼┼ ║ ╱╲ ║ ┼┼", "═══╬════╬═══", "┼┼ ║ ┼┼ ║ ╲╱", "┼┼ ║ ┼┼ ║ ╱╲"}
	case b.Kind() == engine.Vanishing:
		lines = []string{" x │ O │   ", "───┼───┼───", " O │   │ X ", "───┼───┼───", "   │ X │ O "}
	case match.IsThreeByThree(rules):
		lines = []string{" X │ O │   ", "───┼───┼───", "   │ X │   ", "───┼───┼───", " O │   │ X "}
	default:
		lines = dots(rules)
	}
	roles := map[rune]styles.Role{'X': styles.X, '╲': styles.X, '╱': styles.X, 'O': styles.O, 'x': styles.XFaint}
	c := newCanvas(image.Pt(len([]rune(lines[0])), len(lines)))
	for y, line := range lines {
		for x, char := range []rune(line) {
			*c.at(image.Pt(x, y)) = glyph{char, cmp.Or(roles[char], styles.Muted)}
		}
	}
	return c.lines(theme)
}

// dots returns a dot for each cell, and a line of Xs along the longer side. On a
// board of more than ten a side, a colon stands for the dots of two rows.
func dots(rules engine.Rules) (lines []string) {
	dot, gap, rowsInLine := "·", " ", 1
	if max(rules.Rows, rules.Cols) > 10 {
		dot, gap, rowsInLine = ":", "", 2
	}
	line := layout.Centred(image.Pt(rules.InARow, 1), image.Rect(0, 0, rules.Cols, rules.Rows))
	if rules.Rows > rules.Cols {
		line = layout.Centred(image.Pt(1, rules.InARow), image.Rect(0, 0, rules.Cols, rules.Rows))
	}
	for row := 0; row < rules.Rows; row += rowsInLine {
		cells := slices.Repeat([]string{dot}, rules.Cols)
		for col := range cells {
			if line.Overlaps(image.Rect(col, row, col+1, row+rowsInLine)) {
				cells[col] = "X"
			}
		}
		lines = append(lines, strings.Join(cells, gap))
	}
	return lines
}
