package jobs

import (
	"context"
	"sync"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/model"
)

// sleepContext sleeps for d, and returns false if ctx ends first.
func sleepContext(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

// runPeriodically calls action every interval in a goroutine, until stop is called or ctx ends. stop waits for a call in progress.
func runPeriodically(ctx context.Context, interval time.Duration, action func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var loop sync.WaitGroup
	loop.Go(func() {
		for sleepContext(ctx, interval) {
			action(ctx)
		}
	})
	return func() {
		cancel()
		loop.Wait()
	}
}

// runWhileActive calls action, and polls isActive every interval. When that reports false, it cancels action's context and returns
// model.ErrCancelled. It ignores errors from isActive, since the next poll may succeed.
func runWhileActive(ctx context.Context, interval time.Duration, isActive func(context.Context) (bool, error), action func(context.Context) error) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	defer runPeriodically(ctx, interval, func(ctx context.Context) {
		if active, err := isActive(ctx); err == nil && !active {
			cancel(model.ErrCancelled)
		}
	})()
	err := action(ctx)
	if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}
