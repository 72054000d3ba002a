package main

import (
	"bytes"
	"cmp"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"tictactoe/engine/internal/naive"
	"tictactoe/engine/internal/search"
)

const committed = "../search/weights.go"

func TestTinyFitLowersBothLosses(t *testing.T) {
	w, err := read(committed)
	if err != nil {
		t.Fatal(err)
	}
	p := firstMoveScorer()
	s, lessons := w.Scales().New(empty), selfPlay(w, 120, 100, 1)
	var samples []sample
	for _, l := range lessons {
		samples = append(samples, newSample(s, l))
	}
	half := len(lessons) / 2 // the rest are held out
	if fitted := fitEstimate(samples[:half], rand.New(rand.NewPCG(1, 1))); fitted.loss(samples[half:]) >= new(estimate).loss(samples[half:]) {
		t.Errorf("the estimate's loss is %v", fitted.loss(samples[half:]))
	}

	loss := func(p moveScorer) (sum float64) {
		for _, l := range lessons[half:] {
			sum += p.learn(s, l)
		}
		return sum
	}
	if p.fit(s, lessons[:half], rand.New(rand.NewPCG(1, 1))); loss(p) >= loss(firstMoveScorer()) {
		t.Errorf("the move score's loss is %v, from %v", loss(p), loss(firstMoveScorer()))
	}
}

func TestCommittedWeightsAreAsWrittenAndBeatNone(t *testing.T) {
	w, err := read(committed)
	again := filepath.Join(t.TempDir(), "weights.go")
	if err != nil || write(again, w) != nil {
		t.Fatal(err)
	}
	got, _ := os.ReadFile(again)
	if want, _ := os.ReadFile(committed); !bytes.Equal(got, want) {
		t.Error("the file has been edited")
	}
	if score, margin := match(w.Scales(), new(search.Weights).Scales(), 20, 200, 1).interval(); score-margin < 60 {
		t.Errorf("scored %v ± %v", score, margin)
	}
}

func TestSurveyTellsWhichMarginsMatter(t *testing.T) {
	around := search.Margins{Near: 60, Window: 30, Reply: 90}
	play := func(first, second search.Margins, _ *rand.Rand) float64 {
		return 50 + float64(first.Near-second.Near)/2 - float64(first.Window-second.Window)/2
	}
	want := map[string]float64{"Near": 70, "Window": 40}
	for _, got := range survey(around, 4000, 1, play) {
		if mean, _ := got.score.interval(); math.Abs(mean-cmp.Or(want[got.margin], 50)) > 2 {
			t.Errorf("a greater %s scores %v", got.margin, got.score)
		}
		delete(want, got.margin)
	}
	if len(want) > 0 {
		t.Errorf("no trial of %v", want)
	}
}

func TestProofEndsAGame(t *testing.T) {
	p := player{search.Fitted(), search.Chosen}
	for position, want := range map[string]float64{"XX./OO./...": 100, "XX./XO./..O": 0} {
		if got := points(naive.Parse(position, 3), p, p, 100); got != want {
			t.Errorf("%s gives the mover %v, want %v", position, got, want)
		}
	}
}

func TestInterval(t *testing.T) {
	if got, want := (tally{0, 50, 100, 100}).String(), "62.5% ± 40.6 (95% interval) in 8 games"; got != want {
		t.Errorf("%s, want %s", got, want)
	}
}
