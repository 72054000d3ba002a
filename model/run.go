// Package model is the game as a program: the Bubble Tea model of the full
// screen, and the ways in for the command line, which are
// [Play], [Open], [Puzzle], [Host], [Solve], [Games] and [Stats].
// They use the standard streams of the process.
package model

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/model/internal/host"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/notation"
	"tictactoe/model/internal/plain"
	"tictactoe/model/internal/puzzles"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/screen/puzzle"
	"tictactoe/model/internal/store"
	"tictactoe/model/internal/tty"
	"tictactoe/model/internal/widget/keymap"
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
	if err := o.check(); err != nil {
		return err
	}
	firstPuzzle, err := puzzles.Request{Date: o.Date, Rules: o.Rules, Moves: o.Moves}.Make(ctx)
	if err != nil {
		return err
	}
	if o.JSON {
		return plain.PrintPuzzle(console(), firstPuzzle)
	}
	o.Rules = engine.Rules{} // They were the puzzle's, and not those of the game behind it.
	return o.play(ctx, nil, &firstPuzzle)
}

func (o Options) play(ctx context.Context, opened *match.Game, firstPuzzle *puzzles.Puzzle) error {
	if err := o.check(); err != nil {
		return err // This is checked before the screen is touched.
	}
	terminal, files := tty.Terminal{In: os.Stdin, Out: os.Stdout, Env: os.Environ()}, o.store()
	saves := files
	if !tty.IsTerminal(os.Stdin) { // A piped run reads the files only when it is asked to.
		saves = nil
	}
	defer leave(saves)

	if !terminal.FullScreen() || o.Plain || o.Brief {
		_, saved := saves.Last() // The last settings are not used, since no dialog would show them.
		sitting, err := o.newMatch(match.Classic(), saved, opened, saves, false)
		if err != nil {
			return err
		}
		if firstPuzzle != nil {
			return plain.Puzzles(ctx, console(), sitting, *firstPuzzle, o.Brief)
		}
		return plain.Play(ctx, console(), sitting, files, o.Brief)
	}
	ctx, stopThinking := context.WithCancel(ctx)
	defer stopThinking()
	return terminal.Run(ctx, func() (tea.Model, error) {
		settings, saved := files.Last()
		if latest := files.Journal().Book().Latest(); !latest.Is(settings.Person()) { // Somebody else has had a lesson or a puzzle since.
			settings = settings.Named(latest, "")
		}
		if firstPuzzle != nil { // No dialog would show whose progress is at stake.
			settings = settings.Named("", "")
		}
		sitting, err := o.newMatch(settings, saved, opened, files, o.bigLetters(files))
		if err != nil {
			return nil, err
		}
		session := screen.NewSession(ctx, sitting, files, terminal.Env.Theme(o.ASCII), os.Stdout)
		session.Journal = sitting.Journal
		m := newModel(session)
		switch {
		case firstPuzzle != nil:
			m.apply(puzzle.Solve(session, *firstPuzzle))
		case sitting.Game.Over() && sitting.Game.Played() > 0:
			action, _ := session.Offer(keymap.Press(keymap.Review))
			m.apply(action)
		}
		return m, nil
	})
}

// Host plays a friend who joins over SSH, until the host leaves. It listens on
// an address such as "127.0.0.1:2222", or on port 2222 of all if that is empty.
func Host(ctx context.Context, o Options, address string) error {
	terminal := tty.Terminal{In: os.Stdin, Out: os.Stdout, Env: os.Environ()}
	if err := o.check(); err != nil {
		return err
	}
	kind, _ := notation.ReadKind(o.Game)
	empty, err := emptyBoard(o.Rules, kind.Board().Rules())
	if err != nil {
		return err
	}
	address, err = host.Address(address)
	if err != nil {
		return fmt.Errorf("%w for --listen: %w", ErrUsage, err)
	}
	if o.namesComputer() {
		return fmt.Errorf("%w: host is for two people, so no player can be the computer", ErrUsage)
	}
	if o.Names[1] != "" {
		return fmt.Errorf("%w: host takes one --name, which is yours", ErrUsage)
	}
	if !terminal.FullScreen() || o.Plain || o.Brief {
		return errors.New("host needs a terminal that can show the full screen")
	}

	files := o.store()
	defer leave(files)
	server, err := host.Listen(address, files.HostKey())
	if err != nil {
		return err
	}
	settings := o.named(match.Settings{X: match.Human, O: match.Guest, Kind: kind, Rules: empty.Rules()}, files.Journal().Book())
	config := match.Config{Settings: settings, Style: o.style(), BigLetters: o.bigLetters(files), KeepLetters: files.KeepLetters}
	table := newHostedTable(config, files, server.Invitation)
	ctx, stopServing := context.WithCancel(ctx)
	var serving sync.WaitGroup
	serving.Go(func() {
		server.Serve(ctx, func(ctx context.Context, env tty.Env, out io.Writer) tea.Model {
			return table.Sit(ctx, match.Guest, env.Theme(false), out)
		})
	})
	defer serving.Wait()
	defer stopServing()
	return terminal.Run(ctx, func() (tea.Model, error) {
		return table.Sit(ctx, match.Human, terminal.Env.Theme(o.ASCII), os.Stdout), nil
	})
}

// leave tries once more to save what could not be, and says what is lost.
func leave(files *store.Store) {
	for _, lost := range files.Close() {
		_, _ = fmt.Fprintln(os.Stderr, lost) // There is nowhere else to say it.
	}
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
