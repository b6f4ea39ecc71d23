package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/service"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// maxPrintedGroupRows limits the rows that are printed for a group of duplicates.
const maxPrintedGroupRows = 6

// printAudit prints the summary of an audit, and then the flagged entries of each list.
func (cc *commandContext) printAudit(a service.AuditDetail, asJSON bool) error {
	m := a.Metrics
	if m != nil {
		for _, note := range m.Notes {
			cc.printNotice(note)
		}
	}
	if asJSON {
		return cc.printJSON(apitypes.NewAuditWithLists(a))
	}
	title := "Audit"
	if a.ID != 0 {
		title = fmt.Sprint("Audit ", a.ID)
	}
	cc.printLine(fmt.Sprintf("%s of %s (%s): scale %s", title, a.Dataset.Name, format.Plural(a.RowCount, "row"), a.Settings.Scale) +
		formatClause("test data", a.Test.Name) + formatClause("predictions", truncateCell(a.Predictions)))
	if m == nil {
		cc.printLine(strings.TrimSuffix(fmt.Sprintf("It is %s: %s", a.Status, a.Error+a.Progress.Step), ": "))
		return nil
	}
	cc.printLine(m.DescribeKeptRows(a.RowCount))
	cc.printLine("")
	for _, check := range m.ListChecks() {
		cc.printLine(fmt.Sprintf("%-15s %s", check.Title, check.Finding))
	}
	if m.HasApproximateNeighbours {
		cc.printLine(fmt.Sprintf("%-15s approximate, with a measured recall of %s", "Neighbours", format.Percent(m.NeighbourRecall)))
	}
	cc.printLine(fmt.Sprintf("%-15s %s on %s (%s)", "Time", format.Duration(m.Time), m.Backend, m.Device))
	cc.printFallback(m.Fallback)

	cc.printLabelIssues(a)
	cc.printOutliers(a)
	cc.printDuplicates(a)
	cc.printLeaks(a)
	if a.ID != 0 && m.KeptRowCount < a.RowCount {
		cc.printNotice(fmt.Sprintf("For the rows to keep: mmdcritic export --audit %d -o kept.csv", a.ID))
	}
	return nil
}

// An auditTable is a table whose lines each start with a rank and a row, and end with that row's values.
type auditTable struct {
	*textTable
	audit        service.AuditDetail
	valueIndexes []int // for each line, the index in audit.Values.Subset
}

func newAuditTable(a service.AuditDetail, entryName string, columns ...tableColumn) *auditTable {
	leading := []tableColumn{numericColumn(entryName), numericColumn("row"), numericColumn("source row"), textColumn("label")}
	return &auditTable{textTable: newTextTable(append(leading, columns...)...), audit: a}
}

func (t *auditTable) addEntry(row int, cells ...string) {
	subset, index := t.audit.Values.Subset, t.audit.Values.Index(row)
	var sourceRow, label string
	if subset.SourceRows != nil {
		sourceRow = strconv.Itoa(subset.SourceRows[index])
	}
	if labels := subset.Labels(); labels != nil {
		label = truncateCell(labels[index])
	}
	t.addRow(append([]string{strconv.Itoa(len(t.rows) + 1), strconv.Itoa(row), sourceRow, label}, cells...)...)
	t.valueIndexes = append(t.valueIndexes, index)
}

// printAuditTable prints t, and a line on the rest if --top limited it to fewer than flaggedCount entries.
func (cc *commandContext) printAuditTable(t *auditTable, flaggedCount int) {
	const maxColumns = 4 // the lists have wide columns of their own
	values := selectValueColumns(t.audit.Values.Subset.Columns, t.audit.Summary, nil)
	cc.printRowsWithValues(t.textTable, values[:min(len(values), maxColumns)], t.valueIndexes)
	if omittedCount := flaggedCount - len(t.rows); omittedCount > 0 && len(t.rows) == t.audit.Settings.Top {
		cc.printLine(fmt.Sprintf("and %s more: raise --top to list them", format.Count(omittedCount)))
	}
}

func (cc *commandContext) printLabelIssues(a service.AuditDetail) {
	t := newAuditTable(a, "suspect label", textColumn("suggested"), numericColumn("score"), textColumn("neighbours' labels"))
	for _, l := range a.LabelIssues {
		if l.IsFlagged {
			labels := slice.Map(l.Neighbours, func(n model.AuditNeighbour) string { return n.Label })
			t.addEntry(l.Row, truncateCell(l.SuggestedLabel), fmt.Sprintf("%.3f", l.Score), formatLabelCounts(labels))
		}
	}
	cc.printAuditTable(t, a.Metrics.LabelSummary.FlaggedCount)
}

// formatLabelCounts formats the distinct labels in order of first occurrence, each with its count if that is above 1.
func formatLabelCounts(labels []string) string {
	var formatted []string
	for i, label := range labels {
		if label == "" || slices.Index(labels, label) < i {
			continue
		}
		text := truncateCell(label)
		if count := slice.Count(labels, func(other string) bool { return other == label }); count > 1 {
			text += fmt.Sprintf(" ×%d", count)
		}
		formatted = append(formatted, text)
	}
	return strings.Join(formatted, ", ")
}

func (cc *commandContext) printOutliers(a service.AuditDetail) {
	t := newAuditTable(a, "outlier", numericColumn("score"), textColumn("cells responsible"))
	for _, o := range a.Outliers {
		if o.IsFlagged {
			o.Cells = slice.Map(o.Cells, func(c model.OutlierCell) model.OutlierCell {
				return model.OutlierCell{Column: truncateCell(c.Column), Value: truncateCell(c.Value), TypicalValue: truncateCell(c.TypicalValue)}
			})
			t.addEntry(o.Row, format.Number(o.Score), o.DescribeCells())
		}
	}
	cc.printAuditTable(t, a.Metrics.OutlierSummary.FlaggedCount)
}

func (cc *commandContext) printDuplicates(a service.AuditDetail) {
	t := newAuditTable(a, "duplicates", textColumn("repeated in rows"), numericColumn("distance"), textColumn("conflicting labels"))
	for _, g := range a.Duplicates {
		if !g.IsFlagged {
			continue
		}
		printed := g.Rows[:min(len(g.Rows), maxPrintedGroupRows)]
		others, conflict := strings.Join(slice.Map(printed[1:], strconv.Itoa), ", "), ""
		if g.RowCount > len(printed) {
			others += " and " + format.Count(g.RowCount-len(printed)) + " more"
		}
		if g.HasLabelConflict {
			labels := a.Values.Subset.Labels()
			conflict = truncateCell(formatLabelCounts(slice.Map(g.Rows, func(row int) string { return labels[a.Values.Index(row)] })))
		}
		t.addEntry(g.Rows[0], others, format.Number(g.Distance), conflict)
	}
	cc.printAuditTable(t, a.Metrics.DuplicateGroupCount)
}

func (cc *commandContext) printLeaks(a service.AuditDetail) {
	t := newAuditTable(a, "leak", numericColumn("test row"), textColumn("test id"), numericColumn("distance"))
	for _, l := range a.Leaks {
		if l.IsFlagged {
			t.addEntry(l.Row, strconv.Itoa(l.TestRow), apitypes.NewAuditRow(a.TestValues, l.TestRow).ID, format.Number(l.Distance))
		}
	}
	cc.printAuditTable(t, a.Metrics.LeakSummary.FlaggedCount)
}
