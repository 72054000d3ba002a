package engine

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"unicode"
)

// String returns the position as [Parse] reads it, such as "XX./OO./...".
// It holds the marks alone, which are not the whole position in the other games.
func (b Board) String() string {
	var text strings.Builder
	for c := range b.Rules().cells() {
		if c.Col == 0 && c.Row > 0 {
			text.WriteByte('/')
		}
		text.WriteString(b.at(c).String())
	}
	return text.String()
}

// ErrLineToMove is wrapped by the refusal of a position that shows a line for the player to move.
var ErrLineToMove = errors.New("has a line and is to move: the game would have ended earlier")

// Parse reads a position: its rows joined by "/", with "X", "O", and ".", "-"
// or "_" for an empty cell. Letter case and spaces do not matter, and a square
// board may leave out the slashes. inARow is as in [Rules].
//
// Parse refuses a position that is malformed, has counts of marks that taking
// turns cannot give, or shows a line for the player to move.
func Parse(position string, inARow int) (Board, error) {
	return Rules{InARow: inARow}.Parse(position)
}

// Parse is [Parse] under these rules, but for their size, which the position gives.
func (r Rules) Parse(position string) (Board, error) {
	rows, err := parseRows(position)
	if err != nil {
		return Board{}, err
	}
	r.Rows, r.Cols = len(rows), len(rows[0])
	b, err := New(r)
	if err != nil {
		return Board{}, err
	}

	var count [O + 1]int
	for c := range b.Rules().cells() {
		if mark := rows[c.Row][c.Col]; mark != Empty {
			b.put(c, mark)
			count[mark]++
		}
	}
	if lead := count[X] - count[O]; lead != 0 && lead != 1 {
		return Board{}, fmt.Errorf("impossible counts, %d X and %d O: X begins, so it has as many marks as O or one more", count[X], count[O])
	}

	for c := range b.Rules().cells() {
		if b.at(c) == Empty {
			continue
		}
		result := b.resultAt(c)
		if result.Winner() == b.Turn() {
			return Board{}, fmt.Errorf("%v %w", b.Turn(), ErrLineToMove)
		}
		if b.result.Winner() == Empty {
			b.result = result
		}
	}
	return b, nil
}

// parseRows returns at least one row, and all of one length.
func parseRows(position string) ([][]Mark, error) {
	rows := [][]Mark{nil}
	for _, r := range position {
		row := &rows[len(rows)-1]
		switch unicode.ToUpper(r) {
		case '/':
			rows = append(rows, nil)
		case 'X':
			*row = append(*row, X)
		case 'O':
			*row = append(*row, O)
		case '.', '-', '_':
			*row = append(*row, Empty)
		default:
			if !unicode.IsSpace(r) {
				return nil, fmt.Errorf("%q is not a mark: use X, O and . for empty, with / between rows", r)
			}
		}
	}
	if len(rows) == 1 {
		return foldSquare(rows[0])
	}
	for _, row := range rows {
		if len(row) == 0 {
			return nil, errors.New("a row is missing: / stands only between two rows")
		}
		if len(row) != len(rows[0]) {
			return nil, fmt.Errorf("the rows differ in length: the first has %d cells and a later one %d", len(rows[0]), len(row))
		}
	}
	return rows, nil
}

func foldSquare(marks []Mark) ([][]Mark, error) {
	if len(marks) == 0 {
		return nil, errors.New("the position is blank: write it like X../.O./... with / between rows")
	}
	side := int(math.Sqrt(float64(len(marks))))
	if side*side != len(marks) {
		return nil, fmt.Errorf("%d cells make no square board: put / between the rows", len(marks))
	}
	rows := make([][]Mark, side)
	for i := range rows {
		rows[i] = marks[i*side : (i+1)*side]
	}
	return rows, nil
}
