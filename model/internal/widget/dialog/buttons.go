package dialog

import (
	"cmp"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/keymap"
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

// Buttons are those that the features add between the dialog's own.
type Buttons struct{ InDialog, OnCard []Button }

var (
	backButton   = Button{label: "Back", choice: Hide}
	resumeButton = Button{label: "Resume", choice: Resume}
	startButton  = Button{label: "Start", choice: Start}
	againButton  = Button{label: "Play again", choice: Start}
	changeButton = ButtonFor("Change game", keymap.NewGame)
	quitButton   = Button{label: "Quit", choice: Quit}
)

// buttons returns all of them, or only those that a small window keeps.
func (d *Model) buttons(all bool) []Button {
	first, middle := []Button{startButton}, d.features.InDialog
	if d.sitting.Saved != nil {
		first = slices.Insert(first, 0, resumeButton)
	}
	if d.sitting.UnderWay() {
		first = slices.Insert(first, 0, backButton)
	}
	switch {
	case d.seat == match.Guest: // A guest has no settings to change.
		first, middle = []Button{againButton}, d.features.OnCard
	case d.shape != form:
		first, middle = []Button{againButton}, append(slices.Clone(d.features.OnCard), changeButton)
	case d.sitting.Seat != "":
		middle = nil
	}
	if !all {
		middle = nil
	}
	return slices.Concat(first, middle, []Button{quitButton})
}

// defaultButton returns the one that Enter presses from a row. It never throws
// away an unfinished game unless the player has asked for another kind.
func (d *Model) defaultButton() Button {
	switch saved := d.sitting.Saved; {
	case d.shape != form:
		return againButton
	case d.sitting.Seat != "" && d.sitting.UnderWay() && d.Settings.Swapped() == d.sitting.Game.Settings:
		return backButton
	case d.Swapped && d.Settings.X == d.Settings.O:
		return startButton
	case d.sitting.UnderWay() && d.Settings == d.sitting.Game.Settings:
		return backButton
	case saved != nil && !d.sitting.Game.Over() && d.Settings == saved.Local():
		return resumeButton
	default:
		return startButton
	}
}

// enterButton returns the one that Enter presses now, of those that are shown.
func (d *Model) enterButton(shown []Button) Button {
	if d.focus == buttonRow && slices.Contains(shown, d.button) {
		return d.button
	}
	return d.defaultButton()
}

// press lets a button's choice through, unless a size or a name has been typed that cannot be.
func (d *Model) press(b Button) (Choice, error) {
	if err := cmp.Or(d.endDigits(), d.leaveName()); err != nil && b != quitButton {
		return Stay, err
	}
	d.button = b
	return b.choice, nil
}

// CommandKey returns the key of the button that has given [Command].
func (d *Model) CommandKey() tea.KeyMsg { return keymap.Press(*d.button.key) }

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
