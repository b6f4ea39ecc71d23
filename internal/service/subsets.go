package service

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/postgres/console"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// maxPredicateBytes keeps a predicate short enough for the URL that repeats its run.
const maxPredicateBytes = 20_000

// A RowFilter evaluates predicates as the read-only role.
type RowFilter struct {
	Console *console.Console // may be nil if there is no predicate
	Timeout time.Duration
}

// ResolveSubset returns the rows and the roles that request selects of d, and stores nothing. allRows holds the rows of d, or is nil
// to load them when they are needed. An error in request is a model.FieldErrors.
func (s *Service) ResolveSubset(ctx context.Context, d repo.Dataset, allRows *dataset.Dataset, request model.Request, filter RowFilter) (_ dataset.Subset, err error) {
	if request.SubsetOptions == (model.SubsetOptions{}) {
		return dataset.Subset{Summary: d.Summary}, nil
	}
	var rows []int
	if strings.TrimSpace(request.Where) != "" {
		if rows, err = s.filterRows(ctx, d, request.Where, filter); err != nil {
			return dataset.Subset{}, err
		}
	}
	if allRows == nil {
		if allRows, err = s.store.LoadAllRows(ctx, d); err != nil {
			return dataset.Subset{}, err
		}
	}
	return request.NewSubset(allRows, d.Summary, rows)
}

func (s *Service) filterRows(ctx context.Context, d repo.Dataset, predicate string, filter RowFilter) ([]int, error) {
	newFieldError := func(message string) error { return model.FieldErrors{{Field: "where", Message: message}} }
	if len(predicate) > maxPredicateBytes {
		return nil, newFieldError(fmt.Sprintf("the condition has %d bytes, which exceeds the limit of %d: shorten it", len(predicate), maxPredicateBytes))
	}
	view, err := s.store.DataViewName(ctx, d.ID)
	if err != nil {
		return nil, err
	}
	rows, err := filter.Console.FilterRows(ctx, view, predicate, d.Summary.RowCount, filter.Timeout)
	switch {
	case errors.As(err, new(*console.QueryError)), errors.As(err, new(*console.DisabledError)):
		return nil, newFieldError(fmt.Sprintf("cannot select rows of %s: %v", view, err))
	case err == nil && len(rows) == 0:
		return nil, newFieldError(fmt.Sprintf("no row of %s satisfies the condition: loosen it", view))
	}
	return rows, err
}
