package figure

import (
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// LabelHistogram draws the distribution of a continuous label, given the row count of each distinct value.
func LabelHistogram(distinct []dataset.Class) Figure {
	const binCount = 30
	values := dataset.ParseNumbers(slice.Map(distinct, func(c dataset.Class) string { return c.Label }))
	numbers := slices.DeleteFunc(slices.Clone(values), math.IsNaN)
	span, bins := Span{slices.Min(numbers), slices.Max(numbers)}, make([]int, binCount)
	span.Low, span.High = widenDegenerateRange(span.Low, span.High)
	for i, value := range values {
		if !math.IsNaN(value) {
			bins[min(int(binCount*span.Normalize(value)), binCount-1)] += distinct[i].RowCount
		}
	}
	c := histogram{span.Low, span.High, bins}.newChart("Label", span.Low, span.High)
	return c.toFigure("The distribution of the label")
}
