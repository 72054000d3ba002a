package match

import (
	"fmt"

	"tictactoe/engine"
	"tictactoe/engine/notation"
)

// UltimateRule is that game's one rule, in a child's words.
const UltimateRule = "Your cell picks the next board"

// UltimateExample shows the rule for the cells that have the same place as one.
func UltimateExample(c engine.Cell) string {
	return fmt.Sprintf("Play in a %s cell, and the other player must play in the %[1]s board", notation.Place(engine.Cell{Row: c.Row % 3, Col: c.Col % 3}))
}

var otherGoals = map[engine.Kind]string{
	engine.Ultimate: "Win three small boards in a line. X begins anywhere.\n" + UltimateRule + ". " + UltimateExample(engine.Cell{}) + `.
If that board is won or full, they may choose any other. With no board left and no line, it is a draw.`,
	engine.Vanishing: `The first with three in a row wins, but each side keeps only three marks.
Your fourth mark removes your oldest. That cell is not free until then.
No line after 50 moves is a draw.`,
}

// Vanishes returns the mark that goes with the next move, if there is one.
func Vanishes(b engine.Board) (engine.Cell, bool) {
	if marks := b.Vanishes(b.Turn()); len(marks) == 3 && b.Result() == engine.Unfinished {
		return marks[0], true
	}
	return engine.Cell{}, false
}

// VanishingRemark says that a mark goes with the next move, given where it is: "at 0 0".
func VanishingRemark(b engine.Board, where string) string {
	return fmt.Sprintf("The %v %s vanishes after this move", b.Turn(), where)
}

// MovesLeft counts the moves to a draw in the vanishing game, when they are few.
func MovesLeft(b engine.Board) string {
	const few = 10
	if _, vanishes := Vanishes(b); !vanishes || b.MovesLeft() > few {
		return ""
	}
	return Count(b.MovesLeft(), "move") + " left before a draw"
}

// Closed says which small boards are closed, a line each. It has none in any
// game but Ultimate.
func Closed(b engine.Board) (lines []string) {
	for i := range 9 {
		cell := engine.Cell{Row: i / 3 * 3, Col: i % 3 * 3}
		if result := b.SmallResult(cell); result == engine.Draw {
			lines = append(lines, "The "+notation.SmallBoard(cell)+" is full")
		} else if result != engine.Unfinished {
			lines = append(lines, fmt.Sprintf("The %s is %v's", notation.SmallBoard(cell), result))
		}
	}
	return lines
}

// Sends says where a move in Ultimate sends the opponent, as in "sends O to the
// centre board". It is empty if the move is illegal or the last.
func Sends(b engine.Board, c engine.Cell) string {
	next, err := b.Play(c)
	if err != nil || b.Kind() != engine.Ultimate || next.Result() != engine.Unfinished {
		return ""
	}
	if only, ok := next.OnlySmallBoard(); ok {
		return fmt.Sprintf("sends %v to the %s", next.Turn(), notation.SmallBoard(only))
	}
	return fmt.Sprintf("lets %v choose a board", next.Turn())
}
