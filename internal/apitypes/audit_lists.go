package apitypes

import (
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/service"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// AuditLists is the JSON form of model.AuditLists. An empty list is [], and never null.
type AuditLists struct {
	LabelIssues []LabelIssue     `json:"label_issues"`
	Outliers    []Outlier        `json:"outliers"`
	Duplicates  []DuplicateGroup `json:"duplicates"`
	Leaks       []Leak           `json:"leaks"`
}

// An AuditRow identifies a row of a dataset.
type AuditRow struct {
	Row       int    `json:"row"`
	SourceRow *int   `json:"source_row,omitzero"` // if the dataset is a sample
	ID        string `json:"id,omitzero"`         // from the id column, or an image's path
}

// A LabelIssue is the JSON form of a model.LabelIssue.
type LabelIssue struct {
	AuditRow
	Label          string                 `json:"label"`
	SuggestedLabel string                 `json:"suggested_label"`
	Score          float64                `json:"score"`
	IsFlagged      bool                   `json:"flagged"`
	Neighbours     []model.AuditNeighbour `json:"neighbours,omitempty"`
}

// An Outlier is the JSON form of a model.Outlier.
type Outlier struct {
	AuditRow
	Score      float64                `json:"score"`
	IsFlagged  bool                   `json:"flagged"`
	Cells      []model.OutlierCell    `json:"cells,omitempty"`
	Neighbours []model.AuditNeighbour `json:"neighbours,omitempty"`
}

// A DuplicateGroup is the JSON form of a model.DuplicateGroup. SourceRows and IDs are parallel to Rows, as in AuditRow.
type DuplicateGroup struct {
	Rows             []int    `json:"rows"`
	SourceRows       []int    `json:"source_rows,omitzero"`
	IDs              []string `json:"ids,omitzero"`
	RowCount         int      `json:"row_count"`
	Distance         float64  `json:"distance"`
	HasLabelConflict bool     `json:"label_conflict"`
	IsFlagged        bool     `json:"flagged"`
}

// A Leak is the JSON form of a model.Leak.
type Leak struct {
	AuditRow
	TestRow   int     `json:"test_row"`
	TestID    string  `json:"test_id,omitzero"`
	Distance  float64 `json:"distance"`
	IsFlagged bool    `json:"flagged"`
}

// NewAuditWithLists converts an audit, with its lists if it is done.
func NewAuditWithLists(d service.AuditDetail) Audit {
	out := NewAudit(d.Audit)
	if d.Status != model.Done {
		return out
	}
	out.AuditLists = &AuditLists{
		LabelIssues: mapToArray(d.LabelIssues, func(l model.LabelIssue) LabelIssue {
			return LabelIssue{NewAuditRow(d.Values, l.Row), l.Label, l.SuggestedLabel, l.Score, l.IsFlagged, l.Neighbours}
		}),
		Outliers: mapToArray(d.Outliers, func(o model.Outlier) Outlier {
			return Outlier{NewAuditRow(d.Values, o.Row), o.Score, o.IsFlagged, o.Cells, o.Neighbours}
		}),
		Duplicates: mapToArray(d.Duplicates, func(g model.DuplicateGroup) DuplicateGroup { return newDuplicateGroup(d.Values, g) }),
		Leaks: mapToArray(d.Leaks, func(l model.Leak) Leak {
			return Leak{NewAuditRow(d.Values, l.Row), l.TestRow, NewAuditRow(d.TestValues, l.TestRow).ID, l.Distance, l.IsFlagged}
		}),
	}
	return out
}

// mapToArray is slice.Map, but never returns nil, which JSON would encode as null.
func mapToArray[From, To any](items []From, convert func(From) To) []To {
	return append([]To{}, slice.Map(items, convert)...)
}

// NewAuditRow returns the identifiers of row, which must be among values unless values is zero.
func NewAuditRow(values service.RowValues, row int) AuditRow {
	var identified SelectedRow
	if values.Subset != nil {
		identified.setSourceIdentifiers(values.Subset, values.Index(row))
	}
	return AuditRow{row, identified.SourceRow, identified.ID}
}

func newDuplicateGroup(values service.RowValues, g model.DuplicateGroup) DuplicateGroup {
	out := DuplicateGroup{Rows: g.Rows, RowCount: g.RowCount, Distance: g.Distance, HasLabelConflict: g.HasLabelConflict, IsFlagged: g.IsFlagged}
	if sourceRows := values.Subset.SourceRows; sourceRows != nil {
		out.SourceRows = slice.Map(g.Rows, func(row int) int { return sourceRows[values.Index(row)] })
	}
	if ids := values.Subset.IDs(); ids != nil {
		out.IDs = slice.Map(g.Rows, func(row int) string { return ids[values.Index(row)] })
	}
	return out
}
