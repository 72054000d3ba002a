package notation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tictactoe/engine"
)

// A Game is a board and the moves that were played from it.
type Game struct {
	Start engine.Board
	Moves []engine.Cell

	Note string // what the player should be told about the text that it was read from
}

// firstOfSeveral is the note for a text that holds more games than the one that is read.
const firstOfSeveral = "This is the first of several games"

// Board returns the position at the end.
func (g Game) Board() engine.Board {
	board := g.Start
	for _, cell := range g.Moves {
		board, _ = board.Play(cell) // a refused move leaves it as it was
	}
	return board
}

// String returns the game line, such as "3x3/3: b2 a3". The marks of the start
// come first, as moves. A position that no game leads to, such as one with two
// separate lines, stands in place of the moves.
func (g Game) String() string {
	rules := g.Start.Rules()
	line := Title(g.Start) + ":"
	opening, ok := movesTo(g.Start)
	if !ok {
		return line + " " + g.Start.String()
	}
	for _, cell := range append(opening, g.Moves...) {
		line += " " + Style{Letters: true}.On(rules).Cell(cell)
	}
	return line
}

// Title returns a board's rules as a game line begins with them, such as "15x15/5".
func Title(b engine.Board) string {
	if b.Kind() != engine.Classic {
		return b.Kind().String()
	}
	return fmt.Sprintf("%s/%d", Size(b.Rules()), b.Rules().InARow)
}

// Kinds are the games, in the order in which they are offered.
var Kinds = [...]engine.Kind{engine.Classic, engine.Ultimate, engine.Vanishing}

// ReadKind returns the game that has a name, and whether there is one.
func ReadKind(name string) (engine.Kind, bool) {
	i := slices.IndexFunc(Kinds[:], func(k engine.Kind) bool { return k.String() == name })
	return Kinds[max(i, 0)], i >= 0
}

// movesTo returns moves that lead from the empty board to a position.
func movesTo(board engine.Board) ([]engine.Cell, bool) {
	if board.Kind() != engine.Classic { // whose games begin on the empty board
		return nil, true
	}
	rules := board.Rules()
	empty, _ := engine.New(rules)
	moves := make([]engine.Cell, len(empty.Free())-len(board.Free()))
	next := [...]int{engine.X: 0, engine.O: 1}
	for _, cell := range empty.Free() {
		if mark := board.At(cell); mark != engine.Empty {
			moves[next[mark]] = cell
			next[mark] += 2
		}
	}
	// A line must be made by the last move, so each of that side's is tried there.
	for last, i := len(moves)-1, len(moves)-3; i >= 0 && (Game{Start: empty, Moves: moves}).Board() != board; i -= 2 {
		moves[i], moves[last] = moves[last], moves[i]
	}
	return moves, Game{Start: empty, Moves: moves}.Board() == board
}

var (
	rulesAndColon = lazy(`^(?:(\d+) *[x×х] *(\d+) *(?:/ *([1-9]\d*))?|(ultimate|vanishing)) *:`)
	startOfSize   = lazy(`^\d\d? *([x×х] *(\d\d? *(/ *\d?\d?)?)?)?$`)
)

// IsGameLine reports whether text begins with rules and a colon.
func IsGameLine(text string) bool { return rulesAndColon().MatchString(tidy(clean(text))) }

// MayBecomeGameLine reports whether more keys could make the text a game line.
func MayBecomeGameLine(text string) bool {
	flat := tidy(text)
	isStartOf := func(k engine.Kind) bool { return k != engine.Classic && strings.HasPrefix(k.String(), flat) }
	return flat != "" && (startOfSize().MatchString(flat) || slices.ContainsFunc(Kinds[:], isStartOf))
}

// onlyByMoves is the refusal of a position in another game than the classic one.
func onlyByMoves(kind engine.Kind) error {
	example := Style{Letters: true}.On(kind.Board().Rules()).opening()
	return fmt.Errorf("%v is given by its moves, like '%[1]v: %s', since the marks alone do not tell how play goes on", kind, example)
}

// start returns the empty board for the rules that a text states, if any. The
// flags may add to them, but not differ.
func (r Reader) start(stated engine.Rules) (engine.Board, error) {
	switch {
	case r.Kind != engine.Classic:
		return engine.Board{}, onlyByMoves(r.Kind)
	case r.Rules.Rows != 0 && Size(stated) != Size(r.Rules):
		return engine.Board{}, fmt.Errorf("the board is %s, but --board says %s", Size(stated), Size(r.Rules))
	case r.Rules.InARow != 0 && stated.InARow != 0 && stated.InARow != r.Rules.InARow:
		return engine.Board{}, fmt.Errorf("the game is won by %d in a row, but --win says %d", stated.InARow, r.Rules.InARow)
	}
	stated.InARow = cmp.Or(stated.InARow, r.Rules.InARow)
	return engine.New(stated)
}

// gameLine reads rules, a colon and what follows it.
func (r Reader) gameLine(text string) (Game, error) {
	parts := rulesAndColon().FindStringSubmatch(tidy(text))
	_, rest, _ := strings.Cut(text, ":")
	isPosition := strings.Contains(rest, "/") && !strings.ContainsAny(rest, "123456789")
	if kind, other := ReadKind(parts[4]); other {
		switch {
		case r.Rules != engine.Rules{} || r.Kind != engine.Classic && r.Kind != kind:
			return Game{}, fmt.Errorf("the game is %v, which does not go with --board, --win or another --game", kind)
		case isPosition:
			return Game{}, onlyByMoves(kind)
		}
		return r.moves(kind.Board(), rest)
	}
	start, err := r.start(engine.Rules{Rows: number(parts[1]), Cols: number(parts[2]), InARow: number(parts[3])})
	if err != nil {
		return Game{}, err
	}
	r.Rules = start.Rules()
	if isPosition {
		return r.position(strings.TrimSpace(rest))
	}
	return r.moves(start, rest)
}
