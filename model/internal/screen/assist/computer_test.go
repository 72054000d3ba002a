package assist_test

import (
	"strings"
	"testing"
	"testing/synctest"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/screen/assist"
	"tictactoe/model/internal/screen/screentest"
)

func TestComputerAnswersWithItsMove(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := screentest.NewSession(t, "3x3/3: a3 b2 b3", "expert")
		addon := assist.Computer(s)
		answers := screentest.Answers(addon.(screen.WorkingAddon).Sync(s.Showing()))
		block := screen.Do{Command: match.Play{Cell: engine.Cell{Row: 0, Col: 2}}}
		if action, _ := addon.Update(answers[0], s.Showing()); action != block {
			t.Errorf("got %v", action)
		}
	})
}

func TestComputerThinksOnlyOnItsTurnAndInView(t *testing.T) {
	for name, c := range map[string]struct {
		game   string
		place  screen.Place
		thinks bool
	}{
		"its turn":         {"3x3/3: b2", screen.OnBoard, true},
		"the human's turn": {"3x3/3: b2 a1", screen.OnBoard, false},
		"after the end":    {"3x3/3: a1 a2 b1 b2 c1", screen.OnBoard, false},
		"under the menu":   {"3x3/3: b2", screen.InMenu, false},
		"under a review":   {"3x3/3: b2", screen.Browsing, false},
	} {
		s := screentest.NewSession(t, c.game, "easy")
		addon, showing := assist.Computer(s), screen.Showing{Place: c.place, Game: s.State().Game}
		view := s.NewView(showing.Game)
		addon.Decorate(&view, showing)
		says := strings.Contains(view.Footer.Status.Text, "The computer is thinking (O)")
		if works := addon.(screen.WorkingAddon).Sync(showing) != nil; works != c.thinks || says != c.thinks {
			t.Errorf("%s: it works: %v; it says so: %v", name, works, says)
		}
	}
}
