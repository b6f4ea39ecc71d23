package ui

import (
	"cmp"
	"math"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

type runsPage struct {
	formState
	Datasets   []repo.DatasetName
	IsFiltered bool
	Table      runTable
	Pager      report.Pager
	SQL        string
}

func (h *handlers) listRuns(c *echo.Context) error {
	ctx, values := c.Request().Context(), c.QueryParams()
	datasets, err := h.Store.ListDatasetNames(ctx)
	if err != nil {
		return err
	}
	page := runsPage{Values: values, Datasets: datasets, IsFiltered: len(values) > 0}
	fields := web.NewFieldParser(values)
	q := fields.ParseRunQuery()
	if p, ok := web.AsUserError(fields.Err()); ok {
		page.UserError = p
		return c.Render(p.Status, "runs", page)
	}

	// The total is known only after the query, so assume that the requested page exists, and redirect if it does not.
	q.Offset, q.Limit = report.NewPager("/runs", values, "page", math.MaxInt32, web.DefaultPageSize).Offset(), web.DefaultPageSize
	list, err := h.Store.ListRuns(ctx, q)
	if err != nil {
		return err
	}
	page.Pager = report.NewPager("/runs", values, "page", list.Total, web.DefaultPageSize)
	if page.Pager.Offset() != q.Offset {
		return web.Redirect(c, page.Pager.PageURL(page.Pager.Page))
	}
	q.Sort = cmp.Or(q.Sort, repo.SortByCreated)
	page.Table, page.SQL = newRunTable(list.Runs, q.Sort == repo.SortByCreated), buildRunsSQL(q)
	for i, header := range page.Table.Headers {
		page.Table.Headers[i] = header.withSortLink(values, q)
	}
	return c.Render(http.StatusOK, "runs", page)
}

// withSortLink sets the URL that sorts by this column: best first, or reversed if it is the current sort column.
func (h columnHeader) withSortLink(values url.Values, q repo.RunQuery) columnHeader {
	if h.Sort == "" {
		return h
	}
	descend := h.Sort == repo.SortByAccuracy || h.Sort == repo.SortByCreated
	if h.Sort == q.Sort {
		h.Order, descend = "descending", q.Ascending
		if q.Ascending {
			h.Order = "ascending"
		}
	}
	values = values.Clone()
	values.Del("page")
	values.Set("sort", string(h.Sort))
	values.Set("order", "asc")
	if descend {
		values.Set("order", "desc")
	}
	h.SortURL = report.BuildURL("/runs", values)
	return h
}
