package tty

import (
	"fmt"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
)

func TestMessagesBecomeTheKeysThatWerePressed(t *testing.T) {
	text := func(s string) tea.KeyMsg { return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(s)} }
	paste := func(s string) tea.KeyMsg { return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(s), Paste: true} }
	cr, lf := tea.KeyMsg{Type: tea.KeyEnter}, tea.KeyMsg{Type: tea.KeyCtrlJ}
	for want, msgs := range map[string][]tea.KeyMsg{
		"u|p|1":             {text("uP１")},
		"enter|enter":       {cr, lf, cr, lf},
		"enter|enter|enter": {lf, lf, cr},
		"[1 2\nQ\n\n3]":     {paste("\r\n\x1b[1m1\t\a2\r\nQ\r\r3\n")},
		"":                  {paste(""), paste(" \n")},
	} {
		var keys Keys
		var names []string
		for _, msg := range msgs {
			for _, k := range keys.Split(msg) {
				k, _ = Fold(k)
				names = append(names, k.String())
			}
		}
		if got := strings.Join(names, "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestModifiersOnWindowsAreNoKeys(t *testing.T) {
	for name, c := range map[string]struct {
		msg  tea.KeyMsg
		want string
	}{
		"Ctrl alone":         {tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{0}}, "[]"},
		"Alt or AltGr alone": {tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{0}, Alt: true}, "[]"},
		"Alt+Q":              {tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{'q'}, Alt: true}, "[]"},
		"Alt+Enter":          {tea.KeyMsg{Type: tea.KeyEnter, Alt: true}, "[]"},
		"AltGr+5 in France":  {tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{'['}, Alt: true}, "[[]"},
		"AltGr+L in Poland":  {tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{'ł'}, Alt: true}, "[ł]"},
	} {
		if got := fmt.Sprint(new(Keys).Split(c.msg)); got != c.want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}
