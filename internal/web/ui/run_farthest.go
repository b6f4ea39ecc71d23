package ui

import (
	"net/http"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/model"
)

type farthestPage struct {
	memberList
	Run model.Run
}

// showFarthest shows the outliers, which criticisms often miss because one isolated row changes the witness little.
func (h *handlers) showFarthest(c *echo.Context) error {
	ctx := c.Request().Context()
	r, err := h.LoadPathRun(c)
	if err != nil {
		return err
	}
	d, err := h.Store.DatasetOfRun(ctx, r)
	if err != nil {
		return err
	}
	scores, err := h.Store.ListFarthestRows(ctx, r.ID, membersPerPage)
	if err != nil {
		return err
	}
	list, err := h.loadMemberList(ctx, r, d, scores)
	if err != nil {
		return err
	}
	return c.Render(http.StatusOK, "farthest", farthestPage{list, r})
}
