package search

import "tictactoe/engine"

// An Evaluation is a move, and what it is worth to the player who makes it, in any game.
type Evaluation struct {
	Cell   engine.Cell
	Score  int  // more is better, and 0 is level
	Proved bool // the sign of the score is the result under best play
	Plies  int  // the most moves that a proved win or loss takes, this one included
}
