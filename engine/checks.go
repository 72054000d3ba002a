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
	own, inARow := b.cellsOf(mark), b.rules().InARow
	switch won := own.checkRow(c, inARow) || own.checkColumn(c, inARow) || own.checkDiagonals(c, inARow); {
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

func (s *cellSet) checkRow(c Cell, inARow int) bool {
	return s.run(c, across) >= inARow
}

func (s *cellSet) checkColumn(c Cell, inARow int) bool {
	return s.run(c, down) >= inARow
}

func (s *cellSet) checkDiagonals(c Cell, inARow int) bool {
	return s.run(c, downRight) >= inARow || s.run(c, downLeft) >= inARow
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
			if length := own.run(c, d); length >= b.rules().InARow {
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

// Blocked reports whether every line holds marks of both players, so that
// nobody can win any more. The game still runs until the board is full.
// In [Ultimate] it goes by the closed small boards. [Vanishing] is never blocked.
func (b Board) Blocked() bool {
	if b.kind != Classic {
		return b.kind == Ultimate && b.bigBoard(X).result == Draw && b.bigBoard(O).result == Draw
	}
	r := b.Rules()
	for c := range r.cells() {
		for _, d := range Directions() {
			var seen [O + 1]bool
			for i := range r.InARow {
				seen[b.at(c.Step(d, i))] = true
			}
			if r.Contains(c.Step(d, r.InARow-1)) && (!seen[X] || !seen[O]) {
				return false
			}
		}
	}
	return true
}
