package model_test

import (
	"encoding/json"
	"net/url"
	"slices"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/model/modeltest"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func sweepDefaults(t *testing.T) model.Settings {
	t.Helper()
	sweep, err := model.DefaultRequest().ExpandSweep(modeltest.Dataset().Summarize())
	if err != nil {
		t.Fatal(err)
	}
	return sweep[0]
}

func TestSweep_AppliesEverySetting(t *testing.T) {
	defaults := sweepDefaults(t)
	modeltest.ForEachSetting(t, func(t *testing.T, c modeltest.SettingCase) {
		if c.Settings == defaults {
			t.Error("the setting did not reach Settings: add its row to declareSettings")
		}
		expected := c.Request
		expected.Scale = string(c.Settings.Scale) // a blank scale resolves to the dataset's default
		if actual := c.Settings.Request(); actual != expected {
			t.Errorf("Request() = %+v, expected %+v", actual, expected)
		}
	})
}

func TestParseFormValues_RoundTripsEverySetting(t *testing.T) {
	modeltest.ForEachSetting(t, func(t *testing.T, c modeltest.SettingCase) {
		if actual, fieldErrors := model.ParseFormValues(c.Request.FormValues()); fieldErrors != nil || actual != c.Request {
			t.Errorf("got %+v and errors %v, expected %+v", actual, fieldErrors, c.Request)
		}
	})
}

func TestParseFormValues_ReportsEveryMalformedField(t *testing.T) {
	request, fieldErrors := model.ParseFormValues(url.Values{
		"seed": {"-1"}, "scope": {"all"}, "prototypes": {"9223372036854775808"}, "diversity": {" "}, "kernel": {"rbf", "imq"},
	})
	fields := slice.Map(fieldErrors, func(e model.FieldError) string { return e.Field })
	if expected := []string{"seed", "scope", "prototypes"}; !slices.Equal(fields, expected) {
		t.Errorf("got errors in %q, expected %q", fields, expected)
	}
	if request.Diversity != 1 || request.Kernel != "rbf,imq" {
		t.Errorf("got diversity %g and kernel %q, expected the default and both kernels", request.Diversity, request.Kernel)
	}
}

func TestRequest_RoundTripsEverySettingThroughJSON(t *testing.T) {
	modeltest.ForEachSetting(t, func(t *testing.T, c modeltest.SettingCase) {
		encoded, err := json.Marshal(c.Request)
		if err != nil {
			t.Fatal(err)
		}
		actual := model.DefaultRequest()
		if err := json.Unmarshal(encoded, &actual); err != nil || actual != c.Request {
			t.Errorf("%s decodes to %+v with error %v, expected %+v", encoded, actual, err, c.Request)
		}
	})
}

func TestListDisplayed(t *testing.T) {
	settings := sweepDefaults(t)
	settings.Seed, settings.Diversity = 7, 2 // unused by the default method and rule
	if displayed := settings.ListDisplayed(); len(displayed) != 0 {
		t.Errorf("got %+v, expected no settings", displayed)
	}
	settings.Method, settings.CriticismRule, settings.Diversity = model.Random, model.LogDet, 1
	actual := slice.Map(settings.ListDisplayed(), func(s model.Setting) string { return s.Label() + " " + s.Value })
	if expected := []string{"seed 7", "criticism rule logdet", "diversity 1"}; !slices.Equal(actual, expected) {
		t.Errorf("got %q, expected %q", actual, expected)
	}
}

// The expected strings are stored in the keys of scalers, cached kernel means and maps. Changing one orphans those rows.
func TestFeatureKey_MatchesStoredKeys(t *testing.T) {
	for expected, settings := range map[string]model.Settings{
		``:                                {Scale: dataset.Robust, Seed: 3, Predictions: "file.csv"},
		`without "y \"hat\""`:             {Scale: dataset.Robust, Predictions: `y "hat"`, ExcludesPredictionsColumn: true},
		`robust, from the labels, seed 3`: {Scale: dataset.Learned, Seed: 3},
		`robust, from "y", seed 3`:        {Scale: dataset.Learned, Seed: 3, Predictions: "y", ExcludesPredictionsColumn: true},
		`from the labels, seed 0`:         {Scale: dataset.Learned, UsesStandardScores: true},
		`from "y", seed 0`:                {Scale: dataset.Learned, Predictions: "y", UsesStandardScores: true},
	} {
		if actual := settings.FeatureKey(); actual != expected {
			t.Errorf("the key of %+v is %q, expected %q", settings, actual, expected)
		}
	}
}
