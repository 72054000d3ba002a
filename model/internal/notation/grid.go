package notation

import (
	"cmp"
	"fmt"

	"tictactoe/engine"
)

// Grid draws the board with its labels, without a final line break. A free cell
// shows its sign, which is one character, or else "-".
func (n Names) Grid(b engine.Board, signs map[engine.Cell]string) string {
	margin, width := max(len(n.Row(0)), len(n.Row(n.rules.Rows-1))), len(n.Col(n.rules.Cols-1))+1
	divider := func(index int, text string) string { // before a small board of Ultimate
		if b.Kind() == engine.Ultimate && (index == 3 || index == 6) {
			return text
		}
		return ""
	}
	text := fmt.Appendf(nil, "%*s", margin, "")
	for col := range n.rules.Cols {
		text = fmt.Appendf(text, "%s%*s", divider(col, "  "), width, n.Col(col))
	}
	for row := range n.rules.Rows {
		text = append(text, divider(row, "\n  ======+=======+======")...)
		text = fmt.Appendf(text, "\n%*s", margin, n.Row(row))
		for col := range n.rules.Cols {
			cell := engine.Cell{Row: row, Col: col}
			content := cmp.Or(signs[cell], "-")
			if b.At(cell) != engine.Empty {
				content = b.At(cell).String()
			}
			text = fmt.Appendf(text, "%s%*s", divider(col, " |"), width, content)
		}
	}
	return string(text)
}
