package model

import (
	"slices"
	"testing"

	"github.com/charmbracelet/bubbles/key"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen/screentest"
	"tictactoe/model/internal/widget/keymap"
)

// A shortcut is offered its key before the game is, so it would hide the game's command.
func TestEachShortcutHasAKeyOfItsOwn(t *testing.T) {
	var used []string
	for _, binding := range []key.Binding{
		keymap.Move, keymap.Play, keymap.Esc, keymap.Next, keymap.Back, keymap.Quit, keymap.NewGame, keymap.Undo, keymap.Redo, keymap.Draw,
		keymap.Yes, keymap.No, keymap.Swap, keymap.Resume, keymap.Tip, keymap.Analysis,
	} {
		used = append(used, binding.Keys()...)
	}
	s := screentest.NewSession(t, "3x3/3:", match.Human)
	addFeatures(s)
	for _, shortcut := range s.Shortcuts {
		for _, k := range shortcut.Key.Keys() {
			if slices.Contains(used, k) {
				t.Errorf("the key %q, for %q, is in use already", k, shortcut.Key.Help().Desc)
			}
			used = append(used, k)
		}
	}
}
