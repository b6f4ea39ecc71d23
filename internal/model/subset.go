package model

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// SubsetOptions select the rows and the column roles that a run uses of a stored dataset. The command line declares the role flags with
// those for reading a file.
type SubsetOptions struct {
	Where    string `json:"where" db:"where_predicate" example:"x BETWEEN 1 AND 50" placeholder:"PREDICATE" help:"Use only the rows that satisfy an SQL condition, such as \"age > 35 AND plan <> 'pro'\"."`
	Label    string `json:"label" db:"label_column" example:"output" kong:"-"`
	Ignore   string `json:"ignore" db:"ignored_columns" example:"y,output" kong:"-"` // as JoinColumnNames writes a list
	Feature  string `json:"feature" db:"feature_columns" example:"x" kong:"-"`
	Category string `json:"category" db:"category_columns" example:"output" kong:"-"`
}

var columnNameEscaper = strings.NewReplacer(`\`, `\\`, ",", `\,`)

// JoinColumnNames returns names separated by commas, with a backslash before each comma or backslash within a name.
func JoinColumnNames(names []string) string {
	return strings.Join(slice.Map(names, columnNameEscaper.Replace), ",")
}

// SplitColumnNames is the inverse of JoinColumnNames. It omits blank names, and keeps a backslash that escapes nothing.
func SplitColumnNames(list string) []string {
	names := [][]byte{nil}
	for i := 0; i < len(list); i++ {
		if list[i] == ',' {
			names = append(names, nil)
			continue
		}
		if strings.HasPrefix(list[i:], `\,`) || strings.HasPrefix(list[i:], `\\`) {
			i++
		}
		names[len(names)-1] = append(names[len(names)-1], list[i])
	}
	return slice.Filter(slice.Map(names, func(name []byte) string { return string(name) }), func(name string) bool { return strings.TrimSpace(name) != "" })
}

// NewSubset returns the subset of d, whose summary is whole, with the requested roles. rows are those that satisfy Where, or nil for all.
// Its error is a FieldErrors.
func (r Request) NewSubset(d *dataset.Dataset, whole dataset.Summary, rows []int) (dataset.Subset, error) {
	roles, fieldErrors := r.resolveRoles(whole.Columns)
	storedLabel := slices.IndexFunc(whole.Columns, func(c dataset.ColumnSummary) bool { return c.Role == dataset.Label })
	if strings.TrimSpace(r.Predictions) != "" && slices.Index(roles, dataset.Label) != storedLabel {
		fieldErrors.Add("predictions", "predictions are matched to the label that the dataset was imported with: keep that label, or import the data with the other")
	}
	if fieldErrors != nil {
		return dataset.Subset{}, fieldErrors
	}
	subset, err := d.NewSubset(whole, rows, roles)
	switch {
	case errors.Is(err, dataset.ErrNoFeatures):
		return subset, FieldErrors{{Field: "ignore", Message: "no number or category column is left to compare rows by: keep at least one"}}
	case err != nil:
		return subset, FieldErrors{{Field: "feature", Message: err.Error()}}
	}
	return subset, nil
}

// resolveRoles returns the role of each column. A label that Label replaces is ignored, unless the options give it another role.
func (o SubsetOptions) resolveRoles(columns []dataset.ColumnSummary) (roles []dataset.Role, fieldErrors FieldErrors) {
	indexByName, fieldByIndex := map[string]int{}, map[int]string{}
	for i, c := range columns {
		if indexByName[dataset.Fold(c.Name)] = i; c.Role == dataset.Label && strings.TrimSpace(o.Label) != "" {
			c.Role = dataset.Ignored
		}
		roles = append(roles, c.Role)
	}
	assignRole := func(field, list string, role dataset.Role) {
		for _, name := range SplitColumnNames(list) {
			index, found := indexByName[dataset.Fold(name)]
			switch previousField := fieldByIndex[index]; {
			case !found:
				fieldErrors.Add(field, fmt.Sprintf("the dataset has no column %.60q: %s", name, describeColumnChoices(columns)))
				return
			case previousField != "" && previousField != field:
				fieldErrors.Add(field, fmt.Sprintf("column %.60q is given for both %s and %s: choose one role", columns[index].Name, previousField, field))
				return
			}
			roles[index], fieldByIndex[index] = role, field
		}
	}
	assignRole("label", JoinColumnNames([]string{o.Label}), dataset.Label)
	assignRole("ignore", o.Ignore, dataset.Ignored)
	assignRole("feature", o.Feature, dataset.Feature)
	assignRole("category", o.Category, dataset.Category)
	return roles, fieldErrors
}

func describeColumnChoices(columns []dataset.ColumnSummary) string {
	const maxListed = 12
	names := slice.Map(columns[:min(len(columns), maxListed)], func(c dataset.ColumnSummary) string { return fmt.Sprintf("%.60q", c.Name) })
	switch {
	case len(columns) == 0:
		return "it is an array without named columns"
	case len(columns) > maxListed:
		names = append(names, "…")
	}
	return "use one of " + strings.Join(names, ", ")
}
