package ui

import (
	"context"
	"fmt"
	"net/http"
	"strings"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/report/figure"
	"github.com/mmdcritic/mmdcritic/internal/report/mapview"
	"github.com/mmdcritic/mmdcritic/internal/slice"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

const (
	neighbourCount = 8
)

// A relatedRow is a row of a map and its relation to the selected row.
type relatedRow struct {
	Row      int    // index among the rows of all the map's datasets
	Relation string // "selected", "prototype" or "neighbour"
	Note     string
	Roles    string // such as "criticism 2"; set only for the selected row
}

// A relatedRowsView holds the related rows that belong to one dataset.
type relatedRowsView struct {
	report.RowsView
	Dataset string // its name, if the map has two
	Items   []relatedRowItem
}

type relatedRowItem struct {
	report.RowView
	relatedRow
}

// TooltipCells returns the first row's cells that fit in a tooltip.
func (r relatedRowsView) TooltipCells() []report.CellView {
	return r.Rows[0].Cells[:min(len(r.Columns), report.MaxTooltipColumns)]
}

// showTooltip renders the tooltip of the map point under the pointer.
func (h *handlers) showTooltip(c *echo.Context) error {
	subject, row, err := h.loadMapRow(c)
	if err != nil {
		return err
	}
	roles, err := h.describeRoles(c.Request().Context(), subject, row)
	if err != nil {
		return err
	}
	view, err := h.loadRelatedRows(c.Request().Context(), subject, []relatedRow{{Row: row, Roles: roles}})
	if err != nil {
		return err
	}
	return c.Render(http.StatusOK, "run#tooltip", view[0])
}

// showRelatedRows renders a row with its prototypes and its nearest neighbours.
func (h *handlers) showRelatedRows(c *echo.Context) error {
	ctx := c.Request().Context()
	subject, row, err := h.loadMapRow(c)
	if err != nil {
		return err
	}
	roles, err := h.describeRoles(ctx, subject, row)
	if err != nil {
		return err
	}
	related := []relatedRow{{row, "selected", "selected", roles}}
	for _, r := range subject.Runs[:min(len(subject.Runs), figure.MaxScatterRuns)] {
		scores, err := h.Store.LoadScores(ctx, r.ID, []int{row})
		if err != nil {
			return err
		}
		note := fmt.Sprintf("run %d’s prototype", r.ID)
		if len(subject.Runs) == 1 {
			related[0].Note, note = fmt.Sprintf("witness %+.2g", scores[0].Witness), "its prototype"
		}
		related = append(related, relatedRow{Row: scores[0].Nearest, Relation: "prototype", Note: note})
	}
	neighbours, err := h.FindNeighbours(ctx, subject.Key, subject.RowCount(), row, neighbourCount)
	if err != nil {
		return err
	}
	for _, n := range neighbours {
		related = append(related, relatedRow{Row: n.Row, Relation: "neighbour", Note: format.Number(n.Distance) + " away"})
	}
	view, err := h.loadRelatedRows(ctx, subject, related)
	if err != nil {
		return err
	}
	return c.Render(http.StatusOK, "run#related-rows", view)
}

// describeRoles says what row is in each marked run that selected it.
func (h *handlers) describeRoles(ctx context.Context, subject mapview.Subject, row int) (string, error) {
	var roles []string
	for _, r := range subject.Runs[:min(len(subject.Runs), figure.MaxScatterRuns)] {
		selection, err := h.Store.LoadSelection(ctx, r.ID)
		if err != nil {
			return "", err
		}
		if role := selection.DescribeRole(row); role != "" && len(subject.Runs) > 1 {
			roles = append(roles, fmt.Sprintf("%s of run %d", role, r.ID))
		} else if role != "" {
			roles = append(roles, role)
		}
	}
	return strings.Join(roles, "; "), nil
}

func (h *handlers) loadMapRow(c *echo.Context) (mapview.Subject, int, error) {
	subject, err := h.loadMapSubject(c)
	if err != nil {
		return subject, 0, err
	}
	row, err := web.ParsePathInt(c, "row")
	if err != nil || row >= int64(subject.RowCount()) {
		return subject, 0, echo.ErrNotFound
	}
	return subject, int(row), nil
}

func (h *handlers) loadRelatedRows(ctx context.Context, subject mapview.Subject, related []relatedRow) (groups []relatedRowsView, err error) {
	offset := 0
	for _, d := range subject.Datasets {
		datasetRows := slice.Filter(related, func(r relatedRow) bool { return r.Row >= offset && r.Row < offset+d.Summary.RowCount })
		if len(datasetRows) > 0 {
			var group relatedRowsView
			if rows := slice.Map(datasetRows, func(r relatedRow) int { return r.Row - offset }); len(subject.Runs) == 1 {
				group.RowsView, err = h.loader.LoadRunRows(ctx, d, subject.Runs[0], rows)
			} else {
				group.RowsView, err = h.loader.LoadRows(ctx, d, rows)
			}
			if err != nil {
				return nil, err
			}
			for i, r := range datasetRows {
				group.Items = append(group.Items, relatedRowItem{group.Rows[i], r})
			}
			if len(subject.Datasets) > 1 {
				group.Dataset = d.Name
			}
			groups = append(groups, group)
		}
		offset += d.Summary.RowCount
	}
	return groups, nil
}
