package model

import "fmt"

// minNegativeShare is the share of rows with a negative witness from which the sign says little about one row.
const minNegativeShare = 0.85

// A WitnessScale interprets the witness values of one run.
//
// On wide data the prototypes are more central than the other rows, so that nearly every row, however rare, is more similar to
// them than to the data. A negative witness then does not mean over-representation, and is compared with the median instead of 0.
type WitnessScale struct {
	Centre        float64 // the median if nearly every witness is negative, and otherwise 0
	negativeShare float64
	isOtherKernel bool // the criticisms' witness is not on the scale of Centre
}

// NewWitnessScale returns the scale of a run with the given settings and histogram of the witness.
func NewWitnessScale(s Settings, h Histogram) WitnessScale {
	scale, rowCount := WitnessScale{isOtherKernel: s.HasSeparateCriticismKernel()}, 0.0
	for _, count := range h.Counts {
		rowCount += float64(count)
	}
	if h.Low >= 0 || h.Low == h.High {
		return scale
	}
	// Values are taken to be uniform within a bin.
	binWidth, median, countBelow := (h.High-h.Low)/float64(len(h.Counts)), 0.0, 0.0
	for bin, binCount := range h.Counts {
		low, count := h.Low+float64(bin)*binWidth, float64(binCount)
		scale.negativeShare += count / rowCount * min(max(-low/binWidth, 0), 1)
		if countBelow < rowCount/2 && countBelow+count >= rowCount/2 {
			median = low + binWidth*(rowCount/2-countBelow)/count
		}
		countBelow += count
	}
	if scale.negativeShare >= minNegativeShare {
		scale.Centre = median
	}
	return scale
}

// IsShifted reports whether nearly every witness is negative.
func (s WitnessScale) IsShifted() bool { return s.Centre != 0 }

// Describe says what a criticism's witness means.
func (s WitnessScale) Describe(witness float64) string {
	switch {
	case witness > 0:
		return "under-represented"
	case witness == 0:
		return "matched"
	case !s.IsShifted():
		return "over-represented"
	case s.isOtherKernel:
		return "more like the prototypes than the data"
	case witness < s.Centre:
		return "more prototype-like than most"
	default:
		return "less prototype-like than most"
	}
}

// Explain returns sentences on how to read the descriptions.
func (s WitnessScale) Explain() string {
	if !s.IsShifted() {
		return "Under-represented: the data has more rows like this than the prototypes suggest. Over-represented: fewer."
	}
	return fmt.Sprintf("About %.0f%% of rows have a negative witness, because the prototypes are more central than the data. "+
		"The most negative are often beside a prototype, and need not be unusual.", 100*s.negativeShare)
}
