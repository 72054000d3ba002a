package hosted

import (
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// A program runs a root model under the table's lock, and wakes it when the
// other side has done something.
type program struct {
	seat     *seat
	root     tea.Model
	frame    string
	mouseOff bool // while the invitation is shown, so that its command can be selected
}

type wakeMsg struct{}

func (p *program) Init() tea.Cmd {
	if p.seat.who == match.Human {
		p.mouseOff = true
		return tea.Batch(p.root.Init(), p.listen, tea.DisableMouse)
	}
	// A guest who comes back after the end sees that end as the host did.
	_, arrived := p.Update(screen.ChangedMsg{})
	return tea.Batch(p.root.Init(), p.listen, arrived)
}

func (p *program) listen() tea.Msg {
	select {
	case <-p.seat.wake:
		return wakeMsg{}
	case <-p.seat.session.Context.Done():
		return nil
	}
}

func (p *program) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	t := p.seat.table
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.seats[p.seat.who] != p.seat { // The player has left, or sat down again elsewhere.
		return p, nil
	}

	// Earlier news is shown first, so that it cannot replace the answer to this key.
	p.showNews()
	_, cmd := p.root.Update(msg)
	p.showNews()
	p.frame = p.draw()

	if _, woken := msg.(wakeMsg); woken {
		cmd = tea.Batch(cmd, p.listen)
	}
	if p.mouseOff && t.match.Started {
		p.mouseOff = false
		cmd = tea.Batch(cmd, tea.EnableMouseCellMotion)
	}
	return p, cmd
}

func (p *program) showNews() {
	s, t := p.seat, p.seat.table
	if s.version != t.version {
		s.version = t.version
		s.session.Notice = layout.Say(styles.Plain, t.news)
	}
	if s.who == match.Human {
		s.session.Warn(t.warnings)
		t.warnings = nil
	}
}

// View returns the frame that Update drew. A frame drawn later could mix the
// other side's next move with screens that have not yet heard of it.
func (p *program) View() string { return p.frame }

// draw shows the invitation even in a window that is too small for the game.
func (p *program) draw() string {
	if waiting, ok := p.seat.session.Stack.Top().(*invitation); ok {
		return waiting.View()
	}
	return p.root.View()
}
