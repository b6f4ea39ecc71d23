// Package compare compares finished runs on one dataset. It needs only the rows that they selected.
//
// MMD² values under different kernels or gammas are not comparable, so runs are ranked by MMD² only if they share both.
package compare

import (
	"context"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A Run holds the parts of a finished run that a comparison needs.
type Run struct {
	ID              int64
	DatasetName     string
	TestDatasetName string // "" if the run has no held-out data
	Settings        model.Settings
	Metrics         model.RunMetrics
	Prototypes      []model.Prototype
	Criticisms      []model.Criticism
	Uncovered       []model.UncoveredGroup
	Scaler          dataset.Scaler
	Columns         []dataset.ColumnSummary // with the run's roles; nil for the dataset's own
	Witness         []float64               // one value for each row that SelectedRows returns
}

// A Comparison holds the settings, selections and scores of several runs. Every per-run slice is in the order of Runs.
type Comparison struct {
	Runs              []Run
	Labels            []string // for each run, the settings that distinguish it, such as "rbf, gamma 2x"
	DifferingSettings []SettingValues
	SharedSettings    []SettingValues
	Prototypes        Gallery
	Criticisms        Gallery
	Uncovered         Gallery        // the groups' representatives
	Pairs             [][]PairScores // Pairs[a][b] evaluates run a with run b as the reference
	Scores            []Score
	Grids             []SweepGrid // empty unless kernels or gammas differ
	Caveats           []string    // warnings to show before the scores
}

// SelectedRows returns the rows that any of the runs selected, in ascending order. It returns an IncomparableError if the runs
// cannot be compared.
func SelectedRows(runs []Run) ([]int, error) {
	if err := checkComparable(runs); err != nil {
		return nil, err
	}
	var rows []int
	for _, r := range runs {
		for _, row := range slices.Concat(r.prototypeRows(), r.criticismRows(), r.uncoveredRows()) {
			rows = append(rows, row.Row)
		}
	}
	slices.Sort(rows)
	return slices.Compact(rows), nil
}

// New compares runs. summary describes their dataset, and selected contains the rows of it that SelectedRows returns.
func New(ctx context.Context, runs []Run, summary dataset.Summary, selected *dataset.Dataset) (*Comparison, error) {
	rows, err := SelectedRows(runs)
	if err != nil {
		return nil, err
	}
	c := &Comparison{Runs: runs, Pairs: slice.Make2D[PairScores](len(runs), len(runs))}
	c.DifferingSettings, c.SharedSettings, c.Labels = splitSettings(runs)
	prototypes, criticisms := indexSelections(runs, rows, Run.prototypeRows), indexSelections(runs, rows, Run.criticismRows)
	classes, sets := newRowClasses(selected.WithRoles(runs[0].Columns), summary), make([]prototypeSet, len(runs))
	for i, r := range runs {
		sets[i] = newPrototypeSet(r, prototypes[i], classes)
	}
	for i, referenceIndexes := range groupRunsBy(runs, Run.featureKey) {
		features, err := runs[referenceIndexes[0]].Scaler.Features(selected.WithRoles(runs[referenceIndexes[0]].Columns))
		if err != nil {
			return nil, err
		}
		d, err := computeDistances(ctx, features, kernel.SquaredEuclidean)
		if err != nil {
			return nil, err
		}
		if i == 0 {
			c.Prototypes, c.Criticisms = buildGallery(prototypes, d), buildGallery(criticisms, d)
			c.Uncovered = buildGallery(indexSelections(runs, rows, Run.uncoveredRows), d)
		}
		if err := c.computePairs(ctx, referenceIndexes, sets, classes, features, d); err != nil {
			return nil, err
		}
	}
	c.Scores, c.Caveats, c.Grids = computeScores(runs, c.Pairs), listCaveats(runs), buildGrids(runs)
	return c, nil
}

func (r Run) prototypeRows() []model.SelectedRow {
	return slice.Map(r.Prototypes, func(p model.Prototype) model.SelectedRow { return p.SelectedRow })
}

func (r Run) criticismRows() []model.SelectedRow {
	// Arbitrary criticisms are the lowest row indexes, so sharing them does not mean that two runs agree.
	return slice.Map(r.Criticisms[:len(r.Criticisms)-r.Metrics.ArbitraryCriticismCount], func(c model.Criticism) model.SelectedRow { return c.SelectedRow })
}

func (r Run) uncoveredRows() []model.SelectedRow {
	return slice.Map(r.Uncovered, func(g model.UncoveredGroup) model.SelectedRow { return g.SelectedRow })
}

// An indexedRow is a selected row with its index among the rows that any run selected.
type indexedRow struct {
	model.SelectedRow
	index int
}

// indexSelections looks up each run's selection in rows, which is sorted.
func indexSelections(runs []Run, rows []int, selection func(Run) []model.SelectedRow) [][]indexedRow {
	return slice.Map(runs, func(r Run) []indexedRow {
		return slice.Map(selection(r), func(row model.SelectedRow) indexedRow {
			index, _ := slices.BinarySearch(rows, row.Row)
			return indexedRow{row, index}
		})
	})
}
