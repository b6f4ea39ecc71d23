package infer

import (
	"fmt"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

// DeclaredType returns the type that the source declares for the column.
func (c ColumnInferrer) DeclaredType() raw.ColumnType { return c.Table.DeclaredTypes[c.Name] }

// clearMissingMarkers empties the cells such as "NA" and "null", unless the column is declared as text
// or the training column has that value.
func (c ColumnInferrer) clearMissingMarkers() {
	if c.DeclaredType().IsText() {
		return
	}
	isLevel := map[string]bool{}
	for row, cell := range c.Text {
		if cell == "" || !raw.IsMissing(cell) {
			continue
		}
		if _, isCached := isLevel[cell]; !isCached {
			isLevel[cell] = c.hasTrainingLevel(cell)
		}
		if !isLevel[cell] {
			c.Text[row] = ""
		}
	}
}

func (c ColumnInferrer) hasTrainingLevel(cell string) bool {
	if c.training == nil {
		return false
	}
	index := (&raw.Table{Dataset: *c.training}).FindColumn(c.Name)
	return index >= 0 && slices.Contains(c.training.Columns[index].Text, cell)
}

// applyDeclaredType sets the role that the declared type implies, if it implies one, for a column without a role.
func (c ColumnInferrer) applyDeclaredType() error {
	switch c.DeclaredType() {
	case raw.TypeCategory:
		if c.Table.Embedding == nil && countLevels(c.Text) <= raw.MaxLevels {
			c.Role = dataset.Category
		}
	case raw.TypeIndex:
		if c.Role = dataset.Ignored; CountDistinct(c.Text, len(c.Text)) == len(c.Text) {
			c.Role = dataset.ID
		}
	case raw.TypeTime:
		c.Role = dataset.Ignored
	case raw.TypeDuration:
		c.Role = dataset.Feature
	case raw.TypeMedia:
		if c.Role = dataset.Ignored; c.Table.Embedding == nil {
			cause := fmt.Sprintf("column %s contains encoded images or other media, which are not read from a table "+
				"(save images as files in a directory, or pass their embeddings with --features)", raw.Quote(c.Name))
			return &raw.RoleError{Column: c.Name, Cause: cause, Roles: []dataset.Role{dataset.Ignored}}
		}
	case raw.TypeInferred, raw.TypeString:
	}
	return nil
}

// reportDeclaredTypes sends a notice about the columns whose declared type gave them a role that the user may not expect.
func reportDeclaredTypes(d *raw.Table, opts raw.Options) {
	if d.Embedding != nil || opts.Training != nil {
		return
	}
	requests := opts.RoleRequests()
	var numericStrings, wideCategories []string
	for _, c := range d.Columns {
		if requests[dataset.Fold(c.Name)].Role != "" || IsIDName(c.Name) {
			continue
		}
		sample := c.Text[:min(len(c.Text), SampleRowCount)]
		switch declared := d.DeclaredTypes[c.Name]; {
		case declared == raw.TypeString && slices.ContainsFunc(sample, raw.IsNumber) && !slices.ContainsFunc(sample, raw.IsNonNumeric) && !slices.ContainsFunc(sample, raw.IsZeroPaddedCode):
			numericStrings = append(numericStrings, c.Name)
		case declared == raw.TypeCategory && c.Role == dataset.Ignored && countLevels(c.Text) > raw.MaxLevels:
			wideCategories = append(wideCategories, c.Name)
		}
	}
	if numericStrings != nil {
		opts.Notifyf("Read as text, as the source declares: %s. Pass --feature to read a column as numbers.", raw.QuoteList(numericStrings))
	}
	if wideCategories != nil {
		opts.Notifyf("Ignored, as categories of more than %d levels: %s. Pass --category to compare one with its rare levels pooled.", raw.MaxLevels, raw.QuoteList(wideCategories))
	}
}
