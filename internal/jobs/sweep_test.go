package jobs

import (
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/repo/repotest"
)

func TestWorkSweep(t *testing.T) {
	t.Parallel()
	const trainingOverflow, testOverflow = "polynomial kernel passes the limit of 1e+30 on these features", "passes the limit of 1e+30 on the new rows"
	for name, c := range map[string]struct {
		kernels, gammas string
		testOutlier     float64
		expectedErrors  []string // by run; "" for a run that finishes
	}{
		"OneInvalidRun":      {"rbf,polynomial", "1e12,auto", 0, []string{"", "", trainingOverflow, ""}},
		"OnlyInvalidRuns":    {"polynomial", "1e12,5e-324x", 0, []string{trainingOverflow, "gamma 5e-324x comes to 0"}},
		"OverflowOnTestRows": {"polynomial,rbf", "auto", 1e9, []string{testOverflow, ""}},
	} {
		t.Run(name, func(t *testing.T) {
			f := newJobsFixture(t)
			f.submission = repotest.NewSubmission(t, f.submission.Dataset, c.kernels, c.gammas)
			if c.testOutlier != 0 {
				test := repotest.NewTable(20, 3)
				test.Columns[0].Numbers[0] = c.testOutlier
				f.submission.Test = repotest.ImportDataset(t, f.store, "test", test).AsTestDataset()
			}
			ids := f.submitSweep(f.startWorker(nil))
			f.waitForQuery("SELECT count(*)::text FROM runs WHERE status IN ('queued', 'running')", "0")
			tasks, err := f.store.TasksByID(t.Context(), repo.RunKind, ids...)
			must(t, err)
			for i, expected := range c.expectedErrors {
				if task := tasks[ids[i]]; (task.Status == model.Done) != (expected == "") || !strings.Contains(task.Error, expected) {
					t.Errorf("run %d is %s with error %q, expected error %q", i, task.Status, task.Error, expected)
				}
			}
		})
	}
}
