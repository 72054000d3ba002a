package coach

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"tictactoe/engine"
	"tictactoe/engine/threat"
)

// A Sign is what the coach says on one cell of the board.
type Sign struct {
	Cell    engine.Cell
	Meaning Meaning
	Mark    engine.Mark // whose threat or later move it is, if it is one
	Number  int         // a guess's rank or chance, or a later move's place in the line
}

// A Meaning is what a sign says.
type Meaning uint8

// The meanings.
const (
	// A suggested move:
	Best Meaning = iota
	Better

	// What a move leads to:
	Wins
	Draws
	Loses
	Unproved
	LooksBest // the best guess
	LooksGood // another, with its rank
	Chance    // a guess, with its chance of winning in percent

	// Where a threat would land:
	wouldWin
	couldFork
	couldAttack
	plays
	playsFirst
	thenWins
	orWins

	// The moves to the end of a win:
	laterMove
	winningMove

	// A move that was played:
	LosingMove
	WrongMove
	DoubtfulMove
)

// wordings has the ways to say each meaning, from the longest to one of at most three
// characters. An @ stands for the mark, and a # for the number.
var wordings = [...][]string{
	Best:   {"★ best", "★"},
	Better: {"★ better", "★\nbetter", "★"},

	Wins:      {"wins", "W"},
	Draws:     {"draws", "="},
	Loses:     {"loses", "L"},
	Unproved:  {"unsure", ""},
	LooksBest: {"looks\nbest", "best?", "#"},
	LooksGood: {"looks\ngood", "good?", "#"},
	Chance:    {"#%\nto win", "#%"},

	wouldWin:    {"@ would\nwin here", "@ wins\nhere", "!"},
	couldFork:   {"@ could\nfork here", "@ forks\nhere", "!"},
	couldAttack: {"@ attacks\nhere", "!"},
	plays:       {"@ plays\nhere", "!"},
	playsFirst:  {"@ plays\nhere\nfirst…", "@ plays\nfirst…", "!"},
	thenWins:    {"…then wins\nhere…", "…then @\nwins…", "!"},
	orWins:      {"…or wins\nhere", "…or @\nwins", "!"},

	laterMove:   {"move #:\n@ plays", "#"},
	winningMove: {"move #:\n@ wins", "#"},

	LosingMove:   {"loses", "?"},
	WrongMove:    {"mistake", "?"},
	DoubtfulMove: {"doubtful", "?"},
}

// Lines returns the longest way to say the sign that fits the room, or nothing if none does.
func (s Sign) Lines(width, height int) []string {
	for _, text := range wordings[s.Meaning] {
		text = strings.ReplaceAll(strings.ReplaceAll(text, "@", s.Mark.String()), "#", strconv.Itoa(s.Number))
		lines := strings.Split(text, "\n")
		if len(lines) <= height && !slices.ContainsFunc(lines, func(line string) bool { return utf8.RuneCountInString(line) > width }) {
			return lines
		}
	}
	return nil
}

// Short returns the sign for a cell of three characters.
func (s Sign) Short() string { return s.Lines(3, 1)[0] }

// IsMistake reports whether the sign is for a move that was played. Any other is for a free cell.
func (s Sign) IsMistake() bool { return s.Meaning >= LosingMove }

// IsThreat reports whether the sign says where a threat would land.
func (s Sign) IsThreat() bool { return wouldWin <= s.Meaning && s.Meaning <= orWins }

func signsOn(cells []engine.Cell, meaning Meaning, mark engine.Mark) (signs []Sign) {
	for _, cell := range cells {
		signs = append(signs, Sign{Cell: cell, Meaning: meaning, Mark: mark})
	}
	return signs
}

// Suggestion returns the star on a move, with the double threat that it makes, or
// else with the threats that it has to meet.
func Suggestion(b engine.Board, move engine.Cell) []Sign {
	signs, made := []Sign{{Cell: move, Meaning: Best}}, doubleThreat(b, move)
	if made != nil || b.After(move).Result() != engine.Unfinished {
		return append(signs, made...)
	}
	return append(signs, Threats(b, b.Turn().Opponent())...)
}

// Threats returns the cells on which a player would win the classic game, or else make an open four.
func Threats(b engine.Board, player engine.Mark) []Sign {
	if b.Kind() != engine.Classic {
		return nil
	}
	threats := threat.Of(b, player)
	if wins := threats.Wins(); len(wins) > 0 {
		return signsOn(wins, wouldWin, player)
	}
	return attacks(threats, player)
}

func attacks(threats threat.Set, player engine.Mark) (signs []Sign) {
	for _, each := range threats {
		signs = append(signs, signsOn(each.Cells, couldAttack, player)...)
	}
	return signs
}

// doubleThreat returns where a move's threats would land, if one block cannot meet them all,
// and the opponent cannot win first.
func doubleThreat(b engine.Board, move engine.Cell) []Sign {
	next := b.After(move)
	if b.Kind() != engine.Classic || next.Result() != engine.Unfinished {
		return nil
	}
	switch made := threat.MadeBy(b, move); {
	case !made.IsDouble() || len(winsAtOnce(next)) > 0:
		return nil
	case len(made.Wins()) < 2:
		return attacks(made, b.Turn())
	default:
		wins := slices.SortedFunc(slices.Values(made.Wins()), func(c, d engine.Cell) int { return cmp.Or(c.Row-d.Row, c.Col-d.Col) }) // as they are read
		return slices.Concat(signsOn(wins[:1], thenWins, b.Turn()), signsOn(wins[1:], orWins, b.Turn()))
	}
}

// attackingMove returns the move with which the player to move would attack, and any double threat that it makes.
func attackingMove(b engine.Board, move engine.Cell) []Sign {
	if b.After(move).Result().Winner() != engine.Empty {
		return []Sign{{Cell: move, Meaning: wouldWin, Mark: b.Turn()}}
	}
	if after := doubleThreat(b, move); after != nil {
		return append([]Sign{{Cell: move, Meaning: playsFirst, Mark: b.Turn()}}, after...)
	}
	return []Sign{{Cell: move, Meaning: plays, Mark: b.Turn()}}
}

// NumberedMoves returns as much of some play as can be numbered on free cells. In the
// vanishing game, a cell may come twice.
func NumberedMoves(b engine.Board, play []engine.Cell) (signs []Sign) {
	now := b
	for i, cell := range play {
		if b.At(cell) != engine.Empty || slices.Contains(play[:i], cell) {
			break
		}
		sign := Sign{cell, laterMove, now.Turn(), i + 1}
		now = now.After(cell)
		if now.Result().Winner() != engine.Empty {
			sign.Meaning = winningMove
		}
		signs = append(signs, sign)
	}
	return signs
}
