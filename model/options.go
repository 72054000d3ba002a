package model

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
	"tictactoe/model/internal/sshd"
	"tictactoe/model/internal/store"
)

// ErrUsage is wrapped by the error for options that do not go together.
var ErrUsage = errors.New("invalid argument")

// Options are the choices of the command line. Where a player or the board is
// left zero, the menu opens on the one last used, and line mode plays two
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

	Letters bool   // name cells like h8, with row 1 at the bottom
	Game    string // the name of an [engine.Kind]; the other games take no Rules
	Numbers bool   // name cells by numbers, even if letters were chosen in the menu; so does an Origin of 1

	Names [2]string // of the person who plays, or of X and then O

	Listen string // where a game over SSH listens, such as "127.0.0.1:2222"; by default, port 2222 of all addresses
}

func (o Options) style() notation.Style { return notation.Style{Origin: o.Origin, Letters: o.Letters} }

// bigLetters reports whether letters were chosen in the menu, and no option overrules that.
func (o Options) bigLetters(files *store.Store) bool {
	return !o.Numbers && o.Origin == 0 && files.Letters()
}

// players lays the options' players over some others. A computer that is named
// for one side alone plays a person.
func (o Options) players(settings match.Settings) (playerX, playerO match.Player) {
	if o.namesComputer() || o.Names[1] != "" {
		settings.X, settings.O = match.Human, match.Human
	}
	return cmp.Or(match.Player(o.X), settings.X), cmp.Or(match.Player(o.O), settings.O)
}

func (o Options) namesComputer() bool {
	return slices.ContainsFunc([]string{o.X, o.O}, func(p string) bool { return p != "" && p != string(match.Human) })
}

// check returns an error for options that are wrong, or do not go together.
func (o Options) check() error {
	if _, err := sshd.Address(o.Listen); err != nil {
		return fmt.Errorf("%w for --listen: %w", ErrUsage, err)
	}
	_, err := checkBoard(o.Game, o.Rules)
	person, badPerson := readName(o.Names[0])
	other, badOther := readName(o.Names[1])
	switch err = cmp.Or(err, badPerson, badOther); {
	case err != nil || other == "":
		return err
	case o.namesComputer():
		return fmt.Errorf("%w: only one person plays the computer, so give --name once", ErrUsage)
	case other.Is(person):
		return fmt.Errorf("%w for --name: %w", ErrUsage, people.ErrSameName)
	default:
		return nil
	}
}

// readName takes an empty text as no name.
func readName(text string) (people.Name, error) {
	name, err := people.ReadName(text)
	if err != nil && text != "" {
		return "", fmt.Errorf("%w for --name: %w", ErrUsage, err)
	}
	return name, nil
}

// named gives the settings other players, and any names that the options have.
// A name that is in the roster is spelled as it is there.
func (o Options) named(settings match.Settings, roster people.Roster) match.Settings {
	before := settings
	settings.X, settings.O = o.players(settings)
	person, _ := readName(o.Names[0]) // Both have been checked.
	other, _ := readName(o.Names[1])
	switch {
	case person != "" || other != "":
		return settings.Named(roster.Of(person).Name, roster.Of(other).Name)
	case settings != before:
		return settings.Named(before.Person(), before.Other())
	default:
		return settings
	}
}

func (o Options) store() *store.Store {
	if o.NoSave {
		return nil
	}
	return store.Open(stateDir())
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

// checkBoard returns the game that is named, if that goes with the rules.
func checkBoard(game string, rules engine.Rules) (kind engine.Kind, err error) {
	switch kind, known := notation.ReadKind(game); {
	case game != "" && !known:
		return kind, fmt.Errorf("%w for --game: use one of %v", ErrUsage, notation.Kinds)
	case kind != engine.Classic && rules != engine.Rules{}:
		return kind, fmt.Errorf("%w: --game %v has its own board, and takes no --board or --win", ErrUsage, kind)
	case rules.Rows != 0:
		_, err = emptyBoard(rules, rules)
		return kind, err
	default:
		return kind, nil
	}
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
