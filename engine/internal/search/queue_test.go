package search

import (
	"math"
	"slices"
	"testing"

	"tictactoe/engine/internal/budget"
)

func TestQueueGivesEveryMoveOnceAndTheFavouriteFirst(t *testing.T) {
	const taken, corner spot = 112, 0
	s := New(openGame())
	s.budget = budget.New(t.Context(), math.MaxInt)
	var want []spot
	for _, m := range s.play(0, taken).moves(&s.grid, nil) {
		want = append(want, m.spot())
	}
	for _, favourite := range []spot{nowhere, taken, corner} {
		var got []spot
		var lags []int
		s.startQueue(1, favourite)
		for at, lag := s.nextMove(1); at != nowhere; at, lag = s.nextMove(1) {
			got, lags = append(got, at), append(lags, lag)
		}
		if (got[0] == favourite) != (favourite == corner) || !slices.IsSorted(lags) || !slices.Equal(slices.Sorted(slices.Values(got)), want) {
			t.Errorf("with the favourite %d: got %v, with the lags %v", favourite, got, lags)
		}
	}
}
