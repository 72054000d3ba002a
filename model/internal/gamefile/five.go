package gamefile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"tictactoe/engine"
)

// Other programs' files are of five in a row, and on this board unless they name one.
const five = 5

var usualSize = engine.Rules{Rows: 15, Cols: 15}

// fiveInARow returns the empty board for such a file.
func (r Reader) fiveInARow(size engine.Rules) (engine.Board, error) {
	size.InARow = cmp.Or(r.Rules.InARow, five)
	return r.start(size)
}

// Under some rules, a line of six or more is no win. Files give a rule by its
// name, or by its number in the Gomocup protocol.
var (
	exactForBoth = lazy(`^[135789]$|standard|exact|caro|playok`)
	exactForX    = lazy(`^4$|renju|^rif$`)

	errGoesOnAfterSix = errors.New("it makes six or more in a row, and play goes on: the rule was probably exactly five, which this game does not offer")
)

// underRule refuses a game that is won here, but not by the rule that its file names.
func underRule(g Game, rule string) (Game, error) {
	end := g.Board()
	isExact := exactForBoth().MatchString(tidy(rule)) || exactForX().MatchString(tidy(rule)) && end.Result() == engine.XWon
	if isExact && isWonByLongerLine(end) {
		return Game{}, fmt.Errorf("it ends in six or more in a row, but its rule (%s) is exactly five, which this game does not offer", quote(rule))
	}
	return g, nil
}

// isWonByLongerLine reports whether five in a row is won with no line of exactly five.
func isWonByLongerLine(b engine.Board) bool {
	lines := b.Lines()
	hasExactFive := slices.ContainsFunc(lines, func(line engine.Line) bool { return len(line) == five })
	return b.Kind() == engine.Classic && b.Rules().InARow == five && len(lines) > 0 && !hasExactFive
}
