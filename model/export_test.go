package model

import (
	"context"
	"io"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/host"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/store"
	"tictactoe/styles"
)

// NewScreen and NewTable are all that the tests see of the model's insides.
var NewScreen = newModel

// NewTable returns a function that seats a screen.
func NewTable(c match.Config, files *store.Store) func(context.Context, match.Player, *styles.Theme) tea.Model {
	t := newTable(c, files, host.Invitation{Command: "ssh -p 2222 1234@192.0.2.1", Fingerprint: "SHA256:abc"})
	return func(ctx context.Context, who match.Player, theme *styles.Theme) tea.Model {
		if who == match.Guest {
			return t.guestScreen(ctx, nil, io.Discard)
		}
		return t.screen(ctx, who, files, theme, io.Discard)
	}
}
