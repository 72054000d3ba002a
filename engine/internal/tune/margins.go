package main

import (
	"math/rand/v2"
	"reflect"

	"tictactoe/engine/internal/search"
)

// A trial is how a margin that is a third greater scores against one a third smaller.
type trial struct {
	margin string
	score  tally
}

// A contest plays a round between two sets of margins, and returns the first's score.
type contest func(first, second search.Margins, rng *rand.Rand) float64

// survey tries all the margins in the same games. In each round, chance gives
// the greater value of each to one player and the smaller to the other, so over
// many rounds the other margins favour neither.
func survey(around search.Margins, games int, seed uint64, play contest) []trial {
	fields := reflect.VisibleFields(reflect.TypeOf(around))
	rounds := inParallel(max(games/2, 1), seed, func(rng *rand.Rand) []float64 {
		players, greater := [2]search.Margins{around, around}, make([]int, len(fields))
		for i := range fields {
			greater[i] = rng.IntN(2)
			nudge(&players[greater[i]], i, +1)
			nudge(&players[1-greater[i]], i, -1)
		}
		first, scores := play(players[0], players[1], rng), make([]float64, len(fields))
		for i, who := range greater {
			scores[i] = [2]float64{first, 100 - first}[who]
		}
		return scores
	})

	trials := make([]trial, len(fields))
	for i, field := range fields {
		trials[i].margin = field.Name
		for _, scores := range rounds {
			trials[i].score = append(trials[i].score, scores[i])
		}
	}
	return trials
}

func nudge(m *search.Margins, field int, thirds int64) {
	v := reflect.ValueOf(m).Elem().Field(field)
	v.SetInt(v.Int() + v.Int()*thirds/3)
}
