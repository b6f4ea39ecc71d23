package repo

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
	"github.com/mmdcritic/mmdcritic/internal/slice"
	"github.com/mmdcritic/mmdcritic/internal/version"
)

// SaveTwoSample stores a test's result and marks the test done, atomically. It does nothing if the test no longer belongs to the job.
func (s *Store) SaveTwoSample(ctx context.Context, jobID, id int64, r *model.TwoSampleResult) (err error) {
	defer wrapError(&err, "save result of test %d", id)
	sides := slice.Map(model.Sides[:], func(side model.Side) query.InsertTwoSampleSidesParams {
		return query.InsertTwoSampleSidesParams{
			TestID: id, Side: side.String(), Witnesses: slice.Map(r.Witness[side], func(w float64) float32 { return float32(w) }),
			TypicalRows:      model.TypicalRowIndexes(r.Typical[side]),
			TypicalWitnesses: slice.Map(r.Typical[side], func(row model.TypicalRow) float64 { return row.Witness }),
		}
	})
	return s.finishTask(ctx, jobID, func(tx transaction) error {
		if _, err := tx.InsertTwoSampleSides(ctx, sides); err != nil {
			return err
		}
		if _, err := tx.InsertTwoSampleColumns(ctx, encodeColumnDifferences(id, r.Columns)); err != nil {
			return err
		}
		if err := tx.InsertTwoSamplePermutations(ctx, id, r.PermutedMMD2); err != nil {
			return err
		}
		return tx.UpdateTwoSampleOutcome(ctx, query.UpdateTwoSampleOutcomeParams{
			ID: id, Gamma: r.Gamma, Mmd2: r.MMD2, PValue: r.PValue, Notes: slice.Map(r.Notes, escape),
			MmdPValue: r.MMDPValue, Effect: r.Effect, Evidence: encodeEvidence(r.Evidence), SchemaChanges: encodeSchemaChanges(r.Schema),
			Backend: r.Backend, Device: r.Device, Fallback: escape(r.Fallback), Version: version.Get(), Seconds: r.Time.Seconds(),
		})
	})
}

// LoadTwoSampleDifferences returns a test's typical rows, column and schema differences and permuted statistics. It returns ErrNotFound unless the test
// is done.
func (s *Store) LoadTwoSampleDifferences(ctx context.Context, id int64) (differences model.TwoSampleDifferences, err error) {
	defer wrapError(&err, "load findings of test %d", id)
	sides, err := s.queries.ListTwoSampleTypicalRows(ctx, id)
	if err != nil {
		return differences, err
	}
	for side, typical := range sides {
		for i, row := range typical.TypicalRows {
			differences.Typical[side] = append(differences.Typical[side], model.TypicalRow{Row: row, Witness: typical.TypicalWitnesses[i]})
		}
	}
	columns, err := s.queries.ListTwoSampleColumns(ctx, id)
	if err != nil {
		return differences, err
	}
	differences.Columns = slice.Map(columns, decodeColumnDifference)
	// Read last, so that a concurrent delete gives ErrNotFound and not partial differences.
	record, err := s.queries.GetTwoSamplePermutationsAndSchema(ctx, id)
	differences.PermutedMMD2, differences.Schema = record.Mmd2s, decodeSchemaChanges(record.SchemaChanges)
	return differences, replaceNoRows(err, newNoTwoSampleResultError(id))
}

// LoadTwoSampleWitnesses returns the witness values by side and row. It returns ErrNotFound unless the test is done.
func (s *Store) LoadTwoSampleWitnesses(ctx context.Context, id int64) (witnesses [2][]float32, err error) {
	defer wrapError(&err, "load witnesses of test %d", id)
	sides, err := s.queries.ListTwoSampleWitnesses(ctx, id)
	if err == nil && copy(witnesses[:], sides) == 0 {
		err = newNoTwoSampleResultError(id)
	}
	return witnesses, err
}

func newNoTwoSampleResultError(id int64) error {
	return newUserError(ErrNotFound, "test %d has no results: only a test that is done has them", id)
}
