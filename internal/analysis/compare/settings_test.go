package compare

import (
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/model/modeltest"
)

func TestSplitSettings_DistinguishesEverySetting(t *testing.T) {
	defaults, err := model.DefaultRequest().ExpandSweep(modeltest.Dataset().Summarize())
	if err != nil {
		t.Fatal(err)
	}
	modeltest.ForEachSetting(t, func(t *testing.T, c modeltest.SettingCase) {
		runs := []Run{{Settings: defaults[0]}, {Settings: c.Settings}}
		for i := range runs {
			runs[i].Metrics.Backend = string(runs[i].Settings.Backend)
			// The seed and the diversity are compared only between runs that use them.
			switch c.Key {
			case "seed":
				runs[i].Settings.Method = model.Random
			case "diversity":
				runs[i].Settings.CriticismRule = model.LogDet
			}
		}
		if differing, _, _ := splitSettings(runs); len(differing) == 0 {
			t.Errorf("no setting differs between %+v and %+v", runs[0].Settings, runs[1].Settings)
		}
	})
}
