package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/alecthomas/kong"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/jobs"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/service"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// newSeriesValue is the value of --series that starts a series.
const newSeriesValue = "new"

// seriesSettingFlags are the flags whose values a stored series fixes.
var seriesSettingFlags = []string{"alpha", "min-effect", "ignore", "by", "kernel", "gamma", "scale", "permutations", "backend"}

func (c *twoSampleCommand) joinsSeries() bool { return c.Series != "" && c.Series != newSeriesValue }

func (c *twoSampleCommand) validateSeriesFlag(parsed *kong.Context) error {
	if !c.joinsSeries() {
		return nil
	}
	if _, err := strconv.ParseInt(c.Series, 10, 64); err != nil {
		return fmt.Errorf("--series is %q: give the id of a stored series, or %s", c.Series, newSeriesValue)
	}
	for _, element := range parsed.Path {
		if element.Flag != nil && slices.Contains(seriesSettingFlags, element.Flag.Name) {
			return fmt.Errorf("a stored series keeps its settings: omit --%s, or start a new series", element.Flag.Name)
		}
	}
	return nil
}

// planSeries validates a new series before anything is stored. The ids of its datasets are their positions in inputs, from 1.
func planSeries(request model.SeriesRequest, inputs []datasetInput) (model.Series, error) {
	sources := newSeriesSources(inputs)
	series, err := request.NewSeries(sources[0], sources[1:])
	if err != nil {
		return series, err
	}
	return series, checkMemory(engine.EstimateWorkload(model.SeriesWorkload{Reference: inputs[0].summary, Series: series}))
}

func newSeriesSources(inputs []datasetInput) []model.SeriesSource {
	return slice.Map(slice.Range(len(inputs)), func(i int) model.SeriesSource {
		return model.SeriesSource{ID: int64(i + 1), Name: inputs[i].name(), Summary: inputs[i].summary, Rows: inputs[i].rows}
	})
}

func (c *twoSampleCommand) startSeries(cc *commandContext, reference datasetInput, batches []datasetInput) error {
	request, inputs := model.SeriesRequest{TwoSampleRequest: c.buildRequest(), Split: model.ParseBatchSplit(c.By)}, append([]datasetInput{reference}, batches...)
	series, err := planSeries(request, inputs)
	if err != nil {
		return err
	}
	cc.printReadSummary(reference)
	if c.NoStore {
		if err := cc.executeUnstoredSeries(&series, inputs); err != nil {
			return err
		}
		return c.reportSeries(cc, repo.Series{Status: model.Done, Series: series}, series.ComputeVerdicts())
	}
	return c.executeStoredSeries(cc, inputs, func(ctx context.Context, s *service.Service, stored []repo.Dataset) (int64, []int, error) {
		id, err := s.SubmitSeries(ctx, stored[0], stored[1:], request)
		return id, nil, err
	})
}

func (c *twoSampleCommand) joinSeries(cc *commandContext) error {
	id, _ := strconv.ParseInt(c.Series, 10, 64) // validateSeriesFlag has checked it
	store, err := cc.openStore()
	if err != nil {
		return err
	}
	series, err := store.SeriesByID(cc.ctx, id)
	if err != nil {
		return err
	}
	reference, err := cc.loadStoredInput(series.Reference.Dataset, readFlags{})
	if err != nil {
		return err
	}
	c.Reading.Ignore = series.Settings.Ignore
	inputs, err := c.resolveBatches(cc, c.listArguments(), reference.rows)
	if err != nil {
		return err
	}
	if _, err := series.ListSamples(reference.rows, newSeriesSources(inputs)); err != nil { // so that invalid data is not stored
		return err
	}
	return c.executeStoredSeries(cc, inputs, func(ctx context.Context, s *service.Service, stored []repo.Dataset) (int64, []int, error) {
		indexes, err := s.JoinSeries(ctx, series, stored)
		return id, indexes, err
	})
}

// executeUnstoredSeries fills in the outcome of each batch of a series that planSeries returned for inputs, and clears its dataset ids.
func (cc *commandContext) executeUnstoredSeries(series *model.Series, inputs []datasetInput) error {
	show, erase := cc.startProgressBar()
	defer erase()
	err := engine.SeriesExecution{
		Series: *series, Progress: show,
		LoadRows: func(_ context.Context, position int64) (*dataset.Dataset, error) { return inputs[position-1].rows, nil },
		Save: func(index int, outcome model.Batch) error {
			outcome.DatasetID = 0
			series.Batches[index] = outcome
			return nil
		},
	}.Execute(cc.ctx)
	series.Reference.DatasetID = 0
	return err
}

// A seriesSubmitFunc queues batches of the stored datasets. It returns the series and the indexes of the batches to report, or nil for all.
type seriesSubmitFunc func(ctx context.Context, s *service.Service, stored []repo.Dataset) (seriesID int64, indexes []int, err error)

// executeStoredSeries stores inputs, tests the batches that submit queues, and reports them.
func (c *twoSampleCommand) executeStoredSeries(cc *commandContext, inputs []datasetInput, submit seriesSubmitFunc) (err error) {
	stored := make([]repo.Dataset, len(inputs))
	for i, in := range inputs {
		if stored[i], err = cc.storeInput(in); err != nil {
			return err
		}
	}
	var id int64
	var indexes []int
	show, erase := cc.startProgressBar()
	err = jobs.RunSeries(cc.ctx, cc.openedStore, func(ctx context.Context, enqueue repo.EnqueueFunc) (err error) {
		id, indexes, err = submit(ctx, service.New(cc.openedStore, enqueue), stored)
		return err
	}, show)
	if erase(); err != nil {
		return err
	}
	series, batches, err := cc.loadSeries(id, indexes)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(batches, model.BatchVerdict.IsPending) {
		return fmt.Errorf("series %d is %s: another process took it over or stopped it", id, series.Status)
	}
	return c.reportSeries(cc, series, batches)
}

// reportSeries prints batches and sets the exit status. A batch that could not be tested is a failure, unless it is a split's single row.
func (c *twoSampleCommand) reportSeries(cc *commandContext, series repo.Series, batches []model.BatchVerdict) error {
	if err := cc.printSeries(series, batches, c.JSON); err != nil {
		return err
	}
	verdict := model.NewSeriesVerdict(batches)
	cc.hasFailedDriftGate = c.FailOnDrift && verdict.Differ
	for _, b := range batches {
		if b.Error != "" && b.RowCount > 1 {
			return fmt.Errorf("batch %d (%s) could not be tested: %s", b.Number, truncateCell(b.Name), b.Error)
		}
	}
	if verdict.TestedCount == 0 {
		return errors.New("no batch could be tested: each needs at least two rows")
	}
	return nil
}
