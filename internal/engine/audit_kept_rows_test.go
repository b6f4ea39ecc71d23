package engine

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func TestAudit_KeepsDuplicateWithCorrectLabel(t *testing.T) {
	table := newAuditTable(1, 300, 6, 3)
	table.copyRow(200, 20, 0)
	table.labels[20] = "c0"
	r := table.audit(t)
	if s := r.RowScores; s.Flags[200] != 0 || s.Flags[20] != model.FlagLabelIssue|model.FlagDuplicate || s.DuplicateGroup[20] != 200 || !slices.Equal(r.Duplicates[0].Rows, []int{200, 20}) {
		t.Errorf("rows 20 and 200 have the flags %05b and %05b, in the group %+v", s.Flags[20], s.Flags[200], r.Duplicates[0])
	}
}

func TestAudit_DoesNotCheckLabelsOfMostlyMissingRows(t *testing.T) {
	table := newAuditTable(1, 300, 6, 3)
	for _, row := range table.rows[:3] {
		row[0] = table.rows[3][0]
		copy(row[1:], slices.Repeat([]float64{math.NaN()}, 5))
	}
	r := table.audit(t)
	assertFlaggedRows(t, r, model.FlagLabelIssue)
	if score := r.RowScores.LabelScore[0]; !math.IsNaN(float64(score)) {
		t.Errorf("row 0 has the label score %g, expected NaN", score)
	}
}

// newIncomeTable returns unlabelled rows of a log-normal amount in cents and two small integers.
func newIncomeTable(rowCount int) *auditTable {
	random := rand.New(rand.NewPCG(1, 2))
	return &auditTable{rows: slice.Map(slice.Range(rowCount), func(int) []float64 {
		return []float64{math.Round(100*math.Exp(10.2+random.NormFloat64())) / 100, float64(random.IntN(8)), float64(random.IntN(9))}
	})}
}

func TestAudit_FlagsSharedPlaceholderInSkewedColumn(t *testing.T) {
	table := newIncomeTable(1000)
	for _, row := range table.rows[:40] {
		row[0] = 9999999
	}
	r := table.audit(t)
	if flagged := listFlaggedRows(r, model.FlagOutlier); len(flagged) < 40 || flagged[39] != 39 {
		t.Errorf("rows %v are flagged, expected 0 to 39", flagged)
	}
}

func TestAudit_FlagsExactRepeatsOfPreciseAmounts(t *testing.T) {
	table := newIncomeTable(1000)
	table.rows = append(table.rows, table.rows[:10]...)
	if flagged := listFlaggedRows(table.audit(t), model.FlagDuplicate); len(flagged) < 10 || flagged[len(flagged)-10] != 1000 {
		t.Errorf("rows %v are flagged, expected 1000 to 1009", flagged)
	}
}

func TestAudit_NotesThatDataIsSample(t *testing.T) {
	d := newAuditTable(1, 10, 2, 1).toDataset()
	d.SourceRows = slice.Range(10)
	if notes := executeAudit(t, model.AuditInput{Dataset: d}, dataset.Robust, nil).Notes; len(notes) != 1 || !strings.Contains(notes[0], "sample") {
		t.Errorf("the notes are %q, expected one on the sample", notes)
	}
}
