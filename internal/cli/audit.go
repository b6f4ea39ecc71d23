package cli

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/jobs"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/service"
	"github.com/mmdcritic/mmdcritic/internal/version"
)

type auditCommand struct {
	Data string `arg:"" optional:"" help:"A stored dataset's name, or anything that import takes: ${formats}."`

	Test        string `placeholder:"DATA" help:"Test rows to look for in the data: a file, or a stored dataset's name. They need no labels."`
	Predictions string `placeholder:"COLUMN|FILE" help:"A model's out-of-sample predictions to compare the labels with, ideally a probability for each class (default: the audit's own model)."`
	Top         int    `default:"${top}" help:"Maximum length of each list. The counts and the stored scores cover all rows."`
	Scale       string `placeholder:"SCALE" help:"One of ${audit_scale_choices} (default: as for a run)."`
	Backend     string `default:"${backend}" help:"One of ${backend_choices}."`
	NoStore     bool   `help:"Store nothing. With files, this needs no database."`
	JSON        bool   `help:"Print the audit as JSON."`

	Reading readFlags `embed:"" group:"Reading a file"`
}

func (*auditCommand) Help() string {
	return `Each list is ranked, and flags the rows that pass a threshold that the data sets.

    mmdcritic audit train.csv --label y --test test.csv
    mmdcritic audit digits.npz --predictions probabilities.npy
    mmdcritic export --audit 1 -o kept.parquet`
}

func (c *auditCommand) Validate() error {
	if c.Test != "" && c.Test == c.Data {
		return errors.New("--test names the data itself, so every row would be a leak: give the test data, or omit --test")
	}
	return c.Reading.validateSource(c.Data)
}

func (c *auditCommand) Run(cc *commandContext) error {
	in, settings, plan, err := c.preparePlan(cc)
	if err != nil {
		return err
	}
	cc.printReadSummary(in.datasetInput)
	execute := cc.executeStoredAudit
	if c.NoStore {
		execute = cc.executeUnstoredAudit
	}
	detail, err := execute(in, settings, plan)
	if err != nil {
		return err
	}
	return cc.printAudit(detail, c.JSON)
}

// preparePlan reads and validates the inputs, and stores nothing.
func (c *auditCommand) preparePlan(cc *commandContext) (in runInputs, settings model.AuditSettings, _ *engine.AuditPlan, err error) {
	testData := testDataFlags{Test: c.Test}
	if in, err = testData.loadRunInputs(cc, c.Data, c.Predictions, c.Reading, c.NoStore); err != nil {
		return in, settings, nil, err
	}
	request := model.AuditRequest{Top: c.Top, Scale: c.Scale, Seed: c.Reading.Seed, Backend: c.Backend}
	if settings, in.predictions, err = request.ValidateWithPredictions(in.summary, in.predictions); err != nil {
		return in, settings, nil, err
	}
	input, workload := model.AuditInput{Dataset: in.rows}, model.AuditWorkload{Dataset: in.summary, Settings: settings}
	if input.Predictions, err = cc.loadPredictions(in, in.predictions); err == nil && in.stored != nil && in.predictionsFile == nil {
		err = cc.openedStore.LoadClassProbabilities(cc.ctx, in.stored.ID, input.Predictions)
	}
	if err == nil && c.Test != "" {
		in.test, err = testData.resolveTestInput(cc, in.rows.ExcludeColumn(in.predictions), c.Reading, c.NoStore)
		input.TestDataset, workload.TestDataset = in.test.rows, &in.test.summary
	}
	if err != nil {
		return in, settings, nil, err
	}
	if err := checkMemory(engine.EstimateWorkload(workload)); err != nil {
		return in, settings, nil, err
	}
	plan, err := engine.PrepareAudit(cc.ctx, input, settings)
	return in, settings, plan, err
}

func (cc *commandContext) executeUnstoredAudit(in runInputs, settings model.AuditSettings, plan *engine.AuditPlan) (service.AuditDetail, error) {
	show, erase := cc.startProgressBar()
	defer erase()
	result, err := plan.Execute(cc.ctx, nil, show)
	if err != nil {
		return service.AuditDetail{}, err
	}
	rows, testRows := result.ListRows()
	detail := service.AuditDetail{
		Status: model.Done, Dataset: repo.DatasetName{Name: cmp.Or(in.naming.Explicit, in.naming.Default)}, RowCount: in.rows.RowCount,
		Test: model.TestDataset{Name: in.test.naming.Default}, Predictions: in.predictions, Settings: settings, Version: version.Get(),
		Metrics: &result.AuditMetrics, AuditLists: result.AuditLists, Summary: in.summary, Values: service.TakeRowValues(in.rows, rows),
	}
	if in.test.rows != nil {
		detail.TestValues = service.TakeRowValues(in.test.rows, testRows)
	}
	return detail, nil
}

func (cc *commandContext) executeStoredAudit(in runInputs, settings model.AuditSettings, plan *engine.AuditPlan) (detail service.AuditDetail, err error) {
	submission := repo.AuditSubmission{Predictions: in.predictions, Settings: settings}
	if submission.Dataset, err = cc.storeInput(in.datasetInput); err != nil {
		return detail, err
	}
	if in.test.rows != nil {
		test, err := cc.storeInput(in.test)
		if err != nil {
			return detail, err
		}
		submission.Test = &test
	}
	if in.predictionsFile != nil {
		if submission.Predictions, err = cc.openedStore.AddPredictions(cc.ctx, submission.Dataset, in.predictionsFile); err != nil {
			return detail, err
		}
	}
	show, erase := cc.startProgressBar()
	defer erase()
	id, err := jobs.RunAudit(cc.ctx, cc.openedStore, submission, plan, show)
	if err != nil {
		return detail, err
	}
	if detail, err = cc.loadAudit(id); err == nil && detail.Status != model.Done {
		err = fmt.Errorf("audit %d is %s: another process took it over or stopped it", id, detail.Status)
	}
	return detail, err
}
