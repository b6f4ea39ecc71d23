// Package repotest opens stores for tests and benchmarks, and fills them faster than real runs could.
package repotest

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/postgres/pgtest"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// OpenStore returns a store on a new database. The test's package must call pgtest.Main.
func OpenStore(t testing.TB) *repo.Store {
	t.Helper()
	store, err := repo.Open(t.Context(), pgtest.NewDatabase(t))
	Must(t, err)
	t.Cleanup(store.Close)
	return store
}

// Must fails the test immediately if err is not nil.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// NewTable returns a seeded random table: features x0, x1, ..., a category, a label with three classes, and an id.
func NewTable(rows, features int) *dataset.Dataset {
	random := rand.New(rand.NewPCG(uint64(rows), uint64(features)))
	d := &dataset.Dataset{RowCount: rows}
	for i := range features {
		numbers := make([]float64, rows)
		for row := range numbers {
			numbers[row] = random.NormFloat64()
		}
		d.Columns = append(d.Columns, dataset.Column{Name: fmt.Sprint("x", i), Role: dataset.Feature, Numbers: numbers})
	}
	colours, classes, ids := make([]string, rows), make([]string, rows), make([]string, rows)
	for row := range rows {
		colours[row], classes[row], ids[row] = []string{"red", "blue"}[random.IntN(2)], fmt.Sprint("class ", random.IntN(3)), fmt.Sprint("r", row)
	}
	d.Columns = append(d.Columns,
		dataset.Column{Name: "colour", Role: dataset.Category, Text: colours},
		dataset.Column{Name: "class", Role: dataset.Label, Text: classes},
		dataset.Column{Name: "key", Role: dataset.ID, Text: ids})
	return d
}

// ImportDataset stores d under name.
func ImportDataset(t testing.TB, store *repo.Store, name string, d *dataset.Dataset) repo.Dataset {
	t.Helper()
	imported, err := store.ImportDataset(t.Context(), d, repo.ImportNames{Explicit: name})
	Must(t, err)
	return imported.Dataset
}

// NewSubmission returns a sweep with default settings over the comma-separated kernels and gammas.
func NewSubmission(t testing.TB, d repo.Dataset, kernels, gammas string) repo.SweepSubmission {
	t.Helper()
	request := model.DefaultRequest()
	request.Kernel, request.Gamma = kernels, gammas
	settings, err := request.ExpandSweep(d.Summary)
	Must(t, err)
	return repo.SweepSubmission{Dataset: d, Settings: settings}
}

var fakeJobCount atomic.Int64

// CreateSweep stores a sweep under a fake, negative job id, so that the caller can act as its worker.
func CreateSweep(t testing.TB, store *repo.Store, submission repo.SweepSubmission) (sweep repo.Sweep, jobID int64) {
	t.Helper()
	jobID = -fakeJobCount.Add(1)
	sweep, err := store.CreateSweep(t.Context(), submission, func(context.Context, pgx.Tx, repo.TaskKind, model.Workload) (int64, error) {
		return jobID, nil
	})
	Must(t, err)
	return sweep, jobID
}
