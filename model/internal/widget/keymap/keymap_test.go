package keymap_test

import (
	"image"
	"testing"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/widget/keymap"
)

func letter(r rune) tea.KeyMsg { return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}} }

func TestLettersStepAsTheArrowsDo(t *testing.T) {
	for r, want := range map[rune]image.Point{'h': {X: -1}, 'j': {Y: 1}, 'k': {Y: -1}, 'l': {X: 1}, 'q': {}} {
		if got, isArrow := keymap.Direction(letter(r)); got != want || isArrow != (want != image.Point{}) {
			t.Errorf("%c: got %v, %v", r, got, isArrow)
		}
	}
}

func TestPastedLetterIsNoKey(t *testing.T) {
	typed, pasted := letter('q'), letter('q')
	pasted.Paste = true
	if !keymap.IsLetter(typed) || !keymap.IsBound(typed) || keymap.IsLetter(pasted) || keymap.IsBound(pasted) {
		t.Error("a paste and a key are not told apart")
	}
}

func TestHelpIsMadeFromTheBindings(t *testing.T) {
	for got, want := range map[string]string{
		keymap.MoveKeys.Help().Key:                        "←↑↓→",
		keymap.InFull("", keymap.ArrowKeys...).Help().Key: "←↑↓→ hjkl",
		keymap.KeyName(keymap.EnterKey):                   "Enter",
		keymap.KeyName(keymap.NewGameKey):                 "g",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if !key.Matches(letter('j'), keymap.MoveKeys) {
		t.Error("a described item has lost its keys")
	}
}
