package naive

import (
	"math/rand/v2"

	"tictactoe/engine"
)

// Exact returns an empty board for exactly five, of a size that must be valid.
func Exact(rows, cols int) engine.Board {
	b, err := engine.New(engine.Rules{Rows: rows, Cols: cols, InARow: 5, Exact: true})
	if err != nil {
		panic(err)
	}
	return b
}

// Streaky is [Sample] for players who leave many lines nearly full: X prefers the top
// rows, and O the bottom ones. Lines of six matter far more often than after even play.
func Streaky(empty engine.Board, free int, rng *rand.Rand) engine.Board {
	// After a move that loses at once it takes a few steps back, and once in so many dead ends it begins again.
	const stepsBack, deadEnds = 4, 200
	game := []engine.Board{empty}
	for {
		b := game[len(game)-1]
		cells := b.Free()
		if len(cells) <= free {
			return b
		}
		place := min(rng.IntN(len(cells)), rng.IntN(len(cells)), rng.IntN(len(cells)))
		if b.Turn() == engine.O {
			place = len(cells) - 1 - place
		}
		next := After(b, cells[place])
		if wins := Wins(next); len(wins) > 0 {
			next = After(b, wins[0])
		}
		switch {
		case len(Wins(next)) == 0:
			game = append(game, next)
		case rng.IntN(deadEnds) == 0:
			game = game[:1]
		default:
			game = game[:max(len(game)-1-rng.IntN(stepsBack), 1)]
		}
	}
}
