package match

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/bot"
)

func reviewed(ctx context.Context, m *Match) Review {
	review := must(m.Game.Review())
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
		m := started(Classic(), nil)
		var want, got []int
		for m.UnderWay() {
			b := m.Game.Board()
			c := b.Free()[rng.IntN(len(b.Free()))]
			if must(m.Play(c)); gives(b, c) != minimax(b, known) {
				want = append(want, m.Game.Played())
			}
		}
		review := reviewed(t.Context(), m)
		for _, mistake := range review.Mistakes() {
			got = append(got, mistake.Number)
			b := m.Game.At(mistake.Number - 1).Board()
			if mistake.Before != minimax(b, known) || gives(b, mistake.Better) != mistake.Before || gives(b, mistake.Cell) != mistake.After {
				t.Fatalf("%v: %+v is untrue", b, mistake)
			}
		}
		if !slices.Equal(got, want) || (review.Conclusion() == "No mistakes") != (want == nil) {
			t.Fatalf("%v: got %v and %q, want %v", m.Game.Moves(), got, review.Conclusion(), want)
		}
	}
}

func TestReviewThatIsCutShortClaimsNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	review := reviewed(ctx, play(started(Classic(), nil), xWins))
	if !review.Complete() || review.Mistakes() != nil || !strings.Contains(review.Conclusion(), "not proved") {
		t.Errorf("got %v and %q", review.Mistakes(), review.Conclusion())
	}
}

func TestMoveIntoTheUnknownIsNoProvedMistake(t *testing.T) {
	review := Review{
		Game:     play(started(Classic(), nil), "00,11,22").Game,
		verdicts: []bot.Verdict{{Value: bot.Win}, {}, {Value: bot.Win}, {Value: bot.Loss}},
	}
	if got := review.Conclusion(); review.Mistakes() != nil || got != "Proved only after move 2, when X had a win" {
		t.Errorf("got %v and %q", review.Mistakes(), got)
	}
}

func TestHalfProvedMoveIsOnlyDoubtful(t *testing.T) {
	review := Review{
		Game:     play(started(Classic(), nil), "00,11,22,01").Game,
		verdicts: []bot.Verdict{{Value: bot.Win, Best: cell(0, 2)}, {Best: cell(1, 0)}, {Value: bot.Win, Best: cell(2, 2)}, {}, {}},
		thorough: true,
	}
	var got []string
	for _, mistake := range review.Mistakes() {
		got = append(got, Names{}.Mistake(mistake))
	}
	want := []string{ // and not move 3, which was the best
		"Doubtful: move 1, X 0 0, is not proved to win; 0 2 wins by force",
		"Doubtful: move 2, O 1 1, loses; 1 0 looks better, but is not proved",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestEveryReasonHasItsOwnWords(t *testing.T) {
	for reason, want := range map[bot.Reason]string{
		bot.Wins: "it wins", bot.Blocks: "it blocks X's line", bot.Forks: "it makes a fork, two threats at once",
		bot.StopsFork: "it stops a fork", bot.ForcesWin: "it wins by force", bot.HoldsDraw: "it holds the draw",
		bot.Lasts: "every move loses, and this one lasts", bot.LooksBest: "it looks best, but is not proved",
	} {
		if got := (Names{}).Tip(bot.Tip{Cell: cell(0, 2), Reason: reason}, engine.O); got != "0 2 - "+want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// BenchmarkLongReview reviews random games on 19×19.
func BenchmarkLongReview(b *testing.B) {
	for _, inARow := range []int{5, 9} {
		rng := rand.New(rand.NewPCG(1, 1))
		m := started(Settings{Human, Human, engine.Rules{Rows: 19, Cols: 19, InARow: inARow}}, nil)
		for m.UnderWay() {
			free := m.Game.Board().Free()
			must(m.Play(free[rng.IntN(len(free))]))
		}
		b.Run(Count(m.Game.Played(), "move"), func(b *testing.B) {
			for b.Loop() {
				reviewed(b.Context(), m)
			}
		})
	}
}
