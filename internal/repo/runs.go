package repo

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// RunByID returns the run with id, or ErrNotFound.
func (s *Store) RunByID(ctx context.Context, id int64) (model.Run, error) {
	runs, err := s.RunsByID(ctx, id)
	if err != nil {
		return model.Run{}, err
	}
	return runs[0], nil
}

// RunsByID returns the runs with ids, in that order. It returns ErrNotFound if any is missing.
func (s *Store) RunsByID(ctx context.Context, ids ...int64) ([]model.Run, error) {
	runs, err := s.ExistingRunsByID(ctx, ids)
	if err != nil {
		return nil, err
	}
	for i, id := range ids {
		if i == len(runs) || runs[i].ID != id {
			return nil, newRunNotFoundError(id)
		}
	}
	return runs, nil
}

// ExistingRunsByID is RunsByID, but skips ids that do not exist.
func (s *Store) ExistingRunsByID(ctx context.Context, ids []int64) (_ []model.Run, err error) {
	defer wrapError(&err, "load runs %v", ids)
	rows, err := s.queries.ListRunsByID(ctx, ids)
	return slice.Map(rows, decodeRun), err
}

// AnnotateRun sets a run's name and note. Either may be empty.
func (s *Store) AnnotateRun(ctx context.Context, id int64, name, note string) (err error) {
	defer wrapError(&err, "annotate run %d", id)
	name = strings.TrimSpace(name)
	if err := validateAnnotation(name, note); err != nil {
		return err
	}
	updatedCount, err := s.queries.AnnotateRun(ctx, name, note, id)
	if err == nil && updatedCount == 0 {
		return newRunNotFoundError(id)
	}
	return err
}

// CancelRuns cancels those of the runs that are queued or running. A job stops once none of its runs is active.
func (s *Store) CancelRuns(ctx context.Context, ids ...int64) (err error) {
	defer wrapError(&err, "cancel runs %v", ids)
	return s.withTransaction(ctx, func(tx transaction) error {
		if _, err := lockRuns(ctx, tx, ids); err != nil {
			return err
		}
		return tx.CancelRuns(ctx, ids)
	})
}

// DeleteRuns deletes runs with their results. Running ones stop as if cancelled.
func (s *Store) DeleteRuns(ctx context.Context, ids ...int64) (err error) {
	defer wrapError(&err, "delete runs %v", ids)
	return s.withTransaction(ctx, func(tx transaction) error {
		if _, err := lockRuns(ctx, tx, ids); err != nil {
			return err
		}
		sweeps, err := tx.DeleteRuns(ctx, ids)
		if err != nil {
			return err
		}
		return tx.DeleteEmptySweeps(ctx, sweeps)
	})
}

// lockRuns locks runs until the transaction ends, and returns them ordered by id. It returns ErrNotFound if any is missing.
func lockRuns(ctx context.Context, tx transaction, ids []int64) ([]query.StoreRun, error) {
	runs, err := tx.LockRuns(ctx, ids)
	if err != nil {
		return nil, err
	}
	for i, id := range slices.Compact(slices.Sorted(slices.Values(ids))) {
		if i == len(runs) || runs[i].ID != id {
			return nil, newRunNotFoundError(id)
		}
	}
	return runs, nil
}

func validateAnnotation(name, note string) error {
	return cmp.Or(validateName(name), validateText("note", note, MaxNoteLength))
}

func decodeRun(row query.ListRunsByIDRow) model.Run {
	r := row.StoreRun
	decoded := model.Run{
		ID: r.ID, SweepID: r.SweepID, SweepSize: row.SweepSize,
		DatasetID: r.DatasetID, DatasetName: row.DatasetName, DatasetRowCount: row.DatasetRows,
		Name: r.Name, Note: r.Note, Settings: decodeSettings(r), Test: decodeTestDataset(r), Status: model.Status(r.Status), Version: orZero(r.Version),
		Error: unescape(orZero(r.Error)), CreatedAt: r.CreatedAt, StartedAt: orZero(r.StartedAt), FinishedAt: orZero(r.FinishedAt),
	}
	decoded.Progress = decodeProgress(decoded.Status, row.Step, row.Fraction, row.HeartbeatAgeSeconds)
	if decoded.Status == model.Done {
		decoded.Metrics = &model.RunMetrics{
			Gamma: *r.Gamma, Screen: model.Screen(r.Screen), Backend: *r.Backend, Device: *r.Device, MMD2: *r.Mmd2, MeanKernel: *r.MeanKernel, Coverage: *r.Coverage,
			Accuracy: r.Accuracy, Degeneracy: model.Degeneracy(orZero(r.Degeneracy)), ArbitraryCriticismCount: *r.ArbitraryCriticisms,
			ExcludedRowCount: r.ExcludedRows, IneligibleRowCount: r.IneligibleRows, KernelVariance: r.KernelVariance,
			RecomputedRowCount: *r.RecomputedRows, Fallback: unescape(orZero(r.Fallback)), MeanDiagonal: r.MeanDiagonal, CriticismGamma: orZero(r.CriticismGamma),
			Fidelity: r.Fidelity, FidelityIsR2: r.FidelityIsR2, TestAccuracy: r.TestAccuracy, TestFidelity: r.TestFidelity,
			R2: r.R2, TestR2: r.TestR2, UncoveredRowCount: r.UncoveredRows,
			RandomAccuracy: r.RandomAccuracy, MajorityAccuracy: r.MajorityAccuracy, RandomR2: r.RandomR2,
			RandomFidelity: r.RandomFidelity, MajorityFidelity: r.MajorityFidelity,
			RandomTestAccuracy: r.RandomTestAccuracy, MajorityTestAccuracy: r.MajorityTestAccuracy, RandomTestR2: r.RandomTestR2,
			RandomTestFidelity: r.RandomTestFidelity, MajorityTestFidelity: r.MajorityTestFidelity,
			Timings: model.Timings{Features: secondsToDuration(*r.FeaturesSeconds), KernelMeans: secondsToDuration(*r.MeansSeconds), Selection: secondsToDuration(*r.PicksSeconds)},
		}
	}
	return decoded
}

func secondsToDuration(seconds float64) time.Duration {
	return time.Duration(math.Round(seconds * 1e9))
}
