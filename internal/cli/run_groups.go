package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// formatUncoveredLine lists the representative and the size of each uncovered group, or says why there is none.
func formatUncoveredLine(r apitypes.Run) string {
	if len(r.Uncovered) == 0 {
		return model.RunMetrics{UncoveredRowCount: r.UncoveredRows}.DescribeMissingGroups()
	}
	return "Uncovered groups: " + strings.Join(slice.Map(r.Uncovered, func(g apitypes.UncoveredGroup) string {
		return fmt.Sprintf("%d (%s)", g.Row, format.Plural(g.MemberCount, "row"))
	}), ", ")
}

// printUncovered prints the uncovered groups and their profiles. values holds the rows in r.SelectedRowIndexes.
func (cc *commandContext) printUncovered(r apitypes.Run, values []dataset.Column) {
	groups := newTextTable(numericColumn("uncovered"), numericColumn("row"), numericColumn("source row"), textColumn("label"), textColumn("prediction"),
		numericColumn("members"), numericColumn("nearest prototype"))
	profiles := newProfileTable("uncovered")
	for i, g := range r.Uncovered {
		groups.addRow(strconv.Itoa(i+1), strconv.Itoa(g.Row), formatSourceRow(g.SelectedRow), formatLabel(g.SelectedRow), formatPrediction(g.SelectedRow),
			format.Count(g.MemberCount), strconv.Itoa(g.Nearest))
		addProfileRow(profiles, i, g.MemberCount, g.Profile)
	}
	cc.printRowsWithValues(groups, values, slice.Range(len(r.SelectedRows()))[len(r.Prototypes)+len(r.Criticisms):])
	cc.printRowsWithValues(profiles, nil, nil)
}

func (cc *commandContext) printPrototypeProfiles(r apitypes.Run) {
	profiles := newProfileTable("prototype")
	for i, p := range r.Prototypes {
		addProfileRow(profiles, i, p.MemberCount, p.Profile)
	}
	cc.printRowsWithValues(profiles, nil, nil)
}

func newProfileTable(role string) *textTable {
	return newTextTable(numericColumn(role), numericColumn("members"), textColumn("what sets them apart"))
}

func addProfileRow(t *textTable, index, memberCount int, p *apitypes.Profile) {
	if p != nil {
		t.addRow(strconv.Itoa(index+1), format.Count(memberCount), p.Summary)
	}
}

// printDisagreements prints the model's errors by prototype, if the run has predictions and labels.
func (cc *commandContext) printDisagreements(r apitypes.Run) {
	const maxGroupCount, maxRowCount = 20, 8
	d := r.Disagreements
	if d == nil {
		return
	}
	cc.printLine("")
	cc.printLine(fmt.Sprintf("The model disagrees with the label on %s of %s (%s).", format.Count(d.Count), format.Plural(d.ComparedCount, "row"), format.Percent(d.ErrorRate)))
	t := newTextTable(numericColumn("prototype"), numericColumn("row"), textColumn("label"), numericColumn("error rate"), numericColumn("errors"), numericColumn("of"), textColumn("in rows"))
	for _, g := range d.Groups[:min(len(d.Groups), maxGroupCount)] {
		index := slices.IndexFunc(r.Prototypes, func(p apitypes.Prototype) bool { return p.Row == g.Prototype })
		rows := slice.Map(g.Rows[:min(len(g.Rows), maxRowCount)], func(row int32) string { return strconv.Itoa(int(row)) })
		if g.Count > len(rows) {
			rows = append(rows, "…")
		}
		t.addRow(strconv.Itoa(index+1), strconv.Itoa(g.Prototype), formatLabel(r.Prototypes[index].SelectedRow), format.Percent(g.ErrorRate),
			format.Count(g.Count), format.Count(g.ComparedCount), strings.Join(rows, ", "))
	}
	cc.printRowsWithValues(t, nil, nil)
	if omittedCount := len(d.Groups) - maxGroupCount; omittedCount > 0 {
		cc.printLine(fmt.Sprintf("--json also lists %s with lower error rates.", format.Plural(omittedCount, "prototype")))
	}
}
