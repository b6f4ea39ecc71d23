package dataset

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/stat"

	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// Parameters of the robust scale, which docs/methods.md defines.
const (
	winsorFraction    = 0.05  // of the values that winsorising clips at each end
	maxDeviationRatio = 1.5   // of an ordinary column's deviation to its winsorised deviation
	minSkewness       = 1.0   // of the winsorised values, from which asinh is applied
	minRangeRatio     = 100.0 // of the 95th to the 5th percentile of a column that spans orders of magnitude
	maxSpreadRatio    = 10.0  // of an ordinary column's deviation to its median absolute deviation, if it spans them
	bulkDeviations    = 6.0   // winsorised deviations from the winsorised mean within which a value is in the bulk
	minSentinelScore  = 10.0  // deviations of the other values by which a sentinel code is away from their mean
	maxLinearScore    = 4.0   // standard score beyond which the transform is logarithmic
)

// A Transform is the monotone function that the robust scale applies to a numeric column with outliers or a long tail:
// asinh(x / AsinhScale) unless AsinhScale is 0, then standardisation by the scaler's mean and deviation, then compressTail.
type Transform struct {
	Index      int // of the column among the numeric features
	Column     string
	AsinhScale float64
}

func (t Transform) applyAsinh(v float64) float64 {
	if t.AsinhScale == 0 {
		return v
	}
	return math.Asinh(clampFinite(v / t.AsinhScale))
}

// compressTail is the identity up to ±maxLinearScore, and continues with the same slope as a logarithm.
func compressTail(z float64) float64 {
	if excess := math.Abs(clampFinite(z)) - maxLinearScore; excess > 0 {
		return math.Copysign(maxLinearScore+math.Log1p(excess), z)
	}
	return z
}

func clampFinite(v float64) float64 { return min(max(v, -math.MaxFloat64), math.MaxFloat64) }

// fitTransforms adds a Transform for each numeric column that needs one, and replaces its mean and deviation by its bulk's.
func (s *Scaler) fitTransforms(d *Dataset) {
	// A task holds up to three copies of one column, so all concurrent tasks take no more memory than the features will.
	const columnsPerTask = 3
	numbers, transforms := d.newNumericView(), make([]*Transform, len(s.Deviations))
	forEachRange(len(transforms), columnsPerTask, func(from, to int) {
		buffer := make([]float64, 0, d.RowCount)
		for index := from; index < to; index++ {
			if s.Deviations[index] > 0 {
				transforms[index] = s.fitTransform(index, numbers.appendPresent(buffer, index))
			}
		}
	})
	names := d.listFeatureNames()
	for _, t := range transforms {
		if t != nil {
			t.Column = names[t.Index]
			s.Transforms = append(s.Transforms, *t)
		}
	}
}

// fitTransform returns the Transform of the column at index, whose present values it overwrites, or nil if it needs none.
func (s *Scaler) fitTransform(index int, values []float64) *Transform {
	presentCount, deviation := len(values), s.Deviations[index]
	if values = deleteSentinels(values); len(values) < presentCount {
		_, deviation = columnMoments(values)
	}
	t := &Transform{Index: index}
	if !isOrdinary(values, deviation) {
		t.AsinhScale = chooseAsinhScale(values)
	} else if len(values) == presentCount {
		return nil
	}
	for i, v := range values {
		values[i] = t.applyAsinh(v)
	}
	s.Means[index], s.Deviations[index] = bulkMoments(values)
	return t
}

// deleteSentinels removes a smallest or largest value that looks like a code for "missing", such as -999: it is all nines, is in
// under half of the rows, and lies far from the rest. Winsorising would miss it in over 5% of the rows.
func deleteSentinels(values []float64) []float64 {
	low, high := matrix.MinMax(values)
	for _, code := range []float64{low, high} {
		if !IsAllNines(code) {
			continue
		}
		rest := slice.Filter(values, func(v float64) bool { return v != code })
		if 2*len(rest) <= len(values) {
			continue
		}
		if mean, deviation := columnMoments(rest); deviation > 0 && math.Abs(code-mean) > minSentinelScore*deviation {
			values = rest
		}
	}
	return values
}

// IsAllNines reports whether v is ±99, ±999, ±9999 and so on, with any decimals.
func IsAllNines(v float64) bool {
	digits := strconv.FormatFloat(math.Trunc(math.Abs(v)), 'f', -1, 64)
	return len(digits) > 1 && strings.Trim(digits, "9") == ""
}

// isOrdinary reports whether a column's deviation is at most maxDeviationRatio times its winsorised deviation. It reorders values.
// A column of two values is ordinary, since no monotone transform would change its standard scores.
func isOrdinary(values []float64, deviation float64) bool {
	limits := interval{quantile(values, winsorFraction), quantile(values, 1-winsorFraction)}
	if limits.low == limits.high {
		limits = bulkLimits(values)
	}
	_, winsorised, _ := limits.winsorisedMoments(values)
	return deviation/maxDeviationRatio <= winsorised && !hidesMajority(values, limits, deviation) || hasTwoValues(values)
}

