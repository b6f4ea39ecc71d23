package mapview

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report/figure"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// hasAtMostTwoFeatures reports whether the rows have one or two numeric features, and no categories or dates.
func (s Subject) hasAtMostTwoFeatures() bool {
	for _, data := range s.Datasets {
		features := data.Summary.FeatureCount
		for _, c := range data.Summary.Columns {
			switch {
			case s.TwoSample == nil && s.Runs[0].Settings.ExcludesPredictionsColumn && c.Name == s.Runs[0].Settings.Predictions:
				features -= max(c.LevelCount, 1)
			case c.Role == dataset.Category || c.DateOrder != "":
				return false
			}
		}
		if features > 2 {
			return false
		}
	}
	return true
}

// maxPlottableValue keeps the corners of the plot within the domain of every scale, and its extent from overflowing.
const maxPlottableValue = 1e99

var errRangeTooWide = errors.New("the values are too large to plot without a projection")

// A featurePlane is data with one or two features, in its original units.
type featurePlane struct {
	names  []string
	values [][]float64 // indexed [feature][row]
	spans  []figure.Span
	scaler dataset.Scaler
}

// buildFeatureScatter plots the features directly. It returns errRangeTooWide if a projection must be used instead.
func (b viewBuilder) buildFeatureScatter() (*figure.Scatter, error) {
	input, err := b.store.LoadMapInput(b.ctx, b.Key)
	if err != nil {
		return nil, err
	}
	data, scaler, err := input.Prepare()
	if err != nil {
		return nil, err
	}
	if scaler.Transforms != nil {
		return nil, errRangeTooWide // in the original units, an outlier would compress the other rows into one point
	}
	p, includedRows := featurePlane{scaler: scaler}, b.listRows(repo.RowRange{End: b.RowCount()})
	for _, c := range data.ExcludeColumn(scaler.ExcludedColumn).ArrayAsColumns(nil, 2).Columns {
		if c.Role != dataset.Feature {
			continue
		}
		for _, row := range includedRows {
			if math.IsNaN(c.Numbers[row]) {
				c.Numbers[row] = scaler.Means[len(p.names)]
			}
		}
		p.names, p.values, p.spans = append(p.names, c.Name), append(p.values, c.Numbers), append(p.spans, figure.NewSpan(gatherRows(c.Numbers, includedRows)))
	}
	if slices.ContainsFunc(p.spans, func(s figure.Span) bool { return max(-s.Low, s.High) > maxPlottableValue }) {
		return nil, errRangeTooWide
	}
	witness, err := b.computeWitnessGrid(p)
	if err != nil {
		return nil, err
	}
	rows := b.sampleRows()
	features := make([]figure.ScatterFeature, len(p.names))
	for i, name := range p.names {
		features[i] = figure.ScatterFeature{Name: name, Span: p.spans[i], Values: gatherRows(p.values[i], rows)}
	}
	scatter := figure.NewFeatureScatter(rows, features, witness)
	scatter.Caption = "The values of " + b.describeShownRows(len(rows)) + "."
	if witness != nil {
		scatter.Caption = "The values of " + b.describeShownRows(len(rows)) + ", with the witness function."
		scatter.Background.Legend.RampCaption = b.witnessCaption()
	}
	return scatter, nil
}

// sampleRows returns a random sample of at most model.MaxMapRows rows, plus every marked row, in ascending order.
func (b viewBuilder) sampleRows() []int {
	rows := slices.DeleteFunc(rand.New(rand.NewPCG(0, 0)).Perm(b.RowCount()), b.isExcluded)
	rows = slices.Concat(rows[:min(len(rows), model.MaxMapRows)], b.typicalRows[0], b.typicalRows[1])
	for _, selection := range b.markedSelections() {
		rows = slices.Concat(rows, selection.Prototypes, selection.Criticisms, selection.Uncovered)
	}
	slices.Sort(rows)
	return slices.Compact(rows)
}

// scalePoints converts points in the original units, given in row-major order, to scaled feature vectors.
func (p featurePlane) scalePoints(values []float64) ([][]float64, error) {
	width := len(p.names)
	count := len(values) / width
	f, err := p.scaler.Features(&dataset.Dataset{RowCount: count, Array: &dataset.Array{Width: width, Float64: values}})
	if err != nil {
		return nil, err
	}
	return slice.Map(slice.Range(count), func(row int) []float64 {
		point := make([]float64, width)
		f.CopyRow(point, row)
		floats.Scale(f.Factor, point)
		return point
	}), nil
}
