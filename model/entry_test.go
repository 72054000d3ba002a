package model_test

import (
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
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

func TestLettersAreNeverText(t *testing.T) {
	setup{}.run(t, start, typed("0z é2"), enter, holds("..X/.../..."))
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
	setup{}.run(t, start, paste("1"+strings.Repeat(" ", 198)+"12"), shows("is not a move"), played(0))
}

func TestPasteIsTextAndNeverKeys(t *testing.T) {
	setup{}.run(t,
		paste("y"), shows("Start a game"), start,
		paste("q"), exited(false), shows(`"q" is not a move`),
		paste(""), paste("\n\x1b[31m0\t2\x1b[0m\r\n1 1\n"), played(0), enter, holds("..X/.../..."),
		paste("（２，２）"), enter, holds("..X/.../..O"))
}

func TestTypedTextWaitsWhileTheComputerThinks(t *testing.T) {
	setup{o: "easy"}.run(t, start, enter, left, space, moves("22"), played(1), shows("› 22"), wait, played(2), enter, played(3))
}
