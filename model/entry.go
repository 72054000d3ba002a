package model

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/widget/keymap"
	"tictactoe/model/internal/widget/layout"
	"tictactoe/styles"
)

// An entry is the input for typed moves. It always has the focus.
type entry struct {
	input textinput.Model

	// dropped is the refusal of text that never reached the input. An Enter right
	// after it belongs to that text, and must not play at the cursor.
	dropped error
}

func newEntry(theme *styles.Theme) entry {
	input := textinput.New()
	input.CharLimit = 200
	input.Width = layout.Smallest.X - len("row col › ")
	input.PromptStyle = theme.Style(styles.Muted)
	input.TextStyle = theme.Style(styles.Strong)
	input.Cursor.Style = theme.Style(styles.Muted)
	input.Cursor.SetMode(cursor.CursorStatic) // a blinking one would redraw for ever
	input.KeyMap.Paste.SetEnabled(false)      // it would start a clipboard program
	input.Focus()
	return entry{input: input}
}

func (e *entry) text() string { return e.input.Value() }

func (e *entry) typing() bool { return e.text() != "" }

func (e *entry) clear() { e.input.Reset() }

// takes reports whether the key is for the entry, whatever else it might mean.
func (e *entry) takes(k tea.KeyMsg, n match.Names) bool {
	switch {
	case k.Type == tea.KeyRunes:
		return k.Paste || e.typing() || n.StartsMove(k.Runes[0])
	case key.Matches(k, keymap.Enter, keymap.Esc) || key.Matches(k, keymap.Arrows...):
		return false
	default:
		return e.typing()
	}
}

// Update edits the text. Of a paste it takes the first line.
func (e *entry) Update(k tea.KeyMsg) {
	if key.Matches(k, keymap.Next) {
		k = tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{' '}}
	}
	line, _, _ := strings.Cut(string(k.Runes), "\n")
	k.Runes = []rune(line)
	e.input, _ = e.input.Update(k) // with no blinking and no clipboard there is no command
}

// read returns the cell that the text names. Text that has reached the limit
// may have been cut, as "1 12" to the legal "1 1", so it names none.
func (e *entry) read(n match.Names) (engine.Cell, error) {
	if utf8.RuneCountInString(e.text()) >= e.input.CharLimit {
		return engine.Cell{}, n.NotAMove(e.text())
	}
	return n.Read(e.text())
}

// preview returns the cell that the text names, with its bracket still open.
func (e *entry) preview(n match.Names) (engine.Cell, bool) {
	if !e.typing() {
		return engine.Cell{}, false
	}
	cell, err := n.Read(strings.Trim(e.text(), "()[] "))
	return cell, err == nil
}

// loneKey returns the key that the text stands for, if that is only a column's
// letter which would otherwise be a key.
func (e *entry) loneKey(n match.Names) (tea.KeyMsg, bool) {
	k := tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(e.text())}
	return k, len(k.Runes) == 1 && isLetter(k) && n.StartsMove(k.Runes[0]) && keymap.IsBound(k)
}

func isLetter(k tea.KeyMsg) bool {
	return k.Type == tea.KeyRunes && !k.Paste && unicode.IsLetter(k.Runes[0])
}

func (e *entry) View(n match.Names) string {
	input := e.input
	input.Prompt = n.Prompt() + " › "
	return strings.TrimRight(input.View(), " ")
}
