package jobs

import (
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

func newLandmarkFixture(t *testing.T) jobsFixture {
	t.Helper()
	f := newTenTileFixture(t)
	for i := range f.submission.Settings {
		// MMD² for more prototypes would need all pairs of so few rows.
		f.submission.Settings[i].Screen, f.submission.Settings[i].PrototypeCount = model.LandmarkScreen, 4
	}
	return f
}

func TestLandmarkScreen_ShardedThenCached(t *testing.T) {
	f := newLandmarkFixture(t)
	const passCount, blockCount = 2, 4
	if first, second := f.countLocalShards(), f.countLocalShards(); first != passCount*blockCount || second != 0 {
		t.Errorf("the sweep took %d shards, and then %d", first, second)
	}
	f.waitForQuery("SELECT string_agg(screen, ' ') FROM store.kernel_sums", "landmarks landmarks")
	f.waitForQuery("SELECT count(*)::text FROM store.shards", "0")
	f.waitForQuery("SELECT string_agg(DISTINCT screen, ' ') FROM public.runs", "landmarks")
	f.waitForQuery("SELECT (min(witness_bound) = 0 AND max(witness_bound) > 0 AND count(witness_bound) = count(*))::text FROM public.run_rows", "true")
	f.waitForQuery("SELECT max(witness_bound)::text FROM public.run_rows JOIN public.prototypes USING (run_id, row_index)", "0")
	// The first sweep's exact means were cached, so the second recomputed none.
	f.waitForQuery("SELECT string_agg((recomputed_rows > 0)::text, ' ' ORDER BY id) FROM public.runs", "true true false false")
}

func TestLandmarkScreen_ShardsComputedByWorkers(t *testing.T) {
	f := newLandmarkFixture(t)
	f.startWorker(nil)
	localCount := 0
	f.assertPrototypes(f.runInShards(func(*Job, *backend.PartialSums) error {
		localCount++
		f.waitForQuery("SELECT (count(*) - count(worker) <= 1)::text FROM store.shards", "true")
		return nil
	}))
	if localCount > 2 {
		t.Errorf("the job computed %d shards itself, expected at most one of each pass", localCount)
	}
}

func TestLandmarkScreen_KeepsFinishedShardsForNextAttempt(t *testing.T) {
	f := newLandmarkFixture(t)
	count := 0
	f.assertPrototypes(f.runInShards(func(*Job, *backend.PartialSums) error {
		if count++; count == 7 {
			return errInterrupted
		}
		return nil
	}))
	if count != 9 {
		t.Errorf("two attempts computed %d shards, expected 8 and the one that was interrupted", count)
	}
}
