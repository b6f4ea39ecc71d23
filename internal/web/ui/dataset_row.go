package ui

import (
	"html/template"
	"math"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/spreadsheet"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

// rowPage is the data of the "row" template.
type rowPage struct {
	Dataset  repo.Dataset
	Index    int
	ImageURL template.URL
	Values   []namedValue
}

type namedValue struct {
	Name string
	Role dataset.Role
	Text string // "" if it is missing
}

// showRow shows every value of one row, in full.
func (h *handlers) showRow(c *echo.Context) error {
	d, err := h.LoadPathDataset(c)
	if err != nil {
		return err
	}
	index, err := web.ParsePathInt(c, "row")
	if err != nil || index >= int64(d.Summary.RowCount) {
		return echo.ErrNotFound
	}
	row, err := h.Store.LoadRows(c.Request().Context(), d, []int{int(index)})
	if err != nil {
		return err
	}
	page := rowPage{Dataset: d, Index: int(index)}
	if row.SourceRows != nil {
		page.Values = append(page.Values, namedValue{Name: "Row in the source", Text: strconv.Itoa(row.SourceRows[0])})
	}
	if d.Summary.HasImages() {
		if page.ImageURL, err = report.EncodeImageURL(d.Summary.ImageLayout, row, 0, report.MaxImageSide); err != nil {
			return err
		}
	}
	for _, column := range row.ArrayAsColumns(d.Summary.ImageLayout, math.MaxInt).Columns {
		if column.Role != dataset.Feature || column.DateOrder != "" {
			page.Values = append(page.Values, namedValue{column.Name, column.Role, column.FormatCell(0)})
		} else if page.ImageURL == "" {
			page.Values = append(page.Values, namedValue{column.Name, column.Role, formatExact(column.Numbers[0], d.Summary.Precision)})
		}
	}
	return c.Render(http.StatusOK, "row", page)
}

// formatExact formats v with the digits that round-trip at the given precision, or returns "" for NaN.
func formatExact(v float64, precision matrix.Precision) string {
	bits := 64
	if precision == matrix.Float32 {
		bits = 32
	}
	if math.IsNaN(v) {
		return ""
	}
	return string(spreadsheet.AppendNumber(nil, v, bits))
}
