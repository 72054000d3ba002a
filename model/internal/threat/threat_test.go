package threat_test

import (
	"testing"

	"tictactoe/model/internal/gamefile"
	"tictactoe/model/internal/threat"
)

func TestLastMoveIsNamedByWhatItMakes(t *testing.T) {
	for text, want := range map[string]string{
		"3x3/3: a1 b1 b2":                                      "two in a line",
		"3x3/3: a1 b1 b2 c3 a3":                                "a fork",
		"15x15/5: h8 a1 i8":                                    "",
		"15x15/5: h8 a1 i8 o1 k8":                              "an open three",
		"15x15/5: h8 g8 i8 o1 j8":                              "",
		"15x15/5: h8 f8 i8 l8 j8":                              "",
		"15x15/5: h8 g8 i8 o1 j8 a1 k8":                        "a four",
		"15x15/5: h8 a15 i8 o1 j8 a1 f8":                       "a four",
		"15x15/5: h8 a15 i8 o1 j8 a1 k8":                       "an open four",
		"15x15/5: h8 a15 i8 o1 j9 a1 j10 o15 j8":               "two open threes",
		"15x15/5: h8 f8 i8 o1 j9 a1 j10 o15 g8 a15 j8":         "a four-three",
		"15x15/5: h8 f8 i8 j12 j9 a1 j10 o15 g8 a15 j11 o1 j8": "two fours",
	} {
		game, err := gamefile.Reader{}.Text(text)
		if err != nil {
			t.Fatal(err)
		}
		last := game.Moves[len(game.Moves)-1]
		game.Moves = game.Moves[:len(game.Moves)-1]
		if got := threat.MadeBy(game.Board(), last).Name(game.Start.Rules()); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}
