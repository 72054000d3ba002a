package review_test

import (
	"reflect"
	"testing"
	"testing/synctest"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/match"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/screen/review"
	"tictactoe/model/internal/screen/screentest"
)

// O's first move loses this game.
const lostByO = "3x3/3: b2 b3 c1 c3 a3"

var left, enter = tea.KeyMsg{Type: tea.KeyLeft}, tea.KeyMsg{Type: tea.KeyEnter}

func finishWork(r screen.Screen) {
	for _, answer := range screentest.Answers(r.(screen.Worker).Sync(true)) {
		r.Update(answer)
	}
}

func TestReviewFindsTheMistakeAndShowsTheWinThatItAllowed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := review.Open(screentest.NewSession(t, lostByO, match.Human)).(screen.Open).Screen
		screentest.Shows(t, r, "0%")
		finishWork(r)
		screentest.Shows(t, r, "Turning point")
		screentest.Shows(t, r, "Review: move 2 of 5")
		r.Update(screentest.Key('t'))
		screentest.Shows(t, r, "Looking for the win")
		finishWork(r)
		screentest.Shows(t, r, "the win after move 2, step 1 of 5")
		r.Update(screentest.Key('q'))
		screentest.Shows(t, r, "Review: move 2 of 5")
	})
}

func TestEnterPlaysOnFromThePositionShown(t *testing.T) {
	s := screentest.NewSession(t, lostByO, match.Human)
	game := s.State().Game
	for _, c := range []struct{ open, want screen.Action }{
		{review.Open(s), screen.Sequence{screen.Close{}, screen.Do{Command: match.Seek{Played: 4}}}},
		{review.OpenSaved(s, game), screen.Do{Command: match.Open{Game: game.At(4)}}},
	} {
		r := c.open.(screen.Open).Screen
		r.Update(left)
		if got, _ := r.Update(enter); !reflect.DeepEqual(got, c.want) {
			t.Errorf("got %v, want %v", got, c.want)
		}
	}
}

func TestOnlyAReviewOfTheTablesGameCountsAsHelp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := screentest.NewSession(t, "3x3/3:", match.Adaptive)
		for _, command := range []match.Command{match.Start{Settings: s.State().Game.Settings}, match.Play{}} {
			if _, err := s.Table.Do(command); err != nil {
				t.Fatal(err)
			}
		}
		finishWork(review.OpenSaved(s, s.State().Game).(screen.Open).Screen)
		afterSaved := s.State().Game.Helped
		finishWork(review.Open(s).(screen.Open).Screen)
		if afterSaved || !s.State().Game.Helped {
			t.Errorf("helped: %v, and then %v", afterSaved, s.State().Game.Helped)
		}
	})
}

func TestReviewWaitsForTheOtherSidesReview(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := screentest.NewSession(t, lostByO, match.Human)
		s.Reviewing <- struct{}{}
		answers := make(chan []tea.Msg, 1)
		work := review.Open(s).(screen.Open).Screen.(screen.Worker).Sync(true)
		go func() { answers <- screentest.Answers(work) }()
		synctest.Wait()
		if len(answers) > 0 {
			t.Fatal("it did not wait")
		}
		<-s.Reviewing
		if got := <-answers; len(got) == 0 || len(s.Reviewing) > 0 {
			t.Errorf("got %d answers, and %d searches go on", len(got), len(s.Reviewing))
		}
	})
}
