package model

import (
	"strings"
	"testing"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/screen/screentest"
)

// Without its shortcut a key must mean nothing: it is text on the board, and
// unknown in the menu.
func TestEachShortcutHasAKeyOfItsOwn(t *testing.T) {
	newRoot := func() *model { return newModel(screentest.NewSession(t, "3x3/3: a1", match.Human)) }
	for i, shortcut := range newRoot().session.Shortcuts {
		m, k := newRoot(), screentest.Key([]rune(shortcut.Key.Keys()[0])[0])
		m.session.Shortcuts[i].From = 0
		m.Update(k)
		isText := m.game.field.Typing()
		m.apply(screen.ShowMenu{})
		m.Update(k)
		if !isText || !strings.HasPrefix(m.session.Notice.Text, "Press y or n") {
			t.Errorf("the key %q, for %q, is in use already", k, shortcut.Key.Help().Desc)
		}
	}
}
