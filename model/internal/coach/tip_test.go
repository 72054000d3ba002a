package coach

import (
	"fmt"
	"regexp"
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/bot"
	"tictactoe/model/internal/match"
)

func TestTipsSayWhy(t *testing.T) {
	t.Parallel()
	for want, g := range map[string]match.Game{
		`^1 1 - it is on four lines that you can still win$`:                                  game(3, ""),
		`^. . - it wins in 3 moves: O must block, and then you make a fork$`:                  game(3, "0 0, 0 1"),
		`^. . - it makes X block, so X has no time for a fork$`:                               game(3, "0 0, 1 1, 2 2"),
		`^0 2 - it blocks X's line through 0 0 and 0 1$`:                                      game(3, "0 0, 1 1, 0 1"),
		`^0 2 - it wins, with 0 0 and 0 1$`:                                                   game(3, "0 0, 1 1, 0 1, 2 2"),
		`every move loses, as X has two ways to win; this one holds out longest`:              game(3, "1 1, 0 1, 0 0, 2 2, 2 0"),
		`it wins in 2 moves: it makes an open four$`:                                          game(15, "7 7, 0 0, 7 8, 0 14, 7 6, 14 0"),
		`it wins in 3 moves: it makes a four-three$`:                                          game(15, "7 4, 7 3, 7 5, 0 0, 7 6, 0 14, 5 7, 14 0, 6 7, 14 14"),
		`it wins in 3 moves: it makes two open threes$`:                                       game(15, "h8 a1 i8 a3 j9 o5 j10 o1"),
		`it looks best: it stops an open three`:                                               game(15, "7 7, 6 6, 7 8, 6 8, 7 6"),
		`it blocks X's four through`:                                                          game(15, "7 4, 7 3, 7 5, 6 5, 7 6, 6 6, 7 7"),
		`it wins in 7 moves: O can block for a while, but each block vanishes$`:               gameOf("vanishing:"),
		`it wins in 2 moves: it aims at the O in the top middle, which vanishes on O's turn$`: gameOf("vanishing: 0 0, 0 1, 1 2, 1 0, 2 1, 2 2"),
	} {
		got := Explainer{}.Tip(new(Findings).Tip(t.Context(), g.Board()), g.Board())
		if !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestScreenNamesPlaces(t *testing.T) {
	b := game(3, "0 0, 1 1, 0 1").Board()
	got := Explainer{OnScreen: true}.TipAdvice(new(Findings).Tip(t.Context(), b), b)
	if got.Remedy+" "+got.Reason != "Play the top right. It blocks X's line." {
		t.Errorf("got %+v", got)
	}
	for text, want := range map[string]string{"ultimate:": "the top left of the centre board", "ultimate: 1 1": "the top left"} {
		if got := (Explainer{OnScreen: true}).name(gameOf(text).Board(), cell(3, 3)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestUltimateTipSaysWhatTheOpponentCanDoWhereItIsSent(t *testing.T) {
	const twoAtTopLeft = "ultimate: 0 2, 0 6, 1 2, 3 6" // X is one short there.
	for _, c := range []struct {
		game string
		move engine.Cell
		want string
	}{
		{"ultimate:", cell(1, 1), "sends O to the centre board, where O cannot even get two in a line"},
		{"ultimate: 0 2, 0 6", cell(1, 2), "makes two in a line, and O can win nothing yet"},
		{twoAtTopLeft, cell(2, 2), "wins the top left board, and O can win nothing yet"},
		{twoAtTopLeft + ", 1 1", cell(3, 3), "sends X to the top left board; X can then win a board, but that looks worth it"},
	} {
		if got := ultimateEffect(bot.Tip{Cell: c.move}, gameOf(c.game).Board()); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestEveryDrawingTipInVanishingSpeaksOfAMarkThatVanishes(t *testing.T) {
	seen := map[string]bool{}
	for b, f := gameOf("vanishing: 1 1").Board(), new(Findings); b.Result() == engine.Unfinished; {
		tip := f.Tip(t.Context(), b)
		reason := Explainer{}.reason(tip, b)
		if tip.Value != bot.Draw || !regexp.MustCompile(`vanish|last move`).MatchString(reason) {
			t.Fatalf("%v: got %q", b, reason)
		}
		seen[reason], b = true, b.After(tip.Cell)
	}
	if len(seen) < 5 {
		t.Errorf("got only %v", seen)
	}
}

func TestAnalysisHasASignForEveryMove(t *testing.T) {
	t.Parallel()
	for want, g := range map[string]match.Game{
		`^9 For X: every move draws \(=\)$`:   game(3, ""),
		`^8 For O: = draws, L loses$`:         game(3, "0 0"),
		`^218 For O: every move loses \(L\)$`: game(15, "7 7, 0 0, 7 8, 0 14, 7 6, 14 0, 7 5"),
		`^225 For X: 1, 2, 3 look best \([5-9]\d%, \d\d%, \d\d% to win\), the rest are too hard to tell Likely next: X 7 7, O .*, X .*, O `: game(15, ""),
	} {
		overview := Explainer{}.Overview(analysed(t.Context(), new(Findings), g.Board()))
		if got := fmt.Sprint(len(overview.Signs), " ", overview.Legend, prefixed(" ", overview.Expected)); !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestUnprovedCellsHaveNoSignAndAreNotCalledLost(t *testing.T) {
	s := Survey{board: game(15, "").Board(), proved: Analysis{}, guesses: []guess{{cell(7, 7), 0.2}}}
	for _, c := range s.board.Legal()[120:] {
		s.proved[c] = bot.Loss
	}
	for _, c := range s.board.Legal()[:100] {
		s.proved[c] = bot.Loss
	}
	got := Explainer{OnScreen: true}.Overview(s)
	if got.Signs[0].Short() != "62%" || !slices.Contains(got.Signs, Sign{Cell: cell(7, 6), Meaning: Unproved}) ||
		got.Legend != "For X: % is how likely a win looks, L loses, the rest are too hard to tell" || got.Spoken[0] != "For X, most other moves lose" {
		t.Errorf("got %+v", got)
	}
}
