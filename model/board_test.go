package model_test

import (
	"image"
	"strings"
	"testing"
	"time"

	"tictactoe/engine"
	"tictactoe/styles"
)

func TestCursorStartsInTheCentreAndStopsAtTheEdges(t *testing.T) {
	setup{rules: engine.Rules{Rows: 3, Cols: 5, InARow: 3}}.run(t,
		start, cursorOn(1, 2),
		times(3, up), times(4, left), cursorOn(0, 0),
		typed("jjjlllll"), cursorOn(2, 4),
		typed("KH"), cursorOn(1, 3),
		toMenu, start, cursorOn(1, 2))
}

func TestCursorAndTypingMixFreely(t *testing.T) {
	setup{}.run(t, start, space, up, enter, moves("0 0"), down, enter, moves("[2,2]"), holds("XO./OX./..X"), shows("Player 1 won!"))
}

func TestHumanMarkIsDrawnBeforeTheReply(t *testing.T) {
	setup{o: "easy"}.run(t,
		start, enter, played(1), shows("The computer is thinking"), hides("turn ("),
		wait, played(2), shows("Your turn (X)"), hides("thinking"))
}

func TestReplyWaitsToBeSeenWhileTheSpinnerTurns(t *testing.T) {
	setup{o: "easy"}.run(t, start, enter, shows("⠋"), pause(300*time.Millisecond), played(1), hides("⠋"), pause(100*time.Millisecond), played(2))
}

func TestOldMoveNeverLands(t *testing.T) {
	for _, meanwhile := range []step{steps(toMenu, start), undo} {
		setup{o: "easy"}.run(t, start, moves("00"), answersOnTheirWay, meanwhile, wait, played(0))
		setup{o: "easy"}.run(t, start, moves("00"), answersOnTheirWay, meanwhile, moves("00"), pause(time.Second/10), played(1), wait, played(2))
	}
}

func TestComputerWaitsWhileTheGameIsCovered(t *testing.T) {
	for _, cover := range []step{toMenu, help, review, stats} {
		setup{o: "easy"}.run(t, start, enter, answersOnTheirWay, cover, wait, played(1), esc, wait, played(2))
	}
}

func TestTwoComputersPlayToTheEndAndASeedRepeatsIt(t *testing.T) {
	var first string
	su := setup{x: "easy", o: "medium", rules: square(4, 3)}
	su.run(t, start, wait, shows("Play again"), func(s *screen) { first = s.game.Board().String() })
	su.run(t, start, answersOnTheirWay, toMenu, esc, wait, holds(first))
}

func TestWatcherIsOfferedOnlyKeysThatWork(t *testing.T) {
	setup{x: "easy", o: "easy"}.run(t, start, shows("g menu"), hides("enter play", "t tip", "u undo"))
}

func TestWinAnimationHoldsUpNoKeyAndThenStops(t *testing.T) {
	setup{}.run(t, rowWin, func(s *screen) {
		if unlit := s.model.View(); s.do(wait).model.View() == unlit {
			s.failf("the line was not filled")
		}
	})
	setup{}.run(t, rowWin, start, moves("00"), wait, holds("X../.../..."))
}

func TestEndOfOneGameDoesNotReachIntoTheNext(t *testing.T) {
	for since := 100 * time.Millisecond; since < time.Second/2; since += 50 * time.Millisecond {
		var alone string
		setup{}.run(t, rowWin, wait, rowWin, pause(since), func(s *screen) { alone = s.text() })
		setup{}.run(t, rowWin, pause(300*time.Millisecond), rowWin, pause(since), is("the frame", alone, (*screen).text), enter, played(5))
	}
}

func TestSpinnerStartsAfreshForEachMove(t *testing.T) {
	setup{o: "easy"}.run(t, start, enter, pause(time.Second/4), hides("⠋"), wait, undo, enter, shows("⠋"))
}

func TestPageScrollsBackAtOnceAfterTheWindowGrows(t *testing.T) {
	setup{window: tiny}.run(t, help, times(60, down), resize(image.Pt(30, 20)), hides("more"), up, shows("more"))
}

func TestGameIsPausedWhileTheBoardDoesNotFit(t *testing.T) {
	for _, cramped := range []image.Point{{40, 12}, {20, 5}} {
		setup{o: "easy", rules: big}.run(t,
			start, enter, resize(cramped), wait, played(1), resize(image.Pt(80, 24)), wait, played(2),
			resize(cramped), space, moves("0 0"), undo, wait, played(2))
	}
	setup{rules: big, window: image.Pt(40, 12)}.run(t, shows("needs a bigger window"), start, shows("Paused", "g menu"), enter, shows("Make the window bigger"))
}

