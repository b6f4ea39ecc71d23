package repo

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A Shard is a range of the tiles of a pass. Its key is the id of its River job.
type Shard struct {
	JobID int64
	Tiles backend.TileRange
}

// An EnqueueShardsFunc inserts count shard jobs in tx, and returns their ids in ascending order.
type EnqueueShardsFunc func(ctx context.Context, tx pgx.Tx, count int) (jobIDs []int64, err error)

// A PassKey identifies a pass among those of a job.
type PassKey struct {
	Digest  backend.Digest // of the features
	Task    []byte         // defines a pass of the landmark screen; empty for the all-pairs pass
	Kernels []kernel.Kernel
}

// FindOrCreatePass returns the id of a job's pass with the given key. Unless the job has created or inherited that pass, it
// stores it with one shard per element of tileRanges. It returns model.ErrCancelled if the job has no runs left.
func (s *Store) FindOrCreatePass(ctx context.Context, jobID int64, key PassKey, tileRanges []backend.TileRange, enqueue EnqueueShardsFunc) (id int64, err error) {
	defer wrapError(&err, "create pass of job %d", jobID)
	families, gammas := splitKernels(key.Kernels)
	err = s.withTransaction(ctx, func(tx transaction) error {
		datasetID, err := tx.LockJobRun(ctx, jobID)
		if err != nil {
			return replaceNoRows(err, model.ErrCancelled)
		}
		id, err = tx.GetPassID(ctx, query.GetPassIDParams{JobID: jobID, Digest: key.Digest[:], Task: key.Task, Kernels: families, Gammas: gammas})
		if !errors.Is(err, pgx.ErrNoRows) {
			return err
		}
		id, err = tx.InsertPass(ctx, query.InsertPassParams{DatasetID: datasetID, JobID: jobID, Digest: key.Digest[:], Task: key.Task, Kernels: families, Gammas: gammas})
		if err != nil {
			return err
		}
		jobIDs, err := enqueue(ctx, tx.Tx, len(tileRanges))
		if err != nil {
			return err
		}
		shards := make([]query.InsertShardsParams, len(tileRanges))
		for i, tiles := range tileRanges {
			shards[i] = query.InsertShardsParams{JobID: jobIDs[i], PassID: id, FirstTile: int64(tiles.From), EndTile: int64(tiles.To)}
		}
		_, err = tx.InsertShards(ctx, shards)
		return err
	})
	return id, err
}

// ListPendingShards returns the shards of a pass that have no sums yet, ordered by job id.
func (s *Store) ListPendingShards(ctx context.Context, passID int64) (_ []Shard, err error) {
	defer wrapError(&err, "list pending shards of pass %d", passID)
	rows, err := s.queries.ListPendingShards(ctx, passID)
	return slice.Map(rows, func(r query.ListPendingShardsRow) Shard {
		return Shard{r.JobID, backend.TileRange{From: int(r.FirstTile), To: int(r.EndTile)}}
	}), err
}

// A ShardSpec is what a worker needs to compute a shard.
type ShardSpec struct {
	PassKey
	SweepJobID int64 // the job that owns the pass
	Tiles      backend.TileRange
}

// LoadShardSpec returns the shard of a job. It returns model.ErrCancelled if the shard already has sums, or no run needs them.
func (s *Store) LoadShardSpec(ctx context.Context, jobID int64) (_ ShardSpec, err error) {
	defer wrapError(&err, "load shard %d", jobID)
	r, err := s.queries.GetPendingShard(ctx, jobID)
	if err != nil {
		return ShardSpec{}, replaceNoRows(err, model.ErrCancelled)
	}
	spec := ShardSpec{SweepJobID: r.JobID, Digest: backend.Digest(r.Digest), Task: r.Task, Tiles: backend.TileRange{From: int(r.FirstTile), To: int(r.EndTile)}}
	for i, family := range r.Kernels {
		spec.Kernels = append(spec.Kernels, kernel.Kernel{Family: kernel.Family(family), Gamma: r.Gammas[i]})
	}
	return spec, nil
}

// SaveShard stores a shard's sums. It does nothing if the shard already has sums or was deleted.
func (s *Store) SaveShard(ctx context.Context, jobID int64, worker string, sums backend.PartialSums) (err error) {
	defer wrapError(&err, "save shard %d", jobID)
	return s.async.queries.UpdateShardSums(ctx, query.UpdateShardSumsParams{JobID: jobID, Worker: worker, Backend: formatBackendName(sums), Sums: encodeSums(sums)})
}

// SumShards adds up the shards of a complete pass in tile order, so that the result does not depend on which worker finished first. It
// returns model.ErrCancelled if the pass was deleted.
func (s *Store) SumShards(ctx context.Context, passID int64, rowCount, kernelCount int) (_ backend.PartialSums, err error) {
	defer wrapError(&err, "sum shards of pass %d", passID)
	total := backend.PartialSums{Sums: make([]backend.Sums, kernelCount), Totals: make([][]float64, kernelCount)}
	for i := range total.Sums {
		total.Sums[i] = backend.Sums{Value: make([]float64, rowCount), Bound: make([]float64, rowCount)}
	}
	var (
		backendName string
		encoded     pgtype.DriverBytes
	)
	shards, _ := s.pool.Query(ctx, query.ListShardSums, passID) // ForEachRow returns the query's error
	tag, err := pgx.ForEachRow(shards, []any{&backendName, &encoded}, func() error {
		if model.BackendChoice(backendName) == model.CUDABackend {
			total.UsedGPU = true
		}
		addEncodedSums(total, encoded)
		return nil
	})
	if err == nil && tag.RowsAffected() == 0 {
		err = model.ErrCancelled
	}
	return total, err
}

// DeletePasses deletes a job's passes over the features with digest, and their shards.
func (s *Store) DeletePasses(ctx context.Context, jobID int64, digest backend.Digest) (err error) {
	defer wrapError(&err, "delete passes of job %d", jobID)
	return s.async.withTransaction(ctx, func(tx transaction) error { return tx.DeletePasses(ctx, jobID, digest[:]) })
}
