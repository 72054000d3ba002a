package gamefile

import (
	"cmp"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/notation"
)

// Other programs' files are of five in a row, and on this board unless they name one.
const five = 5

var usualSize = engine.Rules{Rows: 15, Cols: 15}

// A rule is what a text says of which lines win.
type rule uint8

const (
	unstated rule = iota
	fiveOrMore
	exactlyFive
	otherRule // such as renju or caro
)

// Files give a rule by its number in the Gomocup protocol, or by its name. That of
// a tournament, such as Freestyle15_2, has numbers after it.
var (
	fiveOrMoreName  = lazy(`^(0|(gomoku )?(free[ -]?style|free|fast ?game)( gomoku)?[\d_ ]*)$`)
	exactlyFiveName = lazy(`^(1|(gomoku )?(standard|exact|exactly five|playok)( gomoku)?[\d_ ]*)$`)
	ruleNumber      = lazy(`^\d+$`)
)

// under returns the reader for a text that states a rule. A flag, or a rule that was stated before, comes first.
func (r Reader) under(stated rule) Reader {
	if !r.ExactIsGiven {
		r.rule = cmp.Or(r.rule, stated)
	}
	return r
}

// underName is under for a rule that a file names, or leaves blank.
func (r Reader) underName(name string) Reader {
	switch flat := tidy(name); {
	case flat == "":
		return r
	case fiveOrMoreName().MatchString(flat):
		return r.under(fiveOrMore)
	case exactlyFiveName().MatchString(flat):
		return r.under(exactlyFive)
	case ruleNumber().MatchString(flat):
		name = "Gomocup's rule " + name
	}
	r.ruleName = cmp.Or(notation.Quote(name), "?")
	return r.under(otherRule)
}

// fiveInARow returns the empty board for another program's file.
func (r Reader) fiveInARow(size engine.Rules) (engine.Board, error) {
	size.InARow = cmp.Or(r.Rules.InARow, five)
	start, err := r.start(size)
	return r.withRule(start), err
}

// withRule returns a position under the rule of its text. Exactly five is the nearest to the other rules.
func (r Reader) withRule(b engine.Board) engine.Board {
	wantsExact := r.rule == exactlyFive || r.rule == otherRule
	if !wantsExact || b.Rules().Exact || b.Kind() != engine.Classic || b.Rules().InARow != five {
		return b
	}
	return underRules(b, engine.Rules{InARow: five, Exact: true})
}

// underRules returns a position under rules by which no line wins that did not win before.
func underRules(b engine.Board, rules engine.Rules) engine.Board {
	changed, _ := rules.Parse(b.String()) // It could refuse only a new line.
	return changed
}

// startThatGoesOn returns the start of a game under a rule that lets it go on after the line that
// has won it here, and whether its text allows for one.
func (r Reader) startThatGoesOn(start, won engine.Board) (engine.Board, bool) {
	rules := won.Rules()
	longest := max(rules.Rows, rules.Cols)
	hasFive := slices.ContainsFunc(won.Lines(), func(line engine.Line) bool { return len(line) == five })
	switch {
	case r.ExactIsGiven || won.Result().Winner() == engine.Empty || rules.InARow != five:
		return start, false
	case r.rule == otherRule && longest > five: // The board only has to hold the moves.
		return underRules(start, engine.Rules{InARow: longest}), true
	default:
		return underRules(start, engine.Rules{InARow: five, Exact: true}), !hasFive
	}
}
