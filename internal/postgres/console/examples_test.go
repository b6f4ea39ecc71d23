package console

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/ingest"
	"github.com/mmdcritic/mmdcritic/internal/jobs"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/repo/repotest"
)

// seedDatabase stores a labelled dataset with finished runs, a map, an audit and a two-sample test, so that every view has rows.
func seedDatabase(t *testing.T, ownerURL string) {
	t.Helper()
	ctx := t.Context()
	table := "x,y,kind\n"
	for i := range 60 {
		table += fmt.Sprintf("%d,%d,%c\n", i*i%37, i*7%23, 'a'+i%3)
	}
	data, err := ingest.Read(ctx, ingest.Source{Name: "points.csv", ReaderAt: strings.NewReader(table), Size: int64(len(table))}, ingest.Options{Label: "kind"})
	requireNoError(t, err)
	store, err := repo.Open(ctx, ownerURL)
	requireNoError(t, err)
	defer store.Close()
	imported, err := store.ImportDataset(ctx, data, repo.ImportNames{Explicit: "points"})
	requireNoError(t, err)
	request := model.DefaultRequest()
	request.Kernel, request.PrototypeCount = "rbf,cauchy", 5
	settings, err := request.ExpandSweep(imported.Summary)
	requireNoError(t, err)
	plan, err := engine.Prepare(ctx, data, settings)
	requireNoError(t, err)
	_, err = jobs.RunSweep(ctx, store, repo.SweepSubmission{Dataset: imported.Dataset, Settings: settings}, plan, func(model.Progress) {})
	requireNoError(t, err)
	request.Scale, request.Predictions = "learned", "y"
	explaining, err := request.ExpandSweep(imported.Summary)
	requireNoError(t, err)
	predictions, err := data.PredictionsInColumn("y")
	requireNoError(t, err)
	plan, err = engine.SweepData{Dataset: data, Predictions: predictions, TestDataset: data}.Prepare(ctx, explaining)
	requireNoError(t, err)
	_, err = store.SavePreprocessing(ctx, imported.ID, explaining[0], plan.Predictions(), plan.Scaler())
	requireNoError(t, err)
	_, err = jobs.RunSweep(ctx, store, repo.SweepSubmission{Dataset: imported.Dataset, Settings: explaining}, plan, func(model.Progress) {})
	requireNoError(t, err)
	repotest.SeedAudit(t, store, imported.Dataset)
	_, err = jobs.ComputeMap(ctx, store, model.MapKey{DatasetID: imported.ID, Scale: settings[0].Scale}, nil)
	requireNoError(t, err)
	test, err := model.DefaultTwoSampleRequest().Validate(imported.Summary, imported.Summary)
	requireNoError(t, err)
	testPlan, err := engine.PrepareTwoSample(ctx, data, data, test)
	requireNoError(t, err)
	_, err = jobs.RunTwoSample(ctx, store, imported.Dataset, imported.Dataset, test, testPlan, nil)
	requireNoError(t, err)
	requireNoError(t, jobs.RunSeries(ctx, store, func(ctx context.Context, enqueue repo.EnqueueFunc) error {
		sample := model.Sample{DatasetID: imported.ID, RowCount: data.RowCount}
		_, err := store.CreateSeries(ctx, model.Series{Settings: test, Reference: sample, Batches: []model.Batch{{Sample: sample}}}, enqueue)
		return err
	}, nil))
	seedRareGroupRun(t, store)
}

// seedRareGroupRun stores a run that has an uncovered group, in which a model's predictions are wrong.
func seedRareGroupRun(t *testing.T, store *repo.Store) {
	t.Helper()
	data := repotest.NewTableWithRareGroup(600)
	stored := repotest.ImportDataset(t, store, "rare", data)
	request := model.DefaultRequest()
	request.PrototypeCount, request.Predictions = 3, "guess"
	settings, err := request.ExpandSweep(stored.Summary)
	requireNoError(t, err)
	predictions, err := data.PredictionsInColumn("guess")
	requireNoError(t, err)
	plan, err := engine.SweepData{Dataset: data, Predictions: predictions}.Prepare(t.Context(), settings)
	requireNoError(t, err)
	_, err = store.SavePreprocessing(t.Context(), stored.ID, settings[0], plan.Predictions(), plan.Scaler())
	requireNoError(t, err)
	_, err = jobs.RunSweep(t.Context(), store, repo.SweepSubmission{Dataset: stored, Settings: settings}, plan, nil)
	requireNoError(t, err)
}

func TestQuery_ExamplesAndDocumentedViewsReturnRows(t *testing.T) {
	t.Parallel()
	ownerURL := newMigratedDatabase(t)
	seedDatabase(t, ownerURL)
	c := openConsole(t, ownerURL, "")

	var queries []string
	examples, err := c.ListExamples(t.Context())
	requireNoError(t, err)
	assertEqual(t, len(examples), len(Examples)+2)
	for _, example := range examples {
		queries = append(queries, example.SQL)
	}
	docs, err := os.ReadFile("../../../docs/sql.md")
	requireNoError(t, err)
	blocks := regexp.MustCompile("(?s)```sql\n(.*?)```").FindAllStringSubmatch(string(docs), -1)
	if blocks == nil {
		t.Error("the docs have no queries")
	}
	for _, block := range blocks {
		queries = append(queries, block[1])
	}
	for _, documented := range regexp.MustCompile(`(?m)^### (\w+)$`).FindAllStringSubmatch(string(docs), -1) {
		queries = append(queries, "TABLE "+documented[1])
	}
	for _, sql := range queries {
		if result, err := c.Query(t.Context(), sql, PageLimits); err != nil || len(result.Rows) == 0 {
			t.Errorf("no rows (%v) from:\n%s", err, sql)
		}
	}
}

func TestViews_ListsOnlyReadableViews(t *testing.T) {
	t.Parallel()
	ownerURL := newMigratedDatabase(t)
	requireNoError(t, execSQL(t, ownerURL, "COMMENT ON VIEW notes IS 'Notes.'; COMMENT ON COLUMN notes.note IS 'A note.'"))
	views, err := openConsole(t, ownerURL, "").Views(t.Context())
	requireNoError(t, err)
	assertEqual(t, views[0].Name, "datasets")
	assertEqual(t, views[len(views)-1], View{"notes", "Notes.", []ViewColumn{{"note", "text", "A note."}}})
}
