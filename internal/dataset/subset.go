package dataset

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A Subset is a dataset as one run sees it: some of its rows, with other roles for some columns. Rows keep their indexes.
type Subset struct {
	Rows    []int   // ascending; nil for all
	Summary Summary // of those rows under those roles, except that RowCount is the whole dataset's
}

// A SubsetKey identifies a Subset by its content. The zero value is the whole dataset with its own roles.
// The hashes are stored, so what they hash must never change.
type SubsetKey struct {
	Rows  string `db:"rows"`  // a hash of the row indexes; "" for all rows
	Roles string `db:"roles"` // a hash of the changed roles; "" if there are none
}

// NewSubset returns the subset of d, whose summary is whole, that has the given rows (nil for all) and a role for each column.
// The error is ErrNoFeatures, or reports a cell in those rows that its new Feature role cannot read.
func (d *Dataset) NewSubset(whole Summary, rows []int, roles []Role) (Subset, error) {
	subset, included := Subset{Summary: whole}, d
	if rows != nil && len(rows) < d.RowCount {
		subset.Rows, included = rows, d.Take(rows)
		subset.Summary.SubsetKey.Rows, subset.Summary.FilteredRowCount = hashKeyPart(EncodeRowMask(rows)), d.RowCount-len(rows)
	}
	columns, roleChanges := slices.Clone(whole.Columns), []byte(nil)
	for i, role := range roles {
		if role == columns[i].Role {
			continue
		}
		columns[i].Role, columns[i].DateOrder, roleChanges = role, "", fmt.Appendf(roleChanges, "%d %s\n", i, role)
		if role == Feature {
			var err error
			if columns[i].DateOrder, err = d.Columns[i].checkFeature(subset.Rows); err != nil {
				return Subset{}, err
			}
		}
	}
	if included = included.WithRoles(columns); !included.hasFeatures() {
		return Subset{}, ErrNoFeatures
	}
	s, counted := &subset.Summary, included.Summarize()
	s.FeatureCount, s.MissingCount, s.HasIdenticalRows, s.Columns, s.Classes = counted.FeatureCount, counted.MissingCount, counted.HasIdenticalRows, counted.Columns, counted.Classes
	if roleChanges != nil {
		s.SubsetKey.Roles, s.ImageLayout, s.DefaultScale = hashKeyPart(roleChanges), counted.ImageLayout, counted.DefaultScale
	}
	return subset, nil
}

func (d *Dataset) hasFeatures() bool {
	return d.Array != nil || slices.ContainsFunc(d.Columns, func(c Column) bool { return c.Role.AffectsDistance() })
}

func hashKeyPart(content []byte) string {
	const byteCount = 12
	hash := sha256.Sum256(content)
	return hex.EncodeToString(hash[:byteCount])
}

// checkFeature returns an error unless the text column has only numbers or only dates in the given rows (nil for all).
// For dates, it returns their order, for which all rows are evidence.
func (c Column) checkFeature(rows []int) (order DateOrder, err error) {
	if c.DateOrder, err = DetectDateOrder(c.Name, c.Text); err != nil {
		return "", err
	}
	if rows == nil {
		rows = slice.Range(len(c.Text))
	}
	for _, row := range rows {
		if _, ok := c.parseValue(c.Text[row]); !ok && c.Text[row] != "" {
			return "", c.newValueError(row)
		}
	}
	return c.DateOrder, nil
}

// WithRoles returns d with the roles and date orders of columns, which may be nil. A cell that a Feature column cannot read becomes missing.
// The result shares memory with d.
func (d *Dataset) WithRoles(columns []ColumnSummary) *Dataset {
	changed := *d
	changed.Columns = slices.Clone(d.Columns)
	for i, target := range columns {
		c := d.Columns[i]
		converted := Column{Name: c.Name, Role: target.Role, DateOrder: target.DateOrder, wasLabel: c.Role == Label}
		switch converted.Role {
		case c.Role:
			continue
		case Feature:
			converted.Numbers = slice.Map(c.Text, func(cell string) float64 {
				value, _ := converted.parseValue(cell)
				return value
			})
		default:
			converted.Text = c.Cells()
		}
		changed.Columns[i] = converted
	}
	return &changed
}

// TakeSubset returns the given rows of d, or d itself if rows is nil.
func (d *Dataset) TakeSubset(rows []int) *Dataset {
	if rows == nil {
		return d
	}
	return d.Take(rows)
}

// EncodeRowMask returns a bitmap of rows, which are ascending, with row 0 in the lowest bit of the first byte. It is nil if there are none.
func EncodeRowMask(rows []int) []byte {
	if len(rows) == 0 {
		return nil
	}
	mask := make([]byte, rows[len(rows)-1]/8+1)
	for _, row := range rows {
		mask[row/8] |= 1 << (row % 8)
	}
	return mask
}

// DecodeRowMask is the inverse of EncodeRowMask.
func DecodeRowMask(mask []byte) (rows []int) {
	for row := range 8 * len(mask) {
		if mask[row/8]>>(row%8)&1 == 1 {
			rows = append(rows, row)
		}
	}
	return rows
}
