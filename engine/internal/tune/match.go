package main

import (
	"math"
	"math/rand/v2"

	"tictactoe/engine"
	"tictactoe/engine/internal/naive"
	"tictactoe/engine/internal/search"
)

// match plays fresh openings, each from both sides. It returns the first's score
// in percent, and half the width of its 95% interval.
func match(first, second *search.Scales, games, nodes int, seed uint64) (score, margin float64) {
	rounds := inParallel(max(games/2, 1), seed, func(rng *rand.Rand) float64 {
		start := opening(second.New(empty), rng)
		return (pointsForX(start, first, second, nodes) + 100 - pointsForX(start, second, first, nodes)) / 2
	})
	var squares float64
	for _, points := range rounds {
		score, squares = score+points, squares+points*points
	}
	n := float64(len(rounds))
	return score / n, 1.96 * math.Sqrt((squares/n-score*score/n/n)/n)
}

func pointsForX(b engine.Board, x, o *search.Scales, nodes int) float64 {
	players := [...]*search.Search{engine.X: x.New(b), engine.O: o.New(b)}
	for range 2 * longestGame {
		c := best(players[b.Turn()], b, nodes)
		if c.Score.Won() { // which is a proof
			return [...]float64{engine.X: 100, engine.O: 0}[b.Turn()]
		}
		b = naive.After(b, c.Cell)
	}
	return 50
}
