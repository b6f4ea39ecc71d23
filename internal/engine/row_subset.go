package engine

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A rowSubset is the rows of a dataset that take part in a run. The run works on those alone, and renumbers its result at the end.
type rowSubset struct {
	totalCount int
	included   []int  // ascending; nil for all rows
	ineligible []bool // for each included row, whether it has too many missing values to be selected; nil for none
}

var errAllRowsEmpty = errors.New("every row is empty or, under the unit scale, a zero vector: check which columns are features")

// selectRows returns the rows of data.Rows that newRowSubset keeps.
func (data SweepData) selectRows(s model.Settings) (rowSubset, error) {
	subset, err := newRowSubset(data.Dataset.TakeSubset(data.Rows), s)
	if err != nil || data.Rows == nil {
		return subset, err
	}
	subset.totalCount = data.Dataset.RowCount
	if subset.included = slice.Map(subset.included, func(index int) int { return data.Rows[index] }); subset.included == nil {
		subset.included = data.Rows
	}
	return subset, nil
}

// newRowSubset excludes the rows that have no values. Per-label runs also exclude any class that has no row to select.
func newRowSubset(d *dataset.Dataset, s model.Settings) (rowSubset, error) {
	completeness := d.ExcludeColumn(s.ExcludedColumn()).Completeness(s.Scale)
	subset := rowSubset{totalCount: d.RowCount}
	switch {
	case completeness == nil:
		return subset, nil
	case !slices.ContainsFunc(completeness, func(c dataset.Completeness) bool { return c != dataset.Empty }):
		return subset, errAllRowsEmpty
	}
	isComplete := func(row int) bool { return completeness[row] == dataset.Complete }
	if count := len(slice.Filter(slice.Range(d.RowCount), isComplete)); count == 0 || count < s.PrototypeCount && !s.PerLabel {
		return subset, fmt.Errorf("only %d of %s have at least half as many values as the median row, which is too few for %s: "+
			"ask for fewer, or leave out mostly empty columns with --ignore", count, format.Plural(d.RowCount, "row"), format.Plural(s.PrototypeCount, "prototype"))
	}
	if s.PerLabel {
		for _, c := range groupRowsByLabel(d) {
			if !slices.ContainsFunc(c.rows, isComplete) {
				for _, row := range c.rows {
					completeness[row] = dataset.Empty
				}
			}
		}
	}
	subset.included = dataset.NonEmptyRows(completeness)
	completeness = slices.DeleteFunc(completeness, func(c dataset.Completeness) bool { return c == dataset.Empty })
	subset.ineligible = slice.Map(completeness, func(c dataset.Completeness) bool { return c != dataset.Complete })
	return subset, nil
}

// apply returns the data of the included rows.
func (s rowSubset) apply(data SweepData) SweepData {
	if s.included == nil {
		return data
	}
	data.Dataset, data.Rows = data.Dataset.Take(s.included), nil
	if all := data.Predictions; all != nil {
		data.Predictions = &dataset.Predictions{
			Name: all.Name, Kind: all.Kind, Outputs: slice.Map(s.included, func(row int) dataset.ModelOutput { return all.Outputs[row] }),
		}
	}
	return data
}

// datasetRow converts an index among the included rows to one in the dataset.
func (s rowSubset) datasetRow(index int) int {
	if s.included == nil {
		return index
	}
	return s.included[index]
}

func (s rowSubset) isEligible(row int) bool { return s.ineligible == nil || !s.ineligible[row] }

// ineligibleAmong returns the mask of ineligible rows for the given included rows.
func (s rowSubset) ineligibleAmong(rows []int) []bool {
	if s.ineligible == nil {
		return nil
	}
	return slice.Map(rows, func(row int) bool { return s.ineligible[row] })
}

// renumberResult converts a result's row indexes from those among the included rows to those of the dataset, and sets its counts
// of excluded and ineligible rows.
func (s rowSubset) renumberResult(r *model.RunResult) {
	r.IneligibleRowCount = len(slice.Filter(s.ineligible, func(isIneligible bool) bool { return isIneligible }))
	if s.included == nil {
		return
	}
	r.ExcludedRowCount = s.totalCount - len(s.included)
	for i := range r.Prototypes {
		r.Prototypes[i].Row = s.included[r.Prototypes[i].Row]
	}
	for i := range r.Criticisms {
		c := &r.Criticisms[i]
		c.Row, c.Nearest = s.included[c.Row], s.included[c.Nearest]
	}
	s.renumberGroups(r)
	all := model.RowScores{
		Witness:  slices.Repeat([]float64{math.NaN()}, s.totalCount),
		Nearest:  slices.Repeat([]int32{model.NoPrototype}, s.totalCount),
		Distance: slices.Repeat([]float64{math.NaN()}, s.totalCount),
	}
	for i, row := range s.included {
		all.Witness[row], all.Nearest[row], all.Distance[row] = r.RowScores.Witness[i], int32(s.included[r.RowScores.Nearest[i]]), r.RowScores.Distance[i]
	}
	if r.RowScores.WitnessBound != nil {
		all.WitnessBound = slices.Repeat([]float32{float32(math.NaN())}, s.totalCount)
		for i, row := range s.included {
			all.WitnessBound[row] = r.RowScores.WitnessBound[i]
		}
	}
	r.RowScores = all
}

// dropEmptyRows returns the new rows that have values, and their indexes, which are nil if that is all of them.
func dropEmptyRows(m *dataset.MatchedDataset, scale dataset.Scale) (*dataset.MatchedDataset, []int) {
	rows := dataset.NonEmptyRows(m.Completeness(scale))
	if rows == nil {
		return m, nil
	}
	m.Notes = append(m.Notes, fmt.Sprintf("No prototype is assigned to %s without values.", format.Plural(m.RowCount-len(rows), "row")))
	nonEmpty := *m
	nonEmpty.Dataset = m.Take(rows)
	return &nonEmpty, rows
}
