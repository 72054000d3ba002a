// Package tty knows what the terminal can do, and works around its quirks and
// Bubble Tea's.
package tty

import (
	"context"
	"errors"
	"os"
	"os/signal"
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
	return IsTerminal(t.In) && IsTerminal(t.Out) && t.Env.Getenv("TERM") != "dumb"
}

// Run runs a model on the alternate screen until it quits or a signal ends it,
// and leaves the terminal as it was found.
func (t Terminal) Run(ctx context.Context, model tea.Model) error {
	// Bubble Tea's own handler ignores SIGHUP, and can hang beside another.
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGHUP, syscall.SIGTERM, os.Interrupt)
	defer stop()
	_, err := tea.NewProgram(model,
		tea.WithContext(ctx),
		tea.WithoutSignalHandler(),
		tea.WithInput(keyboard(t.In)),
		tea.WithOutput(t.Out),
		tea.WithEnvironment(t.Env),
		tea.WithAltScreen(),
		tea.WithMouseCellMotion(),
		tea.WithFPS(120), // halves the wait for a frame
	).Run()
	if errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}
