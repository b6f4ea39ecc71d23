package infer

import (
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

var (
	// durationPattern matches "-1 days +23:00:00.5" from pandas, "1 day, 2:03:04" from Python, "36:00:00" from a spreadsheet, and "P1DT2H3M4S".
	durationPattern = raw.LazyRegexp(`^(?:(?:(-?\d+) days?,? \+?)?(\d+):(\d\d):(\d\d(?:\.\d+)?)|P(?:(-?\d+)D)?T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d+)?)S)?)$`)
	// elapsedTimePattern matches those that cannot be a time of day.
	elapsedTimePattern = raw.LazyRegexp(`^(-?\d+ day|P[-\dD]*T\d|(2[5-9]|[3-9]\d|\d{3,}):\d\d:)`)
)

// parseDurations returns the cells in seconds, or nil unless all are durations. Formats without a duration type store plain
// numbers, so durations must be features for every format to give the same selection.
func parseDurations(cells []string) []float64 {
	if !matchesMajority(cells, durationPattern()) || !slices.ContainsFunc(cells, elapsedTimePattern().MatchString) {
		return nil
	}
	units := [...]float64{raw.SecondsPerDay, 60 * 60, 60, 1}
	seconds := make([]float64, len(cells))
	for row, cell := range cells {
		parts := durationPattern().FindStringSubmatch(cell)
		if parts == nil {
			if !raw.IsMissingNumber(cell) {
				return nil
			}
			seconds[row] = math.NaN()
			continue
		}
		for i, part := range parts[1:] {
			amount, _ := raw.ParseNumber(part, '.') // 0 for an absent component
			seconds[row] += amount * units[i%len(units)]
		}
	}
	return seconds
}
