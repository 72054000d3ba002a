package screen

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// Copy carries out the action [Copy].
func (s *Session) Copy(text string) tea.Cmd {
	s.Copied = text
	return s.Write(ansi.SetSystemClipboard(text))
}

// WithCopied gives the last lines of a frame to any copied text, with nothing
// beside it, so that it can be selected.
func (s *Session) WithCopied(frame string) string {
	if s.Copied == "" {
		return frame
	}
	text := strings.Split(ansi.Wordwrap(s.Copied, s.Window.X, ""), "\n")
	advice := layout.Say(styles.Muted, "Asked your terminal to copy this. If it has not, select it:").Wrap(s.Theme, s.Window.X)
	if len(advice)+len(text) > s.Window.Y {
		advice = layout.Say(styles.Warning, "Asked your terminal to copy this. To select it all, make the window bigger:").Wrap(s.Theme, s.Window.X)
		text = text[:s.Window.Y-len(advice)]
	}
	lines := strings.Split(frame, "\n")
	covered := max(len(advice)+len(text), layout.FooterHeight)
	return strings.Join(slices.Concat(lines[:len(lines)-covered], advice, text), "\n")
}

// A Selectable is a screen with text that the player may want to select.
type Selectable interface{ IsSelectable() }

// SyncMouse follows every message. It switches the mouse off while there is text
// to select, since a terminal that reports clicks selects nothing.
func (s *Session) SyncMouse(msg tea.Msg) tea.Cmd {
	// Bubble Tea hands Update each switch that it has made, also the one after a
	// suspension. So these messages tell how the mouse really is.
	switch msg {
	case tea.DisableMouse():
		s.mouseIsOff = true
	case tea.EnableMouseCellMotion():
		s.mouseIsOff = false
	}
	_, isSelectable := s.Stack.Top().(Selectable)
	switch wantsOff := isSelectable || s.Copied != ""; {
	case wantsOff == s.mouseIsOff:
		return nil
	case wantsOff:
		return tea.DisableMouse
	default:
		return tea.EnableMouseCellMotion
	}
}
