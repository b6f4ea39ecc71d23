package ui

import (
	"context"
	"slices"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

// A groupRequest identifies a prototype or an uncovered group of a run that is done.
type groupRequest struct {
	run       model.Run
	dataset   repo.Dataset
	selection model.RunSelection
	row       int // that represents the group; not validated
}

// loadGroupRequest loads the run of the path parameter "id", and parses the parameter "row".
func (h *handlers) loadGroupRequest(c *echo.Context) (g groupRequest, err error) {
	ctx := c.Request().Context()
	if g.run, err = h.LoadPathRun(c); err != nil {
		return g, err
	}
	if g.dataset, err = h.Store.DatasetOfRun(ctx, g.run); err != nil {
		return g, err
	}
	if g.selection, err = h.Store.LoadSelection(ctx, g.run.ID); err != nil {
		return g, err
	}
	row, err := web.ParsePathInt(c, "row")
	g.row = int(row)
	return g, err
}

// findPrototype returns the index of the prototype at g.row, or -1.
func (g groupRequest) findPrototype() int {
	return slices.IndexFunc(g.selection.Prototypes, func(p model.Prototype) bool { return p.Row == g.row })
}

func (h *handlers) loadProfile(ctx context.Context, g groupRequest) (profileView, error) {
	profiles, err := h.Service.LoadProfiles(ctx, g.dataset, g.run, g.selection.Prototypes)
	return profileView{profiles[g.row], g.run.ID, g.row}, err
}

// loadScoredRows loads rows, each with the distance to its nearest prototype.
func (h *handlers) loadScoredRows(ctx context.Context, g groupRequest, rows []int) (memberList, error) {
	scores, err := h.Store.LoadScores(ctx, g.run.ID, rows)
	if err != nil {
		return memberList{}, err
	}
	return h.loadMemberList(ctx, g.run, g.dataset, scores)
}
