// Package tty knows what the terminal can do, and works around its quirks and
// Bubble Tea's.
package tty

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/signal"
	"strings"
	"syscall"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/term"
	"github.com/mattn/go-runewidth"
	"github.com/muesli/termenv"

	"tictactoe/model/internal/tty/early"
)

// This runs after Bubble Tea's init, because this package imports it.
func init() { early.Restore() }

// IsTerminal reports whether the file is a terminal.
func IsTerminal(f *os.File) bool { return term.IsTerminal(f.Fd()) }

// FullScreen reports whether a full-screen program can run.
func FullScreen() bool {
	return IsTerminal(os.Stdin) && IsTerminal(os.Stdout) && os.Getenv("TERM") != "dumb"
}

// NoColor reports whether the user has asked for no colour.
func NoColor() bool { return termenv.EnvNoColor() }

// Has256Colors reports whether the terminal has more than the 16 colours that
// every terminal is taken to have or ignore.
func Has256Colors() bool {
	// Without WithTTY, a CI variable would hide the answer.
	return termenv.NewOutput(os.Stdout, termenv.WithTTY(true)).ColorProfile() <= termenv.ANSI256
}

// LinuxConsole reports whether the terminal has the console's small font.
func LinuxConsole() bool { return os.Getenv("TERM") == "linux" }

// ASCIIOnly reports whether box and block characters would be garbage, or twice
// as wide as they should be.
func ASCIIOnly() bool {
	locale := strings.ToLower(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_CTYPE"), os.Getenv("LANG")))
	locale, _, _ = strings.Cut(locale, "@")
	_, charset, named := strings.Cut(locale, ".")
	return locale == "c" || locale == "posix" || named && charset != "utf-8" && charset != "utf8" || runewidth.EastAsianWidth
}

// Run runs a model on the alternate screen until it quits or a signal ends it,
// and leaves the terminal as it was found.
func Run(ctx context.Context, model tea.Model) error {
	// Bubble Tea's own handler ignores SIGHUP, and can hang beside another.
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGHUP, syscall.SIGTERM, os.Interrupt)
	defer stop()
	_, err := tea.NewProgram(model,
		tea.WithContext(ctx),
		tea.WithoutSignalHandler(),
		tea.WithInput(keyboard()),
		tea.WithAltScreen(),
		tea.WithMouseCellMotion(),
		tea.WithFPS(120), // halves the wait for a frame
	).Run()
	if errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}
