package match

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"tictactoe/engine"
	"tictactoe/engine/notation"
)

// A Refusal is an error worded for the player.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// ErrGameOver refuses whatever needs an unfinished game.
const ErrGameOver Refusal = "The game is over"

// ErrNothingToUndo refuses a take-back before any move.
const ErrNothingToUndo Refusal = "Nothing to undo"

// ErrComputersTurn refuses what only the human to move may do.
const ErrComputersTurn Refusal = "Wait for the computer's move"

// ErrNoRecord refuses a request to see saved games when there are no files.
const ErrNoRecord Refusal = "No record is read or kept under --no-save"

// ErrHosted refuses what a hosted game does not offer.
const ErrHosted Refusal = "Not in a game over SSH"

// NoGames is the empty list of games.
const NoGames = "No games yet. Start one, and it is kept from your first move"

// NotCounted is said when a game that was given has been played to its end.
const NotCounted = "A game from given moves does not count"

// OnlyFirstCounts is said of a game that has ended again, after a take-back.
const OnlyFirstCounts = "Only the first result counts"

// NobodyCanWin is said of a blocked board.
const NobodyCanWin = "Nobody can win any more"

// SixWinNothing is said of exactly five, and of a move that makes a longer line there.
const SixWinNothing = "Six or more in a row win nothing"

// Names are the names of a board's cells, with the sentences that use them.
type Names struct{ notation.Names }

// Move returns, for example, "X 1 2".
func (n Names) Move(m Move) string { return n.Mark(m.Mark).String() + " " + n.Cell(m.Cell) }

func (n Names) moves(g Game, first, last int) string {
	var names []string
	for number := first; number <= last; number++ {
		names = append(names, n.Move(g.Move(number)))
	}
	return strings.Join(names, " and ")
}

// refusal words the engine's reason for refusing a move.
func (n Names) refusal(g Game, c engine.Cell, err error) Refusal {
	switch {
	case errors.Is(err, engine.ErrOccupied):
		return Refusal("Space at " + n.Cell(c) + " is occupied")
	case errors.Is(err, engine.ErrOffBoard):
		return Refusal(n.Cell(c) + " is off the board")
	case errors.Is(err, engine.ErrWrongBoard):
		return Refusal(notation.WrongBoard(g.board, c))
	default:
		return ErrGameOver
	}
}

// ToMove says whose turn it is.
func ToMove(m engine.Mark) string { return fmt.Sprintf("Player %v to move", m) }

// Plays announces a move.
func (n Names) Plays(m Move) string {
	return fmt.Sprintf("Player %v plays %s", m.Mark, n.Cell(m.Cell))
}

// Result announces how a game has ended.
func Result(r engine.Result) string {
	if r == engine.Draw {
		return "Game is a draw"
	}
	return fmt.Sprintf("Player %v has won", r.Winner())
}

// Outcome tells a lone human who has won. It is empty in any other game.
func (g Game) Outcome() string {
	switch human, winner := g.LoneHuman(), g.Result().Winner(); {
	case human == engine.Empty || winner == engine.Empty || g.Has(Guest) || g.endedElsewhere:
		return ""
	case human == winner:
		return "You won"
	default:
		return "The computer won"
	}
}

// CountRemark is what a list says of a finished game that began from given moves, or that
// ended again after a take-back. It is empty for any other.
func (g Game) CountRemark() string {
	switch {
	case g.Over() && g.Imported:
		return NotCounted
	case g.Over() && g.SaveInfo.Again:
		return "Replayed after a take-back. " + OnlyFirstCounts
	default:
		return ""
	}
}

// Pairing returns, for example, "human against hard on 3x3, three in a row".
func (s Settings) Pairing() string { return s.pairingOn(BoardName(s.Empty())) }

func (s Settings) pairingOn(board string) string {
	return fmt.Sprintf("%s against %s on %s", s.who(engine.X), s.who(engine.O), board)
}

// who returns the name of the person who plays a mark, or else their [Player].
func (s Settings) who(m engine.Mark) string { return s.nameOr(m, string(s.Player(m))) }

