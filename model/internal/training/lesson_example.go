package training

import (
	"fmt"
	"strings"
	"unicode"

	"tictactoe/engine"
)

// An Example is a position, with the move that shows a lesson's idea.
type Example struct {
	Board    engine.Board
	Move     engine.Cell
	Lit      []engine.Cell // the marks that make it the move
	BestPlay []engine.Cell // the move and those after it, if it takes several to show the idea
}

// A drawing is an example as a position in text. Its move is a star, any moves
// after that are numbered from 2, and its lit marks are in lower case.
type drawing string

const drawnMoves = "*23456789"

// Example returns the lesson's example, as read from its drawing.
func (l Lesson) Example() (e Example) {
	text := string(l.example)
	cols := strings.Index(text, "/")
	cellAt := func(i int) engine.Cell { return engine.Cell{Row: i / (cols + 1), Col: i % (cols + 1)} }
	for i, r := range text {
		if unicode.IsLower(r) {
			e.Lit = append(e.Lit, cellAt(i))
		}
	}
	for _, move := range drawnMoves {
		if i := strings.IndexRune(text, move); i >= 0 {
			e.BestPlay, text = append(e.BestPlay, cellAt(i)), strings.Replace(text, string(move), ".", 1)
		}
	}
	e.Move = e.BestPlay[0]
	if len(e.BestPlay) == 1 {
		e.BestPlay = nil
	}
	e.Board, _ = engine.Parse(strings.ToUpper(text), 0) // A test checks every example.
	return e
}

// Caption says how to read the example, where its move is drawn as a star.
func (e Example) Caption(star string) string {
	if e.BestPlay != nil {
		return "Follow the numbers"
	}
	return fmt.Sprintf("Example: %v plays the %s", e.Board.Turn(), star)
}
