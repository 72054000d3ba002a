package model

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"sync"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/engine"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/linemode"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/store"
	"tictactoe/model/internal/tty"
)

// A launch is one run on this terminal: its options and its files.
type launch struct {
	Options
	files *store.Store // nil with NoSave

	// autosave is the same store, for what is read and written unasked. It is nil for
	// a piped run too, so that a script gives the same output whoever runs it.
	autosave *store.Store
	journal  people.Journal // in autosave, or else in memory
}

// An opening is what a run shows first. The zero value is the start of a game.
type opening struct {
	game       *match.Game
	note       string         // about the text that the game was read from
	invitation match.Settings // if set, a friend is invited to a game with these and the options

	// These come before the game: one in line mode, and one on the full screen.
	inLines  func(*match.Match) error
	onScreen func(*model)
}

func (o Options) launch() launch {
	l := launch{Options: o, files: o.store()}
	if tty.IsTerminal(os.Stdin) {
		l.autosave = l.files
	}
	l.journal = l.autosave.Journal()
	return l
}

// run plays on the full screen if it can, and otherwise in line mode.
func (l launch) run(ctx context.Context, first opening) error {
	if err := l.check(); err != nil {
		return err // This is checked before the screen is touched.
	}
	defer leave(l.autosave)
	terminal := tty.Terminal{In: os.Stdin, Out: os.Stdout, Env: os.Environ()}
	if !terminal.FullScreen() || l.Plain || l.Brief {
		return l.runInLines(ctx, first)
	}
	var background sync.WaitGroup
	defer background.Wait()
	ctx, stopBackground := context.WithCancel(ctx)
	defer stopBackground()
	return terminal.Run(ctx, func() (tea.Model, error) { return l.newScreen(ctx, terminal.Env, first, &background) })
}

func (l launch) runInLines(ctx context.Context, first opening) error {
	if first.note != "" {
		_, _ = fmt.Fprintln(os.Stderr, first.note) // There is nowhere else to say it.
	}
	_, saved := l.autosave.Last() // The last settings are not used, since no menu would show them.
	theMatch, err := l.newMatch(match.Classic(), saved, first.game, false)
	switch {
	case err != nil:
		return err
	case first.inLines != nil:
		return first.inLines(theMatch)
	default:
		return linemode.Play(ctx, console(), theMatch, l.files, l.Brief)
	}
}

func (l launch) newScreen(ctx context.Context, env tty.Env, first opening, background *sync.WaitGroup) (tea.Model, error) {
	settings, saved := l.autosave.Last()
	if latest := l.journal.Roster().Latest(); latest != "" && !latest.Is(settings.Person()) { // That person has made progress since the last game.
		settings = settings.Named(latest, "")
	}
	if first.onScreen != nil && first.game == nil { // No menu would show whose progress is at stake.
		settings = settings.Named("", "")
	}
	theMatch, err := l.newMatch(cmp.Or(first.invitation, settings), saved, first.game, l.bigLetters(l.autosave))
	if err != nil {
		return nil, err
	}
	session := screen.NewSession(ctx, theMatch, l.autosave, env.Theme(l.ASCII), os.Stdout)
	session.Journal = l.journal
	m := newModel(session)
	program := withHosting(m, l.listen, background)
	if first.onScreen != nil {
		first.onScreen(m)
	}
	if first.note != "" {
		m.apply(screen.Inform(first.note))
	}
	if first.invitation != (match.Settings{}) {
		err = program.Invite(theMatch.Game.Settings)
	}
	return program, err
}

// newMatch returns the match, with the options laid over some settings or a game.
func (l launch) newMatch(settings match.Settings, saved, opened *match.Game, bigLetters bool) (*match.Match, error) {
	if opened != nil {
		settings, l.Rules, l.Game = opened.Settings, engine.Rules{}, ""
	}
	settings = l.named(settings, l.journal.Roster())
	if kind, named := notation.ReadKind(l.Game); kind != settings.Kind && (named || l.Rules != engine.Rules{}) {
		settings.Kind, settings.Rules = kind, kind.Board().Rules()
	}
	board, err := emptyBoard(l.Rules, settings.Rules)
	if err != nil {
		return nil, err
	}
	settings.Rules = board.Rules()
	theMatch, err := match.New(match.Config{
		Settings: settings, Style: l.style(), Seed: l.Seed,
		Saved: saved, Report: l.autosave.Keep, Reload: l.autosave.Reload, Journal: l.journal,
		BigLetters: bigLetters, KeepLetters: l.autosave.KeepLetters,
	})
	if err == nil && opened != nil {
		_, err = theMatch.Do(match.Open{Game: *opened, Players: settings})
	}
	return theMatch, err
}

// leave tries once more to save what could not be, and says what is lost.
func leave(files *store.Store) {
	for _, lost := range files.Close() {
		_, _ = fmt.Fprintln(os.Stderr, lost) // There is nowhere else to say it.
	}
}

func console() linemode.Console {
	return linemode.Console{
		In: os.Stdin, Out: os.Stdout, Err: os.Stderr,
		Interactive: tty.IsTerminal(os.Stdin), ErrIsTerminal: tty.IsTerminal(os.Stderr) && !tty.Env(os.Environ()).IsDumb(),
	}
}
