package mmdcritic_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"testing"

	"gonum.org/v1/gonum/mat"

	"github.com/mmdcritic/mmdcritic"
)

func ExampleTwoSample() {
	a, b := mat.NewDense(100, 2, nil), mat.NewDense(100, 2, nil)
	for row := range 100 {
		a.SetRow(row, []float64{float64(row % 7), float64(row)})
		b.SetRow(row, []float64{float64(row % 7), float64(row) + 50}) // column 1 has drifted
	}
	result, err := mmdcritic.TwoSample(context.Background(), a, b, mmdcritic.TwoSampleOptions{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Differ)
	fmt.Println(result.Evidence)
	// Output:
	// true
	// For column 1, the median is 49.5 in A and 99.5 in B.
}

func TestTwoSample_NamesInvalidArgument(t *testing.T) {
	t.Parallel()
	valid := mat.NewDense(3, 1, []float64{1, 2, 3})
	for _, c := range []struct {
		name    string
		a, b    mat.Matrix
		options mmdcritic.TwoSampleOptions
	}{
		{"a", nil, valid, mmdcritic.TwoSampleOptions{}},
		{"b", valid, mat.NewDense(1, 1, nil), mmdcritic.TwoSampleOptions{}},
		{"b", valid, mat.NewDense(2, 2, []float64{1, 2, 3, 4}), mmdcritic.TwoSampleOptions{}},
		{"Options.LabelsB", valid, valid, mmdcritic.TwoSampleOptions{LabelsB: []string{"cat"}}},
		{"Options.Alpha", valid, valid, mmdcritic.TwoSampleOptions{Alpha: 0.95}},
		{"Options.MinEffect", valid, valid, mmdcritic.TwoSampleOptions{MinEffect: -1}},
		{"Options.PermutationCount", valid, valid, mmdcritic.TwoSampleOptions{PermutationCount: -1}},
	} {
		_, err := mmdcritic.TwoSample(t.Context(), c.a, c.b, c.options)
		if argumentErr, ok := errors.AsType[*mmdcritic.ArgumentError](err); !ok || argumentErr.Name != c.name {
			t.Errorf("got %v, expected an error about %s", err, c.name)
		}
	}
}
