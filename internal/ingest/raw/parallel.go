package raw

import (
	"cmp"
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// RunParallel calls task(0) to task(taskCount-1) on all cores. It returns the error with the lowest index, so that the first error
// in a file is reported deterministically.
func RunParallel(ctx context.Context, taskCount int, task func(i int) error) error {
	errs := make([]error, taskCount)
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < taskCount && groupCtx.Err() == nil; i++ {
		group.Go(func() error {
			errs[i] = task(i)
			return errs[i]
		})
	}
	if group.Wait() != nil {
		return cmp.Or(errs...)
	}
	return ctx.Err()
}
