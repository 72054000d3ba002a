package notation

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"tictactoe/engine"
)

// A Style is how the player names cells and marks.
type Style struct {
	Origin  int  // the number of the first row and column
	Letters bool // columns from a and rows from 1 at the bottom, whatever the Origin

	// First is the player's name for the side that began, which the engine always calls X.
	First engine.Mark
}

// Names are a style on a board of some size.
type Names struct {
	Style
	rules engine.Rules
}

// On returns the names of a board's cells.
func (s Style) On(r engine.Rules) Names { return Names{s, r} }

// Row returns the label of a row.
func (n Names) Row(i int) string {
	if n.Letters {
		return strconv.Itoa(n.rules.Rows - i)
	}
	return strconv.Itoa(i + n.Origin)
}

// Col returns the label of a column.
func (n Names) Col(i int) string {
	if n.Letters {
		return string(rune('a' + i))
	}
	return strconv.Itoa(i + n.Origin)
}

// Cell returns, for example, "1 2" or "h8".
func (n Names) Cell(c engine.Cell) string {
	if n.Letters {
		return n.Col(c.Col) + n.Row(c.Row)
	}
	return n.Row(c.Row) + " " + n.Col(c.Col)
}

// Aligned is Cell, padded to one width for the whole board.
func (n Names) Aligned(c engine.Cell) string {
	if n.Letters {
		return fmt.Sprintf("%-*s", 1+len(n.Row(0)), n.Cell(c))
	}
	return fmt.Sprintf("%*s %*s", len(n.Row(n.rules.Rows-1)), n.Row(c.Row), len(n.Col(n.rules.Cols-1)), n.Col(c.Col))
}

// Cells returns the cells joined by commas, or "none".
func (n Names) Cells(cells []engine.Cell) string {
	names := make([]string, len(cells))
	for i, c := range cells {
		names[i] = n.Cell(c)
	}
	return cmp.Or(strings.Join(names, ", "), "none")
}

// Example returns a move that is on the board.
func (n Names) Example() string { return n.Cell(engine.Cell{Row: 1, Col: 2}) }

// Opening returns two moves that can begin any game on the board.
func (n Names) Opening() string {
	centre := engine.Cell{Row: n.rules.Rows / 2, Col: n.rules.Cols / 2}
	beside := engine.Cell{Row: centre.Row - 1, Col: centre.Col - 1}
	if n.Letters {
		return n.Cell(centre) + " " + n.Cell(beside)
	}
	return n.Cells([]engine.Cell{centre, beside})
}

// Prompt says what to type: "row col" or "cell".
func (n Names) Prompt() string {
	if n.Letters {
		return "cell"
	}
	return "row col"
}

// Form says how a move is written.
func (n Names) Form() string {
	if n.Letters {
		return "a column's letter, then a row's number"
	}
	return "a row, then a column"
}

// Range says what may be typed, such as "row and col between 0 and 2".
// In Ultimate it names the small board too.
func (n Names) Range(b engine.Board) string {
	if only, ok := b.OnlySmallBoard(); ok {
		first := engine.Cell{Row: only.Row / 3 * 3, Col: only.Col / 3 * 3}
		return n.span(first, engine.Cell{Row: first.Row + 2, Col: first.Col + 2}) + ", in the " + SmallBoard(only)
	}
	all := n.span(engine.Cell{}, engine.Cell{Row: n.rules.Rows - 1, Col: n.rules.Cols - 1})
	if b.Kind() == engine.Ultimate {
		all += ", in any open board"
	}
	return all
}

func (n Names) span(first, last engine.Cell) string {
	switch {
	case n.Letters:
		return fmt.Sprintf("a cell between %s and %s", n.Cell(engine.Cell{Row: last.Row, Col: first.Col}), n.Cell(engine.Cell{Row: first.Row, Col: last.Col}))
	case last.Row == last.Col:
		return fmt.Sprintf("row and col between %s and %s", n.Row(first.Row), n.Row(last.Row))
	default:
		return fmt.Sprintf("row between %s and %s and col between %s and %s", n.Row(first.Row), n.Row(last.Row), n.Col(first.Col), n.Col(last.Col))
	}
}

