package ui

import (
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/model"
)

// An advancedField is a field under the run form's "More options", generated from the setting's declaration.
type advancedField struct {
	formField
	Setting model.Setting
}

// AdvancedFields returns a field for each setting that has a FormHint.
func (p runFormPage) AdvancedFields() (fields []advancedField) {
	for _, setting := range (model.Settings{}).List() {
		if setting.FormHint != "" {
			label := strings.ToUpper(setting.Label()[:1]) + setting.Label()[1:]
			fields = append(fields, advancedField{p.Field(setting.Name, label), setting})
		}
	}
	return fields
}

// HasAdvancedValues reports whether any of AdvancedFields has a non-default value, in which case the section starts expanded.
func (p runFormPage) HasAdvancedValues() bool {
	return slices.ContainsFunc(p.AdvancedFields(), func(f advancedField) bool { return p.Values.Has(f.Name) && f.Value != f.Setting.Default })
}
