package model

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A RowBatch is a named subset of a dataset's rows.
type RowBatch struct {
	Name string // a level as first spelled, or a period such as "2026-03-14", "2026-W11" or "2026-03"
	Rows []int  // ascending
}

// SplitRows divides the rows of d by s.Column, which may have any role. Periods are in chronological order, and levels in the
// order of dataset.CompareLabels. Rows with a missing cell are in no batch, and missingCount counts them.
func (s BatchSplit) SplitRows(d *dataset.Dataset) (batches []RowBatch, missingCount int, err error) {
	index := slices.IndexFunc(d.Columns, func(c dataset.Column) bool { return dataset.Fold(c.Name) == dataset.Fold(s.Column) })
	if index < 0 {
		return nil, 0, fmt.Errorf("there is no column %q to split the rows by", format.Truncate(s.Column))
	}
	names := d.Columns[index].Cells()
	if s.Period != "" {
		dates, err := parseDates(s.Column, names)
		if err != nil {
			return nil, 0, fmt.Errorf("cannot split column %q by %s: %w", d.Columns[index].Name, s.Period, err)
		}
		names = slice.Map(dates, s.Period.formatName)
	}
	byKey := map[string]RowBatch{}
	for row, name := range names {
		key := dataset.Fold(name)
		if key == "" {
			missingCount++
			continue
		}
		batch, found := byKey[key]
		if !found {
			batch.Name = name
		}
		byKey[key] = RowBatch{batch.Name, append(batch.Rows, row)}
	}
	return slices.SortedFunc(maps.Values(byKey), func(a, b RowBatch) int { return dataset.CompareLabels(a.Name, b.Name) }), missingCount, nil
}

// formatName returns the name of the period that contains date, or "" for the zero time. The names sort chronologically.
func (p Period) formatName(date time.Time) string {
	switch {
	case date.IsZero():
		return ""
	case p == Week:
		year, week := date.ISOWeek()
		return fmt.Sprintf("%04d-W%02d", year, week)
	case p == Month:
		return date.Format("2006-01")
	default:
		return date.Format(time.DateOnly)
	}
}

// parseDates parses a column of dates, in text or as numbers. A missing cell becomes the zero time.
func parseDates(columnName string, cells []string) ([]time.Time, error) {
	order, err := dataset.DetectDateOrder(columnName, cells)
	if err != nil {
		return nil, err
	}
	parse, dates := order.ParseTime, make([]time.Time, len(cells))
	if order == "" {
		parse = parseNumericDate
	}
	for row, cell := range cells {
		if date, ok := parse(cell); ok {
			dates[row] = date
		} else if cell != "" {
			return nil, fmt.Errorf("row %d has %.40q, which is not a date such as 2026-03-14", row, cell)
		}
	}
	return dates, nil
}

// parseNumericDate parses 20260314, a spreadsheet's serial date, or a Unix time in any unit from seconds to nanoseconds.
func parseNumericDate(cell string) (_ time.Time, ok bool) {
	const minSerial, maxSerial, minUnixSeconds, maxUnixSeconds, maxUnixNanoseconds = 2e4, 7e4, 1e8, 1e11, 1e20
	switch value, _ := strconv.ParseFloat(cell, 64); {
	case value >= minSerial && value < maxSerial:
		return time.Date(1899, time.December, 30+int(value), 0, 0, 0, 0, time.UTC), true
	case value >= minUnixSeconds && value < maxUnixNanoseconds:
		for value >= maxUnixSeconds {
			value /= 1000
		}
		return time.Unix(int64(value), 0).UTC(), true
	}
	date, err := time.Parse("20060102", cell)
	return date, err == nil
}
