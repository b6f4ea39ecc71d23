package engine

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func TestAudit_FindsPlantedProblems(t *testing.T) {
	table, test := newAuditTable(1, 600, 10, 12), newAuditTable(2, 40, 10, 12)
	table.labels[0], table.labels[1], table.labels[2] = "c5", "c6", ""
	table.rows[10][3] = 9999999
	table.copyRow(21, 20, 0)
	table.copyRow(22, 20, 0)
	table.labels[20] = "c0" // outvoted by its copies
	table.copyRow(31, 30, 0.01)
	table.rows[40] = slices.Repeat([]float64{math.NaN()}, 10)
	table.rows[41][0] = math.NaN()
	table.copyRow(50, 0, 0) // the copy of a wrong label must not vouch for it
	test.rows[0], test.rows[1], test.rows[2] = table.rows[30], table.rows[30], slice.Map(table.rows[60], func(v float64) float64 { return v + 0.01 })
	test.rows[3], test.rows[4] = table.rows[40], test.rows[5]

	r := executeAudit(t, model.AuditInput{Dataset: table.toDataset(), TestDataset: test.toDataset()}, dataset.Robust, nil)
	assertFlaggedRows(t, r, model.FlagLabelIssue, 0, 1, 20, 50)
	assertFlaggedRows(t, r, model.FlagDuplicate, 20, 22, 31, 50)
	assertFlaggedRows(t, r, model.FlagLeak, 30, 31, 60)
	assertFlaggedRows(t, r, model.FlagEmpty, 40)
	if o := r.Outliers[0]; o.Row != 10 || !o.IsFlagged || len(o.Cells) != 1 || o.Cells[0].Column != "v3" || o.Cells[0].Value != "9999999" || r.OutlierSummary.FlaggedCount > 3 {
		t.Errorf("the first of %d outliers is %+v", r.OutlierSummary.FlaggedCount, o)
	}
	if g := r.Duplicates[0]; !slices.Equal(g.Rows, []int{21, 20, 22}) || !g.HasLabelConflict || r.DuplicateGroupCount != 3 || r.ConflictGroupCount != 1 {
		t.Errorf("the duplicates are %+v", r.Duplicates)
	}
	if r.LeakSummary.FlaggedCount != 3 || r.RowScores.SuggestedLabel[1] != "c1" || r.RowScores.NearestRow[31] != 30 || len(r.LabelIssues[0].Neighbours) != 5 {
		t.Errorf("the leaks are %+v, and the label issues %+v", r.Leaks, r.LabelIssues)
	}
}

func TestAudit_CleanDataLooksClean(t *testing.T) {
	for _, width := range []int{1, 2, 5, 80} {
		table := newAuditTable(uint64(width), 1000, width, 3)
		if r := table.audit(t); r.KeptRowCount < 990 {
			t.Errorf("width %d: %+v", width, r.AuditMetrics)
		}
	}
}

func TestAudit_IgnoresRepeatsInDiscreteTable(t *testing.T) {
	newSurvey := func(seed uint64) *dataset.Dataset {
		table := newAuditTable(seed, 2000, 4, 2)
		for _, row := range table.rows {
			for i, v := range row {
				row[i] = math.Round(v + row[0]/2)
			}
		}
		return table.toDataset()
	}
	r := executeAudit(t, model.AuditInput{Dataset: newSurvey(1), TestDataset: newSurvey(2)}, dataset.Robust, nil)
	if r.KeptRowCount < 1980 || r.Duplicates[0].RowCount < 10 || r.Duplicates[0].IsFlagged || !strings.Contains(r.LeakSummary.Note, "by chance") {
		t.Errorf("got %+v, with the first group %+v", r.AuditMetrics, r.Duplicates[0])
	}
}

