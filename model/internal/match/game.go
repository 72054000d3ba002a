package match

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/engine/notation"
	"tictactoe/model/internal/people"
)

// A Game is a starting board and the moves from it. It is a value: later moves
// never disturb a copy.
type Game struct {
	Settings
	SaveInfo SaveInfo
	File     FileInfo

	// Score is that of the match, since its players or its board last changed.
	// It has this game's result once that is counted.
	Score Score

	// Counted is set by the game's first result, and stays set through undo.
	Counted bool

	// HumanMoved is set by a human's first move. Only such a game is worth keeping.
	HumanMoved bool

	// Strength is how well adaptive plays, from the game's start to its end.
	Strength bot.Strength

	// Helped is set by advice or a take-back. Such a game raises no rating.
	Helped bool

	// Imported is set if the game began from moves or a position that its players
	// did not play. It is kept, but counts in no tally and moves no level.
	Imported bool

	start  engine.Board
	moves  []engine.Cell // the moves played, then the moves that redo would play
	played int
	board  engine.Board

	declared   engine.Result // the result after the last move, if the board does not show it
	ending     Ending
	endedAgain bool
	// endedElsewhere is set if the game was over before its present players had it.
	endedElsewhere bool
}

// A SaveInfo is what the store notes on a game. It is zero until the first save.
type SaveInfo struct {
	ID             string
	BranchOf       string    // the id of the game that it branched from, and counts as
	Date           time.Time // of its last change
	MovesAndResult string    // as they were last saved or read
	Again          bool      // that result was not its first
	Rated          bool      // it has moved the level, although it is unfinished
}

// A Move is a numbered move of a game. Moves count from 1, both sides together.
type Move struct {
	Number int
	Mark   engine.Mark
	Cell   engine.Cell
}

// NewGame returns a game with no moves, or an error if the settings are unplayable.
func NewGame(s Settings) (Game, error) {
	for _, p := range [...]Player{s.X, s.O} {
		if p.Rank() < 0 {
			return Game{}, fmt.Errorf("a player is one of %v, not %q", Players(), p)
		}
	}
	if _, err := engine.New(s.Rules); err != nil && s.Kind == engine.Classic {
		return Game{}, err
	}
	return s.Replay(notation.Game{Start: s.Empty()})
}

// Replay returns a game between these players, on its own board and at its end.
// Every move goes through the engine. If it is over, it has had its result.
func (s Settings) Replay(other notation.Game) (Game, error) {
	g := Game{Settings: s, start: other.Start, board: other.Start, moves: other.Moves, played: len(other.Moves)}
	g.Kind, g.Rules = g.start.Kind(), g.start.Rules()
	for _, cell := range g.moves {
		var err error
		g.board, err = g.board.Play(cell)
		if err != nil {
			return Game{}, err
		}
	}
	g.Counted, g.Imported = g.Over(), g.board != g.Empty()
	return g, nil
}

// From returns a game between these players that begins in a position, and has no moves yet.
func (s Settings) From(start engine.Board) Game {
	g, _ := s.Replay(notation.Game{Start: start}) // Only a move can be refused.
	return g
}

// TakeOver returns a game with these players in place of its own, on its own board.
func (s Settings) TakeOver(g Game) Game {
	s.Kind, s.Rules = g.Kind, g.Rules
	g.Settings = s
	return g
}

// Next returns the settings of the game after this one. Once nobody can win this one
// any more, the other player begins, unless the sides are fixed.
func (g Game) Next() Settings {
	if (g.Over() || g.Blocked()) && !g.Fixed {
		return g.Swapped()
	}
	return g.Settings
}

// BelongsTo reports whether a person plays in the game. One with no name may be anybody's. It belongs
// to the progress that has no name only while it can still move the level there.
func (g Game) BelongsTo(name people.Name) bool {
	if name == "" {
		return g.Person() == "" && g.Has(Adaptive) && !g.Over()
	}
	return g.HasName(name)
}

