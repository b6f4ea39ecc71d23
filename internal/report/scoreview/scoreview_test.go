package scoreview

import (
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/analysis/compare"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/report/figure"
)

func TestFigures_ShowScoreAndLabels(t *testing.T) {
	t.Parallel()
	score := compare.Score{Name: "Accuracy", HigherIsBetter: true, IsFraction: true, Values: []float64{0.625, 0.875}, IsBest: []bool{false, true}}
	grid := compare.SweepGrid{Kernels: []kernel.Family{kernel.RBF}, Gammas: []model.Gamma{{Value: 3}, {Value: 7}}, RunIndexes: [][]int{{0, 1}}}
	comparison := &compare.Comparison{Runs: []compare.Run{{ID: 1}, {ID: 2}}, Labels: []string{"gamma 3", ""}}
	for name, test := range map[string]struct {
		figure        figure.Figure
		expectedTexts []string
	}{
		"HeatMap": {HeatMap(grid, score), []string{"rbf", "3", "7", "62.5%", "87.5%"}},
		"Curves":  {Curves(grid, score), []string{"rbf", "3", "7", "70%", "Accuracy (higher is better)"}},
		"Bars":    {Bars(comparison, score), []string{"gamma 3", "run 2", "62.5%", "87.5%", "best"}},
	} {
		svg := string(test.figure.SVG())
		for _, expected := range test.expectedTexts {
			if !strings.Contains(svg, ">"+expected+"</text>") {
				t.Errorf("%s: no text %q in %s", name, expected, svg)
			}
		}
	}
}
