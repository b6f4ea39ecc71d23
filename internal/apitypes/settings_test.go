package apitypes_test

import (
	"encoding/json"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/model/modeltest"
)

func TestRun_RoundTripsEverySetting(t *testing.T) {
	modeltest.ForEachSetting(t, func(t *testing.T, c modeltest.SettingCase) {
		encoded, err := json.Marshal(apitypes.NewRun(model.Run{Settings: c.Settings}))
		if err != nil {
			t.Fatal(err)
		}
		var decoded apitypes.Run
		if err := json.Unmarshal(encoded, &decoded); err != nil {
			t.Fatal(err)
		}
		expected := c.Settings.Request()
		expected.Backend = "" // the JSON reports the back end that was used instead
		if actual := decoded.Settings.Request(); actual != expected {
			t.Errorf("%s decodes to %+v, expected %+v", encoded, actual, expected)
		}
	})
}
