// Package model is the game as a program: the Bubble Tea model of the full
// screen with its components, and the ways in for the command line, which are
// [Play], [Open], [Puzzle], [Solve], [Games] and [Stats].
// They use the standard streams of the process.
package model

import (
	"cmp"
	"context"
	"errors"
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
	"tictactoe/model/internal/store"
	"tictactoe/model/internal/tty"
)

// ErrUsage is wrapped by the error for options that do not go together.
var ErrUsage = errors.New("invalid argument")

// Options are the choices of the command line. Where a player or the board is
// left zero, the dialog opens on the one last used, and line mode plays two
// humans on 3×3.
type Options struct {
	X, O   string       // "human", "adaptive", or the name of a level of package bot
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
func Play(ctx context.Context, o Options) error { return o.play(ctx, nil, nil) }

// Open is [Play] from a game: an id, a game line, a position or a file's name.
// If first is O, a position's marks are swapped.
func Open(ctx context.Context, o Options, game string, first engine.Mark) error {
	opened, err := findGame(ctx, o.store(), notation.Reader{Style: o.style(), Rules: o.Rules, First: first}, game)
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
	if _, err := emptyBoard(o.Rules, o.Rules); err != nil && o.Rules.Rows != 0 {
		return err
	}
	puzzle, err := match.Request{Date: o.Date, Rules: o.Rules, Moves: o.Moves}.Make(ctx)
	switch o.Rules = (engine.Rules{}); {
	case err != nil:
		return err
	case o.JSON:
		return plain.PrintPuzzle(console(), puzzle)
	default:
		return o.play(ctx, nil, &puzzle)
	}
}

func (o Options) style() notation.Style { return notation.Style{Origin: o.Origin, Letters: o.Letters} }

func (o Options) store() *store.Store {
	if o.NoSave {
		return nil
	}
	return store.Open(stateDir())
}

func (o Options) play(ctx context.Context, opened *match.Game, puzzle *match.Puzzle) error {
	if _, err := emptyBoard(o.Rules, o.Rules); err != nil && o.Rules.Rows != 0 {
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

// sit returns the match, with the options laid over some settings or a game.
func (o Options) sit(settings match.Settings, saved, opened *match.Game, files *store.Store) (*match.Match, error) {
	if opened != nil {
		settings, o.Rules = opened.Settings, engine.Rules{}
	}
	settings.X, settings.O = cmp.Or(match.Player(o.X), settings.X), cmp.Or(match.Player(o.O), settings.O)
	board, err := emptyBoard(o.Rules, settings.Rules)
	if err != nil {
		return nil, err
	}
	settings.Rules = board.Rules()
	sitting, err := match.New(match.Config{
		Settings: settings, Style: o.style(), Seed: o.Seed, Piped: !tty.IsTerminal(os.Stdin),
		Saved: saved, Report: files.Keep, Reload: files.Reload, Ratings: files.Ratings(), Rate: files.Rate,
	})
	if err == nil && opened != nil {
		opened.Settings = settings
		sitting.Open(*opened)
	}
	return sitting, err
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
