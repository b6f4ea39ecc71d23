package report

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/analysis/compare"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/report/export"
	"github.com/mmdcritic/mmdcritic/internal/report/figure"
	"github.com/mmdcritic/mmdcritic/internal/report/scoreview"
)

// ComparisonPage is the data of the "compare" template.
type ComparisonPage struct {
	RerunURL        string // the form, prefilled with these settings; "" in an offline report
	Runs            RunSet
	MissingRunCount int // requested runs that do not exist
	Refusal         compare.IncomparableError
	Comparison      *ComparisonView // nil while any run is active, or if the runs cannot be compared
}

// A ComparisonView is the view model of a comparison of finished runs.
type ComparisonView struct {
	*compare.Comparison
	StoredRuns             []model.Run
	Prototypes, Criticisms alignedGallery
	Uncovered              alignedGallery
	Charts                 []scoreCharts
	Matrices               []pairMatrix
	Map                    mapCard
	Export                 exportMenu
}

type scoreCharts struct {
	Score    compare.Score
	GridName string // "" if there is one complete grid
	HeatMap  figure.Figure
	Curves   *figure.Figure // nil for one gamma
}

// LoadComparison compares finished runs. It returns the error of the comparison unchanged if they are not comparable.
func (l *Loader) LoadComparison(ctx context.Context, runs []model.Run) (*ComparisonView, error) {
	compared, err := l.service().CompareRuns(ctx, runs)
	if err != nil {
		return nil, err
	}
	c, d := compared.Comparison, compared.Dataset
	view := &ComparisonView{Comparison: c, StoredRuns: runs, Matrices: newPairMatrices(c)}
	view.Map = newRunsMapCard(runs...)
	view.Export = newExportMenu(export.NewComparisonBundle(ctx, l.Store, d, compared.RunDetails, c, nil), "/api/compare", "?"+view.Map.Query)
	if view.Prototypes, err = l.loadAlignedGallery(ctx, d, c, c.Prototypes); err != nil {
		return nil, err
	}
	if view.Uncovered, err = l.loadAlignedGallery(ctx, d, c, c.Uncovered); err != nil {
		return nil, err
	}
	if view.Criticisms, err = l.loadAlignedGallery(ctx, d, c, c.Criticisms); err != nil {
		return nil, err
	}
	for _, grid := range c.Grids {
		for _, score := range c.Scores {
			charts := scoreCharts{Score: score, HeatMap: scoreview.HeatMap(grid, score)}
			if len(c.Grids) > 1 || grid.IsPartial {
				charts.GridName = grid.Name
			}
			if len(grid.Gammas) > 1 {
				charts.Curves = new(scoreview.Curves(grid, score))
			}
			view.Charts = append(view.Charts, charts)
		}
	}
	return view, nil
}

// A runLabel is the header of a run's row in a gallery or a matrix.
type runLabel struct {
	ID    int64
	Label string
}

func newRunLabel(c *compare.Comparison, run int) runLabel {
	return runLabel{c.Runs[run].ID, c.Labels[run]}
}
