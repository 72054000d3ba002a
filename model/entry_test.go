package model_test

import (
	"fmt"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model/internal/tty"
)

func TestWholeGameInOneMessagePerRun(t *testing.T) {
	crlf := steps(enter, press(tea.KeyCtrlJ))
	setup{}.run(t, burst("Y00"), crlf, burst("10"), crlf, burst("01"), crlf, burst("11"), crlf, burst("02"), crlf,
		holds("XXX/OO./..."), hides("occupied"))
}

func TestTypingPreviewsTheCell(t *testing.T) {
	setup{}.run(t,
		start, typed("0 2"), cursorOn(0, 2), shows("row col › 0 2"),
		esc, cursorOn(1, 1), hides("› 0"),
		typed("0 2"), down, cursorOn(1, 2), hides("› 0"),
		typed("0 2"), backspace, typed("1"), enter, holds(".X./.../..."))
}

func TestTextThatIsNoMovePlaysNothing(t *testing.T) {
	for side, texts := range map[int][]string{
		3:  {`&é"`, "нет", "help", "new", "x 0 0", "row 0 col 2", "hint", "exit", "undo", "redo", "tip", "stats", "0z é2", "1 q", "b"},
		9:  {"b2 c3"},
		15: {"1O 5"},
	} {
		for _, text := range texts {
			t.Run(text, func(t *testing.T) {
				ways := []step{typed(text), burst(text)}
				if text != "b2 c3" { // which, as a paste, is a game
					ways = append(ways, paste(text))
				}
				for _, keys := range ways {
					setup{rules: square(side, 3)}.run(t, start, keys, enter, exited(false), shows("is not a move"), played(0), moves("0 0"), played(1))
				}
			})
		}
	}
}

func TestLetterCellAmongNumbersNamesTheFlag(t *testing.T) {
	for _, keys := range []step{typed("b2"), paste("b2")} {
		setup{}.run(t, start, keys, enter, shows("is not a move", "--letters"), played(0))
	}
}

func TestKeyActsAtOnceUntilTextHasStarted(t *testing.T) {
	setup{}.run(t, midGame, typed("hu"), cursorOn(0, 1), played(3),
		typed("xhuq? "), exited(false), played(3), cursorOn(0, 1), shows("› xhuq?"), hides("q quit"),
		down, hides("› x"), quit, exited(true))
}

func TestOtherAlphabetIsToldWhyNoKeyWorks(t *testing.T) {
	for _, where := range []step{wait, start, steps(midGame, review), rowWin} {
		setup{}.run(t, where, typed("н"), shows("Latin keyboard"))
	}
	setup{}.run(t, start, moves("нет"), shows("is not a move", "Latin keyboard"))
	setup{}.run(t, typed("ｙé"), shows("Player X to move"), hides("Latin"))
}

func TestEnterAfterAHugePastePlaysNothing(t *testing.T) {
	huge := send(tty.PasteTooLongMsg{Limit: "1 MB"})
	setup{}.run(t, start, typed("0 0"), huge, shows("1 MB"), enter, shows("1 MB"), played(0), enter, played(1), huge, moves("00"), played(2))
}

func TestLettersNameTheCells(t *testing.T) {
	setup{letters: true, rules: square(15, 5)}.run(t,
		start, shows("cell ›", "a  b  c", "g enter new game"), moves("h8, A15, o1"),
		is("the moves", "[{7 7} {0 0} {14 14}]", func(s *screen) string { return fmt.Sprint(s.game.Moves()) }),
		moves("h8"), shows("Space at h8 is occupied"), moves("7 7"), shows("like c14"), moves("a16"), shows("a16 is off the board"),
		undo, shows("Took back X o1"))
}

func TestColumnLetterWithEnterIsItsKey(t *testing.T) {
	su := setup{letters: true, rules: square(19, 5)}
	su.run(t, start, typed("h"), shows("enter the key h"), enter, enter, shows("X  i10"), moves("b"), shows("is not a move"))
	su.run(t, start, quit, exited(false), enter, exited(true))
	won := steps(start, moves("a1, b1, a2, b2, a3, b3, a4, b4, a5"), wait)
	su.run(t, won, moves("n5, q7"), exited(false), shows("The game is over"), no, exited(false), enter, exited(true))
	su.run(t, won, start, played(0))
	su.run(t, no, exited(true))
}

func TestTypingStartsNoBlinkingAndNoClipboardProgram(t *testing.T) {
	setup{}.run(t, start, wait, typed("1"), press(tea.KeyCtrlV), is("commands", 0, func(s *screen) int { return len(s.waiting) }))
}

func TestRefusalCostsNoTurnAndClearsTheText(t *testing.T) {
	for move, refusal := range map[string]string{
		"1 1": "Space at 1 1 is occupied", "1 12": "1 12 is off the board", "-1 1": "-1 1 is off the board", "1": "is not a move",
	} {
		setup{}.run(t, start, enter, moves(move), shows(refusal, "Player O to move"), played(1), moves("00"), played(2), hides(refusal))
	}
}

func TestLongTextIsRefusedRatherThanCut(t *testing.T) {
	setup{}.run(t, start, paste("1"+strings.Repeat(" ", 198)+"12"), enter, shows("is not a move"), played(0))
}

func TestPasteIsTextAndNeverKeys(t *testing.T) {
	setup{}.run(t,
		paste("y"), shows("Start a game"), start,
		paste("q"), exited(false), enter, shows(`"q" is not a move`),
		paste(""), paste("\n\x1b[31m0\t2\x1b[0m\r\n"), played(0), enter, holds("..X/.../..."),
		paste("（２，２）"), enter, holds("..X/.../..O"))
}

func TestTypedTextWaitsWhileTheComputerThinks(t *testing.T) {
	setup{o: "easy"}.run(t, start, enter, left, space, moves("22"), played(1), shows("› 22"), wait, played(2), enter, played(3))
}

func TestLateMoveIsForgottenWhenThePlayerTurnsToSomethingElse(t *testing.T) {
	for _, other := range []step{undo, steps(review, esc), down} {
		setup{}.run(t, rowWin, typed("2"), shows("› 2"), other, hides("› 2"))
	}
}

func TestClickEndsANotice(t *testing.T) {
	setup{}.run(t, start, undo, shows("Nothing to undo"), clickAt(0, 0), hides("Nothing to undo"))
}

func TestEnterOfRejectedTextPlaysNothingWhateverLayBetween(t *testing.T) {
	huge := send(tty.PasteTooLongMsg{Limit: "1 MB"})
	for _, story := range []step{steps(help, huge, help), typed("?hintss"), steps(paste("4x4/3: a1 a2 b1 b2 c1"), esc)} {
		setup{}.run(t, start, story, enter, played(0), enter, played(1))
	}
	setup{}.run(t, start, huge, clickAt(0, 0), enter, played(1))
	setup{}.run(t, puzzle, wait, typed("1"), huge, enter, shows("1 MB", "X to move"), hides("› 1"))
}
