// Package assist holds the add-ons that think about the position on the board: the
// computer's move, the tip and the analysis.
package assist

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/frame"
)

type computer struct {
	session  *screen.Session
	thinking screen.Job[int] // about a revision of the match
}

type moveMsg engine.Cell

// Computer returns the add-on that makes the computer's moves.
func Computer(s *screen.Session) screen.Addon { return &computer{session: s} }

// isThinking is false while anything covers the game, or the window is too small
// for it, so that nothing happens out of sight.
func (c *computer) isThinking(showing screen.Showing) bool {
	return showing.Place == screen.OnBoard && showing.Game.ComputerToMove() && c.session.CheckRoom(showing.Game) == nil
}

func (c *computer) Update(msg tea.Msg, _ screen.Showing) (screen.Action, bool) {
	if move, ok := msg.(moveMsg); ok {
		return screen.Do{Command: match.Play{Cell: engine.Cell(move)}}, true
	}
	return nil, false
}

func (c *computer) Decorate(v *frame.Model, showing screen.Showing) {
	if c.isThinking(showing) {
		v.Footer.Status = frame.Thinking(showing.Game.Side(showing.Game.Board().Turn(), ""), c.session.Spinner.View())
	}
}

func (c *computer) Sync(showing screen.Showing) tea.Cmd {
	state := c.session.State()
	c.session.Spinner.TurnIf(c.isThinking(showing))
	return c.thinking.Ensure(c.session.Context, c.isThinking(showing), state.Revision, func(ctx context.Context) tea.Cmd {
		return screen.Reply(ctx, func() tea.Msg { return moveMsg(state.ComputerMove(ctx)) })
	})
}
