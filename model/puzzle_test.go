package model_test

import (
	"slices"
	"testing"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/training"
)

var (
	puzzle = typed("p")

	// solveIt takes the nudge and then the answer, for each of the three moves.
	solveIt = times(3, steps(tip, shows("Tip: look in"), hides("★"), tip, shows("★"), enter, wait))
)

func TestPuzzleIsSolvedAndAnotherIsOneKeyAway(t *testing.T) {
	setup{rules: square(5, 4)}.run(t, puzzle, wait, shows("X to move and win in 3", "Puzzle of"), func(s *screen) {
		first := s.text()
		if s.do(solveIt, shows("Solved! Well done", "1 day in a row"), pause(time.Second), enter, wait, shows("win in 3", "Puzzle 2")).text() == first {
			s.failf("the same puzzle again")
		}
	})
}

func TestWrongMoveIsRefutedAndCanBeTriedAgain(t *testing.T) {
	p, err := training.PuzzleRequest{Date: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}.Make(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	best := p.Answer()
	wrong := notation.Names{}.Cell(slices.DeleteFunc(p.Game.Board().Free(), func(c engine.Cell) bool { return c == best })[0])
	setup{rules: square(5, 4)}.run(t, puzzle, wait,
		moves(wrong), shows("thinking"), wait, shows(wrong+" does not win in 3: O answers"),
		enter, shows("X to move and win in 3"), moves("9 9"), shows("off the board"),
		moves(wrong), wait, moves(notation.Names{}.Cell(best)), wait, shows("win in 2"))
}

func TestKeysOfTheGameAreNotTextInAPuzzle(t *testing.T) {
	for _, k := range []string{"a", "v", "d", "r"} {
		setup{}.run(t, puzzle, wait, typed(k), shows("does nothing here"), tip, shows("Tip: look in"))
	}
	setup{state: t.TempDir()}.run(t, puzzle, wait, stats, wait, shows("No finished games"), esc, shows("X to move and win in 3"))
}

func TestPuzzleChangesNoScoreStatisticOrGame(t *testing.T) {
	dir := t.TempDir()
	setup{state: dir}.run(t, midGame, toMenu, puzzle, wait, solveIt, esc, shows("1 day", "enter back"), played(4), stats, wait, shows("No finished games"))
	setup{state: dir}.run(t, enter, played(4))
}

func TestMoveThatOutrunsThePuzzleIsIgnored(t *testing.T) {
	su := setup{rules: square(4, 4)}
	var fresh string
	su.run(t, puzzle, wait, func(s *screen) { fresh = s.text() })
	for _, early := range []step{steps(burst("p1 1"), enter), steps(burst("pg2"), enter), steps(puzzle, enter), steps(puzzle, clickAt(20, 10)), steps(puzzle, paste("1 1"), enter)} {
		su.run(t, early, shows("Making a puzzle"), wait, is("the frame", fresh, (*screen).text), played(0))
	}
}

func TestMenuKeyReachesTheMenuThroughEveryScreen(t *testing.T) {
	finished := paste("3x3/3: a1 b1 a2 b2 a3")
	for _, under := range []step{steps(puzzle, wait), puzzle, games, steps(midGame, review), steps(puzzle, wait, help)} {
		setup{state: t.TempDir()}.run(t, under, finished, shows("Review"), toMenu, wait, shows("Start a game"), hides("Puzzle of", "Review", "When"))
	}
}

func TestPuzzleLeavesTheGamesCursorAndWinningLineAlone(t *testing.T) {
	setup{}.run(t, start, up, toMenu, puzzle, wait, left, esc, esc, cursorOn(0, 1))
	var filled string
	setup{}.run(t, rowWin, wait, func(s *screen) { filled = s.text() })
	setup{}.run(t, rowWin, puzzle, wait, esc, wait, is("the frame", filled, (*screen).text))
}

func TestHelpInAPuzzleGivesThePuzzlesRules(t *testing.T) {
	setup{kind: engine.Vanishing}.run(t, puzzle, wait, help, shows("On this 5×5 board"), esc, puzzle, wait, help, shows("On this 5×5 board"))
}

func TestSolvedPuzzleCanBeSteppedThrough(t *testing.T) {
	setup{}.run(t, puzzle, wait, solveIt, shows("Next puzzle"),
		undo, shows("move 4 of 5"), hides("Next puzzle", "Nothing to undo"), left, shows("move 3 of 5"), redo, right, shows("Next puzzle"),
		review, shows("move 0 of 5"), undo, right, shows("move 1 of 5"), enter, shows("1 puzzle solved"), puzzle, wait, shows("Puzzle 2"))
}

func TestDaysPuzzleWaitsUntilItIsSolvedOrSkipped(t *testing.T) {
	su := setup{state: t.TempDir()}
	su.run(t, puzzle, wait, shows("Puzzle of 2000-01-01", "5×5"), tip, quit)
	su.run(t, puzzle, wait, shows("Puzzle of 2000-01-01"), puzzle, wait, quit)
	su.run(t, puzzle, wait, shows("Puzzle 2"))
}
