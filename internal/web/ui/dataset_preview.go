package ui

import (
	"errors"
	"maps"
	"net/http"
	"net/url"
	"slices"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/slice"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

// Limits on the preview of an upload.
const (
	previewRows     = 10
	previewExamples = 4
	previewColumns  = 2000
)

type previewPage struct {
	Key, File      string
	DefaultName    string
	Fields         url.Values // as submitted
	UserError      web.ErrorResponse
	MissingCodes   []string         // the submitted texts that mark a missing cell
	NonNumericText string           // a non-numeric cell of a numeric column, offered as a missing code
	CanSkipImages  bool             // UserError is about an image that skip-unreadable would skip
	Notices        []string         // what the importer inferred or skipped
	Summary        *dataset.Summary // nil if the file cannot be read
	Rows           report.RowsView
	Columns        []previewColumn
	Roles          []dataset.Role
}

type previewColumn struct {
	dataset.ColumnSummary
	HasExplicitRole bool // the user set Role; otherwise it was inferred
	Examples        []report.CellView
}

// RoleFieldName returns the name of the field that sets the column's role.
func (c previewColumn) RoleFieldName() string { return web.RoleFieldPrefix + url.PathEscape(c.Name) }

func (h *handlers) previewUpload(c *echo.Context) error {
	u, fields, err := h.loadCachedUpload(c)
	if err != nil {
		return err
	}
	return renderPreview(c, u, fields, web.ErrorResponse{Status: http.StatusOK})
}

func (h *handlers) loadCachedUpload(c *echo.Context) (*web.Upload, url.Values, error) {
	u, err := h.uploads.get(c.Param("key"))
	if err != nil {
		return nil, nil, err
	}
	fields, err := web.ParseForm(c)
	if err != nil {
		return nil, nil, err
	}
	return u, fields, web.SetWriteTimeout(c, web.ImportTimeout)
}

// renderPreview parses the upload with the options in fields and renders the result, with saveError if saving failed.
func renderPreview(c *echo.Context, u *web.Upload, fields url.Values, saveError web.ErrorResponse) error {
	page := previewPage{
		Key: c.Param("key"), File: u.FileName(), DefaultName: ingest.DefaultDatasetName(u.FileName()),
		Fields: fields, UserError: saveError, Roles: dataset.Roles,
	}
	options := web.ParseIngestOptions(fields)
	explicitRoles := options.Roles
	page.MissingCodes = options.Missing
	d, err := u.ReadDataset(c.Request().Context(), fields, func(notice string) { page.Notices = append(page.Notices, notice) })
	if p, ok := web.AsUserError(err); ok {
		// Offer the roles that may have caused the error: those that the user set, and the column that the error names.
		if cause, ok := errors.AsType[*ingest.RoleError](err); ok {
			p.Message = cause.Cause + ": choose another role for the column below, or correct the file"
			if page.NonNumericText = cause.NonNumericValue; page.NonNumericText != "" {
				p.Message = cause.Cause + ": read it as missing, choose another role for the column, or correct the file"
			}
			if _, listed := explicitRoles[cause.Column]; !listed {
				explicitRoles[cause.Column] = ""
			}
		}
		if cause, ok := errors.AsType[*ingest.ImageError](err); ok {
			p.Message, page.CanSkipImages = cause.Cause.Error(), true
		}
		page.UserError = p
		for _, name := range slices.Sorted(maps.Keys(explicitRoles)) {
			page.Columns = append(page.Columns, previewColumn{Name: name, Role: explicitRoles[name], HasExplicitRole: true})
		}
		return c.Render(p.Status, "preview", page)
	} else if err != nil {
		return err
	}

	page.Summary = new(d.Summarize())
	rows := slice.Range(min(d.RowCount, previewRows))
	if page.Rows, err = report.NewRowsView(repo.Dataset{Summary: *page.Summary}, d.Take(rows).ArrayAsColumns(page.Summary.ImageLayout, report.MaxTableColumns), rows, nil); err != nil {
		return err
	}
	for i, column := range page.Summary.Columns[:min(len(d.Columns), previewColumns)] {
		examples := slice.Map(rows[:min(len(rows), previewExamples)], func(row int) report.CellView { return report.NewCellView(d, row, i) })
		page.Columns = append(page.Columns, previewColumn{column, explicitRoles[column.Name] != "", examples})
	}
	return c.Render(page.UserError.Status, "preview", page)
}
