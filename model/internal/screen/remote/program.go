package remote

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
)

// A Program runs a seat's root model under the table's lock, and wakes it when
// the other side has done something.
type Program struct {
	seat       *seat
	root       tea.Model
	isAlone    bool // the table is closed, so nobody else can change the match
	frame      string
	awaitsNews bool // a command is waiting on the seat's wake channel
}

type wakeMsg struct{}

const bell = "\a"

// Init lets a guest who comes back after the end see that end as the host did.
func (p *Program) Init() tea.Cmd {
	if p.seat == p.seat.table.host {
		return p.root.Init()
	}
	_, arrived := p.Update(screen.ChangedMsg{})
	return arrived
}

// Invite does what "Over SSH" in the menu does, before the program runs.
func (p *Program) Invite(settings match.Settings) error {
	p.seat.table.mu.Lock()
	defer p.seat.table.mu.Unlock()
	return p.seat.table.open(settings)
}

// Update hands a message to the root model, and draws the frame.
func (p *Program) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	s, t := p.seat, p.seat.table
	t.mu.Lock()
	defer t.mu.Unlock()
	if s != t.host && s != t.guest { // The guest has left, or sat down again elsewhere.
		return p, nil
	}
	switch msg.(type) {
	case wakeMsg:
		p.awaitsNews = false
	case tea.KeyMsg, tea.MouseMsg:
		s.lastInput = time.Now()
	}

	heard := p.hearNews() // This comes first, so that a key meets the table as it now is.
	_, handled := p.root.Update(msg)
	s.showQuestion() // It may have waited for a box of the player's own to close.
	p.isAlone = !t.isOpen()
	if p.isAlone {
		return p, tea.Batch(heard, handled)
	}
	p.frame = p.draw()
	if p.awaitsNews {
		return p, tea.Batch(heard, handled)
	}
	p.awaitsNews = true
	return p, tea.Batch(heard, handled, p.awaitNews)
}

func (p *Program) awaitNews() tea.Msg {
	select {
	case <-p.seat.wake:
		return wakeMsg{}
	case <-p.seat.session.Context.Done():
		return nil
	}
}

// hearNews lets the screens follow any change of the game, and then puts any question over them.
func (p *Program) hearNews() tea.Cmd {
	s := p.seat
	if !s.hasNews {
		return nil
	}
	open := s.openBox()
	_, cmd := p.root.Update(wakeMsg{})
	if open != nil && s.openBox() == nil {
		s.restore(open)
	}
	s.showQuestion()
	if s.rings {
		cmd = tea.Batch(cmd, s.session.Write(bell))
	}
	s.hasNews, s.rings = false, false
	return cmd
}

// View returns, at an open table, the frame that Update drew. One drawn later could mix
// the other side's next move with screens that have not yet heard of it.
func (p *Program) View() string {
	if p.isAlone {
		return p.root.View()
	}
	return p.frame
}

// draw shows the invitation and the boxes even in a window that is too small for the game.
func (p *Program) draw() string {
	switch top := p.seat.session.Stack.Top().(type) {
	case *invitation, *box:
		return top.View()
	default:
		return p.root.View()
	}
}
