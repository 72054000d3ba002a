package main

import (
	"math"
	"math/rand/v2"

	"tictactoe/engine/internal/search"
)

// The estimate is fitted in units of log odds. The two players' counts of a term
// rise and fall together, so its features are the mover's lead in each term and
// then their totals, which are easier to tell apart.
const features = 2 * int(search.Terms)

// A sample is a lesson's features that are not zero.
type sample struct {
	features []uint8
	values   []float32
	chance   float64
}

func newSample(s *search.Search, l lesson) sample {
	all := [features]float32{search.Tempo: 1}
	lead, total := all[:search.Terms], all[search.Terms:]
	for _, c := range l.board.Free() {
		mine, theirs := s.Terms(l.board, c)
		for _, t := range mine {
			lead[t]++
			total[t]++
		}
		for _, t := range theirs {
			lead[t]--
			total[t]++
		}
	}
	clear(total[:search.FirstMarked]) // these would only tell the size of the board
	e := sample{chance: l.chance}
	for i, value := range all {
		if value != 0 {
			e.features, e.values = append(e.features, uint8(i)), append(e.values, value)
		}
	}
	return e
}

// An estimate has a knob for each feature in each of the search's sums.
type estimate [features][search.Sums]knob

// chance returns that of the player to move, and which of the sums count in it.
func (w *estimate) chance(e sample) (chance float64, counts [search.Sums]bool) {
	var sums [search.Sums]float64
	for i, f := range e.features {
		for n := range sums {
			sums[n] += w[f][n].value * float64(e.values[i])
		}
	}
	bonus, penalty := max(sums[search.Bonus], 0), min(sums[search.Penalty], 0)
	return logistic(sums[search.Base] + bonus + penalty), [...]bool{search.Base: true, search.Bonus: bonus != 0, search.Penalty: penalty != 0}
}

// loss is the mean square of the error in a chance.
func (w *estimate) loss(samples []sample) (mean float64) {
	for _, e := range samples {
		chance, _ := w.chance(e)
		miss := chance - e.chance
		mean += miss * miss / float64(len(samples))
	}
	return mean
}

// fitEstimate starts from small random weights, so that the sums come to differ.
// It draws batches of samples, and turns the knobs after each, by less each time.
func fitEstimate(samples []sample, rng *rand.Rand) *estimate {
	const drawsPerSample, firstRate, firstSpread = 30, 0.004, 0.05
	w, steps := new(estimate), stepSizes(samples)
	for f := range w {
		for n := range w[f] {
			w[f][n].value = rng.NormFloat64() * firstSpread * steps[f]
		}
	}
	batches := len(samples) * drawsPerSample / batch
	for done := range batches {
		for range batch {
			w.learn(samples[rng.IntN(len(samples))])
		}
		rate := firstRate * (1 - float64(done)/float64(batches))
		for f := range w {
			for n := range w[f] {
				w[f][n].turn(rate * steps[f])
			}
		}
	}
	return w
}

// stepSizes gives each feature the inverse of its usual size, since some count
// hundreds of cells and others one. A feature that never occurs gets 0.
func stepSizes(samples []sample) (steps [features]float64) {
	var times, squares [features]float64
	for _, e := range samples {
		for i, f := range e.features {
			times[f]++
			squares[f] += float64(e.values[i] * e.values[i])
		}
	}
	for f := range steps {
		steps[f] = math.Sqrt(times[f] / max(squares[f], 1))
	}
	return steps
}

// learn adds the slopes that bring the chance nearer to the sample's.
func (w *estimate) learn(e sample) {
	chance, counts := w.chance(e)
	for n := range counts {
		for i := 0; counts[n] && i < len(e.features); i++ {
			w[e.features[i]][n].slope += (chance - e.chance) * float64(e.values[i])
		}
	}
}

func (w *estimate) into(weights *search.Weights) {
	inParts := func(odds float64) int16 { return int16(math.Round(odds * search.PointsPerOdds * search.PartsPerPoint)) }
	for t := range search.Terms {
		for n := range search.Sums {
			lead, total := w[t][n].value, w[search.Terms+t][n].value
			weights[t].ToMove[n], weights[t].Waiting[n] = inParts(lead+total), inParts(lead-total)
		}
	}
}
