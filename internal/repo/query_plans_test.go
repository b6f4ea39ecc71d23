package repo_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/repo/repotest"
)

// singleKeyQueries each select one run, dataset, map or test from a view.
var singleKeyQueries = []string{
	"datasets WHERE id = 2", "dataset_rows WHERE dataset_id = 2", "dataset_rows WHERE dataset = 'table 2'", "predictions WHERE dataset_id = 2",
	"runs WHERE id = 2", "prototypes WHERE run_id = 2", "criticisms WHERE run_id = 2", "run_rows WHERE run_id = 2",
	"learned_weights WHERE run_id = 2", "test_curves WHERE run_id = 2", "test_confusions WHERE run_id = 2",
	"prototypes JOIN dataset_rows USING (dataset_id, row_index) WHERE run_id = 2",
	"criticisms JOIN dataset_rows USING (dataset_id, row_index) WHERE run_id = 2",
	"run_rows JOIN dataset_rows USING (dataset_id, row_index) WHERE run_id = 2",
	"run_rows JOIN predictions USING (dataset_id, row_index) WHERE run_id = 2",
	"uncovered WHERE run_id = 2", "uncovered_members WHERE run_id = 2", "disagreements WHERE run_id = 2",
	"profiles WHERE run_id = 2", "profile_columns WHERE run_id = 2", "profile_levels WHERE run_id = 2",
	"audits WHERE id = 2", "audit_checks WHERE audit_id = 2", "audit_label_issues WHERE audit_id = 2", "audit_outliers WHERE audit_id = 2",
	"audit_duplicates WHERE audit_id = 2", "audit_leaks WHERE audit_id = 2", "audit_rows WHERE audit_id = 2",
	"maps WHERE id = 2", "map_points WHERE map_id = 2",
	"two_samples WHERE id = 2", "two_sample_columns WHERE test_id = 2", "two_sample_rows WHERE test_id = 2",
	"drift_series WHERE id = 2", "drift_batches WHERE series_id = 2", "drift_batch_columns WHERE series_id = 2",
}

func TestViews_SingleKeyQueryReadsOnlyMatchingRows(t *testing.T) {
	t.Parallel()
	store := repotest.OpenStore(t)
	for _, view := range queryColumn[string](t, store, "SELECT viewname::text FROM pg_views WHERE schemaname = 'public'") {
		if !slices.ContainsFunc(singleKeyQueries, func(from string) bool { return strings.HasPrefix(from, view+" WHERE") }) {
			t.Errorf("no query covers view %s", view)
		}
	}
	for i := 1; i <= 3; i++ {
		populateViews(t, store, i, i)
	}
	before := map[string]tableReads{}
	for _, from := range singleKeyQueries {
		before[from] = countTableReads(t, store, from)
	}
	// The second dataset gets another run, map and test, and then there are more datasets.
	for i, table := range []int{2, 4, 5} {
		populateViews(t, store, table, 10+i)
	}
	for _, from := range singleKeyQueries {
		if after := countTableReads(t, store, from); !maps.Equal(after, before[from]) {
			t.Errorf("%s\nread %v\nthen %v", from, before[from], after)
		}
	}
}

// populateViews adds rows to every view for one table, which it imports if necessary.
func populateViews(t *testing.T, store *repo.Store, table, seed int) {
	t.Helper()
	ctx, ignoreProgress, d := t.Context(), func(model.Progress) {}, repotest.NewTableWithRareGroup(600+table)
	stored := repotest.ImportDataset(t, store, fmt.Sprint("table ", table), d)

	request := model.DefaultRequest()
	request.Scale, request.Predictions, request.Seed = "learned", "guess", uint64(seed)
	request.PrototypeCount = 3 // so that none is in the rare group
	settings, err := request.ExpandSweep(stored.Summary)
	must(t, err)
	data, err := store.LoadSweepInput(ctx, stored.ID, settings[0], stored.AsTestDataset())
	must(t, err)
	data.Weights = []dataset.ColumnWeight{{Column: "x0", Weight: 1}, {Column: "x1", Weight: 2}, {Column: "colour", Weight: 1}} // as if learned
	plan, err := engine.SweepData(data).Prepare(ctx, settings)
	must(t, err)
	_, err = store.SavePreprocessing(ctx, stored.ID, settings[0], plan.Predictions(), plan.Scaler())
	must(t, err)
	sweep, job := repotest.CreateSweep(t, store, repo.SweepSubmission{Dataset: stored, Settings: settings, Test: stored.AsTestDataset()})
	must(t, plan.Execute(ctx, ignoreProgress, func(_ int, r *model.RunResult) error { return store.SaveResult(ctx, job, sweep.RunIDs[0], r) }))

	repotest.SeedAudit(t, store, stored)

	job = int64(1000 + seed)
	_, err = store.RequestMap(ctx, model.MapKey{DatasetID: stored.ID, Scale: dataset.Standard, Seed: uint64(seed)}, enqueueAsJob(job))
	must(t, err)
	must(t, store.SaveLayout(ctx, job, model.MapLayout{Projection: model.TSNE, Rows: []int{0, 1}, X: []float32{0, 1}, Y: []float32{1, 0}}))

	testRequest := model.DefaultTwoSampleRequest()
	testRequest.Permutations = 9
	testSettings, err := testRequest.Validate(stored.Summary, stored.Summary)
	must(t, err)
	test, err := engine.PrepareTwoSample(ctx, d, repotest.NewTable(50, 2), testSettings)
	must(t, err)
	result, err := test.Execute(ctx, ignoreProgress)
	must(t, err)
	id, err := store.CreateTwoSample(ctx, stored, stored, testSettings, enqueueAsJob(-job))
	must(t, err)
	must(t, store.SaveTwoSample(ctx, -job, id, result))

	job = int64(-1000 - seed)
	sample := model.Sample{DatasetID: stored.ID, RowCount: d.RowCount}
	_, err = store.CreateSeries(ctx, model.Series{Settings: testSettings, Reference: sample, Batches: []model.Batch{{Sample: sample}}}, enqueueAsJob(job))
	must(t, err)
	must(t, store.SaveBatch(ctx, job, 0, model.Batch{Result: &model.BatchResult{DriftSummary: result.DriftSummary, Columns: result.Columns}}))
}

// tableReads counts the rows read from each table, including those that a filter removed.
type tableReads map[string]float64

func countTableReads(t *testing.T, store *repo.Store, from string) tableReads {
	t.Helper()
	var plans []struct{ Plan planNode }
	must(t, pgx.BeginFunc(t.Context(), store.Pool(), func(tx pgx.Tx) error {
		// The planner would otherwise scan such small tables sequentially, whatever indexes the view can use.
		if _, err := tx.Exec(t.Context(), "SET LOCAL enable_seqscan = off"); err != nil {
			return err
		}
		return tx.QueryRow(t.Context(), "EXPLAIN (ANALYZE, FORMAT JSON) SELECT * FROM "+from).Scan(&plans)
	}))
	if plans[0].Plan.ActualRows == 0 {
		t.Errorf("no rows from %s", from)
	}
	reads := tableReads{}
	plans[0].Plan.count(reads)
	return reads
}

type planNode struct {
	Table      string  `json:"Relation Name"`
	Loops      float64 `json:"Actual Loops"`
	ActualRows float64 `json:"Actual Rows"`
	Filtered   float64 `json:"Rows Removed by Filter"`
	Plans      []planNode
}

func (n planNode) count(reads tableReads) {
	if n.Table != "" {
		reads[n.Table] += n.Loops * (n.ActualRows + n.Filtered)
	}
	for _, child := range n.Plans {
		child.count(reads)
	}
}
