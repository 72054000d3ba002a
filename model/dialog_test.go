package model_test

import (
	"image"
	"testing"
	"time"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
)

// The ways to the dialog's fields.
var toPlayerO, toBoard, toRows = down, times(2, down), times(3, down)

func humansOn(rules engine.Rules) match.Settings {
	return match.Settings{X: "human", O: "human", Rules: rules}
}

func TestDialogSetsUpTheGame(t *testing.T) {
	for want, story := range map[match.Settings]step{
		humansOn(square(3, 3)):                               typed("1"),
		{X: "easy", O: "expert", Rules: square(3, 3)}:        steps(right, toPlayerO, left, enter),
		{X: "medium", O: "human", Rules: square(3, 3)}:       steps(typed("jll"), swap, start),
		{X: "human", O: "easy", Rules: square(3, 3)}:         steps(toBoard, shiftTab, right, start),
		humansOn(square(4, 4)):                               steps(toBoard, right, start),
		humansOn(square(5, 4)):                               steps(toBoard, right, right, start),
		humansOn(square(15, 5)):                              steps(toBoard, left, start),
		humansOn(square(19, 5)):                              steps(toBoard, typed("19"), enter),
		humansOn(engine.Rules{Rows: 10, Cols: 4, InARow: 4}): steps(toRows, typed("10"), down, right, start),
		humansOn(engine.Rules{Rows: 11, Cols: 7, InARow: 5}): steps(times(3, tab), typed("12"), backspace, typed("1"), tab, typed("7"), start),
	} {
		setup{}.run(t, story, hides("Start a game"), plays(want))
	}
}

func TestChosenLineIsCutToASmallerBoard(t *testing.T) {
	toLine, backToBoard := times(3, down), times(3, up)
	setup{rules: square(15, 5)}.run(t, toBoard, toLine, typed("12"), backToBoard, typed("6"), start, plays(humansOn(square(6, 6))))
}

func TestImpossibleSizeStartsNothing(t *testing.T) {
	for _, size := range []step{steps(typed("2"), start), steps(typed("20"), enter), steps(typed("0"), start), left} {
		setup{}.run(t, toRows, size, exited(false), shows("Start a game", "3 to 19"))
	}
	setup{}.run(t, up, typed("4"), start, shows("Start a game", "3 to 3"))
}

func TestDialogIsClickable(t *testing.T) {
	setup{}.run(t, clickOn("Player O", 23), clickOn("Player O", 23), clickOn("Board", 10), clickAt(0, 0), clickOn("y Start", 0),
		hides("Start a game"), plays(match.Settings{X: "human", O: "medium", Rules: square(15, 5)}))
	setup{}.run(t, clickOn("Quit", 0), exited(true))
	setup{}.run(t, midGame, newGame, start, newGame, clickOn("Resume", 0), played(4))
}

func TestFoldedDialogWorksAndOpensOut(t *testing.T) {
	for _, story := range []step{
		steps(clickOn("y start", 0), played(0)),
		steps(clickOn("n quit", 5), exited(true)),
		steps(hides("Player O"), down, shows("Player O")),
		steps(clickOn("Start a game", 0), shows("Player O")),
	} {
		setup{window: tiny}.run(t, fallingWin, wait, story)
	}
}

func TestOnlyAClearNoQuits(t *testing.T) {
	zero := typed("0")
	for _, story := range []step{no, typed("N"), zero, quit, steps(start, quit), steps(rowWin, no)} {
		setup{}.run(t, story, exited(true))
	}
	for _, story := range []step{
		esc, typed("z"), steps(toRows, zero), steps(start, no),
		steps(midGame, newGame, no), steps(midGame, newGame, zero), steps(rowWin, zero), steps(rowWin, esc, no),
	} {
		setup{}.run(t, story, exited(false))
	}
}

func TestEnterGoesBackUnlessASettingDiffers(t *testing.T) {
	setup{}.run(t, midGame, newGame, shows("Enter goes back"), enter, played(4))
	setup{}.run(t, midGame, newGame, right, left, enter, played(4))
	setup{}.run(t, midGame, newGame, toPlayerO, right, shows("Enter starts"), enter, played(0))
	setup{}.run(t, midGame, newGame, toPlayerO, right, esc, newGame, enter, played(4))
}

func TestEnterDoesNothingForHalfASecondAfterTheEnd(t *testing.T) {
	setup{}.run(t, rowWin, enter, pause(450*time.Millisecond), enter, played(5), pause(100*time.Millisecond), enter, played(0))
}

func TestStrayArrowAfterTheEndChangesNoPlayer(t *testing.T) {
	for _, arrow := range []step{left, right} {
		setup{}.run(t, rowWin, wait, arrow, enter, plays(humansOn(square(3, 3))), played(0))
	}
	setup{}.run(t, rowWin, right, right, shows("easy"))
}

func TestDialogLeavesNoScrapsOfWords(t *testing.T) {
	small := image.Pt(40, 12)
	setup{window: small}.run(t, rowWin, wait, hides("Play╰", "Play│"))
	setup{window: small, rules: square(5, 3)}.run(t, columnWin, wait, hides("Tic", "  Player O │"))
}

func TestNewGameSaysHowToGetTheOldOneBack(t *testing.T) {
	setup{}.run(t,
		start, hides("old game"), moves("11, 00"),
		newGame, start, shows("g then c"),
		newGame, resume, played(2), hides("old game"))
}

func TestMoveTypedAfterTheEndStartsNothing(t *testing.T) {
	for _, late := range []step{moves("1 0"), steps(esc, moves("1 0")), steps(esc, enter)} {
		setup{}.run(t, rowWin, wait, late, exited(false), played(5), shows("The game is over"))
	}
}

func TestEscHidesTheDialogAndGBringsItBack(t *testing.T) {
	setup{}.run(t, rowWin, esc, hides("Start a game"), shows("Player X has won", "Moves"), newGame, shows("Start a game"))
}

func TestScoreFollowsTwoHumansWhoSwap(t *testing.T) {
	setup{}.run(t, rowWin, swap, shows("Sides swapped"), drawnGame, shows("X 0 · O 1 · draws 1"))
}

func TestNewGameKeyLeavesAnOpenDialogAlone(t *testing.T) {
	setup{}.run(t, right, newGame, shows("easy"))
}

func TestSizeCanBeTypedAfterAGame(t *testing.T) {
	setup{}.run(t, rowWin, down, toBoard, typed("7"), start, plays(humansOn(square(7, 5))))
}

func TestEnterStartsAfterTwoHumansSwap(t *testing.T) {
	setup{}.run(t, midGame, newGame, swap, shows("Enter starts"), enter, played(0))
}
