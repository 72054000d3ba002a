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
	for _, text := range []string{"0z é2", "1 q", "1O 5", "1 undo"} {
		for _, keys := range []step{typed(text), burst(text)} {
			setup{}.run(t, start, keys, enter, exited(false), shows("is not a move"), played(0), moves("0 0"), played(1))
		}
	}
}

func TestStrayLetterGetsANoticeAndChangesNothing(t *testing.T) {
	stray := steps(start, typed("x"), shows(`"x" does nothing here`), hides("› x"))
	setup{}.run(t, stray, space, played(1), hides("does nothing"))
	setup{}.run(t, stray, quit, exited(true))
}

func TestGameLineOpensFromTheCoordinateInput(t *testing.T) {
	setup{}.run(t, start, moves("4x4/3: a1 b2"), played(2), shows("4×4"), moves("3x3: a1 a1"), shows("the cell is taken"), played(2))
}

func TestLetterCellAmongNumbersNamesTheFlag(t *testing.T) {
	setup{}.run(t, start, paste("b2"), enter, shows("is not a move", "--letters"), played(0))
}

func TestKeyActsAtOnceUntilTextHasStarted(t *testing.T) {
	setup{}.run(t, midGame, typed("hu"), cursorOn(0, 1), played(3),
		typed("9huq? "), exited(false), played(3), cursorOn(0, 1), shows("› 9huq?"), hides("q quit"),
		down, hides("› 9"), quit, exited(true))
}

func TestOtherAlphabetIsToldWhyNoKeyWorks(t *testing.T) {
	for _, where := range []step{wait, start, steps(midGame, review), rowWin} {
		setup{}.run(t, where, typed("н"), shows("Latin keyboard"))
	}
	setup{}.run(t, typed("ｙé"), shows("turn (X)"), hides("Latin"))
}

func TestHugePasteIsRefused(t *testing.T) {
	setup{}.run(t, start, send(tty.PasteTooLongMsg{Limit: "1 MB"}), shows("too long: over 1 MB"))
}

func TestLettersNameTheCells(t *testing.T) {
	setup{letters: true, rules: square(15, 5)}.run(t,
		start, shows("cell ›", "a  b  c", "g enter menu"), moves("h8, A15, o1"),
		is("the moves", "[{7 7} {0 0} {14 14}]", func(s *screen) string { return fmt.Sprint(s.game.Moves()) }),
		moves("h8"), shows("Space at h8 is occupied"), moves("7 7"), shows("like c14"), moves("a16"), shows("a16 is off the board"),
		undo, shows("Took back X o1"))
}

func TestColumnLetterWithEnterIsItsKey(t *testing.T) {
	su := setup{letters: true, rules: square(19, 5)}
	su.run(t, start, typed("h"), shows("enter the key h"), enter, enter, shows("X  i10"), moves("b"), shows("does nothing"))
	su.run(t, start, quit, exited(false), enter, exited(true))
	su.run(t, no, exited(true))
}

func TestTypingStartsNoBlinkingAndNoClipboardProgram(t *testing.T) {
	setup{}.run(t, start, wait, typed("1"), press(tea.KeyCtrlV), is("commands", 0, func(s *screen) int { return len(s.waiting) }))
}

func TestRefusalCostsNoTurnAndClearsTheText(t *testing.T) {
	for move, refusal := range map[string]string{
		"1 1": "Space at 1 1 is occupied", "1 12": "1 12 is off the board", "-1 1": "-1 1 is off the board", "1": "is not a move",
	} {
		setup{}.run(t, start, enter, moves(move), shows(refusal, "turn (O)"), played(1), moves("00"), played(2), hides(refusal))
	}
}

func TestLongTextIsRefusedRatherThanCut(t *testing.T) {
	setup{}.run(t, start, burst("1"+strings.Repeat(" ", 198)+"12"), enter, shows("is not a move"), played(0))
}

func TestPasteIsTextAndNeverKeys(t *testing.T) {
	setup{}.run(t,
		paste("y"), shows("Start a game"), start,
		paste("q"), exited(false), shows("Paste not opened"),
		paste(""), paste("\n\x1b[31m0\t2\x1b[0m\r\n"), played(0), enter, holds("..X/.../..."),
		paste("（２，２）"), enter, holds("..X/.../..O"))
}

func TestTypedTextWaitsWhileTheComputerThinks(t *testing.T) {
	setup{o: "easy"}.run(t, start, enter, left, space, moves("22"), played(1), shows("› 22"), wait, played(2), enter, played(3))
}

func TestClickEndsANotice(t *testing.T) {
	setup{}.run(t, start, undo, shows("Nothing to undo"), clickAt(0, 0), hides("Nothing to undo"))
}
