package bot

import (
	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
	"tictactoe/engine/internal/race"
)

// The solver does not take exactly five. Near the end of such a game, a draw is
// proved by races that last until the board is full.

// isExactEndgame reports whether a race can last that long.
func (p *classicPlayer) isExactEndgame() bool {
	return p.board.Rules().Exact && len(p.board.Free()) <= 2*race.MaxMoves
}

// racedDraw returns one of some moves that draws, if it can prove that and that none of them wins.
func (p *classicPlayer) racedDraw(cells []engine.Cell, limit budget.Budget) (engine.Cell, bool) {
	if !p.isExactEndgame() {
		return engine.Cell{}, false
	}
	limit = limit.Part(limit.Left() / 2) // The search needs the rest, to find a win or a loss.
	canWin := func(b engine.Board, cells []engine.Cell) bool {
		_, wins := race.Race{Budget: limit}.Win(b, cells, (len(b.Free())+1)/2)
		return wins
	}
	if canWin(p.board, cells) {
		return engine.Cell{}, false
	}
	for _, c := range p.search.Rank(p.board, cells) {
		if next := p.board.After(c); !canWin(next, next.Free()) {
			return c, !limit.Out()
		}
	}
	return engine.Cell{}, false
}
