package dataset

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A MatchedDataset is new data with the columns of a training dataset, so that the training Scaler applies to it.
type MatchedDataset struct {
	*Dataset
	Notes []string // user-facing notices about assumptions and conversions

	training *Dataset
}

// Match converts other to the columns of d. Columns are matched by name, regardless of order and type, and those not in d are
// dropped. Categories and labels take d's spelling. The result may share memory with other.
func (d *Dataset) Match(other *Dataset) (*MatchedDataset, error) {
	m := &MatchedDataset{Dataset: &Dataset{RowCount: other.RowCount, SourceRows: other.SourceRows, Thumbnails: other.Thumbnails}, training: d}
	other = m.applyMissingCodes(other)
	newColumns := other.indexColumnsByName()
	var err error
	switch {
	case d.Array != nil:
		err = m.matchArray(other)
	case other.Array != nil:
		err = m.nameArrayColumns(other, newColumns)
	}
	if err != nil {
		return nil, err
	}
	if err := m.matchColumns(newColumns); err != nil {
		return nil, err
	}
	for _, role := range []Role{Label, ID} {
		m.copyRoleColumn(other, newColumns, role)
	}
	return m, nil
}

// Features returns the new rows' features under a scaler that was fitted to the training dataset.
func (m *MatchedDataset) Features(s Scaler) (matrix.Features, error) {
	if s.Means == nil && m.hasMissingNumbers() {
		s.Means, s.Deviations = m.training.ExcludeColumn(s.ExcludedColumn).newNumericView().computeMoments()
	}
	return s.Features(m.Dataset)
}

func (m *MatchedDataset) addNote(format string, args ...any) {
	m.Notes = append(m.Notes, fmt.Sprintf(format, args...))
}

func (d *Dataset) indexColumnsByName() map[string]Column {
	columns := make(map[string]Column, len(d.Columns))
	for _, c := range d.Columns {
		columns[Fold(c.Name)] = c
	}
	return columns
}

// matchColumns copies every feature and category column, and those ignored columns that the new data has.
func (m *MatchedDataset) matchColumns(newColumns map[string]Column) error {
	var missing []string
	for _, expected := range m.training.Columns {
		c, found := newColumns[Fold(expected.Name)]
		matched := Column{Name: expected.Name, Role: expected.Role}
		switch {
		case !found && expected.Role.AffectsDistance():
			missing = append(missing, expected.Name)
			continue
		case !found || expected.Role == Label || expected.Role == ID:
			continue
		case expected.Role == Feature:
			if matched.DateOrder = expected.DateOrder; c.DateOrder != expected.DateOrder {
				c = Column{Name: c.Name, Text: c.Cells(), DateOrder: expected.DateOrder}
			}
			var err error
			if matched.Numbers, err = c.Values(); err != nil {
				return fmt.Errorf("%w, as that column's values in the training data are: correct it, or leave it empty", err)
			}
		case expected.Role == Category:
			var unseenCount int
			if matched.Text, unseenCount = CanonicalizeCells(c.Cells(), expected.Text); unseenCount > 0 {
				m.addNote("In %s, column %q has a value that the training data lacks, which is equally far from all that it has.",
					format.Plural(unseenCount, "row"), expected.Name)
			}
		default:
			matched.Text = c.Cells()
		}
		m.Columns = append(m.Columns, matched)
	}
	return newAbsentColumnsError(missing)
}

func newAbsentColumnsError(names []string) error {
	const maxNames = 5
	switch {
	case names == nil:
		return nil
	case len(names) == 1:
		return fmt.Errorf("the new data has no column %q, which the training rows are compared by: add it, even if empty", names[0])
	}
	listed := strings.Join(slice.Map(names[:min(len(names), maxNames)], strconv.Quote), ", ")
	return fmt.Errorf("the new data lacks %d of the columns that the training rows are compared by, among them %s: add them, even if empty",
		len(names), listed)
}

// copyRoleColumn copies the label or the ID column: the new data's own, or else its column with the name of the training data's. Its own
// column does not qualify if it is a feature, a category or a replaced label in the training data.
func (m *MatchedDataset) copyRoleColumn(other *Dataset, newColumns map[string]Column, role Role) {
	trained, newColumn := m.training.findColumnByRole(role), other.findColumnByRole(role)
	if namesake := m.training.indexColumnsByName()[Fold(newColumn.Name)]; namesake.Role.AffectsDistance() || namesake.wasLabel {
		newColumn = Column{}
	}
	if newColumn.Name == "" && trained.Name != "" {
		newColumn = newColumns[Fold(trained.Name)]
	}
	if newColumn.Name == "" && role == ID {
		newColumn = m.findKeyColumn(other)
	}
	cells := newColumn.Cells()
	if cells == nil {
		return
	}
	if role == Label {
		cells, _ = CanonicalizeCells(cells, trained.Text)
	}
	m.Columns = append(m.Columns, Column{Name: cmp.Or(trained.Name, newColumn.Name), Role: role, Text: cells})
}

// nameArrayColumns assigns the names of the training data's features to the columns of other's array, in order, unless other has all those
// features by name.
func (m *MatchedDataset) nameArrayColumns(other *Dataset, newColumns map[string]Column) error {
	expected := slice.Filter(m.training.Columns, func(c Column) bool { return c.Role == Feature })
	if !slices.ContainsFunc(expected, func(c Column) bool { return newColumns[Fold(c.Name)].Name == "" }) {
		return nil
	}
	if other.Array.Width != len(expected) {
		return newWidthError(other.Array.Width, len(expected))
	}
	table := &Dataset{Columns: other.Array.Columns(), OverridesMissing: other.OverridesMissing}
	for i := range table.Columns {
		table.Columns[i].Name = expected[i].Name
	}
	maps.Copy(newColumns, m.applyMissingCodes(table).indexColumnsByName())
	m.addNote("The new data has no column names, so its numbers are taken in the order of the training data's.")
	return nil
}

func newWidthError(actual, expected int) error {
	return fmt.Errorf("the new data has %s a row, but the training data has %d: provide data of the same kind", format.Plural(actual, "number"), expected)
}
