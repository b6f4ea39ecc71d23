package mmdcritic_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"strconv"
	"testing"

	"gonum.org/v1/gonum/mat"

	"github.com/mmdcritic/mmdcritic"
)

func ExampleAudit() {
	// Even rows are cats and odd rows are dogs, in two clusters.
	random := rand.New(rand.NewPCG(1, 2))
	x, labels := mat.NewDense(200, 8, nil), make([]string, 200)
	for row := range labels {
		labels[row] = []string{"cat", "dog"}[row%2]
		for column := range 8 {
			x.Set(row, column, 4*float64(row%2)+random.NormFloat64())
		}
	}
	labels[10] = "dog"
	x.Set(20, 3, 9999999)
	x.SetRow(32, x.RawRowView(30))

	result, err := mmdcritic.Audit(context.Background(), x, mmdcritic.AuditOptions{Labels: labels, Test: x.Slice(40, 41, 0, 8)})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("label of row", result.LabelIssues[0].Row, "may be", result.LabelIssues[0].SuggestedLabel)
	fmt.Println("outlier: row", result.Outliers[0].Row, "in columns", result.Outliers[0].Columns)
	fmt.Println("duplicates:", result.Duplicates[0].Rows)
	fmt.Println("test row", result.Leaks[0].TestRow, "repeats row", result.Leaks[0].Row)
	fmt.Println("rows to keep:", len(result.KeptRows))
	// Output:
	// label of row 10 may be cat
	// outlier: row 20 in columns [3]
	// duplicates: [30 32]
	// test row 0 repeats row 40
	// rows to keep: 196
}

func TestAudit_UsesProbabilitiesByClassName(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	x, probabilities, labels := mat.NewDense(200, 1, nil), mat.NewDense(200, 2, nil), make([]string, 200)
	for row := range labels {
		x.Set(row, 0, random.Float64())
		labels[row] = strconv.Itoa(row % 2)
		probabilities.Set(row, 1-row%2, 0.9)
		probabilities.Set(row, row%2, 0.1)
	}
	labels[7] = "0"
	result, err := mmdcritic.Audit(t.Context(), x, mmdcritic.AuditOptions{Labels: labels, Probabilities: probabilities, Classes: []string{"1", "0"}})
	if err != nil || len(result.LabelIssues) != 1 || result.LabelIssues[0].Row != 7 {
		t.Errorf("got %+v and error %v, expected only row 7", result, err)
	}
}

func TestAudit_NamesInvalidOption(t *testing.T) {
	x, labels := mat.NewDense(2, 2, []float64{0.5, 0.5, 3, 4}), []string{"a", "b"}
	for _, c := range []struct {
		name    string
		options mmdcritic.AuditOptions
	}{
		{"Top", mmdcritic.AuditOptions{Top: -1}},
		{"Scale", mmdcritic.AuditOptions{Scale: mmdcritic.ScaleLearned}},
		{"Test", mmdcritic.AuditOptions{Test: mat.NewDense(1, 3, nil)}},
		{"Test", mmdcritic.AuditOptions{Test: (*mat.Dense)(nil)}},
		{"Classes", mmdcritic.AuditOptions{Labels: labels, Probabilities: x, Classes: []string{"a", "c"}}},
		{"Probabilities", mmdcritic.AuditOptions{Labels: labels, Probabilities: x, Classes: labels}},
		{"Probabilities", mmdcritic.AuditOptions{Labels: labels, Probabilities: x.Slice(0, 1, 0, 2), Classes: labels}},
	} {
		_, err := mmdcritic.Audit(t.Context(), x, c.options)
		if argumentErr, ok := errors.AsType[*mmdcritic.ArgumentError](err); !ok || argumentErr.Name != "Options."+c.name {
			t.Errorf("got %v, expected an error for Options.%s", err, c.name)
		}
	}
}
