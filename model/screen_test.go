package model_test

import (
	"cmp"
	"context"
	"flag"
	"image"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/engine/notation"
	"tictactoe/model"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
	contracts "tictactoe/model/internal/screen"
	"tictactoe/model/internal/screen/remote"
	"tictactoe/model/internal/store"
	"tictactoe/styles"
)

func TestMain(m *testing.M) {
	// The golden frames are in the top-level testdata.
	if err := os.Chdir(".."); err != nil {
		panic(err)
	}
	time.Local = time.UTC
	debug.SetGCPercent(400) // Collecting the many frames would take a quarter of the time.
	// Seeded by default; -rapid.seed=0 draws fresh cases.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// A setup is how a test's program is launched. Its zero value is two humans on
// 3×3, in a window of 80×24, with nothing saved.
type setup struct {
	x, o         match.Player
	kind         engine.Kind
	rules        engine.Rules
	origin       int
	letters      bool
	window       image.Point
	colors       styles.Colors
	glyphs       styles.Glyphs
	state        string // the folder of saved files
	name, friend people.Name
}

func square(side, inARow int) engine.Rules {
	return engine.Rules{Rows: side, Cols: side, InARow: inARow}
}

func cell(row, col int) engine.Cell { return engine.Cell{Row: row, Col: col} }

// run takes a screen through some steps, in colour. The clock is synctest's: it
// stands still while the computer thinks, and a wait costs no time.
func (su setup) run(t *testing.T, story ...step) {
	t.Helper()
	su.colors = cmp.Or(su.colors, styles.Colors256)
	synctest.Test(t, func(t *testing.T) { su.launch(t).do(story...) })
}

// failer is what a screen needs of testing.T, or of rapid's T.
type failer interface {
	Cleanup(func())
	Fatalf(format string, args ...any)
}

// A screen drives a model as Bubble Tea does, except that commands wait until a
// step lets them run. It knows only the frames and what the match reports.
type screen struct {
	session *contracts.Session
	t       failer
	model   tea.Model
	theme   *styles.Theme
	window  image.Point
	game    match.Game

	terminal strings.Builder // what was written outside the frames
	mouseOff bool
	port     port

	waiting []tea.Cmd
	running []chan tea.Msg
	exited  bool
}

func (su setup) launch(t failer) *screen {
	s := &screen{t: t, theme: styles.New(su.colors, su.glyphs)}
	var files *store.Store
	if su.state != "" {
		files = store.Open(su.state, func() {})
	}
	settings := match.Settings{Kind: su.kind, Rules: cmp.Or(su.rules, square(3, 3))}
	theMatch, err := match.New(match.Config{
		Settings: settings.Between(cmp.Or(su.x, match.Human), cmp.Or(su.o, match.Human)).Named(su.name, su.friend),
		Style:    notation.Style{Origin: su.origin, Letters: su.letters},
		Seed:     1,

		ForeignLetters: true,
		Friend:         files.Friend(),
		Saved:          files.Unfinished(),
		Reload:         files.Reload,
		Journal:        files.Journal(),

		BigLetters:  files.Letters(),
		KeepLetters: files.KeepLetters,
		Report: func(change match.Change, game *match.Game) []string {
			s.game = *game
			return files.Keep(change, game)
		},
	})
	if err != nil {
		t.Fatalf("%v", err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	session := contracts.NewSession(ctx, theMatch, files, theMatch.Journal, s.theme, &s.terminal)
	session.Findings.CheckEffort = bot.Glance
	s.session, s.model = session, model.New(session, nil, remote.Hosting{Listen: s.port.listen, Serving: new(sync.WaitGroup)})
	t.Cleanup(func() {
		cancel()
		s.do(wait)
	})
	return s.do(resize(su.window))
}

func (s *screen) do(story ...step) *screen {
	for _, step := range story {
		step(s)
	}
	return s
}

func (s *screen) send(msg tea.Msg) {
	if _, cmd := s.model.Update(msg); cmd != nil {
		s.waiting = append(s.waiting, cmd)
	}
}

// text returns the frame without its colours.
func (s *screen) text() string { return ansi.Strip(s.model.View()) }

func (s *screen) failf(format string, args ...any) {
	s.t.Fatalf(format+"\n%s", append(args, s.text())...)
}

// startCommands runs the waiting commands as far as they go with the clock still.
func (s *screen) startCommands() {
	for len(s.waiting) > 0 {
		cmd, answer := s.waiting[0], make(chan tea.Msg, 1)
		s.waiting, s.running = s.waiting[1:], append(s.running, answer)
		go func() {
			msg := cmd()
			if batch, ok := msg.(tea.BatchMsg); ok {
				s.waiting, msg = append(s.waiting, batch...), nil
			}
			answer <- msg
		}()
		synctest.Wait()
	}
}

// tick delivers every answer that is ready, or else lets a moment pass.
func (s *screen) tick() {
	s.startCommands()
	before := len(s.running)
	s.running = slices.DeleteFunc(s.running, func(answer chan tea.Msg) bool {
		if len(answer) == 0 {
			return false
		}
		switch msg := (<-answer).(type) {
		case nil:
		case tea.QuitMsg:
			s.exited = true
		default:
			s.mouseOff = msg == tea.DisableMouse() || s.mouseOff && msg != tea.EnableMouseCellMotion()
			s.send(msg)
		}
		return true
	})
	if len(s.running) == before {
		time.Sleep(time.Millisecond)
		synctest.Wait()
	}
}
