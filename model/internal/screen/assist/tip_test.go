package assist_test

import (
	"strings"
	"testing"
	"testing/synctest"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/screen/assist"
	"tictactoe/model/internal/screen/screentest"
)

// O must block at 0 2.
const mustBlock = "3x3/3: a3 b2 b3"

var enter = tea.KeyMsg{Type: tea.KeyEnter}

func withAddon(t *testing.T, opponent match.Player, newAddon func(*screen.Session) screen.Addon) *screen.Session {
	s := screentest.NewSession(t, mustBlock, opponent)
	s.Addons = []screen.Addon{newAddon(s)}
	return s
}

// finishWork returns the action that follows the last answer.
func finishWork(s *screen.Session) (action screen.Action) {
	for _, answer := range screentest.Answers(s.Addons[0].(screen.WorkingAddon).Sync(s.Showing())) {
		action, _ = s.AskFeatures(answer)
	}
	return action
}

func frame(s *screen.Session) string {
	view := s.NewView(s.State().Game)
	s.Decorate(&view)
	return view.View()
}

func TestEnterDoesNothingUntilTheTipHasTheCursor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := withAddon(t, match.Human, assist.Tip)
		s.AskFeatures(screentest.Key('t'))
		if action, taken := s.AskFeatures(enter); action != nil || !taken {
			t.Errorf("Enter got %v", action)
		}
		if action := finishWork(s); action != (screen.MoveCursor{Cell: engine.Cell{Col: 2}}) {
			t.Errorf("the tip got %v", action)
		}
		if _, taken := s.AskFeatures(enter); taken || !strings.Contains(frame(s), "Play the top right.") {
			t.Errorf("Enter is taken: %v\n%s", taken, frame(s))
		}
		s.AskFeatures(screen.ChangedMsg{})
		if strings.Contains(frame(s), "Tip") {
			t.Errorf("the tip outlives its position:\n%s", frame(s))
		}
	})
}

func TestAnalysisIsSwitchedOnAndOff(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := withAddon(t, match.Human, assist.Analysis)
		s.AskFeatures(screentest.Key('a'))
		finishWork(s)
		if !strings.Contains(frame(s), "loses") {
			t.Errorf("got\n%s", frame(s))
		}
		if action, _ := s.AskFeatures(screentest.Key('a')); action != screen.Inform("Analysis is off") || strings.Contains(frame(s), "loses") {
			t.Errorf("got %v and\n%s", action, frame(s))
		}
	})
}

func TestNoAdviceIsGivenForTheComputersMove(t *testing.T) {
	s := withAddon(t, "easy", assist.Tip)
	if action, _ := s.AskFeatures(screentest.Key('t')); action != screen.Refuse(match.ErrComputersTurn) {
		t.Errorf("the tip got %v", action)
	}
	s = withAddon(t, "easy", assist.Analysis)
	s.AskFeatures(screentest.Key('a'))
	if s.Addons[0].(screen.WorkingAddon).Sync(s.Showing()) != nil {
		t.Error("the computer's position is analysed")
	}
}

func TestTipOnTheScreenGivesWayToWhatTheAnalysisFinds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := withAddon(t, match.Human, assist.Tip)
		s.AskFeatures(screentest.Key('t'))
		finishWork(s)
		s.AskFeatures(assist.SurveyWithTip(bot.Tip{Cell: engine.Cell{Row: 2}, Value: bot.Win}))
		if !strings.Contains(frame(s), "Play the bottom left.") {
			t.Errorf("got\n%s", frame(s))
		}
	})
}
