package cli

import (
	"cmp"

	"github.com/mmdcritic/mmdcritic/internal/jobs"
)

type retryCommand struct {
	IDs  []int64 `arg:"" name:"run" help:"The ids of failed or cancelled runs."`
	JSON bool    `help:"Print a line of JSON for each run."`
}

func (c *retryCommand) Run(cc *commandContext) error {
	store, err := cc.openStore()
	if err != nil {
		return err
	}
	show, erase := cc.startProgressBar()
	err = jobs.RetryRuns(cc.ctx, store, c.IDs, show)
	if erase(); err != nil {
		return err
	}
	if len(c.IDs) == 1 {
		return (&showCommand{ID: c.IDs[0], JSON: c.JSON}).Run(cc)
	}
	runs, err := cc.loadRuns(c.IDs...)
	if err != nil {
		return err
	}
	cc.printTestNotes(runs[0])
	if c.JSON {
		err = cc.printJSON(runs...)
	} else {
		cc.printTable(buildRunTable(runs))
	}
	return cmp.Or(err, cc.reportRunProblems(runs))
}
