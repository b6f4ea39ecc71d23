package dataset

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"
)

// A DateOrder says how to read a column's dates, such as 03/04/2024. Dates that start with the year or name the month are valid under
// every order.
type DateOrder string

// The orders. The zero value means that a column does not hold dates.
const (
	YearFirst  DateOrder = "year-first"
	DayFirst   DateOrder = "day-first"
	MonthFirst DateOrder = "month-first"
)

var (
	unambiguousDateLayouts = []string{
		"2006-1-2", "2006/1/2", "2006.1.2", "2006-01", "2 Jan 2006", "2-Jan-2006", "2 January 2006", "Jan 2, 2006", "January 2, 2006",
	}
	dateLayouts = map[DateOrder][]string{
		YearFirst:  unambiguousDateLayouts,
		DayFirst:   slices.Concat([]string{"2/1/2006", "2.1.2006", "2-1-2006"}, unambiguousDateLayouts),
		MonthFirst: slices.Concat([]string{"1/2/2006", "1-2-2006"}, unambiguousDateLayouts),
	}
	clockLayouts = []string{"15:04:05", "15:04:05Z07:00", "15:04", "15:04:05Z07", "15:04:05Z0700", "15:04:05 Z0700", "15:04:05 UTC", "3:04:05 PM", "3:04 PM"}
)

// ParseTime parses a date with an optional time of day. A time without an offset is UTC.
func (order DateOrder) ParseTime(cell string) (_ time.Time, ok bool) {
	dateText, clock := strings.TrimSpace(cell), time.Time{}
	if beforeColon, _, hasClock := strings.Cut(dateText, ":"); hasClock {
		separator := strings.LastIndexAny(beforeColon, " T")
		if clock, ok = parseWithAnyLayout(clockLayouts, dateText[separator+1:]); !ok || separator < 0 {
			return time.Time{}, false
		}
		dateText = dateText[:separator]
	}
	date, ok := parseWithAnyLayout(dateLayouts[order], dateText)
	_, offsetSeconds := clock.Zone()
	return time.Date(date.Year(), date.Month(), date.Day(), clock.Hour(), clock.Minute(), clock.Second()-offsetSeconds, clock.Nanosecond(), time.UTC), ok
}

func parseWithAnyLayout(layouts []string, text string) (time.Time, bool) {
	for _, layout := range layouts {
		if parsed, err := time.Parse(layout, text); err == nil {
			return parsed, true
		}
	}
	return time.Time{}, false
}

// ParseUnixTime returns the value of a date feature: the Unix time in seconds. It returns NaN and false for a cell that is not a date.
func (order DateOrder) ParseUnixTime(cell string) (seconds float64, ok bool) {
	parsed, ok := order.ParseTime(cell)
	if !ok {
		return math.NaN(), false
	}
	return float64(parsed.Unix()) + float64(parsed.Nanosecond())/1e9, true
}

// FormatUnixTime formats the value of a date feature in ISO 8601, in UTC, without the time at midnight. NaN becomes "".
func FormatUnixTime(seconds float64) string {
	if math.IsNaN(seconds) {
		return ""
	}
	return strings.TrimSuffix(time.UnixMicro(int64(math.Round(seconds*1e6))).UTC().Format("2006-01-02 15:04:05.999999"), " 00:00:00")
}

// DetectDateOrder returns the order under which most cells of a column are dates, or "" if the first value is not a date under any. It
// returns an error if the dates are equally valid with the day first and with the month first.
func DetectDateOrder(columnName string, cells []string) (DateOrder, error) {
	isDate := func(order DateOrder, cell string) bool {
		_, ok := order.ParseTime(cell)
		return ok
	}
	var hasDate bool
	var ambiguousCell string
	for _, cell := range cells {
		switch {
		case cell == "":
			continue
		case isDate(YearFirst, cell):
			hasDate = true
			continue
		}
		switch isDayFirst, isMonthFirst := isDate(DayFirst, cell), isDate(MonthFirst, cell); {
		case isDayFirst && isMonthFirst:
			hasDate, ambiguousCell = true, cell
		case isDayFirst:
			return DayFirst, nil
		case isMonthFirst:
			return MonthFirst, nil
		case !hasDate:
			return "", nil
		}
	}
	switch {
	case ambiguousCell != "":
		return "", fmt.Errorf("column %q has dates such as %q, and none shows whether the day or the month is first: write them as 2024-01-31", columnName, ambiguousCell)
	case hasDate:
		return YearFirst, nil
	}
	return "", nil
}
