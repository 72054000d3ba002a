package match

import (
	"fmt"
	"slices"

	"tictactoe/engine"
	"tictactoe/model/internal/notation"
)

// A Game is one game with its history. It is a value: later moves never
// disturb a copy.
type Game struct {
	Settings

	// Counted is set by the game's first result, and stays set through undo.
	Counted bool

	// Begun is set by a human's first move. Only such a game is worth keeping.
	Begun bool

	moves  []engine.Cell // the moves played, then the moves that redo would play
	played int
	board  engine.Board

	endedAgain bool
}

// A Move is a numbered move of a game. Moves count from 1, both sides together.
type Move struct {
	Number int
	Cell   engine.Cell
}

// Mark returns the side that made the move.
func (m Move) Mark() engine.Mark {
	if m.Number%2 == 1 {
		return engine.X
	}
	return engine.O
}

// NewGame returns the game in which so many of the moves have been played and
// the rest undone. Every move goes through the engine.
func NewGame(s Settings, moves []engine.Cell, played int) (Game, error) {
	end, err := s.Replay(moves)
	if err != nil {
		return Game{}, err
	}
	if played < 0 || played > len(moves) {
		return Game{}, fmt.Errorf("%d of %d moves cannot have been played", played, len(moves))
	}
	s.Rules = end.Rules()
	return Game{Settings: s, moves: slices.Clone(moves)}.At(played), nil
}

// Board returns the current position.
func (g Game) Board() engine.Board { return g.board }

// Over reports whether the current position ends the game.
func (g Game) Over() bool { return g.board.Result() != engine.Unfinished }

// EndedAgain reports whether the result on the board came after the one that counted.
func (g Game) EndedAgain() bool { return g.Over() && g.endedAgain }

// HumanToMove reports whether the game waits for a human.
func (g Game) HumanToMove() bool { return !g.Over() && g.Player(g.board.Turn()) == Human }

// ComputerToMove reports whether the game waits for the computer.
func (g Game) ComputerToMove() bool { return !g.Over() && !g.HumanToMove() }

// Played returns the number of moves on the board.
func (g Game) Played() int { return g.played }

// Move returns a move by its number, played or undone.
func (g Game) Move(number int) Move { return Move{number, g.moves[number-1]} }

// Moves returns the moves played, followed by those that were undone.
func (g Game) Moves() []engine.Cell { return slices.Clone(g.moves) }

// Line returns the moves on the board as a game line.
func (g Game) Line() string {
	return notation.Game{Start: g.At(0).board, Moves: g.moves[:g.played]}.String()
}

// At returns the game wound back or forward to so many of its moves.
func (g Game) At(played int) Game {
	g.played = played
	g.board, _ = g.Replay(g.moves[:played]) // each was checked when it was made
	return g
}

func (g Game) play(c engine.Cell) (Game, error) {
	board, err := g.board.Play(c)
	if err != nil {
		return g, err
	}
	g.Begun = g.Begun || g.HumanToMove()
	g.endedAgain = g.Counted
	g.moves = append(g.moves[:g.played:g.played], c)
	g.played++
	g.board = board
	return g, nil
}

// humanMoves reports whether the move with that number falls to a human.
func (g Game) humanMoves(number int) bool {
	return g.Player(Move{Number: number}.Mark()) == Human
}
