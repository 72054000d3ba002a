package model

import (
	"context"
	"io"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/host"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/store"
	"tictactoe/model/internal/tty"
	"tictactoe/styles"
)

// NewScreen and NewTable are all that the story tests see of the model's insides.
func NewScreen(ctx context.Context, sitting *match.Match, files *store.Store, theme *styles.Theme, out io.Writer) tea.Model {
	session := screen.NewSession(ctx, sitting, files, theme, out)
	session.Journal = sitting.Journal
	return newModel(session)
}

// NewTable returns a function that seats a screen.
func NewTable(c match.Config, files *store.Store) func(context.Context, match.Player, *styles.Theme) tea.Model {
	invitation := host.Invitation{Command: "ssh -p 2222 1234@192.0.2.1", Fingerprint: "SHA256:abc"}
	table := newHostedTable(c, files, invitation)
	return func(ctx context.Context, who match.Player, theme *styles.Theme) tea.Model {
		if who == match.Guest {
			theme = tty.Env{}.Theme(false)
		}
		return table.Sit(ctx, who, theme, io.Discard)
	}
}
