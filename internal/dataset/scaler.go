package dataset

import (
	"context"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A Scale is a rule that turns a dataset's values into features.
type Scale string

// The scales. All of them impute a missing number by its column's mean, and one-hot encode categories.
const (
	Pixel    Scale = "pixel"    // value / 255
	Standard Scale = "standard" // (value - mean) / standard deviation
	Robust   Scale = "robust"   // as Standard, but a column with outliers or a long tail gets a Transform
	None     Scale = "none"     // unchanged
	Unit     Scale = "unit"     // each row divided by its L2 norm
	Learned  Scale = "learned"  // as Robust, times the column weights that package featureweights learns
)

// Scales lists the scales that depend only on the values, which excludes Learned.
var Scales = []Scale{Pixel, Robust, Standard, None, Unit}

func (scale Scale) standardizes() bool {
	return scale == Standard || scale == Robust || scale == Learned
}

// maxFeatureMagnitude is the largest feature magnitude, which keeps squared distances far from overflow.
const maxFeatureMagnitude = 1e100

// Scaler is a Scale with the statistics of the dataset that it was fitted to. It applies the same transformation to any rows with
// the same columns.
type Scaler struct {
	Scale          Scale          `json:"scale"`
	Means          []float64      `json:"means,omitempty"`      // per numeric feature; nil if not needed
	Deviations     []float64      `json:"deviations,omitempty"` // standard deviations, as for Means
	Transforms     []Transform    `json:"-"`                    // of the columns that need one, by ascending Index
	Levels         [][]string     `json:"levels,omitempty"`     // sorted levels of each category column
	Weights        []ColumnWeight `json:"weights,omitempty"`    // per numeric feature, then per category column; nil unless learned
	ExcludedColumn string         `json:"aside,omitempty"`      // a column of model predictions, excluded from the features whatever its role
}

// Fit returns the scaler for d.
func (scale Scale) Fit(d *Dataset) Scaler { return scale.FitExcluding(d, "") }

// FitExcluding returns the scaler for d without the column named excludedColumn.
func (scale Scale) FitExcluding(d *Dataset, excludedColumn string) Scaler {
	s, d := Scaler{Scale: scale, ExcludedColumn: excludedColumn}, d.ExcludeColumn(excludedColumn)
	for _, c := range d.Columns {
		if c.Role == Category {
			s.Levels = append(s.Levels, listLevels(c.Text))
		}
	}
	if scale.standardizes() || d.hasMissingNumbers() {
		s.Means, s.Deviations = d.newNumericView().computeMoments()
	}
	if scale == Robust || scale == Learned && d.Image() == nil { // pixels share a unit and have no outliers
		s.fitTransforms(d)
	}
	return s
}

// hasMissingNumbers reports whether any numeric feature has a missing value.
func (d *Dataset) hasMissingNumbers() bool {
	return d.Array != nil && d.Array.CountMissing() > 0 || slices.ContainsFunc(d.Columns, func(c Column) bool { return matrix.CountNaN(c.Numbers) > 0 })
}

// Features returns the features of d's rows. They may share memory with d.
func (s Scaler) Features(d *Dataset) (matrix.Features, error) {
	f, d := matrix.Features{Factor: 1}, d.ExcludeColumn(s.ExcludedColumn)
	switch needsNoStatistics := s.Means == nil && s.Levels == nil; {
	case needsNoStatistics && s.Scale == None:
		f.Matrix = d.Numbers()
	case needsNoStatistics && s.Scale == Pixel:
		f.Matrix, f.Factor = d.Numbers(), 1.0/255
	default:
		f.Matrix = s.buildMatrix(d)
	}
	if low, high := matrix.MinMax(f.Float64); max(-low, high) > maxFeatureMagnitude {
		return matrix.Features{}, fmt.Errorf("values as large as %.3g exceed the limit of %g: use the robust scale", max(-low, high), maxFeatureMagnitude)
	}
	f.Matrix = f.CompactToUint8()
	return f, nil
}

// buildMatrix returns the dense float64 features: the scaled numbers, then the one-hot encoding of each category.
func (s Scaler) buildMatrix(d *Dataset) matrix.Matrix {
	numbers := d.newNumericView()
	sources := s.listSources(numbers.width)
	width := len(sources)
	categories := slice.Filter(d.Columns, func(c Column) bool { return c.Role == Category })
	m := matrix.NewMatrix(matrix.Float64, d.RowCount, width)
	writeRow := func(row int) {
		point := m.Float64[row*width : (row+1)*width]
		numbers.readRow(point, row)
		s.rescale(point[:numbers.width])
		oneHot := point[numbers.width:]
		for i, levels := range s.Levels {
			if level, known := findLevel(levels, categories[i].Text[row]); known {
				oneHot[level] = 1
			}
			oneHot = oneHot[len(levels):]
		}
		if s.Scale == Unit {
			normalize(point)
		}
		if s.Weights != nil {
			for i, source := range sources {
				point[i] *= s.Weights[source].Weight
			}
		}
	}
	const rowsPerTask = 1024
	forEachRange(d.RowCount, rowsPerTask, func(from, to int) {
		for row := from; row < to; row++ {
			writeRow(row)
		}
	})
	return m
}

// forEachRange is parallel.ForRange for linear passes, which are too short to need cancellation.
func forEachRange(count, rangeLength int, process func(from, to int)) {
	_ = parallel.ForRange(context.Background(), count, rangeLength, process) // cancellation is its only error
}

// FeatureSources returns, for each feature, the index in s.Weights of its source column. s.Means must be set.
func (s Scaler) FeatureSources() []int { return s.listSources(len(s.Means)) }

func (s Scaler) listSources(numbers int) []int {
	sources := slice.Range(numbers)
	for i, levels := range s.Levels {
		sources = append(sources, slices.Repeat([]int{numbers + i}, len(levels))...)
	}
	return sources
}

func (s Scaler) rescale(values []float64) {
	for _, t := range s.Transforms {
		values[t.Index] = t.applyAsinh(values[t.Index])
	}
	for i, v := range values {
		if math.IsNaN(v) {
			v = s.Means[i]
		}
		switch {
		case s.Scale == Pixel:
			v /= 255
		case s.Scale.standardizes() && s.Deviations[i] == 0:
			v = 0
		case s.Scale.standardizes():
			v = (v - s.Means[i]) / s.Deviations[i]
		}
		values[i] = v
	}
	for _, t := range s.Transforms {
		values[t.Index] = compressTail(values[t.Index])
	}
}

func normalize(point []float64) {
	if norm := floats.Norm(point, 2); norm > 0 {
		for i := range point {
			point[i] /= norm
		}
	}
}
