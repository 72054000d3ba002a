package main

import (
	"math"

	"tictactoe/engine/internal/search"
)

// The estimate is fitted by logistic regression, in units of log odds. The two
// players' counts of a term rise and fall together, so its features are the
// mover's lead in each term and then their totals, which are easier to tell apart.
const features = 2 * int(search.Terms)

// ridge pulls a weight towards zero unless many lessons speak for it.
const ridge = 100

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

type estimate [features]float64

func (w *estimate) chance(e sample) float64 {
	var odds float64
	for i, f := range e.features {
		odds += w[f] * float64(e.values[i])
	}
	return logistic(odds)
}

// loss is the mean square of the error in a chance.
func (w *estimate) loss(samples []sample) (mean float64) {
	for _, e := range samples {
		mean += math.Pow(w.chance(e)-e.chance, 2) / float64(len(samples))
	}
	return mean
}

// fitEstimate takes a few steps of Newton's method.
func fitEstimate(samples []sample) (w estimate) {
	for range 6 {
		var system [features][features + 1]float64 // the curvature, and in the last column the slope
		for i := range system {
			system[i][i], system[i][features] = ridge, ridge*w[i]
		}
		for _, e := range samples {
			p := w.chance(e)
			for i, row := range e.features {
				value := float64(e.values[i])
				system[row][features] += value * (p - e.chance)
				for j, col := range e.features {
					system[row][col] += value * float64(e.values[j]) * p * (1 - p)
				}
			}
		}
		for i := range system { // Gauss and Jordan; the ridge keeps every pivot above zero
			for row := range system {
				factor := system[row][i] / system[i][i]
				for col := i; col <= features && row != i; col++ {
					system[row][col] -= factor * system[i][col]
				}
			}
		}
		for i := range w {
			w[i] -= system[i][features] / system[i][i]
		}
	}
	return w
}

func (w *estimate) into(weights *search.Weights) {
	const parts = search.PointsPerOdds * search.PartsPerPoint
	for t := range search.Terms {
		lead, total := w[t], w[search.Terms+t]
		weights[t].ToMove, weights[t].Waiting = int16(math.Round((lead+total)*parts)), int16(math.Round((lead-total)*parts))
	}
}
