package report

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func TestNewRowsView_TextPrecedesShortEmbedding(t *testing.T) {
	t.Parallel()
	d := &dataset.Dataset{RowCount: 1, Array: &dataset.Array{Shape: []int{2}, Matrix: matrix.NewMatrix(matrix.Float32, 1, 2)}}
	d.Columns = []dataset.Column{
		{Name: "stars", Role: dataset.Feature, Numbers: []float64{5}},
		{Name: "review", Role: dataset.Ignored, Text: []string{strings.Repeat("very ", 20)}},
	}
	e, err := NewRowsView(repo.Dataset{Summary: d.Summarize()}, d.ArrayAsColumns(nil, MaxTableColumns), []int{0}, nil)
	if err != nil {
		t.Fatal(err)
	}
	names := slice.Map(e.Columns, func(c dataset.Column) string { return c.Name })
	if fmt.Sprint(names) != "[review x0 x1 stars]" || !e.Rows[0].Cells[0].IsLongText {
		t.Errorf("got %v, with %+v", names, e.Rows[0].Cells)
	}
}
