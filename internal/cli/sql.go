package cli

import (
	"errors"

	"github.com/mmdcritic/mmdcritic/internal/postgres/console"
)

type sqlCommand struct {
	Query string `arg:"" optional:"" help:"One SELECT statement. Without it, the views and their columns are listed."`
	CSV   bool   `help:"Print CSV rather than a table."`
}

func (*sqlCommand) Help() string {
	return `    mmdcritic sql "SELECT id, dataset, kernel, gamma, coverage FROM runs WHERE status = 'done'"`
}

func (c *sqlCommand) Run(cc *commandContext) error {
	reader, err := cc.openConsole()
	if err != nil {
		return err
	}
	var truncationNotice string
	switch {
	case c.Query == "":
		return cc.printViews(reader)
	case c.CSV:
		truncationNotice, err = reader.WriteCSV(cc.ctx, cc.stdout, c.Query, console.ExportLimits)
	default:
		truncationNotice, err = cc.printQuery(reader, c.Query)
	}
	if err == nil && truncationNotice != "" {
		return errors.New(truncationNotice) // fail, so that a script does not mistake a truncated result for a complete one
	}
	return err
}

func (cc *commandContext) printQuery(reader *console.Console, query string) (truncationNotice string, err error) {
	result, err := reader.Query(cc.ctx, query, console.TerminalLimits)
	if err != nil {
		return "", err
	}
	t := newTextTable()
	for _, c := range result.Columns {
		t.columns = append(t.columns, tableColumn{c.Name, c.Numeric})
	}
	for _, row := range result.Rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = cell.Text
		}
		t.addRow(cells...)
	}
	cc.printTable(t)
	return result.TruncationNotice, nil
}

func (cc *commandContext) printViews(reader *console.Console) error {
	views, err := reader.Views(cc.ctx)
	for _, view := range views {
		t := newTextTable(textColumn(view.Name), textColumn(""), textColumn(view.Comment))
		for _, c := range view.Columns {
			t.addRow("  "+c.Name, c.Type, c.Comment)
		}
		cc.printTable(t)
		cc.printLine("")
	}
	return err
}
