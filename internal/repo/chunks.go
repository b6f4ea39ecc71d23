package repo

import (
	"context"
	"encoding/binary"
	"math"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/mmdcritic/mmdcritic/db"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// Limits on the size of a chunk of rows. To read one row, PostgreSQL decompresses its chunk and scans the preceding text cells.
const (
	targetChunkBytes = 32 << 10
	maxChunkRows     = 256
)

// usesNumberArray reports whether chunks store that many feature columns as a SQL array, and not as bytes. The schema fixes the limit.
func usesNumberArray(featureColumnCount int) bool {
	return featureColumnCount > 0 && featureColumnCount <= 64
}

func computeChunkRows(rows int, size int64) int {
	return int(min(max(targetChunkBytes*int64(rows)/size, 1), maxChunkRows))
}

// LoadAllRows returns all rows of d, without their thumbnails.
func (s *Store) LoadAllRows(ctx context.Context, d Dataset) (_ *dataset.Dataset, err error) {
	defer wrapError(&err, "load rows of dataset %d", d.ID)
	return s.readChunks(ctx, d, d.Summary.RowCount, query.ListChunks, 0, d.ID, d.Summary.RowCount)
}

// LoadRows returns the rows of d at rowIndexes, in that order. It reads no other rows.
func (s *Store) LoadRows(ctx context.Context, d Dataset, rowIndexes []int) (_ *dataset.Dataset, err error) {
	defer wrapError(&err, "load rows of dataset %d", d.ID)
	for _, row := range rowIndexes {
		if row < 0 || row >= d.Summary.RowCount {
			return nil, newUserError(ErrNotFound, "%s has no row %d: its rows are 0 to %d", d.Name, row, d.Summary.RowCount-1)
		}
	}
	subset, err := s.readChunks(ctx, d, len(rowIndexes), query.ListRowsAsChunks, rowIndexes, d.ID, d.rowsPerChunk)
	if err != nil || !d.Summary.HasThumbnails {
		return subset, err
	}
	subset.Thumbnails, err = s.loadThumbnails(ctx, d.ID, rowIndexes)
	return subset, err
}

// LoadRowPage returns up to count rows of d, starting at index first.
func (s *Store) LoadRowPage(ctx context.Context, d Dataset, first, count int) (*dataset.Dataset, error) {
	var rows []int
	for row := first; row < d.Summary.RowCount && len(rows) < count; row++ {
		rows = append(rows, row)
	}
	return s.LoadRows(ctx, d, rows)
}

// insertChunks streams the rows of d with COPY, so that memory never holds a second copy.
func insertChunks(ctx context.Context, tx transaction, stored Dataset, d *dataset.Dataset) error {
	fields := newChunkFields(d)
	_, err := tx.CopyFrom(ctx,
		pgx.Identifier{db.Schema, "dataset_chunks"}, []string{"dataset_id", "first_row", "row_count", "elements", "numbers", "number_array", "texts", "source_rows"},
		pgx.CopyFromSlice((d.RowCount-1)/stored.rowsPerChunk+1, func(i int) ([]any, error) {
			from, to := i*stored.rowsPerChunk, min((i+1)*stored.rowsPerChunk, d.RowCount)
			numbers, numberArray := fields.encodeNumbers(from, to)
			return []any{stored.ID, from, to - from, fields.elementBytes(from, to), numbers, numberArray, fields.encodeTexts(from, to), fields.sourceRows(from, to)}, nil
		}))
	return err
}

// readChunks streams the chunks that sql returns into a new dataset of rowCount rows.
func (s *Store) readChunks(ctx context.Context, stored Dataset, rowCount int, sql string, args ...any) (*dataset.Dataset, error) {
	d := stored.allocateRows(rowCount)
	fields := newChunkFields(d)
	var (
		from, count, readCount int
		elements, numbers      pgtype.DriverBytes
		numberArray            []float64
		texts                  []string
		sourceRows             []int
	)
	chunks, _ := s.pool.Query(ctx, sql, args...) // ForEachRow returns the query's error
	_, err := pgx.ForEachRow(chunks, []any{&from, &count, &elements, &numbers, &numberArray, &texts, &sourceRows}, func() error {
		copy(fields.elementBytes(from, from+count), elements)
		fields.decodeNumbers(from, count, numbers, numberArray)
		fields.decodeTexts(from, texts)
		copy(fields.sourceRows(from, from+count), sourceRows)
		readCount += count
		return nil
	})
	if err != nil {
		return nil, err
	}
	if readCount != rowCount {
		return nil, newDatasetNotFoundError(stored.ID)
	}
	return d.WithRoles(stored.Summary.Columns), nil
}

// allocateRows returns a zero-valued dataset of the given number of rows, with the array shape and columns of d.
func (d Dataset) allocateRows(rows int) *dataset.Dataset {
	allocated := &dataset.Dataset{RowCount: rows, ReadOptions: d.ReadOptions, Columns: slice.Map(d.storedColumns, func(c dataset.ColumnSummary) dataset.Column {
		if c.Role == dataset.Feature {
			return dataset.Column{Name: c.Name, Role: c.Role, DateOrder: c.DateOrder, Numbers: matrix.Allocate[float64](rows)}
		}
		return dataset.Column{Name: c.Name, Role: c.Role, Text: matrix.Allocate[string](rows)}
	})}
	if d.arrayWidth > 0 {
		allocated.Array = &dataset.Array{Shape: slices.Clone(d.Summary.Shape), Matrix: matrix.NewMatrix(d.Summary.Precision, rows, d.arrayWidth)}
	}
	if d.Summary.IsSampled {
		allocated.SourceRows = make([]int, rows)
	}
	return allocated
}

// chunkFields are a dataset's values, grouped like the columns of store.dataset_chunks. They alias the dataset's memory.
type chunkFields struct {
	array         *dataset.Array
	numbers       [][]float64 // by column
	texts         [][]string  // by column
	sourceIndexes []int
}

func newChunkFields(d *dataset.Dataset) chunkFields {
	p := chunkFields{array: d.Array, sourceIndexes: d.SourceRows}
	for _, c := range d.Columns {
		if c.Role == dataset.Feature {
			p.numbers = append(p.numbers, c.Numbers)
		} else {
			p.texts = append(p.texts, c.Text)
		}
	}
	return p
}

func (f chunkFields) elementBytes(from, to int) []byte {
	if f.array == nil {
		return []byte{}
	}
	return f.array.RawBytes(from, to)
}

func (f chunkFields) sourceRows(from, to int) []int {
	if f.sourceIndexes == nil {
		return nil
	}
	return f.sourceIndexes[from:to]
}

// encodeNumbers returns the values of the columns numbers and number_array, of which at least one is empty.
func (f chunkFields) encodeNumbers(from, to int) (encoded []byte, numberArray []float64) {
	values := make([]float64, (to-from)*len(f.numbers))
	for slot, column := range f.numbers {
		for row, v := range column[from:to] {
			values[row*len(f.numbers)+slot] = v
		}
	}
	if usesNumberArray(len(f.numbers)) {
		return []byte{}, values
	}
	return viewAsBytes(values), nil
}

func (f chunkFields) decodeNumbers(from, count int, encoded []byte, numberArray []float64) {
	for slot, column := range f.numbers {
		for row := range count {
			if index := row*len(f.numbers) + slot; numberArray != nil {
				column[from+row] = numberArray[index]
			} else {
				column[from+row] = math.Float64frombits(binary.LittleEndian.Uint64(encoded[8*index:]))
			}
		}
	}
}

func (f chunkFields) encodeTexts(from, to int) pgtype.Array[string] {
	cells := make([]string, 0, (to-from)*len(f.texts))
	for row := from; row < to; row++ {
		for _, column := range f.texts {
			cells = append(cells, escape(column[row]))
		}
	}
	dimensions := []pgtype.ArrayDimension{{Length: int32(to - from), LowerBound: 1}, {Length: int32(len(f.texts)), LowerBound: 1}}
	return pgtype.Array[string]{Elements: cells, Dims: dimensions, Valid: true}
}

func (f chunkFields) decodeTexts(from int, cells []string) {
	for i, cell := range cells {
		f.texts[i%len(f.texts)][from+i/len(f.texts)] = unescape(cell)
	}
}
