// Package deadline limits how long the computer thinks.
package deadline

import (
	"context"
	"time"
)

// WithRunningTime is like [context.WithTimeout], but leaves out the time during
// which the process is stopped, so that Ctrl+Z cuts no thought short. When the
// time is up, the context is cancelled with the cause [context.DeadlineExceeded].
func WithRunningTime(ctx context.Context, d time.Duration) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancelCause(ctx)
	go func() {
		countDown(ctx, d, time.Now)
		cancel(context.DeadlineExceeded)
	}()
	return ctx, func() { cancel(nil) }
}

// countDown waits in short steps. One that takes far too long held a stop, and
// counts as only two.
func countDown(ctx context.Context, left time.Duration, now func() time.Time) {
	const step = 25 * time.Millisecond
	for left > 0 {
		start := now()
		select {
		case <-time.After(min(left, step)):
			left -= min(now().Sub(start), 2*step)
		case <-ctx.Done():
			return
		}
	}
}
