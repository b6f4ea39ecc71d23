package cli

import (
	"errors"
	"fmt"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

type runsCommand struct {
	Dataset string        `placeholder:"NAME" help:"Only runs on this dataset."`
	Method  model.Method  `enum:",${method_choices}" default:"" placeholder:"METHOD" help:"Only runs with this method: ${method_choices}."`
	Kernel  kernel.Family `enum:",${kernel_choices}" default:"" placeholder:"KERNEL" help:"Only runs with this kernel: ${kernel_choices}."`
	Status  model.Status  `enum:",${status_choices}" default:"" placeholder:"STATUS" help:"Only runs with this status: ${status_choices}."`
	Search  string        `placeholder:"TEXT" help:"Only runs with this text in their name, their note or their dataset's name."`
	Limit   int           `short:"n" default:"50" help:"Maximum number of runs to list."`
	JSON    bool          `help:"Print a line of JSON for each run."`
}

func (c *runsCommand) Validate() error {
	if c.Limit < 1 {
		return errors.New("--limit must be at least 1")
	}
	return nil
}

func (c *runsCommand) Run(cc *commandContext) error {
	store, err := cc.openStore()
	if err != nil {
		return err
	}
	query := repo.RunQuery{Method: c.Method, Kernel: c.Kernel, Status: c.Status, Text: c.Search, Limit: c.Limit}
	if c.Dataset != "" {
		d, err := store.DatasetByName(cc.ctx, c.Dataset)
		if err != nil {
			return err
		}
		query.DatasetID = d.ID
	}
	page, err := store.ListRuns(cc.ctx, query)
	if err != nil {
		return err
	}
	var runs []apitypes.Run
	for _, r := range page.Runs {
		runs = append(runs, apitypes.NewRun(r))
	}
	switch {
	case runs == nil:
		cc.printNotice("No runs were found. Start one with mmdcritic run DATA.")
	case c.JSON:
		err = cc.printJSON(runs...)
	default:
		cc.printTable(buildRunTable(runs))
	}
	if page.Total > len(runs) {
		cc.printNotice(fmt.Sprintf("These are the newest %s of %s; --limit lists more.", format.Count(len(runs)), format.Plural(page.Total, "run")))
	}
	return err
}
