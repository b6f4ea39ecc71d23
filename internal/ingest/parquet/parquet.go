// Package parquet reads Parquet files, including the metadata of pandas, Arrow, Spark and Hugging Face.
package parquet

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/parquet-go/parquet-go"

	"github.com/mmdcritic/mmdcritic/internal/ingest/infer"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// Magic is the prefix of a Parquet file. It includes the first Thrift byte, to exclude a CSV file whose first column is PAR1.
var Magic = []byte("PAR1\x15")

// listGroupPattern matches the groups in which writers wrap a list's items.
var listGroupPattern = raw.LazyRegexp(`\.(list\.(element|item)|bag\.array_element|array$)`)

// mapGroupName is the group of a map's entries.
const mapGroupName = "key_value"

// leafColumn is a Parquet column that stores values. A struct has one for each field.
type leafColumn struct {
	*parquet.Column
	valueDecoder
	name       string
	valueCount int64        // as declared in the footer
	vector     *sparkVector // set if the leaf holds the values of a Spark vector
}

// Read parses a Parquet file, reading its columns in parallel.
func Read(ctx context.Context, s *raw.Stream, opts raw.Options) (d *raw.Table, err error) {
	defer raw.RecoverCorruptFile(&err)
	src, err := s.ToSource()
	if err != nil {
		return nil, err
	}
	file, err := parquet.OpenFile(src, src.Size, parquet.SkipPageIndex(true), parquet.SkipBloomFilters(true), parquet.ReadBufferSize(raw.BufferSize))
	if err != nil {
		return nil, raw.NewCorruptFileError(err)
	}
	leaves, err := listValidatedLeaves(file, s)
	if err != nil {
		return nil, err
	}
	metadata, err := readFooterMetadata(file)
	if err != nil {
		return nil, raw.NewCorruptFileError(err)
	}
	leaves = mergeSparkVectors(leaves)
	header, isList, isText := make([]string, len(leaves)), make([]bool, len(leaves)), make([]bool, len(leaves))
	for i := range leaves {
		l := &leaves[i]
		metadata.applyTo(l)
		if isMedia, err := l.holdsMedia(ctx); err != nil {
			return nil, err
		} else if isMedia {
			l.columnType = raw.TypeMedia
		}
		if header[i] = l.name; l.name == "__index_level_0__" {
			header[i] = raw.IndexColumnName // the unnamed pandas index
		}
		isRepeated := l.MaxRepetitionLevel() > 0
		isList[i], isText[i] = l.decodeNumber != nil && isRepeated && !slices.Contains(l.Path(), mapGroupName), l.decodeNumber == nil || isRepeated || l.columnType.IsText()
	}
	d, listColumn, err := infer.NewTypedTable(int(file.NumRows()), header, isList, isText, opts)
	if err != nil {
		return nil, err
	}
	for i, l := range leaves {
		d.DeclareType(d.Columns[i].Name, l.columnType)
	}
	var textSize atomic.Int64 // bytes of text in all columns
	if err := raw.RunParallel(ctx, len(leaves), func(i int) (err error) {
		defer raw.RecoverCorruptFile(&err)
		switch l := leaves[i]; {
		case i == listColumn:
			return l.readEmbedding(ctx, d, i, s)
		case l.vector != nil:
			return cmp.Or(l.readText(ctx, d.Columns[i].Text, &textSize, opts.Budget), l.vector.addIndices(ctx, d.Columns[i].Text))
		case d.Columns[i].Text != nil:
			return l.readText(ctx, d.Columns[i].Text, &textSize, opts.Budget)
		default:
			return l.readNumbers(ctx, &d.Columns[i], &textSize, opts.Budget)
		}
	}); err != nil {
		return nil, err
	}
	metadata.rangeIndex.appendTo(d.ClearListColumn(listColumn))
	return d, nil
}

