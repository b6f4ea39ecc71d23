// Package raw holds what the format readers share: sources and streams, options, size limits, number parsing,
// and Table with its builder.
package raw

import (
	"fmt"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// Table is a dataset as a format reader returns it, before role inference. A column has a role only if the format implies one.
type Table struct {
	dataset.Dataset
	LineNumbers   []int                 // first line of each row in the file; nil if the format has no lines
	Decimal       DecimalMark           // "" if it must be inferred for each column
	DeclaredTypes map[string]ColumnType // declared by the format, by column name

	Embedding                        *dataset.Array // if set, replaces the features, whose values remain for display
	ImageFiles                       []FileEntry    // one per row, not yet decoded
	UsedArrayOption, UsedSheetOption bool           // whether Options.Array and Options.Sheet applied to the file
}

// NewTable allocates rowCount rows. Column i holds text if isText[i], and otherwise numbers.
func NewTable(rowCount int, isText []bool, budget Budget) (*Table, error) {
	textColumnCount := slice.Count(isText, func(text bool) bool { return text })
	if err := budget.CheckShape(rowCount, float64(8*(len(isText)+textColumnCount+1))); err != nil {
		return nil, err
	}
	// A stride of an odd number of cache lines avoids cache conflicts between columns while a row is written.
	stride := (rowCount+7)&^7 | 8
	numbers := matrix.Allocate[float64](stride * (len(isText) - textColumnCount))
	d := &Table{RowCount: rowCount, Columns: make([]dataset.Column, len(isText))}
	for i, text := range isText {
		if text {
			d.Columns[i].Text = matrix.Allocate[string](rowCount)
		} else {
			d.Columns[i].Numbers, numbers = numbers[:rowCount:rowCount], numbers[stride:]
		}
	}
	return d, nil
}

// DefaultLabelName is the name of labels that do not come from a column of a table.
const DefaultLabelName = "label"

// SetLabels adds a label column, replacing any existing one.
func (table *Table) SetLabels(labels []string) {
	table.Columns = slices.DeleteFunc(table.Columns, func(c dataset.Column) bool { return c.Role == dataset.Label })
	taken := nameCounter{}
	for _, c := range table.Columns {
		taken.makeUnique(c.Name)
	}
	table.Columns = append(table.Columns, dataset.Column{Name: taken.makeUnique(DefaultLabelName), Role: dataset.Label, Text: labels})
}

// DescribeRow returns "line N", or "row N" if the format has no lines, for a message.
func (table *Table) DescribeRow(row int) string {
	if table.LineNumbers == nil {
		return fmt.Sprintf("row %d", row)
	}
	return fmt.Sprintf("line %d", table.LineNumbers[row])
}

// Truncate drops the rows from index end on.
func (table *Table) Truncate(end int) {
	table.RowCount, table.LineNumbers = end, table.LineNumbers[:end]
	for i := range table.Columns {
		c := &table.Columns[i]
		c.Numbers, c.Text = c.Numbers[:min(end, len(c.Numbers))], c.Text[:min(end, len(c.Text))]
	}
}

// FindColumn returns the index of the column with this name, compared case-insensitively, or -1.
func (table *Table) FindColumn(name string) int {
	name = dataset.Fold(name)
	return slices.IndexFunc(table.Columns, func(c dataset.Column) bool { return dataset.Fold(c.Name) == name })
}

// DeclareType records the type of the column with exactly this name. It is not safe for concurrent use.
func (table *Table) DeclareType(name string, declared ColumnType) {
	if table.DeclaredTypes == nil {
		table.DeclaredTypes = map[string]ColumnType{}
	}
	table.DeclaredTypes[name] = declared
}
