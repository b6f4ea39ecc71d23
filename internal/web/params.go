package web

import (
	"context"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// ParsePathInt parses a non-negative integer path parameter. Any other value is a 404 error.
func ParsePathInt(c *echo.Context, name string) (int64, error) {
	n, err := strconv.ParseUint(c.Param(name), 10, 63)
	if err != nil {
		return 0, echo.ErrNotFound
	}
	return int64(n), nil
}

// loadByPathID calls load with the path parameter "id".
func loadByPathID[T any](c *echo.Context, load func(context.Context, int64) (T, error)) (zero T, err error) {
	id, err := ParsePathInt(c, "id")
	if err != nil {
		return zero, err
	}
	return load(c.Request().Context(), id)
}

// LoadPathDataset loads the dataset with the id in the path.
func (s *Server) LoadPathDataset(c *echo.Context) (repo.Dataset, error) {
	return loadByPathID(c, s.Store.DatasetByID)
}

// LoadPathRun loads the run with the id in the path.
func (s *Server) LoadPathRun(c *echo.Context) (model.Run, error) {
	return loadByPathID(c, s.Store.RunByID)
}

// LoadPathMap loads the map with the id in the path.
func (s *Server) LoadPathMap(c *echo.Context) (repo.Map, error) {
	return loadByPathID(c, s.Store.MapByID)
}

// LoadPathTwoSample loads the two-sample test with the id in the path.
func (s *Server) LoadPathTwoSample(c *echo.Context) (repo.TwoSample, error) {
	return loadByPathID(c, s.Store.TwoSampleByID)
}

// ApplyToPathDataset calls action with the id in the path, if that dataset exists.
func (s *Server) ApplyToPathDataset(c *echo.Context, action func(context.Context, int64) error) error {
	d, err := s.LoadPathDataset(c)
	if err != nil {
		return err
	}
	return action(c.Request().Context(), d.ID)
}

// ApplyToPathRun calls action with the id in the path, if that run exists.
func (s *Server) ApplyToPathRun(c *echo.Context, action func(context.Context, ...int64) error) error {
	r, err := s.LoadPathRun(c)
	if err != nil {
		return err
	}
	return action(c.Request().Context(), r.ID)
}

// ParseForm returns the fields of the body and the query. Unlike FormValue, it returns an error for a malformed body.
func ParseForm(c *echo.Context) (url.Values, error) {
	values, err := c.FormValues()
	if err != nil {
		return nil, NewDecodeError("a form", err)
	}
	return values, nil
}

// splitCommaList parses name=a,b or, as checkboxes send it, name=a&name=b.
func splitCommaList(values url.Values, name string) []string {
	return strings.FieldsFunc(strings.Join(values[name], ","), func(r rune) bool { return r == ',' })
}

// ParseRunIDs parses the parameter "runs", as ParseTaskIDs does.
func ParseRunIDs(values url.Values) ([]int64, error) { return ParseTaskIDs(values, repo.RunKind) }

// FormatTaskPlural returns the plural of kind, which is the name of the parameter that lists such tasks.
func FormatTaskPlural(kind repo.TaskKind) string { return strings.TrimSuffix(string(kind), "s") + "s" }

// ParseTaskIDs parses a parameter such as runs=1,2,3, and removes duplicates.
func ParseTaskIDs(values url.Values, kind repo.TaskKind) ([]int64, error) {
	var ids []int64
	for _, text := range splitCommaList(values, FormatTaskPlural(kind)) {
		id, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
		if err != nil {
			return nil, NewBadRequestError("%q is not a %s id: give %s=1,2,3", format.Truncate(text), kind, FormatTaskPlural(kind))
		}
		if !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
		if len(ids) > model.MaxSweepSize {
			return nil, NewBadRequestError("more than %d %s were requested: request fewer", model.MaxSweepSize, FormatTaskPlural(kind))
		}
	}
	return ids, nil
}

// Redirect responds with 303 See Other.
func Redirect(c *echo.Context, location string) error {
	return c.Redirect(http.StatusSeeOther, location)
}

// ParseRequiredRunIDs is ParseRunIDs with an error for an empty list.
func ParseRequiredRunIDs(values url.Values) ([]int64, error) {
	ids, err := ParseRunIDs(values)
	if err == nil && len(ids) == 0 {
		return nil, NewBadRequestError("the runs parameter is missing: give runs=1,2,3")
	}
	return ids, err
}
