package model_test

import (
	"image"
	"regexp"
	"strings"
	"testing"
	"time"

	"tictactoe/engine"
)

// scores checks the card's three columns.
func scores(names, wins string) step {
	return func(s *screen) {
		columns := func(words string) string { return strings.ReplaceAll(words, ", ", " +") }
		if !regexp.MustCompile(columns(names) + `.*\n.*│ +` + columns(wins) + " ").MatchString(s.text()) {
			s.failf("the score is not %s: %s", names, wins)
		}
	}
}

var carelessly = playOut(func(b engine.Board) engine.Cell { return b.Legal()[len(b.Legal())-1] })

func TestCardSaysOnceWhoHasWon(t *testing.T) {
	saysOnce := func(result string) step {
		return steps(wait, shows(result, "Play again", "Review"), hides("Start a game", "human", "Player X", "Player O"),
			is("sentences about the result", 1, func(s *screen) int {
				return len(regexp.MustCompile(`won|lost|[aA] draw`).FindAllString(s.text(), -1))
			}))
	}
	setup{}.run(t, rowWin, saysOnce("Player 1 won!"), resize(tiny), saysOnce("Player 1 won!"))
	setup{name: "Tiger", friend: "Newt"}.run(t, columnWin, saysOnce("Newt won!"))
	setup{}.run(t, drawnGame, saysOnce("A draw"), esc, shows("Game is a draw"), hides("A draw"))
	setup{o: "adaptive", rules: wide}.run(t, start, carefully, saysOnce("You won!"), shows("Your level rises"))
	setup{o: "expert"}.run(t, start, carelessly, saysOnce("The computer won"), scores("You, Draws, Computer", "0, 0, 1"))
}

// playAgain presses Enter on the card, once it has been read.
var playAgain = steps(pause(time.Second), enter)

func TestPeopleTakeTurnsToBegin(t *testing.T) {
	const people = "Player 1, Draws, Player 2"
	xWins := moves("00, 10, 01, 11, 02")
	setup{}.run(t,
		shows("Player 1 begins"), rowWin, scores(people, "1, 0, 0"), shows("Player 2 begins"),
		playAgain, shows("Player 2's turn (X)"), xWins, shows("Player 2 won!", "Player 1 begins"), scores(people, "1, 0, 1"),
		swap, shows("Player 2 begins"), toMenu, shows("Player 2 begins"), enter, moves("00"), shows("Player 1's turn (O)"),
		toMenu, start, shows("Player 2's turn (X)"), xWins, scores(people, "1, 0, 2"))
}

func TestPlayerAndComputerTakeTurnsUnlessTheSidesAreFixed(t *testing.T) {
	setup{}.run(t, chooseComputer, down, left, shows("in turn", "You begin"), enter, shows("Your turn (X)"), carelessly, shows("The computer begins"),
		playAgain, wait, played(1), shows("Your turn (O)"), matches(`X Computer, expert +1`), carelessly, shows("You begin"), toMenu, shows("in turn"))
	setup{o: "expert"}.run(t, shows("X, first"), start, carelessly, shows("You begin"), swap, start, carelessly, shows("The computer begins"))
}

func TestCardWorksByArrowsAndByMouseInAnyWindow(t *testing.T) {
	for _, window := range []image.Point{{80, 24}, small, tiny} {
		for _, story := range []step{
			steps(clickOn("Play again", 0), played(0)),
			steps(times(4, right), clickOn("Quit", 0), exited(true)),
			steps(times(4, down), enter, exited(true)),
			steps(times(3, right), clickOn("Menu", 0), shows("Start a game"), esc, shows("won!")),
			steps(tab, enter, wait, shows("try another")),
			steps(tab, tab, enter, shows("Review: ")),
		} {
			setup{window: window}.run(t, fallingWin, pause(time.Second), story)
		}
	}
}

func TestEnterThatIsHeldOnTheWinningMoveLeavesTheCardInView(t *testing.T) {
	setup{}.run(t, rowWin, pause(600*time.Millisecond), times(50, steps(enter, pause(30*time.Millisecond))), played(5), shows("won!"), playAgain, played(0))
}

func TestCardCanBePutAwayAndBroughtBack(t *testing.T) {
	putAway := steps(rowWin, wait, esc, hides("Play again"), shows("Player X has won", "Draws"))
	for _, back := range []step{enter, space, moves("22"), clickAt(12, 5), steps(esc, shows("Start a game"), esc)} {
		setup{}.run(t, putAway, back, shows("Play again"), hides("has won"), played(5))
	}
}

func TestCardTakesNoMoves(t *testing.T) {
	setup{}.run(t, rowWin, wait, keepsItsFrame(typed("1 0"), clickAt(12, 17)), exited(false), no, exited(true))
	won := steps(start, moves("a1, b1, a2, b2, a3, b3, a4, b4, a5"), wait)
	setup{letters: true, rules: big}.run(t, won, keepsItsFrame(typed("n8q7G1e")), exited(false), shows("ctrl+c quit"),
		help, hides("q quit", "open the menu"), shows("play again"), esc, start, played(0))
}
