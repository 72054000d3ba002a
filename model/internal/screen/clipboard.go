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
func (s *Stack) Copy(text string) tea.Cmd {
	s.copied = text
	return s.session.Write(ansi.SetSystemClipboard(text))
}

// View returns the frame of the top screen. Any copied text takes its last lines,
// with nothing beside it, so that it can be selected.
func (s *Stack) View() string {
	frame, theme, window := s.Top().View(), s.session.Theme, s.session.Window
	if s.copied == "" {
		return frame
	}
	text := strings.Split(ansi.Wordwrap(s.copied, window.X, ""), "\n")
	advice := layout.Say(styles.Muted, "Asked your terminal to copy this. If it has not, select it:").Wrap(theme, window.X)
	if len(advice)+len(text) > window.Y {
		advice = layout.Say(styles.Warning, "Asked your terminal to copy this. To select it all, make the window bigger:").Wrap(theme, window.X)
		text = text[:window.Y-len(advice)]
	}
	lines := strings.Split(frame, "\n")
	covered := max(len(advice)+len(text), layout.FooterHeight)
	return strings.Join(slices.Concat(lines[:len(lines)-covered], advice, text), "\n")
}

// A Selectable is a screen with text that the player may want to select. It is
// drawn even in a window that is too small for any game.
type Selectable interface{ IsSelectable() }

// SyncMouse follows every message. It switches the mouse off while there is text
// to select, since a terminal that reports clicks selects nothing.
func (s *Stack) SyncMouse(msg tea.Msg) tea.Cmd {
	// Bubble Tea hands Update each switch that it has made, also the one after a
	// suspension. So these messages tell how the mouse really is.
	switch msg {
	case tea.DisableMouse():
		s.mouseIsOff = true
	case tea.EnableMouseCellMotion():
		s.mouseIsOff = false
	}
	_, isSelectable := s.Top().(Selectable)
	switch wantsOff := isSelectable || s.copied != ""; {
	case wantsOff == s.mouseIsOff:
		return nil
	case wantsOff:
		return tea.DisableMouse
	default:
		return tea.EnableMouseCellMotion
	}
}
