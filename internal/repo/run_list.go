package repo

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
)

// A RunSortKey is the order of a list of runs. Runs without a value for the key come last, and ties are ordered by id.
type RunSortKey string

// The sort keys. SortByCreated keeps each sweep's runs together, in submission order.
const (
	SortByCreated    RunSortKey = "created"
	SortByName       RunSortKey = "name"
	SortByDataset    RunSortKey = "dataset"
	SortByStatus     RunSortKey = "status"
	SortByMethod     RunSortKey = "method"
	SortByKernel     RunSortKey = "kernel"
	SortByGamma      RunSortKey = "gamma"
	SortByPrototypes RunSortKey = "prototypes"
	SortByCriticisms RunSortKey = "criticisms"
	SortByCoverage   RunSortKey = "coverage"
	SortByAccuracy   RunSortKey = "accuracy"
	SortBySeconds    RunSortKey = "seconds"
)

// RunSortKeys lists every sort key. MMD² is not one, since it is not comparable across kernels or gammas.
var RunSortKeys = []RunSortKey{
	SortByCreated, SortByName, SortByDataset, SortByStatus, SortByMethod, SortByKernel, SortByGamma, SortByPrototypes, SortByCriticisms, SortByCoverage, SortByAccuracy, SortBySeconds,
}

// A RunQuery filters, sorts and pages runs. A zero field does not filter, so the zero RunQuery is all runs, newest first.
type RunQuery struct {
	DatasetID          int64
	SweepID            int64
	Kernel             kernel.Family
	Method             model.Method
	Scope              model.Scope
	CriticismRule      model.CriticismRule
	Status             model.Status
	MinGamma, MaxGamma float64   // inclusive bounds on the resolved gamma
	Since, Before      time.Time // when the run was created
	Text               string    // a case-insensitive substring of the run's name, its note or its dataset's name

	Sort      RunSortKey
	Ascending bool
	Offset    int
	Limit     int
}

// A RunPage is one page of a list of runs.
type RunPage struct {
	Runs  []model.Run
	Total int // on all pages
}

// ListRuns returns the page of runs that match q, and their total count.
func (s *Store) ListRuns(ctx context.Context, q RunQuery) (_ RunPage, err error) {
	defer wrapError(&err, "list runs")
	q.Sort = cmp.Or(q.Sort, SortByCreated)
	if !slices.Contains(RunSortKeys, q.Sort) {
		return RunPage{}, newUserError(ErrInvalid, "cannot sort by %q: choose from %s", q.Sort, model.JoinNames(RunSortKeys))
	}
	if !isSearchable(q.Text) {
		return RunPage{}, nil
	}
	pageParams := query.SearchRunsParams{
		DatasetID: q.DatasetID, SweepID: q.SweepID,
		Kernel: escape(string(q.Kernel)), Method: escape(string(q.Method)), Status: escape(string(q.Status)),
		Scope: escape(string(q.Scope)), CriticismRule: escape(string(q.CriticismRule)),
		MinGamma: q.MinGamma, MaxGamma: q.MaxGamma, Since: orNull(q.Since), Before: orNull(q.Before), Text: strings.TrimSpace(q.Text),
		Sort: string(q.Sort), Ascending: q.Ascending, PageOffset: int64(max(q.Offset, 0)), PageSize: int64(max(q.Limit, 0)),
	}
	countParams := pageParams
	countParams.CountOnly = true

	var page RunPage
	var group errgroup.Group
	group.Go(func() error {
		list, err := s.queries.SearchRuns(ctx, countParams)
		page.Total = list.Total
		return err
	})
	group.Go(func() error {
		list, err := s.queries.SearchRuns(ctx, pageParams)
		if err == nil {
			page.Runs, err = s.ExistingRunsByID(ctx, list.Ids)
		}
		return err
	})
	err = group.Wait()
	return page, err
}
