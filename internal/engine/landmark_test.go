package engine

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/kernelmean"
	"github.com/mmdcritic/mmdcritic/internal/landmark"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

const screenTestRowCount = 3000

// screenTestData generates the cell in a row and a column, for each kind of data that is hard for sampling.
var screenTestData = map[string]func(random *rand.Rand, row, column int) float64{
	"HiddenCluster": func(random *rand.Rand, row, _ int) float64 {
		if row%400 == 7 {
			return 9 + random.NormFloat64()/100
		}
		return random.NormFloat64()
	},
	"SortedRows": func(random *rand.Rand, row, column int) float64 {
		return float64(row/500*column%5) + random.NormFloat64()
	},
	"Duplicates": func(_ *rand.Rand, row, column int) float64 {
		return rand.New(rand.NewPCG(uint64(row%(1+row%3*200)), uint64(column))).NormFloat64()
	},
	"NearDuplicates": func(random *rand.Rand, row, _ int) float64 {
		return random.NormFloat64() * []float64{1, 1, 1, 1e-5}[row%4]
	},
	"OneHot": func(_ *rand.Rand, row, column int) float64 {
		if level := int(rand.New(rand.NewPCG(uint64(row), uint64(column/4))).ExpFloat64()); min(level, 3) == column%4 {
			return 1
		}
		return 0
	},
	"HeavyTails": func(random *rand.Rand, _, _ int) float64 { return random.NormFloat64() / random.NormFloat64() },
	"TwoDimensions": func(random *rand.Rand, _, column int) float64 {
		return random.NormFloat64() * float64(max(0, 2-column))
	},
}

// newScreenTestDataset returns 12 columns, and a label with a large class, a small one and a tiny one.
func newScreenTestDataset(kind string, seed uint64) *dataset.Dataset {
	random, d := rand.New(rand.NewPCG(seed, 17)), &dataset.Dataset{RowCount: screenTestRowCount}
	for column := range 12 {
		values := slice.Map(slice.Range(d.RowCount), func(row int) float64 { return screenTestData[kind](random, row, column) })
		d.Columns = append(d.Columns, dataset.Column{Name: strconv.Itoa(column), Role: dataset.Feature, Numbers: values})
	}
	labels := slice.Map(slice.Range(d.RowCount), func(int) string {
		return strconv.Itoa(min(2, int(random.ExpFloat64()*0.8)*int(1+random.Float64()*1.05)))
	})
	d.Columns = append(d.Columns, dataset.Column{Name: "label", Role: dataset.Label, Text: labels})
	return d
}

// assertScreensAgree runs request under both screens, and compares the selections and every row's witness.
// It returns the number of uncovered groups that it compared.
func assertScreensAgree(t *testing.T, d *dataset.Dataset, request model.Request) (uncoveredCount int) {
	t.Helper()
	request.Screen = string(model.AllPairsScreen)
	expectedResults := executeRequest(t, d, request)
	request.Screen = string(model.LandmarkScreen)
	for i, actual := range executeRequest(t, d, request) {
		expected := expectedResults[i]
		if actual.Screen != model.LandmarkScreen || expected.Screen != model.AllPairsScreen || expected.RowScores.WitnessBound != nil {
			t.Fatalf("run %d recorded the screens %s and %s", i, actual.Screen, expected.Screen)
		}
		uncoveredCount += len(actual.Uncovered)
		listRows := func(r *model.RunResult) []int {
			return append(listPrototypeRows(r.Prototypes), slice.Map(r.Criticisms, func(c model.Criticism) int { return c.Row })...)
		}
		if !slices.Equal(listRows(actual), listRows(expected)) {
			t.Fatalf("run %d selected %v, expected %v", i, listRows(actual), listRows(expected))
		}
		if math.Abs(actual.MMD2-expected.MMD2) > 1.5e-3*expected.MMD2+1e-14 {
			t.Errorf("run %d has MMD² %g, expected %g", i, actual.MMD2, expected.MMD2)
		}
		for j, g := range actual.Uncovered {
			if difference := math.Abs(g.Witness - expected.Uncovered[j].Witness); difference > 1e-5 || actual.RowScores.WitnessBound[g.Row] > 0 {
				t.Errorf("run %d: the witness of the uncovered row %d is off by %g, with the bound %g", i, g.Row, difference, actual.RowScores.WitnessBound[g.Row])
			}
		}
		for row, bound := range actual.RowScores.WitnessBound {
			difference := math.Abs(actual.RowScores.Witness[row] - expected.RowScores.Witness[row])
			if isSelected := slices.Contains(listRows(actual), row); difference > float64(bound)+1e-5 || isSelected && (bound > 0 || difference > 1e-12) {
				t.Fatalf("run %d: the witness of row %d is off by %g, with the bound %g (selected: %t)", i, row, difference, bound, isSelected)
			}
		}
	}
	return uncoveredCount
}

