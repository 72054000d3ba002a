package training

import (
	"fmt"
	"strings"

	"tictactoe/engine"
	"tictactoe/model/internal/coach"
)

// An Example is a position, with the move that shows a lesson's idea.
type Example struct {
	Board    engine.Board
	Move     engine.Cell
	BestPlay []engine.Cell // the move and those after it, if it takes several to show the idea
}

// A drawing is an example as a position in text. Its move is a star, any moves
// after that are numbered from 2.
type drawing string

const drawnMoves = "*23456789"

// Example returns the lesson's example, as read from its drawing.
func (l Lesson) Example() (e Example) {
	text := string(l.example)
	cols := strings.Index(text, "/")
	cellAt := func(i int) engine.Cell { return engine.Cell{Row: i / (cols + 1), Col: i % (cols + 1)} }
	for _, move := range drawnMoves {
		if i := strings.IndexRune(text, move); i >= 0 {
			e.BestPlay, text = append(e.BestPlay, cellAt(i)), strings.Replace(text, string(move), ".", 1)
		}
	}
	e.Move = e.BestPlay[0]
	if len(e.BestPlay) == 1 {
		e.BestPlay = nil
	}
	e.Board, _ = engine.Parse(text, 0) // A test checks every example.
	return e
}

// Signs returns what the board says of the example.
func (e Example) Signs() []coach.Sign {
	if e.BestPlay != nil {
		return coach.NumberedMoves(e.Board, e.BestPlay)
	}
	return coach.Suggestion(e.Board, e.Move)
}

// Caption says how to read those signs.
func (e Example) Caption() string {
	if e.BestPlay != nil {
		return "Follow the numbers"
	}
	return fmt.Sprintf("Example: %v plays the ★", e.Board.Turn())
}
