package repotest

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// SeedSweep stores a finished sweep whose results are well-formed but random. d holds the rows of submission.Dataset.
func SeedSweep(t testing.TB, store *repo.Store, submission repo.SweepSubmission, d *dataset.Dataset) repo.Sweep {
	t.Helper()
	sweep, jobID := CreateSweep(t, store, submission)
	scaler := submission.Settings[0].Scale.Fit(d)
	for i, id := range sweep.RunIDs {
		Must(t, store.SaveResult(t.Context(), jobID, id, newRandomResult(d, submission.Settings[i], scaler, uint64(id))))
	}
	return sweep
}

func newRandomResult(d *dataset.Dataset, s model.Settings, scaler dataset.Scaler, seed uint64) *model.RunResult {
	random := rand.New(rand.NewPCG(seed, 0))
	selectedRows, labels := random.Perm(d.RowCount)[:s.PrototypeCount+s.CriticismCount], d.Labels()
	r := &model.RunResult{
		Gamma: s.Gamma.Value, Backend: "cpu", Device: "none", MeanKernel: 0.6, MeanDiagonal: 1, Coverage: 1 + random.Float64(),
		RowScores: model.RowScores{Witness: make([]float64, d.RowCount), Nearest: make([]int32, d.RowCount), Distance: make([]float64, d.RowCount)},
		Scaler:    scaler,
	}
	members := make([]int, s.PrototypeCount)
	for row := range d.RowCount {
		nearest := random.IntN(s.PrototypeCount)
		members[nearest]++
		r.RowScores.Witness[row], r.RowScores.Nearest[row], r.RowScores.Distance[row] = random.NormFloat64()/100, int32(selectedRows[nearest]), 3*random.Float64()
	}
	for i, row := range selectedRows {
		selected := model.SelectedRow{Row: row, Witness: r.RowScores.Witness[row]}
		if labels != nil {
			selected.Label, r.Accuracy = labels[row], new(random.Float64())
		}
		if i < s.PrototypeCount {
			r.MMD2 = 0.1 / float64(i+1)
			r.Prototypes = append(r.Prototypes, model.Prototype{SelectedRow: selected, MMD2: r.MMD2, MemberCount: members[i]})
		} else {
			r.Criticisms = append(r.Criticisms, model.Criticism{SelectedRow: selected, Nearest: int(r.RowScores.Nearest[row]), Distance: r.RowScores.Distance[row]})
		}
	}
	return r
}

// SeedRuns stores count runs for list queries, in sweeps of ten spread over a year, on 20 datasets named "table 0" to "table 19". Most are
// done, but none has prototypes. A third have a name such as "Trial 42", and a tenth a note that contains "drift".
func SeedRuns(t testing.TB, store *repo.Store, count int) {
	t.Helper()
	var datasets []int64
	for i := range 20 {
		datasets = append(datasets, ImportDataset(t, store, fmt.Sprint("table ", i), NewTable(100+i, 2)).ID)
	}
	_, err := store.Pool().Exec(t.Context(), `
		WITH sweep AS (
			INSERT INTO store.sweeps (dataset_id, scale)
			SELECT ($1::bigint[])[n % 20 + 1], 'standard' FROM generate_series(1, $2::integer / 10) n
			RETURNING *
		)
		INSERT INTO store.runs (
			sweep_id, dataset_id, scale, created_at, finished_at, status, error, name, note,
			method, kernel, gamma_asked, gamma_relative, prototype_count, criticism_count, criticism_rule, backend_asked,
			gamma, mmd2, mean_kernel, coverage, accuracy, recomputed_rows, arbitrary_criticisms,
			backend, device, version, features_seconds, means_seconds, picks_seconds
		)
		SELECT sweep.id, dataset_id, scale, created, created, status, CASE status WHEN 'failed' THEN 'the disk is full' END,
			CASE WHEN n % 3 = 0 THEN 'Trial ' || n ELSE '' END,
			CASE WHEN n % 10 = 0 THEN 'Checked for drift against last month, which had a wider kernel.' ELSE '' END,
			'mmd-critic', ('{rbf,matern12,matern32,matern52,cauchy,imq}'::text[])[n % 6 + 1], 2 ^ (i - 5), true,
			5 + sweep.id % 50, 5, 'diverse', 'auto', outcome.*
		FROM sweep
		CROSS JOIN generate_series(0, 9) i
		CROSS JOIN LATERAL (SELECT sweep.id * 10 + i, now() - interval '365 days' * (1 - sweep.id * 10.0 / $2)) AS numbered (n, created)
		CROSS JOIN LATERAL (SELECT CASE n % 47 WHEN 0 THEN 'failed' WHEN 1 THEN 'cancelled' ELSE 'done' END) AS ended (status)
		LEFT JOIN LATERAL (
			SELECT 2 ^ (i - 5) * (0.5 + random()), random() / 10, 0.6, 1 + random(), random(), 25, 0,
				'cpu', 'avx512-vnni, 8 threads', 'v0.1.0', random(), random(), random()
			WHERE status = 'done'
		) outcome ON true
		ORDER BY n`, datasets, count)
	Must(t, err)
	_, err = store.Pool().Exec(t.Context(), "VACUUM ANALYZE store.datasets, store.sweeps, store.runs") // as autovacuum soon would
	Must(t, err)
}
