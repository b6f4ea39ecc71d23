package repo

import (
	"context"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func encodeAuditScores(id int64, s model.AuditRowScores) (chunks []query.InsertAuditScoreChunksParams) {
	for from := 0; from < len(s.Flags); from += scoreChunkRows {
		to := min(from+scoreChunkRows, len(s.Flags))
		chunks = append(chunks, query.InsertAuditScoreChunksParams{
			AuditID: id, FirstRow: from, Flags: slice.Map(s.Flags[from:to], func(flags model.AuditFlags) int16 { return int16(flags) }),
			LabelScores: s.LabelScore[from:to], SuggestedLabels: slice.Map(s.SuggestedLabel[from:to], escape), OutlierScores: s.OutlierScore[from:to],
			NearestRows: s.NearestRow[from:to], NearestDistances: s.NearestDistance[from:to],
			DuplicateGroups: s.DuplicateGroup[from:to], LeakedTestRows: s.LeakedTestRow[from:to],
		})
	}
	return chunks
}

func decodeAuditFlags(stored []int16) []model.AuditFlags {
	return slice.Map(stored, func(flags int16) model.AuditFlags { return model.AuditFlags(flags) })
}

// LoadAuditScoreRange returns an audit's scores for a range of rows. It returns ErrNotFound unless the audit is done.
func (s *Store) LoadAuditScoreRange(ctx context.Context, id int64, rows RowRange) (_ model.AuditRowScores, err error) {
	defer wrapError(&err, "load scores of audit %d", id)
	chunks, err := s.queries.ListAuditScoreChunks(ctx, id, rows.First, rows.End)
	n, copiedCount := rows.Len(), 0
	scores := model.AuditRowScores{
		Flags: make([]model.AuditFlags, n), LabelScore: make([]float32, n), SuggestedLabel: make([]string, n), OutlierScore: make([]float32, n),
		NearestRow: make([]int32, n), NearestDistance: make([]float32, n), DuplicateGroup: make([]int32, n), LeakedTestRow: make([]int32, n),
	}
	for _, c := range chunks {
		offset := c.FirstRow - rows.First
		copiedCount += copyChunk(scores.Flags, decodeAuditFlags(c.Flags), offset)
		copyChunk(scores.LabelScore, c.LabelScores, offset)
		copyChunk(scores.SuggestedLabel, slice.Map(c.SuggestedLabels, unescape), offset)
		copyChunk(scores.OutlierScore, c.OutlierScores, offset)
		copyChunk(scores.NearestRow, c.NearestRows, offset)
		copyChunk(scores.NearestDistance, c.NearestDistances, offset)
		copyChunk(scores.DuplicateGroup, c.DuplicateGroups, offset)
		copyChunk(scores.LeakedTestRow, c.LeakedTestRows, offset)
	}
	if err == nil && copiedCount != n {
		err = newTaskNotFoundError(AuditKind, id)
	}
	return scores, err
}

// ListKeptRows returns the rows that an audit did not flag, in ascending order. It returns ErrNotFound unless the audit is done.
func (s *Store) ListKeptRows(ctx context.Context, id int64) (_ []int, err error) {
	defer wrapError(&err, "list kept rows of audit %d", id)
	chunks, err := s.queries.ListAuditFlagChunks(ctx, id)
	if err == nil && len(chunks) == 0 {
		err = newTaskNotFoundError(AuditKind, id)
	}
	return model.AuditRowScores{Flags: decodeAuditFlags(slices.Concat(chunks...))}.ListKeptRows(), err
}
