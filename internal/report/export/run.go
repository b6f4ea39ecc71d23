package export

import (
	"context"
	"fmt"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report/figure"
)

// NewRunBundle returns the exports of a finished run on d.
func NewRunBundle(ctx context.Context, store *repo.Store, d repo.Dataset, r model.RunDetail, m ScatterLoader) Bundle {
	s, b := datasetReader{ctx, store, d}, Bundle{LoadScatter: m, Name: fmt.Sprintf("run-%d", r.ID)}
	addChart := func(name, title string, draw func() figure.Figure) {
		b.addFigure(name, title, func() (figure.Figure, error) { return draw(), nil })
	}
	b.addFigure("gallery", "Gallery", func() (figure.Figure, error) { return s.buildRunGallery(r) })
	b.addMap()
	b.addWitnessMap()
	if !r.Settings.PerLabel {
		addChart("curve", "MMD² curve", func() figure.Figure { return figure.MMDCurve(*r.Metrics, r.Selection.Prototypes, r.DatasetRowCount) })
	}
	addChart("witness", "Witness", func() figure.Figure { return figure.RunWitness(r.Run, r.Selection) })
	if r.Metrics.Accuracy != nil { // implies that the labels are classes
		addChart("classes", "Classes", func() figure.Figure { return figure.ClassShares(d.Summary.Classes, r.Selection.Prototypes) })
	}
	s.addRowTables(&b, []model.RunDetail{r})
	s.addGroupTables(&b, r)
	b.addMetrics(r.Metrics.AvailableMetrics())
	if r.Settings.Scale == dataset.Learned {
		s.addWeights(&b, r.Scaler.Weights)
	}
	if r.TestEvaluation != nil {
		b.addTestEvaluation(r.TestEvaluation, r.Metrics.ModelMetrics)
	}
	return b
}

func (d datasetReader) addRowTables(b *Bundle, runs []model.RunDetail) {
	b.addTable("picks", "Selected rows, with their columns", d.newSelectionTable(runs))
	b.addTable("scores", "Every row’s scores", d.newScoreTable(runs))
}
