package figure

import (
	"math"
	"slices"
	"strconv"
	"unicode/utf8"

	"gonum.org/v1/plot"

	"github.com/mmdcritic/mmdcritic/internal/format"
)

// A chartAxis is a range with a few ticks at round values. A logarithmic axis stores log10 of its values, so that extreme
// values cannot overflow or produce an empty range.
type chartAxis struct {
	name      string
	low, high float64
	ticks     []plot.Tick
}

// maxTickIntervals is the maximum number of intervals between the ticks of an axis.
const maxTickIntervals = 6

// niceTickStep returns the smallest step of the form 1, 2 or 5 times a power of ten that covers span in maxTickIntervals steps.
func niceTickStep(span float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(span/maxTickIntervals)))
	for _, multiple := range []float64{1, 2, 5} {
		if multiple*power*maxTickIntervals >= span {
			return multiple * power
		}
	}
	return 10 * power
}

// ticksAtMultiples returns a tick at each multiple of step in [low, high].
func ticksAtMultiples(low, high, step float64, label func(float64) string) []plot.Tick {
	const tolerance = 1e-6 // rounding tolerance, as a fraction of step
	var ticks []plot.Tick
	for i := int64(math.Ceil(low/step - tolerance)); float64(i) <= high/step+tolerance; i++ {
		v := float64(i) * step
		ticks = append(ticks, plot.Tick{Value: min(max(v, low), high), Label: label(v)})
	}
	return ticks
}

// widenDegenerateRange widens a range that is empty or too narrow for distinct tick labels. It returns other ranges unchanged.
func widenDegenerateRange(low, high float64) (float64, float64) {
	magnitude := max(math.Abs(low), math.Abs(high))
	switch {
	case magnitude < 1e-300:
		return -1, 1
	case high-low < 1e-4*magnitude:
		return low - magnitude/20, high + magnitude/20
	}
	return low, high
}

// newLinearAxis returns an axis from low to high.
func newLinearAxis(name string, low, high float64) chartAxis {
	step := niceTickStep(0.75 * (high - low)) // the ends have no ticks, so a smaller step fits
	return chartAxis{name, low, high, ticksAtMultiples(low, high, step, decimalFormatter(step))}
}

// newRoundedAxis returns an axis from the tick at or below low to the tick at or above high, with ticks at least minStep apart.
func newRoundedAxis(name string, low, high, minStep float64, label func(step float64) func(float64) string) chartAxis {
	step := max(minStep, niceTickStep(high-low))
	low, high = step*math.Floor(low/step), step*math.Ceil(high/step)
	return chartAxis{name, low, high, ticksAtMultiples(low, high, step, label(step))}
}

// decimalFormatter returns a formatter for multiples of step. It uses a fixed number of decimal places unless step is extreme.
func decimalFormatter(step float64) func(float64) string {
	if step < 1e-4 || step > 1e5 {
		return func(v float64) string { return formatNumber(v, 6) }
	}
	decimalPlaces := max(0, int(math.Ceil(-math.Log10(step)-1e-9)))
	return func(v float64) string { return strconv.FormatFloat(v, 'f', decimalPlaces, 64) }
}

func percentFormatter(step float64) func(float64) string {
	label := decimalFormatter(100 * step)
	return func(v float64) string { return label(100*v) + "%" }
}

func countFormatter(float64) func(float64) string {
	return func(v float64) string { return format.Count(int(math.Round(v))) }
}

// newLogAxis returns an axis for log10 values from low to high. It has ticks at powers of ten and, if the range is narrow
// enough, at 2 and 5 times each power.
func newLogAxis(name string, low, high float64, label func(float64) string) chartAxis {
	a := chartAxis{name: name, low: low, high: high}
	formatPower := func(v float64) string { return label(math.Pow(10, v)) }
	if high-low > 2.4 { // a wider range would have more than eight 1-2-5 ticks
		a.ticks = ticksAtMultiples(low, high, max(1, niceTickStep(high-low)), formatPower)
		return a
	}
	for power := math.Floor(low); power <= high; power++ {
		for _, multiple := range []float64{1, 2, 5} {
			if v := power + math.Log10(multiple); low <= v && v <= high {
				a.ticks = append(a.ticks, plot.Tick{Value: v, Label: formatPower(v)})
			}
		}
	}
	return a
}

// withoutOverlappingTicks returns a horizontal axis with every n-th tick, for the smallest n at which no labels overlap. A tick
// at 0 is always kept.
func (a chartAxis) withoutOverlappingTicks() chartAxis {
	allTicks := a.ticks
	zeroIndex := max(0, slices.IndexFunc(allTicks, func(t plot.Tick) bool { return t.Value == 0 }))
	for stride := 2; a.hasOverlappingTicks(); stride++ {
		a.ticks = nil
		for i := zeroIndex % stride; i < len(allTicks); i += stride {
			a.ticks = append(a.ticks, allTicks[i])
		}
	}
	return a
}

func (a chartAxis) hasOverlappingTicks() bool {
	const axisWidthChars = 42 // approximate width of an axis
	for i := 1; i < len(a.ticks); i++ {
		left, right := a.ticks[i-1], a.ticks[i]
		if axisWidthChars*(right.Value-left.Value)/(a.high-a.low) < float64(utf8.RuneCountInString(left.Label+right.Label))/2+0.5 {
			return true
		}
	}
	return false
}
