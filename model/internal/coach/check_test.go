package coach

import (
	"slices"
	"strings"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/engine/threat"
)

const (
	// O's best-looking moves at move 8 all lose, but only to a long search.
	hopelessGame = "15x15/5: a9 h15 a7 j9 d9 k7 d10 l7 d8 d7 e9 j7 c9 b9 g9 f9 d12 i7 d11"

	// A tip's thought blames move 11, when X has lost already.
	earlyLoss = "15x15/5: n13 m12 m11 j11 k9 l10 k12 i9 n9 j10 m10 l11 n10 l12 n12 n11 l13 k11 m13 h8"
)

func hasStar(r Review, m Mistake) bool {
	return slices.ContainsFunc(Explainer{}.MistakeAdvice(r, m).Signs, func(s Sign) bool { return s.Meaning == Better })
}

func TestCheckIsAtLeastSixMillionNodes(t *testing.T) {
	if got := new(Findings).checkEffort(); got < 6_000_000 {
		t.Errorf("got %d", got)
	}
}

func TestTurningPointIsShownAtOnceAndMovesBackWhenEveryMoveLoses(t *testing.T) {
	t.Parallel()
	f, g := &Findings{CheckEffort: bot.Think}, gameOf(earlyLoss)
	var turnings []int
	for r := range must(f.NewReview(g)).Work(t.Context()) {
		m, ok := r.MistakeAt(r.Turning)
		if !ok {
			continue
		}
		turnings = append(turnings, r.Turning)
		spent := f.get(g.At(m.Number - 1).Board().After(m.Better)).checked
		if hasStar(r, m) && spent != f.CheckEffort {
			t.Fatalf("%+v has a star after %d nodes", m, spent)
		}
		if remedy := (Explainer{}).MistakeAdvice(r, m).Remedy; !hasStar(r, m) && !strings.Contains(remedy, "still checking") {
			t.Fatalf("%+v has no star, and %q", m, remedy)
		}
		if r.Stage > CheckingTurning {
			break
		}
	}
	if got := slices.Compact(turnings); !slices.Equal(got, []int{11, 9}) {
		t.Errorf("the turning points were %v", got)
	}
}

func TestNoMoveIsStarredWhereAllThatWereTriedLose(t *testing.T) {
	t.Parallel()
	f, g := withShortChecks(), gameOf(openThreeGame)
	f.update(g.At(7).Board(), func(known *finding) { known.spentOnMoves = checksForTurning * f.CheckEffort })
	r := must(must(f.NewReview(g)).Until(t.Context(), Complete))
	if _, ok := f.CheckedMove(t.Context(), g.At(7).Board()); ok {
		t.Error("a trial has a move to give")
	}
	m, _ := r.MistakeAt(r.Turning)
	if said := wording(r); m.HasBetter() || hasStar(r, m) || !strings.Contains(said, "lost by move 8 at the latest") || !strings.Contains(said, "Doubtful: move 6") {
		t.Errorf("got %+v, and\n%s", m, said)
	}
	if got := r.Why(""); got != "The game was lost by Player 2's fourth move at the latest." {
		t.Errorf("got %q", got)
	}
}

func TestCheckedMoveIsNotTheOneThatOnlyLooksBest(t *testing.T) {
	t.Parallel()
	f, b := &Findings{CheckEffort: bot.Think / 2}, gameOf(hopelessGame).At(7).Board()
	guess := f.Tip(t.Context(), b).Cell
	if move, _ := f.CheckedMove(t.Context(), b); move == guess || f.Try(t.Context(), b, guess, false).After != bot.Loss {
		t.Errorf("got %v, after the tip %v", move, guess)
	}
}

func TestAMoveIsTriedAgainstTheReplyThatBeatAnother(t *testing.T) {
	b, played := game(15, "a1 h8 a3 i8 a5 j8").Board(), cell(0, 0)
	refutation := bot.Verdict{Value: bot.Win, Best: cell(7, 10)}
	for tried, want := range map[engine.Cell]bot.Verdict{cell(0, 1): refutation, cell(7, 6): {}, refutation.Best: {}} {
		f := withShortChecks()
		f.prove(b.After(played), refutation, true)
		f.CheckSameReply(t.Context(), b, tried, played)
		if got := f.get(b.After(tried)).Verdict; got != want {
			t.Errorf("%v: got %v, want %v", tried, got, want)
		}
	}
}

func TestOnlyAThoroughTryIsChecked(t *testing.T) {
	t.Parallel()
	for _, thorough := range []bool{false, true} {
		f, b := withShortChecks(), game(15, "h8").Board()
		if got := f.Try(t.Context(), b, cell(6, 8), thorough); got.After != bot.Unknown || f.survives(b, cell(6, 8)) != thorough {
			t.Errorf("thorough is %v, and got %+v", thorough, got)
		}
	}
}

func TestBlockInALostGameHasNoStar(t *testing.T) {
	r := reviewed(t.Context(), gameOf("3x3/3: b3 c3 b1 b2 a2 a1"))
	turning, _ := r.MistakeAt(3)
	if late, _ := r.MistakeAt(5); !hasStar(r, turning) || hasStar(r, late) || late.Better != cell(2, 0) {
		t.Errorf("got %+v and %+v", turning, late)
	}
}

func TestSpareFourIsNotOfferedAsTheBetterMove(t *testing.T) {
	t.Parallel()
	f, b := withShortChecks(), gameOf("15x15/=5: d6 l7 h3 l6 e6 l8 l5").Board()
	isFour := func(c engine.Cell) bool { return len(threat.MadeBy(b, c).Wins()) > 0 }
	f.update(b, func(known *finding) { known.Best, known.thought = cell(6, 11), true })
	if guess := f.think(t.Context(), b).Best; !isFour(guess) {
		t.Fatalf("%v is no four", guess)
	}
	if move, ok := f.CheckedMove(t.Context(), b); !ok || isFour(move) {
		t.Errorf("got %v, %v", move, ok)
	}
}

func TestCardDoesNotSpeakOfAForkThatWasNeverMade(t *testing.T) {
	for moves, want := range map[string]string{
		"1 1, 0 1, 0 0, 2 2, 2 0, 0 2, 1 0": "Player 2's first move let Player 1 make a fork.",
		"1 1, 0 1, 0 0, 1 0, 2 2":           "Player 2's first move allowed a fork.",
	} {
		if got := reviewed(t.Context(), game(3, moves)).Why(""); got != want {
			t.Errorf("%s: got %q", moves, got)
		}
	}
}
