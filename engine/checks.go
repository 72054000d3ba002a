package engine

// A Line is an unbroken run of one player's marks, from one end to the other.
type Line []Cell

// A direction is one step along a line.
type direction struct{ down, right int }

var (
	across  = direction{0, 1}
	down    = direction{1, 0}
	falling = direction{1, 1}
	rising  = direction{-1, 1}

	directions = [...]direction{across, down, falling, rising}
)

func (c Cell) step(d direction, n int) Cell {
	return Cell{c.Row + n*d.down, c.Col + n*d.right}
}

// resultAt returns the result as seen from a marked cell. Lines come before
// the draw, since the move that fills the board may also win.
func (b *Board) resultAt(c Cell) Result {
	switch won := b.checkRow(c) || b.checkColumn(c) || b.checkDiagonals(c); {
	case won && b.at(c) == X:
		return XWon
	case won:
		return OWon
	case b.checkDraw():
		return Draw
	default:
		return Unfinished
	}
}

func (b *Board) checkRow(c Cell) bool { return b.wins(c, across) }

func (b *Board) checkColumn(c Cell) bool { return b.wins(c, down) }

func (b *Board) checkDiagonals(c Cell) bool { return b.wins(c, falling) || b.wins(c, rising) }

func (b *Board) checkDraw() bool {
	r := b.Rules()
	return int(b.moves) == r.Rows*r.Cols
}

func (b *Board) wins(c Cell, d direction) bool {
	_, length := b.run(c, d)
	return length >= b.Rules().InARow
}

// run walks both ways from a marked cell for as long as the mark repeats.
func (b *Board) run(c Cell, d direction) (first Cell, length int) {
	mark := b.at(c)
	for first = c; b.at(first.step(d, -1)) == mark; {
		first = first.step(d, -1)
	}
	for b.at(first.step(d, length)) == mark {
		length++
	}
	return first, length
}

// Lines returns the lines that won the game: none until it is won, and several
// where the last move completed several.
func (b Board) Lines() []Line {
	winner := b.result.Winner()
	if winner == Empty {
		return nil
	}
	var lines []Line
	for c := range b.Rules().cells() {
		if b.at(c) != winner {
			continue
		}
		for _, d := range directions {
			if first, length := b.run(c, d); first == c && length >= b.Rules().InARow {
				line := make(Line, length)
				for i := range line {
					line[i] = c.step(d, i)
				}
				lines = append(lines, line)
			}
		}
	}
	return lines
}

// Blocked reports whether every line holds marks of both players, so that
// nobody can win any more. The game still runs until the board is full.
func (b Board) Blocked() bool {
	r := b.Rules()
	for c := range r.cells() {
		for _, d := range directions {
			var seen [O + 1]bool
			for i := range r.InARow {
				seen[b.at(c.step(d, i))] = true
			}
			if r.Contains(c.step(d, r.InARow-1)) && (!seen[X] || !seen[O]) {
				return false
			}
		}
	}
	return true
}
