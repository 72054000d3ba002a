package bot

import (
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/internal/ultimate"
)

// explain returns the plainest reason that is true of the verdict's move.
func (v *variant) explain(verdict Verdict) (Reason, []engine.Cell) {
	b, c, opponent := v.board, verdict.Best, v.board.Turn().Opponent()
	if line := completedBy(b, c); line != nil {
		return Wins, line
	}
	for _, other := range v.legal {
		if line := completedBy(b.After(other), c); line != nil {
			return Blocks, line
		}
	}
	// No reply can take or keep the cell that its own oldest mark leaves.
	next := b.After(c)
	if marks := b.Vanishes(opponent); len(marks) == 3 && verdict.Value == Win && completedBy(next.After(next.Legal()[0]), marks[0]) != nil {
		return Unblockable, marks[:1]
	}
	// Only Ultimate leaves a value unknown.
	if verdict.Value == Unknown && ultimate.WinsBoard(b, c, opponent) && !ultimate.WinsBoard(b, c, b.Turn()) {
		return SavesBoard, nil
	}
	return NoReason, nil
}

// completedBy returns the rest of a line that a move wins with, or nil. In
// Ultimate those are the centres of the other two small boards.
func completedBy(b engine.Board, c engine.Cell) []engine.Cell {
	next, err := b.Play(c)
	if err != nil || next.Result().Winner() == engine.Empty {
		return nil
	}
	return slices.DeleteFunc(next.Lines()[0], func(o engine.Cell) bool {
		return o == c || next.SmallResult(o) != b.SmallResult(o)
	})
}
