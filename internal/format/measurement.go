package format

import (
	"math"
	"strconv"

	"github.com/dustin/go-humanize"
)

// Measurement formats a mean or a total with thousands separators. It keeps all whole digits, and enough decimals for three
// significant digits of v and two of difference, which is a difference that must stay visible, or 0.
func Measurement(v, difference float64) string {
	if magnitude := math.Abs(v); magnitude < 1e-4 || magnitude >= 1e15 {
		return strconv.FormatFloat(v, 'g', 3, 64)
	}
	decimalCount := 2 - math.Floor(math.Log10(math.Abs(v)))
	if difference != 0 {
		decimalCount = max(decimalCount, 1-math.Floor(math.Log10(math.Abs(difference))))
	}
	unit := math.Pow10(int(min(max(decimalCount, 0), 8)))
	return humanize.Commaf(math.Round(v*unit) / unit)
}
