package menu

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/frame"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// A Button is pressed with Enter or a click.
type Button struct {
	label     string
	longLabel string // takes its place on a card that is wide enough, if it is set
	choice    Choice // what pressing it comes to
	note      string // stands under it, on a card
}

// ButtonFor returns a button that does what a key does.
func ButtonFor(label string, k key.Binding) Button {
	return Button{label: label, choice: Choice{Key: &k}}
}

// WithLongLabel returns the button with another label, for a card that is wide enough.
func (b Button) WithLongLabel(label string) Button {
	b.longLabel = label
	return b
}

var (
	backButton   = Button{label: "Back", choice: Choice{Closes: true}}
	resumeButton = Button{label: "Resume"} // The commands of these two are made when they are pressed.
	startButton  = Button{label: "Start"}
	quitButton   = ButtonFor("Quit", layout.QuitKey)
)

// helpLine returns the start of a help line: the way out, and Enter if the lit button is not that.
func helpLine(lit Button, quit key.Binding) []key.Binding {
	enter := layout.Described(strings.ToLower(lit.label), layout.EnterKey)
	if lit == quitButton {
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
	state := m.state
	isUnchanged := m.Settings == state.Game.Next()
	switch {
	case m.focus == buttonRow && slices.Contains(m.buttons(), m.button):
		return m.button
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
	typed := m.focusAndStep(m.focus, 0)
	switch {
	case typed.Refusal != nil && b != quitButton:
		return typed
	case b == startButton:
		return Choice{Command: match.Start{Settings: m.Settings}}
	case b == resumeButton:
		return Choice{Command: match.Resume{You: m.Settings.Person(), Friend: m.Settings.Friend()}}
	default:
		b.choice.Command = typed.Command
		return b.choice
	}
}

// A buttonBar draws buttons. The lit one has brackets, and is filled if the buttons have the focus.
type buttonBar struct {
	theme    *styles.Theme
	buttons  []Button
	lit      Button
	hasFocus bool
	press    func(Button) Choice
	notes    frame.MenuNotes // gives a row of buttons its notes
}

func (bar buttonBar) view(b Button, space string) string {
	switch {
	case b != bar.lit:
		return " " + space + b.label + space + " "
	case bar.hasFocus:
		return bar.theme.Paint(styles.Button, "["+space+b.label+space+"]")
	default:
		return bar.theme.Paint(styles.Strong, "["+space+b.label+space+"]")
	}
}

// inRows sets the buttons side by side, and closer together if they need more than
// a line. A row with any notes has them in a line under it. It also returns the line of the lit button.
func (bar buttonBar) inRows(width int) (rows sheet, litLine int) {
	for _, space := range []string{" ", ""} {
		rows = sheet{lines: []string{""}}
		notes, isOneRow := "", true
		endRow := func() {
			if notes != "" {
				rows.add(bar.theme.Paint(styles.Muted, notes))
			}
		}
		for _, b := range bar.buttons {
			text := bar.view(b, space)
			if rows.end().X+ansi.StringWidth(text) > width {
				endRow()
				rows.add("")
				notes, isOneRow = "", false
			}
			if b == bar.lit {
				litLine = rows.end().Y
			}
			if note := bar.noteOf(b); note != "" { // It begins under the label, or sooner if it would reach the next.
				notes += layout.Spaces(rows.end().X+min(1+len(space), ansi.StringWidth(text)-1-len(note))-len(notes)) + note
			}
			rows.write(text, func() Choice { return bar.press(b) })
		}
		endRow()
		if isOneRow {
			break
		}
	}
	return rows, litLine
}

func (bar buttonBar) noteOf(b Button) string {
	switch k := b.choice.Key; {
	case k != nil && key.Matches(layout.Press(*k), layout.LearnKey):
		return bar.notes.Lessons
	case k != nil && key.Matches(layout.Press(*k), layout.PuzzleKey):
		return bar.notes.Puzzles
	default:
		return ""
	}
}
