package match

import (
	"fmt"

	"tictactoe/engine"
	"tictactoe/engine/bot"
)

// Coachable returns the reason why there is no move to advise on, or nil.
func (s State) Coachable() error {
	switch {
	case !s.Started:
		return errNoGame
	case s.Game.Over():
		return ErrGameOver
	case s.Game.ComputerToMove():
		return ErrComputersTurn
	default:
		return nil
	}
}

// Tip gives a tip's move and its reason, for the side to move.
func (n Names) Tip(tip bot.Tip, turn engine.Mark) string {
	reason := "it looks best, but is not proved"
	switch tip.Reason {
	case bot.Wins:
		reason = "it wins"
	case bot.Blocks:
		reason = fmt.Sprintf("it blocks %v's line", turn.Opponent())
	case bot.Forks:
		reason = "it makes a fork, two threats at once"
	case bot.StopsFork:
		reason = "it stops a fork"
	case bot.ForcesWin:
		reason = "it wins by force"
	case bot.HoldsDraw:
		reason = "it holds the draw"
	case bot.Lasts:
		reason = "every move loses, and this one lasts"
	}
	if tip.Value == bot.Loss && tip.Reason != bot.Lasts {
		reason += ", though every move loses"
	}
	return n.Cell(tip.Cell) + " - " + reason
}

// An Analysis holds what each free cell gives the player to move. A cell that
// is not in it is unknown.
type Analysis map[engine.Cell]bot.Value

// Sign returns what a cell of a board shows in line mode: its mark, its letter in
// the analysis, or "-" if that is nil.
func (a Analysis) Sign(b engine.Board) func(engine.Cell) string {
	return func(cell engine.Cell) string {
		switch {
		case b.At(cell) != engine.Empty:
			return b.At(cell).String()
		case a != nil:
			return Letter(a[cell])
		default:
			return "-"
		}
	}
}

// Letter returns the sign of a value on an analysed board.
func Letter(v bot.Value) string {
	return [...]string{bot.Unknown: "?", bot.Loss: "L", bot.Draw: "D", bot.Win: "W"}[v]
}

// Legend explains the letters, given how the unknown cells appear.
func Legend(turn engine.Mark, unknown string) string {
	return fmt.Sprintf("For %v: W win, D draw, L loss, %s unknown", turn, unknown)
}
