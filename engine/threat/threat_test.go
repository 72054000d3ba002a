package threat_test

import (
	"strconv"
	"strings"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/naive"
	"tictactoe/engine/threat"
)

// madeByLast returns the threats that the last of some moves, such as "h8 a1", makes.
func madeByLast(t *testing.T, b engine.Board, moves string) (made threat.Set) {
	t.Helper()
	for name := range strings.FieldsSeq(moves) {
		number, err := strconv.Atoi(name[1:])
		if err != nil {
			t.Fatal(err)
		}
		c := engine.Cell{Row: b.Rules().Rows - number, Col: int(name[0] - 'a')}
		made, b = threat.MadeBy(b, c), naive.After(b, c)
	}
	return made
}

func TestMoveIsKnownByWhatItMakes(t *testing.T) {
	small, big := engine.Board{}, naive.Empty(15, 15, 5)
	for _, c := range []struct {
		board    engine.Board
		moves    string
		kind     threat.Kind
		isDouble bool
	}{
		{small, "a1 b1 b2", threat.OneShort, false},
		{small, "a1 b1 b2 c3 a3", threat.Fork, true},
		{naive.Empty(9, 9, 4), "d5 a1 e5 i1 f5", threat.Fork, true},
		{naive.Empty(15, 15, 6), "h8 a1 i8 o1 j8 a15 k8", threat.None, false},
		{big, "h8 a1 i8", threat.None, false},
		{big, "h8 a1 i8 o1 k8", threat.OpenThree, false},
		{big, "h8 g8 i8 o1 j8", threat.None, false},
		{big, "h8 f8 i8 l8 j8", threat.None, false},
		{big, "h8 g8 i8 o1 j8 a1 k8", threat.Four, false},
		{big, "h8 a15 i8 o1 j8 a1 f8", threat.Four, false},
		{big, "h8 a15 i8 o1 j8 a1 k8", threat.OpenFour, true},
		{big, "h8 a15 i8 o1 j9 a1 j10 o15 j8", threat.TwoOpenThrees, true},
		{big, "h8 f8 i8 o1 j9 a1 j10 o15 g8 a15 j8", threat.FourThree, true},
		{big, "h8 f8 i8 j12 j9 a1 j10 o15 g8 a15 j11 o1 j8", threat.TwoFours, true},
	} {
		made := madeByLast(t, c.board, c.moves)
		if made.Kind() != c.kind || made.IsDouble() != c.isDouble {
			t.Errorf("%s: got kind %d and double %v, want %d and %v", c.moves, made.Kind(), made.IsDouble(), c.kind, c.isDouble)
		}
	}
}
