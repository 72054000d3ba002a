package ultimate

import (
	"fmt"
	"math"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/budget"
	"tictactoe/engine/internal/naive"
)

func BenchmarkNew(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		New()
	}
}

// BenchmarkBest spends as much as the expert does on a move, and fails if it allocates.
func BenchmarkBest(b *testing.B) {
	const nodes = 300_000
	board, s := afterRandomMoves(20, seeded(1)), New()
	legal, funds := board.Legal(), budget.New(b.Context(), math.MaxInt)
	think := func() {
		*s = Search{style: usual}
		s.Best(board, legal, funds.Part(nodes))
	}
	if allocations := testing.AllocsPerRun(1, think); allocations > 0 {
		b.Errorf("%v allocations", allocations)
	}
	b.ReportAllocs()
	for b.Loop() {
		think()
	}
	b.ReportMetric(float64(b.N*s.tried)/b.Elapsed().Seconds(), "moves/s")
}

// BenchmarkStyle plays the usual style with one number halved or doubled
// against the usual one. Each round is an opening played from both sides, so
// -benchtime 500x makes 1,000 games. A score well over 50% is a better number.
func BenchmarkStyle(b *testing.B) {
	var other style
	for _, number := range []struct {
		name  string
		value *int
	}{
		{"tempo", &other.tempo}, {"freedom", &other.freedom}, {"margin", &other.margin},
		{"care", &other.care}, {"taking", &other.taking}, {"freeing", &other.freeing},
	} {
		for _, percent := range []int{50, 200} {
			other = usual
			*number.value = *number.value * percent / 100
			b.Run(fmt.Sprint(number.name, "=", *number.value), func(b *testing.B) { match(b, other) })
		}
	}
}

// match reports a style's score against the usual one, and half the width of its 95% interval.
func match(b *testing.B, other style) {
	var sum, squares float64
	for rng := seeded(1); b.Loop(); {
		opening := afterRandomMoves(4, rng)
		points := (pointsForX(b, opening, other, usual) + 100 - pointsForX(b, opening, usual, other)) / 2
		sum, squares = sum+points, squares+points*points
	}
	rounds := float64(b.N)
	mean := sum / rounds
	b.ReportMetric(mean, "%")
	b.ReportMetric(1.96*math.Sqrt((squares/rounds-mean*mean)/rounds), "±%")
}

func pointsForX(b *testing.B, board engine.Board, x, o style) float64 {
	const nodes = 1_000
	players := map[engine.Mark]*Search{engine.X: {style: x}, engine.O: {style: o}}
	for board.Result() == engine.Unfinished {
		board = naive.After(board, players[board.Turn()].Best(board, board.Legal(), budget.New(b.Context(), nodes)).Cell)
	}
	return map[engine.Result]float64{engine.XWon: 100, engine.Draw: 50}[board.Result()]
}
