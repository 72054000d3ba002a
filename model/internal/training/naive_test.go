package training

import (
	"slices"

	"tictactoe/engine"
)

// A naive solver tries moves on a grid of its own, and shares no code with the computer.
type naive struct {
	side, inARow int
	marks        []engine.Mark
	lines        [][]int // every row of inARow cells
	player       engine.Mark
}

func newNaive(b engine.Board) *naive {
	r := b.Rules()
	n := &naive{side: r.Rows, inARow: r.InARow, player: b.Turn()}
	for i := range r.Rows * r.Cols {
		c := n.cell(i)
		n.marks = append(n.marks, b.At(c))
		for _, step := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
			var line []int
			for k := 0; k < r.InARow && r.Contains(engine.Cell{Row: c.Row + k*step[0], Col: c.Col + k*step[1]}); k++ {
				line = append(line, i+k*(step[0]*n.side+step[1]))
			}
			if len(line) == r.InARow {
				n.lines = append(n.lines, line)
			}
		}
	}
	return n
}

func (n *naive) cell(i int) engine.Cell { return engine.Cell{Row: i / n.side, Col: i % n.side} }

// gaps returns the free cells of the lines that a mark could finish in so many moves.
func (n *naive) gaps(mark engine.Mark, moves int) (cells []int) {
	for _, line := range n.lines {
		var count [3]int
		for _, i := range line {
			count[n.marks[i]]++
		}
		if count[mark.Opponent()] > 0 || count[engine.Empty] > moves {
			continue
		}
		for _, i := range line {
			if n.marks[i] == engine.Empty && !slices.Contains(cells, i) {
				cells = append(cells, i)
			}
		}
	}
	return cells
}

func (n *naive) finishes(mark engine.Mark) []engine.Cell {
	wins := n.gaps(mark, 1)
	return n.freeCellsThat(func(i int) bool { return slices.Contains(wins, i) })
}

func (n *naive) freeCellsThat(hold func(int) bool) (cells []engine.Cell) {
	for i, mark := range n.marks {
		if mark == engine.Empty && hold(i) {
			cells = append(cells, n.cell(i))
		}
	}
	return cells
}

// after answers a question with one more mark on the grid.
func (n *naive) after(i int, mark engine.Mark, question func() bool) bool {
	n.marks[i] = mark
	defer func() { n.marks[i] = engine.Empty }()
	return question()
}

// wins reports whether a mark that is to move wins within so many moves. A move
// outside its gaps helps no line in time, unless it is a block.
func (n *naive) wins(mark engine.Mark, moves int) bool {
	if len(n.gaps(mark, 1)) > 0 || moves == 1 {
		return len(n.gaps(mark, 1)) > 0
	}
	tries := n.gaps(mark.Opponent(), 1)
	if tries == nil {
		tries = n.gaps(mark, moves)
	}
	return slices.ContainsFunc(tries, func(i int) bool { return n.winsBy(i, mark, moves) })
}

// winsBy reports whether a move that makes no line wins in time against every reply.
func (n *naive) winsBy(i int, mark engine.Mark, moves int) bool {
	return moves > 1 && n.after(i, mark, func() bool {
		// If it does not win against no reply at all, it wins against none.
		if len(n.gaps(mark.Opponent(), 1)) > 0 || !n.wins(mark, moves-1) {
			return false
		}
		saves := func(reply int) bool {
			return !n.after(reply, mark.Opponent(), func() bool { return n.wins(mark, moves-1) })
		}
		// The likeliest replies are tried first, which only saves time.
		return !slices.ContainsFunc(n.gaps(mark, 1), saves) && !slices.ContainsFunc(n.gaps(mark, 2), saves) && n.freeCellsThat(saves) == nil
	})
}

func (n *naive) winningMoves(moves int) []engine.Cell {
	now := n.gaps(n.player, 1)
	return n.freeCellsThat(func(i int) bool { return slices.Contains(now, i) || n.winsBy(i, n.player, moves) })
}

// safeMoves is for 3×3, where no win takes over four moves.
func (n *naive) safeMoves() []engine.Cell {
	return n.freeCellsThat(func(i int) bool {
		return !n.after(i, n.player, func() bool { return n.wins(n.player.Opponent(), 4) })
	})
}
