// Package audit finds suspect labels, outliers, duplicates and leaked test rows in a dataset. docs/audit.md describes the methods.
//
// Rows with equal features are one point, and all checks share one graph of each point's nearest points. A result depends only on
// the input and the seed, and not on the number of cores.
package audit

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// NeighbourCount is the number of neighbours that an audit requests for each point, if there are enough points.
const NeighbourCount = 20

// A Problem is the input of an audit.
type Problem struct {
	Dataset     *dataset.Dataset
	Scaler      dataset.Scaler // fitted to Dataset
	Train, Test Sample         // Test is zero without test data
	Predictions *dataset.Predictions
	Top         int
	Seed        uint64
}

// A Sample is the scaled rows of a dataset.
type Sample struct {
	Features     matrix.Features
	Completeness []dataset.Completeness // nil if all rows are complete
}

func (s Sample) completenessAt(row int) dataset.Completeness {
	if s.Completeness == nil {
		return dataset.Complete
	}
	return s.Completeness[row]
}

// A Searcher finds nearest neighbours, exactly or approximately. Its methods call progress with the completed fraction.
type Searcher interface {
	// FindNeighbours returns the count nearest other points of each point. count is positive, and less than the number of points.
	FindNeighbours(ctx context.Context, points matrix.Features, count int, progress func(float64)) (model.NeighbourGraph, error)
	// FindNearest returns the nearest of points for each of queries.
	FindNearest(ctx context.Context, points, queries matrix.Features, progress func(float64)) (model.NeighbourGraph, error)
}

// An auditor holds the state of one audit.
type auditor struct {
	Problem
	pointSet
	columns []column
	labels  []string // nil without labels
	result  *model.AuditResult
}

// Run audits the rows, of which at least one must have values. It calls progress from one goroutine at a time.
func (p Problem) Run(ctx context.Context, searcher Searcher, progress func(model.Progress)) (*model.AuditResult, error) {
	startStep := func(step string, from, to float64) func(float64) {
		report := func(fraction float64) {
			progress(model.Progress{Step: step, Fraction: min(from+(to-from)*fraction, to)})
		}
		report(0)
		return report
	}
	reportSearch := startStep("finding neighbours", 0, 0.6)
	a := &auditor{Problem: p, pointSet: newPointSet(p.Train), columns: listColumns(p.Dataset, p.Scaler), labels: p.Dataset.Labels()}
	if err := a.findNeighbours(ctx, searcher, reportSearch); err != nil {
		return nil, err
	}
	a.result = a.newResult()

	reportDuplicates := startStep("finding duplicates", 0.6, 0.7)
	duplicates, err := a.checkDuplicates(ctx)
	if err != nil {
		return nil, err
	}
	if err := duplicates.checkLeaks(ctx, searcher, reportDuplicates); err != nil {
		return nil, err
	}
	startStep("scoring outliers", 0.7, 0.75)
	if err := a.checkOutliers(ctx, duplicates); err != nil {
		return nil, err
	}
	if err := a.checkLabels(ctx, startStep("checking the labels", 0.75, 1)); err != nil {
		return nil, err
	}
	a.reselectKeptRows()
	a.result.KeptRowCount = slice.Count(a.result.RowScores.Flags, func(flags model.AuditFlags) bool { return flags == 0 })
	startStep("checking the labels", 1, 1)
	return a.result, nil
}

// newResult returns a result in which only the empty rows are flagged, and only the nearest rows are set.
func (a *auditor) newResult() *model.AuditResult {
	rowCount := a.Dataset.RowCount
	noScores := func() []float32 { return slices.Repeat([]float32{float32(math.NaN())}, rowCount) }
	noRows := func() []int32 { return slices.Repeat([]int32{model.NoRow}, rowCount) }
	s := model.AuditRowScores{
		Flags: make([]model.AuditFlags, rowCount), LabelScore: noScores(), SuggestedLabel: make([]string, rowCount), OutlierScore: noScores(),
		NearestRow: noRows(), NearestDistance: noScores(), DuplicateGroup: noRows(), LeakedTestRow: noRows(),
	}
	for row, point := range a.pointOfRow {
		if point == noPoint {
			s.Flags[row] = model.FlagEmpty
			continue
		}
		for nearest, distance := range a.nearestRows(row) {
			s.NearestRow[row], s.NearestDistance[row] = int32(nearest), float32(distance)
			break
		}
	}
	return &model.AuditResult{HasApproximateNeighbours: a.graph.IsApproximate, NeighbourRecall: a.graph.Recall, RowScores: s}
}

// listShownNeighbours returns the rows that a list shows beside row.
func (a *auditor) listShownNeighbours(row int) (shown []model.AuditNeighbour) {
	const maxShownCount = 5
	for other, distance := range a.nearestRows(row) {
		neighbour := model.AuditNeighbour{Row: other, Distance: distance}
		if a.labels != nil {
			neighbour.Label = a.labels[other]
		}
		if shown = append(shown, neighbour); len(shown) == maxShownCount {
			break
		}
	}
	return shown
}

// selectTop sorts items by compare, with the flagged ones first, and returns at most count of them.
func selectTop[T any](items []T, count int, isFlagged func(T) bool, compare func(a, b T) int) []T {
	slices.SortFunc(items, func(a, b T) int { return cmp.Or(compareTrueFirst(isFlagged(a), isFlagged(b)), compare(a, b)) })
	return slices.Clone(items[:min(count, len(items))])
}

func compareTrueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	default:
		return 1
	}
}

// sampleEvenly returns at most maxCount indexes below count, evenly spaced.
func sampleEvenly(count, maxCount int) []int {
	size := min(count, maxCount)
	return slice.Map(slice.Range(size), func(i int) int { return i * count / size })
}

// computeQuantile returns the element at a fraction of the sorted order of values, which it reorders.
func computeQuantile(values []float64, fraction float64) float64 {
	return slice.Select(values, int(fraction*float64(len(values)-1)))
}
