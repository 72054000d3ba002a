package coach

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
)

func randomGame(rules engine.Rules, rng *rand.Rand) match.Game {
	g := must(match.NewGame(match.Settings{X: match.Human, O: match.Human, Rules: rules}))
	for !g.Over() {
		free := g.Board().Free()
		g = g.After(free[rng.IntN(len(free))])
	}
	return g
}

func TestWinThatIsMissedAgainAndAgainIsSaidOnce(t *testing.T) {
	t.Parallel()
	g := gameOf("9x9/4: a1 i9 b1 g9 c1 e9 a3 c9 c3 a9 e3 i7 g3 g6 i3 e6 a5 c6 d1")
	got := wording(must(must(withShortChecks().NewReview(g)).Until(t.Context(), CheckingTurning)))
	for _, want := range []string{`Move 7, X 6 0, misses .* 8 3 wins at once. The same goes for 5 more moves, up to move 17`, `Move 6, O 0 4, ignores X's line .* The same goes for`} {
		if !regexp.MustCompile(want).MatchString(got) || strings.Count(got, "wins at once") != 1 {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
}

func TestReportNamesNoMoveTwice(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 50 {
		got, seen := said(t, randomGame(engine.Rules{Rows: 4, Cols: 4, InARow: 3}, rng)), map[string]bool{}
		for _, found := range regexp.MustCompile(`(?m)^(?:Move|\w[\w ]+: move) (\d+)`).FindAllStringSubmatch(got, -1) {
			if seen[found[1]] {
				t.Fatalf("got\n%s", got)
			}
			seen[found[1]] = true
		}
	}
}

func TestWhyNamesTheLosersOwnMove(t *testing.T) {
	againstComputer := func(text string) match.Game {
		g := gameOf(text)
		g.Settings = g.Between(match.Human, "expert")
		return g
	}
	for want, g := range map[string]match.Game{
		"Your second move allowed a fork.":                 againstComputer("3x3/3: b3 c3 b1 b2 a2 a1"),
		"Your third move missed a block.":                  againstComputer("3x3/3: b2 a3 c1 a1 b3 a2"),
		"Player 1's fourth move missed a win.":             gameOf("3x3/3: a3 a2 b3 a1 b1 c2 c1 b2"),
		"Player 2's first move let Player 1 force a win.":  gameOf("vanishing: 1 1, 0 1, 0 0, 2 1, 2 2"),
		"O could have played on. It is a draw, if both pl": must(game(3, "1 1").ResignedBy(engine.O)),
	} {
		if got := reviewed(t.Context(), g).Why(""); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	for n, want := range map[int]string{9: "ninth", 10: "10th", 11: "11th", 21: "21st", 22: "22nd", 103: "103rd", 113: "113th"} {
		if got := ordinal(n); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
