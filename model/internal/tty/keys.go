package tty

import (
	"strings"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
)

// Keys turns Bubble Tea's key messages into the keys that were pressed. The
// zero value is ready to use.
type Keys struct {
	afterEnter bool
}

// Split returns the keys of a message, in order, with letters in lower case. A
// paste stays whole, but is cut to the text of its first filled line.
func (k *Keys) Split(msg tea.KeyMsg) []tea.KeyMsg {
	secondHalfOfCRLF := k.afterEnter && msg.Type == tea.KeyCtrlJ
	k.afterEnter = msg.Type == tea.KeyEnter

	var keys []tea.KeyMsg
	if msg.Alt { // Esc and a quick next key look like this
		keys, msg.Alt = append(keys, tea.KeyMsg{Type: tea.KeyEsc}), false
	}
	switch {
	case secondHalfOfCRLF:
	case msg.Type == tea.KeyCtrlJ:
		keys = append(keys, tea.KeyMsg{Type: tea.KeyEnter})
	case msg.Paste:
		if msg.Runes = firstLine(string(msg.Runes)); len(msg.Runes) > 0 {
			keys = append(keys, msg)
		}
	case msg.Type == tea.KeyRunes: // fast keys arrive as one message
		for _, r := range msg.Runes {
			keys = append(keys, tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{unicode.ToLower(r)}})
		}
	default:
		keys = append(keys, msg)
	}
	return keys
}

func firstLine(paste string) []rune {
	var line []rune
	for _, r := range strings.TrimSpace(ansi.Strip(paste)) {
		switch {
		case r == '\r' || r == '\n':
			return line
		case r == '\t':
			line = append(line, ' ')
		case unicode.IsGraphic(r):
			line = append(line, r)
		}
	}
	return line
}
