package sshd

import (
	"context"
	"io"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// A limit lets things through at a steady rate, after a burst of a second's worth.
type limit struct {
	perSecond int
	paid      time.Time // when all that has been let through is due
}

func (l *limit) spend(ctx context.Context, n int) {
	if since := time.Now().Add(-time.Second); l.paid.Before(since) {
		l.paid = since
	}
	l.paid = l.paid.Add(time.Duration(n) * time.Second / time.Duration(l.perSecond))
	if wait := time.Until(l.paid); wait > 0 {
		pause(ctx, wait)
	}
}

type slowReader struct {
	ctx context.Context
	in  io.Reader
	limit
}

func (r *slowReader) Read(p []byte) (int, error) {
	n, err := r.in.Read(p)
	r.spend(r.ctx, n)
	return n, err
}

// guarded is a model whose faults end its session. Bubble Tea would catch them
// too, but print them on the host's terminal.
type guarded struct {
	model tea.Model
	*session
}

func (g guarded) Init() tea.Cmd {
	defer g.survive()
	return g.guard(g.model.Init())
}

func (g guarded) Update(msg tea.Msg) (next tea.Model, cmd tea.Cmd) {
	defer g.survive()
	next = g //nolint:wastedassign // it is the result after a panic
	g.model, cmd = g.model.Update(msg)
	return g, g.guard(cmd)
}

func (g guarded) View() string {
	defer g.survive()
	return g.model.View()
}

func (g guarded) guard(cmd tea.Cmd) tea.Cmd {
	if cmd == nil {
		return nil
	}
	return func() tea.Msg {
		defer g.survive()
		msg := cmd()
		batch, _ := msg.(tea.BatchMsg)
		for i := range batch {
			batch[i] = g.guard(batch[i])
		}
		return msg
	}
}
