// Package match is a sitting at the board: its settings, games, history and
// score, and the sentences said about them. Both front ends play through it, so
// that a rule or a sentence exists once.
//
// The errors of a [Match] are sentences for the player.
package match

import (
	"tictactoe/engine"
	"tictactoe/model/internal/notation"
)

// A Change is what has just happened to a game.
type Change uint8

// The changes that a match reports.
const (
	Started  Change = iota // a new game is on the board
	Opened                 // a game that was begun elsewhere is on the board
	Moved                  // a move, an undo or a redo
	Helped                 // the human has had advice; the answer is not heard
	Finished               // the move that gave the game its first result
)

// Config is what a sitting begins with.
type Config struct {
	Settings Settings
	Style    notation.Style
	Seed     uint64

	// Saved is an unfinished game from an earlier sitting, if there is one.
	Saved *Game

	// Report, if set, hears of each change before the change can be shown. It
	// may set the game's Filing, and returns any warnings for the player.
	Report func(Change, *Game) []string

	// Ratings are those of earlier sittings. Rate, if set, hears of each new one.
	Ratings Ratings
	Rate    func(board string, r Rating)

	// Piped leaves a blocked game uncounted when a new one is started.
	Piped bool

	// Reload, if set, returns a saved game as another window may have left it.
	Reload func(Game) Game
}

// A State is a sitting as it stands. It is a value, which later play leaves alone.
type State struct {
	Game    Game  // before the first is started, an empty one
	Started bool  // there has been a game in this sitting
	Score   Score // since the players or the board last changed
	Saved   *Game // what [Match.Resume] brings back, until a human moves in another game
	Ratings Ratings
	Rated   string // what the last move, if it gave a first result, has done to the level

	// Revision goes up with every change, so it tells old news from new.
	Revision int
}

// UnderWay reports whether a game has been started and is not over.
func (s State) UnderWay() bool { return s.Started && !s.Game.Over() }

// News is what a change leaves to tell the player.
type News struct {
	Text     string
	Warnings []string
}

func (n News) saying(text string) News {
	n.Text = text
	return n
}

// A Match is a sitting: one game after another. Only its methods change its State.
type Match struct {
	State

	config Config
	starts uint64 // the number of games started or opened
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
	return &Match{State: State{Game: game, Saved: c.Saved, Ratings: c.Ratings}, config: c}, nil
}

// Names returns the names of the current board's cells.
func (m *Match) Names() Names { return m.NamesOn(m.Game.Rules) }

// NamesOn returns those of any board.
func (m *Match) NamesOn(r engine.Rules) Names { return Names{m.config.Style.On(r)} }

// Start begins a new game. swapped is as in [State.ScoreFor].
func (m *Match) Start(s Settings, swapped bool) (News, error) {
	game, err := NewGame(s)
	if err != nil {
		return News{}, err
	}
	var left News
	if !m.config.Piped && m.Game.Begun {
		left, _ = m.Draw() // which a game that can still be won refuses
	}
	return News{Warnings: append(left.Warnings, m.begin(Started, game, swapped).Warnings...)}, nil
}

// Resume brings back the saved game.
func (m *Match) Resume() (News, error) {
	if m.Saved == nil {
		return News{}, errNoSavedGame
	}
	game := *m.Saved
	m.Saved = nil
	return m.Open(game), nil
}

// Open puts a game on the board, as it now is on disk if it is saved there.
func (m *Match) Open(game Game) News {
	m.Forget(game)
	if m.config.Reload != nil {
		game = m.config.Reload(game)
	}
	return m.begin(Opened, game, false)
}

// Forget stops offering a saved game to resume.
func (m *Match) Forget(game Game) {
	if m.Saved != nil && game.Filing.ID != "" && m.Saved.Filing.ID == game.Filing.ID {
		m.Saved = nil
	}
}

func (m *Match) begin(c Change, game Game, swapped bool) News {
	if left := m.Game; left.Begun && !left.Over() && (game.Filing.ID == "" || left.Filing.ID != game.Filing.ID) {
		m.Saved = &left
	}
	m.Score, _ = m.ScoreFor(game.Settings, swapped)
	if game.Has(Adaptive) && game.Strength == 0 {
		game.Strength, game.Helped = m.Ratings.On(game.Settings).Strength(), c == Opened
	}
	m.starts++
	return m.change(c, game)
}

// change is the one place where the game is replaced.
func (m *Match) change(c Change, game Game) News {
	m.Game, m.Started, m.Rated = game, true, ""
	m.Revision++
	return News{Warnings: m.config.Report(c, &m.Game)}
}

// Play makes a move for whoever is to move. A refusal costs no turn.
func (m *Match) Play(c engine.Cell) (News, error) {
	game, err := m.Game.play(c)
	if err != nil {
		return News{}, m.Names().refusal(m.Game, c, err)
	}
	return m.advance(game), nil
}

// advance makes a new position of the current game the current one.
func (m *Match) advance(game Game) News {
	if game.Begun {
		m.Saved = nil
	}
	if !game.Over() || game.Counted {
		return m.change(Moved, game)
	}
	game.Counted, m.Score = true, m.Score.With(game.Result())
	news := m.change(Finished, game)
	m.Rated = m.rate(game)
	return news
}

// Seek winds the game to so many of its moves, and keeps the rest for redo.
func (m *Match) Seek(played int) News {
	game := m.Game.At(played)
	game.Helped = game.Helped || game.Has(Adaptive) && played < m.Game.played
	return m.advance(game)
}

// Draw ends a game that nobody can win any more.
func (m *Match) Draw() (News, error) {
	game, err := m.Game.Drawn()
	if err != nil {
		return News{}, err
	}
	return m.advance(game), nil
}

// Undo returns to a human's previous turn, and says what it took back.
func (m *Match) Undo() (News, error) { return m.TakeBack(m.Game.LastBy(Human, Guest)) }

// TakeBack returns to before the move with that number.
func (m *Match) TakeBack(first int) (News, error) {
	if first == 0 {
		return News{}, ErrNothingToUndo
	}
	text := "Took back " + m.Names().moves(m.Game, first, m.Game.played)
	return m.Seek(first - 1).saying(text), nil
}

// Redo replays undone moves up to a human's next turn, and says which.
func (m *Match) Redo() (News, error) {
	first, end := m.Game.played+1, len(m.Game.moves)
	if first > end {
		return News{}, errNothingToRedo
	}
	last := first
	for last < end && !m.Game.humanMoves(last+1) {
		last++
	}
	return m.Seek(last).saying("Replayed " + m.Names().moves(m.Game, first, last)), nil
}

// Coachable returns the reason why there is no move to advise on, or nil.
func (s State) Coachable() error {
	switch {
	case !s.Started:
		return errNoGame
	case s.Game.Over():
		return ErrGameOver
	case s.Game.ComputerToMove():
		return ErrComputersTurn
	default:
		return nil
	}
}
