package export

import (
	"bytes"
	"io"
	"strconv"
	"strings"
)

// bytesPerCell is an estimate for preallocating buffers.
const bytesPerCell = 12

func (t batchedTable) writeCSV(w io.Writer) error {
	return t.writeText(w, func(b rowBatch, isFirst bool) []byte {
		text := make([]byte, 0, bytesPerCell*b.rowCount*len(b.columns))
		if isFirst {
			names := b.csvHeader()
			for i := range names {
				text = append(names.appendText(text, i, CSV), ',')
			}
			text[len(text)-1] = '\n'
		}
		for row := range b.rowCount {
			for _, c := range b.columns {
				text = append(c.appendText(text, row, CSV), ',')
			}
			text[len(text)-1] = '\n'
		}
		return text
	})
}

// csvHeader returns the CSV column names. A vector column expands to x0, x1 and so on.
func (b rowBatch) csvHeader() (names stringValues) {
	var expanded rowBatch
	for _, c := range b.columns {
		if v, ok := c.columnValues.(vectorValues); ok {
			elements := make([]namedColumn, v.width)
			for i := range elements {
				elements[i].name = "x" + strconv.Itoa(i)
			}
			expanded.addUserColumns(elements)
		} else {
			expanded.addColumn(c.name, nil)
		}
	}
	for _, c := range expanded.columns {
		names = append(names, c.name)
	}
	return names
}

// writeJSON writes an array with one object per row, one per line.
func (t batchedTable) writeJSON(w io.Writer) error {
	err := t.writeText(w, func(b rowBatch, isFirst bool) []byte {
		keys := make([]string, len(b.columns))
		for i, c := range b.columns {
			keys[i] = "," + string(appendQuoted(nil, c.name)) + ":"
		}
		keys[0] = ",\n{" + keys[0][1:]
		text := make([]byte, 0, b.rowCount*(bytesPerCell*len(keys)+len(strings.Join(keys, ""))))
		for row := range b.rowCount {
			for i, c := range b.columns {
				text = c.appendText(append(text, keys[i]...), row, JSON)
			}
			text = append(text, '}')
		}
		if isFirst {
			return append([]byte("["), bytes.TrimPrefix(text, []byte(","))...)
		}
		return text
	})
	if err == nil {
		_, err = io.WriteString(w, "\n]\n")
	}
	return err
}

func (t batchedTable) writeText(w io.Writer, encode func(b rowBatch, isFirst bool) []byte) error {
	return t.streamBatches(func(b rowBatch, isFirst bool) ([]byte, error) { return encode(b, isFirst), nil }, func(text []byte) error {
		_, err := w.Write(text)
		return err
	})
}
