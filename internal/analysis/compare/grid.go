package compare

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A SweepGrid arranges runs whose prototypes differ only because of kernel and gamma. Every Score is comparable within one
// grid.
type SweepGrid struct {
	Name       string // the settings that distinguish its runs from the others, such as "protodash, 20 prototypes"
	IsPartial  bool   // some of the compared runs are not in the grid
	Kernels    []kernel.Family
	Gammas     []model.Gamma // ascending; relative to the automatic gamma if all were specified that way, otherwise absolute
	RunIndexes [][]int       // [kernel][gamma]: an index into Comparison.Runs, or -1; the first of duplicate runs
}

// gridSettings describes the settings of r that all runs in a grid must share.
func gridSettings(r Run) []string {
	s := r.Settings
	parts := []string{string(s.Method)}
	if s.UsesSeed() {
		parts = append(parts, fmt.Sprint("seed ", s.Seed))
	}
	if s.Scope() != model.Global {
		parts = append(parts, string(s.Scope()))
	}
	if s.Predictions != "" {
		parts = append(parts, "predictions "+s.Predictions)
	}
	if r.TestDatasetName != "" {
		parts = append(parts, "test "+r.TestDatasetName)
	}
	return append(parts, fmt.Sprint("scale ", s.DescribeFeatures()), format.Plural(s.PrototypeCount, "prototype"))
}

func buildGrids(runs []Run) []SweepGrid {
	settingsByRun := slice.Map(runs, gridSettings)
	isDistinguishing := func(setting string) bool {
		return slices.ContainsFunc(settingsByRun, func(settings []string) bool { return !slices.Contains(settings, setting) })
	}
	name := func(r Run) string {
		return cmp.Or(strings.Join(slice.Filter(gridSettings(r), isDistinguishing), ", "), "the runs with no further setting")
	}
	var grids []SweepGrid
	for _, runIndexes := range groupRunsBy(runs, name) {
		if g := newGrid(name(runs[runIndexes[0]]), runs, runIndexes); len(g.Kernels)*len(g.Gammas) > 1 {
			grids = append(grids, g)
		}
	}
	return grids
}

func newGrid(name string, runs []Run, runIndexes []int) SweepGrid {
	kernels := slice.Map(runIndexes, func(i int) kernel.Family { return runs[i].Settings.Kernel })
	gammas := slice.Map(runIndexes, func(i int) model.Gamma { return runs[i].Settings.Gamma })
	if slices.ContainsFunc(gammas, func(g model.Gamma) bool { return !g.Relative }) {
		gammas = slice.Map(runIndexes, func(i int) model.Gamma { return model.Gamma{Value: runs[i].Metrics.Gamma} })
	}
	g := SweepGrid{
		Name:      name,
		IsPartial: len(runIndexes) < len(runs),
		Kernels:   slice.Filter(kernel.Families, func(f kernel.Family) bool { return slices.Contains(kernels, f) }),
		Gammas:    slices.Compact(slices.SortedFunc(slices.Values(gammas), func(a, b model.Gamma) int { return cmp.Compare(a.Value, b.Value) })),
	}
	g.RunIndexes = slice.Map(g.Kernels, func(kernel.Family) []int { return slices.Repeat([]int{noIndex}, len(g.Gammas)) })
	for i, runIndex := range slices.Backward(runIndexes) {
		g.RunIndexes[slices.Index(g.Kernels, kernels[i])][slices.Index(g.Gammas, gammas[i])] = runIndex
	}
	return g
}
