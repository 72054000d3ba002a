package coach

import (
	"fmt"
	"strings"
	"testing"

	"tictactoe/engine"
	"tictactoe/model/internal/match"
)

// inWords returns each sign with its cell, as a roomy board says it.
func inWords(signs []Sign) string {
	var said []string
	for _, sign := range signs {
		said = append(said, fmt.Sprint(sign.Cell.Row, " ", sign.Cell.Col, " ", strings.Join(sign.Lines(11, 4), " ")))
	}
	return strings.Join(said, "; ")
}

func TestTipMarksTheThreatThatItMakesOrMeets(t *testing.T) {
	t.Parallel()
	for want, g := range map[string]match.Game{
		"1 1 ★ best; 1 1 X would win here; 1 2 X would win here": gameOf("3x3/3: a3 b3 c3 a2 c1"),
		"1 0 ★ best; 1 0 O would win here":                       gameOf("vanishing: 0 0, 1 1, 2 1, 1 2"),
		"1 1 ★ best":                                             game(3, ""),
		"0 2 ★ best; 0 2 X would win here":                       game(3, "0 0, 1 1, 0 1"),
		"0 2 ★ best":                                             game(3, "0 0, 1 0, 0 1, 1 1"),
		"1 0 ★ best; 1 2 …then wins here…; 2 0 …or wins here":    game(3, "0 0, 0 1, 1 1, 2 2"),
		"7 5 ★ best; 7 5 X attacks here; 7 9 X attacks here":     game(15, "7 7, 6 6, 7 8, 6 8, 7 6"),
	} {
		if got := inWords(Explainer{}.TipAdvice(new(Findings).Tip(t.Context(), g.Board()), g.Board()).Signs); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestMistakeShowsWhatTheOpponentDoes(t *testing.T) {
	for want, g := range map[string]match.Game{
		"0 1 ★ better; 0 2 loses; 2 0 X plays here first…; 1 0 …then wins here…; 2 1 …or wins here": gameOf("3x3/3: a3 b2 c1 c3 a1 a2 b1"),
		"0 2 ★ better; 2 2 loses; 0 2 X would win here":                                             game(3, "0 0, 1 1, 0 1, 2 2, 0 2"),
	} {
		r := must(new(Findings).NewReview(g))
		for progress := range r.Work(t.Context()) {
			r = progress
		}
		m, _ := r.MistakeAt(r.Turning)
		if got := inWords(Explainer{}.MistakeAdvice(r, m).Signs); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestMovesAreNumberedUntilACellIsNotFree(t *testing.T) {
	b := gameOf("vanishing: 0 0, 0 1, 1 2, 1 0, 2 1, 2 2").Board()
	if got := inWords(NumberedMoves(b, []engine.Cell{cell(1, 1), cell(2, 0), cell(0, 1)})); got != "1 1 move 1: X plays; 2 0 move 2: O plays" {
		t.Errorf("got %q", got)
	}
	if got := inWords(NumberedMoves(game(3, "0 0, 1 0, 0 1, 1 1").Board(), []engine.Cell{cell(0, 2)})); got != "0 2 move 1: X wins" {
		t.Errorf("got %q", got)
	}
}

func TestBothThreatsThatAMoveIgnoresAreShown(t *testing.T) {
	r := reviewed(t.Context(), game(3, "1 1, 0 1, 0 0, 2 2, 2 0, 1 2, 1 0"))
	m, _ := r.MistakeAt(6)
	if got := inWords(Explainer{}.MistakeAdvice(r, m).Signs); !strings.Contains(got, "1 0 X would win here") || !strings.Contains(got, "0 2 X would win here") {
		t.Errorf("got %q", got)
	}
}
