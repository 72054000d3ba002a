package match

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"tictactoe/engine"
)

// Notation reads and writes cells as the player counts them. Everywhere else,
// cells count from 0.
type Notation struct {
	Origin int // the number of the first row and column
}

// Label returns the number that the player sees for a row or a column.
func (n Notation) Label(index int) string { return strconv.Itoa(index + n.Origin) }

// Cell returns "row col".
func (n Notation) Cell(c engine.Cell) string { return n.Label(c.Row) + " " + n.Label(c.Col) }

// Cells returns the cells joined by commas, or "none".
func (n Notation) Cells(cells []engine.Cell) string {
	if len(cells) == 0 {
		return "none"
	}
	names := make([]string, len(cells))
	for i, c := range cells {
		names[i] = n.Cell(c)
	}
	return strings.Join(names, ", ")
}

// Move returns "X row col".
func (n Notation) Move(m Move) string { return m.Mark().String() + " " + n.Cell(m.Cell) }

func (n Notation) moves(g Game, first, last int) string {
	var names []string
	for number := first; number <= last; number++ {
		names = append(names, n.Move(g.Move(number)))
	}
	return strings.Join(names, " and ")
}

// Example returns a move that is on every board.
func (n Notation) Example() string { return n.Cell(engine.Cell{Row: 1, Col: 2}) }

var (
	twoNumbers = regexp.MustCompile(`^(-?)0*(\d+)(?: *[,;] *| +)(-?)0*(\d+)$`)
	twoDigits  = regexp.MustCompile(`^()(\d)()(\d)$`)
)

// ParseMove reads a typed move, row first, and returns a cell on the board.
func (n Notation) ParseMove(typed string, rules engine.Rules) (engine.Cell, error) {
	text := strings.TrimSpace(strings.Map(Narrow, typed))
	parts := twoNumbers.FindStringSubmatch(unbracket(text))
	if parts == nil && max(rules.Rows, rules.Cols)+n.Origin <= 10 {
		parts = twoDigits.FindStringSubmatch(text)
	}
	if parts == nil {
		return engine.Cell{}, n.NotAMove(typed)
	}

	rowText, colText := parts[1]+parts[2], parts[3]+parts[4]
	row, rowErr := strconv.Atoi(rowText)
	col, colErr := strconv.Atoi(colText)
	cell := engine.Cell{Row: row - n.Origin, Col: col - n.Origin}
	if rowErr != nil || colErr != nil || !rules.Contains(cell) {
		return engine.Cell{}, offBoard(Printable(rowText, quoteLength) + " " + Printable(colText, quoteLength))
	}
	return cell, nil
}

// NotAMove returns the refusal of text that names no cell.
func (n Notation) NotAMove(typed string) error {
	return Refusal(fmt.Sprintf(`"%s" is not a move: type row and column, like %s`, Printable(typed, quoteLength), n.Example()))
}

func unbracket(text string) string {
	if last := len(text) - 1; last > 0 && (text[0] == '(' && text[last] == ')' || text[0] == '[' && text[last] == ']') {
		return strings.TrimSpace(text[1:last])
	}
	return text
}

// Narrow maps what East Asian keyboards and word processors type to ASCII:
// full-width characters, their comma, the minus sign and every kind of space.
func Narrow(r rune) rune {
	switch {
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	case r == '、':
		return ','
	case r == '−':
		return '-'
	case unicode.IsSpace(r):
		return ' '
	default:
		return r
	}
}

// quoteLength is how much of the player's text a sentence repeats.
const quoteLength = 24

// Printable makes outside text safe to show: it removes control characters
// and broken bytes, and cuts what is left to limit characters and "...".
func Printable(text string, limit int) string {
	runes := []rune(strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r == utf8.RuneError || !unicode.IsGraphic(r):
			return -1
		default:
			return r
		}
	}, text)))
	if len(runes) > limit {
		return string(runes[:limit]) + "..."
	}
	return string(runes)
}
