package model_test

import (
	"fmt"
	"image"
	"regexp"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/model/internal/match"
	"tictactoe/styles"
)

// A step is one thing that a player does, or sees.
type step func(*screen)

func steps(story ...step) step { return func(s *screen) { s.do(story...) } }

func times(n int, one step) step {
	return func(s *screen) {
		for range n {
			one(s)
		}
	}
}

func send(msg tea.Msg) step { return func(s *screen) { s.send(msg) } }

func press(k tea.KeyType) step { return send(tea.KeyMsg{Type: k}) }

// typed presses a key for each character.
func typed(text string) step {
	return func(s *screen) {
		for _, r := range text {
			k := tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}}
			if r == ' ' {
				k.Type = tea.KeySpace
			}
			s.send(k)
		}
	}
}

// burst is keys that arrive in one message.
func burst(text string) step { return send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text)}) }

func paste(text string) step {
	return send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text), Paste: true})
}

// moves types each move of a list such as "1 1, 0 2", and Enter after it.
func moves(list string) step {
	return func(s *screen) {
		for move := range strings.SplitSeq(list, ", ") {
			s.do(typed(move), enter)
		}
	}
}

// The keys.
var (
	up, down, left, right = press(tea.KeyUp), press(tea.KeyDown), press(tea.KeyLeft), press(tea.KeyRight)
	enter, esc, backspace = press(tea.KeyEnter), press(tea.KeyEsc), press(tea.KeyBackspace)
	tab, shiftTab         = press(tea.KeyTab), press(tea.KeyShiftTab)
	home, end             = press(tea.KeyHome), press(tea.KeyEnd)
	space, ctrlC          = typed(" "), press(tea.KeyCtrlC)

	start, no, swap, resume   = typed("y"), typed("n"), typed("w"), typed("c")
	tip, analysis, review     = typed("t"), typed("a"), typed("v")
	undo, redo                = typed("u"), typed("r")
	toMenu, stats, help, quit = typed("g"), typed("s"), typed("?"), typed("q")
)

// Games, from the menu.
var (
	midGame    = steps(start, moves("11, 00, 22, 02"))
	rowWin     = steps(start, moves("00, 10, 01, 11, 02"))
	columnWin  = steps(start, moves("00, 01, 10, 11, 22, 21"))
	fallingWin = steps(start, moves("11, 01, 22, 02, 00"))
	risingWin  = steps(start, moves("11, 00, 02, 01, 20"))
	drawnGame  = steps(start, moves("11, 00, 22, 02, 01, 21, 10, 12, 20"))
	bigGame    = steps(start, moves("9 9, 8 9, 10 10, 8 8, 11 11, 7 7"))
	openThree  = steps(start, moves("9 8, 8 9, 9 9, 10 10, 9 10"))
	bigWin     = steps(bigGame, moves("12 12, 0 0, 13 13"))
)

func resize(window image.Point) step {
	return func(s *screen) {
		if s.window = window; window == (image.Point{}) {
			s.window = image.Pt(80, 24)
		}
		s.send(tea.WindowSizeMsg{Width: window.X, Height: window.Y})
	}
}

func clickAt(x, y int) step {
	return steps(
		send(tea.MouseMsg{X: x, Y: y, Button: tea.MouseButtonLeft, Action: tea.MouseActionPress}),
		send(tea.MouseMsg{X: x, Y: y, Button: tea.MouseButtonLeft, Action: tea.MouseActionRelease}))
}

// clickOn clicks so many columns right of where a text begins on the screen.
func clickOn(text string, offset int) step {
	return func(s *screen) {
		for y, line := range strings.Split(s.text(), "\n") {
			if before, _, found := strings.Cut(line, text); found {
				s.do(clickAt(ansi.StringWidth(before)+offset, y))
				return
			}
		}
		s.failf("no %q to click", text)
	}
}

// wait lets the program run until it is idle, which it must become.
func wait(s *screen) {
	for since := time.Now(); len(s.waiting)+len(s.running) > 0; s.tick() {
		if time.Since(since) > 5*time.Minute {
			s.failf("the program is never idle")
		}
	}
}

// pause lets the program run for a time.
func pause(d time.Duration) step {
	return func(s *screen) {
		for since := time.Now(); time.Since(since) < d; {
			s.tick()
		}
	}
}

// withoutTheCoach lets a game's end be shown, but keeps the card from reviewing it, which is slow on a big board.
func withoutTheCoach(s *screen) {
	s.session.Reviewing <- struct{}{}
	s.do(pause(2 * time.Second))
}

// answersOnTheirWay lets the background work answer, but delivers nothing yet.
func answersOnTheirWay(s *screen) {
	s.startCommands()
	time.Sleep(time.Second)
}

func shows(texts ...string) step {
	return func(s *screen) {
		for _, text := range texts {
			if !strings.Contains(s.text(), text) {
				s.failf("no %q in", text)
			}
		}
	}
}

// showsMark looks for a mark such as "X 0 2" on 3×3, by the middle line of its picture.
func showsMark(move string) step {
	picture := map[byte]string{'X': " ▄▀▄ ", 'O': "█     █"}[move[0]]
	return matches(fmt.Sprintf(`(?m)^ *%c ([^│\n]*│){%c}[^│\n]*%s`, move[2], move[4], picture))
}

// showsRow looks for some words in a line, with any spaces or bars between them.
func showsRow(words string) step {
	return matches(strings.ReplaceAll(regexp.QuoteMeta(words), " ", "[ ━─]+") + `\b`)
}

func matches(pattern string) step {
	return func(s *screen) {
		if !regexp.MustCompile(pattern).MatchString(s.text()) {
			s.failf("nothing like %s in", pattern)
		}
	}
}

func hides(texts ...string) step {
	return func(s *screen) {
		for _, text := range texts {
			if strings.Contains(s.text(), text) {
				s.failf("%q in", text)
			}
		}
	}
}

// is checks something about a screen.
func is[T comparable](what string, want T, get func(*screen) T) step {
	return func(s *screen) {
		if got := get(s); got != want {
			s.failf("%s: got %v, want %v", what, got, want)
		}
	}
}

func holds(position string) step {
	return is("the board", position, func(s *screen) string { return s.game.Board().String() })
}

func played(n int) step {
	return is("moves played", n, func(s *screen) int { return s.game.Played() })
}

func plays(settings match.Settings) step {
	return is("the settings", settings, func(s *screen) match.Settings { return s.game.Settings })
}

func mouseIsOff(want bool) step {
	return steps(pause(10*time.Millisecond), is("the mouse is off", want, func(s *screen) bool { return s.mouseOff }))
}

func exited(want bool) step {
	return steps(wait, is("exited", want, func(s *screen) bool { return s.exited }))
}

// cursorOn reads the labels that have the cursor's colour.
func cursorOn(row, col int) step {
	return is("the cursor's column and row", fmt.Sprint(col, row), func(s *screen) string {
		on, off, _ := strings.Cut(s.theme.Paint(styles.Cursor, "|"), "|")
		var labels []string
		for _, found := range regexp.MustCompile(regexp.QuoteMeta(on)+`[━┏┓┃ ]*(\d+)[━┏┓┃ ]*`+regexp.QuoteMeta(off)).FindAllStringSubmatch(s.model.View(), -1) {
			labels = append(labels, found[1])
		}
		return strings.Join(labels, " ")
	})
}

// keepsItsFrame checks that some steps leave the frame as it was.
func keepsItsFrame(story ...step) step {
	return func(s *screen) {
		if before := s.text(); s.do(story...).text() != before {
			s.failf("the frame has changed from\n%s\nto", before)
		}
	}
}
