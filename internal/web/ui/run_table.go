package ui

import (
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report"
)

// A runTable is the table of runs that several pages show.
type runTable struct {
	Headers   []columnHeader
	Groups    []runGroup
	ActiveIDs []int64 // those that are queued or running
}

type columnHeader struct {
	Name     string
	IsNumber bool
	Sort     repo.RunSortKey // "" if the values are not comparable between runs
	SortURL  string          // sorts by this column; "" if the table is not sortable
	Order    string          // "ascending" or "descending", if the table is sorted by it
}

// A runGroup is consecutive runs of one sweep, or a single run.
type runGroup struct {
	Runs    report.RunSet
	IsSweep bool
}

var runTableHeaders = []columnHeader{
	{Name: "Run", Sort: repo.SortByName},
	{Name: "Status", Sort: repo.SortByStatus},
	{Name: "Method", Sort: repo.SortByMethod},
	{Name: "Kernel", Sort: repo.SortByKernel},
	{Name: "Gamma", Sort: repo.SortByGamma},
	{Name: "Dataset", Sort: repo.SortByDataset},
	{Name: "Selected", Sort: repo.SortByPrototypes, IsNumber: true},
	{Name: "Coverage", Sort: repo.SortByCoverage, IsNumber: true},
	{Name: "Accuracy", Sort: repo.SortByAccuracy, IsNumber: true},
	{Name: "MMD²", IsNumber: true},
	{Name: "Time", Sort: repo.SortBySeconds, IsNumber: true},
	{Name: "Created", Sort: repo.SortByCreated},
}

func newRunTable(runs []model.Run, grouped bool) runTable {
	t := runTable{Headers: slices.Clone(runTableHeaders), ActiveIDs: report.RunSet(runs).ActiveIDs()}
	for i, r := range runs {
		if i == 0 || !grouped || r.SweepID != runs[i-1].SweepID {
			t.Groups = append(t.Groups, runGroup{IsSweep: grouped && r.SweepSize > 1})
		}
		last := &t.Groups[len(t.Groups)-1]
		last.Runs = append(last.Runs, r)
	}
	return t
}