// StartsMove reports whether a move can begin with the character.
func (n Names) StartsMove(r rune) bool {
	return strings.ContainsRune("0123456789([-", r) || n.Letters && 'a' <= r && r < 'a'+rune(n.rules.Cols)
}

var (
	twoNumbers   = Lazy(`^(-?)0*(\d+)(?: *[,;] *| +)(-?)0*(\d+)$`)
	twoDigits    = Lazy(`^()(\d)()(\d)$`)
	letterNumber = Lazy(`^([a-z]) *0*(\d+)$`)
	bracketed    = Lazy(`^(?:\( *(.*?) *\)|\[ *(.*?) *\])$`)
)

// ErrNotAMove is wrapped by the refusal of text that names no cell.
var ErrNotAMove = errors.New("is not a move")

// ErrOffBoard is wrapped by the refusal of a cell that the board does not have.
var ErrOffBoard = errors.New("is off the board")

// Tidy narrows a text, trims it, and puts it in lower case.
func Tidy(typed string) string { return strings.ToLower(strings.TrimSpace(strings.Map(Narrow, typed))) }

// Read returns the cell of a typed move, which is on the board. Its error is a
// sentence for the player.
func (n Names) Read(typed string) (engine.Cell, error) {
	text := bracketed().ReplaceAllString(Tidy(typed), "$1$2")
	if parts := letterNumber().FindStringSubmatch(text); parts != nil && n.Letters {
		return n.onBoard(n.rules.Rows-Number(parts[2]), int(parts[1][0]-'a'), Quote(parts[1]+parts[2]))
	}
	parts := twoNumbers().FindStringSubmatch(text)
	if parts == nil && max(n.rules.Rows, n.rules.Cols)+n.Origin <= 10 {
		parts = twoDigits().FindStringSubmatch(Tidy(typed))
	}
	if parts == nil || n.Letters {
		return engine.Cell{}, n.NotAMove(typed)
	}
	row, col := parts[1]+parts[2], parts[3]+parts[4]
	return n.onBoard(Number(row)-n.Origin, Number(col)-n.Origin, Quote(row)+" "+Quote(col))
}

// Number reads digits. Too many give a number that is still off every board.
func Number(digits string) int {
	n, _ := strconv.ParseInt(digits, 10, 16)
	return int(n)
}

func (n Names) onBoard(row, col int, name string) (engine.Cell, error) {
	if cell := (engine.Cell{Row: row, Col: col}); n.rules.Contains(cell) {
		return cell, nil
	}
	return engine.Cell{}, fmt.Errorf("%s %w", name, ErrOffBoard)
}

// ReadRow returns the row that has the typed label.
func (n Names) ReadRow(typed string) (int, error) {
	return readLabel(typed, "row", n.rules.Rows, n.Row)
}

// ReadCol returns the column that has the typed label.
func (n Names) ReadCol(typed string) (int, error) {
	return readLabel(typed, "column", n.rules.Cols, n.Col)
}

func readLabel(typed, kind string, count int, labelOf func(int) string) (int, error) {
	label := strings.ToLower(Tidy(typed))
	if number, err := strconv.Atoi(label); err == nil {
		label = strconv.Itoa(number)
	}
	for i := range count {
		if labelOf(i) == label {
			return i, nil
		}
	}
	return 0, fmt.Errorf(`"%s" is not a %s: they run from %s to %s`, Quote(typed), kind, labelOf(0), labelOf(count-1))
}

// NotAMove returns the refusal of text that names no cell.
func (n Names) NotAMove(typed string) error {
	advice := "type row and column, like " + n.Example()
	if n.Letters {
		advice = "type letter and number, like " + n.Example()
	} else if letterNumber().MatchString(Tidy(typed)) {
		advice = "type " + n.Example() + ", or start with --letters"
	}
	if strings.ContainsFunc(typed, OtherAlphabet) {
		advice = "switch to a Latin keyboard"
	}
	return fmt.Errorf(`"%s" %w: %s`, Quote(typed), ErrNotAMove, advice)
}
