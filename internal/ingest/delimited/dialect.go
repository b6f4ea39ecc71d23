package delimited

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

// A csvDialect splits the lines of a CSV file into cells.
type csvDialect struct {
	separator  byte
	lazyQuotes bool // a quote inside an unquoted cell is text, as in 5" disk
}

// scanRows parses the rows from the byte offset on. After a bare quote it parses them again with lazy quotes.
func scanRows(ctx context.Context, builder *raw.TableBuilder, offset int, separator byte) (*raw.Table, error) {
	blocks, err := builder.BlocksFrom(offset)
	if err != nil {
		return nil, err
	}
	d, err := builder.Scan(ctx, raw.MergeBlocks(blocks, func(quoteCount int) bool { return quoteCount%2 != 0 }), csvDialect{separator, false}.readRows)
	if errors.Is(err, csv.ErrBareQuote) {
		// With lazy quotes the quote count does not identify row boundaries, so the file is parsed as one span.
		return builder.Scan(ctx, []raw.BlockSpan{blocks}, csvDialect{separator, true}.readRows)
	}
	return d, err
}

func (d csvDialect) newReader(content string) *csv.Reader {
	r := csv.NewReader(strings.NewReader(content))
	r.Comma, r.LazyQuotes, r.FieldsPerRecord = rune(d.separator), d.lazyQuotes, -1
	r.TrimLeadingSpace = d.separator != '\t' // with tabs, trimming would drop empty cells
	return r
}

func (d csvDialect) readRows(writer *raw.RowWriter, content string) error {
	if d.separator != ' ' && !strings.Contains(content, `"`) {
		return d.readUnquoted(writer, content)
	}
	r := d.newReader(content)
	r.ReuseRecord = true
	for {
		cells, err := r.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if parseErr, ok := errors.AsType[*csv.ParseError](err); ok {
			return fmt.Errorf(`line %d: %w: close the quote, and write a quote inside quotes as ""`, writer.Span.FirstLine()+parseErr.StartLine-1, parseErr.Err)
		}
		line, _ := r.FieldPos(0)
		if err := writer.AddRow(writer.Span.FirstLine()+line-1, cells); err != nil {
			return err
		}
	}
}

// readUnquoted parses numbers directly from each line, without splitting it into cells first. It is the hot loop for large tables.
func (d csvDialect) readUnquoted(writer *raw.RowWriter, content string) error {
	separator, padding := string(d.separator), string(d.separator)+" \t\r\n"
	columns, mark, lineNumber := writer.Columns, writer.Decimal.Byte(), writer.Span.FirstLine()-1
	if mark == d.separator {
		mark = 0
	}
	for line := range strings.Lines(content) {
		if lineNumber++; strings.TrimLeft(line, padding) == "" {
			continue
		}
		if strings.Count(line, separator) != len(columns)-1 {
			if err := writer.AddRow(lineNumber, strings.Split(line, separator)); err != nil {
				return err
			}
			continue
		}
		rest := strings.TrimRight(line, "\r\n")
		for i := range columns {
			if numbers := columns[i].Numbers; numbers != nil {
				if value, length := raw.ParseNumberPrefix(rest, mark); length > 0 && (length == len(rest) || rest[length] == d.separator) && !raw.MayLoseDigits(rest, value) {
					numbers[writer.NextRow], rest = value, rest[min(length+1, len(rest)):]
					continue
				}
			}
			var cell string
			cell, rest, _ = strings.Cut(rest, separator)
			writer.SetCell(i, cell)
		}
		writer.EndRow(lineNumber)
	}
	return nil
}
