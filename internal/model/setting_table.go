package model

import (
	"cmp"
	"net/url"
	"slices"
	"strings"
)

// A Setting is one row of the table in declareSettings.
type Setting struct {
	Name    string // the form field, and the field of a FieldError
	label   string // overrides the label derived from Name
	Default string // as text
	Binding

	IsList     bool // a request may give several comma-separated values, which make a sweep
	IsOptional bool // a blank value is valid
	IsUnused   bool // the value has no effect, given the run's other settings
	Display    DisplayRule

	FormHint        string // if set, the form has a generated field under "More options", with this text below it
	FormPlaceholder string // what a blank value means in that field
}

// A DisplayRule says when the terminal and the run page list a setting.
type DisplayRule int

// The zero DisplayRule suits most settings.
const (
	DisplayIfChanged DisplayRule = iota // if it has an effect and differs from the default
	DisplayIfUsed                       // if it has an effect
	DisplayCustom                       // never, because each interface formats it separately
)

// Label returns the setting's name for display, such as "criticism rule".
func (s Setting) Label() string { return cmp.Or(s.label, strings.ReplaceAll(s.Name, "_", " ")) }

// List returns every setting with its value in s.
func (s Settings) List() []Setting { return declareSettings(&Request{}, &s) }

// ListDisplayed returns the settings of s that their DisplayRule selects.
func (s Settings) ListDisplayed() []Setting {
	return slices.DeleteFunc(s.List(), func(setting Setting) bool {
		return setting.IsUnused || setting.Display == DisplayCustom || setting.Display == DisplayIfChanged && setting.Value == setting.Default
	})
}

// DefaultRequest returns the request in which every setting has its default.
func DefaultRequest() Request {
	return buildRequest(Settings{}, func(setting Setting) string { return setting.Default })
}

// Request returns the request that repeats this run.
func (s Settings) Request() Request {
	return buildRequest(s, func(setting Setting) string { return setting.Value })
}

// buildRequest sets each field of a request to the text that getText returns for its setting in s.
func buildRequest(s Settings, getText func(Setting) string) (request Request) {
	for _, setting := range declareSettings(&request, &s) {
		if err := setting.setRequest(getText(setting)); err != nil {
			panic("model: setting " + setting.Name + " " + err.Error()) // a malformed Default, or settings that were never validated
		}
	}
	return request
}

// FormValues encodes the request as form fields.
func (r Request) FormValues() url.Values {
	values := url.Values{}
	for _, setting := range declareSettings(&r, &Settings{}) {
		values.Set(setting.Name, setting.requestValue)
	}
	return values
}

// ParseFormValues decodes form fields. A blank field gives the zero value, except that Options and UncoveredCount get their defaults.
// It reports only the values that a Request cannot hold; ExpandSweep validates the rest.
func ParseFormValues(values url.Values) (request Request, fieldErrors FieldErrors) {
	defaults := DefaultRequest()
	request.Options, request.UncoveredCount = defaults.Options, defaults.UncoveredCount
	for _, setting := range declareSettings(&request, &Settings{}) {
		text := values.Get(setting.Name)
		if setting.IsList {
			text = strings.Join(values[setting.Name], ",") // each checkbox sends its own value
		}
		if strings.TrimSpace(text) == "" {
			continue
		}
		if err := setting.setRequest(text); err != nil {
			fieldErrors.Add(setting.Name, setting.Name+" "+err.Error())
		}
	}
	return request, fieldErrors
}

// SweepFormValues returns the form fields that repeat a sweep: the first run's settings, with the list values of all runs.
func SweepFormValues(sweep []Settings) url.Values {
	values := sweep[0].Request().FormValues()
	for _, s := range sweep[1:] {
		for _, setting := range s.List() {
			if setting.IsList && !slices.Contains(values[setting.Name], setting.Value) {
				values.Add(setting.Name, setting.Value)
			}
		}
	}
	return values
}
