package neighbours

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// An index holds the indexed rows sorted by cell, followed by any other queries, also sorted by cell. A position is an index in that
// order.
type index struct {
	pooled     matrix.Features // in the original order
	order      []int           // the row of pooled at each position
	centroids  matrix.Features
	cellStarts []int // positions
	searcher   cpu.CellSearcher
}

// buildIndex indexes the first rowCount rows of pooled, in cells of more than count rows each.
func buildIndex(ctx context.Context, pooled matrix.Features, rowCount, count int) (*index, error) {
	centroids, err := fitCentroids(ctx, pooled.RowRange(0, rowCount), count)
	if err != nil {
		return nil, err
	}
	cells, err := assignCells(ctx, centroids, pooled)
	if err != nil {
		return nil, err
	}
	// Without the small cells, any one probe finds count neighbours.
	sizes := countCellRows(cells[:rowCount], centroids.Len())
	if large := slice.Filter(slice.Range(len(sizes)), func(cell int) bool { return sizes[cell] > count }); len(large) < len(sizes) {
		centroids = centroids.Take(large)
		if cells, err = renumberCells(ctx, centroids, pooled, cells, large); err != nil {
			return nil, err
		}
	}
	ix := &index{pooled: pooled, order: slice.Range(pooled.Len()), centroids: centroids, cellStarts: []int{0}}
	for cell, size := range countCellRows(cells[:rowCount], centroids.Len()) {
		ix.cellStarts = append(ix.cellStarts, ix.cellStarts[cell]+size)
	}
	for _, part := range [][]int{ix.order[:rowCount], ix.order[rowCount:]} {
		slices.SortFunc(part, func(a, b int) int { return cmp.Or(cmp.Compare(cells[a], cells[b]), cmp.Compare(a, b)) })
	}
	ix.searcher = cpu.New(pooled.Take(ix.order)).NewCellSearcher()
	return ix, nil
}

// renumberCells converts cells to indexes in keptCells, whose centroids are given. It assigns the rows of other cells anew.
func renumberCells(ctx context.Context, centroids, rows matrix.Features, cells []int32, keptCells []int) ([]int32, error) {
	var displacedRows []int
	for row, cell := range cells {
		newCell, isKept := slices.BinarySearch(keptCells, int(cell))
		if cells[row] = int32(newCell); !isKept {
			displacedRows = append(displacedRows, row)
		}
	}
	if displacedRows == nil {
		return cells, nil
	}
	newCells, err := assignCells(ctx, centroids, rows.Take(displacedRows))
	for i, cell := range newCells {
		cells[displacedRows[i]] = cell
	}
	return cells, err
}

// rankCells returns the probeCount nearest cells of each position.
func (ix *index) rankCells(ctx context.Context, positions []int, probeCount int) ([]int32, error) {
	rows := ix.pooled.Take(slice.Map(positions, func(position int) int { return ix.order[position] }))
	found, err := searchExactly(ctx, ix.centroids, rows, probeCount, ignoreProgress)
	return found.Rows, err
}

// search returns the positions of the neighbours of each position, within its probeCount nearest cells.
func (ix *index) search(ctx context.Context, positions []int, count, probeCount int, progress func(float64)) (backend.Neighbours, error) {
	probes, err := ix.rankCells(ctx, positions, probeCount)
	if err != nil {
		return backend.Neighbours{}, err
	}
	return ix.searcher.Search(ctx, cpu.CellQuery{Rows: positions, Count: count, CellStarts: ix.cellStarts, Probes: probes}, progress)
}

// chooseProbeCount returns the fewest probes that reach targetRecall on one sample of the queries, within MaxCandidateCount, and
// their recall on another sample.
func (ix *index) chooseProbeCount(ctx context.Context, queries []int, count int) (probeCount int, recall float64, err error) {
	const (
		sampleSize    = 512
		minProbeCount = 4 // near-duplicates on either side of a cell's boundary are too few to affect the recall
	)
	random, cellCount := rand.New(rand.NewPCG(0, 1)), ix.centroids.Len()
	sample := make([]int, 2*sampleSize)
	for i := range sample {
		sample[i] = queries[random.IntN(len(queries))]
	}
	exact, err := ix.searcher.Search(ctx, cpu.CellQuery{Rows: sample, Count: count, CellStarts: []int{0, ix.cellStarts[cellCount]}}, ignoreProgress)
	if err != nil {
		return 0, 0, err
	}
	rankedCells, err := ix.rankCells(ctx, sample[:sampleSize], cellCount)
	if err != nil {
		return 0, 0, err
	}
	for hitCount, candidateCount := 0, 0; probeCount < cellCount; probeCount++ {
		if probeCount >= minProbeCount && (float64(hitCount) >= targetRecall*float64(sampleSize*count) || candidateCount >= MaxCandidateCount*sampleSize) {
			break
		}
		for i := range sampleSize {
			cell := rankedCells[i*cellCount+probeCount]
			from, to := int32(ix.cellStarts[cell]), int32(ix.cellStarts[cell+1])
			candidateCount += int(to - from)
			hitCount += slice.Count(exact.Rows[i*count:][:count], func(position int32) bool { return from <= position && position < to })
		}
	}

	found, err := ix.search(ctx, sample[sampleSize:], count, probeCount, ignoreProgress)
	if err != nil {
		return 0, 0, err
	}
	hitCount := 0
	for i := range sampleSize {
		farthest := exact.Squared[(sampleSize+i+1)*count-1] // comparing distances accepts either of two tied rows
		hitCount += slice.Count(found.Squared[i*count:][:count], func(squared float64) bool { return squared <= farthest })
	}
	return probeCount, float64(hitCount) / float64(sampleSize*count), nil
}
