package mapview

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report/figure"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// WitnessColoringName is the name of the coloring that every single run and every two-sample test has.
const WitnessColoringName = "Witness"

// runColorings returns the colorings of the given rows for one or more runs, with the default first.
func (b viewBuilder) runColorings(rows []int) (colorings []figure.Coloring, err error) {
	if len(b.Runs) > 1 {
		colorings = append(colorings, figure.UniformColoring(len(rows))) // color is reserved for the runs' markers
	}
	if colorings, err = b.appendClassColoring(colorings, rows); err != nil || len(b.Runs) > 1 {
		return colorings, err
	}
	if b.Runs[0].Settings.Predictions != "" {
		outputs, err := b.store.LoadOutputRange(b.ctx, b.Runs[0], repo.RowRange{End: b.RowCount()})
		if err != nil {
			return nil, err
		}
		outputs = gatherRows(outputs, rows)
		predictions := slice.Map(outputs, func(o dataset.ModelOutput) string { return o.Prediction })
		colorings = append(colorings, figure.ColorByLabel("Prediction", predictions, b.Datasets[0].Summary.Classes))
		if slices.ContainsFunc(outputs, func(o dataset.ModelOutput) bool { return o.Disagrees }) {
			colorings = append(colorings, figure.ColorByDisagreement(outputs))
		}
	}
	scores, err := b.store.LoadScoreRange(b.ctx, b.Runs[0].ID, repo.RowRange{End: b.RowCount()})
	if err != nil {
		return nil, err
	}
	return append(colorings, b.colorByNearestPrototype(gatherRows(scores.Nearest, rows)), b.colorByWitness(gatherRows(scores.Witness, rows))), nil
}

func (b viewBuilder) colorByWitness(witnesses []float32) figure.Coloring {
	var scale model.WitnessScale
	if b.TwoSample == nil {
		scale = model.NewWitnessScale(b.Runs[0].Settings, b.selections[0].Witness)
	}
	c := figure.ColorByDeviation(WitnessColoringName, slice.Map(witnesses, func(v float32) float64 { return float64(v) }), scale.Centre)
	if c.RampCaption = b.witnessCaption(); scale.IsShifted() {
		c.RampCaption = "Red: above the median"
	}
	return c
}

func (s Subject) witnessCaption() string {
	if s.TwoSample != nil {
		return "Above 0: more of A"
	}
	return "Above 0: too few prototypes"
}

// appendClassColoring appends the coloring by label to colorings, unless a dataset has no label column.
func (b viewBuilder) appendClassColoring(colorings []figure.Coloring, rows []int) ([]figure.Coloring, error) {
	var labels []string
	for _, data := range b.Datasets {
		column := slices.IndexFunc(data.Summary.Columns, func(c dataset.ColumnSummary) bool { return c.Role == dataset.Label })
		if column < 0 {
			return colorings, nil
		}
		datasetLabels, err := b.store.LoadTextRange(b.ctx, data, column, repo.RowRange{End: data.Summary.RowCount})
		if err != nil {
			return nil, err
		}
		labels = append(labels, datasetLabels...)
	}
	c := figure.ColorByLabel("Class", gatherRows(labels, rows), b.Datasets[0].Summary.Classes)
	if c.RampLabels != nil {
		c.Name = "Label" // a continuous label has no classes
	}
	return append(colorings, c), nil
}

func (b viewBuilder) colorByNearestPrototype(nearest []int32) figure.Coloring {
	var names []string
	ranks := map[int32]int{}
	for rank, p := range model.DistinctPrototypes(b.selections[0].Prototypes) {
		ranks[int32(p.Row)], names = rank, append(names, strings.TrimSuffix(fmt.Sprintf("Row %d, %s", p.Row, p.Label), ", "))
	}
	return figure.ColorByGroup("Nearest prototype", names, slice.Map(nearest, func(row int32) int { return ranks[row] }))
}

func gatherRows[T any](values []T, rows []int) []T {
	return slice.Map(rows, func(row int) T { return values[row] })
}
