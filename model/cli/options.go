package cli

import (
	"cmp"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"tictactoe/engine"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/gamefile"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/people"
	"tictactoe/model/internal/sshd"
)

// options are the flags that several commands share. Where a player or the board is
// left zero, the menu opens on the one last used, and line mode plays two humans on 3×3.
type options struct {
	x, o   match.Player
	names  []people.Name // of "You", and then of any friend
	board  boardChoice
	seed   uint64 // of the computer's choices
	listen string // the address of a game over SSH

	first      engine.Mark // who began a game that is read
	gameNumber int         // of the one to read among several, from 1; 0 if none is chosen
	style      notation.Style
	numbers    bool // cells are named by numbers, even if letters were chosen in the menu

	plain, brief, ascii, noSave bool
}

func newOptions() *options { return &options{seed: rand.Uint64(), listen: sshd.UsualAddress} }

// check refuses flags that do not go together. It runs before any command that has these options.
func (o *options) check(cmd *cobra.Command, _ []string) error {
	o.numbers = !o.style.Letters && (cmd.Flags().Changed("origin") || cmd.Flags().Changed("letters"))
	o.board.exactIsGiven = cmd.Flags().Changed("exact")
	switch {
	case o.name(1) != "" && o.namesComputer():
		return usagef("only one person plays the computer, so give --name once")
	case o.name(1) != "" && o.name(1).Is(o.name(0)):
		return usagef("invalid argument for --name: %v", people.ErrSameName)
	default:
		return o.board.check()
	}
}

// name returns the first or the second name that was given, or none.
func (o *options) name(index int) people.Name {
	if index >= len(o.names) {
		return ""
	}
	return o.names[index]
}

func (o *options) namesComputer() bool {
	return cmp.Or(o.x, match.Human) != match.Human || cmp.Or(o.o, match.Human) != match.Human
}

// seat gives some settings the players and names of the options. A computer that is
// named for one side alone plays a person. A name is spelled as it is in the roster.
func (o *options) seat(settings match.Settings, journal people.Journal) match.Settings {
	x, other := cmp.Or(o.x, settings.X), cmp.Or(o.o, settings.O)
	switch {
	case o.namesComputer() || o.name(1) != "":
		settings = settings.Between(cmp.Or(o.x, match.Human), cmp.Or(o.o, match.Human))
	case x != settings.X || other != settings.O:
		settings = settings.Between(x, other)
	}
	if len(o.names) == 0 {
		return settings
	}
	roster := journal.Roster()
	return settings.Named(roster.Of(o.name(0)).Name, roster.Of(o.name(1)).Name)
}

func (o *options) reader() gamefile.Reader {
	style := o.style
	style.First = o.first // The game itself is played with X first.
	return gamefile.Reader{Style: style, Kind: o.board.kind, Rules: o.board.rules, ExactIsGiven: o.board.exactIsGiven}
}

// A boardChoice is what --game, --board, --win and --exact say. Any of them may be left out.
type boardChoice struct {
	kind         engine.Kind
	hasKind      bool
	rules        engine.Rules
	exactIsGiven bool // rules.Exact is given, whether true or false
}

var errExactNeedsFive = usagef("--exact needs five in a row, as with -b 15, or -b 6 -w 5")

func (b boardChoice) check() error {
	switch {
	case b.kind != engine.Classic && b.rules != engine.Rules{}:
		return usagef("--game %v has its own board, and takes no --board, --win or --exact", b.kind)
	case b.rules.Exact && cmp.Or(b.rules.InARow, engine.ExactInARow) != engine.ExactInARow:
		return errExactNeedsFive
	case b.rules.Rows != 0:
		_, err := b.over(match.Classic())
		return err
	default: // Whether a --win alone fits depends on the board that it meets.
		return nil
	}
}

// over changes some settings by as much as was chosen.
func (b boardChoice) over(settings match.Settings) (match.Settings, error) {
	if b.kind != settings.Kind && (b.hasKind || b.rules != engine.Rules{}) {
		settings.Kind, settings.Rules = b.kind, b.kind.Board().Rules()
	}
	if b.rules.Rows != 0 {
		settings.Rules = b.rules
	}
	settings.Rules.InARow = cmp.Or(b.rules.InARow, settings.Rules.InARow)
	wasExact := settings.Rules.Exact && !b.exactIsGiven
	settings.Rules.Exact = false
	board, err := engine.New(settings.Rules)
	if err != nil {
		return settings, usagef("invalid argument for --win or --board: %v", err)
	}
	settings.Rules = board.Rules()
	if settings.Rules.InARow == engine.ExactInARow {
		settings.Rules.Exact = b.rules.Exact || wasExact
	} else if b.rules.Exact {
		return settings, errExactNeedsFive
	}
	return settings, nil
}
