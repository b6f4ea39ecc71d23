package xlsx

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest/infer"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// previewRowCount is the number of rows of each sheet from which the data sheet is selected.
const previewRowCount = 1000

// A sheetSummary describes the first rows of a sheet.
type sheetSummary struct {
	name        string
	rowCount    int  // of non-empty rows
	isTable     bool // several rows have more than one cell
	hasFeatures bool // a column has mostly numbers, or values that repeat
}

// selectSheet returns the requested sheet, or else the only visible one that has rows and is not notes.
func (w *workbook) selectSheet(ctx context.Context, requested string) (string, error) {
	var summaries []sheetSummary
	for _, name := range w.GetSheetList() {
		isVisible, _ := w.GetSheetVisible(name) // the sheet exists
		if requested == "" && !isVisible || requested != "" && dataset.Fold(name) != dataset.Fold(requested) {
			continue
		}
		sheet, err := w.readSheet(ctx, name, previewRowCount)
		if err != nil {
			return "", err
		}
		if summary := summarizeSheet(name, sheet); summary.rowCount > 1 {
			summaries = append(summaries, summary)
		}
	}
	candidates := slice.Filter(summaries, func(s sheetSummary) bool { return !slices.ContainsFunc(summaries, s.isNotesFor) })
	switch {
	case len(candidates) == 1:
		return candidates[0].name, nil
	case len(candidates) > 1:
		names := slice.Map(candidates, func(s sheetSummary) string { return s.name })
		return "", fmt.Errorf("the file contains the sheets %s: pass --sheet with the one that has the rows", raw.QuoteList(names))
	case requested != "":
		return "", fmt.Errorf("there is no sheet %q with rows: use one of %s", requested, raw.QuoteList(w.GetSheetList()))
	default:
		return "", errors.New("no sheet has a table of two rows or more: save the workbook again")
	}
}

// isNotesFor reports whether s is a sheet of notes relative to other: fewer than infer.SampleRowCount rows without features, in a
// single column or in a table with fewer rows than a sheet that has features.
func (s sheetSummary) isNotesFor(other sheetSummary) bool {
	if s.hasFeatures || s.rowCount >= infer.SampleRowCount {
		return false
	}
	if s.isTable {
		return other.hasFeatures && s.rowCount < other.rowCount
	}
	return other.hasFeatures || other.isTable && s.rowCount <= other.rowCount
}

func summarizeSheet(name string, sheet *worksheet) sheetSummary {
	countRows := func(minCellCount int) int {
		return slice.Count(sheet.rows, func(cells []string) bool { return infer.SampleRow{Cells: cells}.CountNonEmpty() >= minCellCount })
	}
	summary := sheetSummary{name: name, rowCount: countRows(1), isTable: countRows(2) > 1}
	for i := 0; i < sheet.width && !summary.hasFeatures; i++ {
		cells := slice.Map(sheet.rows, func(cells []string) string { return infer.SampleRow{Cells: cells}.Cell(i) })
		if cells = slices.DeleteFunc(cells, raw.IsMissing); len(cells) > 1 {
			cells = cells[1:] // the header
			summary.hasFeatures = 2*slice.Count(cells, raw.IsNumber) > len(cells) || 2*infer.CountDistinct(cells, len(cells)) <= len(cells)
		}
	}
	return summary
}
