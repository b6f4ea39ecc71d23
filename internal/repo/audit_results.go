package repo

import (
	"cmp"
	"context"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
	"github.com/mmdcritic/mmdcritic/internal/slice"
	"github.com/mmdcritic/mmdcritic/internal/version"
)

// SaveAudit stores an audit's result and marks the audit done, atomically. It does nothing if the audit no longer belongs to the job.
func (s *Store) SaveAudit(ctx context.Context, jobID, id int64, r *model.AuditResult) (err error) {
	defer wrapError(&err, "save result of audit %d", id)
	metrics := query.UpdateAuditMetricsParams{
		ID: id, LabelSource: string(r.LabelSource), ContinuousLabel: r.HasContinuousLabel,
		DuplicateGroups: r.DuplicateGroupCount, ConflictGroups: r.ConflictGroupCount, KeptRows: r.KeptRowCount, Notes: slice.Map(r.Notes, escape),
		Backend: r.Backend, Device: r.Device, Fallback: escape(r.Fallback), Version: version.Get(), Seconds: r.Time.Seconds(),
	}
	if r.HasApproximateNeighbours {
		metrics.NeighbourRecall = &r.NeighbourRecall
	}
	checks := slice.Map(r.ListChecks(), func(c model.AuditCheck) query.InsertAuditChecksParams {
		return query.InsertAuditChecksParams{AuditID: id, List: string(c.Name), Checked: c.IsChecked, Threshold: c.Threshold, FlaggedCount: c.FlaggedCount, Note: escape(c.Note)}
	})
	return s.finishTask(ctx, jobID, func(tx transaction) error {
		if _, err := tx.InsertAuditChecks(ctx, checks); err != nil {
			return err
		}
		if err := insertAuditLists(ctx, tx, id, r.AuditLists); err != nil {
			return err
		}
		if _, err := tx.InsertAuditScoreChunks(ctx, encodeAuditScores(id, r.RowScores)); err != nil {
			return err
		}
		return tx.UpdateAuditMetrics(ctx, metrics)
	})
}

// mapRanked returns encode of each entry and its rank, which starts at 1.
func mapRanked[Entry, Record any](entries []Entry, encode func(rank int, entry Entry) Record) []Record {
	return slice.Map(slice.Range(len(entries)), func(i int) Record { return encode(i+1, entries[i]) })
}

func insertAuditLists(ctx context.Context, tx transaction, id int64, lists model.AuditLists) error {
	_, err := tx.InsertAuditLabelIssues(ctx, mapRanked(lists.LabelIssues, func(rank int, l model.LabelIssue) query.InsertAuditLabelIssuesParams {
		record := query.InsertAuditLabelIssuesParams{
			AuditID: id, Rank: rank, RowIndex: l.Row, Label: escape(l.Label), SuggestedLabel: escape(l.SuggestedLabel), Score: l.Score, Flagged: l.IsFlagged,
		}
		record.NeighbourRows, record.NeighbourLabels, record.NeighbourDistances = encodeNeighbours(l.Neighbours)
		return record
	}))
	if err != nil {
		return err
	}
	_, err = tx.InsertAuditOutliers(ctx, mapRanked(lists.Outliers, func(rank int, o model.Outlier) query.InsertAuditOutliersParams {
		record := query.InsertAuditOutliersParams{AuditID: id, Rank: rank, RowIndex: o.Row, Score: o.Score, Flagged: o.IsFlagged}
		for _, c := range o.Cells {
			record.CellColumns, record.CellValues = append(record.CellColumns, escape(c.Column)), append(record.CellValues, escape(c.Value))
			record.CellTypicalValues, record.CellShares = append(record.CellTypicalValues, escape(c.TypicalValue)), append(record.CellShares, c.Share)
		}
		record.NeighbourRows, record.NeighbourLabels, record.NeighbourDistances = encodeNeighbours(o.Neighbours)
		return record
	}))
	if err != nil {
		return err
	}
	_, err = tx.InsertAuditDuplicates(ctx, mapRanked(lists.Duplicates, func(rank int, g model.DuplicateGroup) query.InsertAuditDuplicatesParams {
		return query.InsertAuditDuplicatesParams{
			AuditID: id, Rank: rank, RowIndexes: g.Rows, RowCount: g.RowCount, Distance: g.Distance, LabelConflict: g.HasLabelConflict, Flagged: g.IsFlagged,
		}
	}))
	if err != nil {
		return err
	}
	_, err = tx.InsertAuditLeaks(ctx, mapRanked(lists.Leaks, func(rank int, l model.Leak) query.InsertAuditLeaksParams {
		return query.InsertAuditLeaksParams{AuditID: id, Rank: rank, RowIndex: l.Row, TestRowIndex: l.TestRow, Distance: l.Distance, Flagged: l.IsFlagged}
	}))
	return err
}

