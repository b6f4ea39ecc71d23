package twosample

import (
	"context"
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// scaleSampleSize is the number of rows whose distances determine the gammas.
const scaleSampleSize = 256

// distanceScales are typical squared distances between distinct rows. Both are 0 if the rows are identical.
type distanceScales struct {
	median, nearest float64
}

func measureScales(ctx context.Context, sample matrix.Features) (distanceScales, error) {
	distances := slice.Make2D[float64](sample.Len(), sample.Len())
	if err := cpu.New(sample).Distances(ctx, slice.Range(sample.Len()), distances); err != nil {
		return distanceScales{}, err
	}
	var all, nearest []float64
	for _, row := range distances {
		if row = slices.DeleteFunc(row, func(d float64) bool { return d < 1e-250 }); len(row) > 0 {
			all, nearest = append(all, row...), append(nearest, slices.Min(row))
		}
	}
	return distanceScales{slice.Median(all), slice.Median(nearest)}, nil
}

// listKernels returns RBF kernels whose gammas rise geometrically from the median heuristic to the scale of nearest neighbours.
func (s distanceScales) listKernels() []kernel.Kernel {
	const minCount, maxCount, minRatio = 3, 8, 3
	if s.median == 0 {
		return nil
	}
	span := 4 * s.median / s.nearest // the last kernel is e⁻² between nearest neighbours
	count := min(max(int(math.Ceil(math.Log(span)/math.Log(minRatio)))+1, minCount), maxCount)
	ratio := max(minRatio, math.Pow(span, 1/float64(count-1)))
	return slice.Map(slice.Range(count), func(i int) kernel.Kernel {
		return kernel.Kernel{Family: kernel.RBF, Gamma: math.Pow(ratio, float64(i)) / (2 * s.median)}
	})
}

// appendMissingIndicators returns the features of d with one more for each numeric column that has missing values, which scaling
// has imputed. An indicator is 0 or, where the value is missing, magnitude. Categories already have a level for missing values.
func appendMissingIndicators(features matrix.Features, d *dataset.Dataset, magnitude float64) matrix.Features {
	var columns []func(row int) float64
	if d.Array != nil && d.Array.CountMissing() > 0 {
		for index := range d.Array.Width {
			columns = append(columns, func(row int) float64 { return d.Array.At(row, index) })
		}
	}
	for _, c := range d.Columns {
		if matrix.CountNaN(c.Numbers) > 0 {
			columns = append(columns, func(row int) float64 { return c.Numbers[row] })
		}
	}
	if columns == nil {
		return features
	}
	rows := slice.Range(d.RowCount)
	columns = slice.Filter(columns, func(at func(int) float64) bool {
		return slices.ContainsFunc(rows, func(row int) bool { return math.IsNaN(at(row)) })
	})
	extended := features.Float64s().WithWidth(features.Width + len(columns))
	for row := range rows {
		for i, at := range columns {
			if math.IsNaN(at(row)) {
				extended.Float64[row*extended.Width+features.Width+i] = magnitude
			}
		}
	}
	return matrix.Features{Matrix: extended, Factor: 1}
}
