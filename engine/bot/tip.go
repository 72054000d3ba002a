package bot

import (
	"context"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
	"tictactoe/engine/internal/race"
	"tictactoe/engine/threat"
)

// A Reason is why a move is the one to play.
type Reason uint8

// The reasons.
const (
	LooksBest   Reason = iota // nothing is proved
	Wins                      // it completes a line
	Blocks                    // it takes a cell on which the opponent would win
	Forks                     // it makes two threats at once, and the opponent has no win in one
	StopsFork                 // the opponent had a fork, and has none that works after it
	ForcesWin                 // it wins against any defence
	HoldsDraw                 // it draws, and no move wins
	Lasts                     // every move loses, and this one holds out
	Diverts                   // it draws by a threat that leaves no time for a fork, where taking the fork's cell loses
	TakesCentre               // it opens a drawn game in the centre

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
	// include Cell itself. So they are for Diverts, and there each of them loses.
	Cells []engine.Cell

	Threats []engine.Cell // the cells on which the move threatens to win
	Dangers []engine.Cell // those on which the opponent threatens to
	Ways    int           // the lines through Cell that the player could still complete

	// Makes are the player's shapes that the move adds to, and Stops the
	// opponent's that it closes or spoils, the strongest first. There are none
	// unless a line is five.
	Makes, Stops []Shape

	// BestPlay is the [Line] of a win or a loss, if it was found. It begins with Cell.
	BestPlay []engine.Cell

	// Exact says that against the best defence the winner needs just as many
	// moves as Line has, no more and no fewer.
	Exact bool
}

// Advise returns a move as strong as Expert's and the reason for it. The same
// board always gets the same tip. The only error is [engine.ErrGameOver].
func Advise(ctx context.Context, b engine.Board) (Tip, error) {
	if b.Result() != engine.Unfinished {
		return Tip{}, engine.ErrGameOver
	}
	v, limit := strongest(ctx, b, Think), budget.New(ctx, checkNodes)
	r := b.Rules()
	centre := engine.Cell{Row: r.Rows / 2, Col: r.Cols / 2}
	opensDrawnGame := v.Value == Draw && b.Kind() == engine.Classic && len(b.Free()) == r.Rows*r.Cols
	if opensDrawnGame && newClassicPlayer(b).valueAfter(centre, limit) == Draw {
		tip := Explain(ctx, b, Verdict{Draw, centre})
		tip.Reason = TakesCentre
		return tip, nil
	}

	tip := Explain(ctx, b, v)
	if v.Value == Win || v.Value == Loss {
		tip.BestPlay = Line(ctx, b, 4*Think)
	}
	tip.Exact = b.Kind() == engine.Vanishing || b.Kind() == engine.Classic && exact(b, tip.BestPlay, limit)
	return tip, nil
}

// Explain returns the tip for a verdict that the caller has on an unfinished
// position. It takes the verdict on trust, and looks for no Line.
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
	if next := b.After(tip.Cell); b.Rules().InARow == 5 {
		tip.Makes = shapes(tip.Cell, threat.Open(next, b.Turn()), nil)
		tip.Stops = shapes(tip.Cell, p.theirs, threat.Open(next, next.Turn()))
	}
	return tip
}

// exact reports whether the winner's first move in the line is sure to win in
// the line's time, and no move is quicker.
func exact(b engine.Board, line []engine.Cell, limit budget.Budget) bool {
	moves := (len(line) + 1) / 2
	if moves == 0 || moves > race.MaxMoves {
		return false
	}
	if len(line)%2 == 0 {
		b, line = b.After(line[0]), line[1:]
	}
	_, wins := race.Race{Budget: limit}.Win(b, line[:1], moves)
	return wins && quickest(b, moves-1, limit).Moves == 0 && !limit.Out()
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
	switch forks := p.theirs.Forks(); {
	case v.Value == Win:
		return ForcesWin, nil
	case v.Value == Loss:
		return Lasts, nil
	case len(forks) > 0 && p.stopsForks(v):
		return StopsFork, forks
	case v.Value == Draw:
		return HoldsDraw, nil
	default:
		return LooksBest, nil
	}
}

// stopsForks reports whether the move leaves the opponent no fork that works.
// A threat may only put a fork off, so it counts only where the draw is proved.
func (p *classicPlayer) stopsForks(v Verdict) bool {
	next := p.board.After(v.Best)
	return v.Value == Draw || len(threat.Open(next, next.Turn()).Forks()) == 0
}
