// Package xlsx reads one sheet of an Excel workbook.
package xlsx

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/klauspost/compress/zip"
	"github.com/xuri/excelize/v2"

	"github.com/mmdcritic/mmdcritic/internal/ingest/infer"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A workbook is an open .xlsx file.
type workbook struct {
	*excelize.File
	storedSize    int64
	budget        raw.Budget
	sharedStrings []string
	numberFormats []numberFormat // by style index
	is1904        bool           // dates count from 1904 and not from 1900
}

// Read reads one sheet. Its titles, header and footer are detected as those of a CSV file are.
func Read(ctx context.Context, src raw.Source, archive *zip.Reader, storedSize int64, opts raw.Options) (d *raw.Table, err error) {
	defer raw.RecoverCorruptFile(&err)
	uncompressedSize := 0.0
	for _, f := range archive.File {
		uncompressedSize += float64(f.UncompressedSize64)
	}
	if err := opts.Budget.CheckExpansion(uncompressedSize, storedSize); err != nil {
		return nil, err
	}
	// Above these limits excelize would write temporary files.
	limit := int64(uncompressedSize) + 1
	file, err := excelize.OpenReader(io.NewSectionReader(src, 0, src.Size), excelize.Options{UnzipSizeLimit: limit, UnzipXMLSizeLimit: limit})
	if err != nil {
		return nil, raw.NewCorruptFileError(err)
	}
	defer file.Close()
	w, err := newWorkbook(ctx, file, storedSize, opts.Budget)
	if err != nil {
		return nil, err
	}
	name, err := w.selectSheet(ctx, opts.Sheet)
	if err != nil {
		return nil, err
	}
	opts.Notifyf("The rows are those of sheet %s.", raw.Quote(name))
	if d, err = w.readSheetTable(ctx, name, opts); err != nil {
		return nil, raw.WrapError("sheet "+raw.Quote(name), err)
	}
	return d, nil
}

func newWorkbook(ctx context.Context, file *excelize.File, storedSize int64, budget raw.Budget) (*workbook, error) {
	properties, err := file.GetWorkbookProps()
	if err != nil {
		return nil, raw.NewCorruptFileError(err)
	}
	w := &workbook{
		File: file, storedSize: storedSize, budget: budget,
		numberFormats: readNumberFormats(file), is1904: properties.Date1904 != nil && *properties.Date1904,
	}
	return w, forEachElement(ctx, w.getPart("xl/sharedStrings.xml"), func(s *xmlScanner) (bool, error) {
		if s.name() == "si" {
			w.sharedStrings = append(w.sharedStrings, readRichText(s))
		}
		return true, nil
	})
}

func (w *workbook) readSheetTable(ctx context.Context, name string, opts raw.Options) (*raw.Table, error) {
	sheet, err := w.readSheet(ctx, name, excelize.TotalRows)
	if err != nil {
		return nil, err
	}
	if sheet.uncomputedCell != "" {
		return nil, fmt.Errorf("cell %s has a formula that was never computed: open the workbook in a spreadsheet program and save it", sheet.uncomputedCell)
	}
	if err := w.fillMergedCells(ctx, sheet, w.getSheetXML(name)); err != nil {
		return nil, err
	}
	decimal := sheet.alignDecimals(opts.Decimal)
	return infer.ReadTabular(sheet.buildSample(), decimal, opts, func(t *raw.TableBuilder, first infer.SampleRow) (*raw.Table, error) {
		return t.ScanUntilTypesStable(func(seen []raw.NonNumericCells) (*raw.Table, error) {
			return sheet.buildTable(t, first.Line, seen, opts.Budget)
		})
	})
}

// buildSample returns the first non-empty rows, whose line numbers are the sheet's row numbers.
func (s *worksheet) buildSample() *infer.TableSample {
	h := &infer.TableSample{Separator: ','}
	for row := 0; row < len(s.rows) && len(h.Rows) < infer.SampleRowCount; row++ {
		if width := raw.TrimmedLength(s.rows[row]); width > 0 {
			h.Rows = append(h.Rows, infer.SampleRow{Cells: extendTo(slice.Map(s.rows[row], strings.TrimSpace), s.width), Line: row + 1})
			h.Width = max(h.Width, width)
		}
	}
	return h
}

// buildTable returns a table of the rows from firstRowNumber on.
func (s *worksheet) buildTable(t *raw.TableBuilder, firstRowNumber int, seen []raw.NonNumericCells, budget raw.Budget) (*raw.Table, error) {
	rows := s.rows[firstRowNumber-1:]
	d, err := raw.NewTable(len(rows), t.IsTextColumn, budget)
	if err != nil {
		return nil, err
	}
	d.LineNumbers, d.Decimal, d.UsedSheetOption = make([]int, len(rows)), t.Decimal, true
	c, padded := &raw.RowWriter{Table: d, NonNumeric: seen}, make([]string, s.width)
	for i, cells := range rows {
		clear(padded[copy(padded, cells):])
		if err := c.AddRow(firstRowNumber+i, padded); err != nil {
			return nil, err
		}
	}
	d.Truncate(c.NextRow)
	return d, nil
}
