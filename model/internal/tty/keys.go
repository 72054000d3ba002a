package tty

import (
	"strings"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/engine/notation"
)

// Keys turns Bubble Tea's key messages into the keys that were pressed. The
// zero value is ready to use.
type Keys struct {
	afterEnter bool
}

// Split returns the keys of a message, in order. A paste stays whole, as plain
// text with "\n" between its lines. Its spaces and tabs stay, since they may be cells.
func (k *Keys) Split(msg tea.KeyMsg) []tea.KeyMsg {
	secondHalfOfCRLF := k.afterEnter && msg.Type == tea.KeyCtrlJ
	k.afterEnter = msg.Type == tea.KeyEnter

	var keys []tea.KeyMsg
	switch {
	case msg.Paste:
		msg.Runes = []rune(plainText(string(msg.Runes)))
		if strings.TrimSpace(string(msg.Runes)) != "" {
			keys = append(keys, msg)
		}
	case msg.Type == tea.KeyRunes: // fast keys arrive as one message
		for _, r := range msg.Runes {
			// Windows reports a modifier alone as NUL, and AltGr as Alt. What AltGr
			// types is never a plain letter, digit or space.
			shortcut := msg.Alt && r <= unicode.MaxASCII && !unicode.In(r, unicode.Punct, unicode.Symbol)
			if notation.IsText(r) && !shortcut {
				keys = append(keys, tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}})
			}
		}
	case secondHalfOfCRLF || msg.Alt:
	case msg.Type == tea.KeyCtrlJ:
		keys = append(keys, tea.KeyMsg{Type: tea.KeyEnter})
	default:
		keys = append(keys, msg)
	}
	return keys
}

func plainText(paste string) string {
	paste = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n").Replace(ansi.Strip(paste))
	return strings.Trim(strings.Map(func(r rune) rune {
		if r == '\n' || r == '\t' || notation.IsText(r) {
			return r
		}
		return -1
	}, paste), "\n")
}

// Fold returns a key as commands and moves take it: full-width characters are
// narrowed, a paste is trimmed, and any other letter is in lower case. It returns false if
// nothing is left, as of a character that only joins others.
func Fold(k tea.KeyMsg) (tea.KeyMsg, bool) {
	if k.Type != tea.KeyRunes {
		return k, true
	}
	k.Runes = []rune(strings.Map(func(r rune) rune {
		switch {
		case r == '\n':
			return r
		case r == '\t':
			return ' '
		case !unicode.IsGraphic(r):
			return -1
		case k.Paste:
			return notation.Narrow(r)
		default:
			return unicode.ToLower(notation.Narrow(r))
		}
	}, string(k.Runes)))
	if k.Paste {
		k.Runes = []rune(strings.TrimSpace(string(k.Runes)))
	}
	return k, len(k.Runes) > 0
}
