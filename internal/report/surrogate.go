package report

import (
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/report/figure"
)

// A surrogateView shows a run's prototypes as a predictive model. Each field is nil where it does not apply.
type surrogateView struct {
	TestEvaluation            *model.TestEvaluation
	Curve, Confusion, Weights *figure.Figure
}

func newSurrogateView(detail model.RunDetail) surrogateView {
	view := surrogateView{TestEvaluation: detail.TestEvaluation}
	if view.TestEvaluation != nil {
		view.Curve = new(figure.TestCurve(view.TestEvaluation, detail.Metrics.ModelMetrics))
		if view.TestEvaluation.ConfusionCells != nil {
			view.Confusion = new(figure.Confusion(view.TestEvaluation))
		}
	}
	if weights := detail.Scaler.Weights; weights != nil {
		view.Weights = new(figure.Weights(weights, detail.DatasetSummary.ImageLayout))
	}
	return view
}
