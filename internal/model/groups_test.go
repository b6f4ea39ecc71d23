package model_test

import (
	"reflect"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

func TestGroupDisagreements_RanksByRateAmongComparableRows(t *testing.T) {
	correct := dataset.ModelOutput{Prediction: "a"}
	newError := func(probability float64) dataset.ModelOutput {
		return dataset.ModelOutput{Prediction: "b", Probability: probability, Disagrees: true}
	}
	outputs := []dataset.ModelOutput{correct, newError(0.6), newError(0.9), newError(1), {}, correct, correct, newError(1)}
	actual := model.GroupDisagreements([]int32{0, 0, 0, 3, 3, 3, 6, model.NoPrototype}, outputs, []string{"a", "a", "a", "a", "a", "", "a", "a"})
	expected := &model.Disagreements{Count: 3, ComparedCount: 5, Groups: []model.DisagreementGroup{
		{Prototype: 3, ComparedCount: 1, Rows: []int32{3}}, {Prototype: 0, ComparedCount: 3, Rows: []int32{2, 1}},
	}}
	if !reflect.DeepEqual(actual, expected) {
		t.Errorf("got %+v, expected %+v", actual, expected)
	}
}

func TestGroupDisagreements_ReportsNoErrorsOnlyForComparablePredictions(t *testing.T) {
	nearest, outputs := []int32{0, 0}, []dataset.ModelOutput{{Prediction: "0"}, {Prediction: "1"}}
	if actual := model.GroupDisagreements(nearest, outputs, []string{"cat", "dog"}); actual != nil {
		t.Errorf("got %+v for cluster IDs, expected nil", actual)
	}
	if actual := model.GroupDisagreements(nearest, outputs, []string{"0", "1"}); actual == nil || actual.Count != 0 || actual.ComparedCount != 2 {
		t.Errorf("got %+v for correct predictions, expected 0 errors in 2 rows", actual)
	}
}

func TestWitnessScale_Describe(t *testing.T) {
	balanced, negative := model.Histogram{Low: -2, High: 2, Counts: []int{5, 45, 45, 5}}, model.Histogram{Low: -3, High: 1, Counts: []int{30, 40, 28, 2}}
	for _, c := range []struct {
		histogram model.Histogram
		witness   float64
		expected  string
	}{
		{balanced, -1.9, "over-represented"},
		{negative, -1.6, "more prototype-like than most"},
		{negative, -1.4, "less prototype-like than most"},
		{negative, 0.5, "under-represented"},
	} {
		if actual := model.NewWitnessScale(model.Settings{}, c.histogram).Describe(c.witness); actual != c.expected {
			t.Errorf("%g in %v is %q, expected %q", c.witness, c.histogram, actual, c.expected)
		}
	}
}
