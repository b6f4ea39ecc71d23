package demodata_test

import (
	"slices"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/demodata"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

func TestLoad(t *testing.T) {
	t.Parallel()
	d, err := demodata.Load()
	if err != nil {
		t.Fatal(err)
	}
	s := d.Summarize()
	if s.RowCount != 2000 || s.Precision != matrix.Uint8 || !slices.Equal(s.Shape, []int{28, 28}) || len(s.Classes) != 10 {
		t.Errorf("got %+v", s)
	}
	for _, class := range s.Classes {
		if class.RowCount != 200 {
			t.Errorf("%s has %d rows", class.Label, class.RowCount)
		}
	}
	if actual, expected := d.Labels()[:3], []string{"Ankle boot", "Pullover", "Trouser"}; !slices.Equal(actual, expected) {
		t.Errorf("the first labels are %q, expected those of the test set, %q", actual, expected)
	}
}
