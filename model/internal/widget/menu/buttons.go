package menu

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// A Button does what its key does. Enter or a click presses it.
type Button struct {
	Label string
	Key   key.Binding
	Note  string // stands under it, on a card
}

var (
	backButton   = Button{Label: "Back", Key: layout.EscKey}
	resumeButton = Button{Label: "Resume", Key: layout.ResumeKey}
	startButton  = Button{Label: "Start", Key: layout.YesKey}
	quitButton   = Button{Label: "Quit", Key: layout.QuitKey}
)

func indexOf(buttons []Button, label string) int {
	return slices.IndexFunc(buttons, func(b Button) bool { return b.Label == label })
}

// helpLine returns the start of a help line: the way out, and Enter if the lit button is not that.
func helpLine(lit Button, quit key.Binding) []key.Binding {
	enter := layout.Described(strings.ToLower(lit.Label), layout.EnterKey)
	if lit.Label == quitButton.Label {
		return []key.Binding{enter}
	}
	return []key.Binding{layout.Described("quit", quit), enter}
}

func (m *Model) buttons() (buttons []Button) {
	if m.state.UnderWay() {
		buttons = append(buttons, backButton)
	}
	if m.state.Saved != nil {
		buttons = append(buttons, resumeButton)
	}
	return slices.Concat(buttons, []Button{startButton}, m.features, []Button{quitButton})
}

// litButton returns the one that Enter presses. Unless the arrows have chosen it, it
// leaves an unfinished game only if the player has asked for another kind.
func (m *Model) litButton() Button {
	buttons, state := m.buttons(), m.state
	isUnchanged := m.Settings == state.Game.Next()
	switch chosen := indexOf(buttons, m.button); {
	case chosen >= 0 && m.focus == buttonRow:
		return buttons[chosen]
	case state.UnderWay() && isUnchanged:
		return backButton
	case state.Saved == nil || state.Game.Over():
		return startButton
	case m.asksFor(state.Saved.Local()), !state.Started && state.ResumeFirst && isUnchanged:
		return resumeButton
	default:
		return startButton
	}
}

// asksFor reports whether the settings are those of a saved game. Where the players take turns, either may have begun it.
func (m *Model) asksFor(saved match.Settings) bool {
	saved.Fixed = m.Settings.Fixed
	return m.Settings == saved.FirstGame()
}

// press ends any typing first. A size or a name that cannot be holds up every button but Quit.
func (m *Model) press(b Button) Choice {
	choice := m.turnTo(m.focus, 0)
	switch {
	case b.Label == quitButton.Label:
		return Choice{Command: choice.Command, Key: &b.Key}
	case choice.Refusal != nil:
	case b.Label == startButton.Label:
		choice.Command = match.Start{Settings: m.Settings}
	case b.Label == resumeButton.Label:
		choice.Command = match.Resume{}
	case b.Label == backButton.Label:
		choice.Closes = true
	default:
		choice.Key = &b.Key
	}
	return choice
}

// A buttonBar draws buttons. The lit one has brackets, and is filled if the buttons have the focus.
type buttonBar struct {
	theme    *styles.Theme
	buttons  []Button
	lit      string // a label
	hasFocus bool
	press    func(Button) Choice
}

func (bar buttonBar) view(b Button, space string) string {
	switch {
	case b.Label != bar.lit:
		return " " + space + b.Label + space + " "
	case bar.hasFocus:
		return bar.theme.Paint(styles.Button, "["+space+b.Label+space+"]")
	default:
		return bar.theme.Paint(styles.Strong, "["+space+b.Label+space+"]")
	}
}

// inRows sets the buttons side by side, and closer together if they need more than
// a line. It also returns the line of the lit one.
func (bar buttonBar) inRows(width int) (rows sheet, litLine int) {
	for _, space := range []string{" ", ""} {
		rows = sheet{lines: []string{""}}
		for _, b := range bar.buttons {
			text := bar.view(b, space)
			if rows.end().X+ansi.StringWidth(text) > width {
				rows.add("")
			}
			if b.Label == bar.lit {
				litLine = rows.end().Y
			}
			rows.write(text, func() Choice { return bar.press(b) })
		}
		if len(rows.lines) == 1 {
			break
		}
	}
	return rows, litLine
}
