package report

import (
	"context"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/analysis/compare"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// Limits on a comparison's gallery. Each run's own page shows all of its selected rows.
const (
	maxAlignedColumns = 30
	maxFrequentRows   = 10
)

type alignedGallery struct {
	RowsView
	RunCount                        int
	VisibleColumnCount, ColumnCount int // selected rows per run: displayed, and in total
	AlignedRuns                     []alignedRun
	FrequentRows                    []alignedCell
}

type alignedRun struct {
	runLabel
	AlignedCells []*alignedCell // nil where the run selected fewer rows than another
}

type alignedCell struct {
	RowView
	RunCount int  // runs that selected the row
	IsShared bool // RunCount > 1
}

func (l *Loader) loadAlignedGallery(ctx context.Context, d repo.Dataset, c *compare.Comparison, g compare.Gallery) (view alignedGallery, err error) {
	if len(g.Cells) == 0 || len(g.Cells[0]) == 0 {
		return view, nil
	}
	view.RunCount, view.ColumnCount, view.VisibleColumnCount = len(g.Cells), len(g.Cells[0]), min(len(g.Cells[0]), maxAlignedColumns)
	frequentRows := g.SharedRows[:min(len(g.SharedRows), maxFrequentRows)]

	rows := slice.Map(frequentRows, func(p compare.SelectedRow) int { return p.Row })
	for _, runCells := range g.Cells {
		for _, cell := range runCells[:view.VisibleColumnCount] {
			if cell != nil {
				rows = append(rows, cell.Row)
			}
		}
	}
	slices.Sort(rows)
	rows = slices.Compact(rows)
	if view.RowsView, err = l.LoadRows(ctx, d, rows); err != nil {
		return view, err
	}

	newCell := func(p compare.SelectedRow) alignedCell {
		index, _ := slices.BinarySearch(rows, p.Row)
		return alignedCell{view.Rows[index], p.RunCount, p.IsShared()}
	}
	view.FrequentRows = slice.Map(frequentRows, newCell)
	for i, runCells := range g.Cells {
		view.AlignedRuns = append(view.AlignedRuns, alignedRun{newRunLabel(c, i), slice.Map(runCells[:view.VisibleColumnCount], func(cell *compare.GalleryCell) *alignedCell {
			if cell == nil {
				return nil
			}
			return new(newCell(cell.SelectedRow))
		})})
	}
	return view, nil
}
