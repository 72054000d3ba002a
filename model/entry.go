package model

import (
	"strings"
	"unicode"

	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/model/internal/keymap"
	"tictactoe/model/internal/layout"
	"tictactoe/model/internal/match"
	"tictactoe/styles"
)

// An entry is the input for typed moves. It always has the focus, and takes
// only the keys that can be part of a move.
type entry struct {
	input textinput.Model
}

// entryLimit is where the entry refuses its text. The input's own limit would
// cut it instead, and so turn "1 12" into the legal "1 1".
const entryLimit = 200

func newEntry(theme *styles.Theme) entry {
	input := textinput.New()
	input.Prompt = "row col › "
	input.Width = layout.Smallest.X - len(input.Prompt)
	input.PromptStyle = theme.Style(styles.Muted)
	input.TextStyle = theme.Style(styles.Strong)
	input.Cursor.Style = theme.Style(styles.Muted)
	input.Cursor.SetMode(cursor.CursorStatic) // a blinking one would redraw for ever
	input.KeyMap.Paste.SetEnabled(false)      // it would start a clipboard program
	input.Focus()
	return entry{input}
}

func (e *entry) text() string { return e.input.Value() }

func (e *entry) typing() bool { return e.text() != "" }

func (e *entry) clear() { e.input.Reset() }

// takes reports whether the key is for the entry.
func (e *entry) takes(k tea.KeyMsg) bool {
	switch {
	case k.Paste:
		return true
	case k.Type == tea.KeyRunes && e.typing():
		return !unicode.IsLetter(k.Runes[0])
	case k.Type == tea.KeyRunes:
		return startsMove(k.Runes[0])
	default:
		return e.typing() && !key.Matches(k, keymap.Enter, keymap.Esc) && !key.Matches(k, keymap.Arrows...)
	}
}

func startsMove(r rune) bool { return strings.ContainsRune("0123456789([-", match.Narrow(r)) }

// Update edits the text. It refuses, and clears, what can never become a move.
func (e *entry) Update(k tea.KeyMsg, n match.Notation) error {
	if key.Matches(k, keymap.Next) {
		k = tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{' '}}
	}
	line, _, _ := strings.Cut(string(k.Runes), "\n")
	typed := strings.Map(match.Narrow, line)
	if text := e.text() + typed; len(text) > entryLimit || strings.ContainsFunc(typed, unicode.IsLetter) {
		e.clear()
		return n.NotAMove(text)
	}
	k.Runes = []rune(typed)
	e.input, _ = e.input.Update(k) // with no blinking and no clipboard there is no command
	return nil
}

// preview returns the cell that the text names, with its bracket still open.
func (e *entry) preview(n match.Notation, rules engine.Rules) (engine.Cell, bool) {
	if !e.typing() {
		return engine.Cell{}, false
	}
	cell, err := n.ParseMove(strings.Trim(e.text(), "()[] "), rules)
	return cell, err == nil
}

func (e *entry) View() string { return strings.TrimRight(e.input.View(), " ") }
