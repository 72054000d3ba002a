package model_test

import (
	"testing"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
)

// The ways through the menu, from its first row with "Friend" chosen.
var (
	chooseComputer = right
	toBoard        = down
	toCustom       = left // from the first preset
	toRows         = steps(toBoard, toCustom, down)
)

func humansOn(rules engine.Rules) match.Settings {
	return match.Settings{X: "human", O: "human", Rules: rules}
}

func TestMenuSetsUpTheGame(t *testing.T) {
	for want, story := range map[match.Settings]step{
		humansOn(square(3, 3)):                                         typed("1"),
		{X: "human", O: "adaptive", Rules: square(3, 3)}:               steps(chooseComputer, enter),
		{X: "adaptive", O: "expert", Rules: square(3, 3), Fixed: true}: steps(chooseComputer, times(3, down), left, down, left, enter),
		{X: "medium", O: "human", Rules: square(3, 3)}:                 steps(typed("ljll"), swap, start),
		{X: "easy", O: "human", Rules: square(3, 3), Fixed: true}:      steps(chooseComputer, down, right, tab, tab, right, right, start),
		humansOn(square(4, 4)):                                         steps(toBoard, times(3, right), start),
		humansOn(square(5, 4)):                                         steps(toBoard, times(4, right), start),
		humansOn(square(15, 5)):                                        steps(toBoard, times(3, left), start),
		humansOn(square(6, 4)):                                         steps(toBoard, times(5, right), shows("Four in a row"), hides("Rows"), start),
		humansOn(square(10, 5)):                                        steps(tab, tab, shiftTab, times(6, right), start),
		humansOn(square(19, 5)):                                        steps(toBoard, typed("19"), enter),
		humansOn(engine.Rules{Rows: 10, Cols: 4, InARow: 4}):           steps(toRows, typed("10"), down, right, start),
		humansOn(engine.Rules{Rows: 11, Cols: 7, InARow: 5}):           steps(tab, toCustom, tab, typed("12"), backspace, typed("1"), tab, typed("7"), start),
	} {
		setup{}.run(t, story, hides("Start a game"), plays(want))
	}
}

func TestChosenLineIsCutToASmallerBoard(t *testing.T) {
	toLine, backToBoard := times(3, down), times(3, up)
	setup{rules: square(15, 5)}.run(t, toBoard, right, right, toLine, typed("12"), backToBoard, typed("6"), start, plays(humansOn(square(6, 6))))
}

func TestImpossibleSizeStartsNothing(t *testing.T) {
	for _, size := range []step{steps(typed("2"), start), steps(typed("21"), enter), steps(typed("0"), start), left} {
		setup{}.run(t, toRows, size, exited(false), shows("Start a game", "3 to 20"))
	}
	setup{}.run(t, toRows, down, down, typed("4"), start, shows("Start a game", "3 to 3"))
}

func TestMenuShowsOnlyTheRowsThatApply(t *testing.T) {
	setup{}.run(t,
		shows("● Friend", "○ Computer", "Board"), hides("Level", "You play", "Cells"),
		chooseComputer, shows("● Computer", "Level", "adaptive", "in turn"),
		down, down, typed("10"), shows("Cells"), typed("9"), hides("Cells"))
	setup{x: "hard", rules: big}.run(t, shows("● Computer", "hard", "19×19", "O, second"))
	setup{x: "hard", o: "easy"}.run(t, shows("Level X", "Level O", "watch"))
}

func TestMenuIsClickable(t *testing.T) {
	setup{}.run(t, clickOn("Computer", 0), clickOn("Level", 23), clickOn("Board", 10), clickOn("Board", 10), clickAt(0, 0), clickOn("[ Start", 2),
		hides("Start a game"), plays(match.Settings{X: "human", O: "easy", Rules: big}))
	setup{}.run(t, clickOn("Quit", 0), exited(true))
	setup{}.run(t, midGame, toMenu, start, toMenu, clickOn("Resume", 0), played(4))
	setup{state: t.TempDir()}.run(t, clickOn("Your games", 0), shows("No games yet"), esc, clickOn("Puzzle", 0), wait, shows("win in 3"))
}

func TestLettersAreRememberedForBigBoardsOnly(t *testing.T) {
	dir := t.TempDir()
	setup{rules: big, state: dir}.run(t, down, down, shows("numbers"), right, shows("letters"), start, moves("j10"), played(1))
	setup{rules: square(15, 5), state: dir}.run(t, start, moves("h8"), played(1))
	setup{state: dir}.run(t, start, moves("1 1"), played(1))
}

func TestOnlyAClearNoQuits(t *testing.T) {
	zero := typed("0")
	for _, story := range []step{no, typed("N"), zero, quit, steps(start, quit), steps(rowWin, no), steps(rowWin, toMenu, no)} {
		setup{}.run(t, story, exited(true))
	}
	for _, story := range []step{
		esc, typed("z"), steps(toRows, zero), steps(start, no), steps(midGame, toMenu, no), steps(midGame, toMenu, zero), steps(rowWin, zero),
	} {
		setup{}.run(t, story, exited(false))
	}
}

func TestEnterGoesBackUnlessASettingDiffers(t *testing.T) {
	setup{}.run(t, midGame, toMenu, shows("enter back"), enter, played(4))
	setup{}.run(t, midGame, toMenu, right, left, enter, played(4))
	setup{}.run(t, midGame, toMenu, chooseComputer, shows("enter start"), enter, played(0))
	setup{}.run(t, midGame, toMenu, chooseComputer, esc, toMenu, enter, played(4))
}

func TestNewGameSaysHowToGetTheOldOneBack(t *testing.T) {
	setup{}.run(t,
		start, hides("old game"), moves("11, 00"),
		toMenu, start, shows("g then c"),
		toMenu, resume, played(2), hides("old game"))
}

func TestMenuDescribesTheChosenOpponent(t *testing.T) {
	setup{}.run(t, shows("You and a friend"), chooseComputer, shows("finds your level: now 4"), down, right, shows("plays anywhere"), left, left, shows("very best"))
}

func TestMenuKeyLeavesAnOpenMenuAlone(t *testing.T) {
	setup{}.run(t, chooseComputer, toMenu, shows("adaptive"))
}

func TestSizeCanBeTypedAfterAGame(t *testing.T) {
	setup{}.run(t, rowWin, toMenu, toBoard, typed("7"), start, plays(humansOn(square(7, 5)).Swapped()))
}

func TestEnterStartsAfterTwoHumansSwap(t *testing.T) {
	setup{}.run(t, midGame, toMenu, swap, shows("enter start"), enter, played(0))
}

func TestOpponentStaysUnderTheMouseInASmallWindow(t *testing.T) {
	setup{window: small}.run(t, clickAt(27, 1), shows("Computer"), clickAt(27, 1), shows("Over SSH"), clickAt(27, 1), shows("‹   Friend"))
}
