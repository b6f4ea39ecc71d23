package dataset

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// normalizeDecimalCommas replaces decimal commas by points, if all cells are then numbers. A column that was kept as text retains its commas.
func normalizeDecimalCommas(cells []string) []string {
	normalized := slice.Map(cells, func(cell string) string { return strings.Replace(cell, ",", ".", 1) })
	if _, err := (Column{Text: normalized}).Values(); err != nil || mayBeThousands(cells) {
		return cells
	}
	return normalized
}

var thousandsPattern = regexp.MustCompile(`^\D?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$`)

// mayBeThousands reports whether cells contain commas, and all of them could be thousands separators.
func mayBeThousands(cells []string) bool {
	withCommas := slice.Filter(cells, func(cell string) bool { return strings.Contains(cell, ",") })
	return len(withCommas) > 0 && !slices.ContainsFunc(withCommas, func(cell string) bool { return !thousandsPattern.MatchString(cell) })
}

// checkOutputs rejects cells that would be misread as classes: the row IDs, or continuous values with a few non-numeric cells.
func checkOutputs(cells, ids []string) error {
	if slices.Equal(cells, ids) {
		return errors.New("are only the rows' ids: add a column of the model's outputs")
	}
	if mayBeThousands(cells) {
		return errors.New("were kept as text, and their commas may be for decimals or for thousands: import the data with that column as a feature")
	}
	isNonNumeric := func(cell string) bool {
		_, ok := ParseNumber(cell)
		return !ok && cell != ""
	}
	numbers := slice.Filter(cells, func(cell string) bool { return cell != "" && !isNonNumeric(cell) })
	if row := slices.IndexFunc(cells, isNonNumeric); row >= 0 && 2*len(numbers) > len(cells) && ParseIfContinuous(numbers) != nil {
		return fmt.Errorf("are numbers, but row %d has %.40q: correct it, or leave it empty", row, cells[row])
	}
	return nil
}

func inferOutputKind(cells, labels []string, classes int) OutputKind {
	switch values := ParseIfContinuous(cells); {
	case values == nil || oftenEqualsLabel(values, labels) && !slices.Equal(cells, labels):
		return ClassOutputs
	case classes == 2 && areProbabilities(values):
		return ProbabilityOutputs
	default:
		return NumberOutputs
	}
}

// oftenEqualsLabel reports whether values are integers and over a third equal their label. They are then classes, however many are
// distinct.
func oftenEqualsLabel(values []float64, labels []string) bool {
	matchCount := 0
	for row, label := range labels {
		if labelValue, _ := ParseNumber(label); values[row] == labelValue {
			matchCount++
		}
	}
	return 3*matchCount > len(values) && !slices.ContainsFunc(values, IsFraction)
}

func areProbabilities(values []float64) bool {
	const tolerance = 1e-6
	low, high := matrix.MinMax(values)
	return low >= 0 && high <= 1+tolerance
}

// parseOutputs converts one column to outputs of this kind.
func (kind OutputKind) parseOutputs(cells, classes []string) []ModelOutput {
	if kind == ClassOutputs {
		cells, _ = CanonicalizeCells(cells, slices.Concat(classes, slice.Map(cells, normalizeInteger)))
		return slice.Map(cells, func(cell string) ModelOutput { return ModelOutput{Prediction: normalizeInteger(cell)} })
	}
	return slice.Map(cells, func(cell string) ModelOutput {
		value, ok := ParseNumber(cell)
		switch {
		case !ok:
			return ModelOutput{}
		case kind == NumberOutputs:
			return ModelOutput{Prediction: FormatNumber(value, 64)}
		case value > 0.5:
			return ModelOutput{Prediction: classes[1], Probability: min(value, 1)}
		default:
			return ModelOutput{Prediction: classes[0], Probability: 1 - value}
		}
	})
}

// normalizeInteger rewrites 1.0 and 1.000e+00 as 1.
func normalizeInteger(cell string) string {
	if value, ok := ParseNumber(cell); ok && strings.Contains(cell, ".") && value == math.Trunc(value) {
		return FormatNumber(value, 64)
	}
	return cell
}

func (p *Predictions) readProbabilities(columns []Column, classes []string) error {
	byClass := make([][]float64, len(columns))
	for i, c := range columns {
		var err error
		if byClass[i], err = (Column{Text: normalizeDecimalCommas(c.Cells())}).Values(); err != nil || !areProbabilities(byClass[i]) {
			return fmt.Errorf("several columns of predictions must be the probability of each class, from 0 to 1, which %q is not: provide those, or one column", c.Name)
		}
	}
	names, rowProbabilities := mapColumnsToClasses(columns, classes), make([]float64, len(columns))
	p.Outputs = make([]ModelOutput, len(byClass[0]))
	p.Classes, p.ClassProbabilities = names, make([]float32, 0, len(p.Outputs)*len(names))
	for row := range p.Outputs {
		for i, probabilities := range byClass {
			rowProbabilities[i] = probabilities[row]
			p.ClassProbabilities = append(p.ClassProbabilities, float32(probabilities[row]))
		}
		if argmax := floats.MaxIdx(rowProbabilities); rowProbabilities[argmax] > 0 {
			p.Outputs[row] = ModelOutput{Prediction: names[argmax], Probability: min(rowProbabilities[argmax], 1)}
		}
	}
	return nil
}

// mapColumnsToClasses returns the class of each probability column: the class that it names, as cat or p_cat does, or else the class at
// its index.
func mapColumnsToClasses(columns []Column, classes []string) []string {
	var names, suffixes []string
	for i, c := range columns {
		_, suffix, _ := strings.Cut(c.Name, "_")
		names, suffixes = append(names, cmp.Or(c.Name, strconv.Itoa(i))), append(suffixes, cmp.Or(suffix, c.Name, strconv.Itoa(i)))
	}
	for _, candidates := range [][]string{names, suffixes} {
		if named, unknownCount := CanonicalizeCells(candidates, classes); unknownCount == 0 {
			return named
		}
	}
	if len(classes) == len(columns) {
		return classes
	}
	return names
}
