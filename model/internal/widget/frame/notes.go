package frame

import (
	"fmt"
	"strings"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/board"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// Status says whose turn it is, or how the game has ended. The computer's turn
// is a pause until somebody replaces that with [Thinking].
func Status(state match.State) layout.Note {
	switch turn := state.Game.Board().Turn(); {
	case !state.Started:
		return layout.Note{}
	case state.Game.Over():
		return Result(state.Game)
	case state.Game.HumanToMove():
		return layout.Say(board.Role(turn), state.Game.Side(turn, state.Seat).Turn())
	default:
		return Paused
	}
}

// Result says how a game has ended, where no card does.
func Result(game match.Game) layout.Note {
	return layout.Say(board.Role(game.Result().Winner()), strings.Join(game.Announcement(), ". "))
}

// Paused is the status of a game that cannot go on for now.
var Paused = layout.Say(styles.Strong, "Paused")

// Thinking is the status while the computer looks for a move.
func Thinking(computer match.Side, spinner string) layout.Note {
	return layout.Say(board.Role(computer.Mark), fmt.Sprintf("%s is thinking (%v) %s", computer.Subject(), computer.Mark, spinner))
}

// Preview says where a move would send the opponent, in Ultimate.
func Preview(b engine.Board, c engine.Cell) layout.Note {
	text := match.Sends(b, c)
	if text == "" {
		return layout.Note{}
	}
	return layout.Say(styles.Muted, match.Capitalize(text))
}

// EndingRemark says what a player might miss about the end of a game.
func EndingRemark(game match.Game) layout.Note {
	switch {
	case game.EndedAgain():
		return layout.Say(styles.Muted, "Only the first result counts")
	case game.Over() && game.Imported && game.HumanMoved:
		return layout.Say(styles.Muted, match.NotCounted)
	case game.Blocked():
		return layout.Say(styles.Plain, match.NobodyCanWin+": "+layout.KeyName(layout.DrawKey)+" ends it in a draw")
	default:
		return layout.Note{}
	}
}
