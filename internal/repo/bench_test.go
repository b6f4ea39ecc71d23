package repo_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/postgres/pgtest"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/repo/repotest"
)

func benchmarkCall[T any](b *testing.B, name string, do func() (T, error)) {
	b.Run(name, func(b *testing.B) {
		for b.Loop() {
			_, err := do()
			must(b, err)
		}
	})
}

func BenchmarkOpen(b *testing.B) {
	url := pgtest.NewDatabase(b)
	open := func() {
		store, err := repo.Open(b.Context(), url)
		must(b, err)
		store.Close()
	}
	open()
	for b.Loop() {
		open()
	}
}

func BenchmarkListOf100000Runs(b *testing.B) {
	store := repotest.OpenStore(b)
	repotest.SeedRuns(b, store, 100_000)
	list := func(name string, q repo.RunQuery) {
		q.Limit = 50
		benchmarkCall(b, name, func() (repo.RunPage, error) { return store.ListRuns(b.Context(), q) })
	}
	for _, by := range repo.RunSortKeys {
		for _, filter := range runFilters {
			q := repo.RunQuery{Sort: by}
			filter.set(&q)
			list(fmt.Sprintf("%s/%s", by, filter.name), q)
		}
		list(fmt.Sprintf("%s/ascending", by), repo.RunQuery{Sort: by, Ascending: true})
		list(fmt.Sprintf("%s/middle page", by), repo.RunQuery{Sort: by, Offset: 50_000})
	}
	benchmarkCall(b, "datasets", func() ([]repo.DatasetEntry, error) { return store.ListDatasets(b.Context()) })
}

func BenchmarkDatasets(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	images := matrix.NewMatrix(matrix.Uint8, 70_000, 28*28)
	for i := range images.Uint8 {
		if i%28 > 10 && i%28 < 18 { // a stroke on black, which compresses as digits do
			images.Uint8[i] = uint8(random.Uint32())
		}
	}
	for name, d := range map[string]*dataset.Dataset{
		"70000 images":      {RowCount: 70_000, Array: &dataset.Array{Shape: []int{28, 28}, Matrix: images}},
		"million-row table": repotest.NewTable(1_000_000, 16),
	} {
		store, ctx := repotest.OpenStore(b), b.Context()
		b.Run(name+"/import", func(b *testing.B) {
			for b.Loop() {
				stored := repotest.ImportDataset(b, store, name, d)
				b.StopTimer()
				must(b, store.DeleteDataset(ctx, stored.ID))
				b.StartTimer()
			}
		})
		stored := repotest.ImportDataset(b, store, name, d)
		benchmarkCall(b, name+"/import again", func() (repo.ImportResult, error) { return store.ImportDataset(ctx, d, repo.ImportNames{}) })
		benchmarkCall(b, name+"/load", func() (*dataset.Dataset, error) { return store.LoadAllRows(ctx, stored) })
		for _, count := range []int{25, 600} {
			benchmarkCall(b, fmt.Sprintf("%s/%d rows", name, count), func() (*dataset.Dataset, error) {
				return store.LoadRows(ctx, stored, randomRowIndexes(count, d.RowCount))
			})
		}
	}
}

func BenchmarkRunsOnAMillionRows(b *testing.B) {
	store, ctx, d := repotest.OpenStore(b), b.Context(), repotest.NewTable(1_000_000, 4)
	submission := repotest.NewSubmission(b, repotest.ImportDataset(b, store, "table", d), "rbf,matern12,matern32,matern52,cauchy,imq", "1,2,3,4")
	ids := repotest.SeedSweep(b, store, submission, d).RunIDs
	found, err := store.LoadSelection(ctx, ids[0])
	must(b, err)
	benchmarkCall(b, "selection", func() (model.RunSelection, error) { return store.LoadSelection(ctx, ids[0]) })
	benchmarkCall(b, "members", func() ([]model.RowScore, error) {
		return store.ListMembers(ctx, ids[0], found.Prototypes[0].Row, 10_000, 100)
	})
	benchmarkCall(b, "witnesses of 24 runs at 600 rows", func() ([][]float64, error) { return store.LoadWitnesses(ctx, ids, randomRowIndexes(600, d.RowCount)) })
	for name, sql := range map[string]string{
		"prototypes with their cells": "SELECT cells::text FROM prototypes JOIN dataset_rows USING (dataset_id, row_index) WHERE run_id = 1",
		"labels":                      "SELECT label FROM dataset_rows WHERE dataset_id = 1 GROUP BY label",
		"mean witness":                "SELECT avg(witness)::text FROM run_rows WHERE run_id = 1",
	} {
		benchmarkCall(b, "SQL for "+name, func() ([]string, error) { return queryColumn[string](b, store, sql), nil })
	}
}

func randomRowIndexes(count, rows int) []int {
	indexes := make([]int, count)
	for i := range indexes {
		indexes[i] = rand.IntN(rows)
	}
	return indexes
}
