// Package remote is a game between the player at this terminal and a guest over
// SSH. Each of them runs the usual root model, at a seat of one shared table.
package remote

import (
	"context"
	"io"
	"sync"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/sshd"
	"tictactoe/model/internal/tty"
)

// A Server lets guests in. See [sshd.Server].
type Server interface {
	Invitation() sshd.Invitation
	Serve(context.Context, sshd.Screen)
	Close()
}

// Hosting is how this computer lets a guest in.
type Hosting struct {
	Listen  func() (Server, error)
	Serving *sync.WaitGroup // holds each server until its guest has had a goodbye
}

// A table holds this terminal's match, and the two seats at it. It is opened when
// the player starts a game with a guest. While it is closed, it passes every command on.
type table struct {
	Hosting
	newModel func(*screen.Session) tea.Model // makes a guest's root model

	mu          sync.Mutex // is held while either seat updates and draws
	match       screen.Table
	host, guest *seat // the guest's is nil while they are away

	server      Server // nil while the table is closed
	stopServing context.CancelFunc
	waiting     *invitation // the host's screen until the first guest comes
	request     request
}

// New takes the table of this terminal's session, so that a guest can sit at it.
// It returns the program that runs the session's root model.
func New(s *screen.Session, root tea.Model, hosting Hosting, newModel func(*screen.Session) tea.Model) *Program {
	t := &table{Hosting: hosting, newModel: newModel, match: s.Table}
	t.host = t.newSeat(match.Human, s)
	return &Program{seat: t.host, root: root}
}

func (t *table) isOpen() bool { return t.server != nil }

// open starts to listen, and shows the invitation to a game with these settings.
func (t *table) open(settings match.Settings) error {
	server, err := t.Listen()
	if err != nil {
		return err
	}
	s := t.host.session
	ctx, stop := context.WithCancel(s.Context)
	t.server, t.stopServing = server, stop
	t.waiting = &invitation{table: t, settings: settings}
	t.waiting.findUnfinished()
	s.Warn(s.Store.Warnings())
	s.Stack.Open(t.waiting)
	t.Serving.Go(func() { server.Serve(ctx, t.sit) })
	return nil
}

// close stops listening, and sends any guest away.
func (t *table) close() {
	t.stopServing()
	t.server.Close()
	t.server, t.waiting, t.guest, t.request = nil, nil, nil, request{}
	t.host.tell("") // This also ends its program's wait for news.
}

// sit returns the program of a guest, who keeps the seat until ctx ends or they
// sit down again. The first guest starts the first game.
func (t *table) sit(ctx context.Context, env tty.Env, out io.Writer) tea.Model {
	t.mu.Lock()
	defer t.mu.Unlock()
	if ctx.Err() != nil { // The table has just been closed, and may hold another game.
		return &Program{seat: &seat{table: t}}
	}
	// The guest has no store, so nothing of the host's can be reached from that seat.
	session := screen.NewSession(ctx, nil, nil, people.NewMemory(nil), env.Theme(false), out)
	session.Remote, session.Reviewing = true, t.host.session.Reviewing
	guest := t.newSeat(match.Guest, session)
	t.guest = guest
	context.AfterFunc(ctx, func() { t.leave(guest) })

	if t.waiting != nil {
		_, _ = t.do(t.waiting.firstGame()) // Its settings come from the menu or the store, which have checked them.
		t.waiting = nil
	}
	if open := t.host.openBox(); open != nil && open.kind == lapsed { // It says that the friend has left.
		t.host.session.Stack.CloseIf(func(each screen.Screen) bool { return each == open })
	}
	t.host.tell("")
	t.host.rings = true
	return &Program{seat: guest, root: t.newModel(session)}
}

func (t *table) leave(guest *seat) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.guest == guest {
		t.guest, t.request = nil, request{}
		t.host.tell("")
	}
}

// do carries out a command. Trouble with files is for the host alone.
func (t *table) do(command match.Command) (match.News, error) {
	news, err := t.match.Do(command)
	t.host.session.Warn(news.Warnings)
	return match.News{Text: news.Text}, err
}
