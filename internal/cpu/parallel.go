package cpu

import (
	"context"
	"sync"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// forEachBlock calls visit for every block of rows, in parallel. It is for passes too short to need cancellation.
func forEachBlock(rows int, visit func(from, to int)) {
	_ = parallel.ForRange(context.Background(), rows, backend.BlockRows, visit)
}

// A progressCounter reports the completed fraction of some work, never concurrently.
type progressCounter struct {
	report      func(float64)
	done, total int
	lock        sync.Mutex
}

func (c *progressCounter) add(work int) {
	c.lock.Lock()
	defer c.lock.Unlock()
	c.done += work
	c.report(float64(c.done) / float64(c.total))
}

// maxSumParts is the most parts that sumInParallel adds.
const maxSumParts = 64

// sumInParallel returns the sum of the vectors to which addRange adds each part of count items. The parts do not depend on the
// thread count.
func sumInParallel(ctx context.Context, count, length int, addRange func(dst []float64, from, to int)) ([]float64, error) {
	partSize := max(divideRoundingUp(count, maxSumParts), backend.BlockRows)
	parts := slice.Make2D[float64](divideRoundingUp(count, partSize), length)
	err := parallel.ForRange(ctx, count, partSize, func(from, to int) { addRange(parts[from/partSize], from, to) })
	for _, part := range parts[1:] {
		floats.Add(parts[0], part)
	}
	return parts[0], err
}
