package match

import (
	"fmt"

	"tictactoe/engine"
)

// An Ending is a way in which the players end a game that could go on. It is
// empty for a game that ends on the board.
type Ending string

// The endings, as they are stored.
const (
	Resigned Ending = "resigned"
	Agreed   Ending = "agreed" // one side has offered a draw, and the other has accepted
)

// The endings that only other programs' files have. Such a game is not saved.
const (
	TimedOut          Ending = "time-out"
	Forfeited         Ending = "forfeit"
	PlayedOnTakenCell Ending = "taken cell"

	// With these, the file does not tell the cause, or not even the result.
	ResignedOrTimedOut  Ending = "resigned or time-out"
	TimedOutOrForfeited Ending = "time-out or forfeit"
	NoCause             Ending = "no cause"
	NoWinner            Ending = "no winner"
	NoResult            Ending = "no result" // and the game cannot go on here, since it has another rule
)

// howTheLoserLost has the words that follow "Player O".
var howTheLoserLost = map[Ending]string{
	Resigned:            "resigned",
	TimedOut:            "ran out of time",
	Forfeited:           "forfeited the game",
	PlayedOnTakenCell:   "forfeited the game, by a move on a taken cell",
	ResignedOrTimedOut:  "resigned or ran out of time",
	TimedOutOrForfeited: "ran out of time or forfeited the game",
}

// Ending returns how the players have ended the game at the current position, if they have.
func (g Game) Ending() Ending {
	if g.played < len(g.moves) {
		return ""
	}
	return g.ending
}

// Blocked reports whether the game goes on, although nobody can win any more.
func (g Game) Blocked() bool { return !g.Over() && g.CanBeJudged() && g.board.Blocked() }

// MadeSix reports whether the last move has made a line that is too long to win.
func (g Game) MadeSix() bool {
	return g.Rules.Exact && g.played > 0 && g.CanBeJudged() && g.board.Result() == engine.Unfinished && g.board.IsInLongerLine(g.Move(g.played).Cell)
}

// OffersDraw reports whether the game is blocked, with enough of it left to be worth ending early.
func (g Game) OffersDraw() bool { return g.Blocked() && len(g.board.Legal()) > 1 }

// Drawn returns a blocked game ended in a draw. It refuses any other.
func (g Game) Drawn() (Game, error) {
	if !g.Over() && !g.Blocked() {
		return g, Refusal("Somebody can still win")
	}
	return g.declare(engine.Draw, "")
}

// DrawnByAgreement returns the game ended in a draw, whatever the position.
func (g Game) DrawnByAgreement() (Game, error) { return g.declare(engine.Draw, Agreed) }

// ResignedBy returns the game ended in a loss for a mark.
func (g Game) ResignedBy(loser engine.Mark) (Game, error) {
	return g.declare(engine.WonBy(loser.Opponent()), Resigned)
}

// declare gives the game a result that is not on the board, and drops any undone moves.
func (g Game) declare(result engine.Result, ending Ending) (Game, error) {
	if g.Over() {
		return g, ErrGameOver
	}
	g.moves, g.declared, g.ending, g.endedAgain = g.moves[:g.played], result, ending, g.Counted
	g.HumanMoved, g.endedElsewhere = g.HumanMoved || ending != "", false
	return g, nil
}

// HowItEnded returns, for example, "Player O resigned". It is empty if the game has no [Ending].
func (g Game) HowItEnded() string {
	return g.HowItEndedFor(fmt.Sprint("Player ", g.Result().Winner().Opponent()))
}

// HowItEndedFor is HowItEnded with another name for any loser.
func (g Game) HowItEndedFor(loser string) string {
	switch ending := g.Ending(); ending {
	case "":
		return ""
	case Agreed:
		return "Both players agreed"
	case NoCause:
		return "The file gives the result, but not its cause"
	case NoWinner:
		return "The game has ended, but the file does not say who won"
	case NoResult:
		return "The file gives no result"
	default:
		return loser + " " + howTheLoserLost[ending]
	}
}

// IsLostWithoutALine reports whether a player has lost by an [Ending], and not to a line.
func (g Game) IsLostWithoutALine() bool {
	return g.Ending() != "" && g.Result().Winner() != engine.Empty
}

// Announcement returns the sentences that tell of the game's end: any [Ending], and then any result.
func (g Game) Announcement() (sentences []string) {
	if g.Ending() != "" {
		sentences = append(sentences, g.HowItEnded())
	}
	if g.Result() != engine.Unfinished {
		sentences = append(sentences, Result(g.Result()))
	}
	return sentences
}
