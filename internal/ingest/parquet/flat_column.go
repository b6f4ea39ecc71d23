package parquet

import (
	"context"
	"math"
	"slices"
	"sync/atomic"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/encoding"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// readNumbers reads a numeric column. If float64 may have rounded an integer, it rereads the column as text for role inference to
// check.
func (l leafColumn) readNumbers(ctx context.Context, c *dataset.Column, textSize *atomic.Int64, budget raw.Budget) error {
	hasLongInteger, isLong := false, func(v float64) bool { return math.Abs(v) >= raw.MaxExactInteger }
	reader := flatColumnReader[float64]{leafColumn: l, null: math.NaN(), decode: l.decodeNumber, convertAll: l.convertNumbers}
	err := reader.readAll(ctx, c.Numbers, func(numbers []float64) error {
		hasLongInteger = hasLongInteger || l.Type().Kind() == parquet.Int64 && slices.ContainsFunc(numbers, isLong)
		return nil
	})
	if err != nil || !hasLongInteger {
		return err
	}
	c.Numbers, c.Text = nil, make([]string, len(c.Numbers))
	return l.readText(ctx, c.Text, textSize, budget)
}

// readText reads any column as text, and adds its size in bytes to total.
func (l leafColumn) readText(ctx context.Context, cells []string, total *atomic.Int64, budget raw.Budget) error {
	if l.MaxRepetitionLevel() > 0 {
		return l.readListText(ctx, cells, total, budget)
	}
	var arena raw.StringArena
	reader := flatColumnReader[string]{leafColumn: l, decode: func(v parquet.Value) string { return arena.Store(l.formatText(v)) }}
	return reader.readAll(ctx, cells, func(cells []string) error {
		// Cells share their dictionary entry in memory, but each is stored in full, so each counts against the budget.
		size := 0
		for _, cell := range cells {
			size += len(cell)
		}
		return budget.CheckSize(float64(total.Add(int64(size))))
	})
}

// A flatColumnReader reads a column with one value per row, a page at a time. It decodes each dictionary entry once.
type flatColumnReader[T float64 | string] struct {
	leafColumn
	null       T
	decode     func(parquet.Value) T
	convertAll func(dst []T, data encoding.Values) (count int) // decode for a page's non-null values; may be nil

	dictionary parquet.Dictionary
	entries    []T // of dictionary
	batch      []parquet.Value
}

// readAll fills dst, and passes each page's part of it to onPage.
func (r *flatColumnReader[T]) readAll(ctx context.Context, dst []T, onPage func([]T) error) error {
	err := r.forEachPage(ctx, func(page parquet.Page) error {
		if page.NumValues() > int64(len(dst)) {
			return errRowCountMismatch
		}
		part := dst[:page.NumValues()]
		dst = dst[len(part):]
		if err := r.readPage(page, part); err != nil {
			return err
		}
		return onPage(part)
	})
	if err == nil && len(dst) > 0 {
		return errRowCountMismatch
	}
	return err
}

func (r *flatColumnReader[T]) readPage(page parquet.Page, dst []T) error {
	switch {
	case page.Dictionary() != nil:
		return r.insertNulls(page, dst, r.lookUpEntries(page, dst))
	case r.convertAll != nil:
		return r.insertNulls(page, dst, r.convertAll(dst, page.Data()))
	}
	if r.batch == nil {
		r.batch = r.newBatch()
	}
	return forEachValueBatch(page, r.batch, func(values []parquet.Value) error {
		for i, v := range values {
			if dst[i] = r.null; !v.IsNull() {
				dst[i] = r.decode(v)
			}
		}
		dst = dst[len(values):]
		return nil
	})
}

// lookUpEntries writes the non-null values of a dictionary-encoded page to the start of dst, and returns their count.
func (r *flatColumnReader[T]) lookUpEntries(page parquet.Page, dst []T) (count int) {
	if dictionary := page.Dictionary(); dictionary != r.dictionary {
		r.dictionary = dictionary
		r.entries = slice.Map(slice.Range(dictionary.Len()), func(index int) T { return r.decode(dictionary.Index(int32(index))) })
	}
	data, entries := page.Data(), r.entries
	indexes := data.Int32()
	indexes = indexes[:min(len(indexes), len(dst))]
	for i, index := range indexes {
		dst[i] = entries[index] // raw.RecoverCorruptFile reports an index that is out of range
	}
	return len(indexes)
}

// insertNulls moves the page's non-null values, which are among the first count of dst, to their rows.
func (r *flatColumnReader[T]) insertNulls(page parquet.Page, dst []T, count int) error {
	remaining := len(dst) - int(page.NumNulls())
	if count < remaining {
		return errRowCountMismatch
	}
	levels, presentLevel := page.DefinitionLevels(), byte(r.MaxDefinitionLevel())
	for row := len(dst) - 1; row >= remaining; row-- {
		if dst[row] = r.null; levels[row] == presentLevel {
			remaining--
			dst[row] = dst[remaining]
		}
	}
	return nil
}

// convertPlainNumbers converts signed integers or floats to float64, and returns the number that fit in dst.
func convertPlainNumbers(dst []float64, data encoding.Values) (count int) {
	switch data.Kind() {
	case encoding.Int32:
		return convertToFloat64(dst, data.Int32())
	case encoding.Int64:
		return convertToFloat64(dst, data.Int64())
	case encoding.Float:
		return convertToFloat64(dst, data.Float())
	case encoding.Double:
		return copy(dst, data.Double())
	default:
		return 0
	}
}

func convertToFloat64[T int32 | int64 | float32](dst []float64, values []T) (count int) {
	values = values[:min(len(values), len(dst))]
	for i, v := range values {
		dst[i] = float64(v)
	}
	return len(values)
}
