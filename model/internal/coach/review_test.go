package coach

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/notation"
)

func reviewed(ctx context.Context, g match.Game) Review {
	review := must(NewReview(g))
	for progress := range review.Work(ctx) {
		review = progress
	}
	return review
}

// minimax returns the value for the player to move, naively.
func minimax(b engine.Board, known map[engine.Board]bot.Value) bot.Value {
	if b.Result() == engine.Draw {
		return bot.Draw
	}
	if known[b] == bot.Unknown {
		known[b] = bot.Loss
		for _, c := range b.Free() {
			if after, err := b.Play(c); err == nil {
				known[b] = max(known[b], bot.Win+bot.Loss-minimax(after, known))
			}
		}
	}
	return known[b]
}

func TestReviewNamesExactlyTheMovesThatChangedTheResult(t *testing.T) {
	rng, known := rand.New(rand.NewPCG(1, 1)), map[engine.Board]bot.Value{}
	gives := func(b engine.Board, c engine.Cell) bot.Value {
		after, err := b.Play(c)
		must(after, err)
		return bot.Win + bot.Loss - minimax(after, known)
	}
	for range 200 {
		g := game(3, "")
		var want, got []int
		for !g.Over() {
			b := g.Board()
			c := b.Free()[rng.IntN(len(b.Free()))]
			g = must(g.Play(c, match.Names{}))
			if gives(b, c) != minimax(b, known) {
				want = append(want, g.Played())
			}
		}
		review := reviewed(t.Context(), g)
		for _, mistake := range review.Mistakes() {
			if !mistake.changed {
				continue
			}
			got = append(got, mistake.Number)
			b := g.At(mistake.Number - 1).Board()
			if mistake.Before != minimax(b, known) || gives(b, mistake.Better) != mistake.Before || gives(b, mistake.Cell) != mistake.After {
				t.Fatalf("%v: %+v is untrue", b, mistake)
			}
		}
		if turning, loser := review.Turning, g.Result().Winner().Opponent(); (turning != nil) != (loser != engine.Empty) ||
			turning != nil && (turning.Mark != loser || !turning.Proved || turning.Number != slices.Max(want)) {
			t.Fatalf("%v: the turning point is %+v", g.Moves(), turning)
		}
		if !slices.Equal(got, want) || strings.HasPrefix(review.Conclusion(), "No mistakes") != (review.Mistakes() == nil) {
			t.Fatalf("%v: got %v and %q, want %v", g.Moves(), got, review.Conclusion(), want)
		}
	}
}

func TestReviewThatIsCutShortClaimsNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	review := reviewed(ctx, game(3, "0 0, 1 0, 0 1, 1 1, 0 2"))
	if !review.Complete() || review.Turning != nil || slices.ContainsFunc(review.Mistakes(), func(m Mistake) bool { return m.changed }) || !strings.Contains(review.Conclusion(), "not proved") {
		t.Errorf("got %v and %q", review.Mistakes(), review.Conclusion())
	}
}

func TestMoveIntoTheUnknownIsNoProvedMistake(t *testing.T) {
	review := Review{
		Game:     game(3, "0 0, 1 1, 2 2"),
		verdicts: []bot.Verdict{{Value: bot.Win}, {}, {Value: bot.Win}, {Value: bot.Loss}},
		Leads:    []float64{1, 0, 1, 1},
		deepFrom: 4,
	}
	if got := review.Conclusion(); review.Mistakes() != nil || got != "Proved only after move 2, when X had a win" {
		t.Errorf("got %v and %q", review.Mistakes(), got)
	}
}

