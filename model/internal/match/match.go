// Package match is one game after another: their settings, games, history and
// score, and the sentences said about them. Both front ends play through it, so
// that a rule or a sentence exists once.
//
// The errors of a [Match] are sentences for the player.
package match

import (
	"tictactoe/engine"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/people"
)

// A Change is what has just happened to a game.
type Change uint8

// The changes that a match reports.
const (
	Started  Change = iota // a new game is on the board
	Opened                 // a game that was begun elsewhere is on the board
	Moved                  // a move, an undo or a redo
	Helped                 // the human has had advice; any warnings are ignored
	Finished               // the move that gave the game its first result
)

// Config is what a match begins with.
type Config struct {
	Settings Settings
	Style    notation.Style
	Seed     uint64
	Friend   people.Name // as in [State]

	// BigLetters names the cells of a big board by letters, even if Style does not.
	// KeepLetters, if set, hears of each change to that.
	BigLetters  bool
	KeepLetters func(bool) []string

	ForeignLetters bool // names the cells of another program's game by letters, as such programs do

	// Saved is an unfinished game from an earlier run, if there is one.
	// ResumeFirst tells that no flag has asked for another kind of game.
	Saved       *Game
	ResumeFirst bool

	// Report, if set, hears of each change before the change can be shown. It
	// may set the game's SaveInfo, and returns any warnings for the player.
	Report func(Change, *Game) []string

	// Journal, if set, keeps levels and other progress beyond this run.
	Journal people.Journal

	// Reload, if set, returns a saved game as another window may have left it.
	Reload func(Game) Game
}

// A State is a match as it stands. It is a value, which later play leaves alone.
type State struct {
	Game    Game   // before the first is started, an empty one
	Started bool   // there has been a game in this match
	Saved   *Game  // what [Resume] brings back, until a human moves in another game
	Rated   string // what the last move, if it gave a first result, has done to the level
	Style   notation.Style

	ResumeFirst bool // as in [Config]
	BigLetters  bool // takes the place of Style.Letters on a big board

	foreignLetters bool // as in [Config]

	// Seat is the player who sees this state, in a hosted game. It is empty
	// when everybody sits at one keyboard.
	Seat Player

	Revision int // goes up with every change, so it tells old news from new
	Starts   int // goes up with every game that is started or opened

	Roster people.Roster // as of the latest start, result or change of a name
	Friend people.Name   // the last one at the keyboard, whom the menu keeps while the opponent is another
	Seed   uint64        // of every random choice
}

// UnderWay reports whether a game has been started and is not over.
func (s State) UnderWay() bool { return s.Started && !s.Game.Over() }

// Names returns the names of the current board's cells.
func (s State) Names() Names { return s.NamesIn(s.Game) }

// NamesIn returns the names of the cells in any game.
func (s State) NamesIn(g Game) Names {
	names := s.NamesOn(g.Rules)
	names.Letters = names.Letters || s.foreignLetters && g.File.IsForeign
	return names
}

// NamesOn returns the names of any board's cells.
func (s State) NamesOn(r engine.Rules) Names {
	if IsBig(r) {
		s.Style.Letters = s.BigLetters
	}
	return Names{s.Style.On(r)}
}

// CheckTurn returns a refusal if the game waits for the computer, or for the
// player in the other seat.
func (s State) CheckTurn() error {
	switch {
	case s.Game.ComputerToMove():
		return ErrComputersTurn
	case s.Seat != "" && !s.Game.Over() && s.Game.Player(s.Game.board.Turn()) != s.Seat:
		return Refusal("It is not your turn")
	default:
		return nil
	}
}

// News is what a change leaves to tell the player.
type News struct {
	Text     string
	Warnings []string
}

// A Match is one game after another. Only [Match.Do] changes its State.
type Match struct {
	State
	Journal people.Journal
	config  Config
	person  people.Name // of "You", as last remembered
}

// New returns a match that waits for its first game to be started.
func New(c Config) (*Match, error) {
	game, err := NewGame(c.Settings)
	if err != nil {
		return nil, err
	}
	if c.Report == nil {
		c.Report = func(Change, *Game) []string { return nil }
	}
	if c.Reload == nil {
		c.Reload = func(g Game) Game { return g }
	}
	if c.Journal == nil {
		c.Journal = people.NewMemory(nil)
	}
	state := State{Game: game, Saved: c.Saved, ResumeFirst: c.ResumeFirst, Style: c.Style, BigLetters: c.BigLetters || c.Style.Letters, Friend: c.Friend, Seed: c.Seed}
	state.foreignLetters = c.ForeignLetters
	m := &Match{State: state, Journal: c.Journal, config: c}
	m.remember(game.Settings)
	return m, nil
}

// Current returns the state of the match.
func (m *Match) Current() State { return m.State }

// Do carries out a command. A command that is refused leaves the match as it was.
func (m *Match) Do(c Command) (News, error) { return c.apply(m) }

// begin puts another game on the board, and keeps the one that it replaces for [Resume].
func (m *Match) begin(c Change, game Game) News {
	if old := m.Game; old.HumanMoved && !old.Over() && !old.isSavedAs(game) {
		m.Saved = &old
	}
	if !game.HumanMoved { // A game that is resumed has its own.
		game.Score = m.Game.scoreFor(game.Settings)
	}
	m.remember(game.Settings)
	if game.Has(Adaptive) && game.Strength == 0 {
		game.Strength = m.Rating(game.Settings).Strength()
		game.Helped = c == Opened
	}
	m.Starts++
	return m.change(c, game)
}

// remember makes the names in some settings known, and reads the roster afresh.
func (m *Match) remember(s Settings) {
	m.Friend, m.person = s.FriendAfter(m.Friend, m.person), s.Person()
	m.Roster = m.Journal.Roster()
	for _, name := range []people.Name{s.XName, s.OName} {
		if name != "" && !m.Roster.Has(name) {
			m.Journal.Add(people.Entry{Name: name})
			m.Roster = m.Journal.Roster()
		}
	}
}

// advance makes a new position of the current game the current one.
func (m *Match) advance(game Game) News {
	if game.HumanMoved {
		m.Saved = nil
	}
	if !game.Over() || game.Counted {
		return m.change(Moved, game)
	}
	game.Counted = true
	var rated string
	if !game.Imported {
		game.Score, rated = game.Score.With(game.Result()), m.rate(game)
	}
	news := m.change(Finished, game)
	m.Rated = rated
	return news
}

// change is the one place where the game is replaced.
func (m *Match) change(c Change, game Game) News {
	m.Game, m.Started, m.Rated = game, true, ""
	m.Revision++
	return News{Warnings: m.config.Report(c, &m.Game)}
}
