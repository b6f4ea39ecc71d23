// Package mapview builds the scatter plot of a run, a comparison or a two-sample test from its stored layout, scores and
// selected rows.
package mapview

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/analysis/compare"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report/figure"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A Subject is the result that a map shows: one or more runs, or a two-sample test.
type Subject struct {
	Key       model.MapKey
	Datasets  []repo.Dataset  // the map's rows are the concatenation of these datasets' rows
	Runs      []model.Run     // finished runs
	TwoSample *repo.TwoSample // set instead of Runs
}

// NewRunsSubject returns the subject for runs on data. If they scale the data differently, the first run's map is used.
func NewRunsSubject(data repo.Dataset, runs ...model.Run) Subject {
	return Subject{Key: runs[0].MapKey(), Datasets: []repo.Dataset{data}, Runs: runs}
}

// NewTwoSampleSubject returns the subject for a finished two-sample test.
func NewTwoSampleSubject(data [2]repo.Dataset, t repo.TwoSample) Subject {
	return Subject{Key: t.MapKey(), Datasets: data[:], TwoSample: &t}
}

// RowCount returns the total number of rows, including those that the map omits.
func (s Subject) RowCount() (rowCount int) {
	for _, data := range s.Datasets {
		rowCount += data.Summary.RowCount
	}
	return rowCount
}

// A MapLoader returns the stored map for a key. It decides whether to compute it, wait for it, or return it unfinished.
type MapLoader func(model.MapKey) (repo.Map, error)

// A View is a subject's scatter plot and the stored map that it uses.
type View struct {
	Map     *repo.Map       // nil if the features are plotted directly
	Scatter *figure.Scatter // nil until the map has a layout
}

// BuildView returns the view of subject. Data with one or two features is plotted directly, without calling loadMap.
func BuildView(ctx context.Context, store *repo.Store, subject Subject, loadMap MapLoader) (view View, err error) {
	b := viewBuilder{ctx: ctx, store: store, Subject: subject}
	for _, r := range subject.Runs[:min(len(subject.Runs), figure.MaxScatterRuns)] {
		selection, err := store.LoadSelection(ctx, r.ID)
		if err != nil {
			return View{}, err
		}
		b.selections = append(b.selections, selection)
	}
	if len(subject.Runs) == 1 && subject.Runs[0].Metrics.ExcludedRowCount > 0 || subject.Key.SubsetKey.Rows != "" {
		scores, err := store.LoadScoreRange(ctx, subject.Runs[0].ID, repo.RowRange{End: subject.RowCount()})
		if err != nil {
			return View{}, err
		}
		b.nearestPrototypes = scores.Nearest
	}
	if subject.TwoSample != nil {
		if b.typicalRows, err = b.loadTypicalRows(); err != nil {
			return View{}, err
		}
	}
	if b.hasAtMostTwoFeatures() {
		view.Scatter, err = b.buildFeatureScatter()
	}
	if !b.hasAtMostTwoFeatures() || errors.Is(err, errRangeTooWide) {
		view, err = b.buildProjectionView(loadMap)
	}
	if err != nil || view.Scatter == nil {
		return view, err
	}
	if subject.TwoSample != nil {
		view.Scatter.MarkTypicalRows(b.typicalRows)
		view.Scatter.Colorings, err = b.twoSampleColorings(view.Scatter.Rows)
		return view, err
	}
	view.Scatter.MarkSelections(b.markedSelections()...)
	if len(b.selections) < len(b.Runs) {
		view.Scatter.Caption += fmt.Sprintf(" The first %d runs are marked.", len(b.selections))
	}
	view.Scatter.Colorings, err = b.runColorings(view.Scatter.Rows)
	return view, err
}

// A viewBuilder holds the state of one BuildView call.
type viewBuilder struct {
	Subject
	ctx               context.Context
	store             *repo.Store
	selections        []model.RunSelection // one per marked run
	typicalRows       [2][]int             // per side of a two-sample test, as indexes into the concatenated rows
	nearestPrototypes []int32              // each row's nearest prototype; nil unless the subject is one run that excluded rows, or runs on a subset
}

// isExcluded reports whether the run excluded row, which is then not drawn.
func (b viewBuilder) isExcluded(row int) bool {
	return b.nearestPrototypes != nil && b.nearestPrototypes[row] == model.NoPrototype
}

func (b viewBuilder) buildProjectionView(loadMap MapLoader) (View, error) {
	m, err := loadMap(b.Key)
	if err != nil {
		return View{}, err
	}
	layout, err := b.store.LoadLayout(b.ctx, m.ID)
	if err != nil || len(layout.Rows) == 0 {
		return View{Map: &m}, err
	}
	included := slices.DeleteFunc(slice.Range(len(layout.Rows)), func(i int) bool { return b.isExcluded(layout.Rows[i]) })
	layout.Rows, layout.X, layout.Y = gatherRows(layout.Rows, included), gatherRows(layout.X, included), gatherRows(layout.Y, included)
	scatter := figure.NewProjectionScatter(layout.Rows, layout.X, layout.Y)
	scatter.Caption = "t-SNE of " + b.describeShownRows(len(layout.Rows)) + "."
	if layout.Projection == model.PCA {
		scatter.Caption = "The first two principal components of " + b.describeShownRows(len(layout.Rows)) + "."
	}
	return View{&m, scatter}, nil
}

// describeShownRows returns the part of the caption that says which rows are drawn.
func (b viewBuilder) describeShownRows(pointCount int) string {
	rowCount := b.RowCount() - b.Datasets[0].Summary.FilteredRowCount
	if rowCount <= model.MaxMapRows || pointCount == rowCount {
		return format.Plural(pointCount, "row")
	}
	return fmt.Sprintf("a sample: a random %s of the %s rows, and every selected row", format.Count(model.MaxMapRows), format.Count(rowCount))
}

func (b viewBuilder) markedSelections() []figure.RunSelection {
	marked := make([]figure.RunSelection, len(b.selections))
	labels := compare.RunLabels(slice.Map(b.Runs, func(r model.Run) compare.Run { return compare.Run{Settings: r.Settings, Metrics: *r.Metrics} }))
	for i, selection := range b.selections {
		marked[i] = figure.RunSelection{
			Name:       fmt.Sprintf("Run %d: %s", b.Runs[i].ID, labels[i]),
			Prototypes: slice.Map(selection.Prototypes, func(p model.Prototype) int { return p.Row }),
			Criticisms: slice.Map(selection.Criticisms, func(c model.Criticism) int { return c.Row }),
			Uncovered:  selection.ListUncoveredRows(),
		}
	}
	return marked
}
