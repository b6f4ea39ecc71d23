package xlsx

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
	"github.com/xuri/nfp"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A numberFormat is what a cell's number format declares about the number that the cell stores.
// The zero value declares a plain number.
type numberFormat struct {
	columnType raw.ColumnType // TypeTime, TypeDuration or TypeInferred
	digitCount int            // of a zero-padded code such as a postcode; 0 for any other number
}

// readNumberFormats returns the number format of each cell style, by style index.
func readNumberFormats(file *excelize.File) []numberFormat {
	if file.Styles.CellXfs == nil {
		return nil
	}
	custom := map[int]numberFormat{}
	if file.Styles.NumFmts != nil {
		for _, definition := range file.Styles.NumFmts.NumFmt {
			custom[definition.NumFmtID] = parseNumberFormat(definition.FormatCode)
		}
	}
	formats := make([]numberFormat, len(file.Styles.CellXfs.Xf))
	for i, style := range file.Styles.CellXfs.Xf {
		if style.NumFmtID == nil {
			continue
		}
		var isCustom bool
		if formats[i], isCustom = custom[*style.NumFmtID]; !isCustom {
			formats[i].columnType = classifyBuiltInFormat(*style.NumFmtID)
		}
	}
	return formats
}

// classifyBuiltInFormat covers the format IDs of ECMA-376 part 1, 18.8.30, including the East Asian and Thai ones.
func classifyBuiltInFormat(id int) raw.ColumnType {
	switch {
	case 45 <= id && id <= 47, 78 <= id && id <= 80: // mm:ss, [h]:mm:ss and mm:ss.0
		return raw.TypeDuration
	case 14 <= id && id <= 22, 27 <= id && id <= 36, 50 <= id && id <= 58, 71 <= id && id <= 81:
		return raw.TypeTime
	default:
		return raw.TypeInferred
	}
}

// parseNumberFormat classifies a format code by its first section. Minutes and seconds without an hour are a duration.
func parseNumberFormat(code string) numberFormat {
	if raw.IsZeroPaddedCode(code) && strings.Trim(code, "0") == "" {
		return numberFormat{digitCount: len(code)}
	}
	parser := nfp.NumberFormatParser()
	sections := parser.Parse(code)
	if len(sections) == 0 {
		return numberFormat{}
	}
	dateTokens := slice.Filter(sections[0].Items, func(token nfp.Token) bool { return token.TType == nfp.TokenTypeDateTimes })
	fields := strings.ToLower(strings.Join(slice.Map(dateTokens, func(token nfp.Token) string { return token.TValue }), ""))
	isElapsed := slices.ContainsFunc(sections[0].Items, func(token nfp.Token) bool { return token.TType == nfp.TokenTypeElapsedDateTimes })
	switch {
	case isElapsed, strings.Contains(fields, "s") && strings.Trim(fields, "ms") == "":
		return numberFormat{columnType: raw.TypeDuration}
	case fields != "":
		return numberFormat{columnType: raw.TypeTime}
	default:
		return numberFormat{}
	}
}

// formatValue returns the cell for a stored number: a date in ISO 8601, a duration in seconds, a padded code, or the number itself.
func (f numberFormat) formatValue(stored string, is1904 bool) string {
	if f == (numberFormat{}) {
		return stored
	}
	value, ok := raw.ParseNumber(stored, '.')
	switch {
	case !ok:
		return stored
	case f.columnType == raw.TypeTime:
		return formatSerialDate(value, is1904)
	case f.columnType == raw.TypeDuration:
		return dataset.FormatNumber(math.Round(value*raw.SecondsPerDay*1000)/1000, 64)
	case value >= 0 && !dataset.IsFraction(value):
		return fmt.Sprintf("%0*.0f", f.digitCount, value)
	default:
		return stored
	}
}

// formatSerialDate returns a serial number outside the range of dates as a number.
func formatSerialDate(serial float64, is1904 bool) string {
	const maxSerial = 2_958_466 // the year 10000
	timestamp, err := excelize.ExcelDateToTime(serial, is1904)
	switch {
	case err != nil || serial >= maxSerial:
		return dataset.FormatNumber(serial, 64)
	case serial < 1:
		return timestamp.Format(time.TimeOnly)
	default:
		return strings.TrimSuffix(timestamp.Format(time.DateTime), " 00:00:00")
	}
}
