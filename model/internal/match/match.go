// Package match is a sitting at the board: its settings, games, history and
// score, the reading of typed moves, and the sentences said about them. Both
// front ends play through it, so that a rule or a sentence exists once.
//
// The errors of a [Match] are sentences for the player.
package match

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/bot"
)

// A Change is what has just happened to a game.
type Change uint8

// The changes that a match reports.
const (
	Started  Change = iota // a new or resumed game is on the board
	Moved                  // a move, an undo or a redo
	Finished               // the move that gave the game its first result
)

// A Score counts the sitting's results.
type Score struct {
	X, O, Draws int
}

// Config is what a sitting begins with.
type Config struct {
	Settings Settings
	Notation Notation
	Seed     uint64

	// Saved is an unfinished game from an earlier sitting, if there is one.
	Saved *Game

	// Report, if set, hears of each change before the change can be shown.
	Report func(Change, Game)
}

// A Match is a sitting: one game after another.
type Match struct {
	Notation

	game    Game
	shelved *Game  // an unfinished game, until a human moves in another
	starts  uint64 // the number of games started or resumed
	score   Score
	seed    uint64
	report  func(Change, Game)
}

// New returns a match that waits for its first game to be started.
func New(c Config) (*Match, error) {
	game, err := NewGame(c.Settings, nil, 0)
	if err != nil {
		return nil, err
	}
	if c.Report == nil {
		c.Report = func(Change, Game) {}
	}
	return &Match{Notation: c.Notation, game: game, shelved: c.Saved, seed: c.Seed, report: c.Report}, nil
}

// Game returns the current game; before the first, an empty one.
func (m *Match) Game() Game { return m.game }

// Score returns the results since the players or the board last changed.
func (m *Match) Score() Score { return m.score }

// Started reports whether there has been a game in this sitting.
func (m *Match) Started() bool { return m.starts > 0 }

// UnderWay reports whether a game has been started and is not over.
func (m *Match) UnderWay() bool { return m.Started() && !m.game.Over() }

// Shelved returns the game that [Match.Resume] would bring back, or nil.
func (m *Match) Shelved() *Game { return m.shelved }

// Start begins a new game. swapped tells that the players have changed sides,
// which the settings cannot show when both are of one kind.
func (m *Match) Start(s Settings, swapped bool) error {
	game, err := NewGame(s, nil, 0)
	if err != nil {
		return err
	}
	if left := m.game; left.Begun && !left.Over() {
		m.shelved = &left
	}
	m.begin(game, swapped)
	return nil
}

// Resume brings back the shelved game.
func (m *Match) Resume() error {
	if m.shelved == nil {
		return errNoSavedGame
	}
	game := *m.shelved
	m.shelved = nil
	m.begin(game, false)
	return nil
}

func (m *Match) begin(game Game, swapped bool) {
	switch same := game.Settings == m.game.Settings; {
	case game.Settings == m.game.Swapped() && (swapped || !same):
		m.score.X, m.score.O = m.score.O, m.score.X
	case !same:
		m.score = Score{}
	}
	m.game = game
	m.starts++
	m.report(Started, game)
}

// Play makes a move for whoever is to move. A refusal costs no turn.
func (m *Match) Play(c engine.Cell) error {
	game, err := m.game.play(c)
	switch {
	case errors.Is(err, engine.ErrOccupied):
		return Refusal("Space at " + m.Cell(c) + " is occupied")
	case errors.Is(err, engine.ErrOffBoard):
		return offBoard(m.Cell(c))
	case err != nil:
		return ErrGameOver
	}
	m.advance(game)
	return nil
}

// advance makes a new position of the current game the current one.
func (m *Match) advance(game Game) {
	change := Moved
	if game.Over() && !game.Counted {
		change, game.Counted = Finished, true
		switch game.board.Result() {
		case engine.XWon:
			m.score.X++
		case engine.OWon:
			m.score.O++
		default:
			m.score.Draws++
		}
	}
	if game.Begun {
		m.shelved = nil
	}
	m.game = game
	m.report(change, game)
}

// Seek winds the game to so many moves of its trail, and keeps the trail.
func (m *Match) Seek(played int) { m.advance(m.game.At(played)) }

// Undo returns to a human's previous turn, and says what it took back.
func (m *Match) Undo() (string, error) {
	from := m.game.played
	for number := from; number > 0; number-- {
		if m.game.humanMoves(number) {
			m.Seek(number - 1)
			return "Took back " + m.moves(m.game, number, from), nil
		}
	}
	return "", errNothingToUndo
}

// Redo replays undone moves up to a human's next turn, and says which.
func (m *Match) Redo() (string, error) {
	first, end := m.game.played+1, len(m.game.trail)
	if first > end {
		return "", errNothingToRedo
	}
	last := first
	for last < end && !m.game.humanMoves(last+1) {
		last++
	}
	m.Seek(last)
	return "Replayed " + m.moves(m.game, first, last), nil
}

// MoveTime is the front ends' backstop on a move or a tip. The computer stops
// by itself well before, unless the machine is very slow.
const MoveTime = 900 * time.Millisecond

// Thinker returns the function that finds the computer's move in the current,
// unfinished position. It shares nothing with the match, so it may run in any
// goroutine. Each move has its own random stream: thinking that was cancelled
// cannot change what a seed plays next.
func (m *Match) Thinker() func(context.Context) (engine.Cell, error) {
	board, level := m.game.board, m.game.Player(m.game.board.Turn()).level()
	rng := rand.New(rand.NewPCG(m.seed, m.starts<<16|uint64(m.game.played)))
	return func(ctx context.Context) (engine.Cell, error) {
		return bot.Move(ctx, board, level, rng)
	}
}
