package jobs

import (
	"time"

	"github.com/mmdcritic/mmdcritic/internal/backend"
)

// The bytes that a shard writes grow with the row count and not with its duration, so shards are few. They shrink towards the end of a
// pass, so that workers finish together.
const (
	maxShardDuration   = 10 * time.Second
	minShardCount      = 24  // full-size shards
	maxShardCount      = 256 // full-size shards; takes precedence over maxShardDuration
	remainderDivisor   = 6   // a shard has at most 1/6 of the remaining tiles,
	minSizeDivisor     = 8   // but at least 1/8 of the full size,
	minDurationDivisor = 20  // and lasts at least 1/20 of the long-job threshold
)

// splitIntoShards partitions the tiles of a pass that takes passDuration. It starts from the last tile, since the first tiles touch the
// fewest rows, which makes the small shards cheap to store.
func splitIntoShards(tileCount int, passDuration, longJobThreshold time.Duration) (shards []backend.TileRange) {
	countTilesIn := func(d time.Duration) int { return int(float64(tileCount) * min(1, d.Seconds()/passDuration.Seconds())) }
	maxSize := max(min(tileCount/minShardCount, countTilesIn(maxShardDuration)), tileCount/maxShardCount)
	minSize := max(maxSize/minSizeDivisor, countTilesIn(longJobThreshold/minDurationDivisor), 1)
	for remaining := tileCount; remaining > 0; {
		size := min(max(min(maxSize, remaining/remainderDivisor), minSize), remaining)
		shards, remaining = append(shards, backend.TileRange{From: remaining - size, To: remaining}), remaining-size
	}
	return shards
}
