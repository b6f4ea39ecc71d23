package profile

import (
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func (g grouping) listArrayTasks(a *dataset.Array) (tasks []func() []entry) {
	const blockWidth = 16 // at least a cache line of floating-point values
	for columns := range slices.Chunk(slice.Range(a.Width), blockWidth) {
		names := slice.Map(columns, dataset.FormatElementName)
		tasks = append(tasks, func() []entry {
			switch a.Precision() {
			case matrix.Uint8:
				return describeNumbers(g, a.Uint8[columns[0]:], a.Width, names, true)
			case matrix.Float32:
				return describeNumbers(g, a.Float32[columns[0]:], a.Width, names, true)
			default:
				return describeNumbers(g, a.Float64[columns[0]:], a.Width, names, true)
			}
		})
	}
	return tasks
}

// numberSums accumulates one column of one group.
type numberSums struct {
	total        float64
	squares      float64 // of the differences from the column's origin
	missingCount int
}

// describeNumbers describes adjacent numeric columns. Row r of column i is values[r × stride + i].
func describeNumbers[T uint8 | float32 | float64](g grouping, values []T, stride int, names []string, isCompared bool) (entries []entry) {
	width := len(names)
	origins := make([]float64, width) // a value of each column, so that a large offset does not cancel its variance
	for i := range origins {
		for offset := i; offset < len(values); offset += stride {
			if origins[i] = float64(values[offset]); !math.IsNaN(origins[i]) {
				break
			}
		}
	}
	sums := slice.Make2D[numberSums](len(g.sizes), width)
	g.forEachMembership(func(group, row int) {
		groupSums := sums[group][:width]
		for i, value := range values[row*stride:][:width] {
			if v, s := float64(value), &groupSums[i]; math.IsNaN(v) {
				s.missingCount++
			} else {
				s.total, s.squares = s.total+v, s.squares+(v-origins[i])*(v-origins[i])
			}
		}
	})

	for i, name := range names {
		var all numberSums
		for _, groupSums := range sums[:g.prototypeCount] {
			all = numberSums{all.total + groupSums[i].total, all.squares + groupSums[i].squares, all.missingCount + groupSums[i].missingCount}
		}
		overallMean := all.total / float64(g.rowCount-all.missingCount)
		variance := all.squares/float64(g.rowCount-all.missingCount) - (overallMean-origins[i])*(overallMean-origins[i])
		for group, size := range g.sizes {
			s := sums[group][i]
			valueCount := size - s.missingCount
			mean := s.total / float64(valueCount)
			if !(math.Abs(mean-overallMean) <= math.MaxFloat64) { // no values, or an overflow
				continue
			}
			column := model.ColumnProfile{Name: name, Numbers: &model.NumberProfile{Mean: mean, Total: s.total, OverallMean: overallMean, MissingCount: s.missingCount}}
			if variance > 0 {
				column.Effect = (mean - overallMean) / math.Sqrt(variance)
			}
			entries = append(entries, entry{ColumnProfile: column, group: group, valueCount: valueCount, isCompared: isCompared})
		}
	}
	return entries
}
