// Package model is the Bubble Tea model of the full screen: the root, the game, and
// in features.go the list of everything else. README.md is a tour of it.
package model

import (
	"image"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine/notation"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/tty"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// model is the root of the full screen. It hands input to the screen on top of
// the stack, and carries out the action that comes back (actions.go).
type model struct {
	session *screen.Session
	game    *game // the screen at the bottom of the stack

	keys      tty.Keys
	heldKeys  []tea.KeyMsg // queued until an add-on moves the cursor
	lastState match.State  // the match as the screens last heard of it
	quitting  bool
}

func newModel(session *screen.Session) *model {
	m := &model{session: session, game: newGame(session), lastState: session.State()}
	session.Stack.Open(m.game)
	addFeatures(session)
	return m
}

func (m *model) Init() tea.Cmd { return nil }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	notified := m.notifyIfChanged() // In a game between two machines, the other player may have moved.
	handled := m.handleMessage(msg)
	return m, tea.Batch(notified, handled, m.syncJobs(), m.session.SyncMouse(msg))
}

func (m *model) View() string {
	if m.windowFits() {
		return m.session.WithCopied(m.session.Stack.Top().View())
	}
	frame := layout.NewFrame(m.session.Window)
	m.session.NewView(m.session.Showing().Game).DrawTooSmall(frame)
	return frame.String()
}

func (m *model) windowFits() bool { return layout.Fits(layout.Smallest, m.session.Window) }

func (m *model) handleMessage(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return m.handleKeys(m.keys.Split(msg))
	case tea.MouseMsg:
		return m.handleMouse(msg)
	case tea.WindowSizeMsg:
		m.session.Window = tty.Window(msg)
	case tty.PasteTooLongMsg:
		m.session.Rejected = match.Refusal("That paste is too long: over " + msg.Limit)
		return tea.Batch(m.broadcast(msg), m.apply(screen.Refuse(m.session.Rejected)))
	case screen.AnswerMsg:
		if msg.Wanted() { // The answer of a cancelled job is dropped.
			return tea.Batch(m.handleMessage(msg.Answer), msg.Next)
		}
	case screen.SpinMsg:
		m.session.Spinner.Advance()
	default:
		return m.broadcast(msg)
	}
	return nil
}

// handleKeys finishes with each key before the next, which may be for another screen.
func (m *model) handleKeys(keys []tea.KeyMsg) tea.Cmd {
	var cmds []tea.Cmd
	for _, k := range keys {
		cmds = append(cmds, m.handleKey(k))
	}
	return tea.Batch(cmds...)
}

func (m *model) handleKey(k tea.KeyMsg) tea.Cmd {
	switch {
	case m.quitting:
		return nil
	case key.Matches(k, layout.AbortKey):
		return m.apply(screen.Quit{})
	case key.Matches(k, layout.SuspendKey) && (m.session.Remote || !tty.CanSuspend()):
		return m.apply(screen.Inform("No shell to suspend to"))
	case key.Matches(k, layout.SuspendKey):
		return tea.Suspend
	case len(m.heldKeys) > 0:
		m.heldKeys = append(m.heldKeys, k)
		return nil
	}

	m.session.Notice, m.session.Copied = layout.Note{}, ""
	if typist, ok := m.session.Stack.Top().(screen.Typist); ok && typist.TakesText(k) {
		return m.updateTop(k)
	}
	if k.Paste { // An add-on may take a paste on any screen.
		action, taken := m.session.AskFeatures(k)
		if taken {
			return m.apply(action)
		}
	}
	k, ok := tty.Fold(k)
	if !ok {
		return nil
	}
	cmd := m.updateTop(k)
	if layout.IsLetter(k) && notation.OtherAlphabet(k.Runes[0]) { // The keyboard is the real problem, whatever the screen said.
		m.session.Notice = layout.Say(styles.Warning, "Keys need a Latin keyboard")
	}
	return cmd
}

func (m *model) handleMouse(msg tea.MouseMsg) tea.Cmd {
	if m.quitting || len(m.heldKeys) > 0 || !m.windowFits() {
		return nil
	}
	if msg.Action != tea.MouseActionPress || msg.Button != tea.MouseButtonLeft {
		return m.updateTop(msg)
	}
	action, cmd := m.session.Stack.Top().Update(screen.ClickMsg(image.Pt(msg.X, msg.Y)))
	m.session.Rejected = nil
	m.session.Notice = layout.Note{} // Not sooner, since the notice may have covered what was clicked.
	return tea.Batch(cmd, m.apply(action))
}

func (m *model) updateTop(msg tea.Msg) tea.Cmd {
	action, cmd := m.session.Stack.Top().Update(msg)
	return tea.Batch(cmd, m.apply(action))
}

// broadcast hands a message other than a key or the mouse to every screen,
// and offers it to the add-ons.
func (m *model) broadcast(msg tea.Msg) tea.Cmd {
	var cmds []tea.Cmd
	for _, open := range m.session.Stack {
		action, cmd := open.Update(msg)
		cmds = append(cmds, cmd, m.apply(action))
	}
	action, _ := m.session.AskFeatures(msg)
	return tea.Batch(append(cmds, m.apply(action))...)
}

// syncJobs is the one step in which background work is started and cancelled.
func (m *model) syncJobs() tea.Cmd {
	var cmds []tea.Cmd
	for i, open := range m.session.Stack {
		if worker, ok := open.(screen.Worker); ok {
			cmds = append(cmds, worker.Sync(i == len(m.session.Stack)-1))
		}
	}
	showing := m.session.Showing()
	for _, addon := range m.session.Addons {
		if worker, ok := addon.(screen.WorkingAddon); ok {
			cmds = append(cmds, worker.Sync(showing))
		}
	}
	return tea.Batch(append(cmds, m.session.Spinner.Sync(m.session.Context))...)
}
