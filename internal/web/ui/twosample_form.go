package ui

import (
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
	"github.com/mmdcritic/mmdcritic/internal/web"
)

const twoSampleFormPath = "/two-samples/new"

// A twoSampleFormPage starts a test or a series.
type twoSampleFormPage struct {
	formState
	Datasets []repo.DatasetName
	Upload   uploadForm
	columns  []dataset.ColumnSummary // of the chosen datasets
}

type sideField struct {
	formField
	FilePart              string
	AllowsFiles, IsSeries bool // several files; several stored datasets
	selectedIDs           []string
}

// IsSelected reports whether the field has the dataset with id.
func (f sideField) IsSelected(id int64) bool {
	return slices.Contains(f.selectedIDs, strconv.FormatInt(id, 10))
}

// IsSeries reports whether the form starts a series whatever its other fields are.
func (p twoSampleFormPage) IsSeries() bool { return requestsSeries(p.Values) }

// Sides returns the fields that choose the datasets.
func (p twoSampleFormPage) Sides() []sideField {
	labelB := "B, the data to compare with it"
	if p.IsSeries() {
		labelB = "B, the batches"
	}
	return []sideField{
		{p.Field("a", "A, the reference"), referenceFilePart, false, false, p.Values["a"]},
		{p.Field("b", labelB), batchFilePart, true, p.IsSeries(), p.Values["b"]},
	}
}

// Ignore returns the field that leaves columns out.
func (p twoSampleFormPage) Ignore() columnPicker {
	return p.newColumnPicker("ignore", "Columns to leave out", p.columns)
}

// By returns the field that chooses the split column.
func (p twoSampleFormPage) By() columnPicker {
	return p.newColumnPicker("by", "Split into batches by", p.columns)
}

// Period returns the field that chooses how the split column is grouped.
func (p twoSampleFormPage) Period() formField {
	field := p.Field("period", "One batch for each")
	field.Options = slice.Map(toStrings(model.Periods), func(period string) fieldOption { return fieldOption{Value: period, Selected: period == field.Value} })
	return field
}

// Scale returns the field of that name, with only the scales that a test may use.
func (p twoSampleFormPage) Scale() formField { return p.newScaleField(model.TwoSampleScales) }

// ShowsAdvanced reports whether the form has an error, or a setting that is folded away and not at its default.
func (p twoSampleFormPage) ShowsAdvanced() bool {
	defaults := EncodeTwoSampleForm(model.DefaultTwoSampleRequest())
	return p.UserError.Fields != nil || slices.ContainsFunc([]string{"kernel", "gamma", "permutations", "scale", "seed"}, func(name string) bool {
		return p.Values.Get(name) != defaults.Get(name)
	})
}

// showTwoSampleForm fills the form from the query. Absent fields take their defaults.
func (h *handlers) showTwoSampleForm(c *echo.Context) error {
	values := EncodeTwoSampleForm(model.DefaultTwoSampleRequest())
	maps.Copy(values, c.QueryParams())
	if err := h.prefillScale(c.Request().Context(), values, c.QueryParam("a")); err != nil {
		return err
	}
	return h.renderTwoSampleForm(c, formState{values, web.ErrorResponse{Status: http.StatusOK}})
}

func (h *handlers) renderTwoSampleForm(c *echo.Context, f formState) (err error) {
	ctx, page := c.Request().Context(), twoSampleFormPage{formState: f, Upload: h.newUploadForm()}
	if page.Datasets, err = h.Store.ListDatasetNames(ctx); err != nil {
		return err
	}
	for _, side := range page.Sides() {
		for _, name := range slice.Filter(page.Datasets, func(d repo.DatasetName) bool { return side.IsSelected(d.ID) }) {
			d, err := h.Store.DatasetByID(ctx, name.ID)
			if err != nil {
				return err
			}
			page.columns = append(page.columns, d.Summary.Columns...)
		}
	}
	return c.Render(f.UserError.Status, "twosample_form", page)
}

// EncodeTwoSampleForm returns the form values for r, without the datasets.
func EncodeTwoSampleForm(r model.TwoSampleRequest) url.Values {
	return url.Values{
		"kernel": {r.Kernel}, "gamma": {r.Gamma}, "scale": {r.Scale},
		"permutations": {strconv.Itoa(r.Permutations)}, "seed": {strconv.FormatUint(r.Seed, 10)}, "backend": {r.Backend},
		"alpha": {strconv.FormatFloat(r.Alpha, 'g', -1, 64)}, "min_effect": {strconv.FormatFloat(r.MinEffect, 'g', -1, 64)},
		"ignore": slice.Map(r.Ignore, encodeColumnName),
	}
}
