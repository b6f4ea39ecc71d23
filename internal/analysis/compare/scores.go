package compare

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats/scalar"
	"gonum.org/v1/gonum/stat"

	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A Score is a metric that is comparable across the runs, with its value for each run.
type Score struct {
	Name           string
	Meaning        string // one sentence
	HigherIsBetter bool
	IsFraction     bool // the values are in [0, 1], and are shown as percentages
	Values         []float64
	IsBest         []bool // per run: it is better than some comparable run, and none is better than it
}

// FormatValue formats the value of the run with the given index.
func (s Score) FormatValue(runIndex int) string {
	switch v := s.Values[runIndex]; {
	case s.IsFraction:
		return format.Percent(v)
	case v >= 0.1 && v < 10:
		return fmt.Sprintf("%.3f", v) // aligns cross-scores above and below 1
	default:
		return format.Number(v)
	}
}

func computeScores(runs []Run, pairs [][]PairScores) []Score {
	allRuns := groupRunsBy(runs, func(Run) bool { return true })
	scores := []Score{Score{
		Name:    "Coverage distance",
		Meaning: "The mean distance from a row to its nearest prototype; lower is better.",
		Values:  slice.Map(runs, func(r Run) float64 { return r.Metrics.Coverage }),
	}.withBestMarked(groupRunsBy(runs, Run.featureKey))}
	scores = append(scores, computeModelScores(runs)...)
	if !runsDiffer(runs, Run.mmdDefinition) {
		return append(scores, Score{
			Name:    "MMD²",
			Meaning: "How far the prototypes are from the data, under the kernel and gamma that these runs share; lower is better.",
			Values:  slice.Map(runs, func(r Run) float64 { return r.Metrics.MMD2 }),
		}.withBestMarked(allRuns))
	}
	return append(scores, Score{
		Name:    "Mean cross-score",
		Meaning: "How well the prototypes score under every run's kernel and gamma, as the geometric mean of their cross-scores; lower is better.",
		Values:  meanCrossScores(runs, pairs),
	}.withBestMarked(allRuns))
}

// withBestMarked returns s with IsBest set for the best runs in each group.
func (s Score) withBestMarked(groups [][]int) Score {
	s.IsBest = make([]bool, len(s.Values))
	for _, runs := range groups {
		values := slice.Map(runs, func(run int) float64 { return s.Values[run] })
		best, worst := slices.Min(values), slices.Max(values)
		if s.HigherIsBetter {
			best, worst = worst, best
		}
		// Rounding differences from summation order must not separate two runs with the same selection.
		tiesWithBest := func(v float64) bool { return scalar.EqualWithinRel(v, best, 1e-6) }
		for _, run := range runs {
			s.IsBest[run] = tiesWithBest(s.Values[run]) && !tiesWithBest(worst)
		}
	}
	return s
}

// meanCrossScores averages every run's cross-scores over the same references: the valid ones, or all if none is valid. The mean
// is geometric because cross-scores are ratios, and the largest would dominate an arithmetic mean.
func meanCrossScores(runs []Run, pairs [][]PairScores) []float64 {
	var weights []float64
	if runsDiffer(runs, Run.isValidReference) {
		weights = slice.Map(runs, func(r Run) float64 {
			if r.isValidReference() {
				return 1
			}
			return 0
		})
	}
	return slice.Map(pairs, func(row []PairScores) float64 {
		return stat.GeometricMean(slice.Map(row, func(p PairScores) float64 { return p.CrossScore }), weights)
	})
}

func listCaveats(runs []Run) []string {
	var caveats []string
	if runsDiffer(runs, func(r Run) string { return r.Settings.SubsetKey.Roles }) {
		caveats = append(caveats, "These runs compare different columns, so coverage and other distances compare only among runs with the same columns. "+
			"Tables mark the columns that the first run did not compare.")
	}
	if runsDiffer(runs, Run.describeScale) {
		caveats = append(caveats, "These runs scale the data differently, so coverage and other distances compare only among runs with the same scale.")
	}
	if runsDiffer(runs, func(r Run) int { return len(r.Prototypes) }) {
		caveats = append(caveats, "These runs have different numbers of prototypes, and more prototypes tend to score better.")
	}
	if runsDiffer(runs, func(r Run) bool { return r.Settings.Method.IsWeighted() }) {
		caveats = append(caveats, "Some of these runs weight their prototypes, which lowers their MMD² and cross-scores. Coverage and accuracy take no account of weights.")
	}
	if runsDiffer(runs, func(r Run) bool { return r.Settings.Scope() == model.Global }) {
		caveats = append(caveats, "Only some of these runs used the labels for selection, which tends to raise their accuracy.")
	}
	if runsDiffer(runs, Run.predictionsName) || runsDiffer(runs, Run.testDatasetName) {
		caveats = append(caveats, "These runs differ in their predictions or test data. Fidelity and test scores are shown if all have them, and compare only where those are the same.")
	}
	if runsDiffer(runs, Run.hasUsableGamma) {
		caveats = append(caveats, "Some runs are flagged for a gamma too large or too small, so the mean cross-score leaves out their kernels.")
	}
	if runsDiffer(runs, Run.hasZeroMMD2) && runsDiffer(runs, Run.mmdDefinition) {
		caveats = append(caveats, "Some runs have an MMD² of nearly 0, as weights can give under the linear kernel. "+
			"A ratio to that is meaningless, so the mean cross-score excludes them as references.")
	}
	if runsDiffer(runs, func(r Run) bool { return r.Metrics.UncoveredRowCount == nil }) {
		caveats = append(caveats, "Only some of these runs searched for uncovered groups.")
	}
	return caveats
}

func (r Run) featureKey() string { return r.Settings.DescribeFeatures() }

func (r Run) describeScale() string { return r.Settings.DescribeScale() }

// An mmdDefinition holds everything that determines how MMD² is computed. Two values are comparable only under the same
// definition.
type mmdDefinition struct {
	featureKey       string
	kernel           kernel.Kernel
	scope            model.Scope
	excludedRowCount int
}

func (r Run) mmdDefinition() mmdDefinition {
	k := kernel.Kernel{Family: r.Settings.Kernel, Gamma: r.Metrics.Gamma}
	return mmdDefinition{r.featureKey(), kernel.Kernel{Family: k.Family, Gamma: k.EffectiveGamma()}, r.Settings.Scope(), r.Metrics.ExcludedRowCount}
}

func (r Run) hasUsableGamma() bool { return r.Metrics.Degeneracy == "" }

func (r Run) hasZeroMMD2() bool { return r.Metrics.MMD2 <= kernel.TieTolerance*r.Metrics.MeanDiagonal }

// isValidReference reports whether cross-scores under the run's kernel are meaningful.
func (r Run) isValidReference() bool { return r.hasUsableGamma() && !r.hasZeroMMD2() }
