package model

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/host"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/store"
	"tictactoe/model/internal/tty"
)

// Host plays a friend who joins over SSH, until the host leaves. It listens on
// an address such as "127.0.0.1:2222", or on port 2222 of all if that is empty.
func Host(ctx context.Context, o Options, address string) error {
	terminal := tty.Terminal{In: os.Stdin, Out: os.Stdout, Env: os.Environ()}
	kind, err := checkBoard(o.Game, o.Rules)
	if err != nil {
		return err
	}
	empty, err := emptyBoard(o.Rules, kind.Board().Rules())
	if err != nil {
		return err
	}
	if address, err = host.Address(address); err != nil {
		return fmt.Errorf("%w for --listen: %w", ErrUsage, err)
	}
	if o.X != "" && o.X != string(match.Human) || o.O != "" && o.O != string(match.Human) {
		return fmt.Errorf("%w: host is for two people, so no player can be the computer", ErrUsage)
	}
	if !terminal.FullScreen() || o.Plain || o.Brief {
		return errors.New("host needs a terminal that can show the full screen")
	}

	files := o.store()
	defer files.Flush()
	server, err := host.Listen(address, files.HostKey())
	if err != nil {
		return err
	}
	t := newTable(match.Config{Settings: match.Settings{Kind: kind, Rules: empty.Rules()}, Style: o.style()}, files, server.Invitation)
	ctx, leave := context.WithCancel(ctx)
	var serving sync.WaitGroup
	serving.Go(func() { server.Serve(ctx, t.guestScreen) })
	defer serving.Wait()
	defer leave()
	return terminal.Run(ctx, func() (tea.Model, error) {
		return t.screen(ctx, match.Human, files, terminal.Env.Theme(o.ASCII), os.Stdout), nil
	})
}

func newTable(c match.Config, files *store.Store, invitation host.Invitation) *table {
	t := &table{invitation: invitation, seats: map[match.Player]*seat{}}
	c.Settings.X, c.Settings.O = match.Human, match.Guest
	c.Report = func(change match.Change, game *match.Game) []string {
		t.warnings = append(t.warnings, files.Keep(change, game)...)
		return nil
	}
	t.match, _ = match.New(c) // the board has been checked
	return t
}

// guestScreen has no store, so nothing of the host's can be reached from it.
func (t *table) guestScreen(ctx context.Context, env tty.Env, out io.Writer) tea.Model {
	return t.screen(ctx, match.Guest, nil, env.Theme(false), out)
}
