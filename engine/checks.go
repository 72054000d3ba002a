package engine

// A Line is an unbroken run of one player's marks, from one end to the other.
type Line []Cell

// A Direction is one step along a line.
type Direction struct{ Down, Right int }

var (
	across    = Direction{0, 1}
	down      = Direction{1, 0}
	downRight = Direction{1, 1}
	downLeft  = Direction{1, -1}
)

// Directions returns the four directions in which a line can run.
func Directions() [4]Direction { return [...]Direction{across, down, downRight, downLeft} }

// Reversed returns the step back along the same line.
func (d Direction) Reversed() Direction { return Direction{-d.Down, -d.Right} }

// Step returns the cell that lies n steps on in a direction. It may be off the board.
func (c Cell) Step(d Direction, n int) Cell {
	return Cell{c.Row + n*d.Down, c.Col + n*d.Right}
}

// resultAt returns the result as seen from a marked cell. Lines come before
// the draw, since the move that fills the board may also win.
func (b *Board) resultAt(c Cell) Result {
	mark := b.at(c)
	own, rules := b.cellsOf(mark), b.rules()
	switch won := own.checkRow(c, rules) || own.checkColumn(c, rules) || own.checkDiagonals(c, rules); {
	case won && mark == X:
		return XWon
	case won:
		return OWon
	case b.checkDraw():
		return Draw
	default:
		return Unfinished
	}
}

func (s *cellSet) checkRow(c Cell, r Rules) bool {
	return r.wins(s.run(c, across))
}

func (s *cellSet) checkColumn(c Cell, r Rules) bool {
	return r.wins(s.run(c, down))
}

func (s *cellSet) checkDiagonals(c Cell, r Rules) bool {
	return r.wins(s.run(c, downRight)) || r.wins(s.run(c, downLeft))
}

func (b *Board) checkDraw() bool {
	r := b.rules()
	return int(b.moves) == r.Rows*r.Cols
}

// run returns the length of the unbroken line through one of the set's cells.
func (s *cellSet) run(c Cell, d Direction) int {
	length := 1
	for next := c.Step(d, 1); s.has(next); next = next.Step(d, 1) {
		length++
	}
	for next := c.Step(d, -1); s.has(next); next = next.Step(d, -1) {
		length++
	}
	return length
}

// Lines returns the lines that won the game: none until it is won, and several
// where the last move completed several. In [Ultimate] a line is the centre
// cells of three small boards.
func (b Board) Lines() []Line {
	if b.kind == Ultimate {
		return b.bigLines()
	}
	winner := b.result.Winner()
	if winner == Empty {
		return nil
	}
	var lines []Line
	own := b.cellsOf(winner)
	for c := range b.Rules().cells() {
		for _, d := range Directions() {
			if d.Right < 0 {
				d = d.Reversed() // A line is read from left to right.
			}
			if !own.has(c) || own.has(c.Step(d, -1)) {
				continue // no line begins here
			}
			if length := own.run(c, d); b.rules().wins(length) {
				line := make(Line, length)
				for i := range line {
					line[i] = c.Step(d, i)
				}
				lines = append(lines, line)
			}
		}
	}
	return lines
}

// IsInLongerLine reports whether a marked cell is in a line of more marks than [Rules.InARow].
func (b Board) IsInLongerLine(c Cell) bool {
	for _, d := range Directions() {
		if b.cellsOf(b.at(c)).run(c, d) > b.rules().InARow {
			return true
		}
	}
	return false
}

// Blocked reports whether neither player has room for a line that wins, so that
// nobody can win any more. The game still runs until the board is full.
// In [Ultimate] it goes by the closed small boards. [Vanishing] is never blocked.
func (b Board) Blocked() bool {
	if b.kind != Classic {
		return b.kind == Ultimate && b.bigBoard(X).result == Draw && b.bigBoard(O).result == Draw
	}
	for c := range b.Rules().cells() {
		for _, d := range Directions() {
			if b.hasRoom(X, c, d) || b.hasRoom(O, c, d) {
				return false
			}
		}
	}
	return true
}

// hasRoom reports whether a player could still win with the line that begins at a cell.
func (b *Board) hasRoom(player Mark, first Cell, d Direction) bool {
	r := b.rules()
	if r.Exact && (b.at(first.Step(d, -1)) == player || b.at(first.Step(d, r.InARow)) == player) {
		return false // The line would be too long.
	}
	for i := range r.InARow {
		if b.at(first.Step(d, i)) == player.Opponent() {
			return false
		}
	}
	return r.Contains(first.Step(d, r.InARow-1))
}
