package engine

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// An auditTable is a table under construction, whose columns are named v0, v1 and so on.
type auditTable struct {
	rows   [][]float64
	labels []string // or nil
}

// newAuditTable returns rows of normal noise around a centre for each of classCount classes. Row i has the class i mod classCount.
func newAuditTable(seed uint64, rowCount, width, classCount int) *auditTable {
	random, table := rand.New(rand.NewPCG(seed, 0)), &auditTable{}
	for row := range rowCount {
		centre := rand.New(rand.NewPCG(uint64(row%classCount), 1))
		table.rows = append(table.rows, slice.Map(slice.Range(width), func(int) float64 { return 4*centre.NormFloat64() + random.NormFloat64() }))
		table.labels = append(table.labels, "c"+strconv.Itoa(row%classCount))
	}
	return table
}

func (table *auditTable) toDataset() *dataset.Dataset {
	d := &dataset.Dataset{RowCount: len(table.rows)}
	for i := range table.rows[0] {
		d.Columns = append(d.Columns, dataset.Column{Name: "v" + strconv.Itoa(i), Role: dataset.Feature, Numbers: slice.Map(table.rows, func(row []float64) float64 { return row[i] })})
	}
	d.Columns = append(d.Columns, dataset.Column{Name: "id", Role: dataset.ID, Text: slice.Map(slice.Range(d.RowCount), strconv.Itoa)})
	if table.labels != nil {
		d.Columns = append(d.Columns, dataset.Column{Name: "label", Role: dataset.Label, Text: table.labels})
	}
	return d
}

// copyRow sets row to source with noise added to each value, and gives it source's label.
func (table *auditTable) copyRow(row, source int, noise float64) {
	random := rand.New(rand.NewPCG(uint64(row), 2))
	table.rows[row], table.labels[row] = slice.Map(table.rows[source], func(v float64) float64 { return v + noise*random.NormFloat64() }), table.labels[source]
}

func (table *auditTable) audit(t *testing.T) *model.AuditResult {
	t.Helper()
	return executeAudit(t, model.AuditInput{Dataset: table.toDataset()}, dataset.Robust, nil)
}

// executeAudit also checks the progress, and that all but the row scores are finite.
func executeAudit(t *testing.T, input model.AuditInput, scale dataset.Scale, cache NeighbourCache) *model.AuditResult {
	t.Helper()
	plan, err := PrepareAudit(t.Context(), input, model.AuditSettings{Top: 50, Scale: scale, Backend: model.CPUBackend})
	if err != nil {
		t.Fatal(err)
	}
	var fractions []float64
	r, err := plan.Execute(t.Context(), cache, func(p model.Progress) { fractions = append(fractions, p.Fraction) })
	if err != nil || !slices.IsSorted(fractions) || slices.Max(fractions) != 1 {
		t.Fatalf("error %v, with progress %v", err, fractions)
	}
	finite := *r
	finite.RowScores = model.AuditRowScores{}
	if _, err := json.Marshal(finite); err != nil {
		t.Fatalf("%v in %+v", err, finite)
	}
	return r
}

func listFlaggedRows(r *model.AuditResult, flag model.AuditFlags) []int {
	return slice.Filter(slice.Range(len(r.RowScores.Flags)), func(row int) bool { return r.RowScores.Flags[row]&flag != 0 })
}

func assertFlaggedRows(t *testing.T, r *model.AuditResult, flag model.AuditFlags, expected ...int) {
	t.Helper()
	if actual := listFlaggedRows(r, flag); !slices.Equal(actual, expected) {
		t.Errorf("flag %05b is on rows %v, expected %v", flag, actual, expected)
	}
}
