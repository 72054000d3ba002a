package model

import (
	"testing"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/screen/screentest"
	"tictactoe/model/internal/widget/input"
	"tictactoe/model/internal/widget/layout"
)

// Without its shortcut a key must mean nothing, on the board and in the menu.
func TestEachShortcutHasAKeyOfItsOwn(t *testing.T) {
	newRoot := func() *model { return newModel(screentest.NewSession(t, "3x3/3: a1", match.Human)) }
	for i, shortcut := range newRoot().session.Shortcuts {
		m, k := newRoot(), layout.Press(shortcut.Key)
		m.session.Shortcuts[i].From = 0
		for range 2 {
			if m.Update(k); m.session.Notice().Text != input.Unknown(k).Error() {
				t.Errorf("the key %q, for %q, is in use already", k, shortcut.Key.Help().Desc)
			}
			m.apply(screen.ShowMenu{})
		}
	}
}
