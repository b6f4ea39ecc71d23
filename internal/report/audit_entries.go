package report

import (
	"fmt"

	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// auditListContent holds the entries of one list of an audit, in the form that all lists share.
type auditListContent struct {
	entries      []auditEntry
	flaggedCount int // of entries, including those beyond the length of the list
	description  string
	sqlColumns   string // of the list's view
}

// An auditEntry is one entry of any list: a finding about a row, and the rows to compare that with.
type auditEntry struct {
	Rank             int
	Findings         []string
	Measure          string // the score or distance, after its name and a no-break space
	HasLabelConflict bool
	OmittedRowCount  int        // members of a group that are not among Rows
	Rows             []auditRow // the row that the entry is about comes first

	isFlagged          bool
	highlightedColumns []string // of the first row
}

// An auditRow is one row of an auditEntry. loadAuditEntries fills in all of RowView but Index.
type auditRow struct {
	RowView
	Role string // why it is shown beside the first row

	isTestRow bool
}

// buildAuditListContents converts each list. Images take less space than table rows, so more of them are shown with an entry.
func buildAuditListContents(lists model.AuditLists, m model.AuditMetrics, hasImages bool) map[model.AuditListName]auditListContent {
	neighbourCount, groupSize := 3, 5
	if hasImages {
		neighbourCount, groupSize = 4, 10
	}
	contents := map[model.AuditListName]auditListContent{
		model.LabelIssueList: {
			slice.Map(lists.LabelIssues, func(l model.LabelIssue) auditEntry { return newLabelIssueEntry(l, neighbourCount) }), m.LabelSummary.FlaggedCount,
			"Each row is shown with its nearest neighbours.", "rank, row_index, label, suggested_label, score",
		},
		model.OutlierList: {
			slice.Map(lists.Outliers, func(o model.Outlier) auditEntry { return newOutlierEntry(o, neighbourCount-2) }), m.OutlierSummary.FlaggedCount,
			"The score says how far a row is from its neighbours, compared with a typical row.", "rank, row_index, score, cell_columns, cell_values",
		},
		model.DuplicateList: {
			slice.Map(lists.Duplicates, func(g model.DuplicateGroup) auditEntry { return newDuplicateEntry(g, groupSize) }), m.DuplicateGroupCount,
			"All but the first row of each group are flagged.", "rank, row_indexes, row_count, distance, label_conflict",
		},
		model.LeakList: {
			slice.Map(lists.Leaks, newLeakEntry), m.LeakSummary.FlaggedCount,
			"A model’s score on these test rows overstates how well it generalises.", "rank, row_index, test_row_index, distance",
		},
	}
	for _, content := range contents {
		for i := range content.entries {
			content.entries[i].Rank = i + 1
		}
	}
	return contents
}

func listRowAndNeighbours(row int, neighbours []model.AuditNeighbour, maxCount int) []auditRow {
	rows := []auditRow{{Index: row}}
	for _, n := range neighbours[:min(len(neighbours), maxCount)] {
		rows = append(rows, auditRow{Index: n.Row, Role: "neighbour"})
	}
	return rows
}

func describeDistance(distance float64) string {
	if distance == 0 {
		return "identical"
	}
	return "distance\u00a0" + format.Number(distance)
}

func newLabelIssueEntry(l model.LabelIssue, neighbourCount int) auditEntry {
	return auditEntry{
		Findings: []string{"suggested: " + format.Truncate(l.SuggestedLabel)}, Measure: fmt.Sprintf("score\u00a0%.3f", l.Score),
		Rows: listRowAndNeighbours(l.Row, l.Neighbours, neighbourCount), isFlagged: l.IsFlagged,
	}
}

func newOutlierEntry(o model.Outlier, neighbourCount int) auditEntry {
	return auditEntry{
		Findings: slice.Map(o.Cells, func(c model.OutlierCell) string { return format.Truncate(c.Describe()) }), Measure: "score\u00a0" + format.Number(o.Score),
		Rows: listRowAndNeighbours(o.Row, o.Neighbours, neighbourCount), isFlagged: o.IsFlagged,
		highlightedColumns: slice.Map(o.Cells, func(c model.OutlierCell) string { return c.Column }),
	}
}

func newDuplicateEntry(g model.DuplicateGroup, maxRowCount int) auditEntry {
	entry := auditEntry{
		Findings: []string{format.Plural(g.RowCount, "row")}, Measure: describeDistance(g.Distance), HasLabelConflict: g.HasLabelConflict,
		Rows: []auditRow{{Index: g.Rows[0]}}, isFlagged: g.IsFlagged,
	}
	for _, row := range g.Rows[1:min(len(g.Rows), maxRowCount)] {
		entry.Rows = append(entry.Rows, auditRow{Index: row, Role: "duplicate"})
	}
	entry.OmittedRowCount = g.RowCount - len(entry.Rows)
	return entry
}

func newLeakEntry(l model.Leak) auditEntry {
	return auditEntry{
		Findings: []string{fmt.Sprintf("test row %d", l.TestRow)}, Measure: describeDistance(l.Distance),
		Rows: []auditRow{{Index: l.Row}, {Index: l.TestRow, Role: "test data", isTestRow: true}}, isFlagged: l.IsFlagged,
	}
}
