package dataset

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestDetectDateOrder(t *testing.T) {
	for cells, expected := range map[string]string{
		"2024-01-31||2024-02-01T23:30:00-01:00": "year-first: 2024-01-31||2024-02-02 00:30:00",
		"03/04/2024|25/04/2024 2:05 PM":         "day-first: 2024-04-03|2024-04-25 14:05:00",
		"03/04/2024|04/25/2024":                 "month-first: 2024-03-04|2024-04-25",
		"3.4.2024|Jan 5, 1960 10:00:00.25":      "day-first: 2024-04-03|1960-01-05 10:00:00.25",
		"2024|12:30":                            ": |",
		"03/04/2024|04/03/2024":                 "ambiguous",
	} {
		order, err := DetectDateOrder("day", strings.Split(cells, "|"))
		d := &Dataset{Columns: []Column{{Role: Ignored, Text: strings.Split(cells, "|")}}}
		actual := fmt.Sprintf("%s: |", order)
		if err != nil {
			actual = "ambiguous"
		} else if order != "" {
			actual = fmt.Sprintf("%s: %s", order, strings.Join(d.WithRoles([]ColumnSummary{{Role: Feature, DateOrder: order}}).Columns[0].Cells(), "|"))
		}
		if actual != expected {
			t.Errorf("%s: got %q, expected %q", cells, actual, expected)
		}
	}
}

func TestScaler_PoolsRareLevels(t *testing.T) {
	newCategory := func(cells ...string) *Dataset {
		return &Dataset{RowCount: len(cells), Columns: []Column{{Name: "code", Role: Category, Text: cells}}}
	}
	var cells []string
	for i := range MaxUnpooledLevels {
		cells = append(cells, fmt.Sprint("rare", i))
	}
	if count := newCategory(append(cells, "")...).Summarize().FeatureCount; count != MaxUnpooledLevels+1 {
		t.Errorf("%d levels and a missing value give %d features", MaxUnpooledLevels, count)
	}
	training := newCategory(append(cells, "other", "Other", "frequent", "frequent")...)
	scaler, summary := None.Fit(training), training.Summarize()
	features, err := scaler.Features(newCategory("rare1", "rare2", "unseen", "OTHER", "frequent"))
	expected := []uint8{1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 1, 0, 1, 0}
	if err != nil || summary.FeatureCount != 3 || !slices.Equal(features.Uint8, expected) || !slices.Equal(scaler.PooledColumns(summary.Columns), []string{"code"}) {
		t.Errorf("got features %v for levels %q and error %v, expected %v", features.Uint8, scaler.Levels, err, expected)
	}
}

func TestNewSubset_ChecksOnlyItsRowsAndKeysOnContent(t *testing.T) {
	d := &Dataset{RowCount: 3, Columns: []Column{
		{Name: "x", Role: Feature, Numbers: []float64{1, 2, 3}}, {Name: "y", Role: Ignored, Text: []string{"4", "5", "many"}},
	}}
	keys := map[SubsetKey]bool{}
	for _, c := range []struct {
		rows          []int
		roles         []Role
		expectedError string
	}{
		{[]int{0, 1, 2}, []Role{Feature, Ignored}, ""},
		{[]int{0, 1}, []Role{Feature, Ignored}, ""},
		{[]int{0, 2}, []Role{Feature, Ignored}, ""},
		{[]int{0, 1}, []Role{Feature, Feature}, ""},
		{[]int{0, 1}, []Role{Feature, Category}, ""},
		{[]int{0, 2}, []Role{Feature, Feature}, `row 2, column "y" has "many", which is not a number`},
		{nil, []Role{Label, Ignored}, ErrNoFeatures.Error()},
	} {
		subset, err := d.NewSubset(d.Summarize(), c.rows, c.roles)
		if err == nil {
			keys[subset.Summary.SubsetKey] = true
		}
		if (err == nil) != (c.expectedError == "") || err != nil && err.Error() != c.expectedError {
			t.Errorf("rows %v with roles %v: got error %v, expected %q", c.rows, c.roles, err, c.expectedError)
		}
	}
	if len(keys) != 5 || !keys[SubsetKey{}] {
		t.Errorf("got keys %v, expected 5 including the zero key", keys)
	}
}
