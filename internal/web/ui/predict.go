package ui

import (
	"context"
	"net/http"
	"net/url"
	"strconv"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/slice"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

const predictionsPerPage = 48

type predictPage struct {
	Run         model.Run
	Datasets    []repo.DatasetEntry
	Upload      uploadForm
	UserError   web.ErrorResponse
	Data        repo.Dataset // zero until one is chosen
	Predictions *predictionsView
}

type predictionsView struct {
	report.RowsView
	*engine.AssignedRows
	Items         []predictionItem
	HasImagePairs bool // both the rows and their prototypes are images
	Pager         report.Pager
	CSVURL        string
}

type predictionItem struct {
	report.RowView
	Nearest           report.RowView // its URL is that of its members' page
	Distance, Witness float64
	IsEmpty           bool // the row has no values, and so no nearest prototype
	HasLabelMismatch  bool // its label differs from the prototype's
}

func predictPath(runID int64) string { return report.RunPath(runID) + "/predict" }

// showPredict lists the stored datasets, and shows one page of predictions for the dataset in the query.
func (h *handlers) showPredict(c *echo.Context) error {
	r, err := h.LoadPathRun(c)
	if err != nil {
		return err
	}
	page, f := predictPage{Run: r}, web.NewFieldParser(c.QueryParams())
	if id := f.ParseInt("dataset"); id != 0 {
		if page.Data, err = h.Store.DatasetByID(c.Request().Context(), int64(id)); err != nil {
			return err
		}
		page.Predictions, err = h.loadPredictions(c.Request().Context(), r, page.Data, c.QueryParams())
	} else {
		err = f.Err()
	}
	return h.renderPredict(c, page, err)
}

// renderPredict renders the page with requestErr if that is nil or a user error, and otherwise returns requestErr.
func (h *handlers) renderPredict(c *echo.Context, page predictPage, requestErr error) (err error) {
	page.Upload, page.UserError = h.newUploadForm(), web.ErrorResponse{Status: http.StatusOK}
	if p, ok := web.AsUserError(requestErr); ok && !web.ExpectsJSON(c) {
		page.UserError = p
	} else if requestErr != nil {
		return requestErr
	}
	if page.Datasets, err = h.Store.ListDatasets(c.Request().Context()); err != nil {
		return err
	}
	return c.Render(page.UserError.Status, "predict", page)
}

func (h *handlers) loadPredictions(ctx context.Context, r model.Run, d repo.Dataset, query url.Values) (*predictionsView, error) {
	assigned, err := h.Service.Predict(ctx, r, d)
	if err != nil {
		return nil, err
	}
	view := &predictionsView{
		AssignedRows: assigned, Pager: report.NewPager(predictPath(r.ID), query, "page", assigned.RowCount, predictionsPerPage),
		CSVURL: report.BuildURL("/api"+predictPath(r.ID), url.Values{"dataset": {d.Name}, "format": {"csv"}}),
	}
	predictions, err := assigned.PredictRange(ctx, view.Pager.Offset(), view.Pager.End(), func(model.Progress) {})
	if err != nil {
		return nil, err
	}
	if view.RowsView, err = h.loader.LoadRows(ctx, d, slice.Map(predictions, func(a model.RowAssignment) int { return a.Row })); err != nil {
		return nil, err
	}
	training, err := h.Store.DatasetOfRun(ctx, r)
	if err != nil {
		return nil, err
	}
	nearest, err := h.loader.LoadRows(ctx, training, slice.Map(predictions, func(a model.RowAssignment) int { return max(a.Prototype.Row, 0) }))
	if err != nil {
		return nil, err
	}
	view.HasImagePairs = view.HasImages && nearest.HasImages
	labels := assigned.Labels()
	for i, a := range predictions {
		item := predictionItem{RowView: view.Rows[i], Nearest: nearest.Rows[i], Distance: a.Distance, Witness: a.Witness}
		item.Nearest.URL, item.Nearest.Output = report.MembersPath(r.ID, a.Prototype.Row), a.Prototype.Output
		item.IsEmpty = a.Prototype.Row == model.NoPrototype
		item.Nearest.Output.Disagrees = false // this page highlights only mismatches of the new row
		item.HasLabelMismatch = assigned.Accuracy != nil && labels[a.Row] != "" && dataset.Fold(labels[a.Row]) != dataset.Fold(a.Prototype.Label)
		view.Items = append(view.Items, item)
	}
	return view, nil
}

// uploadToPredict stores the file as a dataset if it is compatible with the run, so that its predictions have pages and a URL.
func (h *handlers) uploadToPredict(c *echo.Context) error {
	r, err := h.LoadPathRun(c)
	if err != nil {
		return err
	}
	_, rows, naming, err := h.AssignUploadedRows(c, r)
	if err != nil {
		return h.renderPredict(c, predictPage{Run: r}, err)
	}
	imported, err := h.Store.ImportDataset(c.Request().Context(), rows, naming)
	if err != nil {
		return err
	}
	return redirectAfterUpload(c, report.BuildURLWithParam(predictPath(r.ID), "dataset", strconv.FormatInt(imported.ID, 10)))
}
