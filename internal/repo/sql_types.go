package repo

import (
	"context"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A sqlType is the type that a view gives a column that is stored as text. Every cell must be valid input for it on any server.
type sqlType string

const (
	sqlText        sqlType = "text"
	sqlBoolean     sqlType = "boolean"
	sqlBigint      sqlType = "bigint"
	sqlDouble      sqlType = "double precision"
	sqlDate        sqlType = "date"
	sqlTimestamp   sqlType = "timestamp"
	sqlTimestampTZ sqlType = "timestamptz"
)

// A typeInferrer finds the narrowest sqlType of the cells that it is given.
type typeInferrer struct {
	inferred          sqlType // "" until a cell has a value
	hasInexactInteger bool    // an integer that float64 would round
}

// inferTextTypes returns the type of each column of d that is stored as text. The result is not nil.
func inferTextTypes(d *dataset.Dataset) []sqlType {
	types := []sqlType{}
	for _, c := range d.Columns {
		if c.Role == dataset.Feature {
			continue
		}
		var inferrer typeInferrer
		for row := 0; row < len(c.Text) && inferrer.inferred != sqlText; row++ {
			inferrer.addCell(c.Text[row])
		}
		types = append(types, inferrer.getType())
	}
	return types
}

// inferStoredTextTypes is inferTextTypes for a stored dataset, whose cells it streams.
func inferStoredTextTypes(ctx context.Context, tx transaction, d Dataset) ([]sqlType, error) {
	inferrers := make([]typeInferrer, len(d.Summary.Columns)-slice.Count(d.Summary.Columns, isFeatureColumn))
	var cells []string
	chunks, _ := tx.Query(ctx, query.ListAllTexts, d.ID) // ForEachRow returns the query's error
	_, err := pgx.ForEachRow(chunks, []any{&cells}, func() error {
		for i, cell := range cells {
			inferrers[i%len(inferrers)].addCell(cell)
		}
		return nil
	})
	return slice.Map(inferrers, typeInferrer.getType), err
}

func (t typeInferrer) getType() sqlType {
	if t.inferred == "" || t.inferred == sqlDouble && t.hasInexactInteger {
		return sqlText
	}
	return t.inferred
}

func (t *typeInferrer) addCell(cell string) {
	if cell == "" || t.inferred == sqlText {
		return
	}
	cellType := classifyCell(cell)
	const maxExactDigits = 15
	t.hasInexactInteger = t.hasInexactInteger || cellType == sqlBigint && len(cell) > maxExactDigits
	switch pair := [2]sqlType{t.inferred, cellType}; {
	case t.inferred == "" || t.inferred == cellType:
		t.inferred = cellType
	case pair == [2]sqlType{sqlBigint, sqlDouble} || pair == [2]sqlType{sqlDouble, sqlBigint}:
		t.inferred = sqlDouble
	case pair == [2]sqlType{sqlDate, sqlTimestamp} || pair == [2]sqlType{sqlTimestamp, sqlDate}:
		t.inferred = sqlTimestamp
	default:
		t.inferred = sqlText
	}
}

// classifyCell returns the narrowest type of a cell that is not empty. Codes such as 007 and 12E3 are text.
func classifyCell(cell string) sqlType {
	digits := strings.TrimPrefix(cell, "-")
	switch {
	case cell == "true" || cell == "false" || cell == "True" || cell == "False" || cell == "TRUE" || cell == "FALSE":
		return sqlBoolean
	case digits == "" || digits[0] < '0' || digits[0] > '9' || len(digits) > 1 && digits[0] == '0' && digits[1] != '.':
		return sqlText
	case len(cell) >= len(time.DateOnly) && cell[4] == '-' && cell[7] == '-':
		return classifyTime(cell)
	case !strings.ContainsAny(digits, ".+-"):
		if _, err := strconv.ParseInt(cell, 10, 64); err == nil {
			return sqlBigint
		}
	case strings.Trim(digits, "0123456789.eE+-") == "":
		// PostgreSQL rejects a number that underflows to 0.
		if value, err := strconv.ParseFloat(cell, 64); err == nil && (math.Abs(value) > 1e-300 || strings.Trim(digits, "0.") == "") {
			return sqlDouble
		}
	}
	return sqlText
}

// classifyTime returns the type of an ISO 8601 date or time, and sqlText for any other cell.
func classifyTime(cell string) sqlType {
	if len(cell) == len(time.DateOnly) {
		if _, err := time.Parse(time.DateOnly, cell); err == nil {
			return sqlDate
		}
	}
	if len(cell) > len(time.RFC3339Nano) || strings.Contains(cell, ",") {
		return sqlText
	}
	cell = strings.Replace(cell, " ", "T", 1)
	for _, layout := range []string{"2006-01-02T15:04:05", "2006-01-02T15:04"} {
		if _, err := time.Parse(layout, cell); err == nil {
			return sqlTimestamp
		}
	}
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05-07"} {
		parsed, err := time.Parse(layout, cell)
		const maxOffsetSeconds = 15 * 60 * 60
		if _, offset := parsed.Zone(); err == nil && max(offset, -offset) <= maxOffsetSeconds && !strings.HasSuffix(cell, "60") {
			return sqlTimestampTZ
		}
	}
	return sqlText
}
