package export

import (
	"io"
	"sync"

	"github.com/parquet-go/parquet-go"
)

// writeParquet writes each batch as a row group.
func (t batchedTable) writeParquet(w io.Writer) error {
	var (
		file     *parquet.GenericWriter[any]
		openOnce sync.Once
	)
	err := t.streamBatches(func(b rowBatch, _ bool) (*parquet.ConcurrentRowGroupWriter, error) {
		openOnce.Do(func() {
			file = parquet.NewGenericWriter[any](w, b.parquetSchema(), parquet.Compression(&parquet.Snappy))
		})
		group := file.BeginRowGroup()
		for i, writer := range group.ColumnWriters() {
			if err := writeColumn(writer, b.columns[i].columnValues, b.rowCount, i); err != nil {
				return nil, err
			}
		}
		return group, nil
	}, func(group *parquet.ConcurrentRowGroupWriter) error {
		_, err := group.Commit()
		return err
	})
	if err != nil {
		return err
	}
	return file.Close()
}

func writeColumn(writer *parquet.ColumnWriter, c columnValues, rowCount, columnIndex int) error {
	const bufferSize = 1024
	// A value's definition level is the number of optional and repeated nodes on its path that are present.
	width, maxDefinitionLevel := 1, 1
	if v, ok := c.(vectorValues); ok {
		width, maxDefinitionLevel = v.width, 3
	}
	_, required := c.(requiredValues)
	values := make([]parquet.Value, 0, bufferSize+width)
	for row := range rowCount {
		for i := range width {
			values = append(values, c.parquetValue(row*width+i))
			if value := &values[len(values)-1]; value.IsNull() {
				*value = value.Level(min(i, 1), maxDefinitionLevel-1, columnIndex)
			} else if !required {
				*value = value.Level(min(i, 1), maxDefinitionLevel, columnIndex)
			}
		}
		if len(values) >= bufferSize || row == rowCount-1 {
			if _, err := writer.WriteRowValues(values); err != nil {
				return err
			}
			values = values[:0]
		}
	}
	return writer.Flush()
}

func (b rowBatch) parquetSchema() *parquet.Schema {
	root := orderedGroup{Group: parquet.Group{}}
	for _, c := range b.columns {
		root.Group[c.name] = parquet.Optional(c.parquetType())
		if _, required := c.columnValues.(requiredValues); required {
			root.Group[c.name] = c.parquetType()
		}
		root.fields = append(root.fields, parquet.Group{c.name: root.Group[c.name]}.Fields()...)
	}
	return parquet.NewSchema("rows", root)
}

// orderedGroup is a parquet.Group that keeps its fields in insertion order instead of sorting them by name.
type orderedGroup struct {
	parquet.Group
	fields []parquet.Field
}

func (o orderedGroup) Fields() []parquet.Field { return o.fields }
