package screen

import (
	"image"
	"reflect"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/layout"
)

// A Stack is the open screens of a session, and the notice over them. Only the root has
// it: a screen or an add-on asks for a change with an [Action].
type Stack struct {
	session *Session
	screens []Screen // The first is the game's, which never closes.

	notice     layout.Note
	copied     string // the text that the last key has sent to the clipboard
	mouseIsOff bool
}

// NewStack gives a session its stack, with the game's screen on it.
func NewStack(s *Session, game Screen) *Stack {
	s.stack = &Stack{session: s, screens: []Screen{game}}
	return s.stack
}

// Screens returns those that are open now, from the game's up. Later changes leave the slice alone.
func (s *Stack) Screens() []Screen { return s.screens }

// Top returns the screen that has the keys.
func (s *Stack) Top() Screen { return s.screens[len(s.screens)-1] }

// SetNotice shows a notice in place of the last one, and of any copied text.
func (s *Stack) SetNotice(notice layout.Note) { s.notice, s.copied = notice, "" }

// Open puts a screen on top. It replaces any [Lasting] one, and any screen of its own
// type, so that the answer to background work always has one owner.
func (s *Stack) Open(screen Screen) {
	s.CloseIf(func(open Screen) bool { return IsLasting(open) || reflect.TypeOf(open) == reflect.TypeOf(screen) })
	s.screens = append(s.screens, screen)
}

// IsLasting reports whether a screen is [Lasting].
func IsLasting(s Screen) bool {
	_, ok := s.(Lasting)
	return ok
}

// CloseIf closes some of the screens over the game, and cancels their work.
func (s *Stack) CloseIf(closes func(Screen) bool) {
	var kept []Screen
	for i, open := range s.screens {
		if i == 0 || !closes(open) {
			kept = append(kept, open)
		} else if worker, ok := open.(Worker); ok {
			worker.Sync(false)
		}
	}
	s.screens = kept
}

// CloseAll closes every screen over the game.
func (s *Stack) CloseAll() { s.CloseIf(func(Screen) bool { return true }) }

// CloseTop closes the screen that has the keys.
func (s *Stack) CloseTop() {
	top := s.Top()
	s.CloseIf(func(open Screen) bool { return open == top })
}

// KeysAt returns the keys that a click presses, if it is on the top screen's help line.
func (s *Stack) KeysAt(at image.Point) []tea.KeyMsg {
	lines := strings.Split(strings.TrimRight(s.Top().View(), "\n"), "\n")
	if at.Y != len(lines)-1 {
		return nil
	}
	return frame.KeysAt(s.session.Theme, s.Top().HelpLine(), lines[at.Y], at.X)
}

// SyncJobs is the one step in which background work is started and cancelled.
func (s *Stack) SyncJobs() tea.Cmd {
	var cmds []tea.Cmd
	for _, open := range s.screens {
		if worker, ok := open.(Worker); ok {
			cmds = append(cmds, worker.Sync(open == s.Top()))
		}
	}
	showing := s.session.Showing()
	for _, addon := range s.session.Addons {
		if worker, ok := addon.(WorkingAddon); ok {
			cmds = append(cmds, worker.Sync(showing))
		}
	}
	return tea.Batch(append(cmds, s.session.Spinner.Sync(s.session.Context))...)
}
