package model_test

import (
	"strings"
	"testing"
	"time"

	"tictactoe/engine"
)

// In this game O's second move, the top right, lets X make a fork. A side would have held.
var forked = steps(start, moves("00, 11, 22, 02, 20, 10, 21"))

func TestLostGameIsSeenAndPutRightInThreeKeys(t *testing.T) {
	setup{}.run(t, forked, wait, shows("Player 2's second move let", "make a fork."), pause(time.Second),
		down, enter, shows("O to move. Last time O played the top right"), showsMark("O 1 1"), hides("★", "fork"),
		moves("01"), wait, shows("Well done, that holds!"), showsMark("X 2 1"),
		moves("20"), wait, shows("That holds too"), moves("12"), wait, shows("A draw: you held it"),
		undo, shows("O to move"), hides("holds"), moves("12"), wait, enter, shows("Player 1 won!"), scores("Player 1, Draws, Player 2", "1, 0, 0"), played(7))
}

func TestTrialShowsWhatTheOpponentDoesAfterAMoveThatLoses(t *testing.T) {
	setup{}.run(t, forked, tip, wait, moves("20"), wait, shows("Bottom left lets X make a fork: you cannot block both", "X would"),
		enter, shows("O to move"), hides("X would"), undo, shows("Nothing to undo"),
		tip, wait, shows("Tip: look in the"), hides("★"), tip, shows("★"), enter, wait, shows("that holds"))
}

func TestTrialLeadsBackToTheSamePlaceInTheReview(t *testing.T) {
	setup{}.run(t, forked, review, wait, shows("move 4 of 7", "enter try another move"), enter, moves("01"), wait, esc, wait, shows("move 4 of 7", "Turning point"),
		right, right, enter, moves("21"), wait, shows("so does every move here"), esc, shows("move 6 of 7"),
		home, enter, shows("X to move. Last time X played the top left"), played(7))
	setup{}.run(t, forked, review, enter, esc, wait, shows("move 7 of 7"))
}

func TestTrialSaysWhenAWinWasThere(t *testing.T) {
	setup{}.run(t, start, moves("11, 01, 21"), review, wait, end, enter, moves("21"), wait, shows("That holds, but you had a win"),
		undo, moves("00"), wait, shows("that holds, and even wins"), moves("20"), wait, shows("You are winning"))
}

func TestTrialIsNotSaved(t *testing.T) {
	setup{state: t.TempDir()}.run(t, forked, tip, wait, moves("01"), wait, esc, games, wait,
		is("saved games", 1, func(s *screen) int { return strings.Count(s.text(), "two people") }))
}

func TestCardOffersATrialOnlyToWhoeverHasLost(t *testing.T) {
	setup{o: "expert"}.run(t, start, carelessly, wait, matches(`Your \w+ move`), shows("Try that move again"))
	setup{o: "adaptive", rules: wide}.run(t, start, carefully, wait, shows("You won!"), hides("Try that", " move "))
	setup{}.run(t, drawnGame, wait, hides("Try that"), tip, shows("The game is over"))
}

func TestCardDoesNotWaitForTheCoachOrMoveWhenItAnswers(t *testing.T) {
	lines := func(s *screen) (numbers [2]int) {
		for i, text := range []string{"won!", "Try that move again"} {
			above, _, _ := strings.Cut(s.text(), text)
			numbers[i] = strings.Count(above, "\n")
		}
		return numbers
	}
	setup{name: "Hippopotamus", friend: "Grasshopper"}.run(t, forked, shows("Play again", "Try that move again"), hides("fork"), func(s *screen) {
		s.do(wait, shows("fork"), is("the lines of the headline and the button", lines(s), lines))
	})
	setup{}.run(t, forked, tip, shows("Looking for the move to try"), down, wait, shows("Play again", "fork"))
	setup{}.run(t, forked, answersOnTheirWay, undo, moves("01, 12, 21"), hides("fork"))
	setup{}.run(t, forked, wait, start, moves("11, 00, 01, 22, 21"), hides("fork"), wait, shows("missed a block"))
}

func TestTrialOnABigBoardSaysLooks(t *testing.T) {
	t.Parallel()
	setup{rules: square(15, 5)}.run(t, paste("15x15/5: h8 i9"), review, enter, moves("6 7"), wait, shows("Well done, that looks safe!"), hides("holds"))
}

func TestTrialKeepsTheRulesOfTheOtherGames(t *testing.T) {
	t.Parallel()
	setup{}.run(t, paste("vanishing: 1 1, 0 1, 0 0, 2 1, 1 0, 2 0, 2 2"), review, enter, shows("X played the bottom right", "vanishes"), esc, left, enter, moves("02"), wait, matches("Top right (lets X win|loses)"))
	setup{kind: engine.Ultimate}.run(t, start, moves("3 3, 0 0"), review, enter, cursorOn(1, 1), moves("8 8"), shows("top left board"))
}
