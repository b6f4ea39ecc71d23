package cli

import "github.com/mmdcritic/mmdcritic/internal/apitypes"

type showCommand struct {
	ID   int64 `arg:"" name:"run" help:"The run id."`
	JSON bool  `help:"Print the run as JSON."`
}

func (c *showCommand) Run(cc *commandContext) error {
	runs, err := cc.loadRuns(c.ID)
	if err != nil {
		return err
	}
	r := runs[0]
	if c.JSON {
		return cc.printJSON(r)
	}
	d, err := cc.openedStore.DatasetWithSubset(cc.ctx, r.DatasetID, r.Settings.SubsetKey)
	if err != nil {
		return err
	}
	selectedRows, err := cc.openedStore.LoadRows(cc.ctx, d, r.SelectedRowIndexes())
	if err != nil {
		return err
	}
	cc.printRun(r, d.Summary, selectedRows)
	if r.RunMetrics == nil {
		return nil
	}
	return cc.reportRunProblems(runs)
}

// loadRuns loads runs, including the selected rows of those that are done.
func (cc *commandContext) loadRuns(ids ...int64) ([]apitypes.Run, error) {
	store, err := cc.openStore()
	if err != nil {
		return nil, err
	}
	stored, err := store.RunsByID(cc.ctx, ids...)
	if err != nil {
		return nil, err
	}
	runs := make([]apitypes.Run, len(stored))
	for i, r := range stored {
		if runs[i], err = apitypes.LoadRun(cc.ctx, store, r); err != nil {
			return nil, err
		}
	}
	return runs, nil
}
