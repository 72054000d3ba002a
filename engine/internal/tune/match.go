package main

import (
	"fmt"
	"math"
	"math/rand/v2"

	"tictactoe/engine"
	"tictactoe/engine/internal/naive"
	"tictactoe/engine/internal/search"
)

// A player is the search with certain numbers.
type player struct {
	scales  *search.Scales
	margins search.Margins
}

// move starts afresh each time, as the game does.
func (p player) move(b engine.Board, nodes int) search.Choice {
	s := p.scales.New(b)
	s.Margins = p.margins
	return best(s, b, nodes)
}

// A tally is a player's score in each round, in percent.
type tally []float64

// interval returns the mean score, and half the width of its 95% interval.
func (t tally) interval() (mean, half float64) {
	n, meanSquare := float64(len(t)), 0.0
	for _, points := range t {
		mean, meanSquare = mean+points/n, meanSquare+points*points/n
	}
	return mean, 1.96 * math.Sqrt(max(meanSquare-mean*mean, 0)/n)
}

func (t tally) String() string {
	mean, half := t.interval()
	return fmt.Sprintf("%.1f%% ± %.1f (95%% interval) in %d games", mean, half, 2*len(t))
}

// match returns the score of one set of weights against another.
func match(first, second *search.Scales, games, nodes int, seed uint64) tally {
	return inParallel(max(games/2, 1), seed, func(rng *rand.Rand) float64 {
		return round(player{first, search.Chosen}, player{second, search.Chosen}, nodes, rng)
	})
}

// round plays a fresh opening from both sides, and returns the first's score.
func round(first, second player, nodes int, rng *rand.Rand) float64 {
	start := opening(second.scales.New(empty), rng)
	return (points(start, first, second, nodes) + 100 - points(start, second, first, nodes)) / 2
}

// points plays on from b until there is a proof, and returns the mover's score.
func points(b engine.Board, mover, other player, nodes int) float64 {
	win := 100.0 // the score if the player now to move wins
	for range 2 * longestGame {
		c := mover.move(b, nodes)
		switch {
		case c.Score.Won():
			return win
		case c.Score.Lost():
			return 100 - win
		}
		b, mover, other, win = naive.After(b, c.Cell), other, mover, 100-win
	}
	return 50
}
