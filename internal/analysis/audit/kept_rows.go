package audit

import (
	"cmp"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

// countLabels returns the number of rows with each folded label. It omits the missing label.
func (a *auditor) countLabels(rows []int) map[string]int {
	counts := map[string]int{}
	for _, row := range rows {
		counts[dataset.Fold(a.labels[row])]++
	}
	delete(counts, "")
	return counts
}

// selectKeptRow returns the row to keep of a group of labelled duplicates. It prefers a label that is not flagged, then the most
// frequent label, the lowest label score, and the lowest index.
func (a *auditor) selectKeptRow(rows []int) int {
	scores, counts := &a.result.RowScores, a.countLabels(rows)
	countAt := func(row int) int { return counts[dataset.Fold(a.labels[row])] }
	hasUnflaggedLabel := func(row int) bool { return countAt(row) > 0 && scores.Flags[row]&model.FlagLabelIssue == 0 }
	return slices.MinFunc(rows, func(x, y int) int {
		return cmp.Or(compareTrueFirst(hasUnflaggedLabel(x), hasUnflaggedLabel(y)), cmp.Compare(countAt(y), countAt(x)),
			cmp.Compare(scores.LabelScore[x], scores.LabelScore[y]), cmp.Compare(x, y))
	})
}

// reselectKeptRows repeats the selection in each flagged group of duplicates once the labels are scored. Otherwise a group whose first
// row has a wrong label would lose that row as a suspect, and the correct one as its duplicate.
func (a *auditor) reselectKeptRows() {
	if !a.result.LabelSummary.IsChecked || a.result.ConflictGroupCount == 0 {
		return
	}
	scores, rowsByGroup := &a.result.RowScores, map[int32][]int{}
	for row, group := range scores.DuplicateGroup {
		if group != model.NoRow {
			rowsByGroup[group] = append(rowsByGroup[group], row)
		}
	}
	for previousRow, rows := range rowsByGroup {
		keptRow := a.selectKeptRow(rows)
		scores.Flags[previousRow] |= model.FlagDuplicate
		scores.Flags[keptRow] &^= model.FlagDuplicate
		for _, row := range rows {
			scores.DuplicateGroup[row] = int32(keptRow)
		}
	}
	for _, g := range a.result.Duplicates {
		if g.IsFlagged {
			moveKeptRowFirst(g.Rows, int(scores.DuplicateGroup[g.Rows[0]]))
		}
	}
}

// moveKeptRowFirst reorders rows to keptRow, followed by the others in ascending order. If rows was truncated and lacks keptRow, it
// replaces the last.
func moveKeptRowFirst(rows []int, keptRow int) {
	others := slices.DeleteFunc(slices.Sorted(slices.Values(rows)), func(row int) bool { return row == keptRow })
	rows[0] = keptRow
	copy(rows[1:], others)
}