// hidesMajority reports whether a column of one sign spans orders of magnitude, so that its large values leave most rows
// with nearly equal standard scores. Winsorising does not show this when over 5% of the values are large. It reorders values.
func hidesMajority(values []float64, limits interval, deviation float64) bool {
	if limits.low < 0 && limits.high > 0 {
		return false
	}
	magnitudes := slices.DeleteFunc(slice.Map(values, math.Abs), func(v float64) bool { return v == 0 })
	if len(magnitudes) < 2 || quantile(magnitudes, 1-winsorFraction)/minRangeRatio < quantile(magnitudes, winsorFraction) {
		return false
	}
	median := slice.Median(values)
	spread := slice.Median(slice.Map(values, func(v float64) float64 { return math.Abs(v - median) }))
	return spread > 0 && deviation/maxSpreadRatio > spread
}

func hasTwoValues(values []float64) bool {
	low, high := matrix.MinMax(values)
	return !slices.ContainsFunc(values, func(v float64) bool { return v != low && v != high })
}

// quantile interpolates linearly between order statistics. It reorders values, of which there are at least two.
func quantile(values []float64, fraction float64) float64 {
	index, weight := math.Modf(fraction * float64(len(values)-1))
	below := slice.Select(values, int(index))
	if above := slices.Min(values[int(index)+1:]); above > below {
		return (1-weight)*below + weight*above
	}
	return below
}

type interval struct{ low, high float64 }

// bulkLimits returns winsorising limits that enclose more than one value, and that no single extreme value moves.
// If most values are equal, as in an amount that is usually 0, the limits are those of the others. It reorders values.
func bulkLimits(values []float64) interval {
	median := slice.Select(values, len(values)/2)
	others := slice.Filter(values, func(v float64) bool { return v != median })
	if 2*len(others) < len(values) {
		values = others
	}
	clipCount := min(int(math.Ceil(winsorFraction*float64(len(values)-1))), (len(values)-1)/2)
	limits := interval{min(median, slice.Select(values, clipCount)), max(median, slice.Select(values, len(values)-1-clipCount))}
	if limits.low == limits.high {
		limits.low, limits.high = matrix.MinMax(values)
	}
	return limits
}

// winsorisedMoments returns the moments of the values clipped to the interval. It works in units of the interval's
// half-width, so that no square overflows.
func (limits interval) winsorisedMoments(values []float64) (mean, deviation, skewness float64) {
	center, radius := limits.low/2+limits.high/2, limits.high/2-limits.low/2
	clipped := slice.Map(values, func(v float64) float64 { return (min(max(v, limits.low), limits.high) - center) / radius })
	mean, deviation = stat.PopMeanStdDev(clipped, nil)
	for _, v := range clipped {
		z := (v - mean) / deviation
		skewness += z * z * z / float64(len(clipped))
	}
	return center + radius*mean, radius * deviation, skewness
}

// chooseAsinhScale returns half the 5th percentile of the magnitudes that are not 0 if the bulk has one sign and is skewed
// away from 0, and otherwise 0. It reorders values.
func chooseAsinhScale(values []float64) float64 {
	limits := bulkLimits(values)
	_, _, skewness := limits.winsorisedMoments(values)
	sign := math.Copysign(1, skewness)
	if math.Abs(skewness) <= minSkewness || min(sign*limits.low, sign*limits.high) < 0 {
		return 0
	}
	magnitudes := slices.DeleteFunc(slice.Map(values, func(v float64) float64 { return sign * v }), func(v float64) bool { return v <= 0 })
	return slice.Select(magnitudes, int(math.Ceil(winsorFraction*float64(len(magnitudes)-1)))) / 2
}

// bulkMoments returns the mean and deviation of the values that are within bulkLimits, or within bulkDeviations of the
// winsorised mean. It reorders values.
func bulkMoments(values []float64) (mean, deviation float64) {
	limits := bulkLimits(values)
	mean, deviation, _ = limits.winsorisedMoments(values)
	low, high := min(limits.low, mean-bulkDeviations*deviation), max(limits.high, mean+bulkDeviations*deviation)
	return columnMoments(slice.Filter(values, func(v float64) bool { return low <= v && v <= high }))
}

func columnMoments(values []float64) (mean, deviation float64) {
	means, deviations := numericView{rowCount: len(values), width: 1, columns: [][]float64{values}}.computeMoments()
	return means[0], deviations[0]
}

// TransformedColumns returns the names of the columns that have a Transform.
func (s Scaler) TransformedColumns() []string {
	return slice.Map(s.Transforms, func(t Transform) string { return t.Column })
}
