package parquet

import (
	"context"
	"errors"
	"io"

	"github.com/parquet-go/parquet-go"

	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

var errRowCountMismatch = raw.NewCorruptFileError(errors.New("a column has a different number of rows than the footer declares"))

// forEachRow visits the values of each row: one, unless the column holds lists.
func (l leafColumn) forEachRow(ctx context.Context, rowCount int, visit func(row int, values []parquet.Value) error) error {
	row, remaining := 0, l.valueCount
	endRow := func(values []parquet.Value) error {
		if len(values) == 0 {
			return nil
		}
		if row++; row > rowCount {
			return errRowCountMismatch
		}
		return visit(row-1, values)
	}
	var pending []parquet.Value // the last row of a batch, which the next may continue
	if err := l.forEachBatch(ctx, func(batch []parquet.Value) error {
		if remaining -= int64(len(batch)); remaining < 0 {
			return errRowCountMismatch
		}
		start := 0
		for end := range batch {
			if batch[end].RepetitionLevel() > 0 {
				continue
			}
			values := batch[start:end]
			if len(pending) > 0 {
				values, pending = append(pending, values...), pending[:0]
			}
			if err := endRow(values); err != nil {
				return err
			}
			start = end
		}
		for _, v := range batch[start:] {
			pending = append(pending, v.Clone())
		}
		return nil
	}); err != nil {
		return err
	}
	if err := endRow(pending); err != nil || row == rowCount {
		return err
	}
	return errRowCountMismatch
}

func (l leafColumn) newBatch() []parquet.Value {
	return make([]parquet.Value, min(max(l.valueCount, 1), 8192))
}

// forEachBatch visits all values of the column, including nulls.
func (l leafColumn) forEachBatch(ctx context.Context, visit func([]parquet.Value) error) error {
	batch := l.newBatch()
	return l.forEachPage(ctx, func(page parquet.Page) error { return forEachValueBatch(page, batch, visit) })
}

// forEachValueBatch visits the values of page, which it reads into batch.
func forEachValueBatch(page parquet.Page, batch []parquet.Value, visit func([]parquet.Value) error) error {
	for values := page.Values(); ; {
		count, readErr := values.ReadValues(batch)
		if err := visit(batch[:count]); err != nil || errors.Is(readErr, io.EOF) {
			return err
		}
		if readErr != nil {
			return raw.NewCorruptFileError(readErr)
		}
	}
}

// forEachPage visits the pages of all row groups. A page is valid only until visit returns.
func (l leafColumn) forEachPage(ctx context.Context, visit func(parquet.Page) error) error {
	pages := l.Pages()
	defer pages.Close()
	for ctx.Err() == nil {
		page, err := pages.ReadPage()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return raw.NewCorruptFileError(err)
		}
		if err := visit(page); err != nil {
			return err
		}
		parquet.Release(page)
	}
	return ctx.Err()
}
