package training

import (
	"slices"
	"testing"
	"time"

	"tictactoe/engine"
)

var newYear = time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)

func TestPuzzleDependsOnTheDayAlone(t *testing.T) {
	board := func(r PuzzleRequest) engine.Board { return must(r.Make(t.Context())).Game.Board() }
	today := PuzzleRequest{Date: newYear}
	lateElsewhere := PuzzleRequest{Date: time.Date(2027, 1, 1, 23, 59, 0, 0, time.FixedZone("", -11*3600))}
	if board(today) != board(lateElsewhere) || board(today) == board(PuzzleRequest{Date: newYear, Number: 1}) || board(today) == board(PuzzleRequest{Date: newYear.AddDate(0, 0, 1)}) {
		t.Error("the puzzles do not follow the days")
	}
}

// BenchmarkPuzzle makes a year's puzzles.
func BenchmarkPuzzle(b *testing.B) {
	for name, r := range map[string]PuzzleRequest{"usual": {}, "15x15 in 5": {Rules: engine.Rules{Rows: 15, Cols: 15}, Moves: 5}} {
		b.Run(name, func(b *testing.B) {
			var times []float64
			for b.Loop() {
				for day := range 365 {
					start := time.Now()
					r.Date = newYear.AddDate(0, 0, day)
					must(r.Make(b.Context()))
					times = append(times, time.Since(start).Seconds())
				}
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)*95/100], "s-p95")
			b.ReportMetric(times[len(times)-1], "s-slowest")
		})
	}
}
