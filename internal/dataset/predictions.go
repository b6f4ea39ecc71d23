package dataset

import (
	"fmt"
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// Predictions holds a model's output for each row of a dataset.
type Predictions struct {
	Name    string // the source column or file
	Kind    OutputKind
	Outputs []ModelOutput

	// Classes and ClassProbabilities are set only if the source had a probability column for each class.
	Classes            []string  // in the labels' spelling
	ClassProbabilities []float32 // row-major, with a column for each of Classes; NaN is missing
}

// OutputKind is the type of a model's predictions.
type OutputKind string

// The output kinds. Of probabilities, a ModelOutput holds the most probable class and its probability.
const (
	ClassOutputs       OutputKind = "classes"
	ProbabilityOutputs OutputKind = "probabilities"
	NumberOutputs      OutputKind = "numbers"
)

// A ModelOutput is a model's prediction for one row.
type ModelOutput struct {
	Prediction  string  `json:"prediction,omitzero"`  // a class, in the labels' spelling, or a number; "" is missing
	Probability float64 `json:"probability,omitzero"` // probability of that class; 0 if the model provided none
	Disagrees   bool    `json:"disagrees,omitzero"`   // the prediction differs from the row's label
}

// FormatWithProbability formats the prediction, followed by its probability if it has one.
func (o ModelOutput) FormatWithProbability() string {
	if o.Probability > 0 {
		return fmt.Sprintf("%s (%s)", o.Prediction, format.Percent(o.Probability))
	}
	return o.FormatPrediction()
}

// FormatPrediction formats the prediction, rounding a fraction for display.
func (o ModelOutput) FormatPrediction() string {
	if value, ok := ParseNumber(o.Prediction); ok && value != math.Trunc(value) {
		return format.Value(value)
	}
	return o.Prediction
}

// Cells returns each row's prediction, or nil if p is nil.
func (p *Predictions) Cells() []string {
	if p == nil {
		return nil
	}
	return slice.Map(p.Outputs, func(o ModelOutput) string { return o.Prediction })
}

// PredictionsInColumn parses the predictions in the named column of d.
func (d *Dataset) PredictionsInColumn(column string) (*Predictions, error) {
	c, found := d.indexColumnsByName()[Fold(column)]
	if !found {
		return nil, fmt.Errorf("the data has no column %q to take predictions from", column)
	}
	return d.ParsePredictions(c.Name, []Column{c})
}

// ParsePredictions parses a model's outputs for the rows of d: one column of classes, of numbers, or of the probability of the
// second of two classes; or one probability column per class.
func (d *Dataset) ParsePredictions(name string, columns []Column) (*Predictions, error) {
	labels := d.Labels()
	classes := listClassNames(labels)
	p := &Predictions{Name: name, Kind: ProbabilityOutputs}
	if len(columns) == 1 {
		cells := normalizeDecimalCommas(columns[0].Cells())
		if err := checkOutputs(cells, d.IDs()); err != nil {
			return nil, fmt.Errorf("the predictions in %q %w", name, err)
		}
		p.Kind = inferOutputKind(cells, labels, len(classes))
		p.Outputs = p.Kind.parseOutputs(cells, classes)
	} else if err := p.readProbabilities(columns, classes); err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(p.Outputs, func(o ModelOutput) bool { return o.Prediction != "" }) {
		return nil, fmt.Errorf("the predictions in %q are all missing: provide a model's output for each row", name)
	}
	p.markDisagreements(labels)
	return p, nil
}

// CellsForNewData returns the same model's predictions for the rows of m, or nil if m has no prediction column.
func (p *Predictions) CellsForNewData(m *MatchedDataset) []string {
	if p == nil {
		return nil
	}
	c, found := m.indexColumnsByName()[Fold(p.Name)]
	if !found {
		return nil
	}
	outputs := p.Kind.parseOutputs(normalizeDecimalCommas(c.Cells()), listClassNames(m.training.Labels()))
	cells, _ := CanonicalizeCells((&Predictions{Outputs: outputs}).Cells(), p.Cells())
	return cells
}

// listClassNames lists the classes in scikit-learn's order: numbers by value, and text by code point.
func listClassNames(labels []string) []string {
	names := slice.Map(CountClasses(labels), func(c Class) string { return c.Label })
	if _, err := (Column{Text: names}).Values(); err != nil {
		slices.Sort(names)
	}
	return names
}

// markDisagreements marks the classes that differ from the label, and the numbers whose error exceeds twice the root mean square
// error. If no predicted class occurs as a label, as with cluster IDs, nothing is marked.
func (p *Predictions) markDisagreements(labels []string) {
	if p.Kind == NumberOutputs {
		absoluteErrors, sumOfSquares, count := make([]float64, len(labels)), 0.0, 0.0
		for row, label := range normalizeDecimalCommas(labels) {
			labelValue, _ := ParseNumber(label)
			predicted, _ := ParseNumber(p.Outputs[row].Prediction)
			if absoluteErrors[row] = math.Abs(predicted - labelValue); !math.IsNaN(absoluteErrors[row]) {
				sumOfSquares, count = sumOfSquares+absoluteErrors[row]*absoluteErrors[row], count+1
			}
		}
		for row, absoluteError := range absoluteErrors {
			p.Outputs[row].Disagrees = absoluteError > 2*math.Sqrt(sumOfSquares/count)
		}
		return
	}
	cells := slices.DeleteFunc(p.Cells(), func(cell string) bool { return cell == "" })
	if _, unknownCount := CanonicalizeCells(cells, labels); unknownCount == len(cells) {
		return
	}
	for row, label := range labels {
		o := &p.Outputs[row]
		o.Disagrees = label != "" && o.Prediction != "" && Fold(label) != Fold(o.Prediction)
	}
}
