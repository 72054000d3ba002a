package model_test

import (
	"image"
	"regexp"
	"testing"
	"time"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/notation"
)

var toCustom = left // from the first preset

// The ways to the dialog's fields.
var toPlayerO, toBoard, toRows = down, times(2, down), steps(times(2, down), toCustom, down)

func humansOn(rules engine.Rules) match.Settings {
	return match.Settings{X: "human", O: "human", Rules: rules}
}

func TestDialogSetsUpTheGame(t *testing.T) {
	for want, story := range map[match.Settings]step{
		humansOn(square(3, 3)):                               typed("1"),
		{X: "adaptive", O: "expert", Rules: square(3, 3)}:    steps(right, toPlayerO, left, enter),
		{X: "medium", O: "human", Rules: square(3, 3)}:       steps(typed("jlll"), swap, start),
		{X: "human", O: "adaptive", Rules: square(3, 3)}:     steps(toBoard, shiftTab, right, start),
		humansOn(square(4, 4)):                               steps(toBoard, right, start),
		humansOn(square(5, 4)):                               steps(toBoard, right, right, start),
		humansOn(square(15, 5)):                              steps(toBoard, times(3, left), start),
		humansOn(square(6, 4)):                               steps(toBoard, times(3, right), shows("four in a row"), hides("Rows"), start),
		humansOn(square(10, 5)):                              steps(toBoard, times(4, right), start),
		humansOn(square(19, 5)):                              steps(toBoard, typed("19"), enter),
		humansOn(engine.Rules{Rows: 10, Cols: 4, InARow: 4}): steps(toRows, typed("10"), down, right, start),
		humansOn(engine.Rules{Rows: 11, Cols: 7, InARow: 5}): steps(tab, tab, toCustom, tab, typed("12"), backspace, typed("1"), tab, typed("7"), start),
	} {
		setup{}.run(t, story, hides("Start a game"), plays(want))
	}
}

func TestChosenLineIsCutToASmallerBoard(t *testing.T) {
	toLine, backToBoard := times(3, down), times(3, up)
	setup{rules: square(15, 5)}.run(t, toBoard, right, right, toLine, typed("12"), backToBoard, typed("6"), start, plays(humansOn(square(6, 6))))
}

func TestImpossibleSizeStartsNothing(t *testing.T) {
	for _, size := range []step{steps(typed("2"), start), steps(typed("20"), enter), steps(typed("0"), start), left} {
		setup{}.run(t, toRows, size, exited(false), shows("Start a game", "3 to 19"))
	}
	setup{}.run(t, toRows, down, down, typed("4"), start, shows("Start a game", "3 to 3"))
}

func TestDialogIsClickable(t *testing.T) {
	setup{}.run(t, clickOn("Player O", 23), clickOn("Player O", 23), clickOn("Board", 23), clickAt(0, 0), clickOn("y Start", 0),
		hides("Start a game"), plays(match.Settings{X: "human", O: "easy", Rules: square(4, 4)}))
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
	setup{}.run(t, rowWin, right, right, shows("adaptive"))
}

func TestDialogLeavesNoScrapsOfWords(t *testing.T) {
	small := image.Pt(40, 12)
	setup{window: small}.run(t, rowWin, wait, hides("Play╰", "Play│"))
	setup{window: small, rules: square(5, 3)}.run(t, columnWin, wait, hides("Tic│", "Tic╭", "Tic-│", "  Player O │"))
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
	setup{}.run(t,
		rowWin, shows("X  Player 1    1", "O  Player 2    0"), swap, shows("Sides swapped", "O  Player 1    1"),
		start, shows("X  Player 2", "O  Player 1"), newGame, drawnGame, shows("X  Player 2    0", "O  Player 1    1", "draws       1"))
}

func TestComputerKeepsItsWinAfterASwap(t *testing.T) {
	setup{o: "expert"}.run(t, start, moves("01"), wait, func(s *screen) {
		for !s.game.Over() {
			s.do(moves(notation.Names{}.Cell(s.game.Board().Free()[0])), wait)
		}
	}, shows("O  expert      1"), swap, shows("X  expert      1", "O  human       0"))
}

func TestDialogDescribesTheChosenPlayer(t *testing.T) {
	setup{}.run(t, shows("two people"), toPlayerO, right, shows("finds your level, now 4"), right, shows("plays anywhere"), up, left, shows("very best"))
}

func TestDialogLeavesAFinishedBigBoardInView(t *testing.T) {
	setup{rules: big}.run(t, bigWin, wait, shows("Start a game"), func(s *screen) {
		if got := len(regexp.MustCompile(`(?m)^ *\d+ (.[·+XO].){18}.[·+XO]`).FindAllString(s.text(), -1)); got != 19 {
			s.failf("%d whole rows", got)
		}
	})
}

func TestNewGameKeyLeavesAnOpenDialogAlone(t *testing.T) {
	setup{}.run(t, right, newGame, shows("adaptive"))
}

func TestSizeCanBeTypedAfterAGame(t *testing.T) {
	setup{}.run(t, rowWin, down, toBoard, typed("7"), start, plays(humansOn(square(7, 5))))
}

func TestEnterStartsAfterTwoHumansSwap(t *testing.T) {
	setup{}.run(t, midGame, newGame, swap, shows("Enter starts"), enter, played(0))
}
