package service_test

import (
	"context"
	"math"
	"slices"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/jobs"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/repotest"
	"github.com/mmdcritic/mmdcritic/internal/service"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func TestCompareRuns_RecomputesLandmarkWitnesses(t *testing.T) {
	f, rows := newServiceFixture(t), repotest.NewTable(3000, 12)
	stored := repotest.ImportDataset(t, f.store, "large", rows)
	compareUnder := func(ctx context.Context, screen model.Screen, isLocal bool) service.RunComparison {
		submission := repotest.NewSubmission(t, stored, "rbf", "0.5x,2x")
		for i := range submission.Settings {
			s := &submission.Settings[i]
			s.Screen, s.Local, s.PrototypeCount = screen, isLocal, 4
		}
		plan, err := engine.Prepare(ctx, rows, submission.Settings)
		must(t, err)
		sweep, err := jobs.RunSweep(ctx, f.store, submission, plan, nil)
		must(t, err)
		compared, err := f.CompareRuns(ctx, slice.Map(sweep.RunIDs, func(id int64) model.Run {
			run, err := f.store.RunByID(ctx, id)
			must(t, err)
			return run
		}))
		must(t, err)
		return compared
	}
	for _, isLocal := range []bool{false, true} {
		expected, actual := compareUnder(t.Context(), model.AllPairsScreen, isLocal), compareUnder(t.Context(), model.LandmarkScreen, isLocal)
		for i, run := range actual.Runs {
			otherRows := slice.Map(actual.Runs[1-i].Prototypes, func(p model.Prototype) int { return p.Row })
			witnesses, err := f.store.LoadWitnesses(t.Context(), []int64{run.ID, expected.Runs[i].ID}, otherRows)
			must(t, err)
			if !slices.EqualFunc(witnesses[0], witnesses[1], func(a, b float64) bool { return math.Abs(a-b) < 2e-5 }) {
				t.Errorf("local %t: the stored witnesses are %v, expected %v", isLocal, witnesses[0], witnesses[1])
			}
			if a, b := actual.Pairs[1-i][i].CrossScore, expected.Pairs[1-i][i].CrossScore; math.Abs(a/b-1) > 1e-3 {
				t.Errorf("local %t: the cross-score is %g, expected %g", isLocal, a, b)
			}
		}
	}
}
