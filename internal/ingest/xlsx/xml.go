package xlsx

import (
	"bytes"
	"context"
	"encoding/xml"
	"image"
	"path"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/mmdcritic/mmdcritic/internal/ingest/infer"
)

// getPart returns a file of the workbook's archive.
func (w *workbook) getPart(name string) []byte {
	stored, _ := w.Pkg.Load(name)
	content, _ := stored.([]byte)
	return content
}

// getSheetXML returns a sheet's XML.
func (w *workbook) getSheetXML(sheet string) []byte {
	var links struct {
		Relationship []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:"Target,attr"`
		}
	}
	_ = xml.Unmarshal(w.getPart("xl/_rels/workbook.xml.rels"), &links) // excelize has already parsed this part
	for _, s := range w.WorkBook.Sheets.Sheet {
		for _, link := range links.Relationship {
			if s.Name == sheet && s.ID == link.ID {
				return w.getPart(path.Join("xl", strings.TrimPrefix(link.Target, "/xl/")))
			}
		}
	}
	return nil
}

// readMergedRanges returns the merged cell ranges, with 0-based rows and columns.
func readMergedRanges(ctx context.Context, markup []byte) (ranges []image.Rectangle, err error) {
	// The ranges follow the cell data, which need not be decoded again.
	const cellsEnd, rangesEnd = "sheetData>", "mergeCells>"
	_, markup, _ = bytes.CutLast(markup, []byte(cellsEnd))
	end := bytes.LastIndex(markup, []byte(rangesEnd))
	if end < 0 {
		return nil, nil
	}
	err = forEachElement(ctx, markup[:end+len(rangesEnd)], func(s *xmlScanner) (bool, error) {
		first, last, _ := strings.Cut(s.attribute("ref"), ":")
		left, top, errFirst := excelize.CellNameToCoordinates(first)
		right, bottom, errLast := excelize.CellNameToCoordinates(last)
		if s.name() == "mergeCell" && errFirst == nil && errLast == nil {
			ranges = append(ranges, image.Rect(left-1, top-1, right, bottom))
		}
		return true, nil
	})
	return ranges, err
}

// fillMergedCells copies the value of each merged range to all its cells, except where merging is only formatting: in otherwise
// empty rows and columns, and in a title or a note that spans the table.
func (w *workbook) fillMergedCells(ctx context.Context, sheet *worksheet, markup []byte) error {
	ranges, err := readMergedRanges(ctx, markup)
	if err != nil || ranges == nil {
		return err
	}
	rows := sheet.rows
	isColumnUsed, cellCounts := make([]bool, sheet.width), make([]int, len(rows))
	for y, cells := range rows {
		for x, cell := range cells {
			if cell != "" {
				isColumnUsed[x] = true
				cellCounts[y]++
			}
		}
	}
	size, left := 0, slices.Index(isColumnUsed, true)
	for _, r := range ranges {
		if r = r.Intersect(image.Rect(0, 0, len(isColumnUsed), len(rows))); r.Empty() || r.Dx() > 1 && r.Min.X <= left && cellCounts[r.Min.Y] == 1 {
			continue
		}
		value := infer.SampleRow{Cells: rows[r.Min.Y]}.Cell(r.Min.X)
		size += r.Dx() * r.Dy() * (cellOverhead + len(value))
		if err := w.budget.CheckExpansion(float64(size), w.storedSize); err != nil {
			return err
		}
		for y := r.Min.Y; y < r.Max.Y; y++ {
			rows[y] = extendTo(rows[y], r.Max.X)
			for x := r.Min.X; x < r.Max.X; x++ {
				if isColumnUsed[x] && cellCounts[y] > 0 {
					rows[y][x] = value
				}
			}
		}
	}
	return nil
}
