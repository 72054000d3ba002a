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
		return steps(wait, shows(result, "Play again", "Review", "Change game", "Quit"), hides("Start a game", "human"),
			is("sentences about the result", 2, func(s *screen) int { // The other is the status line.
				return len(regexp.MustCompile(`won|lost|[aA] draw`).FindAllString(s.text(), -1))
			}))
	}
	setup{}.run(t, rowWin, saysOnce("Player 1 won!"), shows("Player X has won"))
	setup{}.run(t, columnWin, saysOnce("Player 2 won!"), shows("Player O has won"))
	setup{}.run(t, drawnGame, saysOnce("A draw"), shows("Game is a draw"))
	setup{o: "adaptive", rules: wide}.run(t, start, carefully, saysOnce("You won!"), shows("Your level rises"))
	setup{o: "expert"}.run(t, start, carelessly, saysOnce("The computer won"), scores("You, Draws, Computer", "0, 0, 1"))
}

func TestScoreFollowsPeopleWhoSwapSides(t *testing.T) {
	const people = "Player 1, Draws, Player 2"
	setup{}.run(t,
		rowWin, scores(people, "1, 0, 0"), swap, shows("Player 2 will be X"), scores(people, "1, 0, 0"),
		rowWin, shows("Player 2 won!"), scores(people, "1, 0, 1"), drawnGame, scores(people, "1, 1, 1"))
	setup{o: "expert"}.run(t, start, carelessly, swap, start, shows("X Computer       1", "O You            0"))
}

func TestCardWorksByArrowsAndByMouseInAnyWindow(t *testing.T) {
	for _, window := range []image.Point{{80, 24}, small, tiny} {
		for _, story := range []step{
			steps(clickOn("Play again", 0), played(0)),
			steps(clickOn("Quit", 0), exited(true)),
			steps(times(3, right), enter, exited(true)),
			steps(newGame, shows("Start a game"), esc, shows("won!")),
			steps(review, shows("Review: ")),
		} {
			setup{window: window}.run(t, fallingWin, wait, story)
		}
	}
	setup{}.run(t, rowWin, wait, down, enter, shows("Review: "), esc, clickOn("Change game", 0), shows("Start a game"))
}

func TestEnterDoesNothingForHalfASecondAfterTheEnd(t *testing.T) {
	setup{}.run(t, rowWin, enter, pause(450*time.Millisecond), enter, played(5), pause(100*time.Millisecond), enter, played(0))
}

func TestKeysOfTheCardWorkWhileItIsHidden(t *testing.T) {
	hidden := steps(rowWin, wait, esc, hides("Play again"), shows("Player X has won", "Moves"))
	setup{}.run(t, hidden, swap, start, played(0), shows("X Player 2"), quit, exited(true))
	setup{}.run(t, hidden, enter, played(0))
	setup{}.run(t, hidden, newGame, shows("Start a game"))
	setup{}.run(t, hidden, down, shows("Play again"))
}

func TestMoveTypedAfterTheEndStartsNothing(t *testing.T) {
	for _, late := range []step{moves("1 0"), space, steps(esc, moves("1 0")), steps(esc, space)} {
		setup{}.run(t, rowWin, wait, late, exited(false), played(5), shows("The game is over"))
	}
}
