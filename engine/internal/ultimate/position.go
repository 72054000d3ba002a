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
	chances [2][9]uint16 // by player and small board
	big     pattern      // the small boards that are won
	closed  places
	played  int
	hash    uint64 // of the boards alone
}

func newPosition(b engine.Board) position {
	fillSmalls()
	var p position
	for board := range p.boards {
		p.chances[0][board], p.chances[1][board] = smalls[0].chances[0], smalls[0].chances[1]
	}
	for i := range 81 {
		if c := (engine.Cell{Row: i / 9, Col: i % 9}); b.At(c) != engine.Empty {
			p.put(moveAt(c), int(b.At(c)-engine.X))
		}
	}
	return p
}

func (p *position) turn() int { return p.played & 1 }

func (p *position) put(m move, player int) {
	board, place := int(m/9), int(m%9)
	if smalls[p.boards[board]].wins[player]>>place&1 != 0 {
		p.big = p.big.with(board, player)
	}
	p.boards[board] = p.boards[board].with(place, player)
	now := &smalls[p.boards[board]]
	p.chances[0][board], p.chances[1][board] = now.chances[0], now.chances[1]
	if now.free == 0 {
		p.closed |= 1 << board
	}
	if p.playable = 1 << place; p.playable&p.closed != 0 {
		p.playable = everywhere &^ p.closed
	}
	p.played++
	salt := uint64(2*int(m)+player+1) * golden
	p.hash += (salt ^ salt>>29) * salt
}

// golden scatters the bits of what it multiplies.
const golden = 0x9e3779b97f4a7c15

// winsAtOnce reports whether the player to move can end the game with a line.
func (p *position) winsAtOnce() bool {
	for rest := smalls[p.big].wins[p.turn()] & p.playable; rest != 0; rest &= rest - 1 {
		if smalls[p.boards[rest.first()]].wins[p.turn()] != 0 {
			return true
		}
	}
	return false
}

// hope sums a player's chances of completing each big line, in units of
// certain squared. It is 0 only if the player can no longer win.
func (p *position) hope(player int) int {
	c := func(board int) int64 { return int64(p.chances[player][board]) }
	sum := c(4)*(c(0)*c(8)+c(1)*c(7)+c(2)*c(6)+c(3)*c(5)) +
		c(0)*(c(1)*c(2)+c(3)*c(6)) + c(8)*(c(2)*c(5)+c(6)*c(7))
	return int((sum + certain - 1) / certain)
}

// WinsBoard reports whether a player's mark in a cell would win its small board.
func WinsBoard(b engine.Board, c engine.Cell, player engine.Mark) bool {
	m := moveAt(c)
	return smalls[newPosition(b).boards[m/9]].wins[player-engine.X]>>(m%9)&1 != 0
}
