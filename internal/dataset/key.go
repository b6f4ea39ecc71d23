package dataset

import "slices"

// findKeyColumn returns the column that identifies other's rows where none has the ID role, or the zero Column.
// It is the first that has a distinct value in every row and no other use. One that the training data has must be a key there too.
func (m *MatchedDataset) findKeyColumn(other *Dataset) Column {
	trainingColumns := m.training.indexColumnsByName()
	for _, c := range other.Columns {
		trained, isKnown := trainingColumns[Fold(c.Name)]
		isArrayElement := c.Role == Feature && m.training.Array != nil && other.Array == nil
		if c.Role != Label && !isArrayElement && (!isKnown || trained.Role == Ignored && trained.isKey()) && c.isKey() {
			return c
		}
	}
	return Column{}
}

// isKey reports whether every cell is present and distinct, and the column is not one of fractional numbers.
func (c Column) isKey() bool {
	seen := map[string]bool{"": true}
	for _, cell := range c.Cells() {
		if seen[cell] {
			return false
		}
		seen[cell] = true
	}
	values, err := c.Values()
	return err != nil || !slices.ContainsFunc(values, IsFraction)
}
