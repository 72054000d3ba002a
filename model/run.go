// Package model is the game as a program: the Bubble Tea model of the full
// screen with its components, and the ways in for the command line, which are
// [Play], [Open], [Puzzle], [Host], [Solve], [Games] and [Stats].
// They use the standard streams of the process.
package model

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/notation"
	"tictactoe/model/internal/plain"
	"tictactoe/model/internal/puzzles"
	"tictactoe/model/internal/tty"
)

// Play runs the game until the player leaves: on the full screen if it can, and
// otherwise in line mode.
func Play(ctx context.Context, o Options) error { return o.play(ctx, nil, nil) }

// Open is [Play] from a game: an id, a game line, a position or a file's name.
// If first is O, a position's marks are swapped.
func Open(ctx context.Context, o Options, game string, first engine.Mark) error {
	kind, err := checkBoard(o.Game, o.Rules)
	if err != nil {
		return err
	}
	opened, err := findGame(ctx, o.store(), notation.Reader{Style: o.style(), Kind: kind, Rules: o.Rules, First: first}, game)
	if err != nil {
		return fmt.Errorf(`cannot open "%s": %w`, notation.Printable(game, 60), err)
	}
	return o.play(ctx, &opened, nil)
}

// PuzzleOptions are the choices of the puzzle command. Rules and Moves may be
// left zero, for a puzzle that suits a newcomer.
type PuzzleOptions struct {
	Options
	Date  time.Time // of which only the day counts
	Moves int       // of the winner, the last included
	JSON  bool      // print the puzzle with its answer, and play nothing
}

// Puzzle is [Play] from a day's puzzle.
func Puzzle(ctx context.Context, o PuzzleOptions) error {
	if _, err := checkBoard(o.Game, o.Rules); err != nil {
		return err
	}
	puzzle, err := puzzles.Request{Date: o.Date, Rules: o.Rules, Moves: o.Moves}.Make(ctx)
	switch o.Rules = (engine.Rules{}); {
	case err != nil:
		return err
	case o.JSON:
		return plain.PrintPuzzle(console(), puzzle)
	default:
		return o.play(ctx, nil, &puzzle)
	}
}

func (o Options) play(ctx context.Context, opened *match.Game, puzzle *puzzles.Puzzle) error {
	if _, err := checkBoard(o.Game, o.Rules); err != nil {
		return err // before the screen is touched
	}
	terminal, files := tty.Terminal{In: os.Stdin, Out: os.Stdout, Env: os.Environ()}, o.store()
	saves := files
	if !tty.IsTerminal(os.Stdin) { // a piped run reads them only when it is asked to
		saves = nil
	}
	defer saves.Flush()

	if !terminal.FullScreen() || o.Plain || o.Brief {
		_, saved := saves.Last() // there is no dialog in which to see and change the last settings
		sitting, err := o.sit(match.Classic(), saved, opened, saves)
		if err != nil {
			return err
		}
		if puzzle != nil {
			return plain.Puzzles(ctx, console(), sitting, *puzzle, o.Brief)
		}
		return plain.Play(ctx, console(), sitting, files, o.Brief)
	}
	ctx, stopThinking := context.WithCancel(ctx)
	defer stopThinking()
	return terminal.Run(ctx, func() (tea.Model, error) {
		settings, saved := files.Last()
		sitting, err := o.sit(settings, saved, opened, files)
		if err != nil {
			return nil, err
		}
		m := newModel(ctx, sitting, files, terminal.Env.Theme(o.ASCII), os.Stdout)
		if puzzle != nil {
			m.setPuzzle(*puzzle)
		}
		return m, nil
	})
}

func console() plain.Console {
	return plain.Console{
		In: os.Stdin, Out: os.Stdout, Err: os.Stderr,
		Typed: tty.IsTerminal(os.Stdin), ErrIsTerminal: tty.IsTerminal(os.Stderr),
	}
}

// stateDir returns the folder of saved files, or "" if the user has no home.
func stateDir() string {
	base := os.Getenv("XDG_STATE_HOME")
	var err error
	switch {
	case filepath.IsAbs(base): // the XDG specification says to ignore a relative path
	case runtime.GOOS == "windows":
		base, err = os.UserCacheDir() // %LocalAppData%
	case runtime.GOOS == "darwin":
		base, err = os.UserConfigDir() // ~/Library/Application Support
	default:
		base, err = os.UserHomeDir()
		base = filepath.Join(base, ".local", "state")
	}
	if err != nil {
		return ""
	}
	return filepath.Join(base, "tictactoe")
}
