package repo

import (
	"cmp"
	"context"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// groupMemberRows returns, for each prototype of r, the rows whose nearest prototype it is: nearest first, and then by index.
func groupMemberRows(ctx context.Context, r *model.RunResult) ([][]int32, error) {
	groups, indexByRow := make([][]int32, len(r.Prototypes)), make(map[int32]int, len(r.Prototypes))
	for i, p := range r.Prototypes {
		groups[i], indexByRow[int32(p.Row)] = make([]int32, 0, p.MemberCount), i
	}
	for row, nearest := range r.RowScores.Nearest {
		if i, found := indexByRow[nearest]; found {
			groups[i] = append(groups[i], int32(row))
		}
	}
	type member struct {
		row      int32
		distance float64
	}
	return groups, parallel.For(ctx, len(groups), func() func(int) {
		var members []member // sorting copies of the distances avoids a cache miss for each comparison
		return func(i int) {
			members = slices.Grow(members[:0], len(groups[i]))
			for _, row := range groups[i] {
				members = append(members, member{row, r.RowScores.Distance[row]})
			}
			slices.SortFunc(members, func(a, b member) int {
				if a.distance == b.distance {
					return cmp.Compare(a.row, b.row)
				}
				return cmp.Compare(a.distance, b.distance)
			})
			for rank, m := range members {
				groups[i][rank] = m.row
			}
		}
	})
}

// ListFarthestRows returns the scores of the count rows that are farthest from their nearest prototype, farthest first. It reads
// the scores of at most count² rows, and of one for each prototype. It returns ErrNotFound unless the run is done.
func (s *Store) ListFarthestRows(ctx context.Context, runID int64, count int) (_ []model.RowScore, err error) {
	defer wrapError(&err, "list farthest rows of run %d", runID)
	// Only the count prototypes with the farthest last members can have one of the count farthest rows.
	lastMembers, err := s.loadFarthestMembers(ctx, runID, nil, 1)
	if err != nil || len(lastMembers) == 0 {
		return nil, cmp.Or(err, newNoResultError(runID))
	}
	prototypeRows := slice.Map(lastMembers[:min(count, len(lastMembers))], func(score model.RowScore) int { return score.Nearest })
	members, err := s.loadFarthestMembers(ctx, runID, prototypeRows, count)
	return members[:min(count, len(members))], err
}

// loadFarthestMembers returns the scores of the last count members of each prototype, farthest first. A nil prototypeRows means
// all prototypes.
func (s *Store) loadFarthestMembers(ctx context.Context, runID int64, prototypeRows []int, count int) ([]model.RowScore, error) {
	rows, err := s.queries.ListLastMemberRows(ctx, count, runID, prototypeRows)
	if err != nil {
		return nil, err
	}
	scores, err := s.LoadScores(ctx, runID, rows)
	slices.SortFunc(scores, func(a, b model.RowScore) int { return cmp.Or(cmp.Compare(b.Distance, a.Distance), a.Row-b.Row) })
	return scores, err
}
