package repotest

import (
	"context"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// SeedAudit stores a finished audit of d, which needs at least 5 rows, and returns its id and result. The result is well-formed but
// arbitrary. Each list has one entry, and its text includes bytes that PostgreSQL cannot store unescaped.
func SeedAudit(t testing.TB, store *repo.Store, d repo.Dataset) (int64, *model.AuditResult) {
	t.Helper()
	settings, err := model.DefaultAuditRequest().Validate(d.Summary)
	Must(t, err)
	jobID := -fakeJobCount.Add(1)
	id, err := store.CreateAudit(t.Context(), repo.AuditSubmission{Dataset: d, Settings: settings}, func(context.Context, pgx.Tx, repo.TaskKind, model.Workload) (int64, error) {
		return jobID, nil
	})
	Must(t, err)
	const text = "a\x00\xff"
	neighbours := []model.AuditNeighbour{{Row: 4, Label: text, Distance: 0.25}, {Row: 3, Distance: 0.5}}
	result := &model.AuditResult{
		LabelSummary: model.AuditListSummary{IsChecked: true, Threshold: 0.75, FlaggedCount: 1}, OutlierSummary: model.AuditListSummary{IsChecked: true, Threshold: 5, FlaggedCount: 1},
		DuplicateSummary: model.AuditListSummary{IsChecked: true, Threshold: 0.01, FlaggedCount: 1, Note: text}, LeakSummary: model.AuditListSummary{IsChecked: true, FlaggedCount: 1},
		LabelSource: model.LabelsFromFeatures, DuplicateGroupCount: 1, ConflictGroupCount: 1, KeptRowCount: d.Summary.RowCount - 5,
		HasApproximateNeighbours: true, NeighbourRecall: 0.98, Backend: "cpu", Device: "test", Time: time.Second, Notes: []string{text},

		LabelIssues: []model.LabelIssue{{Row: 0, Label: text, SuggestedLabel: text + "b", Score: 0.9, IsFlagged: true, Neighbours: neighbours}},
		Outliers:    []model.Outlier{{Row: 1, Score: 8, IsFlagged: true, Cells: []model.OutlierCell{{Column: text, Value: text + "v", TypicalValue: text + "t", Share: 0.7}}, Neighbours: neighbours}},
		Duplicates:  []model.DuplicateGroup{{Rows: []int{0, 2}, RowCount: 2, Distance: 0.005, HasLabelConflict: true, IsFlagged: true}},
		Leaks:       []model.Leak{{Row: 3, TestRow: 7, IsFlagged: true}},
		RowScores:   newRandomAuditScores(d.Summary.RowCount),
	}
	Must(t, store.SaveAudit(t.Context(), jobID, id, result))
	return id, result
}

// newRandomAuditScores returns scores in which row i has the flag with bit i, for i up to 4. Row 4 has no scores.
func newRandomAuditScores(rowCount int) (s model.AuditRowScores) {
	random := rand.New(rand.NewPCG(1, 2))
	s.Flags = make([]model.AuditFlags, rowCount)
	copy(s.Flags, []model.AuditFlags{model.FlagLabelIssue, model.FlagOutlier, model.FlagDuplicate, model.FlagLeak, model.FlagEmpty})
	for range rowCount {
		s.LabelScore, s.OutlierScore = append(s.LabelScore, random.Float32()), append(s.OutlierScore, random.Float32())
		s.SuggestedLabel = append(s.SuggestedLabel, string(rune('a'+random.IntN(3))))
		s.NearestRow, s.NearestDistance = append(s.NearestRow, random.Int32N(int32(rowCount))), append(s.NearestDistance, random.Float32())
		s.DuplicateGroup, s.LeakedTestRow = append(s.DuplicateGroup, model.NoRow), append(s.LeakedTestRow, model.NoRow)
	}
	nan := float32(math.NaN())
	s.DuplicateGroup[0], s.DuplicateGroup[2], s.LeakedTestRow[3] = 0, 0, 7
	s.LabelScore[4], s.SuggestedLabel[4], s.OutlierScore[4], s.NearestRow[4], s.NearestDistance[4] = nan, "", nan, model.NoRow, nan
	return s
}
