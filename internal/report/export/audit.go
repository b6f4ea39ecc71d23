package export

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report/figure"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// NewAuditBundle returns the exports of a finished audit of d: the rows to keep, the list of each check that ran, and every row's scores.
func NewAuditBundle(ctx context.Context, store *repo.Store, d repo.Dataset, a repo.Audit) Bundle {
	b, reader := Bundle{Name: fmt.Sprintf("audit-%d", a.ID), LoadScatter: constantLoader[*figure.Scatter](nil)}, datasetReader{ctx, store, d}
	b.addTable("kept", "Rows to keep", reader.newKeptRowTable(a))
	loadLists := sync.OnceValues(func() (model.AuditLists, error) { return store.LoadAuditLists(ctx, a.ID) })
	listReaders := map[model.AuditListName]func(model.AuditLists) (rowBatch, error){
		model.LabelIssueList: reader.readLabelIssueBatch, model.OutlierList: reader.readOutlierBatch,
		model.DuplicateList: reader.readDuplicateBatch, model.LeakList: reader.readLeakBatch,
	}
	for _, check := range a.Metrics.ListChecks() {
		if check.IsChecked {
			b.addTable(strings.ReplaceAll(string(check.Name), "_", "-"), check.Title, batchedTable{mapResult(loadLists, listReaders[check.Name])})
		}
	}
	b.addTable("scores", "Every row’s scores", reader.newBatchedTable(func(rows repo.RowRange) (rowBatch, error) { return reader.readAuditScoreBatch(a.ID, rows) }))
	return b
}

// newKeptRowTable returns the rows that a did not flag, with all their columns.
func (d datasetReader) newKeptRowTable(a repo.Audit) (t batchedTable) {
	const bytesPerBatch = 4 << 20
	bytesPerRow := max(1, int(d.data.Bytes)/d.data.Summary.RowCount)
	batchSize := min(max(bytesPerBatch/bytesPerRow, 1), rowsPerBatch)
	loadKeptRows := sync.OnceValues(func() ([]int, error) { return d.store.ListKeptRows(d.ctx, a.ID) })
	for first := 0; first < max(a.Metrics.KeptRowCount, 1); first += batchSize {
		t = append(t, mapResult(loadKeptRows, func(kept []int) (rowBatch, error) {
			rows := kept[first:min(first+batchSize, len(kept))]
			subset, err := d.store.LoadAscendingRows(d.ctx, d.data, rows)
			if err != nil {
				return rowBatch{}, err
			}
			b := rowBatch{rowCount: len(rows)}
			d.addSubsetValues(&b, rows, subset)
			return b, nil
		}))
	}
	return t
}

// readRankedBatch returns a batch with a line for each of rows: its rank, its index, columns, and its values. ranks may be nil for 1, 2, 3...
func (d datasetReader) readRankedBatch(ranks, rows []int, columns ...namedColumn) (rowBatch, error) {
	if ranks == nil {
		ranks = slice.Range(len(rows) + 1)[1:]
	}
	b := rowBatch{rowCount: len(rows)}
	b.addColumn("rank", intValues[int](ranks))
	err := d.addRowValues(&b, rows, columns...)
	return b, err
}

func mapBools[T any](items []T, get func(T) bool) columnValues {
	return boolValues(slice.Map(items, get))
}

func (d datasetReader) readLabelIssueBatch(lists model.AuditLists) (rowBatch, error) {
	issues := lists.LabelIssues
	return d.readRankedBatch(nil, slice.Map(issues, func(l model.LabelIssue) int { return l.Row }),
		namedColumn{"flagged", mapBools(issues, func(l model.LabelIssue) bool { return l.IsFlagged })},
		namedColumn{"score", mapFloats(issues, func(l model.LabelIssue) float64 { return l.Score })},
		namedColumn{"suggested_label", mapStrings(issues, func(l model.LabelIssue) string { return l.SuggestedLabel })})
}

