package bot

import (
	"context"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
	"tictactoe/engine/internal/lines"
)

// A Reason is why a move is the one to play.
type Reason uint8

// The reasons.
const (
	LooksBest Reason = iota // nothing is proved
	Wins                    // it completes a line
	Blocks                  // it takes a cell on which the opponent would win
	Forks                   // it makes two threats at once, and the opponent has no win in one
	StopsFork               // the opponent had a fork, and has none that works after it
	ForcesWin               // it wins against any defence
	HoldsDraw               // it draws, and no move wins
	Lasts                   // every move loses, and this one holds out

	WinsBoard   // Ultimate: it wins a small board
	SavesBoard  // Ultimate: it takes a cell on which the opponent would win a small board
	SendsSafely // Ultimate: the opponent can win no small board in reply, as it could after some other move
	Unblockable // vanishing: it threatens the cell in Cells, which the opponent's mark must leave next
)

// A Tip is a move with its reason.
type Tip struct {
	Cell   engine.Cell
	Reason Reason
	Value  Value // of the position, which the move keeps

	// Cells are the other cells that the reason speaks of. For Wins and Blocks
	// they are the marks of the line, for Forks the cells that would then win,
	// and for StopsFork those where the opponent would have forked, which may
	// include Cell itself.
	Cells []engine.Cell
}

// Advise returns the move that Expert would play and the reason for it. The
// same board always gets the same tip. The only error is [engine.ErrGameOver].
func Advise(ctx context.Context, b engine.Board) (Tip, error) {
	if b.Result() != engine.Unfinished {
		return Tip{}, engine.ErrGameOver
	}
	if v := newVariant(b); v != nil {
		return v.advise(ctx), nil
	}
	m := newMind(b)
	m.free = m.search.Rank(b, m.free)
	v := m.choose(budget.New(ctx, int(Think)))
	reason, cells := m.explain(v)
	return Tip{Cell: v.Best, Reason: reason, Value: v.Value, Cells: cells}, nil
}

// explain returns the plainest reason that is true of the verdict's move.
func (m *mind) explain(v Verdict) (Reason, []engine.Cell) {
	if marks := m.mine.CompletedBy(v.Best); len(marks) > 0 {
		return Wins, marks
	}
	if marks := m.theirs.CompletedBy(v.Best); len(marks) > 0 {
		return Blocks, marks
	}
	if threats := m.mine.Threats(v.Best); len(threats) > 1 && len(m.theirs.Wins()) == 0 {
		return Forks, threats
	}
	switch forks := m.theirs.Forks(); {
	case v.Value == Win:
		return ForcesWin, nil
	case v.Value == Loss:
		return Lasts, nil
	case len(forks) > 0 && m.stopsForks(v):
		return StopsFork, forks
	case v.Value == Draw:
		return HoldsDraw, nil
	default:
		return LooksBest, nil
	}
}

// stopsForks reports whether the move leaves the opponent no fork that works.
// A threat may only put a fork off, so it counts only where the draw is proved.
func (m *mind) stopsForks(v Verdict) bool {
	next := after(m.board, v.Best)
	return v.Value == Draw || len(lines.Open(next, next.Turn()).Forks()) == 0
}
