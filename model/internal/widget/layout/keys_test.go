package layout_test

import (
	"image"
	"testing"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/widget/layout"
)

func letter(r rune) tea.KeyMsg { return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}} }

func TestLettersStepAsTheArrowsDo(t *testing.T) {
	for r, want := range map[rune]image.Point{'h': {X: -1}, 'j': {Y: 1}, 'k': {Y: -1}, 'l': {X: 1}, 'q': {}} {
		if got, isArrow := layout.Direction(letter(r)); got != want || isArrow != (want != image.Point{}) {
			t.Errorf("%c: got %v, %v", r, got, isArrow)
		}
	}
}

func TestPastedLetterIsNoKey(t *testing.T) {
	typed, pasted := letter('q'), letter('q')
	pasted.Paste = true
	if !layout.IsLetter(typed) || layout.IsLetter(pasted) || key.Matches(pasted, layout.QuitKey) {
		t.Error("a paste and a key are not told apart")
	}
}

func TestHelpIsMadeFromTheBindings(t *testing.T) {
	for got, want := range map[string]string{
		layout.MoveKeys.Help().Key:                        "←↑↓→",
		layout.InFull("", layout.ArrowKeys...).Help().Key: "←↑↓→ hjkl",
		layout.KeyName(layout.EnterKey):                   "Enter",
		layout.KeyName(layout.MenuKey):                    "g",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if !key.Matches(letter('j'), layout.MoveKeys) {
		t.Error("a described item has lost its keys")
	}
}