// listValidatedLeaves returns the leaf columns, after checking the footer's counts for consistency and against the budget.
func listValidatedLeaves(file *parquet.File, s *raw.Stream) ([]leafColumn, error) {
	leaves := appendLeaves(nil, file.Root())
	if len(leaves) > raw.MaxColumns {
		return nil, raw.ErrTooManyColumns
	}
	var rowCount, uncompressedSize, values float64
	for _, group := range file.Metadata().RowGroups {
		rowCount += float64(group.NumRows)
		for i, chunk := range group.Columns {
			leaves[i].valueCount += chunk.MetaData.NumValues
			uncompressedSize, values = uncompressedSize+float64(chunk.MetaData.TotalUncompressedSize), values+float64(chunk.MetaData.NumValues)
		}
	}
	if rowCount != float64(file.NumRows()) || rowCount < 0 || values < rowCount*float64(len(leaves)) {
		return nil, raw.NewCorruptFileError(fmt.Errorf("its footer declares %d rows, which does not match its row groups", file.NumRows()))
	}
	if err := s.Budget.CheckExpansion(uncompressedSize, s.StoredSize); err != nil {
		return nil, err
	}
	return leaves, s.Budget.CheckSize(values * float64(matrix.Float32.Size()))
}

func appendLeaves(leaves []leafColumn, c *parquet.Column) []leafColumn {
	for _, child := range c.Columns() {
		if !child.Leaf() {
			leaves = appendLeaves(leaves, child)
			continue
		}
		l := leafColumn{Column: child, valueDecoder: newValueDecoder(child.Type()), name: formatColumnName(child)}
		if child.Name() == "bytes" && isMediaStruct(c) {
			l.name, l.columnType = formatColumnName(c), raw.TypeMedia
		}
		leaves = append(leaves, l)
	}
	return leaves
}

func formatColumnName(c *parquet.Column) string {
	return listGroupPattern().ReplaceAllString(strings.Join(c.Path(), "."), "")
}

func (l leafColumn) decodeNumberOrNaN(v parquet.Value) float64 {
	if v.IsNull() {
		return math.NaN()
	}
	return l.decodeNumber(v)
}

func (l leafColumn) readEmbedding(ctx context.Context, d *raw.Table, column int, s *raw.Stream) (err error) {
	densify := func(_ int, values []float64) ([]float64, error) { return values, nil }
	if l.vector != nil {
		if densify, err = l.vector.newDensifier(ctx, d.RowCount, s); err != nil {
			return err
		}
	}
	var numbers []float64
	return l.forEachRow(ctx, d.RowCount, func(row int, values []parquet.Value) error {
		numbers, values = numbers[:0], getListItems(values)
		for i := range values {
			// Most embeddings are float32, and a call for each number would double the time.
			if v := &values[i]; v.Kind() == parquet.Float {
				numbers = append(numbers, float64(v.Float()))
			} else {
				numbers = append(numbers, l.decodeNumberOrNaN(*v))
			}
		}
		dense, err := densify(row, numbers)
		if err != nil {
			return fmt.Errorf("row %d, column %s: %w", row, raw.Quote(l.name), err)
		}
		if d.Embedding == nil {
			if len(dense) == 0 && row < d.RowCount-1 {
				return nil // the first non-empty list determines the width
			}
			if err := d.AllocateEmbedding(len(dense), l.precision, s.Budget); err != nil {
				return err
			}
			for emptyRow := range row {
				if err := d.SetEmbeddingRow(column, emptyRow, nil); err != nil {
					return err
				}
			}
		}
		if err := d.SetEmbeddingRow(column, row, dense); err != nil {
			return fmt.Errorf("row %d: %w", row, err)
		}
		return nil
	})
}

// getListItems returns the items of a row's list. Parquet encodes an empty or missing list as a single null.
func getListItems(values []parquet.Value) []parquet.Value {
	if len(values) == 1 && values[0].IsNull() {
		return nil
	}
	return values
}

// readListText is readText for a column of lists.
func (l leafColumn) readListText(ctx context.Context, cells []string, total *atomic.Int64, budget raw.Budget) error {
	var arena raw.StringArena
	var parts []string
	size := 0
	return l.forEachRow(ctx, len(cells), func(row int, values []parquet.Value) error {
		parts = parts[:0]
		for _, v := range getListItems(values) {
			if v.IsNull() {
				parts = append(parts, "null")
			} else {
				parts = append(parts, l.formatText(v))
			}
		}
		cell := strings.Join(parts, ",")
		if cell != "" {
			cell = "[" + cell + "]"
		}
		// Dictionary encoding can repeat a long string without limit, so the decoded size is checked against the budget.
		cells[row], size = arena.Store(cell), size+len(cell)
		if size < raw.BufferSize && row < len(cells)-1 {
			return nil // updating the shared total for every cell would cause contention
		}
		sum := total.Add(int64(size))
		size = 0
		return budget.CheckSize(float64(sum))
	})
}
