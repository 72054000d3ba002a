package notation

import (
	"strings"

	"tictactoe/engine"
)

// ReadCells reads what [Names.Cells] writes in the zero Style, and nothing else.
// It is quick enough for a record of 100,000 games.
func ReadCells(text string) ([]engine.Cell, error) {
	cells := make([]engine.Cell, 0, strings.Count(text, ",")+1)
	for rest := text; rest != ""; {
		var c engine.Cell
		c.Row, rest = cutNumber(rest)
		c.Col, rest = cutNumber(rest)
		if c.Row < 0 || c.Col < 0 || rest != "" && rest[0] != ',' {
			return nil, ErrNotAMove
		}
		cells, rest = append(cells, c), strings.TrimPrefix(rest, ",")
	}
	return cells, nil
}

// cutNumber takes spaces and a row or column number off the text. The number is
// -1 if there is none.
func cutNumber(text string) (n int, rest string) {
	for text != "" && text[0] == ' ' {
		text = text[1:]
	}
	for n = -1; text != "" && '0' <= text[0] && text[0] <= '9'; text = text[1:] {
		n = min(max(n, 0)*10+int(text[0]-'0'), engine.MaxSide) // off every board, and no overflow
	}
	return n, text
}
