package neighbours

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// newClusteredRows returns rows around 20 centres, and a few isolated ones that would make cells smaller than a neighbour list.
func newClusteredRows(precision matrix.Precision, rowCount int) matrix.Features {
	const width = 12
	random, rows := rand.New(rand.NewPCG(1, 2)), matrix.NewMatrix(precision, rowCount, width)
	for row := range rowCount {
		centre, values := rand.New(rand.NewPCG(uint64(row%20), 0)), make([]float64, width)
		for i := range values {
			if values[i] = 100 + 50*centre.Float64() + 8*random.NormFloat64(); row%50 == 0 {
				values[i] = 255 * random.Float64()
			}
		}
		setRow(rows, row, values)
	}
	return matrix.Features{Matrix: rows, Factor: 0.5}
}

func TestApproximate_ReportsItsRecall(t *testing.T) {
	const count = 20
	for _, precision := range []matrix.Precision{matrix.Uint8, matrix.Float32, matrix.Float64} {
		rows := newClusteredRows(precision, 5003)
		var fractions []float64
		found, err := Approximate(t.Context(), rows, count, func(fraction float64) { fractions = append(fractions, fraction) })
		exact, exactErr := cpu.New(rows).Neighbours(t.Context(), count, ignoreProgress)
		if err := errors.Join(err, exactErr); err != nil || !slices.IsSorted(fractions) || math.Abs(slices.Max(fractions)-1) > 1e-9 {
			t.Fatalf("%s: error %v, with progress %v", precision, err, fractions)
		}
		hitCount := 0
		for entry, neighbour := range found.Rows {
			first := entry / count * count
			if rank := slices.Index(exact.Rows[first:][:count], neighbour); rank >= 0 && math.Abs(exact.Squared[first+rank]/found.Squared[entry]-1) < 1e-4 {
				hitCount++
			}
			if int(neighbour) == entry/count || slices.Contains(found.Rows[first:entry], neighbour) || !slices.IsSorted(found.Squared[first:entry+1]) {
				t.Fatalf("%s: row %d has the neighbours %v", precision, entry/count, found.Rows[first:][:count])
			}
		}
		if recall := float64(hitCount) / float64(len(found.Rows)); recall < 0.93 || math.Abs(recall-found.Recall) > 0.02 || !found.IsApproximate {
			t.Errorf("%s: the recall is %g, and reported as %g", precision, recall, found.Recall)
		}
	}
}

func TestSearchIndex_FindsEveryCopiedQuery(t *testing.T) {
	rows, copiedRows := newClusteredRows(matrix.Float32, 2000), rand.New(rand.NewPCG(3, 4)).Perm(2000)[:300]
	found, err := searchIndex(t.Context(), rows.Concat(rows.Take(copiedRows)), rows.Len(), 1, ignoreProgress)
	if err != nil {
		t.Fatal(err)
	}
	for query, row := range copiedRows {
		if int(found.Rows[query]) != row || found.Squared[query] != 0 {
			t.Fatalf("query %d is nearest to row %d, expected its copy %d", query, found.Rows[query], row)
		}
	}
}

func TestApproximate_StopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := Approximate(ctx, newClusteredRows(matrix.Uint8, 1000), 5, func(float64) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, expected context.Canceled", err)
	}
}
