package ui

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/postgres/console"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/report/mapview"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

// maxRegionVertices keeps a region's predicate short. lasso.js sends no more.
const maxRegionVertices = 100

// A linkedSubset is the rows that a link selects from a run: a prototype's members, or a region of its map.
type linkedSubset struct {
	run             model.Run
	view, predicate string
}

// openSubsetForm redirects to the run form, prefilled with the run's settings and the subset's predicate.
func (h *handlers) openSubsetForm(c *echo.Context) error {
	subset, err := h.loadLinkedSubset(c)
	if err != nil {
		return err
	}
	settings := &subset.run.Settings
	settings.Where = subset.predicate
	// The form evaluates the predicate again, and reports any error.
	if rows, err := h.Console.FilterRows(c.Request().Context(), subset.view, subset.predicate, subset.run.DatasetRowCount, console.PageLimits.Timeout); err == nil {
		settings.PrototypeCount, settings.CriticismCount = fitSelectionCounts(settings.PrototypeCount, settings.CriticismCount, len(rows))
	}
	return web.Redirect(c, buildRerunURL([]model.Run{subset.run}))
}

// fitSelectionCounts lowers the numbers of prototypes and criticisms to suit rowCount rows.
func fitSelectionCounts(prototypeCount, criticismCount, rowCount int) (int, int) {
	return min(prototypeCount, max(1, rowCount/2)), min(criticismCount, rowCount/4)
}

// downloadSubset redirects to the console's download of the subset's rows.
func (h *handlers) downloadSubset(c *echo.Context) error {
	subset, err := h.loadLinkedSubset(c)
	if err != nil {
		return err
	}
	return web.Redirect(c, report.BuildURLWithParam("/sql.csv", "q", fmt.Sprintf("SELECT * FROM %s WHERE %s ORDER BY row_index", subset.view, subset.predicate)))
}

// loadLinkedSubset reads the query parameter runs, and either region or prototype, which is a row index.
func (h *handlers) loadLinkedSubset(c *echo.Context) (subset linkedSubset, err error) {
	ctx := c.Request().Context()
	ids, err := web.ParseRequiredRunIDs(c.QueryParams())
	if err != nil {
		return subset, err
	}
	runs, d, err := h.loader.LoadDoneRuns(ctx, ids)
	if err != nil {
		return subset, err
	}
	subset.run = runs[0]
	if subset.view, err = h.Store.DataViewName(ctx, d.ID); err != nil {
		return subset, err
	}
	if c.QueryParams().Has("prototype") {
		parser := web.NewFieldParser(c.QueryParams())
		subset.predicate = fmt.Sprintf("row_index IN (SELECT row_index FROM run_rows WHERE run_id = %d AND nearest_prototype = %d)", subset.run.ID, parser.ParseInt("prototype"))
		return subset, parser.Err()
	}
	region, err := parseRegion(c.QueryParam("region"))
	if err != nil {
		return subset, err
	}
	subject := mapview.NewRunsSubject(d, runs...)
	view, err := mapview.BuildView(ctx, h.Store, subject, func(key model.MapKey) (repo.Map, error) { return h.Service.RequestMap(ctx, key) })
	if err == nil {
		subset.predicate, err = region.BuildPredicate(subject, view)
	}
	return subset, err
}

// parseRegion parses comma-separated coordinates: x and y of each vertex in turn.
func parseRegion(text string) (mapview.Region, error) {
	fields := strings.Split(text, ",")
	region, isValid := make(mapview.Region, (len(fields)+1)/2), len(fields)%2 == 0
	for i, field := range fields {
		value, err := strconv.ParseFloat(field, 64)
		region[i/2][i%2], isValid = value, isValid && err == nil && math.Abs(value) <= math.MaxFloat32
	}
	if !isValid || len(region) < 3 || len(region) > maxRegionVertices {
		return nil, web.NewBadRequestError("region must be the x and y of 3 to %d vertices, separated by commas", maxRegionVertices)
	}
	return region, nil
}
