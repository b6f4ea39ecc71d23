package repo

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func insertUncoveredGroups(ctx context.Context, tx transaction, runID int64, groups []model.UncoveredGroup) error {
	for i, g := range groups {
		err := tx.InsertUncoveredGroup(ctx, query.InsertUncoveredGroupParams{
			RunID: runID, Rank: i + 1, RowIndex: g.Row, Label: escape(g.Label), Witness: g.Witness, NearestRow: g.Nearest, Distance: g.Distance,
			MemberCount: g.MemberCount, MemberRows: slice.Map(g.MemberRows, func(row int32) int { return int(row) }),
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) listUncoveredGroups(ctx context.Context, runID int64) ([]model.UncoveredGroup, error) {
	records, err := s.queries.ListUncoveredGroups(ctx, model.MaxListedRows, runID)
	return slice.Map(records, func(g query.ListUncoveredGroupsRow) model.UncoveredGroup {
		return model.UncoveredGroup{
			Row: g.RowIndex, Label: unescape(g.Label), Witness: g.Witness, Nearest: g.NearestRow, Distance: g.Distance,
			MemberCount: g.MemberCount, MemberRows: slice.Map(g.MemberRows, func(row int) int32 { return int32(row) }),
		}
	}), err
}

// ListUncoveredMembers returns a page of the members of the uncovered group that groupRow represents, nearest to it first.
func (s *Store) ListUncoveredMembers(ctx context.Context, runID int64, groupRow, offset, limit int) (_ []int, err error) {
	defer wrapError(&err, "list members of uncovered group %d of run %d", groupRow, runID)
	first := clampInt32(offset)
	rows, err := s.queries.GetUncoveredMemberRows(ctx, query.GetUncoveredMemberRowsParams{
		RunID: runID, RowIndex: int64(groupRow), First: first + 1, Last: clampInt32(first + clampInt32(limit)),
	})
	return rows, replaceNoRows(err, newUserError(ErrNotFound, "row %d represents no uncovered group of run %d", groupRow, runID))
}
