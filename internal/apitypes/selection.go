package apitypes

import (
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

// RunDetails holds a run's prototypes and criticisms, in selection order, and the other results that lists of runs omit.
type RunDetails struct {
	Prototypes []Prototype      `json:"prototypes"`
	Criticisms []Criticism      `json:"criticisms"`
	Uncovered  []UncoveredGroup `json:"uncovered"` // null if the run did not search for them

	Disagreements *Disagreements `json:"disagreements,omitzero"`

	Test    *model.TestEvaluation  `json:"test,omitzero"`
	Weights []dataset.ColumnWeight `json:"learned_weights,omitzero"`

	TransformedColumns []string `json:"transformed_columns,omitzero"` // by the robust or learned scale
	PooledColumns      []string `json:"pooled_columns,omitzero"`      // categories whose rare levels share a feature

	Distinct     []model.DistinctPrototype `json:"-"`
	WitnessScale model.WitnessScale        `json:"-"`
}

// A SelectedRow is the JSON form of a model.SelectedRow.
type SelectedRow struct {
	Row       int     `json:"row"`
	SourceRow *int    `json:"source_row,omitzero"` // if the dataset is a sample
	ID        string  `json:"id,omitzero"`         // from the id column, or an image's path
	Label     *string `json:"label"`               // null if it has none
	Witness   float64 `json:"witness"`
	dataset.ModelOutput
}

// A Prototype is the JSON form of a model.Prototype.
type Prototype struct {
	SelectedRow
	MMD2        float64 `json:"mmd2"`
	MemberCount int     `json:"members"`
	Weight      float64 `json:"weight"`

	DuplicateOf *int     `json:"duplicate_of,omitzero"`
	Profile     *Profile `json:"profile,omitzero"`
}

// A Criticism is the JSON form of a model.Criticism.
type Criticism struct {
	SelectedRow
	Nearest  int     `json:"nearest_prototype"`
	Distance float64 `json:"distance"`
}

// withSelection returns the run with its prototypes and criticisms.
func (r Run) withSelection(prototypes []model.Prototype, criticisms []model.Criticism) Run {
	r.RunDetails = &RunDetails{Prototypes: make([]Prototype, len(prototypes)), Criticisms: make([]Criticism, len(criticisms))}
	r.Distinct = model.DistinctPrototypes(prototypes)
	for i, p := range prototypes {
		r.Prototypes[i] = Prototype{newSelectedRow(p.SelectedRow), p.MMD2, p.MemberCount, p.Weight, p.DuplicateOf, nil}
	}
	for i, c := range criticisms {
		r.Criticisms[i] = Criticism{newSelectedRow(c.SelectedRow), c.Nearest, c.Distance}
	}
	return r
}

// SelectedRows returns the prototypes, then the criticisms, then the representatives of the uncovered groups.
func (r Run) SelectedRows() (rows []*SelectedRow) {
	if r.RunDetails == nil {
		return nil
	}
	for i := range r.Prototypes {
		rows = append(rows, &r.Prototypes[i].SelectedRow)
	}
	for i := range r.Criticisms {
		rows = append(rows, &r.Criticisms[i].SelectedRow)
	}
	for i := range r.Uncovered {
		rows = append(rows, &r.Uncovered[i].SelectedRow)
	}
	return rows
}

// SelectedRowIndexes returns the row index of each element of SelectedRows.
func (r Run) SelectedRowIndexes() (rows []int) {
	for _, p := range r.SelectedRows() {
		rows = append(rows, p.Row)
	}
	return rows
}

// WithSourceIdentifiers sets the source row and id of each selected row. selectedRows holds the rows in SelectedRowIndexes.
func (r Run) WithSourceIdentifiers(selectedRows *dataset.Dataset) Run {
	for i, p := range r.SelectedRows() {
		p.setSourceIdentifiers(selectedRows, i)
	}
	return r
}

// setSourceIdentifiers sets r's source row and id from row i of selectedRows.
func (r *SelectedRow) setSourceIdentifiers(selectedRows *dataset.Dataset, i int) {
	if selectedRows.SourceRows != nil {
		r.SourceRow = &selectedRows.SourceRows[i]
	}
	if ids := selectedRows.IDs(); ids != nil {
		r.ID = ids[i]
	}
}

func newSelectedRow(p model.SelectedRow) SelectedRow {
	out := SelectedRow{Row: p.Row, Witness: p.Witness, ModelOutput: p.Output}
	if p.Label != "" {
		out.Label = &p.Label
	}
	return out
}
