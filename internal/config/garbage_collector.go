package config

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

// LimitHeapGrowth makes the garbage collector's headroom follow the cost of a collection, unless $GOGC is set.
//
// By default the heap grows to twice the live data between collections. Features and scores contain no pointers, so a collection
// does not scan them, and gigabytes of them need no such headroom.
func LimitHeapGrowth() {
	if os.Getenv("GOGC") == "" {
		startHeapTuner()
	}
}

var startHeapTuner = sync.OnceFunc(func() { tuneAfterNextCollection(defaultGCPercent) })

const defaultGCPercent = 100

// tuneAfterNextCollection updates the GC percentage after the next collection, and then schedules itself again.
func tuneAfterNextCollection(currentPercent int) {
	// The sentinel is a pointer, because the allocator batches small objects that have none.
	runtime.AddCleanup(new(*byte), func(currentPercent int) {
		samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/total:bytes"}}
		metrics.Read(samples)
		percent := computeGCPercent(samples[0].Value.Uint64(), samples[1].Value.Uint64())
		if percent != currentPercent {
			debug.SetGCPercent(percent)
		}
		tuneAfterNextCollection(percent)
	}, currentPercent)
}

// computeGCPercent returns the percentage of liveBytes by which the heap may grow. The headroom is at least scannableBytes, so
// collections cost no more per allocated byte than they do by default on a heap of pointers.
func computeGCPercent(liveBytes, scannableBytes uint64) int {
	const minHeadroomBytes, minPercent = 64 << 20, 5
	percent := 100 * max(scannableBytes, minHeadroomBytes) / max(liveBytes, 1)
	return int(min(max(percent, minPercent), defaultGCPercent))
}
