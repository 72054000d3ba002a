package main

import (
	"context"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
	"tictactoe/engine/internal/naive"
	"tictactoe/engine/internal/search"
)

// empty is the board of every game. The weights serve all boards, but matter most here.
var empty = naive.Empty(15, 15, 5)

const (
	longestGame = 70  // in moves; later ones are mostly those of a dead draw
	strayEvery  = 10  // one move in so many is not the search's own, to see more kinds of position
	strayAmong  = 8   // it is one of so many that score the most
	hindsight   = 0.7 // how much of a position's chance is that of the next one in its game
)

// A lesson is a position and what the search made of it.
type lesson struct {
	board  engine.Board
	best   search.Choice
	chance float64 // that the player to move wins, with a draw as half
}

func limit(nodes int) budget.Budget { return budget.New(context.Background(), nodes) }

func best(s *search.Search, b engine.Board, nodes int) search.Choice {
	return s.Best(b, b.Free(), limit(nodes))
}

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// inParallel plays so many games on all cores. Each has random numbers of its
// own, so the results do not depend on the number of cores.
func inParallel[T any](games int, seed uint64, play func(*rand.Rand) T) []T {
	results := make([]T, games)
	var next atomic.Int64
	var cores sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		cores.Go(func() {
			for i := next.Add(1) - 1; i < int64(games); i = next.Add(1) - 1 {
				results[i] = play(rand.New(rand.NewPCG(seed, uint64(i))))
			}
		})
	}
	cores.Wait()
	return results
}

// opening returns a few random marks near each other: the most level of several tries.
func opening(s *search.Search, rng *rand.Rand) (level engine.Board) {
	side, span, least := empty.Rules().Rows, 5+rng.IntN(5), search.Score(math.MaxInt32)
	for range 8 {
		b, top, left := empty, rng.IntN(side-span+1), rng.IntN(side-span+1)
		for _, i := range rng.Perm(span * span)[:2+rng.IntN(5)] {
			b = naive.After(b, engine.Cell{Row: top + i/span, Col: left + i%span})
		}
		if score := best(s, b, 400).Score; max(score, -score) < least {
			level, least = b, max(score, -score)
		}
	}
	return level
}

// play plays a game on from b. It returns a lesson for each position in which
// the weights matter, and the chance of the first.
func play(s *search.Search, b engine.Board, moves, nodes int, rng *rand.Rand) (lessons []lesson, chance float64) {
	c, options := best(s, b, nodes), s.Options(b, limit(nodes))
	chance = logistic(float64(c.Score) / search.PointsPerOdds)
	next := c.Cell
	if len(options) > 0 && rng.IntN(strayEvery) == 0 {
		next = s.Rank(b, options)[rng.IntN(min(len(options), strayAmong))]
	}
	if after := naive.After(b, next); moves > 1 && after.Result() == engine.Unfinished {
		var theirs float64
		lessons, theirs = play(s, after, moves-1, nodes, rng)
		if next == c.Cell && !c.Score.Won() && !c.Score.Lost() {
			chance += hindsight * (1 - theirs - chance)
		}
	}
	if len(options) > 0 {
		lessons = append(lessons, lesson{b, c, chance})
	}
	return lessons, chance
}

func selfPlay(w *search.Weights, games, nodes int, seed uint64) []lesson {
	scales := w.Scales()
	return slices.Concat(inParallel(games, seed, func(rng *rand.Rand) []lesson {
		s := scales.New(empty)
		lessons, _ := play(s, opening(s, rng), longestGame, nodes, rng)
		return lessons
	})...)
}
