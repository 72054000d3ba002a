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
	stack   *screen.Stack
	game    *game // the screen at the bottom of the stack

	keys      tty.Keys
	lastState match.State // the match as the screens last heard of it
	quitting  bool
}

func newModel(session *screen.Session) *model {
	game := newGame(session)
	addFeatures(session)
	return &model{session: session, stack: screen.NewStack(session, game), game: game, lastState: session.State()}
}

func (m *model) Init() tea.Cmd { return nil }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	heard := m.apply(m.session.Listen(msg)) // In a game between two machines, the other player may have moved.
	handled := m.handleMessage(msg)
	return m, tea.Batch(heard, handled, m.stack.SyncJobs(), m.stack.SyncMouse(msg))
}

func (m *model) View() string {
	if _, fitsAnyWindow := m.stack.Top().(screen.Selectable); fitsAnyWindow || m.windowFits() {
		return m.stack.View()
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
		if m.session.Notice() == layout.ErrorNote(screen.ErrNoRoom) { // If there is still no room, the frame says so.
			m.stack.SetNotice(layout.Note{})
		}
	case tty.PasteTooLongMsg:
		return m.apply(screen.Refuse(match.Refusal("That paste is too long: over " + msg.Limit)))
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
	}

	m.stack.SetNotice(layout.Note{})
	if typist, ok := m.stack.Top().(screen.Typist); ok && typist.TakesText(k) {
		return m.updateTop(k)
	}
	if k.Paste { // An add-on may take a paste on any screen. Close the help or the progress, which would hide the result.
		m.stack.CloseIf(screen.IsLasting)
		if action, taken := m.session.AskFeatures(k); taken {
			return m.apply(action)
		}
	}
	k, ok := tty.Fold(k)
	if !ok {
		return nil
	}
	cmd := m.updateTop(k)
	if layout.IsLetter(k) && notation.OtherAlphabet(k.Runes[0]) { // No key is bound to such a letter, so this replaces any other notice.
		m.stack.SetNotice(layout.Say(styles.Warning, "Keys need a Latin keyboard"))
	}
	return cmd
}

func (m *model) handleMouse(msg tea.MouseMsg) tea.Cmd {
	if m.quitting || !m.windowFits() {
		return nil
	}
	if msg.Action != tea.MouseActionPress || msg.Button != tea.MouseButtonLeft {
		return m.updateTop(msg)
	}
	at := image.Pt(msg.X, msg.Y)
	if keys := m.stack.KeysAt(at); keys != nil {
		return m.handleKeys(keys)
	}
	action, cmd := m.stack.Top().Update(screen.ClickMsg(at))
	m.stack.SetNotice(layout.Note{}) // Not sooner, since the notice may have covered what was clicked.
	return tea.Batch(cmd, m.apply(action))
}

func (m *model) updateTop(msg tea.Msg) tea.Cmd {
	action, cmd := m.stack.Top().Update(msg)
	return tea.Batch(cmd, m.apply(action))
}

// broadcast hands a message other than a key or the mouse to every screen,
// and offers it to the add-ons.
func (m *model) broadcast(msg tea.Msg) tea.Cmd {
	var cmds []tea.Cmd
	for _, open := range m.stack.Screens() {
		action, cmd := open.Update(msg)
		cmds = append(cmds, cmd, m.apply(action))
	}
	action, _ := m.session.AskFeatures(msg)
	return tea.Batch(append(cmds, m.apply(action))...)
}
