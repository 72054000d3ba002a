package gamefile

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"tictactoe/engine"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/match"
)

var rulesAndColon = lazy(`^(?:(\d+) *[x×х] *(\d+) *(?:/ *(=?) *([1-9]\d*))?|(ultimate|vanishing)) *:`)

// IsGameLine reports whether text begins with rules and a colon.
func IsGameLine(text string) bool { return rulesAndColon().MatchString(tidy(clean(text))) }

// onlyByMoves is the refusal of a position in another game than the classic one.
func onlyByMoves(kind engine.Kind) error {
	example := notation.Style{Letters: true}.On(kind.Board().Rules()).Opening()
	return fmt.Errorf("%v is given by its moves, like '%[1]v: %s', since the marks alone do not tell how play goes on", kind, example)
}

// start returns the empty board for the rules that a text states, if any. The
// flags may add to them, but not differ, except in whether the line is exact.
func (r Reader) start(stated engine.Rules) (engine.Board, error) {
	switch {
	case r.Kind != engine.Classic:
		return engine.Board{}, onlyByMoves(r.Kind)
	case r.Rules.Rows != 0 && notation.Size(stated) != notation.Size(r.Rules):
		return engine.Board{}, fmt.Errorf("the board is %s, but --board says %s", notation.Size(stated), notation.Size(r.Rules))
	case r.Rules.InARow != 0 && stated.InARow != 0 && stated.InARow != r.Rules.InARow:
		return engine.Board{}, fmt.Errorf("the game is won by %d in a row, but --win says %d", stated.InARow, r.Rules.InARow)
	}
	stated.InARow = cmp.Or(stated.InARow, r.Rules.InARow)
	if r.ExactIsGiven {
		stated.Exact = r.Rules.Exact
	}
	return engine.New(stated)
}

// gameLine reads rules, a colon and what follows it.
func (r Reader) gameLine(text string) (match.Game, error) {
	parts := rulesAndColon().FindStringSubmatch(tidy(text))
	if parts == nil { // It stands among game lines.
		return match.Game{}, errors.New("it is no game line, which begins with the rules, like '15x15/5: h8 i9'")
	}
	_, rest, _ := strings.Cut(text, ":")
	isPosition := strings.Contains(rest, "/") && !strings.ContainsAny(rest, "123456789")
	if kind, other := notation.ReadKind(parts[5]); other {
		switch {
		case r.Rules != engine.Rules{} || r.Kind != engine.Classic && r.Kind != kind:
			return match.Game{}, fmt.Errorf("the game is %v, which does not go with --board, --win, --exact or another --game", kind)
		case isPosition:
			return match.Game{}, onlyByMoves(kind)
		}
		return r.moves(kind.Board(), rest)
	}
	start, err := r.start(engine.Rules{Rows: number(parts[1]), Cols: number(parts[2]), InARow: number(parts[4]), Exact: parts[3] != ""})
	if err != nil {
		return match.Game{}, err
	}
	r.Rules = start.Rules()
	if isPosition {
		return r.position(strings.TrimSpace(rest))
	}
	if parts[4] != "" && !r.Rules.Exact {
		r = r.under(fiveOrMore)
	}
	return r.moves(start, rest)
}
