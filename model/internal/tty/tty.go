// Package tty knows what the terminal can do, and works around its quirks and
// Bubble Tea's.
package tty

import (
	"cmp"
	"context"
	"errors"
	"image"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/term"

	"tictactoe/model/internal/tty/early"
)

// This runs after Bubble Tea's init, because this package imports it.
func init() { early.Restore() }

// IsTerminal reports whether the file is a terminal.
func IsTerminal(f *os.File) bool { return term.IsTerminal(f.Fd()) }

// A Terminal is where a full screen may run.
type Terminal struct {
	In, Out *os.File
	Env     Env
}

// FullScreen reports whether a full-screen program can run.
func (t Terminal) FullScreen() bool {
	return IsTerminal(t.In) && IsTerminal(t.Out) && !t.Env.IsDumb()
}

// Run runs a model on the alternate screen until it quits or a signal ends it,
// and leaves the terminal as it was found. After [tea.Suspend], or any other
// stop, it brings back the whole screen, mouse included.
//
// It makes the model while Bubble Tea waits for the time of its first frame, so
// a few milliseconds of reading files cost nothing.
func (t Terminal) Run(ctx context.Context, newModel func() (tea.Model, error)) error {
	// Bubble Tea's own handler ignores SIGHUP, and can hang beside another.
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGHUP, syscall.SIGTERM, os.Interrupt)
	defer stop()
	start := &starter{newModel: newModel}
	if err := t.run(ctx, start); !errors.Is(err, context.Canceled) {
		return cmp.Or(start.err, err)
	}
	return start.err
}

// A starter hands over to the model that it makes, or quits.
type starter struct {
	newModel func() (tea.Model, error)
	model    tea.Model
	err      error
}

func (s *starter) Init() tea.Cmd {
	s.model, s.err = s.newModel()
	if s.err != nil {
		return tea.Quit
	}
	return s.model.Init()
}

func (s *starter) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if s.err != nil {
		return s, nil
	}
	return s.model.Update(msg)
}

func (s *starter) View() string { return "" } // until the window's size arrives

// NewProgram returns a full-screen program that reads no input, unless an
// option gives it some: it is sent what [ReadInput] reads.
func NewProgram(ctx context.Context, model tea.Model, env Env, out io.Writer, options ...tea.ProgramOption) *tea.Program {
	return tea.NewProgram(model, append([]tea.ProgramOption{
		tea.WithContext(ctx),
		tea.WithoutSignalHandler(),
		tea.WithInput(strings.NewReader("")), // with nil, releasing the terminal takes 500 ms
		tea.WithOutput(out),
		tea.WithEnvironment(env),
		tea.WithAltScreen(),
		tea.WithMouseCellMotion(),
		tea.WithFPS(120), // halves the wait for a frame
	}, options...)...)
}

// Window returns the size to draw in, which is at most 500×200.
func Window(msg tea.WindowSizeMsg) image.Point {
	if msg.Width <= 0 || msg.Height <= 0 { // a serial line or a bare pty
		return image.Pt(80, 24)
	}
	return image.Pt(min(msg.Width, 500), min(msg.Height, 200))
}
