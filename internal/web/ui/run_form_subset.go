package ui

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// maxPickerColumns bounds the size of the form for a wide table.
const maxPickerColumns = 1000

// roleListFields are the fields that the form sends once per column, and that a request holds as one list.
var roleListFields = []string{"ignore", "feature", "category"}

// subsetFields is the data of the template "subset-fields": the run form's predicate and column pickers.
type subsetFields struct {
	Where                            formField
	Label, Ignore, Feature, Category columnPicker
	IsUsed                           bool // any of them has a value
}

// loadSubsetFields returns the fields for the dataset that form selects. Each picker offers the columns whose role it would change.
func (h *handlers) loadSubsetFields(ctx context.Context, form formState) (subsetFields, error) {
	id, _ := strconv.ParseInt(form.Values.Get("dataset"), 10, 64) // no dataset has the id 0
	d, err := h.Store.DatasetByID(ctx, id)
	if err != nil && !errors.Is(err, repo.ErrNotFound) {
		return subsetFields{}, err
	}
	fields := subsetFields{Where: form.Field("where", "Rows where")}
	fields.IsUsed = fields.Where.Value != ""
	newPicker := func(name, label string, unchangedRoles ...dataset.Role) columnPicker {
		picker, offeredCount := form.newColumnPicker(name, label, d.Summary.Columns), 0
		picker.Columns = slices.DeleteFunc(picker.Columns, func(c columnOption) bool {
			offeredCount++
			return !c.Selected && (slices.Contains(unchangedRoles, c.Role) || offeredCount > maxPickerColumns && c.Role == dataset.Feature)
		})
		fields.IsUsed = fields.IsUsed || picker.Value != ""
		return picker
	}
	fields.Label = newPicker("label", "Label", dataset.Label)
	fields.Ignore = newPicker("ignore", "Columns to ignore", dataset.Ignored, dataset.ID)
	fields.Feature = newPicker("feature", "Compare as numbers or dates", dataset.Feature)
	fields.Category = newPicker("category", "Compare as categories", dataset.Category)
	return fields, nil
}

// showColumnPickers renders the pickers of the dataset in the query, for the form to swap in when its dataset changes.
func (h *handlers) showColumnPickers(c *echo.Context) error {
	fields, err := h.loadSubsetFields(c.Request().Context(), formState{Values: c.QueryParams()})
	if err != nil {
		return err
	}
	return c.Render(http.StatusOK, "run_form#role-pickers", fields)
}

// encodeRoleFields converts, in place, the role fields of model.Request.FormValues to those of the pickers.
func encodeRoleFields(values url.Values) url.Values {
	values.Set("label", encodeColumnName(values.Get("label")))
	for _, name := range roleListFields {
		values[name] = slice.Map(model.SplitColumnNames(values.Get(name)), encodeColumnName)
	}
	return values
}

// decodeRoleFields returns a copy of values with encodeRoleFields undone.
func decodeRoleFields(values url.Values) url.Values {
	decoded := url.Values{}
	maps.Copy(decoded, values)
	decoded.Set("label", decodeColumnName(values.Get("label")))
	for _, name := range roleListFields {
		decoded.Set(name, model.JoinColumnNames(decodeColumnNames(values[name])))
	}
	return decoded
}
