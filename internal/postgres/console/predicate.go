package console

import (
	"context"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// FilterRows returns the ascending row_index values of the rows of view that satisfy predicate. view is quoted as SQL requires, and has
// rowCount rows. An error in predicate is a [*QueryError], whose position refers to predicate.
func (c *Console) FilterRows(ctx context.Context, view, predicate string, rowCount int, timeout time.Duration) ([]int, error) {
	// The line breaks keep the columns of error positions, and end a comment.
	prefix, sink := "SELECT row_index FROM "+view+" WHERE (\n", rowIndexSink{rowCount: rowCount}
	truncationNotice, err := c.streamQuery(ctx, prefix+predicate+"\n)", Limits{Timeout: timeout, MaxRows: rowCount, MaxBytes: math.MaxInt64}, &sink)
	if queryErr, ok := errors.AsType[*QueryError](err); ok && queryErr.Position > 0 {
		queryErr.Position, queryErr.Line = queryErr.Position-utf8.RuneCountInString(prefix), queryErr.Line-strings.Count(prefix, "\n")
		if queryErr.Position > utf8.RuneCountInString(predicate) {
			*queryErr = QueryError{Message: "the condition is incomplete"}
		}
	}
	if err == nil && truncationNotice != "" {
		err = errNotPredicate
	}
	slices.Sort(sink.rows)
	return slices.Compact(sink.rows), err
}

var errNotPredicate = &QueryError{Message: "the text is more than a condition on rows", Hint: "Check its parentheses."}

// A rowIndexSink collects a result's first column as row indexes.
type rowIndexSink struct {
	rowCount int
	rows     []int
}

func (*rowIndexSink) writeHeader([]ResultColumn) error { return nil }

func (s *rowIndexSink) writeRow(cells []Cell) error {
	row, err := strconv.Atoi(cells[0].Text)
	if err != nil || row < 0 || row >= s.rowCount {
		return errNotPredicate
	}
	s.rows = append(s.rows, row)
	return nil
}
