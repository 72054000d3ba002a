package model

import "testing"

func TestEnterPlaysTheTip(t *testing.T) {
	launch(t, setup{}).keys(midGame+"t").settle().cursorOn(cell(0, 1)).keys("\r").holds("OXO/.X./..X").hides("Tip", "★")
}

func TestKeysThatOutrunTheTipKeepTheirOrder(t *testing.T) {
	launch(t, setup{}).keys(midGame + "t\rt\r←\r").settle().holds("OXO/.X./XOX")
}

func TestLateTipLeavesAMovedCursorAlone(t *testing.T) {
	launch(t, setup{}).keys(midGame + "t↓").settle().shows("Tip: 0 1").cursorOn(cell(1, 2))
}

func TestNoAnswerIsShownForAnOldPosition(t *testing.T) {
	s := launch(t, setup{}).keys(midGame + "ta")
	old := s.answers()
	s.keys("10\r").deliver(old).hides("Tip", "★")
	if len(s.coach.analysis) > 0 {
		t.Errorf("got %v", s.coach.analysis)
	}
}

func TestAnalysisStaysOnAsTheGameGoes(t *testing.T) {
	s := launch(t, setup{}).keys("ya").settle().shows("For X", "  D  ").hides("  L  ")
	s.keys("\r").settle().shows("For O", "  L  ")
	s.keys("a").settle().hides("For O", "  D  ")
}

func TestBadTimingGetsAShortMessage(t *testing.T) {
	for keys, message := range map[string]string{
		"t": "Start a game first", "a": "Start a game first", "u": "Nothing to undo", "yu": "Nothing to undo",
		"y\rr": "Nothing to redo", "yv": "No moves to review", rowWin + "t": "The game is over", rowWin + "a": "The game is over",
	} {
		launch(t, setup{}).keys(keys).settle().shows(message)
	}
	launch(t, setup{o: "easy"}).keys("y\rt").shows("Wait for the computer")
}

func TestUndoReturnsToTheHumansTurn(t *testing.T) {
	s := launch(t, setup{o: "easy"}).keys("y\r").settle()
	after := s.match.Game().Board().String()
	s.keys("u").settle().played(0).keys("r").holds(after).keys("22\ru").settle().holds(after)
}

func TestFinishedGameCanBeUndoneAndCountsOnce(t *testing.T) {
	launch(t, setup{}).keys(rowWin+"ur").hides("first result").keys("u").hides("Start a game").
		keys("22\r12\r").shows("Player O has won", "X 1 · O 0", "Only the first result counts")
}

func TestReviewStepsAndPlaysOn(t *testing.T) {
	s := launch(t, setup{}).keys(fallingWin + "v").shows("0%").settle().shows("5 of 5 moves")
	s.keys("→").shows("5 of 5").keys("⇤←").shows("0 of 5").hides("★")
	s.keys("\t").shows("1 of 5", "★").played(5)
	s.keys("\r").holds(".../.X./...").shows("Player O to move").keys("r").played(2)
}

func TestFlawlessGameGetsNoMistakes(t *testing.T) {
	launch(t, setup{}).keys(drawnGame + "v").settle().shows("No mistakes").hides("next mistake").keys("⎋").shows("Start a game")
}

func TestReviewOfABigBoardLeadsToTheLosingMove(t *testing.T) {
	s := launch(t, setup{rules: square(19, 5)}).keys(openThree + "0 9\rv").settle()
	s.shows("Doubtful: move 6, O 0 9, loses").keys("\t").shows("5 of 6", "★")
}

func TestAnalysisPointsOutTheFewCellsThatMayHold(t *testing.T) {
	s := launch(t, setup{rules: square(19, 5)}).keys(openThree + "a").shows("all unknown").settle()
	s.shows("others unknown", "L  ?  X  X {X} ?  L")
}

func TestReviewCanBeLeftAtOnce(t *testing.T) {
	s := launch(t, setup{rules: square(19, 5)}).keys(bigGame + "v")
	old := s.answers()
	s.keys("⎋").deliver(old).settle().hides("Review").shows("Player X to move")
}
