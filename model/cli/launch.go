package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"sync"

	tea "github.com/charmbracelet/bubbletea"

	"tictactoe/model"
	"tictactoe/model/cli/internal/linemode"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
	"tictactoe/model/internal/screen"
	"tictactoe/model/internal/screen/remote"
	"tictactoe/model/internal/sshd"
	"tictactoe/model/internal/store"
)

// A launch is one run of the game on this terminal: its options and its files.
type launch struct {
	*options
	files *store.Store // nil with --no-save

	// autosave is the same store, for what is read and written unasked. It is nil for
	// a piped run too, so that a script gives the same output whoever runs it.
	autosave *store.Store
	journal  people.Journal // in autosave, or else in memory
}

// An opening is what a run shows first. The zero value is the start of a game.
type opening struct {
	game    *match.Game
	note    string // for line mode, about the text that the game was read from
	invites bool   // a friend is invited over SSH

	// These come before the game: one in line mode, and one on the full screen.
	inLines  func(*linemode.Dialogue) error
	onScreen screen.Opener
}

func (o *options) launch() launch {
	l := launch{options: o}
	switch {
	case o.noSave:
	case console().Interactive:
		l.files = store.Open(stateDir(), sayImporting)
		l.autosave = l.files
	default:
		l.files = readStore()
	}
	l.journal = l.autosave.Journal()
	return l
}

func (l launch) isFullScreen() bool { return terminal().FullScreen() && !l.plain && !l.brief }

// run plays on the full screen if it can, and otherwise in line mode. It fails
// if something is still unsaved at the end.
func (l launch) run(ctx context.Context, first opening) (err error) {
	defer func() {
		if lost := l.autosave.Close(); len(lost) > 0 {
			console().Warn(lost...)
			err = cmp.Or(err, errors.New("not everything was saved"))
		}
		if err == nil && l.isFullScreen() {
			l.sayHowToResume()
		}
	}()
	if !l.isFullScreen() {
		return l.runInLines(ctx, first)
	}
	var serving sync.WaitGroup
	defer serving.Wait()
	ctx, stopServing := context.WithCancel(ctx)
	defer stopServing()
	hosting := remote.Hosting{Listen: l.openPort, Serving: &serving}
	return terminal().Run(ctx, func() (tea.Model, error) { return l.newScreen(ctx, first, hosting) })
}

// sayHowToResume tells the terminal of the game that the next start will offer, if there is one.
func (l launch) sayHowToResume() {
	game := l.autosave.Unfinished()
	if game == nil {
		return
	}
	how := "Run tictactoe again to resume it."
	if game.Has(match.Guest) {
		how = "To resume it, run tictactoe again, and choose Over SSH and Resume."
	}
	fmt.Printf("Your unfinished game is saved, after %s. %s\n", match.Count(game.Played(), "move"), how)
}

func (l launch) runInLines(ctx context.Context, first opening) error {
	if first.note != "" {
		console().Warn(first.note)
	}
	theMatch, err := l.newMatch(match.Config{Settings: match.Classic()}, first.game) // No menu would show the last settings.
	if err != nil {
		return err
	}
	dialogue := linemode.New(console(), theMatch, l.files, l.brief)
	if first.inLines != nil {
		return first.inLines(dialogue)
	}
	return dialogue.Play(ctx)
}

func (l launch) newScreen(ctx context.Context, first opening, hosting remote.Hosting) (tea.Model, error) {
	settings := match.Classic()
	switch {
	case first.invites:
		settings.O = match.Guest
	case first.game != nil: // An opened game brings its own settings.
	case first.onScreen != nil: // No menu would show whose progress is at stake.
		settings = l.autosave.Menu().Named("", "")
	default:
		settings = l.autosave.Menu()
	}
	theMatch, err := l.newMatch(match.Config{Settings: settings, Friend: l.autosave.Friend(), BigLetters: !l.numbers && l.autosave.Letters(), ForeignLetters: !l.numbers}, first.game)
	if err != nil {
		return nil, err
	}

	session := screen.NewSession(ctx, theMatch, l.autosave, l.journal, terminal().Env.Theme(l.ascii), os.Stdout)
	if first.invites { // A port that is in use ends this command, and not only the invitation.
		server, err := l.openPort()
		if err != nil {
			return nil, err
		}
		hosting.Listening = server
		first.onScreen = func(*screen.Session) screen.Action {
			return screen.Do{Command: match.Start{Settings: theMatch.Game.Settings}}
		}
	}
	return model.New(session, first.onScreen, hosting), nil
}

// openPort starts to listen for a friend over SSH.
func (l launch) openPort() (remote.Server, error) {
	seed, isKept := l.autosave.HostKey()
	return sshd.Listen(l.listen, sshd.Key{Seed: seed, IsKept: isKept})
}

// newMatch lays the options over the settings of a config, or of a game that is opened.
func (l launch) newMatch(config match.Config, opened *match.Game) (*match.Match, error) {
	var err error
	withoutFlags := config.Settings
	if opened != nil {
		config.Settings = opened.Settings
	} else {
		config.Settings, err = l.board.over(config.Settings)
	}
	if err != nil {
		return nil, err
	}
	seating := *l.options
	if opened != nil && !slices.ContainsFunc(l.names, func(name people.Name) bool { return !opened.BelongsTo(name) }) {
		seating.names = nil // Those who play in the game already keep their sides.
	}
	config.Settings = seating.seat(config.Settings, l.journal)
	config.ResumeFirst = config.Settings == withoutFlags
	config.Style, config.Seed, config.Journal, config.Saved = l.style, l.seed, l.journal, l.autosave.Unfinished()
	config.Report, config.Reload, config.KeepLetters = l.autosave.Keep, l.autosave.Reload, l.autosave.KeepLetters

	theMatch, err := match.New(config)
	if err == nil && opened != nil {
		_, err = theMatch.Do(match.Open{Game: *opened, Players: config.Settings})
	}
	return theMatch, err
}
