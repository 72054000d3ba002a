package gamefile

import (
	"slices"
	"strings"
	"testing"
)

func TestEachGameOfATextIsReadByItself(t *testing.T) {
	const first, second, third = "15x15/5: h8 i9 g7", "15x15/5: a1 b2 c3", "15x15/5: o15"
	all := []string{first, second, third}
	for text, want := range map[string][]string{
		"# mine\r\n15x15/5: h8 i9\r\ng7\r\n\r\n15x15: a1 b2 c3\r\n15x15: o15":                                       all,
		"1. h8 i9 2. g7 1-0 1. a1 b2\n2. c3\n1. o15":                                                                {exactOpening, second, third},
		"[A \"x 1-0 1. a1\"]\n[B \"\"]\n\n1. h8 i9 2. g7 0-1\n\n[A \"\"] 1. a1 b2 2. c3 * [A \"\"]\n1. o15":         {exactOpening, "15x15/=5: a1 b2 c3", "15x15/=5: o15"},
		"(;B[hh];W[ig];B[gi]C[\n(;])\n# next\n(;B[ao];W[bn];B[cm])(;B[oa])\n":                                       all,
		"(;CA[UTF-8];B[hh];W[ig];B[gi]C[能])\n(;CA[Shift_JIS];B[ao]C[\x94\x5c];W[bn];B[cm])(;B[oa])":                 all,
		"gomocalc.com/#/h8i9g7\ngomocalc.com/#/a1b2c3\ngomocalc.com/#/o15":                                          all,
		"3x3: a1 a2 b1 b2 c1\nnonsense\n3x3: b2 b2\n3x3: b2\n3x3 a1":                                                {"3x3/3: a1 a2 b1 b2 c1", "no game line", "move 2", "3x3/3: b2", "no game line"},
		"a1 a2 b1 b2 c1 c2 d1 d2 e1\n\nh8 i9 g7 a1 a2\no15":                                                         {"a1 a2 b1", first, third},
		"(;SZ[15];B[hh])\n(;B[hh];W[hh])\n(;SZ[9];B[aa]\n(;SZ[9];B[aa]x)\n(;GM[4];B[bb])":                           {"h8", "move 2", "cut short", "line 4", "b14"},
		"Piskvorky 15x15, 11:11, 0\n8,8,0\nPiskvorky 15x15, 11:11, 0\n1,1,0\n2;2\nPiskvorky 20x20, 11:11, 0\n1,1,0": {"h8", "line 5", "20x20"},
	} {
		var got []string
		games := Reader{}.Argument(text)
		for i := range games.Texts {
			game, err := games.Read(i)
			if got = append(got, game.GameText()); err != nil {
				got[len(got)-1] = err.Error()
			}
		}
		if !slices.EqualFunc(got, want, strings.Contains) {
			t.Errorf("%q: got %q", text, got)
		}
	}
}
