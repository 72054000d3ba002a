package lessons

import (
	"math/rand/v2"
	"slices"

	"tictactoe/engine"
	"tictactoe/model/internal/threat"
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

// appeal grows with the rows of either mark that touch a free cell.
func appeal(b engine.Board, c engine.Cell) (sum int) {
	for _, step := range [...]engine.Cell{{Col: 1}, {Row: 1}, {Row: 1, Col: 1}, {Row: 1, Col: -1}} {
		for _, mark := range [...]engine.Mark{engine.X, engine.O} {
			length := rowLength(b, c, step, mark) + rowLength(b, c, engine.Cell{Row: -step.Row, Col: -step.Col}, mark)
			sum += length * length * length
		}
	}
	return sum
}

// rowLength counts the marks that follow a cell in one direction.
func rowLength(b engine.Board, c, step engine.Cell, mark engine.Mark) (n int) {
	for b.At(engine.Cell{Row: c.Row + (n+1)*step.Row, Col: c.Col + (n+1)*step.Col}) == mark {
		n++
	}
	return n
}
