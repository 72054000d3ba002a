package training

import (
	"math/rand/v2"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/threat"
)

// One move in lapseOdds is careless. Those are what a learner can punish.
const lapseOdds = 4

// plausibleMove plays as a casual player does: it takes a win, blocks a loss, and
// otherwise joins or cuts the longest rows. A lapse is any move near the others.
// The computer's levels are too slow here, where an exercise can take thousands of moves.
func plausibleMove(b engine.Board, rng *rand.Rand) engine.Cell {
	if wins := threat.Of(b, b.Turn()).Wins(); len(wins) > 0 {
		return wins[0]
	}
	near := slices.DeleteFunc(b.Free(), func(c engine.Cell) bool { return !isCentral(b, c) && appeal(b, c) == 0 })
	rng.Shuffle(len(near), func(i, j int) { near[i], near[j] = near[j], near[i] })
	if rng.IntN(lapseOdds) == 0 {
		return near[0]
	}
	if blocks := threat.Of(b, b.Turn().Opponent()).Wins(); len(blocks) > 0 {
		return blocks[0]
	}
	return slices.MaxFunc(near, func(c, d engine.Cell) int { return appeal(b, c) - appeal(b, d) })
}

// isCentral reports whether a cell is the centre, or touches it.
func isCentral(b engine.Board, c engine.Cell) bool {
	down, across := c.Row-b.Rules().Rows/2, c.Col-b.Rules().Cols/2
	return down*down <= 1 && across*across <= 1
}

// appeal grows with the rows of either mark that touch a free cell. A row that is
// blocked at one end counts less. Such a three is kept for later, as players
// keep it, and without that a run of fours would be ten times as rare.
func appeal(b engine.Board, c engine.Cell) (sum int) {
	for _, d := range engine.Directions() {
		for _, mark := range [...]engine.Mark{engine.X, engine.O} {
			ahead, isOpenAhead := row(b, c, d, mark)
			behind, isOpenBehind := row(b, c, d.Reversed(), mark)
			switch length := ahead + behind; {
			case isOpenAhead && isOpenBehind:
				sum += length * length * length
			case length < 3:
				sum += length * length
			}
		}
	}
	return sum
}

// row counts the marks that follow a cell in one direction, and reports whether a free cell comes after them.
func row(b engine.Board, c engine.Cell, d engine.Direction, mark engine.Mark) (length int, isOpen bool) {
	for {
		c = c.Step(d, 1)
		if next := b.At(c); next != mark {
			return length, next == engine.Empty && b.Rules().Contains(c)
		}
		length++
	}
}
