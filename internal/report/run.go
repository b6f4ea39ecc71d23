package report

import (
	"context"
	"net/url"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/report/export"
	"github.com/mmdcritic/mmdcritic/internal/report/figure"
)

// Pagination selects the pages of a run's prototypes and criticisms to load.
type Pagination struct {
	Query                                url.Values
	PrototypePageSize, CriticismPageSize int // items per page
}

// RunPage is the data of the "run" template.
type RunPage struct {
	model.Run
	Sweep            RunSet
	Results          *RunResults // nil unless it is done
	NewName, NewNote string      // as submitted
	ErrorMessage     string      // why the name or note was rejected
	RerunURL         string      // the form, prefilled with these settings; "" in an offline report
}

// RunResults is the view model of a run that is done.
type RunResults struct {
	Prototypes                     PrototypesView
	Criticisms                     CriticismsView
	Uncovered                      uncoveredView
	Disagreements                  *disagreementsView // nil without predictions and labels
	PrototypePager, CriticismPager Pager
	Witness                        figure.Figure
	Curve                          *figure.Figure // nil if each class has its own
	Classes                        *figure.Figure // nil without labels
	Map                            mapCard
	Export                         exportMenu
	Preprocessing                  []string
	CriticismShortfall             string
	Model                          surrogateView
}

// LoadRunResults loads the tables and figures of a run that is done.
func (l *Loader) LoadRunResults(ctx context.Context, r model.Run, pages Pagination) (*RunResults, error) {
	detail, d, err := l.service().LoadRunDetail(ctx, r)
	if err != nil {
		return nil, err
	}
	selection, scaler := detail.Selection, detail.Scaler
	distinct := model.DistinctPrototypes(selection.Prototypes)
	prototypes := NewPager(RunPath(r.ID), pages.Query, "prototypes", len(distinct), pages.PrototypePageSize)
	criticisms := NewPager(RunPath(r.ID), pages.Query, "criticisms", len(selection.Criticisms), pages.CriticismPageSize)
	results := &RunResults{
		PrototypePager: prototypes, CriticismPager: criticisms,
		Map:     newRunsMapCard(r),
		Witness: figure.RunWitness(r, selection),
	}
	results.Preprocessing = model.Preprocessing{
		TransformedColumns: scaler.TransformedColumns(), PooledColumns: scaler.PooledColumns(d.Summary.Columns),
		RowCount: r.DatasetRowCount, ExcludedRowCount: r.Metrics.ExcludedRowCount, IneligibleRowCount: r.Metrics.IneligibleRowCount,
	}.Describe(r.Settings)
	if !r.Settings.PerLabel && len(selection.Criticisms) < r.Settings.CriticismCount {
		results.CriticismShortfall = model.DescribeCriticismShortfall(len(selection.Criticisms), r.Settings.CriticismCount)
	}
	if !r.Settings.PerLabel {
		results.Curve = new(figure.MMDCurve(*r.Metrics, selection.Prototypes, r.DatasetRowCount))
	}
	if r.Metrics.Accuracy != nil { // so the labels are classes
		results.Classes = new(figure.ClassShares(d.Summary.Classes, selection.Prototypes))
	}
	results.Model = newSurrogateView(detail)
	results.Export = newExportMenu(export.NewRunBundle(ctx, l.Store, d, detail, nil), "/api"+RunPath(r.ID), "")
	if results.Prototypes, err = l.LoadPrototypes(ctx, d, detail, distinct, prototypes.Offset(), prototypes.End()); err != nil {
		return nil, err
	}
	if results.Uncovered, err = l.loadUncovered(ctx, d, detail); err != nil {
		return nil, err
	}
	if results.Disagreements, err = l.loadDisagreements(ctx, d, detail); err != nil {
		return nil, err
	}
	results.Criticisms, err = l.LoadCriticisms(ctx, d, detail, criticisms.Offset(), criticisms.End())
	return results, err
}
