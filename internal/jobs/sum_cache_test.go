package jobs

import (
	"errors"
	"slices"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

func TestSumCache_ReusedAcrossSettings(t *testing.T) {
	f := newTenTileFixture(t)
	f.countLocalShards()
	for i := range f.submission.Settings {
		f.submission.Settings[i].PrototypeCount, f.submission.Settings[i].CriticismRule = 7, model.LogDet
	}
	if count := f.countLocalShards(); count != 0 {
		t.Errorf("another m and rule took %d shards", count)
	}

	f.submission.Settings[1].Gamma.Value = 2
	f.assertPrototypes(f.runInShards(func(_ *Job, partial *backend.PartialSums) error {
		if len(partial.Sums) != 1 {
			return errors.New("only one kernel is new")
		}
		return nil
	}))
	f.waitForQuery("SELECT count(*)::text FROM store.kernel_sums", "3")

	for name, change := range map[string]func(*model.Settings){
		"scale":   func(s *model.Settings) { s.Scale = "none" },
		"classes": func(s *model.Settings) { s.Local = true },
	} {
		other := f
		other.submission.Settings = slices.Clone(f.submission.Settings[:1])
		change(&other.submission.Settings[0])
		if first, second := other.countLocalShards(), other.countLocalShards(); first == 0 || second != 0 {
			t.Errorf("other %s took %d shards, and then %d", name, first, second)
		}
	}

	must(t, f.store.DeleteDataset(t.Context(), f.submission.Dataset.ID))
	f.waitForQuery("SELECT count(*)::text FROM store.kernel_sums", "0")
}

func TestEnqueue_CacheHitSelectsShortQueue(t *testing.T) {
	f := newTenTileFixture(t)
	f.submission.Settings[1].CriticismKernel = kernel.Cauchy
	f.countLocalShards()
	q := f.newQueue(nil)
	assertQueue := func(queue string, change func(*model.Settings)) {
		t.Helper()
		other := f
		other.submission.Settings = slices.Clone(f.submission.Settings[:1])
		other.submission.Dataset.Summary.RowCount = 1_000_000 // only the estimate reads it
		change(&other.submission.Settings[0])
		q.longJobThreshold = engine.EstimateSweepCost(other.submission.Dataset.Summary, other.submission.Settings).Time / 2
		other.submitSweep(q)
		f.waitForQuery("SELECT queue FROM store.river_job ORDER BY id DESC LIMIT 1", queue)
	}
	assertQueue(shortQueue, func(s *model.Settings) { s.PrototypeCount = 7 })
	assertQueue(shortQueue, func(s *model.Settings) { s.Kernel = kernel.Cauchy })
	assertQueue(longQueue, func(s *model.Settings) { s.Gamma.Value = 2 })
	assertQueue(longQueue, func(s *model.Settings) { s.Scale = "none" })
	assertQueue(longQueue, func(s *model.Settings) { s.Backend = model.CUDABackend })
	f.execSQL("DELETE FROM store.kernel_sums")
	assertQueue(longQueue, func(*model.Settings) {})
}

func TestSumCache_ExplicitBackendIgnoresOtherEntries(t *testing.T) {
	f := newTenTileFixture(t)
	f.countLocalShards()
	f.execSQL("UPDATE store.kernel_sums SET backend = 'cuda'")
	auto := f.countLocalShards()
	f.submission.Settings[0].Backend, f.submission.Settings[1].Backend = model.CPUBackend, model.CPUBackend
	if cpu := f.countLocalShards(); auto != 0 || cpu == 0 {
		t.Errorf("auto took %d shards, and cpu %d", auto, cpu)
	}
}

func TestSumCache_CorruptEntriesAreInvalidated(t *testing.T) {
	f := newTenTileFixture(t)
	f.countLocalShards()
	f.execSQL("UPDATE store.kernel_sums SET sums = bounds")
	f.countLocalShards()
	f.waitForQuery("SELECT count(*)::text FROM store.kernel_sums", "0")
}

func TestSumCache_EvictsLeastRecentlyUsed(t *testing.T) {
	f := newJobsFixture(t)
	zeroSums := backend.PartialSums{Sums: []backend.Sums{{Value: make([]float64, 80), Bound: make([]float64, 80)}}}
	withGamma := func(gamma float64) []kernel.Kernel { return []kernel.Kernel{{Family: kernel.RBF, Gamma: gamma}} }
	cacheSums := func(gamma float64, space int64) {
		must(t, f.store.CacheSums(t.Context(), f.submission.Dataset.ID, backend.Digest{}, withGamma(gamma), zeroSums, space))
	}
	const twoEntryBytes, selectCachedGammas = 2 * 16 * 80, "SELECT gamma::text FROM store.kernel_sums ORDER BY gamma"
	cacheSums(1, twoEntryBytes)
	cacheSums(2, twoEntryBytes)
	_, err := f.store.LoadCachedSums(t.Context(), f.submission.Dataset.ID, backend.Digest{}, withGamma(1), model.AutoBackend)
	must(t, err)
	cacheSums(3, twoEntryBytes)
	f.waitForQuery(selectCachedGammas, "1 3")
	cacheSums(4, 0)
	f.waitForQuery(selectCachedGammas, "")
}
