package engine

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/analysis/projection"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func newLayout(method model.Projection, rows []int, points []projection.Point) model.MapLayout {
	return model.MapLayout{
		Projection: method, Rows: rows,
		X: slice.Map(points, func(p projection.Point) float32 { return p.X }),
		Y: slice.Map(points, func(p projection.Point) float32 { return p.Y }),
	}
}

// ComputeMap returns the t-SNE layout of up to model.MaxMapRows sampled rows. It first passes their PCA layout to onPCALayout.
// It leaves the rows' neighbours in cache, which may be nil, if an audit could use them.
func ComputeMap(
	ctx context.Context, features matrix.Features, seed uint64, cache NeighbourCache, progress func(model.Progress), onPCALayout func(model.MapLayout) error,
) (model.MapLayout, error) {
	const pcaTimeFraction = 0.1
	rowCount := features.Len()
	progress(model.Progress{Step: "finding the principal components", Fraction: 0})
	rows := rand.New(rand.NewPCG(seed, 0)).Perm(features.Len())[:min(features.Len(), model.MaxMapRows)]
	slices.Sort(rows)
	if len(rows) < features.Len() {
		features = features.Take(rows)
	}
	pca, err := projection.ComputePCA(ctx, features, seed)
	if err != nil {
		return model.MapLayout{}, err
	}
	if err := onPCALayout(newLayout(model.PCA, rows, pca.ProjectToPlane())); err != nil {
		return model.MapLayout{}, err
	}

	// An audit compares all rows by their features, so it cannot use the neighbours in a sample or among principal components.
	if features.Len() < rowCount || pca.DistinctRows().Width < features.Width {
		cache = nil
	}
	points, err := pca.ComputeTSNE(ctx, mapNeighbourSource{pca.DistinctRows(), cache}, func(fraction float64) {
		progress(model.Progress{Step: "laying out the map", Fraction: pcaTimeFraction + (1-pcaTimeFraction)*fraction})
	})
	return newLayout(model.TSNE, rows, points), err
}

// ExtendLayout returns layout with newRows added, each placed near its neighbours. features holds all rows of the dataset.
func ExtendLayout(ctx context.Context, layout model.MapLayout, features matrix.Features, newRows []int) (model.MapLayout, error) {
	if len(newRows) == 0 {
		return layout, nil
	}
	rows, points := slices.Concat(layout.Rows, newRows), make([]projection.Point, len(layout.Rows))
	for i := range points {
		points[i] = projection.Point{X: layout.X[i], Y: layout.Y[i]}
	}
	newPoints, err := projection.PlaceNewRows(ctx, cpu.New(features.Take(rows)), points, len(newRows))
	if err != nil {
		return model.MapLayout{}, err
	}
	pointsByRow := make(map[int]projection.Point, len(rows))
	for i, p := range slices.Concat(points, newPoints) {
		pointsByRow[rows[i]] = p
	}
	slices.Sort(rows)
	return newLayout(layout.Projection, rows, slice.Map(rows, func(row int) projection.Point { return pointsByRow[row] })), nil
}

// MapSettings validates scale, which may be "", and returns the settings of a minimal run whose features are those to be mapped.
func MapSettings(data dataset.Summary, scale string, seed uint64) ([]model.Settings, error) {
	request := model.DefaultRequest()
	request.Scale, request.Seed, request.Gamma, request.PrototypeCount, request.CriticismCount = scale, seed, "1", 1, 0
	return request.ExpandSweep(data)
}

// ComputeMap returns the layout of the dataset's rows under the plan's scaler and seed.
func (p *SweepPlan) ComputeMap(ctx context.Context, progress func(model.Progress)) (model.MapLayout, error) {
	features, err := p.scaler.Features(p.source.Dataset)
	if err != nil {
		return model.MapLayout{}, err
	}
	return ComputeMap(ctx, features, p.sweep[0].Seed, nil, progress, func(model.MapLayout) error { return nil })
}

// estimateMapCost returns the approximate cost of a map.
func estimateMapCost(data dataset.Summary, scale dataset.Scale) model.Cost {
	const timePerRow, bytesPerRow = 300 * time.Microsecond, 5000 // the time is for one core, and the memory is mostly the affinities
	const bytesPerFeature = 8000                                 // for PCA
	rows := min(data.RowCount, model.MaxMapRows)
	return model.Cost{
		Time:   time.Duration(rows) * timePerRow / time.Duration(parallel.ThreadCount),
		Memory: estimateFeatureMemory(data, scale) + int64(rows)*bytesPerRow + int64(data.FeatureCount)*bytesPerFeature,
	}
}

// A Neighbour is a row, and the Euclidean distance from its features to another's.
type Neighbour struct {
	Row      int     `json:"row"`
	Distance float64 `json:"distance"`
}

// A NeighbourFinder finds the nearest neighbours of a row by exhaustive search. It is safe for concurrent use.
type NeighbourFinder struct {
	backend  *cpu.Backend
	rowCount int
}

// NewNeighbourFinder returns a finder over the rows of features.
func NewNeighbourFinder(features matrix.Features) NeighbourFinder {
	return NeighbourFinder{cpu.New(features), features.Len()}
}

// FindNearest returns up to count rows other than row, nearest first.
func (n NeighbourFinder) FindNearest(ctx context.Context, row, count int) ([]Neighbour, error) {
	squaredDistances := make([]float64, n.rowCount)
	if err := n.backend.Distances(ctx, []int{row}, [][]float64{squaredDistances}); err != nil {
		return nil, err
	}
	squaredDistances[row] = -1
	return slice.Map(projection.FindNearest(squaredDistances, count+1)[1:], func(found projection.Neighbour) Neighbour {
		return Neighbour{found.Row, math.Sqrt(found.Squared)}
	}), nil
}
