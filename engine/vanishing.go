package engine

const (
	keptMarks      = 3  // by each player in the vanishing game
	vanishingMoves = 50 // by both together, before it is drawn
)

// Vanishes returns a player's marks in the order in which they will go. Once
// there are three, the first goes with that player's next move. It returns
// none in any game but [Vanishing].
func (b Board) Vanishes(player Mark) []Cell {
	var marks []Cell
	for age := min(int(b.moves), len(b.trail)) - 1; age >= 0 && b.kind == Vanishing; age-- {
		if c := b.trail.cell(age); b.at(c) == player {
			marks = append(marks, c)
		}
	}
	return marks
}

// MovesLeft returns how many more moves, by both players together, make a
// [Vanishing] game a draw. The other games have no such limit, and give 0.
func (b Board) MovesLeft() int {
	if b.kind != Vanishing {
		return 0
	}
	return vanishingMoves - int(b.moves)
}

func (b *Board) playVanishing(c Cell) {
	if oldest := b.trail.cell(len(b.trail) - 1); int(b.moves) >= len(b.trail) {
		b.cellsOf(b.Turn())[oldest.Row] &^= 1 << oldest.Col
	}
	b.put(c, b.Turn())
	b.trail.add(c, len(b.trail))
	if result := b.resultAt(c); result.Winner() != Empty {
		b.result = result
	} else if b.moves == vanishingMoves {
		b.result = Draw
	}
}
