package model_test

import (
	"testing"
	"time"
)

func TestEnterPlaysTheTip(t *testing.T) {
	setup{}.run(t, midGame, tip, wait, cursorOn(0, 1), enter, holds("OXO/.X./..X"), hides("Tip", "★"))
}

func TestKeysThatOutrunTheTipKeepTheirOrder(t *testing.T) {
	setup{}.run(t, midGame, tip, enter, tip, enter, left, enter, wait, holds("OXO/.X./XOX"))
}

func TestLateTipLeavesAMovedCursorAlone(t *testing.T) {
	setup{}.run(t, midGame, tip, down, wait, shows("Tip: 0 1"), cursorOn(1, 2))
	setup{}.run(t, midGame, tip, clickAt(12, 5), wait, shows("Tip: 0 1"), cursorOn(0, 0))
}

func TestNoAnswerIsShownForAnOldPosition(t *testing.T) {
	setup{}.run(t, midGame, tip, answersOnTheirWay, moves("10"), wait, hides("Tip", "★"))

	var fresh string
	setup{}.run(t, midGame, moves("01"), analysis, wait, func(s *screen) { fresh = s.text() })
	setup{}.run(t, midGame, analysis, answersOnTheirWay, moves("01"), wait, is("the frame", fresh, (*screen).text))
}

func TestAnalysisStaysOnAsTheGameGoes(t *testing.T) {
	setup{}.run(t,
		start, analysis, wait, shows("For X: every move draws"), hides("  =  "),
		enter, wait, shows("For O", "  =  "),
		analysis, wait, hides("For O", "  =  "))
}

func TestLoneHumanSeesNoAnalysisForTheComputer(t *testing.T) {
	setup{o: "easy"}.run(t, start, analysis, enter, pause(time.Second/10), hides("For O"), wait, shows("For X"))
}

func TestBadTimingGetsAShortMessage(t *testing.T) {
	for message, stories := range map[string][]step{
		"Start a game first":    {tip, analysis},
		"Nothing to undo":       {undo, steps(start, undo)},
		"Nothing to redo":       {steps(start, enter, redo)},
		"No moves to review":    {steps(start, review)},
		"The game is over":      {steps(rowWin, tip), steps(rowWin, analysis)},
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

func TestReviewStepsAndPlaysOn(t *testing.T) {
	setup{}.run(t,
		fallingWin, review, shows("0%"), wait, shows("5 of 5 moves"),
		right, shows("5 of 5"),
		home, left, shows("0 of 5"), hides("★"), end, shows("5 of 5"), home,
		tab, shows("1 of 5", "★"), played(5),
		enter, holds(".../.X./..."), shows("Player O to move"), redo, played(2))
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
	setup{rules: big}.run(t, openThree, moves("0 9"), review, wait, shows("Doubtful: move 6, O 0 9, loses"), tab, shows("5 of 6", "★"))
}

func TestAnalysisPointsOutTheFewCellsThatMayHold(t *testing.T) {
	t.Parallel()
	setup{rules: big}.run(t, openThree, analysis, shows("analysing"), wait, shows("every other move loses", "▐X▌▐X▌{X}"), hides(" L "))
}

func TestReviewCanBeLeftAtOnce(t *testing.T) {
	setup{rules: big}.run(t, bigGame, review, answersOnTheirWay, esc, wait, hides("Review"), shows("Player X to move"))
}

func TestClickWaitsBehindAnEnterForTheTip(t *testing.T) {
	setup{}.run(t, midGame, tip, enter, clickAt(12, 17), wait, holds("OXO/.X./..X"))
}

func TestAnalysisFollowsTheStepsOfAReview(t *testing.T) {
	setup{}.run(t, fallingWin, review, analysis, home, wait, hides("  =  "), right, wait, shows("  =  "), left, wait, hides("  =  "))
}

func TestTabGoesFromMistakeToMistake(t *testing.T) {
	setup{}.run(t, start, moves("11, 01, 21, 10"), review, wait, home, tab, shows("1 of 4"), tab, shows("2 of 4"))
}

func TestOldAnalysisGoesBeforeTheNewOneComes(t *testing.T) {
	setup{}.run(t, start, enter, analysis, wait, shows("  =  "), up, enter, hides("  =  "))
}

func TestSecondTipNumbersTheLine(t *testing.T) {
	setup{}.run(t, start, moves("00, 01"), tip, wait, shows("t shows the line"), hides("x1"),
		tip, shows("x1", "o2", "x5", "The line: X "), tip, hides("x1"), tip, enter, hides("o2"))
	setup{}.run(t, start, tip, wait, hides("shows the line"), tip, shows("four lines"))
}

func TestReviewStepsThroughARefutationAndComesBack(t *testing.T) {
	setup{}.run(t, fallingWin, review, wait, home, tab, shows("1 of 5"),
		tip, wait, shows("the win after move 2, step 1 of 5"), times(9, right), shows("step 5 of 5"),
		esc, shows("Review: 2 of 5"), tip, wait, left, shows("Review: 2 of 5"), played(5),
		home, tip, wait, shows("No win is proved"))
}
