package notation

import (
	"cmp"
	"strings"

	"tictactoe/engine"
)

// Grid draws the board with its labels, without a final line break. A free cell
// shows its sign, which is one character, or else "-".
func (n Names) Grid(b engine.Board, signs map[engine.Cell]string) string {
	margin, width := max(len(n.Row(0)), len(n.Row(n.rules.Rows-1))), len(n.Col(n.rules.Cols-1))+1
	nested := b.Kind() == engine.Ultimate
	var text strings.Builder
	divide := func(index int, divider string) { // before a small board of Ultimate
		if nested && (index == 3 || index == 6) {
			text.WriteString(divider)
		}
	}
	put := func(s string, width int) {
		text.WriteString(strings.Repeat(" ", width-len(s)))
		text.WriteString(s)
	}
	put("", margin)
	for col := range n.rules.Cols {
		divide(col, "  ")
		put(n.Col(col), width)
	}
	for row := range n.rules.Rows {
		divide(row, "\n  ======+=======+======")
		text.WriteByte('\n')
		put(n.Row(row), margin)
		for col := range n.rules.Cols {
			divide(col, " |")
			if cell := (engine.Cell{Row: row, Col: col}); b.At(cell) != engine.Empty {
				put(n.Mark(b.At(cell)).String(), width)
			} else {
				put(cmp.Or(signs[cell], "-"), width)
			}
		}
	}
	return text.String()
}
