package cli

import (
	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/format"
)

type datasetsCommand struct {
	JSON bool `help:"Print a line of JSON for each dataset."`
}

func (c *datasetsCommand) Run(cc *commandContext) error {
	store, err := cc.openStore()
	if err != nil {
		return err
	}
	entries, err := store.ListDatasets(cc.ctx)
	if err != nil {
		return err
	}
	if len(entries) == 0 {
		cc.printNotice("There are no datasets yet. Try mmdcritic import FILE, or mmdcritic demo.")
		return nil
	}
	var listed []apitypes.Dataset
	t := newTextTable(textColumn("dataset"), numericColumn("rows"), numericColumn("features"), numericColumn("classes"), numericColumn("size"), numericColumn("runs"), textColumn("imported"))
	for _, d := range entries {
		listed = append(listed, apitypes.NewDatasetListItem(d))
		t.addRow(d.Name, format.Count(d.RowCount), format.Count(d.FeatureCount), format.Count(d.ClassCount), format.Size(d.Bytes),
			format.Count(d.RunCount), format.Ago(d.CreatedAt))
	}
	if c.JSON {
		return cc.printJSON(listed...)
	}
	cc.printTable(t)
	return nil
}
