package ui

import (
	"cmp"
	"context"
	"net/http"
	"slices"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// Limits on the home page.
const (
	homePrototypes = 20
	homeCriticisms = 5
	homeRuns       = 12
)

type homePage struct {
	Runs     runTable
	Featured *featuredRun // nil until a run is done
	Upload   uploadForm
}

type featuredRun struct {
	model.Run
	Sweep      []int64 // the runs of its sweep that are done
	Prototypes report.PrototypesView
	Criticisms report.CriticismsView
}

func (h *handlers) showHome(c *echo.Context) error {
	ctx := c.Request().Context()
	recent, err := h.Store.ListRuns(ctx, repo.RunQuery{Limit: homeRuns})
	if err != nil {
		return err
	}
	done, err := h.Store.ListRuns(ctx, repo.RunQuery{Status: model.Done, Limit: model.MaxSweepSize})
	if err != nil {
		return err
	}
	page := homePage{Runs: newRunTable(recent.Runs, true), Upload: h.newUploadForm()}
	if len(done.Runs) > 0 {
		sweep := slice.Filter(done.Runs, func(r model.Run) bool { return r.SweepID == done.Runs[0].SweepID })
		if page.Featured, err = h.loadFeaturedRun(ctx, sweep); err != nil {
			return err
		}
	}
	return c.Render(http.StatusOK, "home", page)
}

// loadFeaturedRun loads the run of sweep with the lowest coverage distance, preferring runs whose gamma is not degenerate.
func (h *handlers) loadFeaturedRun(ctx context.Context, sweep []model.Run) (*featuredRun, error) {
	best := slices.MinFunc(sweep, func(a, b model.Run) int {
		return cmp.Or(cmp.Compare(a.Metrics.Degeneracy, b.Metrics.Degeneracy), cmp.Compare(a.Metrics.Coverage, b.Metrics.Coverage))
	})
	detail, d, err := h.Service.LoadRunDetail(ctx, best)
	if err != nil {
		return nil, err
	}
	f := &featuredRun{Run: best, Sweep: report.CollectRunIDs(sweep)}
	distinct := model.DistinctPrototypes(detail.Selection.Prototypes)
	if f.Prototypes, err = h.loader.LoadPrototypes(ctx, d, detail, distinct, 0, min(len(distinct), homePrototypes)); err != nil {
		return nil, err
	}
	f.Criticisms, err = h.loader.LoadCriticisms(ctx, d, detail, 0, min(len(detail.Selection.Criticisms), homeCriticisms))
	return f, err
}
