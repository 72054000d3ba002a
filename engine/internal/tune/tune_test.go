package main

import (
	"bytes"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"tictactoe/engine/internal/search"
)

const committed = "../search/weights.go"

func TestTinyFitLowersBothLosses(t *testing.T) {
	w, err := read(committed)
	if err != nil {
		t.Fatal(err)
	}
	p := firstPromise()
	s, lessons := w.Scales().New(empty), selfPlay(w, 120, 100, 1)
	var samples []sample
	for _, l := range lessons {
		samples = append(samples, newSample(s, l))
	}
	half := len(lessons) / 2 // the rest are held out
	if fitted := fitEstimate(samples[:half]); fitted.loss(samples[half:]) >= new(estimate).loss(samples[half:]) {
		t.Errorf("the estimate's loss is %v", fitted.loss(samples[half:]))
	}

	loss := func(p promise) (sum float64) {
		for _, l := range lessons[half:] {
			sum += p.learn(s, l)
		}
		return sum
	}
	if p.fit(s, lessons[:half], rand.New(rand.NewPCG(1, 1))); loss(p) >= loss(firstPromise()) {
		t.Errorf("the promise's loss is %v, from %v", loss(p), loss(firstPromise()))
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
	if score, margin := match(w.Scales(), new(search.Weights).Scales(), 20, 200, 1); score-margin < 60 {
		t.Errorf("scored %v ± %v", score, margin)
	}
}