func TestAudit_FindsLargeGroupsOfDuplicates(t *testing.T) {
	for _, noise := range []float64{0, 0.001} {
		table := newAuditTable(1, 2600, 8, 1)
		for row := 1401; row < 2600; row++ {
			table.copyRow(row, 1400, noise)
		}
		r := table.audit(t)
		if g := r.Duplicates[0]; g.RowCount != 1200 || len(g.Rows) != model.MaxListedGroupRows || r.DuplicateSummary.FlaggedCount != 1199 || r.KeptRowCount < 1390 {
			t.Errorf("noise %g: the first group has %d rows, with %+v", noise, g.RowCount, r.AuditMetrics)
		}
	}
}

func TestAudit_FindsFileAppendedToItself(t *testing.T) {
	table := newAuditTable(1, 200, 4, 2)
	table.rows, table.labels = slices.Repeat(table.rows, 2), nil
	assertFlaggedRows(t, table.audit(t), model.FlagDuplicate, slice.Range(400)[200:]...)
}

func TestAudit_NamesPlaceholderThatManyRowsShare(t *testing.T) {
	table := newAuditTable(1, 500, 6, 1)
	for _, row := range table.rows[:60] {
		row[2] = -9999
	}
	r := table.audit(t)
	if flagged := listFlaggedRows(r, model.FlagOutlier); len(flagged) < 60 || flagged[59] != 59 || r.Outliers[0].Cells[0].Value != "-9999" {
		t.Errorf("rows %v are flagged, the first as %+v", flagged, r.Outliers[0])
	}
}

func TestAudit_DoesNotFlagUnpredictableLabels(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for name, relabel := range map[string]func(label string) string{
		"random":       func(string) string { return strconv.Itoa(random.IntN(3)) },
		"imbalanced":   func(string) string { return strconv.FormatBool(random.IntN(30) == 0) },
		"rare outcome": func(label string) string { return []string{"fraud", label}[min(random.IntN(50), 1)] },
	} {
		table := newAuditTable(1, 600, 5, 2)
		table.labels = slice.Map(table.labels, relabel)
		if s := table.audit(t).LabelSummary; !s.IsChecked || s.FlaggedCount > 0 {
			t.Errorf("%s: got %+v", name, s)
		}
	}
}

func TestAudit_ChecksContinuousLabels(t *testing.T) {
	table := newAuditTable(1, 600, 4, 1)
	prices := slice.Map(table.rows, func(row []float64) float64 { return math.Exp(5 + row[0] - table.rows[0][0] + row[3]/20) })
	for row := range table.rows {
		table.rows[row] = table.rows[row][:3]
	}
	expected := prices[5]
	prices[5], prices[6] = 30*prices[5], 9999999
	table.labels = slice.Map(prices, func(price float64) string { return dataset.FormatNumber(price, 64) })
	r := table.audit(t)
	suggested, _ := dataset.ParseNumber(r.RowScores.SuggestedLabel[5])
	if rows := listFlaggedRows(r, model.FlagLabelIssue); !r.HasContinuousLabel || r.LabelIssues[0].Row != 6 || r.LabelIssues[1].Row != 5 || len(rows) > 5 || math.Abs(suggested/expected-1) > 0.2 {
		t.Errorf("rows %v are flagged, and row 5 is predicted as %g, expected about %g", rows, suggested, expected)
	}
}

func TestAudit_UsesPredictedClassesUnlessTheyAllAgree(t *testing.T) {
	table := newAuditTable(1, 300, 3, 1)
	table.labels = slice.Map(slice.Range(300), func(row int) string { return strconv.Itoa(row % 3) })
	cells := slices.Clone(table.labels)
	for _, expectedSource := range []model.LabelSource{model.LabelsFromFeatures, model.LabelsFromPredictions} {
		d := table.toDataset()
		d.Columns = append(d.Columns, dataset.Column{Name: "guess", Role: dataset.Category, Text: cells})
		predictions, err := d.PredictionsInColumn("guess")
		if err != nil {
			t.Fatal(err)
		}
		r := executeAudit(t, model.AuditInput{Dataset: d, Predictions: predictions}, dataset.Robust, nil)
		if r.LabelSource != expectedSource || (r.LabelSummary.FlaggedCount == 1) != (expectedSource == model.LabelsFromPredictions) {
			t.Errorf("got %+v, expected the source %q", r.AuditMetrics, expectedSource)
		}
		table.labels[9] = "1"
	}
}

