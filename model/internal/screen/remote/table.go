package remote

import (
	"context"
	"io"
	"sync"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/tty"
)

// A table is what the two programs share while the host lets a guest in.
type table struct {
	server    Server
	stop      context.CancelFunc
	newModel  func(*screen.Session) tea.Model
	reviewing chan struct{}

	mu          sync.Mutex // guards these, and the mailboxes of both seats
	match       screen.Table
	host, guest *seat      // the guest's is nil while they are away
	first       *firstGame // until the first guest comes
	offer       offer
}

// close stops listening, sends any guest away, and gives the host the match back.
func (t *table) close() {
	t.mu.Lock()
	t.stop()
	t.guest = nil
	t.mu.Unlock()
	t.server.Close()

	s := t.host.session
	s.Table, s.Addons = t.match, s.Addons[1:] // This undoes newSeat.
}

// sit returns the model of a guest, who keeps the seat until ctx ends or they
// sit down again. The first guest starts the first game.
func (t *table) sit(ctx context.Context, env tty.Env, out io.Writer) tea.Model {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.host.ctx.Err() != nil { // The table has just been closed, and the match may hold another game.
		return blankModel{}
	}
	if t.first != nil {
		_, _ = t.do(t.first.command()) // Its settings come from the menu or the store, which have checked them.
		t.first = nil
	}
	// The guest has no store, so nothing of the host's can be reached from that seat.
	session := screen.NewSession(ctx, nil, nil, people.NewMemory(nil), env.Theme(false), out)
	session.Remote, session.Reviewing = true, t.reviewing
	guest := t.newSeat(ctx, match.Guest, session)
	t.guest = guest
	context.AfterFunc(ctx, func() { t.leave(guest) })
	t.host.tell("", friendArrived)
	return t.newModel(session)
}

func (t *table) leave(guest *seat) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.guest == guest {
		t.guest, t.offer = nil, offer{}
		t.host.tell("", quietNews)
	}
}

// do carries out a command. Trouble with files is for the host alone.
func (t *table) do(command match.Command) (match.News, error) {
	news, err := t.match.Do(command)
	if len(news.Warnings) > 0 {
		t.host.mailbox.warnings = append(t.host.mailbox.warnings, news.Warnings...)
		t.host.wakeUp()
	}
	return match.News{Text: news.Text}, err
}

// A blankModel is for a guest who has come too late, and is about to be sent away.
type blankModel struct{}

func (blankModel) Init() tea.Cmd                         { return nil }
func (b blankModel) Update(tea.Msg) (tea.Model, tea.Cmd) { return b, nil }
func (blankModel) View() string                          { return "" }
