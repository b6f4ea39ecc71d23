package ui

import (
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/postgres/console"
	"github.com/mmdcritic/mmdcritic/internal/report/export"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

type consolePage struct {
	Query         string
	Views         []console.View
	Examples      []console.Example
	Limits        console.Limits
	Result        *console.Result
	QueryError    *console.QueryError
	DisabledError *console.DisabledError
}

func (h *handlers) showConsole(c *echo.Context) (err error) {
	ctx := c.Request().Context()
	page := consolePage{Query: readSQLParam(c), Limits: console.PageLimits}
	page.Views, err = h.Console.Views(ctx)
	if err == nil {
		page.Examples, err = h.Console.ListExamples(ctx)
	}
	if err == nil && strings.TrimSpace(page.Query) != "" {
		page.Result, err = h.Console.Query(ctx, page.Query, page.Limits)
	}
	// A query error is a normal result of the console, so the page still has status 200.
	if err != nil && !errors.As(err, &page.QueryError) && !errors.As(err, &page.DisabledError) {
		return err
	}
	return c.Render(http.StatusOK, "sql", page)
}

// A sqlErrorLine is the line of a query that contains an error, split around the offending word.
type sqlErrorLine struct{ Before, At, After string }

// ErrorLine returns the line of the query at the position of QueryError.
func (p consolePage) ErrorLine() sqlErrorLine {
	query := []rune(p.Query)
	position := min(p.QueryError.Position-1, len(query))
	before, rest := string(query[:position]), string(query[position:])
	rest, _, _ = strings.Cut(rest, "\n")
	word, _, _ := strings.Cut(rest, " ")
	return sqlErrorLine{before[strings.LastIndex(before, "\n")+1:], word, rest[len(word):]}
}

func (h *handlers) downloadCSV(c *echo.Context) error {
	if err := web.SetWriteTimeout(c, console.ExportLimits.Timeout); err != nil {
		return err
	}
	truncationReason, err := h.Console.WriteCSV(c.Request().Context(), web.NewAttachment(c, "query.csv", export.CSV.MediaType()), readSQLParam(c), console.ExportLimits)
	if truncationReason != "" {
		return fmt.Errorf("the CSV download was truncated: %s", truncationReason)
	}
	return err
}

// readSQLParam returns the query with CRLF replaced by LF, so that an error's position matches the editor.
func readSQLParam(c *echo.Context) string { return strings.ReplaceAll(c.QueryParam("q"), "\r\n", "\n") }
