package ultimate

import "tictactoe/engine"

// A move is nine times its small board, plus its place there.
type move uint8

func moveAt(c engine.Cell) move { return move(c.Row/3*27 + c.Col/3*9 + c.Row%3*3 + c.Col%3) }

// A key is all that tells one position from another.
type key struct {
	boards   [9]pattern
	playable places // the small boards that the next move may be in
}

type position struct {
	key
	big    pattern // the small boards that are won
	closed places
	played int
}

// newPosition reads a board's marks, but not where the next move must be.
func newPosition(b engine.Board) position {
	fillSmalls()
	var p position
	for i := range 81 {
		if c := (engine.Cell{Row: i / 9, Col: i % 9}); b.At(c) != engine.Empty {
			p.put(moveAt(c), int(b.At(c)-engine.X))
		}
	}
	return p
}

func (p *position) turn() int              { return p.played & 1 }
func (p *position) small(board int) *small { return &smalls[p.boards[board]] }

func (p *position) put(m move, player int) {
	board, place := int(m/9), int(m%9)
	if p.small(board).wins[player].has(place) {
		p.big = p.big.with(board, player)
	}
	p.boards[board] = p.boards[board].with(place, player)
	if p.small(board).free == 0 {
		p.closed |= 1 << board
	}
	p.playable = 1 << place
	if p.closed.has(place) {
		p.playable = everywhere &^ p.closed
	}
	p.played++
}

// winsAtOnce reports whether the player to move can end the game with a line.
func (p *position) winsAtOnce() bool {
	for rest := smalls[p.big].wins[p.turn()] & p.playable; rest != 0; rest &= rest - 1 {
		if p.small(rest.first()).wins[p.turn()] != 0 {
			return true
		}
	}
	return false
}

// chances sums a player's chances of completing each big line, in units of which
// a certain one has certain³. It is 0 only if the player can no longer win.
func (p *position) chances(player int) int64 {
	c := func(board int) int64 { return int64(p.small(board).chances[player]) }
	return c(4)*(c(0)*c(8)+c(1)*c(7)+c(2)*c(6)+c(3)*c(5)) +
		c(0)*(c(1)*c(2)+c(3)*c(6)) + c(8)*(c(2)*c(5)+c(6)*c(7))
}

// WinsBoard reports whether a player's mark in a cell would win its small board.
func WinsBoard(b engine.Board, c engine.Cell, player engine.Mark) bool {
	p, m := newPosition(b), moveAt(c)
	return p.small(int(m / 9)).wins[player-engine.X].has(int(m % 9))
}
