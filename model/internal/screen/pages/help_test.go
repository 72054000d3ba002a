package pages_test

import (
	"image"
	"strings"
	"testing"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/screen/pages"
	"tictactoe/model/internal/screen/screentest"
	"tictactoe/model/internal/widget/layout"
)

// view opens the help over a screen that has no keys of its own.
func view(s *screen.Session) string {
	s.Window = image.Pt(80, 50)
	stack := screen.NewStack(s, &screen.Page{})
	stack.Open(pages.OpenHelp(s).(screen.Open).Screen)
	return stack.View()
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

func TestHelpListsOnlyTheShortcutsThatWork(t *testing.T) {
	s := screentest.NewSession(t, "3x3/3:", match.Human)
	s.Shortcuts = []screen.Shortcut{
		{Key: layout.ProgressKey, From: screen.Anywhere},
		{Key: layout.PuzzleKey, From: screen.InMenu},
		{Key: layout.ReviewKey, From: screen.Anywhere, Check: func(*screen.Session) error { return match.ErrHosted }},
	}
	if got := view(s); strings.Count(got, "progress") != 1 || strings.Contains(got, "puzzle") || strings.Contains(got, "review") {
		t.Errorf("got\n%s", got)
	}
}
