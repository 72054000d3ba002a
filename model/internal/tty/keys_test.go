package tty

import (
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
)

func TestMessagesBecomeTheKeysThatWerePressed(t *testing.T) {
	text := func(s string) tea.KeyMsg { return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(s)} }
	paste := func(s string) tea.KeyMsg { return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(s), Paste: true} }
	cr, lf := tea.KeyMsg{Type: tea.KeyEnter}, tea.KeyMsg{Type: tea.KeyCtrlJ}
	for want, msgs := range map[string][]tea.KeyMsg{
		"u|p":               {text("uP")},
		"enter|enter":       {cr, lf, cr, lf},
		"enter|enter|enter": {lf, lf, cr},
		"esc|g":             {{Type: tea.KeyRunes, Runes: []rune("g"), Alt: true}},
		"[1 2]":             {paste("\r\n\x1b[1m1\t\a2\nq")},
		"":                  {paste(""), paste(" \n")},
	} {
		var keys Keys
		var names []string
		for _, msg := range msgs {
			for _, k := range keys.Split(msg) {
				names = append(names, k.String())
			}
		}
		if got := strings.Join(names, "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