func TestHalfProvedMoveIsOnlyDoubtful(t *testing.T) {
	review := Review{
		Game:     game(3, "0 0, 1 1, 2 2, 0 1"),
		verdicts: []bot.Verdict{{Value: bot.Win, Best: cell(0, 2)}, {Best: cell(1, 0)}, {Value: bot.Win, Best: cell(2, 2)}, {}, {}},
	}
	var got []string
	for _, mistake := range review.Mistakes() {
		got = append(got, Explainer{}.Remarks(review, mistake)...)
	}
	want := []string{ // and not move 3, which was the best
		"Doubtful: move 1, X 0 0, is not proved to win; 0 2 wins by force",
		"Doubtful: move 2, O 1 1, loses; 1 0 looks better, but is not proved",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func wholeReview(t *testing.T, g match.Game) (review Review) {
	t.Helper()
	unhurried(t, func(ctx context.Context) { review = reviewed(ctx, g) })
	return review
}

func said(t *testing.T, g match.Game) (text string) {
	t.Helper()
	review := wholeReview(t, g)
	for _, mistake := range review.Mistakes() {
		text += strings.Join(Explainer{}.Remarks(review, mistake), "\n") + "\n"
	}
	return text + review.Conclusion()
}

func TestReviewNamesMissedWinsAndBlocks(t *testing.T) {
	want := `Move 2, O 0 1, turned a draw into a loss; 0 0 held the draw
Turning point: move 2, O 0 1, let X play 2 0, which makes O block at 0 2; 0 0 was better
Move 4, O 2 1, did not block X's win at 2 2, with the line 0 0, 1 1, 2 2
Move 5, X 2 0, could have won at once at 2 2, with the line 0 0, 1 1, 2 2
`
	if got := said(t, game(3, "1 1, 0 1, 0 0, 2 1, 2 0, 1 0, 2 2")); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestReviewEndsOnSomethingToUse(t *testing.T) {
	lostAtOnce := must(match.Classic().Replay(notation.Game{Start: must(engine.Parse("XO./.../...", 3)), Moves: game(3, "1 1, 2 2, 2 0, 0 2, 1 0").Moves()}))
	for want, g := range map[string]match.Game{
		"The game was lost for O from its start":              lostAtOnce,
		"No mistakes. Neither side ever had a win":            game(3, "1 1, 0 0, 2 2, 0 2, 0 1, 2 1, 1 0, 1 2, 2 0"),
		"The best chance came after move 2, when X had a win": game(3, "1 1, 0 1, 2 1, 0 0, 0 2, 2 0, 1 0, 1 2, 2 2"),
	} {
		if got := said(t, g); !strings.Contains(got, want) || strings.Contains(got, "Turning") {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

const clubGame = "7 7, 6 7, 6 8, 8 6, 5 7, 5 8, 7 6, 7 8, 5 6, 4 6, 6 5, 6 9, 5 4, 8 7, 9 6, 4 7, 3 6, 4 9, 4 3, 3 2, " +
	"4 8, 3 10, 2 11, 7 9, 5 5, 5 3, 8 9, 7 12, 7 10, 5 10, 4 11, 6 11, 3 8, 8 13"

func TestTurningPointOfABigGameIsARealChoice(t *testing.T) {
	t.Parallel()
	g := game(15, clubGame)
	review := wholeReview(t, g)
	turning := review.Turning
	if turning == nil || turning.Mark != engine.X || turning.Number > 17 || turning.Better == turning.Cell || len(escapes(g.At(turning.Number-1).Board())) < 2 {
		t.Fatalf("got %+v", turning)
	}
	if slices.ContainsFunc(review.Mistakes(), func(m Mistake) bool { return m.Number == 19 }) {
		t.Error("move 19 is blamed, though the game was lost")
	}
}

// BenchmarkReview reviews a game of 60 to 70 moves between hard players on 15×15.
func BenchmarkReview(b *testing.B) {
	settings := match.Settings{X: "hard", O: "hard", Rules: engine.Rules{Rows: 15, Cols: 15}}
	m := must(match.New(match.Config{Settings: settings}))
	must(m.Do(match.Start{Settings: settings}))
	for m.Game.Played() < 60 || m.Game.Played() > 70 || m.Game.Result() == engine.Draw {
		must(m.Do(match.Start{Settings: settings}))
		for m.UnderWay() {
			must(m.Do(match.Play{Cell: m.ComputerMove(b.Context())}))
		}
	}
	for b.Loop() {
		reviewed(b.Context(), m.Game)
	}
	b.ReportMetric(float64(m.Game.Played()), "moves")
}

// BenchmarkLongReview reviews random games on 19×19.
func BenchmarkLongReview(b *testing.B) {
	for _, inARow := range []int{5, 9} {
		rng := rand.New(rand.NewPCG(1, 1))
		g := must(match.NewGame(match.Settings{X: match.Human, O: match.Human, Rules: engine.Rules{Rows: 19, Cols: 19, InARow: inARow}}))
		for !g.Over() {
			free := g.Board().Free()
			g = must(g.Play(free[rng.IntN(len(free))], match.Names{}))
		}
		b.Run(match.Count(g.Played(), "move"), func(b *testing.B) {
			for b.Loop() {
				reviewed(b.Context(), g)
			}
		})
	}
}
