package coach

import (
	"context"
	"flag"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/gamefile"
	"tictactoe/model/internal/match"
)

var gamesToReview = flag.String("games", hopelessGame+"\n"+earlyLoss, "the games for BenchmarkReview, or a file of them")

// BenchmarkReview reviews games one after another, and holds each better move at a
// turning point to three seconds of the search that solve uses.
func BenchmarkReview(b *testing.B) {
	var toTurning, toEnd []float64
	var starred, refuted float64
	games := gamefile.Reader{}.Argument(*gamesToReview)
	for b.Loop() {
		for i := range games.Texts {
			g, start := must(games.Read(i)), time.Now()
			var review Review
			for review = range must(new(Findings).NewReview(g)).Work(b.Context()) {
				if len(toTurning) == len(toEnd) && (review.Turning > 0 || review.Stage > Looking) {
					toTurning = append(toTurning, time.Since(start).Seconds())
				}
			}
			toEnd = append(toEnd, time.Since(start).Seconds())

			if m, _ := review.MistakeAt(review.Turning); m.HasBetter() {
				starred++
				ctx, cancel := context.WithTimeout(b.Context(), 3*time.Second)
				if bot.Solve(ctx, g.At(m.Number-1).Board().After(m.Better), nil).Value == bot.Win {
					refuted++
				}
				cancel()
			}
		}
	}
	percentile := func(times []float64, percent int) float64 {
		return slices.Sorted(slices.Values(times))[(len(times)*percent+99)/100-1]
	}
	b.ReportMetric(percentile(toTurning, 95), "s-to-turning-95%")
	b.ReportMetric(percentile(toEnd, 50), "s-median")
	b.ReportMetric(percentile(toEnd, 95), "s-95%")
	b.ReportMetric(float64(len(toEnd)), "games")
	b.ReportMetric(starred, "with-better")
	b.ReportMetric(refuted, "refuted")
}

// BenchmarkLongReview reviews random games on 19×19.
func BenchmarkLongReview(b *testing.B) {
	for _, inARow := range []int{5, 9} {
		g := randomGame(engine.Rules{Rows: 19, Cols: 19, InARow: inARow}, rand.New(rand.NewPCG(1, 1)))
		b.Run(match.Count(g.Played(), "move"), func(b *testing.B) {
			for b.Loop() {
				must(must(new(Findings).NewReview(g)).Until(b.Context(), Complete))
			}
		})
	}
}
