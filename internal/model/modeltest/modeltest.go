// Package modeltest generates a test case for every run setting from its declaration, so that a new setting is tested in every interface.
package modeltest

import (
	"math"
	"reflect"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A SettingCase is a valid request in which one field has a non-default value.
type SettingCase struct {
	Key      string // the field's JSON key
	Request  model.Request
	Settings model.Settings // the request's only run on Dataset
}

// Dataset returns a table on which every SettingCase is valid. It has two classes, and a column named "output".
func Dataset() *dataset.Dataset {
	const rowCount = 60
	x, y, output, labels := make([]float64, rowCount), make([]float64, rowCount), make([]float64, rowCount), make([]string, rowCount)
	for i := range rowCount {
		x[i], y[i], output[i], labels[i] = float64(i+1), math.Sin(float64(i)), float64(i%2), []string{"a", "b"}[i%2]
	}
	return &dataset.Dataset{RowCount: rowCount, Columns: []dataset.Column{
		{Name: "x", Role: dataset.Feature, Numbers: x}, {Name: "y", Role: dataset.Feature, Numbers: y},
		{Name: "output", Role: dataset.Feature, Numbers: output}, {Name: "label", Role: dataset.Label, Text: labels},
	}}
}

// ForEachSetting runs test as a subtest for every field of model.Request.
func ForEachSetting(t *testing.T, test func(*testing.T, SettingCase)) {
	t.Helper()
	summary := Dataset().Summarize()
	for _, field := range reflect.VisibleFields(reflect.TypeFor[model.Request]()) {
		if field.Anonymous {
			continue
		}
		key := field.Tag.Get("json")
		t.Run(key, func(t *testing.T) {
			request := model.DefaultRequest()
			setNonDefault(t, reflect.ValueOf(&request).Elem().FieldByIndex(field.Index), field)
			var rows []int
			if request.Where != "" {
				rows = slice.Range(50) // those that satisfy its example
			}
			subset, err := request.NewSubset(Dataset(), summary, rows)
			if err != nil {
				t.Fatalf("request %+v selects no subset: %v", request, err)
			}
			sweep, err := request.ExpandSweep(subset.Summary)
			if err != nil {
				t.Fatalf("request %+v is invalid: %v", request, err)
			}
			test(t, SettingCase{Key: key, Request: request, Settings: sweep[0]})
		})
	}
}

// setNonDefault changes value, which holds the default of field.
func setNonDefault(t *testing.T, value reflect.Value, field reflect.StructField) {
	t.Helper()
	switch example := field.Tag.Get("example"); {
	case value.Kind() == reflect.Bool:
		value.SetBool(!value.Bool())
	case value.CanInt():
		value.SetInt(value.Int() + 1)
	case value.CanUint():
		value.SetUint(math.MaxUint64)
	case value.CanFloat():
		value.SetFloat(value.Float()/2 + 0.125)
	case value.Kind() == reflect.String && example != "" && example != value.String():
		value.SetString(example)
	default:
		t.Fatalf("Request.%s must be a bool, a number, or a string with a non-default example tag", field.Name)
	}
}