func TestLandmarkScreen_MatchesAllPairsOnHardData(t *testing.T) {
	t.Parallel()
	families := slice.Filter(kernel.Families, landmark.SupportsKernel)
	for kind := range screenTestData {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			seed := uint64(len(kind))
			assertScreensAgree(t, newScreenTestDataset(kind, seed), newTestRequest(12, 4, func(r *model.Request) {
				r.Kernel, r.Gamma = fmt.Sprint("rbf,", families[1+seed%uint64(len(families)-1)]), "0.05x,1x,30x"
				r.CriticismRule = string(model.CriticismRules[seed%uint64(len(model.CriticismRules))])
			}))
		})
	}
}

func TestLandmarkScreen_MatchesAllPairsUnderEverySetting(t *testing.T) {
	t.Parallel()
	for name, modify := range map[string]func(*model.Request){
		"Methods":         func(r *model.Request) { r.Method = "refined,protodash,protogreedy,k-medoids,random" },
		"Local":           func(r *model.Request) { r.Local, r.Method = true, "mmd-critic,protodash" },
		"PerLabel":        func(r *model.Request) { r.PerLabel = true },
		"CriticismKernel": func(r *model.Request) { r.CriticismKernel, r.CriticismGamma = "laplacian", "4x" },
		"FlatKernel":      func(r *model.Request) { r.Gamma = "0.0001x" },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			request := newTestRequest(8, 3, func(r *model.Request) { r.Gamma, r.Seed = "auto", 5 })
			modify(&request)
			assertScreensAgree(t, newScreenTestDataset("SortedRows", 1), request)
		})
	}
}

func TestLandmarkScreen_LeavesOtherRunsToAllPairs(t *testing.T) {
	t.Parallel()
	d := newScreenTestDataset("SortedRows", 2)
	for name, modify := range map[string]func(*model.Request){
		"a small dataset under auto": func(*model.Request) {},
		"the linear kernel":          func(r *model.Request) { r.Kernel, r.Screen = "linear", string(model.LandmarkScreen) },
	} {
		if r := executeRequest(t, d, newTestRequest(3, 1, modify))[0]; r.Screen != model.AllPairsScreen || r.RowScores.WitnessBound != nil {
			t.Errorf("%s got the screen %s", name, r.Screen)
		}
	}
}

func TestLandmarkScreen_RecomputesUncoveredWitnessesInEveryScope(t *testing.T) {
	t.Parallel()
	const farRowCount = 20
	d := newScreenTestDataset("SortedRows", 3).Take(slice.Range(800))
	for row := range farRowCount {
		d.Columns[0].Numbers[row] += 60
	}
	labels := d.Columns[len(d.Columns)-1].Text
	for row := range labels {
		labels[row] = strconv.Itoa(row % 2)
	}
	for _, scope := range []struct{ local, perLabel bool }{{}, {local: true}, {perLabel: true}} {
		request := newTestRequest(3, 1, func(r *model.Request) { r.Gamma, r.Local, r.PerLabel = "auto", scope.local, scope.perLabel })
		if assertScreensAgree(t, d, request) == 0 {
			t.Errorf("the scope %+v has no uncovered group", scope)
		}
	}
}

// A cancellingCoordinator has an empty cache, and cancels the run that starts the first all-pairs pass.
type cancellingCoordinator struct {
	Coordinator
	hasCancelled bool
}

func (*cancellingCoordinator) GetScreen(context.Context, backend.Digest, kernel.Kernel, model.BackendChoice) ([]byte, error) {
	return nil, nil
}

func (*cancellingCoordinator) PutScreen(context.Context, backend.Digest, kernel.Kernel, []byte, model.BackendChoice) error {
	return nil
}

func (*cancellingCoordinator) ShouldShard(time.Duration) bool { return true }

