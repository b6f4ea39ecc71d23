package console

import (
	"bufio"
	"cmp"
	"context"
	"io"

	"github.com/mmdcritic/mmdcritic/internal/spreadsheet"
)

// WriteCSV runs a query like [Console.Query] and streams the result to w as CSV with a header, escaping spreadsheet formulas.
// It returns the text of [Result.TruncationNotice]. A query that fails before its first batch of rows writes nothing.
func (c *Console) WriteCSV(ctx context.Context, w io.Writer, sql string, limits Limits) (truncationNotice string, err error) {
	csv := csvWriter{bufio.NewWriterSize(w, 1<<16)}
	truncationNotice, err = c.streamQuery(ctx, sql, limits, csv)
	return truncationNotice, cmp.Or(err, csv.Flush())
}

type csvWriter struct{ *bufio.Writer }

func (w csvWriter) writeHeader(columns []ResultColumn) error {
	names := make([]Cell, len(columns))
	for i, column := range columns {
		names[i].Text = column.Name
	}
	return w.writeRow(names)
}

// writeRow writes NULL as an empty field and an empty string as "", like PostgreSQL's COPY. encoding/csv cannot distinguish
// them.
func (w csvWriter) writeRow(cells []Cell) error {
	line := w.AvailableBuffer()
	for i, cell := range cells {
		if i > 0 {
			line = append(line, ',')
		}
		if !cell.Null || len(cells) == 1 { // most CSV parsers skip an empty line
			line = spreadsheet.AppendField(line, cell.Text)
		}
	}
	_, err := w.Write(append(line, '\n'))
	return err
}
