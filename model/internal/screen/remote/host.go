// Package remote is a game between the player at this terminal and a guest over
// SSH. Each of them runs the usual root model, at a seat of one shared table.
package remote

import (
	"cmp"
	"context"
	"sync"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/sshd"
	"tictactoe/model/internal/widget/frame"
)

// A Server lets guests in. See [sshd.Server].
type Server interface {
	Invitation() sshd.Invitation
	Serve(context.Context, sshd.Screen)
	Close()
}

// Hosting is how this computer lets a guest in.
type Hosting struct {
	Listening Server // if set, is used for the first invitation
	Listen    func() (Server, error)
	Serving   *sync.WaitGroup // holds each server until its guest has had a goodbye
}

type host struct {
	Hosting
	session  *screen.Session
	newModel func(*screen.Session) tea.Model
}

// Host returns the add-on that opens a table when a game with a guest is started.
// Until then the match is played with no seat and no lock. newModel makes a guest's root model.
func Host(s *screen.Session, hosting Hosting, newModel func(*screen.Session) tea.Model) screen.Addon {
	return &host{hosting, s, newModel}
}

func (h *host) Update(msg tea.Msg, showing screen.Showing) (screen.Action, bool) {
	do, _ := msg.(screen.Do)
	var next match.Settings
	switch command := do.Command.(type) {
	case match.Start:
		next = command.Settings
	case match.Resume: // With another opponent chosen, a guest's game goes on at this keyboard.
		if saved := h.session.State().Saved; saved != nil && showing.Settings.Has(match.Guest) {
			next = saved.Named(cmp.Or(saved.Person(), command.You), "")
		}
	}
	if !next.Has(match.Guest) || h.session.State().Seat != "" {
		return nil, false
	}
	return h.open(next), true
}

func (*host) Decorate(*frame.Model, screen.Showing) {}

// open starts to listen, and shows the invitation to a game with these settings.
func (h *host) open(settings match.Settings) screen.Action {
	server := h.Listening
	h.Listening = nil
	if server == nil {
		var err error
		if server, err = h.Listen(); err != nil {
			return screen.Refuse(match.Refusal(match.Capitalize(err.Error())))
		}
	}
	s := h.session
	first := firstGame{settings: settings, files: s.Store, saved: s.State().Saved}.withUnfinished()
	s.Warn(s.Store.TakeWarnings())

	ctx, stop := context.WithCancel(s.Context)
	t := &table{server: server, stop: stop, newModel: h.newModel, reviewing: s.Reviewing, match: s.Table, first: &first}
	t.host = t.newSeat(ctx, match.Human, s)
	h.Serving.Go(func() { server.Serve(ctx, t.sit) })
	return screen.Open{Screen: &invitation{seat: t.host, first: first}}
}
