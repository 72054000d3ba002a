package coach

import (
	"context"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/notation"
)

func analysed(ctx context.Context, f *Findings, b engine.Board) (last Survey) {
	for survey := range f.Analyze(ctx, b) {
		last = survey
	}
	return last
}

func TestAnalysisMarksTheWinThatTheTipHasProved(t *testing.T) {
	t.Parallel()
	b := game(15, "h8 g8 i9 g7 g9 i7 j8 h10 h9 f9").Board()
	unhurried(t, func(ctx context.Context) {
		f := new(Findings)
		tip := f.Tip(ctx, b)
		for survey := range f.Analyze(ctx, b) {
			if signs := (Explainer{}).Overview(survey).Signs; tip.Value != bot.Win || signs[tip.Cell] != "W" {
				t.Errorf("the tip is %+v, and the signs are %v", tip, signs)
			}
			break
		}
		if end := (notation.Game{Start: b, Moves: tip.Line}).Board(); end.Result() != engine.XWon {
			t.Errorf("the line %v ends in %v", tip.Line, end.Result())
		}
	})
}

func TestTipAvoidsAMoveThatIsKnownToLose(t *testing.T) {
	t.Parallel()
	b := game(15, "h8 g8").Board()
	unhurried(t, func(ctx context.Context) {
		f := new(Findings)
		first := f.Tip(ctx, b).Cell
		f.prove(after(b, first), bot.Verdict{Value: bot.Win}, true)
		if second := f.Tip(ctx, b); second.Cell == first || second.Value != bot.Unknown {
			t.Errorf("got %+v again", second)
		}
	})
}

func TestTipKnowsWhatAReviewHasProvedFromTheGame(t *testing.T) {
	t.Parallel()
	g := game(15, "h8 g8 i7 g9 g7 h7 i9 f9 j10 k11 f6")
	unhurried(t, func(ctx context.Context) {
		review := reviewed(ctx, g)
		m, _ := review.MistakeAt(review.Turning)
		before, after := review.findings.Tip(ctx, g.At(m.Number-1).Board()), review.findings.Tip(ctx, g.At(m.Number).Board())
		if before.Cell != m.Better || after.Value != bot.Win || len(after.Line) != len(m.Line) {
			t.Errorf("the review has %+v, and the tips are %+v and %+v", m, before, after)
		}
	})
}
