package compare

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// SettingValues is one setting's value in each run.
type SettingValues struct {
	Name   string
	Values []string // for a differing setting, "" for a run to which it does not apply
}

// A comparedSetting is a row of the comparison's table of settings.
type comparedSetting struct {
	name         string
	labelFormat  string // its format in a run's label; "" if it does not affect the selection
	defaultValue string // the setting is not listed if all runs have this value
	value        func(Run) string
}

var comparedSettings = listComparedSettings()

// listComparedSettings returns a row for each setting that package model declares, and for the gamma used and the test data.
func listComparedSettings() (rows []comparedSetting) {
	for index, declared := range (model.Settings{}).List() {
		blankValue := notSet
		row := comparedSetting{name: declared.Label(), labelFormat: declared.Label() + " %s", value: func(r Run) string {
			setting := r.Settings.List()[index]
			return valueIf(!setting.IsUnused, cmp.Or(setting.Value, blankValue))
		}}
		var relatedRows []comparedSetting
		switch declared.Name {
		case "method", "kernel", "criticism_rule":
			row.labelFormat = "%s"
		case "prototypes", "criticisms":
			row.labelFormat = "%s " + declared.Label()
		case "seed", "uncovered":
			row.defaultValue = declared.Default
		case "scope":
			row.labelFormat, row.defaultValue = "%s", declared.Default
		case "gamma":
			relatedRows = []comparedSetting{{name: "gamma used", value: func(r Run) string {
				return valueIf(row.value(r) != "", fmt.Sprintf("%.4g", r.Metrics.Gamma))
			}}}
		case "scale":
			row.value = Run.describeScale
		case "predictions":
			relatedRows = []comparedSetting{{"test data", "test %s", notSet, func(r Run) string { return cmp.Or(r.TestDatasetName, notSet) }}}
		case "criticism_kernel", "criticism_gamma":
			blankValue = sameAsPrototypes
		case "backend":
			row.labelFormat, row.value = "", func(r Run) string { return r.Metrics.Backend }
		}
		if declared.IsOptional {
			row.defaultValue = blankValue
		}
		rows = append(append(rows, row), relatedRows...)
	}
	return rows
}

// sameAsPrototypes is the value of a criticism setting that is inherited from the prototypes.
const sameAsPrototypes = "same"

// notSet is the value for predictions or test data that a run does not have.
const notSet = "none"

func valueIf(applies bool, value string) string {
	if applies {
		return value
	}
	return ""
}

// RunLabels returns, for each run, the settings that distinguish it. It reads only the runs' settings and metrics.
func RunLabels(runs []Run) []string {
	_, _, labels := splitSettings(runs)
	return labels
}

// splitSettings partitions the settings by whether the runs agree on them, and labels each run with the differing ones.
func splitSettings(runs []Run) (differing, shared []SettingValues, labels []string) {
	parts := make([][]string, len(runs))
	for _, setting := range comparedSettings {
		applicable := slice.Filter(runs, func(r Run) bool { return setting.value(r) != "" })
		if !runsDiffer(applicable, setting.value) {
			if len(applicable) > 0 && setting.value(applicable[0]) != setting.defaultValue {
				shared = append(shared, SettingValues{setting.name, slice.Map(applicable, setting.value)})
			}
			continue
		}
		s := SettingValues{setting.name, slice.Map(runs, setting.value)}
		differing = append(differing, s)
		for i, value := range s.Values {
			// An inherited criticism setting is included only if the label would otherwise be empty.
			if setting.labelFormat != "" && value != "" && (value != sameAsPrototypes || parts[i] == nil) {
				parts[i] = append(parts[i], fmt.Sprintf(setting.labelFormat, value))
			}
		}
	}
	return differing, shared, slice.Map(parts, func(p []string) string { return cmp.Or(strings.Join(p, ", "), "same settings") })
}
