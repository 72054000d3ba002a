package model

import (
	"context"
	"io"
	"sync"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/screen/remote"
	"tictactoe/model/internal/store"
	"tictactoe/styles"
)

// NewScreen is all that the story tests see of the model's insides.
func NewScreen(ctx context.Context, theMatch *match.Match, files *store.Store, theme *styles.Theme, out io.Writer, listen func() (remote.Server, error)) tea.Model {
	session := screen.NewSession(ctx, theMatch, files, theme, out)
	session.Journal = theMatch.Journal
	return withHosting(newModel(session), listen, new(sync.WaitGroup))
}