func TestAudit_HandlesDegenerateData(t *testing.T) {
	for _, rowCount := range []int{1, 2, 3, 9, 10, 21, 60} {
		for _, transform := range []func(float64) float64{
			func(v float64) float64 { return v }, func(float64) float64 { return 1 }, func(v float64) float64 { return float64(int(v) & 1) },
			func(v float64) float64 { return v * 1e90 }, func(v float64) float64 { return v * 1e-90 }, func(v float64) float64 { return math.Pow(10, 5*v) },
		} {
			table := newAuditTable(1, rowCount, 3, 2)
			table.rows = slice.Map(table.rows, func(row []float64) []float64 { return slice.Map(row, transform) })
			d := table.toDataset()
			if r := executeAudit(t, model.AuditInput{Dataset: d, TestDataset: d}, dataset.None, nil); !r.DuplicateSummary.IsChecked || !r.LeakSummary.IsChecked {
				t.Errorf("%d rows: got %+v", rowCount, r.AuditMetrics)
			}
		}
	}
}

func TestAudit_DoesNotDependOnThreadCount(t *testing.T) {
	table := newAuditTable(1, 900, 3, 6)
	expected := table.audit(t)
	defer func(threadCount int) { parallel.ThreadCount = threadCount }(parallel.ThreadCount)
	parallel.ThreadCount += 3
	if actual := table.audit(t); !reflect.DeepEqual(actual.AuditLists, expected.AuditLists) {
		t.Errorf("got %+v, expected %+v", actual.AuditLists, expected.AuditLists)
	}
}

func TestAudit_StopsWhenCancelledInAnyStep(t *testing.T) {
	plan, err := PrepareAudit(t.Context(), model.AuditInput{Dataset: newAuditTable(1, 100, 3, 2).toDataset()}, model.AuditSettings{Top: 1, Scale: dataset.None, Backend: model.CPUBackend})
	if err != nil {
		t.Fatal(err)
	}
	for _, fraction := range []float64{0, 0.6, 0.7, 0.75, 0.8} {
		ctx, cancel := context.WithCancel(t.Context())
		_, err := plan.Execute(ctx, nil, func(p model.Progress) {
			if p.Fraction >= fraction {
				cancel()
			}
		})
		if cancel(); !errors.Is(err, context.Canceled) {
			t.Errorf("at %g: got %v, expected context.Canceled", fraction, err)
		}
	}
}

type memoryNeighbourCache struct {
	graphs   map[backend.Digest]model.NeighbourGraph
	putCount int
}

func (c *memoryNeighbourCache) Get(_ context.Context, digest backend.Digest) (model.NeighbourGraph, bool, error) {
	graph, found := c.graphs[digest]
	return graph, found, nil
}

func (c *memoryNeighbourCache) Put(_ context.Context, digest backend.Digest, graph model.NeighbourGraph) error {
	c.graphs[digest] = graph
	c.putCount++
	return nil
}

func TestAudit_ReusesNeighboursOfMap(t *testing.T) {
	table := newAuditTable(1, 120, 5, 2)
	table.copyRow(1, 0, 0)
	features, err := model.MapInput{Dataset: table.toDataset(), Scale: dataset.Robust}.Features()
	cache := &memoryNeighbourCache{graphs: map[backend.Digest]model.NeighbourGraph{}}
	if _, mapErr := ComputeMap(t.Context(), features, 0, cache, func(model.Progress) {}, func(model.MapLayout) error { return nil }); errors.Join(err, mapErr) != nil {
		t.Fatal(err, mapErr)
	}
	cached := executeAudit(t, model.AuditInput{Dataset: table.toDataset()}, dataset.Robust, cache)
	if expected := table.audit(t); cache.putCount != 1 || !reflect.DeepEqual(cached.AuditLists, expected.AuditLists) {
		t.Errorf("after %d searches, got %+v, expected %+v", cache.putCount, cached.AuditLists, expected.AuditLists)
	}
}
