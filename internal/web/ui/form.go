package ui

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/slice"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

// A formState holds a form's submitted values and their validation errors.
type formState struct {
	Values    url.Values
	UserError web.ErrorResponse
}

type formField struct {
	Name, Label, Value string
	ErrorMessage       string
	Options            []fieldOption // nil unless the field has a fixed set of values
}

type fieldOption struct {
	Value, Description string
	Selected           bool
}

// fieldChoices are the values of each field that has a fixed set.
var fieldChoices = func() map[string][]string {
	choices := map[string][]string{"status": toStrings(model.Statuses)}
	for _, setting := range (model.Settings{}).List() {
		choices[setting.Name] = setting.Choices
	}
	return choices
}()

// choiceDescriptions holds the help text of each choice.
var choiceDescriptions = map[string]string{
	string(kernel.RBF):        "Gaussian: the usual choice",
	string(kernel.Matern12):   "Sharp peak: most sensitive to detail",
	string(kernel.Matern32):   "Between matern12 and rbf",
	string(kernel.Matern52):   "Nearly as smooth as rbf",
	string(kernel.Cauchy):     "Heavy tail: far rows still count",
	string(kernel.IMQ):        "Heaviest tail: least sensitive to gamma",
	string(kernel.Laplacian):  "By absolute differences",
	string(kernel.Polynomial): "Matches three moments",
	string(kernel.Linear):     "Matches the mean; no gamma",

	string(model.MMDCritic):   "Greedy: the usual choice",
	string(model.Refined):     "A closer match, for more time",
	string(model.ProtoDash):   "Gives each prototype a weight",
	string(model.ProtoGreedy): "Weighted, with a wider search",
	string(model.KMedoids):    "Every row is near a prototype",
	string(model.Random):      "A baseline for the others",

	string(model.Diverse):   "spread apart",
	string(model.Witness):   "largest witness, even if similar",
	string(model.LogDet):    "as in the paper",
	string(model.Iterative): "each given the earlier ones",

	string(model.Global):   "all rows together",
	string(model.Local):    "similarity only within a class",
	string(model.PerLabel): "a selection for each class",
}

// formFieldAliases maps a request field to the form field that shows its errors, where the names differ.
var formFieldAliases = map[string]string{"local": "scope", "per_label": "scope"}

// Field returns the named field with the given label.
func (f formState) Field(name, label string) formField {
	field := formField{Name: name, Label: label, Value: f.joinValues(name)}
	for _, fieldErr := range f.UserError.Fields {
		if cmp.Or(formFieldAliases[fieldErr.Field], fieldErr.Field) == name && field.ErrorMessage == "" {
			field.ErrorMessage = report.FormatSentence(fieldErr.Message)
		}
	}
	selected := strings.Split(field.Value, ",")
	field.Options = slice.Map(fieldChoices[name], func(v string) fieldOption { return fieldOption{v, choiceDescriptions[v], slices.Contains(selected, v)} })
	return field
}

// joinValues joins with commas the values of a field that checkboxes send once each.
func (f formState) joinValues(name string) string { return strings.Join(f.Values[name], ",") }

func toStrings[T ~string](values []T) []string {
	return slice.Map(values, func(v T) string { return string(v) })
}
