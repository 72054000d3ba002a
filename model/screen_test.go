package model

import (
	"context"
	"flag"
	"image"
	"os"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/store"
	"tictactoe/styles"
)

func TestMain(m *testing.M) {
	// The golden frames are in the top-level testdata.
	if err := os.Chdir(".."); err != nil {
		panic(err)
	}
	// Seeded by default; -rapid.seed=0 draws fresh cases.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// failer is what a screen needs of testing.T, or of rapid's T.
type failer interface {
	Helper()
	Cleanup(func())
	Fatalf(format string, args ...any)
}

// A setup is how a test's program is launched. Its zero value is two humans on
// 3×3, in a colourless window of 80×24, with nothing saved.
type setup struct {
	x, o   match.Player
	rules  engine.Rules
	origin int
	window image.Point
	colors styles.Colors
	glyphs styles.Glyphs
	store  *store.Store
}

func square(side, inARow int) engine.Rules {
	return engine.Rules{Rows: side, Cols: side, InARow: inARow}
}

func cell(row, col int) engine.Cell { return engine.Cell{Row: row, Col: col} }

// A screen drives a model as Bubble Tea does, except that commands wait until
// the test lets them run.
type screen struct {
	*model
	t       failer
	waiting []tea.Cmd
	exited  bool
}

func launch(t failer, su setup) *screen {
	t.Helper()
	settings := match.Classic()
	if su.x != "" {
		settings.X = su.x
	}
	if su.o != "" {
		settings.O = su.o
	}
	if su.rules.Rows != 0 {
		settings.Rules = su.rules
	}
	sitting, err := match.New(match.Config{
		Settings: settings, Notation: match.Notation{Origin: su.origin}, Seed: 1,
		Saved: su.store.Unfinished(), Report: su.store.Keep,
	})
	if err != nil {
		t.Fatalf("%v", err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	s := &screen{model: newModel(ctx, sitting, su.store, styles.New(su.colors, su.glyphs)), t: t}
	s.pace = pace{backstop: time.Hour}
	t.Cleanup(func() {
		cancel()
		s.settle()
	})
	s.resize(su.window)
	return s
}

func (s *screen) send(msg tea.Msg) *screen {
	if _, cmd := s.Update(msg); cmd != nil {
		s.waiting = append(s.waiting, cmd)
	}
	return s
}

func (s *screen) resize(window image.Point) *screen {
	return s.send(tea.WindowSizeMsg{Width: window.X, Height: window.Y})
}

var namedKeys = map[rune]tea.KeyType{
	'←': tea.KeyLeft, '↑': tea.KeyUp, '↓': tea.KeyDown, '→': tea.KeyRight, '⇤': tea.KeyHome,
	'\r': tea.KeyEnter, '\n': tea.KeyCtrlJ, '\t': tea.KeyTab, '\b': tea.KeyBackspace,
	'⎋': tea.KeyEsc, '\x03': tea.KeyCtrlC, '\x16': tea.KeyCtrlV,
}

// keys presses a key for each character, with no time for anything in between.
func (s *screen) keys(text string) *screen {
	for _, r := range text {
		k := tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}}
		if named, ok := namedKeys[r]; ok {
			k = tea.KeyMsg{Type: named}
		} else if r == ' ' {
			k.Type = tea.KeySpace
		}
		s.send(k)
	}
	return s
}

func (s *screen) paste(text string) *screen {
	return s.send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text), Paste: true})
}

func (s *screen) clickAt(p image.Point) *screen {
	s.send(tea.MouseMsg{X: p.X, Y: p.Y, Button: tea.MouseButtonLeft, Action: tea.MouseActionPress})
	return s.send(tea.MouseMsg{X: p.X, Y: p.Y, Button: tea.MouseButtonLeft, Action: tea.MouseActionRelease})
}

// clickOn clicks so many columns right of where a text begins on the screen.
func (s *screen) clickOn(text string, offset int) *screen {
	s.t.Helper()
	for y, line := range strings.Split(s.View(), "\n") {
		if before, _, found := strings.Cut(line, text); found {
			return s.clickAt(image.Pt(ansi.StringWidth(before)+offset, y))
		}
	}
	s.t.Fatalf("no %q to click in\n%s", text, s.View())
	return s
}

// answers runs the commands that wait now, and returns their messages.
func (s *screen) answers() (msgs []tea.Msg) {
	commands := s.waiting
	s.waiting = nil
	for i := 0; i < len(commands); i++ {
		switch msg := commands[i]().(type) {
		case nil:
		case tea.BatchMsg:
			commands = append(commands, msg...)
		case tea.QuitMsg:
			s.exited = true
		default:
			msgs = append(msgs, msg)
		}
	}
	return msgs
}

func (s *screen) deliver(msgs []tea.Msg) *screen {
	for _, msg := range msgs {
		s.send(msg)
	}
	return s
}

// settle lets the program run until it is idle.
func (s *screen) settle() *screen {
	for len(s.waiting) > 0 {
		s.deliver(s.answers())
	}
	return s
}

func (s *screen) shows(texts ...string) *screen {
	s.t.Helper()
	for _, text := range texts {
		if !strings.Contains(s.View(), text) {
			s.t.Fatalf("no %q in\n%s", text, s.View())
		}
	}
	return s
}

func (s *screen) hides(texts ...string) *screen {
	s.t.Helper()
	for _, text := range texts {
		if strings.Contains(s.View(), text) {
			s.t.Fatalf("%q in\n%s", text, s.View())
		}
	}
	return s
}

func (s *screen) holds(position string) *screen {
	s.t.Helper()
	if got := s.match.Game().Board().String(); got != position {
		s.t.Fatalf("the board is %s, want %s", got, position)
	}
	return s
}

func (s *screen) played(moves int) *screen {
	s.t.Helper()
	if got := s.match.Game().Played(); got != moves {
		s.t.Fatalf("%d moves were played, want %d:\n%s", got, moves, s.View())
	}
	return s
}

func (s *screen) quits(want bool) *screen {
	s.t.Helper()
	if s.settle(); s.exited != want {
		s.t.Fatalf("exited is %v:\n%s", s.exited, s.View())
	}
	return s
}

// Whole games, from the dialog.
const (
	midGame    = "y11\r00\r22\r02\r"
	rowWin     = "y00\r10\r01\r11\r02\r"
	columnWin  = "y00\r01\r10\r11\r22\r21\r"
	fallingWin = "y11\r01\r22\r02\r00\r"
	risingWin  = "y11\r00\r02\r01\r20\r"
	drawnGame  = "y11\r00\r22\r02\r01\r21\r10\r12\r20\r"
	bigGame    = "y9 9\r8 9\r10 10\r8 8\r11 11\r7 7\r"
	openThree  = "y9 8\r8 9\r9 9\r10 10\r9 10\r"
	bigWin     = bigGame + "12 12\r0 0\r13 13\r"
)
