package frame

import (
	"fmt"
	"slices"
	"strings"

	"tictactoe/engine"
	"tictactoe/engine/notation"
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

// AddUltimateRule gives that game's one rule for its first moves, while the coach has nothing to say.
// It takes the place of the preview, and in the footer gives way to any news.
func (m *Model) AddUltimateRule(game match.Game) {
	const firstMoves = 6
	if game.Kind != engine.Ultimate || game.Played() >= firstMoves || game.Over() || game.Watched() || len(m.Coach) > 0 || match.Closed(game.Board()) != nil {
		return
	}
	switch hasNews := slices.ContainsFunc(m.Footer.News, func(n layout.Note) bool { return n.Text != "" }); {
	case !m.Layout().Aside.Empty():
		example := match.UltimateExample(m.Scene.Cursor) + "."
		if _, isDashed := m.Scene.NextBoard(); isDashed {
			example += " It has a dashed line round it."
		}
		m.Coach = []CoachBox{{
			Title:     "The rule",
			Sentences: []layout.Note{layout.Say(styles.Strong, match.UltimateRule+"."), layout.Say(styles.Plain, example)},
			Short:     layout.Say(styles.Plain, match.UltimateRule),
		}}
		m.Footer.Preview = layout.Note{}
	case !hasNews:
		m.Footer.Preview = layout.Say(styles.Plain, match.UltimateRule)
	}
}

// AddVanishing says which mark goes next, unless its cell has room to say so, and how few moves are left.
func (m *Model) AddVanishing() {
	b := m.Scene.Position
	if cell, vanishes := match.Vanishes(b); vanishes && !m.Geometry().IsRoomy() {
		m.Footer.Remarks = append(m.Footer.Remarks, layout.Say(styles.Muted, match.VanishingRemark(b, "in the "+notation.Place(cell))))
	}
	m.Footer.Remarks = append(m.Footer.Remarks, layout.Say(styles.Muted, match.MovesLeft(b)))
}

// EndingRemark says what a player might miss about the end of a game.
func EndingRemark(game match.Game) layout.Note {
	switch {
	case game.EndedAgain():
		return layout.Say(styles.Muted, match.OnlyFirstCounts)
	case game.Over() && game.Imported && game.HumanMoved:
		return layout.Say(styles.Muted, match.NotCounted)
	case !game.Over() && !game.CanBeJudged():
		return layout.Say(styles.Plain, "This game can only be stepped through")
	case game.MadeSix():
		return layout.Say(styles.Plain, match.SixWinNothing)
	case game.OffersDraw():
		return layout.Say(styles.Plain, match.NobodyCanWin+": "+layout.KeyName(layout.DrawKey)+" ends it in a draw")
	default:
		return layout.Note{}
	}
}
