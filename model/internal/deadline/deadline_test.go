package deadline

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

func TestThinkingEndsOnTimeOrWhenCancelled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const limit = 1234 * time.Millisecond
		start := time.Now()
		ctx, cancel := WithRunningTime(t.Context(), limit)
		defer cancel()
		<-ctx.Done()
		if took := time.Since(start); took != limit || !errors.Is(context.Cause(ctx), context.DeadlineExceeded) {
			t.Errorf("ended after %v: %v", took, context.Cause(ctx))
		}

		ctx, cancel = WithRunningTime(context.WithoutCancel(ctx), time.Hour)
		if cancel(); !errors.Is(context.Cause(ctx), context.Canceled) {
			t.Errorf("got %v", context.Cause(ctx))
		}
	})
}

func TestSuspendingTakesNoThinkingTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		stoppedForAnHour := func() time.Time {
			if time.Since(start) > 100*time.Millisecond {
				return time.Now().Add(time.Hour)
			}
			return time.Now()
		}
		countDown(t.Context(), time.Second, stoppedForAnHour)
		if ran := time.Since(start); ran < 950*time.Millisecond || ran > time.Second {
			t.Errorf("thought for %v of a second", ran)
		}
	})
}