// nameOr returns the name of the person who plays a mark, if they have given one.
func (s Settings) nameOr(m engine.Mark, standIn string) string {
	if s.Player(m).IsPerson() && s.Name(m) != "" {
		return string(s.Name(m))
	}
	return standIn
}

// Summary describes a game for the player who may resume it.
func (g Game) Summary() string {
	return g.pairingOn(g.BoardName()) + ", after " + Count(g.played, "move")
}

// When returns the local time of a saved game's last change, to the minute, or else any date in its file.
func (g Game) When() string {
	if g.SaveInfo.ID == "" {
		return g.File.Date
	}
	return g.SaveInfo.Date.Local().Format("2006-01-02 15:04")
}

// Standing returns, for example, "You lost" or "Tiger won". It takes the side of a person who plays alone here.
func (g Game) Standing() string {
	switch winner, human := g.Result().Winner(), g.LoneHuman(); {
	case !g.Over():
		return "Unfinished"
	case g.Result() == engine.Unfinished:
		return "No result"
	case winner == engine.Empty:
		return "A draw"
	case winner == human.Opponent():
		return g.Side(human, "").Name + " lost"
	default:
		return g.Side(winner, "").Name + " won"
	}
}

// WhoPlays names both sides with their marks, as in "You (X) against Computer (O, hard)".
func (s Settings) WhoPlays() string {
	var named [2]string
	for i, side := range s.Sides("") {
		switch player := s.Player(side.Mark); player {
		case Human:
			named[i] = fmt.Sprintf("%s (%v)", side.Name, side.Mark)
		case Guest:
			named[i] = fmt.Sprintf("%s (%v, over SSH)", side.Name, side.Mark)
		default:
			named[i] = fmt.Sprintf("%s (%v, %s)", side.Name, side.Mark, player)
		}
	}
	return named[0] + " against " + named[1]
}

// Capitalize gives a phrase the capital letter that begins a sentence.
func Capitalize(phrase string) string { return strings.ToUpper(phrase[:1]) + phrase[1:] }

// BoardName returns, for example, "3x3, three in a row".
func BoardName(b engine.Board) string {
	return [...]string{notation.Size(b.Rules()) + ", " + InARow(b.Rules()), "Ultimate", "Vanishing"}[b.Kind()]
}

// SizeOrGame returns the size of a classic board, as in "3x3", and the name of any other.
func SizeOrGame(b engine.Board) string {
	if b.Kind() == engine.Classic {
		return notation.Size(b.Rules())
	}
	return BoardName(b)
}

// ShortBoardName leaves out how many in a row win, if that is usual for the size.
func ShortBoardName(b engine.Board) string {
	if usual, _ := engine.New(engine.Rules{Rows: b.Rules().Rows, Cols: b.Rules().Cols}); b == usual { // The size is a board's.
		return notation.Size(b.Rules())
	}
	return BoardName(b)
}

// InARow returns, for example, "three in a row" or "exactly five in a row".
func InARow(r engine.Rules) string {
	if r.Exact {
		return "exactly " + Spell(r.InARow) + " in a row"
	}
	return Spell(r.InARow) + " in a row"
}

// Goal states the rules of a board, a sentence a line.
func Goal(b engine.Board) string {
	if b.Kind() != engine.Classic {
		return otherGoals[b.Kind()]
	}
	r, longer := b.Rules(), ""
	if r.Exact {
		longer = ". " + SixWinNothing
	} else if max(r.Rows, r.Cols) > r.InARow {
		longer = ", and may be longer"
	}
	return fmt.Sprintf("On this %s board, the first with %s wins.\n"+
		"A line runs across, down or on any diagonal%s.\n"+
		"X begins, and a full board with no line is a draw.", notation.Size(r), InARow(r), longer)
}

// Count returns, for example, "1 move" or "2 moves".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Spell returns a small number as a word, and any other in digits.
func Spell(n int) string {
	if words := []string{1: "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}; n < len(words) {
		return words[n]
	}
	return strconv.Itoa(n)
}
