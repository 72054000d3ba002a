package engine

import "slices"

// SmallBoardOf returns the place, on the big board of [Ultimate], of the small board that holds a cell.
func SmallBoardOf(c Cell) Cell { return Cell{c.Row / 3, c.Col / 3} }

// OnlySmallBoard returns a cell of the one small board that may be played, if the
// game is [Ultimate] and there is no choice.
func (b Board) OnlySmallBoard() (Cell, bool) {
	if b.kind != Ultimate || b.result != Unfinished {
		return Cell{}, false
	}
	legal := b.Legal()
	return legal[0], !slices.ContainsFunc(legal, func(c Cell) bool { return SmallBoardOf(c) != SmallBoardOf(legal[0]) })
}

// SmallResult tells whether the small board that holds a cell is open, won or
// full. It is Unfinished off the board, and in any game but [Ultimate].
func (b Board) SmallResult(c Cell) Result {
	if b.kind != Ultimate || !b.rules().Contains(c) {
		return Unfinished
	}
	var small Board
	for place := range small.rules().cells() {
		if mark := b.at(Cell{c.Row/3*3 + place.Row, c.Col/3*3 + place.Col}); mark != Empty {
			small.claim(place, mark)
		}
	}
	return small.result
}

// bigBoard returns the classic board that has a cell for each small one. Those
// still open go to a player, or to nobody if that is Empty.
func (b *Board) bigBoard(open Mark) Board {
	var big Board
	for place := range big.rules().cells() {
		switch result := b.SmallResult(centreOf(place)); {
		case result == Draw:
			big.moves++
		case result != Unfinished:
			big.claim(place, result.Winner())
		case open != Empty:
			big.claim(place, open)
		}
	}
	if big.result == Unfinished && big.checkDraw() {
		big.result = Draw
	}
	return big
}

// claim marks a cell out of turn. A line that was made before still stands.
func (b *Board) claim(c Cell, m Mark) {
	b.put(c, m)
	if b.result == Unfinished {
		b.result = b.resultAt(c)
	}
}

// centreOf returns the middle cell of the small board at a place on the big one.
func centreOf(place Cell) Cell { return Cell{3*place.Row + 1, 3*place.Col + 1} }

// inWrongBoard reports whether a cell is in a closed small board, or outside
// the open one that the last move points to.
func (b *Board) inWrongBoard(c Cell) bool {
	last := b.trail.cell(0)
	sent := Cell{last.Row % 3, last.Col % 3}
	if b.moves > 0 && sent != SmallBoardOf(c) && b.SmallResult(centreOf(sent)) == Unfinished {
		return true
	}
	return b.SmallResult(c) != Unfinished
}

func (b *Board) playUltimate(c Cell) {
	b.put(c, b.Turn())
	b.trail.add(c, 1)
	b.result = b.bigBoard(Empty).result
}

func (b *Board) bigLines() []Line {
	lines := b.bigBoard(Empty).Lines()
	for _, line := range lines {
		for i, place := range line {
			line[i] = centreOf(place)
		}
	}
	return lines
}
