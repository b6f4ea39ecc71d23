package cli

import (
	"cmp"
	"fmt"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/jobs"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

type runCommand struct {
	Data string `arg:"" optional:"" help:"A stored dataset's name, or anything that import takes: ${formats}."`

	Request model.Request `embed:""`
	NoStore bool          `help:"Store nothing. With a file, this needs no database."`
	JSON    bool          `help:"Print a line of JSON for each run."`

	TestData testDataFlags `embed:"" group:"Explaining and testing"`
	Reading  readFlags     `embed:"" group:"Reading a file"`
}

func (*runCommand) Help() string {
	return `Several methods, kernels or gammas make a sweep: a run for each combination, which together compute the distances once.

    mmdcritic run penguins.csv --label species --prototypes 9
    mmdcritic run digits.npz --kernel rbf,matern32 --gamma 0.25x,1x,4x
    mmdcritic run digits.npz --method mmd-critic,refined,k-medoids
    mmdcritic run customers --where "age > 35 AND plan <> 'pro'" --ignore visits
    mmdcritic run train.csv --label y --predictions y_pred --test test.csv --scale learned`
}

func (c *runCommand) Validate() error { return c.Reading.validateSource(c.Data) }

// buildRequest returns the request that the flags describe.
func (c *runCommand) buildRequest() model.Request {
	request := c.Request
	request.Seed, request.SubsetOptions = c.Reading.Seed, c.Reading.buildSubsetOptions(request.Where)
	return request
}

func (c *runCommand) Run(cc *commandContext) error {
	request := c.buildRequest()
	c.Reading.acceptsStoredRoles = true
	in, err := c.TestData.loadRunInputs(cc, c.Data, request.Predictions, c.Reading, c.NoStore)
	if err != nil {
		return err
	}
	request.Predictions = in.predictions
	if err := cc.applySubset(&in.datasetInput, &request, c.NoStore); err != nil {
		return err
	}
	sweep, err := request.ExpandSweep(in.summary)
	if err != nil {
		return err
	}
	if err := checkMemory(engine.EstimateSweepCost(in.summary, sweep)); err != nil {
		return err
	}
	plan, err := c.TestData.preparePlan(cc, &in, c.Reading, c.NoStore, sweep)
	if err != nil {
		return err
	}
	cc.printReadSummary(in.datasetInput)
	if s := sweep[0]; s.CriticismRule != model.LogDet && s.Diversity != model.DefaultRequest().Diversity {
		cc.printNotice("--diversity has no effect without --criticism-rule logdet.")
	}

	var runs []apitypes.Run
	if c.NoStore {
		runs, err = cc.executeUnstoredSweep(in, sweep, plan)
	} else {
		runs, err = cc.executeStoredSweep(in, sweep, plan)
	}
	if err != nil {
		return err
	}
	if c.JSON || len(runs) > 1 {
		cc.printTestNotes(runs[0])
	}
	switch {
	case c.JSON:
		err = cc.printJSON(runs...)
	case len(runs) > 1:
		cc.printSweep(runs)
	default:
		cc.printRun(runs[0], in.summary, in.rows.Take(runs[0].SelectedRowIndexes()))
	}
	return cmp.Or(err, cc.reportRunProblems(runs))
}

func (cc *commandContext) executeUnstoredSweep(in runInputs, sweep []model.Settings, plan *engine.SweepPlan) (runs []apitypes.Run, err error) {
	show, erase := cc.startProgressBar()
	defer erase()
	err = plan.Execute(cc.ctx, show, func(i int, result *model.RunResult) error {
		r := apitypes.NewUnstoredRun(cmp.Or(in.naming.Explicit, in.naming.Default), sweep[i], result)
		r.TestDataset, r.PooledColumns = in.test.naming.Default, result.Scaler.PooledColumns(in.summary.Columns)
		runs = append(runs, r.WithSourceIdentifiers(in.rows.Take(r.SelectedRowIndexes())))
		return nil
	})
	return runs, err
}

func (cc *commandContext) executeStoredSweep(in runInputs, sweep []model.Settings, plan *engine.SweepPlan) ([]apitypes.Run, error) {
	submission, plan, err := cc.storeRunInputs(in, sweep, plan)
	if err != nil {
		return nil, err
	}
	ids, err := cc.submitAndExecute(submission, plan)
	if err != nil {
		return nil, err
	}
	return cc.loadRuns(ids...)
}

// submitAndExecute stores a sweep and computes it in this process.
func (cc *commandContext) submitAndExecute(submission repo.SweepSubmission, plan *engine.SweepPlan) (runIDs []int64, err error) {
	store, err := cc.openStore()
	if err != nil {
		return nil, err
	}
	show, erase := cc.startProgressBar()
	defer erase()
	sweep, err := jobs.RunSweep(cc.ctx, store, submission, plan, show)
	return sweep.RunIDs, err
}

// reportRunProblems prints warnings about degenerate selections, and returns an error if another process stopped one of the runs.
func (cc *commandContext) reportRunProblems(runs []apitypes.Run) (err error) {
	for _, r := range runs {
		if r.RunMetrics == nil {
			err = fmt.Errorf("run %d is %s: another process took it over or stopped it", *r.ID, r.Status)
			continue
		}
		weights := slice.Map(r.Prototypes, func(p apitypes.Prototype) float64 { return p.Weight })
		advice := []string{r.Degeneracy.Advice(), model.DescribeWeightProblem(weights, r.Rows)}
		for _, sentence := range advice {
			if sentence != "" {
				cc.printNotice(fmt.Sprintf("%s: %s", formatKernelAndGamma(r), sentence))
			}
		}
	}
	return err
}
