package budget

import (
	"context"
	"math"
	"testing"
)

func TestPartDrawsOnTheWholeAndNeverExceedsIt(t *testing.T) {
	whole := New(t.Context(), 10)
	part := whole.Part(4)
	part.Spend(4)
	if !part.Out() || whole.Out() || whole.Left() != 6 {
		t.Errorf("part out %v, whole out %v with %d left; want true, false, 6", part.Out(), whole.Out(), whole.Left())
	}
	if left := whole.Part(math.MaxInt).Left(); left != 6 {
		t.Errorf("a part has %d of the 6 nodes left", left)
	}
}

func TestBudgetEndsSoonAfterItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	b := New(ctx, math.MaxInt)
	b.Spend(1)
	cancel()
	b.Spend(pollEvery)
	if !b.Out() || !New(ctx, 1).Out() {
		t.Error("a budget outlived its context")
	}
}
