// Package hosted is a game between the player at this terminal and a guest over
// SSH. Each of them runs the usual root model, at a seat of one shared table.
package hosted

import (
	"context"
	"io"
	"sync"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/host"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/store"
	"tictactoe/styles"
)

// A Table is the shared match. Its lock is held while either seat updates or draws.
type Table struct {
	mu         sync.Mutex
	reviewing  chan struct{} // see [screen.Session]
	match      *match.Match
	files      *store.Store
	invitation host.Invitation
	newModel   func(*screen.Session) tea.Model
	seats      map[match.Player]*seat // the guest's is missing while they are away

	request  request
	news     string   // of the last request that was agreed or turned down
	warnings []string // from the store, for the host alone
	version  int      // goes up with whatever the other side must see
}

// A request is what one side has asked for and the other must agree to. It
// lapses when the game changes.
type request struct {
	by       match.Player
	revision int
	rematch  match.Settings // zero in a request for a take-back
}

func (r request) isRematch() bool { return r.rematch != match.Settings{} }

// NewTable returns a table for a playable board. newModel makes each seat's root model.
func NewTable(c match.Config, files *store.Store, invitation host.Invitation, newModel func(*screen.Session) tea.Model) *Table {
	t := &Table{files: files, invitation: invitation, newModel: newModel, seats: map[match.Player]*seat{}, reviewing: make(chan struct{}, 1)}
	c.Settings.X, c.Settings.O = match.Human, match.Guest
	c.Report = func(change match.Change, game *match.Game) []string {
		t.warnings = append(t.warnings, files.Keep(change, game)...)
		return nil
	}
	t.match, _ = match.New(c) // It fails only on a board that cannot be played.
	return t
}

// Sit returns the program of a player, who keeps the seat until ctx ends or
// they sit down again. The first guest starts the first game.
func (t *Table) Sit(ctx context.Context, who match.Player, theme *styles.Theme, out io.Writer) tea.Model {
	t.mu.Lock()
	defer t.mu.Unlock()
	s := &seat{table: t, who: who, wake: make(chan struct{}, 1)}
	t.seats[who] = s
	context.AfterFunc(ctx, func() { t.leave(s) })

	// The guest has no store, so nothing of the host's can be reached from that seat.
	files := t.files
	if who == match.Guest {
		files = nil
	}
	s.session = screen.NewSession(ctx, s, files, theme, out)
	s.session.Remote, s.session.Reviewing = who == match.Guest, t.reviewing
	s.session.Addons = []screen.Addon{addon{s}}

	if who == match.Guest && !t.match.Started {
		_, _ = t.match.Do(match.Start{Settings: t.match.Game.Settings}) // The match was made with these settings.
	}
	t.announce("")
	root := t.newModel(s.session)
	if !t.match.Started {
		s.session.Stack.Open(&invitation{s.session, t.invitation})
	}
	return &program{seat: s, root: root}
}

func (t *Table) leave(s *seat) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.seats[s.who] == s {
		delete(t.seats, s.who)
		t.request = request{}
		t.announce("")
	}
}

// announce wakes both programs, with any news for their players.
func (t *Table) announce(news string) {
	t.news = news
	t.version++
	for _, s := range t.seats {
		select {
		case s.wake <- struct{}{}:
		default:
		}
	}
}

func (t *Table) hasGuest() bool { return t.seats[match.Guest] != nil }

func (t *Table) hasRequest() bool {
	return t.request.by != "" && t.request.revision == t.match.Revision
}

// answer settles the request. It was checked when it was made, so it cannot fail.
func (t *Table) answer(yes bool) {
	var news match.News
	switch {
	case !yes:
		news.Text = "The answer is no"
	case t.request.isRematch():
		news, _ = t.match.Do(match.Start{Settings: t.request.rematch, Swapped: true})
	default:
		news, _ = t.match.Do(match.Undo{By: t.request.by})
	}
	t.request = request{}
	t.announce(news.Text)
}
