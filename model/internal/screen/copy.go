package screen

import (
	"io"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// Write returns the command that sends the terminal something that is no part of a frame.
func (s *Session) Write(sequence string) tea.Cmd {
	return func() tea.Msg {
		_, _ = io.WriteString(s.Out, sequence) // A terminal that cannot be written to shows no error either.
		return nil
	}
}

// Copy carries out the action [Copy].
func (s *Session) Copy(text string) tea.Cmd {
	s.Copied = text
	return s.Write(ansi.SetSystemClipboard(text))
}

// View returns the frame of the top screen. Copied text takes the last lines,
// with nothing beside it, so that it can be selected.
func (s *Session) View() string {
	frame := s.Stack.Top().View()
	if s.Copied == "" {
		return frame
	}
	text := strings.Split(ansi.Wordwrap(s.Copied, s.Window.X, ""), "\n")
	advice := layout.Say(styles.Muted, "Asked your terminal to copy this. If it has not, select it:").Wrap(s.Theme, s.Window.X)
	if len(advice)+len(text) > s.Window.Y {
		advice = layout.Say(styles.Warning, "Asked your terminal to copy this. To select it all, make the window bigger:").Wrap(s.Theme, s.Window.X)
	}
	lines := strings.Split(frame, "\n")
	kept := max(min(s.Window.Y-len(advice)-len(text), len(lines)-layout.FooterHeight), 0)
	return strings.Join(slices.Concat(lines[:kept], advice, text)[:min(kept+len(advice)+len(text), s.Window.Y)], "\n")
}

// A Selectable is a screen with text that the player may want to select.
type Selectable interface{ IsSelectable() }

// SyncMouse follows every message, and leaves the mouse to the terminal while there
// is text to select. It goes by the switches that Bubble Tea has made and passed on,
// so it also puts right one that came out of order, or after a suspension.
func (s *Session) SyncMouse(msg tea.Msg) tea.Cmd {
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
