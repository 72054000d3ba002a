package review_test

import (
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

func finishWork(r screen.Screen) {
	for _, answer := range screentest.Answers(r.(screen.Worker).Sync(true)) {
		r.Update(answer)
	}
}

func TestReviewFindsTheMistakeAndShowsTheWinThatItAllowed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := review.Open(screentest.NewSession(t, lostByO, match.Human), nil).(screen.Open).Screen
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

func TestOnlyAReviewOfTheTablesGameCountsAsHelp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := screentest.NewSession(t, "3x3/3:", match.Adaptive)
		for _, command := range []match.Command{match.Start{Settings: s.State().Game.Settings}, match.Play{}} {
			if _, err := s.Table.Do(command); err != nil {
				t.Fatal(err)
			}
		}
		finishWork(review.OpenSaved(s, s.State().Game, nil).(screen.Open).Screen)
		afterSaved := s.State().Game.Helped
		finishWork(review.Open(s, nil).(screen.Open).Screen)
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
		work := review.Open(s, nil).(screen.Open).Screen.(screen.Worker).Sync(true)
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