func (d datasetReader) readOutlierBatch(lists model.AuditLists) (rowBatch, error) {
	outliers := lists.Outliers
	return d.readRankedBatch(nil, slice.Map(outliers, func(o model.Outlier) int { return o.Row }),
		namedColumn{"flagged", mapBools(outliers, func(o model.Outlier) bool { return o.IsFlagged })},
		namedColumn{"score", mapFloats(outliers, func(o model.Outlier) float64 { return o.Score })},
		namedColumn{"cells", mapStrings(outliers, model.Outlier.DescribeCells)})
}

// readDuplicateBatch returns a line for each listed member of each group. The members of a group share its rank.
func (d datasetReader) readDuplicateBatch(lists model.AuditLists) (rowBatch, error) {
	var (
		ranks, rows []int
		groups      []model.DuplicateGroup
	)
	for i, g := range lists.Duplicates {
		rows = append(rows, g.Rows...)
		ranks, groups = append(ranks, slices.Repeat([]int{i + 1}, len(g.Rows))...), append(groups, slices.Repeat(lists.Duplicates[i:i+1], len(g.Rows))...)
	}
	return d.readRankedBatch(ranks, rows,
		namedColumn{"flagged", mapBools(groups, func(g model.DuplicateGroup) bool { return g.IsFlagged })},
		namedColumn{"duplicate_group", mapInts(groups, func(g model.DuplicateGroup) int { return g.Rows[0] })},
		namedColumn{"group_size", mapInts(groups, func(g model.DuplicateGroup) int { return g.RowCount })},
		namedColumn{"distance", mapFloats(groups, func(g model.DuplicateGroup) float64 { return g.Distance })},
		namedColumn{"label_conflict", mapBools(groups, func(g model.DuplicateGroup) bool { return g.HasLabelConflict })})
}

func (d datasetReader) readLeakBatch(lists model.AuditLists) (rowBatch, error) {
	leaks := lists.Leaks
	return d.readRankedBatch(nil, slice.Map(leaks, func(l model.Leak) int { return l.Row }),
		namedColumn{"flagged", mapBools(leaks, func(l model.Leak) bool { return l.IsFlagged })},
		namedColumn{"test_row_index", mapInts(leaks, func(l model.Leak) int { return l.TestRow })},
		namedColumn{"distance", mapFloats(leaks, func(l model.Leak) float64 { return l.Distance })})
}

// readAuditScoreBatch returns the columns of the view audit_rows for a range of rows.
func (d datasetReader) readAuditScoreBatch(auditID int64, rows repo.RowRange) (rowBatch, error) {
	s, err := d.store.LoadAuditScoreRange(d.ctx, auditID, rows)
	if err != nil {
		return rowBatch{}, err
	}
	newFlagColumn := func(name string, flag model.AuditFlags) namedColumn {
		return namedColumn{name, requiredValues{mapBools(s.Flags, func(flags model.AuditFlags) bool { return flags&flag != 0 })}}
	}
	return d.readScoreBatch(rows, nil,
		namedColumn{"keep", requiredValues{mapBools(s.Flags, func(flags model.AuditFlags) bool { return flags == 0 })}},
		newFlagColumn("is_label_issue", model.FlagLabelIssue), newFlagColumn("is_outlier", model.FlagOutlier), newFlagColumn("is_duplicate", model.FlagDuplicate),
		newFlagColumn("is_leak", model.FlagLeak), newFlagColumn("is_empty", model.FlagEmpty),
		namedColumn{"label_score", floatValues[float32](s.LabelScore)},
		namedColumn{"suggested_label", stringValues(s.SuggestedLabel)},
		namedColumn{"outlier_score", floatValues[float32](s.OutlierScore)},
		namedColumn{"nearest_row", intValues[int32](s.NearestRow)},
		namedColumn{"nearest_distance", floatValues[float32](s.NearestDistance)},
		namedColumn{"duplicate_group", intValues[int32](s.DuplicateGroup)},
		namedColumn{"leaked_test_row", intValues[int32](s.LeakedTestRow)})
}
