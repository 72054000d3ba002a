package learn_test

import (
	"testing"
	"testing/synctest"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/screen/learn"
	"tictactoe/model/internal/screen/screentest"
	"tictactoe/model/internal/training"
)

var enter, tip = tea.KeyMsg{Type: tea.KeyEnter}, screentest.Key('t')

// finishWork returns the action that follows the last answer.
func finishWork(s screen.Screen) (action screen.Action) {
	for _, answer := range screentest.Answers(s.(screen.Worker).Sync(true)) {
		action, _ = s.Update(answer)
	}
	return action
}

func TestMovesAreIgnoredUntilThePuzzleIsMade(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		making := learn.OpenPuzzle(screentest.NewSession(t, "5x5/4:", match.Human)).(screen.Open).Screen
		for _, input := range []tea.Msg{screentest.Key('1'), screentest.Key('g'), enter, enter, tip, screen.ClickMsg{X: 20, Y: 10}} {
			if action, _ := making.Update(input); action != nil {
				t.Errorf("%v: got %v", input, action)
			}
		}
		screentest.Shows(t, making, "Making a puzzle")
		screentest.Shows(t, finishWork(making).(screen.Sequence)[1].(screen.Open).Screen, "X to move and win in 3")
	})
}

func TestTipsSolveAPuzzleAndTheTableIsLeftAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := screentest.NewSession(t, "3x3/3: b2", match.Human)
		before := s.State().Revision
		series := training.PuzzlesFrom(training.PuzzleRequest{Moves: 2}, s.Journal, "")
		made, err := series.Next().Make(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		solving := learn.OpenExercise(s, series, made).(screen.Open).Screen
		for _, k := range []tea.KeyMsg{tip, tip, enter} {
			solving.Update(k)
		}
		if action, _ := solving.Update(enter); action != screen.Refuse(match.ErrComputersTurn) {
			t.Errorf("a second move got %v", action)
		}
		finishWork(solving)
		screentest.Shows(t, solving, "win in 1")
		for _, k := range []tea.KeyMsg{tip, tip, enter} {
			solving.Update(k)
		}
		screentest.Shows(t, solving, "Solved!")
		if s.State().Revision != before {
			t.Error("the table's game has changed")
		}
	})
}
