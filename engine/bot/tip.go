package bot

import (
	"context"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
	"tictactoe/engine/threat"
)

// A Reason is the tactic by which a move is the one to play.
type Reason uint8

// The reasons.
const (
	NoReason  Reason = iota // none of these: only the tip's Value speaks for the move
	Wins                    // it completes a line
	Blocks                  // it takes a cell on which the opponent would win
	Forks                   // it makes two threats at once, and the opponent has no win in one
	StopsFork               // the opponent had a fork, and has none that works after it
	Diverts                 // it draws by a threat that leaves no time for a fork, where taking the fork's cell loses

	SavesBoard  // Ultimate: it takes a cell on which the opponent would win a small board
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
	// include Cell itself. So they are for Diverts, and there each of them loses.
	Cells []engine.Cell

	Threats []engine.Cell // the cells on which the move threatens to win
	Dangers []engine.Cell // those on which the opponent threatens to
	Ways    int           // the lines through Cell that the player could still complete

	// BestPlay is the [BestPlay] of a win or a loss, if it was found. It begins with Cell.
	BestPlay Continuation
}

// Advise returns a move as strong as Expert's and the reason for it. The same
// board always gets the same tip. The only error is [engine.ErrGameOver].
func Advise(ctx context.Context, b engine.Board) (Tip, error) {
	if b.Result() != engine.Unfinished {
		return Tip{}, engine.ErrGameOver
	}
	v, r := strongest(ctx, b, Think), b.Rules()
	centre := engine.Cell{Row: r.Rows / 2, Col: r.Cols / 2}
	opensDrawnGame := v.Value == Draw && b.Kind() == engine.Classic && len(b.Free()) == r.Rows*r.Cols
	if opensDrawnGame && newClassicPlayer(b).valueAfter(centre, budget.New(ctx, checkNodes)) == Draw {
		v.Best = centre // It is the opening that a learner can best make sense of.
	}
	var play Continuation
	if v.Value == Win || v.Value == Loss {
		play = BestPlay(ctx, b, Prove, Think)
	}
	if play.Moves != nil {
		v.Best = play.Moves[0]
	}
	tip := Explain(ctx, b, v)
	tip.BestPlay = play
	return tip, nil
}

// Explain returns the tip for a verdict that the caller has on an unfinished
// position. It takes the verdict on trust, and looks for no best play.
func Explain(ctx context.Context, b engine.Board, v Verdict) Tip {
	tip := Tip{Cell: v.Best, Value: v.Value}
	if other := newVariant(b); other != nil {
		tip.Reason, tip.Cells = other.explain(v)
		return tip
	}
	p, limit := newClassicPlayer(b), budget.New(ctx, checkNodes)
	tip.Reason, tip.Cells = p.explain(v)
	tip.Threats, tip.Dangers, tip.Ways = p.mine.Threats(tip.Cell), p.theirs.Wins(), len(p.mine.Through(tip.Cell))

	holds := func(c engine.Cell) bool { return p.valueAfter(c, limit) != Loss }
	if tip.Reason == StopsFork && len(tip.Threats) > 0 && v.Value == Draw && !slices.ContainsFunc(tip.Cells, holds) {
		tip.Reason = Diverts
	}
	return tip
}

// explain returns the plainest reason that is true of the verdict's move.
func (p *classicPlayer) explain(v Verdict) (Reason, []engine.Cell) {
	if marks := p.mine.CompletedBy(v.Best); len(marks) > 0 {
		return Wins, marks
	}
	if marks := p.theirs.CompletedBy(v.Best); len(marks) > 0 {
		return Blocks, marks
	}
	if threats := p.mine.Threats(v.Best); len(threats) > 1 && len(p.theirs.Wins()) == 0 {
		return Forks, threats
	}
	isDecided := v.Value == Win || v.Value == Loss
	if forks := p.theirs.Forks(); !isDecided && len(forks) > 0 && p.stopsForks(v) {
		return StopsFork, forks
	}
	return NoReason, nil
}

// stopsForks reports whether the move leaves the opponent no fork that works.
// A threat may only put a fork off, so it counts only where the draw is proved.
func (p *classicPlayer) stopsForks(v Verdict) bool {
	next := p.board.After(v.Best)
	return v.Value == Draw || len(threat.Open(next, next.Turn()).Forks()) == 0
}
