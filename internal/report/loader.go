// Package report builds the view models of runs, comparisons and two-sample tests, and renders the HTML templates.
// The dashboard and the offline report, which is one self-contained HTML file, share both.
package report

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/service"
)

// A Loader builds view models from stored data.
type Loader struct{ Store *repo.Store }

// service returns the read-only use cases of l.Store.
func (l *Loader) service() *service.Service { return service.New(l.Store, nil) }

// LoadDoneRuns returns the runs and their dataset. It fails unless all are done and share one dataset.
// ids must not be empty.
func (l *Loader) LoadDoneRuns(ctx context.Context, ids []int64) ([]model.Run, repo.Dataset, error) {
	runs, err := l.Store.DoneRunsByID(ctx, ids...)
	if err != nil {
		return nil, repo.Dataset{}, err
	}
	d, err := l.Store.DatasetOfRun(ctx, runs[0])
	return runs, d, err
}

// LoadDoneTwoSample returns a two-sample test and its datasets. It fails unless the test is done.
func (l *Loader) LoadDoneTwoSample(ctx context.Context, id int64) (t repo.TwoSample, data [2]repo.Dataset, err error) {
	if t, err = l.Store.DoneTwoSampleByID(ctx, id); err == nil {
		data, err = l.Store.LoadTwoSampleDatasets(ctx, t)
	}
	return t, data, err
}
