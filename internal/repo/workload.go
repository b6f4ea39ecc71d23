package repo

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
	"github.com/mmdcritic/mmdcritic/internal/slice"
	"github.com/mmdcritic/mmdcritic/internal/version"
)

// LoadSweepWorkload returns what determines the cost of submission, including the kernels whose sums are cached.
func (s *Store) LoadSweepWorkload(ctx context.Context, submission SweepSubmission) (_ model.SweepWorkload, err error) {
	defer wrapError(&err, "load workload on dataset %d", submission.Dataset.ID)
	return loadSweepWorkload(ctx, s.queries, submission)
}

func loadSweepWorkload(ctx context.Context, q *query.Queries, submission SweepSubmission) (model.SweepWorkload, error) {
	settings := submission.Settings[0]
	cached, err := q.ListCachedKernels(ctx, query.ListCachedKernelsParams{
		DatasetID: submission.Dataset.ID, Scale: settings.Scale, Variant: settings.FeatureKey(), ByClass: settings.Local || settings.PerLabel,
		Version: version.Get(), Backend: string(settings.Backend),
	})
	workload := model.SweepWorkload{
		Dataset: submission.Dataset.Summary, Settings: submission.Settings,
		CachedKernels: slice.Map(cached, func(k query.ListCachedKernelsRow) model.RequestedKernel {
			return model.RequestedKernel{Family: kernel.Family(k.Kernel), Gamma: model.Gamma{Value: k.GammaAsked, Relative: k.GammaRelative}}
		}),
	}
	if err != nil || submission.Test.DatasetID == 0 {
		return workload, err
	}
	test, err := loadDataset(ctx, q, submission.Test.DatasetID)
	workload.TestDataset = &test.Summary
	return workload, err
}