// LoadAuditLists returns the ranked lists of an audit. They are empty unless it is done.
func (s *Store) LoadAuditLists(ctx context.Context, id int64) (_ model.AuditLists, err error) {
	defer wrapError(&err, "load lists of audit %d", id)
	labelIssues, labelErr := s.queries.ListAuditLabelIssues(ctx, id)
	outliers, outlierErr := s.queries.ListAuditOutliers(ctx, id)
	duplicates, duplicateErr := s.queries.ListAuditDuplicates(ctx, id)
	leaks, leakErr := s.queries.ListAuditLeaks(ctx, id)
	// Read last, so that a concurrent delete gives ErrNotFound and not partial lists.
	_, auditErr := s.AuditByID(ctx, id)
	return model.AuditLists{
		LabelIssues: slice.Map(labelIssues, func(l query.StoreAuditLabelIssue) model.LabelIssue {
			return model.LabelIssue{
				Row: l.RowIndex, Label: unescape(l.Label), SuggestedLabel: unescape(l.SuggestedLabel), Score: l.Score, IsFlagged: l.Flagged,
				Neighbours: decodeNeighbours(l.NeighbourRows, l.NeighbourLabels, l.NeighbourDistances),
			}
		}),
		Outliers: slice.Map(outliers, decodeOutlier),
		Duplicates: slice.Map(duplicates, func(g query.StoreAuditDuplicate) model.DuplicateGroup {
			return model.DuplicateGroup{Rows: g.RowIndexes, RowCount: g.RowCount, Distance: g.Distance, HasLabelConflict: g.LabelConflict, IsFlagged: g.Flagged}
		}),
		Leaks: slice.Map(leaks, func(l query.StoreAuditLeak) model.Leak {
			return model.Leak{Row: l.RowIndex, TestRow: l.TestRowIndex, Distance: l.Distance, IsFlagged: l.Flagged}
		}),
	}, cmp.Or(labelErr, outlierErr, duplicateErr, leakErr, auditErr)
}

func decodeOutlier(o query.StoreAuditOutlier) model.Outlier {
	outlier := model.Outlier{Row: o.RowIndex, Score: o.Score, IsFlagged: o.Flagged, Neighbours: decodeNeighbours(o.NeighbourRows, o.NeighbourLabels, o.NeighbourDistances)}
	for i, column := range o.CellColumns {
		outlier.Cells = append(outlier.Cells, model.OutlierCell{
			Column: unescape(column), Value: unescape(o.CellValues[i]), TypicalValue: unescape(o.CellTypicalValues[i]), Share: o.CellShares[i],
		})
	}
	return outlier
}

func encodeNeighbours(neighbours []model.AuditNeighbour) (rows []int, labels []string, distances []float64) {
	for _, n := range neighbours {
		rows, labels, distances = append(rows, n.Row), append(labels, escape(n.Label)), append(distances, n.Distance)
	}
	return rows, labels, distances
}

func decodeNeighbours(rows []int, labels []string, distances []float64) (neighbours []model.AuditNeighbour) {
	for i, row := range rows {
		neighbours = append(neighbours, model.AuditNeighbour{Row: row, Label: unescape(labels[i]), Distance: distances[i]})
	}
	return neighbours
}
