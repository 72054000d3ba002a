package model

import (
	"image"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/styles"
)

func (s *screen) cursorOn(want engine.Cell) *screen {
	s.t.Helper()
	if got := s.cursor(); got != want {
		s.t.Fatalf("the cursor is on %v, want %v", got, want)
	}
	return s
}

func TestCursorStartsInTheCentreAndStopsAtTheEdges(t *testing.T) {
	s := launch(t, setup{rules: engine.Rules{Rows: 3, Cols: 5, InARow: 3}}).keys("y").cursorOn(cell(1, 2))
	s.keys("↑↑↑←←←←").cursorOn(cell(0, 0))
	s.keys("jjjlllll").cursorOn(cell(2, 4))
	s.keys("KH").cursorOn(cell(1, 3))
	s.keys("gy").cursorOn(cell(1, 2))
}

func TestCursorAndTypingMixFreely(t *testing.T) {
	launch(t, setup{}).keys("y ↑\r0 0\r↓\r[2,2]\r").holds("XO./OX./..X").shows("Player X has won")
}

func TestWholeGameInOneMessagePerRun(t *testing.T) {
	s := launch(t, setup{})
	for _, burst := range []string{"Y00", "10", "01", "11", "02"} {
		s.send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(burst)}).keys("\r\n")
	}
	s.holds("XXX/OO./...").hides("occupied")
}

func TestTypingPreviewsTheCell(t *testing.T) {
	s := launch(t, setup{}).keys("y0 2").cursorOn(cell(0, 2)).shows("row col › 0 2")
	s.keys("⎋").cursorOn(cell(1, 1)).hides("› 0")
	s.keys("0 2↓").cursorOn(cell(1, 2)).hides("› 0")
	s.keys("0 2\b1\r").holds(".X./.../...")
}

func TestLettersAreNeverText(t *testing.T) {
	launch(t, setup{}).keys("y0z é2\x16\r").holds("..X/.../...")
}

func TestTypingStartsNoBlinkingAndNoClipboardProgram(t *testing.T) {
	e := newEntry(styles.New(styles.Bare, styles.Unicode))
	for _, k := range []tea.KeyMsg{{Type: tea.KeyRunes, Runes: []rune("1")}, {Type: tea.KeyCtrlV}} {
		if _, cmd := e.input.Update(k); cmd != nil {
			t.Errorf("%v asks for a command", k)
		}
	}
}

func TestRefusalCostsNoTurnAndClearsTheText(t *testing.T) {
	for typed, refusal := range map[string]string{
		"1 1": "Space at 1 1 is occupied", "1 12": "1 12 is off the board", "-1 1": "-1 1 is off the board", "1": "is not a move",
	} {
		launch(t, setup{}).keys("y\r"+typed+"\r").shows(refusal, "Player O to move").played(1).keys("00\r").played(2).hides(refusal)
	}
}

func TestLongTextIsRefusedRatherThanCut(t *testing.T) {
	launch(t, setup{}).keys("y").paste("1" + strings.Repeat(" ", entryLimit-2) + "12").shows("is not a move").played(0)
}

func TestPasteIsTextAndNeverKeys(t *testing.T) {
	s := launch(t, setup{}).paste("y").shows("Start a game").keys("y")
	s.paste("q").quits(false).shows(`"q" is not a move`)
	s.paste("").paste("\n\x1b[31m0\t2\x1b[0m\r\n1 1\n").played(0).keys("\r").holds("..X/.../...")
	s.paste("（２，２）").keys("\r").holds("..X/.../..O")
}

func TestHumanMarkIsDrawnBeforeTheReply(t *testing.T) {
	s := launch(t, setup{o: "easy"}).keys("y\r").played(1).shows("thinking").hides("to move")
	s.settle().played(2).shows("Player X to move").hides("thinking")
}

func TestReplyWaitsToBeSeen(t *testing.T) {
	s := launch(t, setup{o: "easy"})
	s.pace.reply = time.Hour
	s.keys("y\r")
	time.AfterFunc(50*time.Millisecond, s.tasks.move.cancel) // so that the test need not wait with it
	s.deliver(s.answers()).played(1)
}

func TestTypedTextWaitsWhileTheComputerThinks(t *testing.T) {
	launch(t, setup{o: "easy"}).keys("y\r← 22\r").played(1).shows("› 22").settle().played(2).keys("\r").played(3)
}

func TestOldMoveNeverLands(t *testing.T) {
	for _, keys := range []string{"gy", "u", "gy\r"} {
		s := launch(t, setup{o: "easy"}).keys("y00\r")
		old := s.answers()
		before := s.keys(keys).match.Game().Played()
		s.deliver(old).played(before)
	}
}

func TestComputerWaitsWhileTheGameIsCovered(t *testing.T) {
	for _, cover := range []string{"g", "?", "v", "s"} {
		launch(t, setup{o: "easy"}).keys("y\r" + cover).settle().played(1).keys("⎋").settle().played(2)
	}
}

func TestTwoComputersPlayToTheEndAndASeedRepeatsIt(t *testing.T) {
	su := setup{x: "easy", o: "medium", rules: square(4, 3)}
	first := launch(t, su).keys("y").settle().shows("Start a game").match.Game().Board()
	launch(t, su).keys("yg⎋").settle().holds(first.String())
}

func TestWinAnimationHoldsUpNoKeyAndThenStops(t *testing.T) {
	s := launch(t, setup{}).keys(rowWin)
	if unlit := s.View(); s.settle().View() == unlit {
		t.Error("the line was not struck through")
	}
	launch(t, setup{}).keys(rowWin + "y00\r").settle().holds("X../.../...")
}

func TestResizingKeepsTheGameAndTheFrame(t *testing.T) {
	s := launch(t, setup{}).keys(midGame + "2")
	before := s.View()
	s.resize(image.Pt(1, 1)).clickAt(image.Pt(0, 0)).resize(image.Pt(29, 9)).shows("30×10")
	if after := s.resize(image.Pt(80, 24)).View(); after != before {
		t.Errorf("got\n%s\nwant\n%s", after, before)
	}
}

func TestNoKeyCountsAfterQuit(t *testing.T) {
	launch(t, setup{}).keys("yq\r").quits(true).played(0)
}

func TestPagesCloseWithoutQuitting(t *testing.T) {
	for _, keys := range []string{"??", "?q", "?⎋", "ss", "sq", "vv", "vq", "v⎋", "?s⎋"} {
		launch(t, setup{}).keys(midGame + keys).quits(false).shows("Player X to move")
	}
	launch(t, setup{}).keys("y?\x03").quits(true)
}

func TestMouseComesBackAfterSuspending(t *testing.T) {
	if got := launch(t, setup{}).send(tea.ResumeMsg{}).answers(); len(got) != 1 || got[0] != tea.EnableMouseCellMotion() {
		t.Errorf("got %v", got)
	}
}

func BenchmarkKeyAndView(b *testing.B) {
	for name, window := range map[string]image.Point{"80x24": {80, 24}, "200x50": {200, 50}} {
		b.Run(name, func(b *testing.B) {
			s := launch(b, setup{rules: square(19, 5), window: window, colors: styles.Colors256}).keys(bigGame)
			for b.Loop() {
				s.keys("←").View()
			}
		})
	}
}

func TestWatcherIsOfferedOnlyKeysThatWork(t *testing.T) {
	launch(t, setup{x: "easy", o: "easy"}).keys("y").shows("g new game").hides("enter play", "t tip", "u undo")
}
