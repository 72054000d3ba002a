package input

import (
	"strings"

	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// newText returns a text input in the theme's styles. Its limit is far beyond
// any move or name, so that one that is too long gets its refusal.
func newText(theme *styles.Theme) textinput.Model {
	text := textinput.New()
	text.Prompt, text.CharLimit = "", 200
	text.PromptStyle = theme.Style(styles.Muted)
	text.TextStyle = theme.Style(styles.Strong)
	text.Cursor.Style = theme.Style(styles.Muted)
	text.Cursor.SetMode(cursor.CursorStatic) // A blinking cursor would redraw for ever.
	text.KeyMap.Paste.SetEnabled(false)      // Ctrl+V would start a clipboard program.
	text.Focus()
	return text
}

// edited returns a text input after a key. It takes a tab as a space, and only the first line of a paste.
func edited(text textinput.Model, k tea.KeyMsg) textinput.Model {
	if key.Matches(k, layout.NextKey) {
		k = tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{' '}}
	}
	line, _, _ := strings.Cut(string(k.Runes), "\n")
	k.Runes = []rune(line)
	text, _ = text.Update(k) // With no blinking and no clipboard, there is no command.
	return text
}
