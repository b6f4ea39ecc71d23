package infer

import (
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

// NewTrainingRoleLookup returns a function that maps a column name to its role in o.Training, or to "" if the role must be
// inferred.
func NewTrainingRoleLookup(o raw.Options) func(name string) dataset.Role {
	if o.Training == nil {
		return func(string) dataset.Role { return "" }
	}
	roles := map[string]dataset.Role{}
	for _, c := range o.Training.Columns {
		if roles[dataset.Fold(c.Name)] = c.Role; c.DateOrder != "" {
			roles[dataset.Fold(c.Name)] = dataset.Ignored // it stays text, which Dataset.Match reads in the training data's order
		}
	}
	return func(name string) dataset.Role {
		role, isKnown := roles[dataset.Fold(name)]
		if !isKnown && o.Training.Array == nil && !IsIDName(name) {
			return dataset.Ignored // the column is unused, so its cells must not cause an error
		}
		if role == dataset.Label && o.Labels != nil {
			return dataset.Ignored
		}
		return role
	}
}

// inheritRole sets role, the column's role in the training dataset. Booleans stay text, because only column matching converts them
// to numbers.
func (c ColumnInferrer) inheritRole(role dataset.Role) {
	isBoolean := func(cell string) bool { return dataset.Fold(cell) == "true" || dataset.Fold(cell) == "false" }
	switch {
	case role == "" || c.Role == dataset.Label:
	case role == dataset.Feature && slices.ContainsFunc(c.Text[:min(len(c.Text), SampleRowCount)], isBoolean):
		c.Role = dataset.Category
	default:
		c.Role = role
	}
}

// mayHoldPredictions reports whether an ignored column is o.PredictionColumn or, for new data, holds plain numbers in o.Training.
func mayHoldPredictions(o raw.Options, name string) bool {
	if o.Training == nil {
		return o.PredictionColumn != "" && dataset.Fold(name) == dataset.Fold(o.PredictionColumn)
	}
	index := (&raw.Table{Dataset: *o.Training}).FindColumn(name)
	return index >= 0 && dataset.ParseIfContinuous(o.Training.Columns[index].Text) != nil
}
