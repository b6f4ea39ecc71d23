package model

import (
	"fmt"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
)

func TestCorrectPValues(t *testing.T) {
	t.Parallel()
	if got, expected := CorrectPValues([]float64{0.03, 0.01, 0.9, 0.04, 0.6}), []float64{0.12, 0.05, 1, 0.12, 1}; !floats.EqualApprox(got, expected, 1e-12) {
		t.Errorf("got %v, expected %v", got, expected)
	}
}

func TestBatchSplit_SplitRows(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ split, cells, expected string }{
		{"C", "10,b,,9,B", "[{9 [3]} {10 [0]} {b [1 4]}] 1 <nil>"},
		{"c:week", "2027-01-04,2027-01-03 23:59,,2026-12-28", "[{2026-W53 [1 3]} {2027-W01 [0]}] 1 <nil>"},
		{"c:month", "01/02/2026,31/01/2026", "[{2026-01 [1]} {2026-02 [0]}] 0 <nil>"},
		{"c:day", "1767225600000,20260101,46023", "[{2026-01-01 [0 1 2]}] 0 <nil>"},
		{"c:day", "2026-01-01,soon", `row 1 has "soon"`},
		{"d", "1", `no column "d"`},
	} {
		cells := strings.Split(c.cells, ",")
		d := &dataset.Dataset{RowCount: len(cells), Columns: []dataset.Column{{Name: "c", Role: dataset.Ignored, Text: cells}}}
		if got := fmt.Sprint(ParseBatchSplit(c.split).SplitRows(d)); !strings.Contains(got, c.expected) {
			t.Errorf("%s of %s: got %s, expected %s", c.split, c.cells, got, c.expected)
		}
	}
}
