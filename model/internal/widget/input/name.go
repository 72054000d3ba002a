package input

import (
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// A Name is the text input for a person's name.
type Name struct{ text textinput.Model }

// NewName returns one with no text.
func NewName(theme *styles.Theme) *Name { return &Name{newText(theme)} }

// Type takes a key, and returns the reason why the text cannot be a name, if there is one.
func (n *Name) Type(k tea.KeyMsg) error {
	n.text = edited(n.text, k)
	_, err := n.Read()
	return err
}

// Read returns the name that has been typed. It is empty if the text is blank.
func (n *Name) Read() (people.Name, error) {
	if strings.TrimSpace(n.text.Value()) == "" {
		return "", nil
	}
	name, err := people.ReadName(n.text.Value())
	if err != nil {
		return "", match.Refusal(match.Capitalize(err.Error()))
	}
	return name, nil
}

// View draws the text in a width, with its cursor in view.
func (n *Name) View(width int) string {
	text := n.text
	text.Width = max(width-1, 1)
	text.SetCursor(text.Position()) // This scrolls the text to the new width.
	return ansi.Truncate(text.View(), width, "")
}

// HelpLine returns the keys that end the text.
func (*Name) HelpLine() []key.Binding {
	return []key.Binding{layout.Described("cancel", layout.EscKey), layout.Described("keep it", layout.EnterKey)}
}