// Family returns the id that a saved game and its branches share.
func (g Game) Family() string { return cmp.Or(g.SaveInfo.BranchOf, g.SaveInfo.ID) }

// Start returns the position before the first move.
func (g Game) Start() engine.Board { return g.start }

// Board returns the current position.
func (g Game) Board() engine.Board { return g.board }

// Result tells whether the game has ended at the current position, and how. It is
// also unfinished for a game that is over, if its file does not say who won.
func (g Game) Result() engine.Result {
	if g.played == len(g.moves) && (g.declared != engine.Unfinished || g.ending != "") {
		return g.declared
	}
	return g.board.Result()
}

// Over reports whether the game has ended at the current position.
func (g Game) Over() bool { return g.Result() != engine.Unfinished || g.Ending() != "" }

// EndedAgain reports whether the result on the board came after the one that counted.
func (g Game) EndedAgain() bool { return g.Over() && g.endedAgain }

// HumanToMove reports whether the game waits for a person.
func (g Game) HumanToMove() bool { return !g.Over() && g.Player(g.board.Turn()).IsPerson() }

// ComputerToMove reports whether the game waits for the computer.
func (g Game) ComputerToMove() bool { return !g.Over() && !g.HumanToMove() }

// IsForReview reports whether the game is opened in a review, and not played on.
func (g Game) IsForReview() bool { return g.Over() && g.played > 0 }

// Played returns the number of moves on the board.
func (g Game) Played() int { return g.played }

// Move returns a move by its number, played or undone.
func (g Game) Move(number int) Move {
	mark := g.start.Turn()
	if number%2 == 0 {
		mark = mark.Opponent()
	}
	return Move{number, mark, g.moves[number-1]}
}

// Moves returns the moves played, followed by those that were undone.
func (g Game) Moves() []engine.Cell { return slices.Clone(g.moves) }

func (g Game) playedSoFar() notation.Game {
	return notation.Game{Start: g.start, Moves: g.moves[:g.played]}
}

// GameText returns the moves on the board as a game line, such as "3x3/3: b2 a3".
func (g Game) GameText() string { return g.playedSoFar().String() }

// At returns the game wound back or forward to so many of its moves.
func (g Game) At(played int) Game {
	g.played = played
	g.board = g.playedSoFar().Board()
	return g
}

// Play returns the game after one more move, or a refusal that names the cell.
func (g Game) Play(c engine.Cell, n Names) (Game, error) {
	if g.Over() {
		return g, ErrGameOver
	}
	if err := g.CheckRule(); err != nil {
		return g, err
	}
	board, err := g.board.Play(c)
	if err != nil {
		return g, n.refusal(g, c, err)
	}
	g.HumanMoved = g.HumanMoved || g.HumanToMove()
	g.declared, g.ending, g.endedAgain, g.endedElsewhere = engine.Unfinished, "", g.Counted, false
	g.moves = append(g.moves[:g.played:g.played], c)
	g.played++
	g.board = board
	return g, nil
}

// After is [Game.Play] for a move that is known to be legal, as [engine.Board.After] is.
func (g Game) After(c engine.Cell) Game {
	after, _ := g.Play(c, Names{})
	return after
}

// isSavedAs reports whether two games have been saved under one id.
func (g Game) isSavedAs(other Game) bool {
	return g.SaveInfo.ID != "" && g.SaveInfo.ID == other.SaveInfo.ID
}

// humanMoves reports whether the move with that number falls to a human.
func (g Game) humanMoves(number int) bool { return g.Player(g.Move(number).Mark).IsPerson() }

// LastBy returns the number of the last move on the board by any of the players, or 0.
func (g Game) LastBy(players ...Player) int {
	number := g.played
	for number > 0 && !slices.Contains(players, g.Player(g.Move(number).Mark)) {
		number--
	}
	return number
}
