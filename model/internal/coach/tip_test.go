package coach

import (
	"context"
	"fmt"
	"regexp"
	"testing"

	"tictactoe/engine/bot"
	"tictactoe/model/internal/match"
	"tictactoe/model/internal/notation"
)

func TestTipsSayWhy(t *testing.T) {
	t.Parallel()
	for want, g := range map[string]match.Game{
		`^1 1 - it holds the draw: it takes the centre, which lies on four lines$`:          game(3, ""),
		`^. . - it wins in 3 moves: it makes O block at . .; then . . makes a fork$`:        game(3, "0 0, 0 1"),
		`^. . - it makes X block at . ., with no time for a fork; taking 0 2 or 2 0 loses$`: game(3, "0 0, 1 1, 2 2"),
		`^0 2 - it blocks X's line through 0 0 and 0 1$`:                                    game(3, "0 0, 1 1, 0 1"),
		`^0 2 - it wins, with 0 0 and 0 1$`:                                                 game(3, "0 0, 1 1, 0 1, 2 2"),
		`every move loses, as X threatens to win at .* and .*; this holds out for 1 move`:   game(3, "1 1, 0 1, 0 0, 2 2, 2 0"),
		`it wins in 2 moves: it makes an open four, threatening 7 . and 7 \d+$`:             game(15, "7 7, 0 0, 7 8, 0 14, 7 6, 14 0"),
		`it wins in 3 moves: it makes a four-three`:                                         game(15, "7 4, 7 3, 7 5, 0 0, 7 6, 0 14, 5 7, 14 0, 6 7, 14 14"),
		`it looks best: it .*stops an open three`:                                           game(15, "7 7, 6 6, 7 8, 6 8, 7 6"),
		`it blocks X's four$`: game(15, "7 4, 7 3, 7 5, 6 5, 7 6, 6 6, 7 7"),
	} {
		var got string
		unhurried(t, func(ctx context.Context) { got = Explainer{}.Tip(Advise(ctx, g.Board()), g.Board()) })
		if !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestQuietUltimateTipSaysWhereItSendsTheOpponent(t *testing.T) {
	for line, want := range map[string]string{
		"ultimate:":                              "1 1 - it looks best: it sends O to the centre board",
		"ultimate: 0 2, 0 6, 1 2, 3 6, 2 2, 6 8": "0 8 - it looks best: it sends O to the top right board",
		"ultimate: 0 2, 0 6, 1 2, 3 6, 2 2":      "6 6 - it looks best: it lets X choose a board",
	} {
		b := must(notation.Reader{}.OneLine(line)).Board()
		n := Explain(match.Names{Names: notation.Style{}.On(b.Rules())})
		if got := n.Tip(bot.Tip{Cell: must(n.Read(want[:3])), Reason: bot.LooksBest}, b); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestShapesAreCounted(t *testing.T) {
	two, three := bot.Shape{Marks: 2, Open: true}, bot.Shape{Marks: 3}
	if got := shapes([]bot.Shape{three, two, two}); got != "a three and two open twos" {
		t.Errorf("got %q", got)
	}
}

func TestAnalysisMarksOnlyTheExceptions(t *testing.T) {
	t.Parallel()
	for want, g := range map[string]match.Game{
		"0 For X: every move draws":                                          game(3, ""),
		"1 For O: = draws, every other move loses":                           game(3, "0 0"),
		"0 For O: every move loses":                                          game(15, "7 7, 0 0, 7 8, 0 14, 7 6, 14 0, 7 5"),
		"3 For X: 1, 2, 3 look best (a guess), every other move is unproved": game(15, ""),
	} {
		var got string
		unhurried(t, func(ctx context.Context) {
			for overview := range (Explainer{}).Analyze(ctx, g.Board()) {
				got = fmt.Sprint(len(overview.Signs), " ", overview.Legend)
			}
		})
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
