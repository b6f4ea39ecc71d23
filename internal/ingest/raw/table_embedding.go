package raw

import (
	"fmt"
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// AllocateEmbedding allocates table.Embedding with width values per row.
func (table *Table) AllocateEmbedding(width int, precision matrix.Precision, budget Budget) error {
	if err := budget.CheckShape(table.RowCount, float64(width*precision.Size())); err != nil {
		return err
	}
	table.Embedding = &dataset.Array{Shape: []int{width}, Matrix: matrix.NewMatrix(precision, table.RowCount, width)}
	return nil
}

// SetEmbeddingRow stores the list of one row. An empty list is a row of missing values.
func (table *Table) SetEmbeddingRow(column, row int, numbers []float64) error {
	m := table.Embedding.Matrix
	if len(numbers) == 0 {
		numbers = slices.Repeat([]float64{math.NaN()}, m.Width)
	}
	if len(numbers) != m.Width || m.Width == 0 {
		name := table.Columns[column].Name
		cause := fmt.Sprintf("column %s has %d numbers, but every row needs as many as the first list has", Quote(name), len(numbers))
		return &RoleError{Column: name, Cause: cause, Roles: []dataset.Role{dataset.Ignored}}
	}
	if m.Float64 != nil {
		copy(m.Float64[row*m.Width:], numbers)
		return nil
	}
	for i, v := range numbers {
		m.Float32[row*m.Width+i] = float32(v)
	}
	return nil
}

// ClearListColumn drops the cells of the embedding column, unless its index is -1. The column remains until infer.ResolveEmbedding
// removes it.
func (table *Table) ClearListColumn(list int) *Table {
	if list >= 0 {
		table.Columns[list].Text = nil
	}
	return table
}
