package model_test

import (
	"image"
	"strings"
	"testing"
	"time"
)

func TestEnterPlaysTheTip(t *testing.T) {
	setup{}.run(t, midGame, tip, wait, cursorOn(0, 1), enter, holds("OXO/.X./..X"), hides("Tip", "★"))
}

func TestEnterThatOutrunsTheTipDoesNothing(t *testing.T) {
	setup{}.run(t, midGame, tip, enter, down, space, wait, played(4), cursorOn(0, 1))
}

func TestNoAnswerIsShownForAnOldPosition(t *testing.T) {
	setup{}.run(t, midGame, tip, answersOnTheirWay, moves("10"), wait, hides("Tip", "★"))

	var fresh string
	setup{}.run(t, midGame, moves("01"), analysis, wait, func(s *screen) { fresh = s.text() })
	setup{}.run(t, midGame, analysis, answersOnTheirWay, moves("01"), wait, is("the frame", fresh, (*screen).text))
}

func TestAnalysisStaysOnAsTheGameGoes(t *testing.T) {
	setup{}.run(t,
		start, analysis, wait, shows("for X", "draws"), hides("loses"),
		enter, wait, shows("for O", "loses"),
		analysis, wait, hides("for O", "loses"))
}

func TestLoneHumanSeesNoAnalysisForTheComputer(t *testing.T) {
	setup{o: "easy"}.run(t, start, analysis, enter, pause(time.Second/10), hides("or O"), wait, shows("for X"))
}

func TestBadTimingGetsAShortMessage(t *testing.T) {
	for message, stories := range map[string][]step{
		"Start a game first":    {tip, analysis},
		"Nothing to undo":       {undo, steps(start, undo)},
		"Nothing to redo":       {steps(start, enter, redo)},
		"No moves to review":    {steps(start, review)},
		"The game is over":      {steps(drawnGame, tip), steps(rowWin, analysis)},
		"Wait for the computer": {steps(chooseComputer, start, enter, tip)},
	} {
		for _, story := range stories {
			setup{}.run(t, story, shows(message))
		}
	}
}

func TestUndoReturnsToTheHumansTurn(t *testing.T) {
	setup{o: "easy"}.run(t, start, enter, wait, func(s *screen) {
		replied := s.game.Board().String()
		s.do(undo, wait, played(0), redo, holds(replied), moves("22"), undo, wait, holds(replied))
	})
}

func TestFinishedGameCanBeUndoneAndCountsOnce(t *testing.T) {
	setup{}.run(t,
		rowWin, undo, redo, hides("first result"),
		undo, hides("Play again"),
		moves("22, 12"), esc, shows("Player O has won", "X Player 1       1", "O Player 2       0", "Only the first result counts"))
}

func TestReviewOpensAtTheTurningPoint(t *testing.T) {
	setup{}.run(t,
		fallingWin, review, shows("0%"), wait, shows("move 2 of 5", "Turning point", "X now wins in 3", "★ better", " loses ", "X plays", "●─[?]─○─?─○"), hides("Who was ahead"),
		end, right, shows("5 of 5"), hides("Turning point"),
		home, left, shows("0 of 5", "It is a draw"), hides("★", "show me"),
		tab, shows("2 of 5"), left, played(5))
}

func TestSmallReviewExplainsItsSignAndKeepsItsDots(t *testing.T) {
	setup{window: small}.run(t, paste("3x3/3: a3 b2 c1 c3 a1 a2 b1"), wait, shows("! is X's threat", "[?]"), resize(image.Pt(80, 24)), hides("threat"))
}

func TestReviewStaysWhereThePlayerHasSteppedWhileItWorks(t *testing.T) {
	setup{}.run(t, fallingWin, review, left, wait, shows("4 of 5"))
}

func TestFlawlessGameGetsNoMistakes(t *testing.T) {
	setup{}.run(t, drawnGame, review, wait, shows("No mistakes"), hides("next mistake"), esc, shows("Play again"))
}

func TestReviewThatIsOpenedAgainOrCoveredStillEnds(t *testing.T) {
	setup{}.run(t, drawnGame, review, wait, burst("vv"), wait, shows("No mistakes"))
	setup{}.run(t, drawnGame, review, answersOnTheirWay, help, wait, esc, wait, shows("No mistakes"))
}

func TestReviewOfABigBoardLeadsToTheLosingMove(t *testing.T) {
	t.Parallel()
	setup{rules: big}.run(t, openThree, moves("0 9"), review, wait, shows("6 of 6", "X's open", "★", " ! ", "O?", "! is X's"))
}

func TestAnalysisPointsOutTheFewCellsThatMayHold(t *testing.T) {
	t.Parallel()
	setup{rules: big}.run(t, openThree, analysis, shows("analysing"), wait, shows("loses", "%", "Likely next", " L  L "))
}

func TestReviewCanBeLeftAtOnce(t *testing.T) {
	setup{rules: big}.run(t, bigGame, review, answersOnTheirWay, esc, wait, hides("Review"), shows("turn (X)"))
}

func TestAnalysisFollowsTheStepsOfAReview(t *testing.T) {
	setup{}.run(t, fallingWin, review, analysis, home, wait, hides("loses"), right, wait, shows("loses"), left, wait, hides("loses"))
}

func TestTabGoesFromMistakeToMistake(t *testing.T) {
	setup{}.run(t, start, moves("11, 01, 21, 10"), review, wait, home, tab, shows("2 of 4"), tab, shows("3 of 4"))
}

func TestOldAnalysisGoesBeforeTheNewOneComes(t *testing.T) {
	setup{}.run(t, start, enter, analysis, wait, shows("loses"), up, enter, hides("loses"))
}

func TestSecondTipNumbersTheLine(t *testing.T) {
	setup{}.run(t, start, moves("00, 01"), tip, wait, shows("t show me"), hides("move 1:"),
		tip, shows("move 1:", "O plays", "move 5:", "X wins", "The numbers show"), tip, hides("move 1:"), tip, enter, hides("move 2:"))
	setup{}.run(t, start, tip, wait, hides("show me"), tip, shows("four lines"))
}

func TestReviewShowsTheWinAndComesBack(t *testing.T) {
	setup{}.run(t, fallingWin, review, wait,
		tip, wait, shows("the win after move 2, step 1 of 5"), right, shows("O has to block"), right, shows("fork"), times(9, right), shows("step 5 of 5", "wins"),
		esc, shows("Review: move 2 of 5"), end, tip, wait, shows("the win after move 2"), left, shows("Review: move 2 of 5"), played(5),
		home, tip, wait, shows("No win is proved"))
}

func TestReviewShowsAWinThatWasMissed(t *testing.T) {
	setup{}.run(t, start, moves("11, 01, 21"), review, wait, shows("This misses a win"), tip, wait, shows("the win after move 2"))
}

func TestGraphIsLeftOutWhereItWouldBeOneRectangle(t *testing.T) {
	tall := setup{rules: wide, window: image.Pt(120, 40)}
	tall.run(t, start, moves("11, 00"), review, wait, shows("Moves"), hides("Who was ahead"))
	tall.run(t, start, moves("11, 00, 23, 01, 20"), review, wait, shows("Who was ahead"))
}

func TestAnalysisHasAWordInEveryFreeCell(t *testing.T) {
	for _, window := range []image.Point{small, {80, 24}, {200, 55}} {
		setup{window: window}.run(t, paste("3x3/3: b2 b3"), analysis, wait, shows("draws"),
			is("cells that win", 6, func(s *screen) int { return strings.Count(s.text(), "wins") }))
	}
}