func (c *cancellingCoordinator) RunSharded(ctx context.Context, pass ShardedPass, progress func(float64)) (backend.PartialSums, error) {
	if pass.Task == nil {
		c.hasCancelled = true
		return backend.PartialSums{}, model.ErrCancelled
	}
	return pass.SumTiles(ctx, pass.Kernels, backend.TileRange{To: pass.TileCount}, progress)
}

func (*cancellingCoordinator) RunCancellable(ctx context.Context, _ int, execute func(context.Context) error) error {
	return execute(ctx)
}

func TestLandmarkScreen_RunsAfterOneCancelledInAClassPass(t *testing.T) {
	t.Parallel()
	d := newScreenTestDataset("SortedRows", 4).Take(slice.Range(800))
	// With nearly all rows of each class as prototypes, MMD² is too small to sample, so the first run changes to all pairs.
	request := newTestRequest(3, 0, func(r *model.Request) {
		r.Gamma, r.Method, r.PerLabel, r.Screen = "auto", "random,mmd-critic", true, string(model.LandmarkScreen)
	})
	plan, err := preparePlan(t, d, request)
	if err != nil {
		t.Fatal(err)
	}
	plan.sweep[0].PrototypeCount = len(plan.classes[0].rows) - 20
	coordinator, expected := &cancellingCoordinator{}, executeRequest(t, d, request)[1]
	var actual model.RunResult
	err = plan.ExecuteWith(t.Context(), coordinator, func(model.Progress) {}, func(_ int, r *model.RunResult) error {
		actual = *r
		return nil
	})
	if err != nil || !coordinator.hasCancelled || !slices.Equal(actual.RowScores.Nearest, expected.RowScores.Nearest) {
		t.Errorf("the second run has other nearest prototypes, or the error %v (first run cancelled: %t)", err, coordinator.hasCancelled)
	}
}

// A lateCompletingRefiner reports that it is complete when its test says so.
type lateCompletingRefiner struct {
	kernelmean.Refiner
	isComplete func() bool
}

func (r lateCompletingRefiner) IsComplete() bool { return r.isComplete() }

func TestSelectIn_EnforcesWitnessToleranceAfterLateChangeToAllPairs(t *testing.T) {
	t.Parallel()
	const prototypeCount, poolSize = 3, 300
	plan, err := preparePlan(t, newScreenTestDataset("SortedRows", 5), newTestRequest(prototypeCount, 1, func(r *model.Request) { r.Gamma = "auto" }))
	if err != nil {
		t.Fatal(err)
	}
	probe, err := landmark.NewProbe(t.Context(), plan.features, plan.kernels, poolSize, 1)
	if err != nil {
		t.Fatal(err)
	}
	partition, selectedCount := newProbePartition(probe, plan.kernels), 0
	partition.screen = func(_ context.Context, k kernel.Kernel) (backend.Sums, refinersByClass, error) {
		sums, refiner := probe.Sums(k)
		return sums, toGlobalRefiners(lateCompletingRefiner{refiner, func() bool { return selectedCount > prototypeCount }}), nil
	}
	selected, err := plan.resolveRun(0).selectIn(t.Context(), partition, func() { selectedCount++ })
	if err != nil {
		t.Fatal(err)
	}
	if maxBound := slices.Max(selected.problem.Bound); maxBound > selected.problem.Tolerances.Witness {
		t.Errorf("the largest bound is %g, expected at most %g", maxBound, selected.problem.Tolerances.Witness)
	}
}

func TestIsProbeAffordable(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		rowCount, prototypeCount int
		method                   model.Method
		expected                 bool
	}{{20_000, 20, model.MMDCritic, true}, {1_000_000, 100, model.ProtoDash, true}, {30_000, 1000, model.ProtoDash, false}} {
		workload := cpu.Workload{RowCount: test.rowCount, Width: 64, Kernels: []kernel.Family{kernel.RBF}}
		allPairsTime, _ := workload.Estimate()
		poolSize := min(landmark.CountPoolRows(test.rowCount, test.prototypeCount), test.rowCount/6)
		if actual := isProbeAffordable(workload, poolSize, []model.Settings{{Method: test.method, PrototypeCount: test.prototypeCount}}, allPairsTime); actual != test.expected {
			t.Errorf("%+v: got %t", test, actual)
		}
	}
}