func TestHelpListsTheKeysThatWorkHere(t *testing.T) {
	tall := image.Pt(80, 50)
	setup{window: tall}.run(t,
		help, shows("start a new game", "solve a puzzle"), hides("move the cursor", "get a tip", "undo", "review"), esc,
		midGame, help, shows("hjkl", "get a tip", "undo your last move"), hides("solve a puzzle", "swap sides"), esc,
		review, help, shows("try another move"), hides("move the cursor", "undo", "show how the win"))
	setup{window: tall, letters: true, rules: big}.run(t, start, help, shows("q enter", "g enter"), hides("hjkl"))
}

func TestResizingKeepsTheGameAndTheFrame(t *testing.T) {
	setup{}.run(t, midGame, typed("2"),
		keepsItsFrame(resize(image.Pt(1, 1)), clickAt(0, 0), resize(image.Pt(29, 9)), shows("30×10"), resize(image.Pt(80, 24))))
}

func TestNoKeyCountsAfterQuit(t *testing.T) {
	setup{}.run(t, start, quit, enter, exited(true), played(0))
	setup{}.run(t, start, burst("q "), exited(true), played(0))
}

func TestPagesCloseWithoutQuitting(t *testing.T) {
	for _, opener := range []step{help, stats, review} {
		for _, closer := range []step{opener, quit, esc} {
			setup{state: t.TempDir()}.run(t, midGame, keepsItsFrame(opener, answersOnTheirWay, closer, exited(false)))
		}
	}
	setup{}.run(t, midGame, keepsItsFrame(help, stats, shows("Progress"), esc))
	setup{}.run(t, start, help, ctrlC, exited(true))
}

func TestEveryBoardFits80x24(t *testing.T) {
	for rows := engine.MinSide; rows <= engine.MaxSide; rows++ {
		for cols := engine.MinSide; cols <= engine.MaxSide; cols++ {
			setup{rules: engine.Rules{Rows: rows, Cols: cols, InARow: 3}}.run(t,
				start, typed(strings.Repeat("jl", 10)), cursorOn(rows-1, cols-1), shows("Tic-Tac-Toe", "turn (X)", "q quit"))
		}
	}
}

func BenchmarkKeyAndView(b *testing.B) {
	for name, window := range map[string]image.Point{"80x24": {80, 24}, "200x50": {200, 50}} {
		b.Run(name, func(b *testing.B) {
			s := setup{rules: big, window: window, colors: styles.Colors256}.launch(b).do(bigGame)
			for b.Loop() {
				s.do(left).model.View()
			}
		})
	}
}

func TestTwoScreensInOneProcessKeepApart(t *testing.T) {
	inASCII, state := setup{glyphs: styles.ASCII, rules: square(4, 4), state: t.TempDir()}, t.TempDir()
	setup{o: "easy", state: state}.run(t, start, enter, func(first *screen) {
		second := inASCII.launch(first.t).do(start, moves("00"), hides("│"))
		first.do(wait, played(2), shows("│"))
		second.do(wait, holds("X.../..../..../...."))
	})
	inASCII.run(t, shows("4x4, 1 move"))
	setup{state: state}.run(t, shows("3×3, 2 moves"))
}

func TestEscOpensTheMenuAndGoesBack(t *testing.T) {
	setup{}.run(t, midGame, keepsItsFrame(esc, shows("Start a game"), esc), typed("1"), esc, hides("Start a game", "› 1"))
}

func TestClickOnTheHelpLinePressesItsKeyOnEveryScreen(t *testing.T) {
	setup{state: t.TempDir()}.run(t,
		clickOn("? help", 3), shows("How to play"), clickOn("esc close", 0),
		clickOn("←↑↓→ choose", 3), shows("● Computer"), clickOn("←↑↓→ choose", 0), clickOn("enter start", 7),
		clickOn("←↑↓→ move", 1), clickOn("enter play", 0), holds(".X./.../..."), clickOn("u undo", 2), played(0),
		clickOn("g menu", 0), games, clickOn("enter open", 0), hides("Your games"), enter,
		review, clickOn("←→ step", 0), shows("0 of 1"), clickOn("esc close", 0),
		toMenu, learn, clickOn("enter open", 0), clickOn("enter try it", 0), wait, clickOn("t tip", 0), shows("Tip: "), toMenu,
		stats, clickOn("r give a name", 0), shows("New name"), clickOn("esc cancel", 0), esc,
		clickOn("q quit", 0), exited(true))
	setup{letters: true, rules: big}.run(t, start, clickOn("g enter menu", 0), shows("Start a game"))
}

func TestHelpFitsTheUsualWindowAndHasALegendOnlyForSmallCells(t *testing.T) {
	setup{}.run(t, start, help, hides("more", "the last move", "may be longer"))
	setup{rules: big}.run(t, start, help, shows("(X) is the last move", "may be longer"))
	setup{window: image.Pt(50, 20)}.run(t, fallingWin, review, wait, shows("?"), help, times(20, down), shows("a mistake"))
}
