package repo

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/repo/query"
)

// FilterImpreciseRows returns, in ascending order, those of rows whose witness in a run has a bound above maxBound.
func (s *Store) FilterImpreciseRows(ctx context.Context, runID int64, rows []int, maxBound float64) (_ []int, err error) {
	defer wrapError(&err, "list imprecise witnesses of run %d", runID)
	return s.queries.FilterImpreciseRows(ctx, rows, runID, maxBound)
}

// UpdateWitnesses replaces the witnesses of rows in a run of the landmark screen, and sets their bound. rows must be ascending, so
// that concurrent calls cannot deadlock.
func (s *Store) UpdateWitnesses(ctx context.Context, runID int64, rows []int, witnesses []float64, bound float64) (err error) {
	defer wrapError(&err, "update witnesses of run %d", runID)
	return s.async.withTransaction(ctx, func(tx transaction) error {
		for i, row := range rows {
			if err := tx.UpdateWitness(ctx, query.UpdateWitnessParams{RunID: runID, RowIndex: row, Witness: float32(witnesses[i]), Bound: float32(bound)}); err != nil {
				return err
			}
		}
		return nil
	})
}
