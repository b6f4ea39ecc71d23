package ui

import (
	"context"
	"net/url"
	"slices"
	"strconv"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/slice"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

// The parts of a form that hold the files of side A and of side B.
const (
	referenceFilePart = "a-file"
	batchFilePart     = "b-file"
)

// startTwoSample stores the form's files, and then starts a test or a series, or else returns to the form to list the columns.
func (h *handlers) startTwoSample(c *echo.Context) error {
	form, err := web.ReceiveForm(c, referenceFilePart, batchFilePart)
	if err != nil {
		return err
	}
	defer form.Close()
	nextURL, err := h.processTwoSampleForm(c.Request().Context(), form)
	return h.respondToTwoSampleForm(c, form.Fields, nextURL, err)
}

func (h *handlers) respondToTwoSampleForm(c *echo.Context, values url.Values, nextURL string, err error) error {
	if userError, ok := web.AsUserError(err); ok && !web.ExpectsJSON(c) {
		return h.renderTwoSampleForm(c, formState{values, userError})
	} else if err != nil {
		return err
	}
	return redirectAfterUpload(c, nextURL)
}

func (h *handlers) processTwoSampleForm(ctx context.Context, form *web.FileForm) (nextURL string, err error) {
	if err := h.importSideFiles(ctx, form, "a", referenceFilePart, 0); err != nil {
		return "", err
	}
	referenceID, _ := strconv.ParseInt(form.Fields.Get("a"), 10, 64) // 0 if there is none
	if err := h.importSideFiles(ctx, form, "b", batchFilePart, referenceID); err != nil {
		return "", err
	}
	if form.Fields.Has("list-columns") {
		form.Fields.Del("list-columns")
		return report.BuildURL(twoSampleFormPath, form.Fields), nil
	}
	return h.submitTwoSampleForm(ctx, form.Fields)
}

// importSideFiles stores the files in part, if there are any, and replaces the values of field with their dataset ids.
func (h *handlers) importSideFiles(ctx context.Context, form *web.FileForm, field, part string, referenceID int64) error {
	ids, err := h.ImportFiles(ctx, form, part, referenceID)
	if ids != nil {
		form.Fields[field] = formatIDs(ids)
	}
	return err
}

func formatIDs(ids []int64) []string {
	return slice.Map(ids, func(id int64) string { return strconv.FormatInt(id, 10) })
}

// loadFieldDatasets returns the datasets whose ids are the non-empty values of field.
func (h *handlers) loadFieldDatasets(ctx context.Context, values url.Values, field string) (datasets []repo.Dataset, err error) {
	for _, text := range slice.Filter(values[field], func(text string) bool { return text != "" }) {
		parser := web.NewFieldParser(url.Values{field: {text}})
		id := parser.ParseInt(field)
		if err := parser.Err(); err != nil {
			return nil, err
		}
		d, err := h.Store.DatasetByID(ctx, int64(id))
		if err != nil {
			return nil, err
		}
		datasets = append(datasets, d)
	}
	return datasets, nil
}

func requestsSeries(values url.Values) bool {
	return values.Get("series") != "" || len(values["b"]) > 1
}

// submitTwoSampleForm starts the test or series that values describe, and returns the path of its page.
func (h *handlers) submitTwoSampleForm(ctx context.Context, values url.Values) (path string, err error) {
	references, err := h.loadFieldDatasets(ctx, values, "a")
	if err != nil {
		return "", err
	}
	if len(references) != 1 {
		return "", model.FieldErrors{{Field: "a", Message: "choose one dataset or file as A"}}
	}
	batches, err := h.loadFieldDatasets(ctx, values, "b")
	if err != nil {
		return "", err
	}
	f := web.NewFieldParser(values)
	request := model.SeriesRequest{
		Kernel: values.Get("kernel"), Gamma: values.Get("gamma"), Scale: decodeScale(values.Get("scale"), references[0].ID),
		Permutations: f.ParseInt("permutations"), Seed: f.ParseUint64("seed"), Backend: values.Get("backend"),
		Alpha: model.SignificanceLevel, MinEffect: f.ParseFloat("min_effect"), Ignore: decodeColumnNames(values["ignore"]),
		Split: model.BatchSplit{Column: decodeColumnName(values.Get("by")), Period: f.ParseChoice("period", model.Periods)},
	}
	if values.Has("alpha") {
		request.Alpha = f.ParseFloat("alpha")
	}
	if err := f.Err(); err != nil {
		return "", err
	}
	if requestsSeries(values) || request.Split.Column != "" || len(batches) != 1 {
		id, err := h.Service.SubmitSeries(ctx, references[0], batches, request)
		return report.SeriesPath(id), err
	}
	id, err := h.Service.SubmitTwoSample(ctx, references[0], batches[0], request.TwoSampleRequest)
	return report.TwoSamplePath(id), err
}

// repeatWithoutColumns submits the form values of a stored test or series, with the columns in the query's "ignore" also left out.
func (h *handlers) repeatWithoutColumns(c *echo.Context, values url.Values) error {
	values["ignore"] = slices.Concat(values["ignore"], slice.Map(c.QueryParams()["ignore"], encodeColumnName))
	nextURL, err := h.submitTwoSampleForm(c.Request().Context(), values)
	return h.respondToTwoSampleForm(c, values, nextURL, err)
}
