package repo

import (
	"cmp"
	"context"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
	"github.com/mmdcritic/mmdcritic/internal/slice"
	"github.com/mmdcritic/mmdcritic/internal/version"
)

const scoreChunkRows = 500 // fixed by the schema

// SaveResult stores a run's result and marks the run done, atomically. It does nothing if the run no longer belongs to the job.
func (s *Store) SaveResult(ctx context.Context, jobID, runID int64, r *model.RunResult) (err error) {
	defer wrapError(&err, "save result of run %d", runID)
	memberRows, err := groupMemberRows(ctx, r)
	if err != nil {
		return err
	}
	prototypes, criticisms, chunks := newPrototypeRecords(runID, r, memberRows), newCriticismRecords(runID, r), newScoreChunks(runID, r.RowScores)
	h := model.NewHistogram(r.RowScores.Witness)
	return s.withTransaction(ctx, func(tx transaction) error {
		locked, err := tx.LockRunDataset(ctx, runID)
		if err != nil {
			return replaceNoRows(err, nil)
		}
		updatedCount, err := tx.FinishRun(ctx, newFinishRunRecord(jobID, runID, r.RunMetrics))
		if err != nil || updatedCount == 0 {
			return err
		}
		if _, err := tx.InsertPrototypes(ctx, prototypes); err != nil {
			return err
		}
		if _, err := tx.InsertCriticisms(ctx, criticisms); err != nil {
			return err
		}
		if err := insertUncoveredGroups(ctx, tx, runID, r.Uncovered); err != nil {
			return err
		}
		if err := insertProfiles(ctx, tx.Queries, runID, r.Profiles); err != nil {
			return err
		}
		if _, err := tx.InsertScoreChunks(ctx, chunks); err != nil {
			return err
		}
		if err := tx.InsertHistogram(ctx, query.InsertHistogramParams{RunID: runID, Low: h.Low, High: h.High, Counts: h.Counts}); err != nil {
			return err
		}
		if err := insertTestEvaluation(ctx, tx, runID, r.TestEvaluation); err != nil {
			return err
		}
		return tx.InsertScaler(ctx, newScalerRecord(locked.ID, locked.Variant, r.Scaler))
	})
}

func newFinishRunRecord(jobID, runID int64, o model.RunMetrics) query.FinishRunParams {
	return query.FinishRunParams{
		ID: runID, JobID: jobID, Gamma: o.Gamma, Mmd2: o.MMD2, MeanKernel: o.MeanKernel, Coverage: o.Coverage, Accuracy: o.Accuracy,
		Degeneracy: string(o.Degeneracy), ExcludedRows: o.ExcludedRowCount, IneligibleRows: o.IneligibleRowCount, KernelVariance: o.KernelVariance,
		RecomputedRows: o.RecomputedRowCount, Screen: string(cmp.Or(o.Screen, model.AllPairsScreen)), Backend: o.Backend, Device: o.Device, Version: version.Get(),
		Fallback: escape(o.Fallback), MeanDiagonal: o.MeanDiagonal, CriticismGamma: o.CriticismGamma,
		Fidelity: o.Fidelity, FidelityIsR2: o.FidelityIsR2, TestAccuracy: o.TestAccuracy, TestFidelity: o.TestFidelity,
		R2: o.R2, TestR2: o.TestR2, UncoveredRows: o.UncoveredRowCount,
		RandomAccuracy: o.RandomAccuracy, MajorityAccuracy: o.MajorityAccuracy, RandomR2: o.RandomR2,
		RandomFidelity: o.RandomFidelity, MajorityFidelity: o.MajorityFidelity,
		RandomTestAccuracy: o.RandomTestAccuracy, MajorityTestAccuracy: o.MajorityTestAccuracy, RandomTestR2: o.RandomTestR2,
		RandomTestFidelity: o.RandomTestFidelity, MajorityTestFidelity: o.MajorityTestFidelity,
		FeaturesSeconds: o.Timings.Features.Seconds(), MeansSeconds: o.Timings.KernelMeans.Seconds(), PicksSeconds: o.Timings.Selection.Seconds(),
	}
}

func newPrototypeRecords(runID int64, r *model.RunResult, memberRows [][]int32) []query.InsertPrototypesParams {
	records := make([]query.InsertPrototypesParams, len(r.Prototypes))
	for i, p := range r.Prototypes {
		records[i] = query.InsertPrototypesParams{
			RunID: runID, Rank: i + 1, RowIndex: p.Row, Label: escape(p.Label), Witness: p.Witness, Mmd2: p.MMD2, Weight: p.Weight, DuplicateOf: p.DuplicateOf,
			MemberCount: p.MemberCount, MemberRows: memberRows[i],
		}
	}
	return records
}

func newCriticismRecords(runID int64, r *model.RunResult) []query.InsertCriticismsParams {
	records := make([]query.InsertCriticismsParams, len(r.Criticisms))
	for i, c := range r.Criticisms {
		records[i] = query.InsertCriticismsParams{
			RunID: runID, Rank: i + 1, RowIndex: c.Row, Label: escape(c.Label), Witness: c.Witness, NearestRow: c.Nearest, Distance: c.Distance,
		}
	}
	return records
}

func newScoreChunks(runID int64, scores model.RowScores) []query.InsertScoreChunksParams {
	witnesses := slice.Map(scores.Witness, func(w float64) float32 { return float32(w) })
	var chunks []query.InsertScoreChunksParams
	for from := 0; from < len(witnesses); from += scoreChunkRows {
		to := min(from+scoreChunkRows, len(witnesses))
		chunks = append(chunks, query.InsertScoreChunksParams{
			RunID: runID, FirstRow: from, Witnesses: witnesses[from:to], NearestRows: scores.Nearest[from:to], Distances: scores.Distance[from:to],
		})
		if scores.WitnessBound != nil {
			chunks[len(chunks)-1].WitnessBounds = scores.WitnessBound[from:to]
		}
	}
	return chunks
}
