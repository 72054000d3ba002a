// Package model is the game as a program: the Bubble Tea model of the full
// screen with its components, and the ways in for the command line, which are
// [Play], [Solve] and [Stats]. They use the standard streams of the process.
package model

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/notation"
	"tictactoe/model/internal/plain"
	"tictactoe/model/internal/store"
	"tictactoe/model/internal/tty"
)

// ErrUsage is wrapped by the error for options that do not go together.
var ErrUsage = errors.New("invalid argument")

// Options are the choices of the command line. Where a player or the board is
// left zero, the dialog opens on the one last used, and line mode plays two
// humans on 3×3.
type Options struct {
	X, O   string       // "human", or the name of a level of package bot
	Rules  engine.Rules // the size and InARow may each be left zero
	Origin int          // the number of the first row and column
	Seed   uint64       // of the computer's choices

	Plain  bool // line mode, even where the full screen would work
	Brief  bool // line mode that prints no board unasked
	ASCII  bool // draw with ASCII only, whatever the locale
	NoSave bool // read and write no files

	Letters bool // name cells like h8, with row 1 at the bottom
}

// Play runs the game until the player leaves: on the full screen if it can, and
// otherwise in line mode.
func Play(ctx context.Context, o Options) error {
	terminal := tty.Terminal{In: os.Stdin, Out: os.Stdout, Env: os.Environ()}
	var files, saves *store.Store // a piped run may read the first, but has no second
	if !o.NoSave {
		files = store.Open(stateDir())
	}
	if tty.IsTerminal(os.Stdin) {
		saves = files
	}
	fullScreen := terminal.FullScreen() && !o.Plain && !o.Brief

	settings := match.Classic()
	if fullScreen { // line mode has no dialog in which to see and change them
		settings = files.Settings()
	}
	settings.X, settings.O = cmp.Or(match.Player(o.X), settings.X), cmp.Or(match.Player(o.O), settings.O)
	board, err := emptyBoard(o.Rules, settings.Rules)
	if err != nil {
		return err
	}
	settings.Rules = board.Rules()

	sitting, err := match.New(match.Config{
		Settings: settings,
		Style:    notation.Style{Origin: o.Origin, Letters: o.Letters},
		Seed:     o.Seed,
		Saved:    saves.Unfinished(),
		Report:   saves.Keep,
	})
	if err != nil {
		return err
	}
	if !fullScreen {
		return plain.Play(ctx, console(), sitting, files, o.Brief)
	}
	ctx, stopThinking := context.WithCancel(ctx)
	defer stopThinking()
	return terminal.Run(ctx, newModel(ctx, sitting, files, terminal.Env.Theme(o.ASCII)))
}

// emptyBoard returns the board that was asked for, completed from a fallback.
func emptyBoard(asked, fallback engine.Rules) (engine.Board, error) {
	if asked.Rows == 0 && asked.Cols == 0 {
		fallback.InARow = cmp.Or(asked.InARow, fallback.InARow)
		asked = fallback
	}
	board, err := engine.New(asked)
	if err != nil {
		return board, fmt.Errorf("%w for --win or --board: %w", ErrUsage, err)
	}
	return board, nil
}

func console() plain.Console {
	return plain.Console{
		In: os.Stdin, Out: os.Stdout, Err: os.Stderr,
		Typed: tty.IsTerminal(os.Stdin), Watched: tty.IsTerminal(os.Stderr),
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
