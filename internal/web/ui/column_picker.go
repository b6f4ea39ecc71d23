package ui

import (
	"net/url"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A columnPicker is the data of the templates "column-checkboxes" and "column-options": a form field that selects columns by name.
type columnPicker struct {
	formField
	Columns []columnOption
}

type columnOption struct {
	dataset.ColumnSummary
	Value    string // as encodeColumnName returns it
	Selected bool
}

// newColumnPicker returns the named field, with an option for each of columns. Of columns with the same name, it keeps the first.
func (f formState) newColumnPicker(name, label string, columns []dataset.ColumnSummary) columnPicker {
	picker, isListed := columnPicker{formField: f.Field(name, label)}, map[string]bool{}
	selected := slice.Map(decodeColumnNames(f.Values[name]), dataset.Fold)
	for _, c := range columns {
		if key := dataset.Fold(c.Name); !isListed[key] {
			isListed[key] = true
			picker.Columns = append(picker.Columns, columnOption{c, encodeColumnName(c.Name), slices.Contains(selected, key)})
		}
	}
	return picker
}

// encodeColumnName percent-encodes name, because a browser changes the line breaks and invalid UTF-8 in a field's value.
func encodeColumnName(name string) string { return url.PathEscape(name) }

// decodeColumnName is the inverse of encodeColumnName. It returns a value that is not percent-encoded unchanged.
func decodeColumnName(value string) string {
	if name, err := url.PathUnescape(value); err == nil {
		return name
	}
	return value
}

// decodeColumnNames returns the names in the values of a columnPicker's field.
func decodeColumnNames(values []string) []string { return slice.Map(values, decodeColumnName) }
