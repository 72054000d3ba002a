package coach

import (
	"context"
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/engine/notation"
)

func analysed(ctx context.Context, f *Findings, b engine.Board) (last Survey) {
	for survey := range f.Analyze(ctx, b) {
		last = survey
	}
	return last
}

func TestAnalysisMarksTheWinThatTheTipHasProved(t *testing.T) {
	t.Parallel()
	b := game(15, "h8 g8 i9 g7 g9 h6").Board()
	f := new(Findings)
	tip := f.Tip(t.Context(), b)
	for survey := range f.Analyze(t.Context(), b) {
		if signs := (Explainer{}).Overview(survey).Signs; tip.Value != bot.Win || !slices.Contains(signs, Sign{Cell: tip.Cell, Meaning: Wins}) {
			t.Errorf("the tip is %+v, and the signs are %v", tip, signs)
		}
		break
	}
	if end := (notation.Game{Start: b, Moves: tip.BestPlay.Moves}).Board(); end.Result() != engine.XWon {
		t.Errorf("the line %v ends in %v", tip.BestPlay, end.Result())
	}
}

func TestTipAvoidsAMoveThatIsKnownToLose(t *testing.T) {
	t.Parallel()
	b := game(15, "h8 g8").Board()
	f := new(Findings)
	first := f.Tip(t.Context(), b).Cell
	f.prove(b.After(first), bot.Verdict{Value: bot.Win}, true)
	if second := f.Tip(t.Context(), b); second.Cell == first || second.Value != bot.Unknown {
		t.Errorf("got %+v again", second)
	}
}

func TestTipKnowsWhatAReviewHasProvedFromTheGame(t *testing.T) {
	t.Parallel()
	review := openThreeReview()
	g := review.Game
	m, _ := review.MistakeAt(review.Turning)
	before, after := review.findings.Tip(t.Context(), g.At(m.Number-1).Board()), review.findings.Tip(t.Context(), g.At(m.Number).Board())
	if before.Cell != m.Better || after.Value != bot.Win || len(after.BestPlay.Moves) != len(m.BestPlay.Moves) {
		t.Errorf("the review has %+v, and the tips are %+v and %+v", m, before, after)
	}
}

func TestStarOfAReviewIsTheTipsMove(t *testing.T) {
	for _, text := range []string{"3x3/3: c2 a2 b3 b2 c1 a1 c3", "3x3/3: a3 a2 b3 a1 b1 c2 c1 b2", "3x3/3: a3 c3 a2 a1 c2 b2", "vanishing: 1 1, 0 1, 0 0, 2 1, 1 0, 2 0, 2 2"} {
		g := gameOf(text)
		review := reviewed(t.Context(), g)
		for _, m := range review.Mistakes() {
			if tip := review.findings.Tip(t.Context(), g.At(m.Number-1).Board()); tip.Value != bot.Loss && tip.Cell != m.Better {
				t.Errorf("%s, move %d: the star is on %v, and the tip on %v", text, m.Number, m.Better, tip.Cell)
			}
		}
	}
}

func TestTipKnowsADrawThatTheAnalysisHasProved(t *testing.T) {
	b, f := game(15, "h8 g8").Board(), new(Findings)
	proved := Analysis{cell(3, 3): bot.Draw}
	for _, c := range b.Legal() {
		proved[c] = max(proved[c], bot.Loss)
	}
	f.update(b, func(known *finding) { known.analysis, known.thought = proved, true })
	if got := f.think(t.Context(), b); got != (bot.Verdict{Value: bot.Draw, Best: cell(3, 3)}) {
		t.Errorf("got %+v", got)
	}
}

func TestReviewMovesItsTurningPointAfterALaterProof(t *testing.T) {
	t.Parallel()
	g := gameOf(openThreeGame)
	review := reviewed(t.Context(), g)
	if review.ReopenedIfOutdated(7).Stage != Complete {
		t.Fatal("nothing is new, and yet there is more work")
	}
	review.findings.prove(g.At(7).Board(), bot.Verdict{Value: bot.Loss, Best: g.Move(8).Cell}, true)
	if review = review.ReopenedIfOutdated(7); review.Stage == Complete {
		t.Fatal("the proof is not noticed")
	}
	for progress := range review.Work(t.Context()) {
		review = progress
	}
	if review.Turning != 6 || review.ReopenedIfOutdated(7).Stage != Complete {
		t.Errorf("the turning point is move %d", review.Turning)
	}
}
