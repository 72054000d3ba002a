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
	const stepsBack = 4 // from a position in which every move loses at once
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
		if len(Wins(next)) > 0 {
			game = game[:max(len(game)-1-rng.IntN(stepsBack), 1)]
		} else {
			game = append(game, next)
		}
	}
}
