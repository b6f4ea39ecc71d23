package jobs

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// newTenTileFixture returns a fixture whose dataset spans ten tiles.
func newTenTileFixture(t *testing.T) jobsFixture {
	t.Helper()
	return newFixtureWithRows(t, 3*backend.BlockRows+100)
}

// A sumInterceptor lets a test inspect and modify the sums that a sweep's own job computes.
type sumInterceptor struct {
	engine.Coordinator
	wrapSum func(engine.TileSumFunc) engine.TileSumFunc
}

func (s sumInterceptor) RunSharded(ctx context.Context, pass engine.ShardedPass, progress func(float64)) (backend.PartialSums, error) {
	pass.SumTiles = s.wrapSum(pass.SumTiles)
	return s.Coordinator.RunSharded(ctx, pass, progress)
}

// errInterrupted, from an onShard function, makes runInShards start the sweep again in the same job.
var errInterrupted = errors.New("interrupted")

// runInShards runs the submission in the foreground, with every pass split into shards. It calls onShard for each shard that the job
// computes itself.
func (f jobsFixture) runInShards(onShard func(job *Job, partial *backend.PartialSums) error) (runIDs []int64) {
	f.Helper()
	plan := f.preparePlan()
	var sweep repo.Sweep
	must(f, RunInForeground(f.Context(), f.store, func(ctx context.Context, enqueue repo.EnqueueFunc) (err error) {
		sweep, err = f.store.CreateSweep(ctx, f.submission, enqueue)
		return err
	}, func(ctx context.Context, job *Job) error {
		job.longJobThreshold = 0
		interceptedPlan := planFunc(func(ctx context.Context, coordinator engine.Coordinator, progress func(model.Progress), finished func(int, *model.RunResult) error) error {
			return plan.ExecuteWith(ctx, sumInterceptor{coordinator, func(sum engine.TileSumFunc) engine.TileSumFunc {
				return func(ctx context.Context, kernels []kernel.Kernel, tiles backend.TileRange, progress func(float64)) (backend.PartialSums, error) {
					partial, err := sum(ctx, kernels, tiles, progress)
					if err == nil {
						err = onShard(job, &partial)
					}
					return partial, err
				}
			}}, progress, finished)
		})
		err := executeSweep(ctx, job, interceptedPlan, f.submission.Dataset.ID, sweep.RunIDs)
		if errors.Is(err, errInterrupted) {
			return executeSweep(ctx, job, interceptedPlan, f.submission.Dataset.ID, sweep.RunIDs)
		}
		return err
	}, nil))
	return sweep.RunIDs
}

// countLocalShards runs the submission, checks its prototypes, and returns how many shards the job computed itself.
func (f jobsFixture) countLocalShards() (count int) {
	f.Helper()
	f.assertPrototypes(f.runInShards(func(*Job, *backend.PartialSums) error { count++; return nil }))
	return count
}

func TestSplitIntoShards_CoversTilesWithBoundedCount(t *testing.T) {
	t.Parallel()
	for _, tiles := range []int{1, 2, 7, 100, 4278, 849_556, 85_000_000} {
		for _, pass := range []time.Duration{time.Millisecond, 6 * time.Second, 3 * time.Minute, 100 * time.Hour} {
			shards, remaining := splitIntoShards(tiles, pass, 5*time.Second), tiles
			for _, s := range shards {
				if s.To != remaining || s.From >= s.To {
					t.Fatalf("%d tiles in %v are cut into %v", tiles, pass, shards)
				}
				remaining = s.From
			}
			if remaining != 0 || len(shards) > 300 || tiles >= 100 && pass > 5*time.Second && len(shards) < 20 {
				t.Errorf("%d tiles in %v are cut into %d shards, which leave %d", tiles, pass, len(shards), remaining)
			}
		}
	}
}

func TestShards_ComputedLocallyWithoutWorkersThenDeleted(t *testing.T) {
	f := newTenTileFixture(t)
	if count := f.countLocalShards(); count != 10 {
		t.Errorf("it summed %d shards", count)
	}
	f.waitForJobStates("completed")
	f.waitForQuery("SELECT count(*)::text FROM store.shards", "0")
}

func TestShards_ComputedByWorkers(t *testing.T) {
	f := newTenTileFixture(t)
	f.startWorker(nil)
	f.startWorker(nil)
	f.assertPrototypes(f.runInShards(func(*Job, *backend.PartialSums) error {
		f.waitForQuery("SELECT (count(worker) >= 9)::text FROM store.shards", "true")
		return nil
	}))
}

func TestShards_DuplicateResultIsIgnored(t *testing.T) {
	f := newTenTileFixture(t)
	f.assertPrototypes(f.runInShards(func(_ *Job, partial *backend.PartialSums) error {
		var id int64
		if err := f.store.Pool().QueryRow(t.Context(), "SELECT min(job_id) FROM store.shards WHERE sums IS NULL").Scan(&id); err != nil {
			return err
		}
		err := f.store.SaveShard(t.Context(), id, "a worker", *partial)
		for _, sums := range partial.Sums {
			clear(sums.Value) // the duplicate would corrupt the selection, whether it were added to the first or replaced it
		}
		return err
	}))
	f.waitForQuery("SELECT DISTINCT (fallback IS NULL)::text FROM runs", "true")
}

func TestShards_DeadWorkerDoesNotBlockPass(t *testing.T) {
	f := newTenTileFixture(t)
	f.assertPrototypes(f.runInShards(func(*Job, *backend.PartialSums) error {
		f.execSQL("UPDATE store.river_job SET state = 'running', attempted_at = now() WHERE kind = 'shard'")
		return nil
	}))
}

func TestShards_DeclinedByWorkerWithoutMemory(t *testing.T) {
	f := newTenTileFixture(t)
	small := f.newQueue(nil)
	small.memoryBudget = 1000
	f.startQueue(small)
	count := 0
	f.assertPrototypes(f.runInShards(func(*Job, *backend.PartialSums) error {
		if count++; count == 1 {
			f.waitForQuery("SELECT DISTINCT kind FROM store.river_job WHERE metadata ? 'snoozes'", "shard")
		}
		return nil
	}))
	if count != 10 {
		t.Errorf("the command summed %d shards", count)
	}
}

func TestShards_ResumeAfterConnectionLoss(t *testing.T) {
	f, count := newTenTileFixture(t), 0
	f.assertPrototypes(f.runInShards(func(*Job, *backend.PartialSums) error {
		if count++; count != 6 {
			return nil
		}
		_, err := f.store.Pool().Exec(t.Context(), "SELECT pg_terminate_backend(pg_backend_pid())")
		return err
	}))
	if count != 11 {
		t.Errorf("it summed %d shards, expected 10 and the one that was lost", count)
	}
}

func TestShards_CorruptGPUSumsFailAudit(t *testing.T) {
	f, count := newTenTileFixture(t), 0
	f.assertPrototypes(f.runInShards(func(_ *Job, partial *backend.PartialSums) error {
		if count++; count == 4 {
			partial.UsedGPU = true
			clear(partial.Sums[1].Value)
		}
		return nil
	}))
	f.waitForQuery("SELECT DISTINCT (fallback LIKE '%violated its error bound%')::text FROM runs", "true")
	f.waitForQuery("SELECT backend FROM store.kernel_sums", "cpu cpu") // the audit detected it before selection
}
