package repo

import (
	"cmp"
	"context"
	"math"

	"golang.org/x/sync/errgroup"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// LoadSelection returns a run's prototypes, criticisms, uncovered groups and witness histogram. It returns ErrNotFound unless the run is done.
func (s *Store) LoadSelection(ctx context.Context, runID int64) (_ model.RunSelection, err error) {
	defer wrapError(&err, "load selection of run %d", runID)
	histogram, err := s.queries.GetHistogram(ctx, runID)
	if err != nil {
		return model.RunSelection{}, replaceNoRows(err, newNoResultError(runID))
	}
	criticisms, err := s.queries.ListCriticisms(ctx, runID)
	if err != nil {
		return model.RunSelection{}, err
	}
	uncovered, err := s.listUncoveredGroups(ctx, runID)
	if err != nil {
		return model.RunSelection{}, err
	}
	prototypes, err := s.queries.ListPrototypes(ctx, runID)
	if err != nil || len(prototypes) == 0 {
		return model.RunSelection{}, cmp.Or(err, newNoResultError(runID)) // deleted concurrently
	}
	selection := model.RunSelection{
		Prototypes: slice.Map(prototypes, func(p query.ListPrototypesRow) model.Prototype {
			return model.Prototype{
				Row: p.RowIndex, Label: unescape(p.Label), Witness: p.Witness, MMD2: p.Mmd2, MemberCount: p.MemberCount, Weight: p.Weight,
				DuplicateOf: p.DuplicateOf,
			}
		}),
		Criticisms: slice.Map(criticisms, func(c query.ListCriticismsRow) model.Criticism {
			return model.Criticism{Row: c.RowIndex, Label: unescape(c.Label), Witness: c.Witness, Nearest: c.NearestRow, Distance: c.Distance}
		}),
		Uncovered: uncovered,
		Witness:   model.Histogram(histogram),
	}
	return selection, s.fillOutputs(ctx, runID, selection)
}

// ListMembers returns a page of the rows whose nearest prototype is at prototypeRow, nearest first.
func (s *Store) ListMembers(ctx context.Context, runID int64, prototypeRow, offset, limit int) (_ []model.RowScore, err error) {
	defer wrapError(&err, "list members of prototype %d of run %d", prototypeRow, runID)
	first := clampInt32(offset)
	rows, err := s.queries.GetMemberRows(ctx, query.GetMemberRowsParams{
		RunID: runID, RowIndex: int64(prototypeRow), First: first + 1, Last: clampInt32(first + clampInt32(limit)),
	})
	if err != nil {
		return nil, replaceNoRows(err, newUserError(ErrNotFound, "row %d is not a prototype of run %d", prototypeRow, runID))
	}
	return s.LoadScores(ctx, runID, rows)
}

// LoadScores returns a run's scores at rowIndexes, in that order.
func (s *Store) LoadScores(ctx context.Context, runID int64, rowIndexes []int) (_ []model.RowScore, err error) {
	defer wrapError(&err, "load scores of run %d", runID)
	records, err := s.queries.ListScores(ctx, slice.Map(rowIndexes, func(row int) int64 { return int64(row) }), runID)
	if err != nil {
		return nil, err
	}
	if len(records) != len(rowIndexes) {
		return nil, newUserError(ErrNotFound, "run %d has no score for some of those rows", runID)
	}
	scores := make([]model.RowScore, len(rowIndexes))
	for i, score := range records {
		scores[i] = model.RowScore{Row: rowIndexes[i], Witness: float64(score.Witness), Nearest: score.NearestRow, Distance: score.Distance}
	}
	return scores, nil
}

// LoadWitnesses returns the witness values at rowIndexes, by run.
func (s *Store) LoadWitnesses(ctx context.Context, runIDs []int64, rowIndexes []int) ([][]float64, error) {
	witnesses := make([][]float64, len(runIDs))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(2) // leaves connections for other requests
	for i, id := range runIDs {
		group.Go(func() error {
			scores, err := s.LoadScores(ctx, id, rowIndexes)
			witnesses[i] = slice.Map(scores, func(score model.RowScore) float64 { return score.Witness })
			return err
		})
	}
	return witnesses, group.Wait()
}

func newNoResultError(runID int64) error {
	return newUserError(ErrNotFound, "run %d has no results: only a run that is done has them", runID)
}

// clampInt32 clamps n to the range of a SQL array subscript.
func clampInt32(n int) int { return min(max(n, 0), math.MaxInt32-1) }
