package selection

import (
	"math"
	"slices"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func TestMethods_SkipIneligibleRows(t *testing.T) {
	f := newGaussianFeatures(90, 3, 0, 1)
	ineligible := slice.Map(slice.Range(90), func(row int) bool { return row%9 != 4 })
	for name, method := range methods {
		for _, count := range []int{1, 7, 10} {
			problem := newScreenedProblem(t, cpu.New(f), f, kernel.Kernel{Family: kernel.RBF, Gamma: 0.2})
			problem.Ineligible = ineligible
			p, err := method.Select(t.Context(), problem, newMethodParams(count, 1))
			if err != nil {
				t.Fatal(name, err)
			}
			c, err := criticismRules[model.Diverse].Select(t.Context(), problem, p, newCriticismParams(20, 0))
			if rows := slices.Sorted(slices.Values(slices.Concat(p.Rows, c.Rows))); err != nil || !slices.Equal(rows, problem.removeIneligible(slice.Range(90))) {
				t.Errorf("%s, %d prototypes: selected %v (%v), expected the 10 eligible rows", name, count, rows, err)
			}
		}
	}
}

func TestCriticismRule_DiverseStaysInformativeAfterManySelections(t *testing.T) {
	f := newGaussianFeatures(400, 30, 0, 1)
	k := kernel.Kernel{Family: kernel.RBF, Gamma: 1.0 / 500}
	got, _ := selectWithDefaults(t, cpu.New(f), f, k, 5, 80)
	if late := got.criticisms[60:]; slices.IsSorted(late) || slices.Max(late) < 200 {
		t.Errorf("criticisms 61 to 80 are %v, which follow the order of the rows", late)
	}
}

func TestCriticismRule_NegativeZeroIsADuplicate(t *testing.T) {
	f := newGaussianFeatures(4, 1, 0, 1)
	copy(f.Float64, []float64{0, math.Copysign(0, -1), 0, 3})
	if got, _ := selectWithDefaults(t, cpu.New(f), f, kernel.Kernel{Family: kernel.RBF, Gamma: 1}, 1, 3); !slices.Equal(got.criticisms, []int{3}) {
		t.Errorf("criticisms %v, expected [3]", got.criticisms)
	}
}
