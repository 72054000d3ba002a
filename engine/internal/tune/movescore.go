package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"tictactoe/engine/internal/search"
)

// A moveScorer is the weights of attack and of defence while they are fitted, in
// units of log odds that a move is the best.
type moveScorer [2][search.Terms]knob

// firstMoveScorer knows only that a greater shape is better.
func firstMoveScorer() (p moveScorer) {
	for t := range search.Terms {
		worth := math.Pow(float64(t)/float64(search.Terms), 2)
		p[0][t].value, p[1][t].value = 2*worth, worth
	}
	return p
}

// fit goes once through the lessons, and turns the knobs after each batch, by less each time.
func (p *moveScorer) fit(s *search.Search, lessons []lesson, rng *rand.Rand) {
	const firstRate = 0.03
	for done, i := range rng.Perm(len(lessons)) {
		p.learn(s, lessons[i])
		if done%batch != batch-1 {
			continue
		}
		rate := firstRate * (1 - float64(done)/float64(len(lessons)))
		for side := range p {
			for t := range p[side] {
				p[side][t].turn(rate)
			}
		}
	}
}

// learn adds the slopes that make a lesson's move the highest scoring, and returns its loss.
func (p *moveScorer) learn(s *search.Search, l lesson) float64 {
	options := s.Options(l.board, limit(0))
	best := slices.Index(options, l.best.Cell)
	if best < 0 || l.best.Score.Lost() {
		return 0
	}
	terms, odds := make([][2][]search.Term, len(options)), make([]float64, len(options))
	var sum float64
	for i, c := range options {
		terms[i][0], terms[i][1] = s.Terms(l.board, c)
		for side := range p {
			for _, t := range terms[i][side] {
				odds[i] += p[side][t].value
			}
		}
		odds[i] = math.Exp(odds[i])
		sum += odds[i]
	}
	for i := range options {
		miss := odds[i] / sum
		if i == best {
			miss--
		}
		for side := range p {
			for _, t := range terms[i][side] {
				p[side][t].slope += miss
			}
		}
	}
	return math.Log(sum / odds[best])
}

func (p *moveScorer) into(weights *search.Weights) {
	for t := range search.Terms {
		weights[t].Attack = int16(math.Round(p[0][t].value * search.MoveScorePerOdds))
		weights[t].Defend = int16(math.Round(p[1][t].value * search.MoveScorePerOdds))
	}
}
