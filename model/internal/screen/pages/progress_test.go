package pages_test

import (
	"strings"
	"testing"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/screen/pages"
	"tictactoe/model/internal/screen/screentest"
	"tictactoe/model/internal/store"
)

func TestRecordIsReadOnceInTheBackground(t *testing.T) {
	s := screentest.NewSession(t, "3x3/3: a1 a2 b1 b2 c1", "easy")
	s.Store = store.Open(t.TempDir(), func() {})
	game := s.State().Game
	game.HumanMoved, game.Imported = true, false
	s.Store.Keep(match.Finished, &game)

	page := pages.OpenProgress(s).(screen.Open).Screen
	if view := page.View(); !strings.Contains(view, "Reading the record") || page.(screen.Worker).Sync(false) != nil {
		t.Fatalf("got\n%s", view)
	}
	for _, answer := range screentest.Answers(page.(screen.Worker).Sync(true)) {
		page.Update(answer)
	}
	if view := page.View(); !strings.Contains(view, "1 finished game") || !strings.Contains(view, "Unbeaten on 3×3 for 1 game") {
		t.Errorf("got\n%s", view)
	}
	page.(screen.Worker).Sync(false)
	if page.(screen.Worker).Sync(true) != nil {
		t.Error("the record is read again")
	}
}

func TestWithNoFilesThePageSaysWhy(t *testing.T) {
	page := pages.OpenProgress(screentest.NewSession(t, "3x3/3:", match.Human)).(screen.Open).Screen
	if view := page.View(); !strings.Contains(view, "--no-save") || page.(screen.Worker).Sync(true) != nil {
		t.Errorf("got\n%s", view)
	}
}

func TestGuestGetsNoPage(t *testing.T) {
	s := screentest.NewSession(t, "3x3/3:", match.Human)
	s.Remote = true
	if err := pages.CheckProgress(s); err == nil || err.Error() != "The record is your friend's" {
		t.Errorf("got %v", err)
	}
}
