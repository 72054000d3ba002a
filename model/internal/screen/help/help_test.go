package help_test

import (
	"image"
	"strings"
	"testing"

	"github.com/charmbracelet/bubbles/key"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/screen/help"
	"tictactoe/model/internal/screen/screentest"
	"tictactoe/model/internal/widget/keymap"
)

func view(s *screen.Session) string {
	s.Window = image.Pt(80, 50)
	return help.Open(s).(screen.Open).Screen.View()
}

func TestHelpGivesTheRulesOfTheGameOnTheTable(t *testing.T) {
	for game, want := range map[string]string{
		"3x3/3:": "On this 3×3 board, the first with three", "15x15/5:": "15×15 board, the first with five", "ultimate:": "three small boards",
	} {
		if got := view(screentest.NewSession(t, game, match.Human)); !strings.Contains(got, want) {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
}

func TestHelpListsEveryShortcutOnce(t *testing.T) {
	s := screentest.NewSession(t, "3x3/3:", match.Human)
	s.Shortcuts = []screen.Shortcut{{Key: keymap.Stats}, {Key: key.NewBinding(key.WithKeys("z"), key.WithHelp("z", "a new screen"))}}
	if got := view(s); strings.Count(got, "a new screen") != 1 || strings.Count(got, "statistics") != 1 {
		t.Errorf("got\n%s", got)
	}
}
