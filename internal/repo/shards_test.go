package repo_test

import (
	"context"
	"math/rand/v2"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/repo/repotest"
)

// BenchmarkSaveShard measures the largest shard of a pass over a million rows, and what PostgreSQL writes for it.
func BenchmarkSaveShard(b *testing.B) {
	const rows = 1_000_000
	store, ctx := repotest.OpenStore(b), b.Context()
	_, job := repotest.CreateSweep(b, store, repotest.NewSubmission(b, repotest.ImportDataset(b, store, "table", repotest.NewTable(30, 1)), "rbf", "auto"))
	sums := backend.Sums{Value: make([]float64, rows), Bound: make([]float64, rows)}
	for row := range rows {
		sums.Value[row], sums.Bound[row] = rand.Float64(), 1e-6*rand.Float64()
	}
	readWALBytes := func() (bytes float64) {
		must(b, store.Pool().QueryRow(ctx, "SELECT pg_current_wal_insert_lsn() - '0/0'").Scan(&bytes))
		return bytes
	}
	before, shard := readWALBytes(), int64(0)
	for b.Loop() {
		shard++
		kernels := []kernel.Kernel{{Family: kernel.RBF, Gamma: float64(shard)}}
		_, err := store.FindOrCreatePass(ctx, job, repo.PassKey{Kernels: kernels}, []backend.TileRange{{To: 1}}, func(context.Context, pgx.Tx, int) ([]int64, error) { return []int64{shard}, nil })
		must(b, err)
		must(b, store.SaveShard(ctx, shard, "worker", backend.PartialSums{Sums: []backend.Sums{sums}}))
	}
	b.ReportMetric((readWALBytes()-before)/float64(b.N), "logged-B/op")
}
