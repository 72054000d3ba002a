package menu

import (
	"cmp"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// A Button can be pressed with Enter or the mouse.
type Button struct {
	label  string
	choice Choice
	key    *key.Binding // of a Command
}

// ButtonFor returns a button that does what a key does.
func ButtonFor(label string, k key.Binding) Button { return Button{label, Command, &k} }

// Buttons are those that the features add between the menu's own.
type Buttons struct{ InMenu, OnCard []Button }

var (
	backButton   = Button{label: "Back", choice: Hide}
	resumeButton = Button{label: "Resume", choice: Resume}
	startButton  = Button{label: "Start", choice: Start}
	againButton  = Button{label: "Play again", choice: Start}
	changeButton = ButtonFor("Change game", layout.NewGameKey)
	quitButton   = Button{label: "Quit", choice: Quit}
)

// buttons returns all of them, or only those that a small window keeps.
func (m *Model) buttons(all bool) []Button {
	first, middle := []Button{startButton}, m.features.InMenu
	if m.state.Saved != nil {
		first = slices.Insert(first, 0, resumeButton)
	}
	if m.state.UnderWay() {
		first = slices.Insert(first, 0, backButton)
	}
	switch {
	case m.seat == match.Guest: // A guest has no settings to change.
		first, middle = []Button{againButton}, m.features.OnCard
	case m.shape != form:
		first, middle = []Button{againButton}, append(slices.Clone(m.features.OnCard), changeButton)
	case m.state.Seat != "":
		middle = nil
	}
	if !all {
		middle = nil
	}
	return slices.Concat(first, middle, []Button{quitButton})
}

// defaultButton returns the one that Enter presses from a row. It never throws
// away an unfinished game unless the player has asked for another kind.
func (m *Model) defaultButton() Button {
	switch saved := m.state.Saved; {
	case m.shape != form:
		return againButton
	case m.state.Seat != "" && m.state.UnderWay() && m.Settings.Swapped() == m.state.Game.Settings:
		return backButton
	case m.Swapped && m.Settings.X == m.Settings.O:
		return startButton
	case m.state.UnderWay() && m.Settings == m.state.Game.Settings:
		return backButton
	case saved != nil && !m.state.Game.Over() && m.Settings == saved.Local():
		return resumeButton
	case saved != nil && !m.state.Started && m.state.ResumeFirst && m.Settings == m.state.Game.Settings:
		return resumeButton
	default:
		return startButton
	}
}

// enterButton returns the one that Enter presses now, of those that are shown.
func (m *Model) enterButton(shown []Button) Button {
	if m.focus == buttonRow && slices.Contains(shown, m.button) {
		return m.button
	}
	return m.defaultButton()
}

// press lets a button's choice through, unless a size or a name has been typed that cannot be.
func (m *Model) press(b Button) (Choice, error) {
	if err := cmp.Or(m.endDigits(), m.leaveName()); err != nil && b != quitButton {
		return Stay, err
	}
	m.button = b
	return b.choice, nil
}

// CommandKey returns the key of the button that has given [Command].
func (m *Model) CommandKey() tea.KeyMsg { return layout.Press(*m.button.key) }

// buttonLines sets buttons side by side, and closer together if they need more than a line.
func buttonLines(theme *styles.Theme, buttons []Button, lit Button, width int) (lines []string) {
	for _, space := range []string{" ", ""} {
		lines = []string{""}
		for _, b := range buttons {
			text, last := buttonView(theme, b, lit, space), len(lines)-1
			if ansi.StringWidth(lines[last]+text) <= width {
				lines[last] += text
			} else {
				lines = append(lines, text)
			}
		}
		if len(lines) == 1 {
			break
		}
	}
	return lines
}

// buttonView gives the lit button brackets too, for a terminal with no reverse video.
func buttonView(theme *styles.Theme, b, lit Button, space string) string {
	if b == lit {
		return theme.Paint(styles.Button, "["+space+b.label+space+"]")
	}
	return " " + space + b.label + space + " "
}
