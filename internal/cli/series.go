package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/service"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

type seriesCommand struct {
	ID    *int64 `arg:"" optional:"" name:"series" help:"The id of one series to print."`
	Batch *int   `arg:"" optional:"" help:"The number of one of its batches to print in full."`
	Limit int    `short:"n" default:"50" help:"Maximum number of series to list."`
	JSON  bool   `help:"Print a line of JSON for each series."`
}

func (c *seriesCommand) Validate() error {
	if c.Limit < 1 {
		return errors.New("--limit must be at least 1")
	}
	return nil
}

func (c *seriesCommand) Run(cc *commandContext) error {
	store, err := cc.openStore()
	if err != nil {
		return err
	}
	if c.ID != nil {
		var indexes []int
		if c.Batch != nil {
			indexes = []int{*c.Batch - 1}
		}
		series, batches, err := cc.loadSeries(*c.ID, indexes)
		if err != nil {
			return err
		}
		return cc.printSeries(series, batches, c.JSON)
	}
	all, err := store.ListSeries(cc.ctx, 0, 0, c.Limit)
	switch {
	case err != nil:
		return err
	case len(all) == 0:
		cc.printNotice("No series were found. Start one with mmdcritic two-sample REFERENCE BATCH BATCH.")
		return nil
	case c.JSON:
		return cc.printJSON(slice.Map(all, apitypes.NewSeriesListItem)...)
	}
	t := newTextTable(numericColumn("series"), textColumn("reference"), textColumn("by"), textColumn("status"), textColumn("result"), textColumn("created"))
	for _, s := range all {
		t.addRow(strconv.FormatInt(s.ID, 10), truncateCell(s.Reference.Name()), truncateCell(s.Split.String()), string(s.Status),
			model.NewSeriesVerdict(s.ComputeVerdicts()).Headline, format.Ago(s.CreatedAt))
	}
	cc.printTable(t.withoutEmptyColumns())
	return nil
}

// loadSeries returns a stored series and the verdicts of its batches at indexes, or of all if indexes is nil.
func (cc *commandContext) loadSeries(id int64, indexes []int) (repo.Series, []model.BatchVerdict, error) {
	series, err := cc.openedStore.SeriesByID(cc.ctx, id)
	if err != nil {
		return series, nil, err
	}
	batches, err := service.New(cc.openedStore, nil).LoadBatchVerdicts(cc.ctx, series, indexes)
	return series, batches, err
}

// printSeries prints some or all batches of a series: a single tested one in full, and otherwise as a table.
func (cc *commandContext) printSeries(s repo.Series, batches []model.BatchVerdict, asJSON bool) error {
	if asJSON {
		return cc.printJSON(apitypes.NewSeries(s, batches))
	}
	title := "Series"
	if s.ID != 0 {
		title = fmt.Sprint("Series ", s.ID)
	}
	cc.printLine(fmt.Sprintf("%s: A is %s (%s), against %s%s", title, s.Reference.Name(), format.Plural(s.Reference.RowCount, "row"),
		format.Plural(len(s.Batches), "batch"), formatClause("split by", truncateCell(s.Split.String()))))
	if s.Status != model.Done {
		cc.printLine(fmt.Sprintf("It is %s. %s", s.Status, s.Error+s.Progress.Step))
	}
	if len(batches) == 1 && batches[0].Corrected != nil {
		cc.printBatch(s.Settings, batches[0])
	} else {
		cc.printBatchTable(batches)
	}
	cc.printLine("")
	cc.printLine(fmt.Sprintf("The p-values are corrected for the number of batches, so that all together have a false alarm rate of %g.", s.Settings.Alpha))
	return nil
}

func (cc *commandContext) printBatch(settings model.TwoSampleSettings, b model.BatchVerdict) {
	for _, note := range b.Corrected.Notes {
		cc.printNotice(note)
	}
	cc.printLine(fmt.Sprintf("Batch %d: B is %s (%s)", b.Number, b.Name, format.Plural(b.RowCount, "row")))
	cc.printLine("")
	cc.printLine(b.Verdict.Headline + " " + b.Verdict.Reason)
	cc.printLine("")
	cc.printDriftSummary(settings, b.Corrected.DriftSummary)
	cc.printDriftDetails(settings, b.Corrected.DriftSummary, b.Corrected.Schema, b.Corrected.Columns)
}

func (cc *commandContext) printBatchTable(batches []model.BatchVerdict) {
	var notes []string
	t := newTextTable(numericColumn("batch"), textColumn("B"), numericColumn("rows"), textColumn("drift"), numericColumn("effect"), numericColumn("p-value"), textColumn("evidence"))
	for _, b := range batches {
		drift, effect, pValue, evidence := "not tested", "", "", b.Error
		if r := b.Corrected; r != nil {
			drift, effect, pValue = "no", format.Effect(r.Effect), format.PValue(r.PValue)
			if b.Verdict.Differ {
				drift, evidence = "yes", r.Evidence.Description
			}
			notes = append(notes, r.Notes...)
		}
		t.addRow(strconv.Itoa(b.Number), truncateCell(b.Name), format.Count(b.RowCount), drift, effect, pValue, format.Truncate(evidence))
	}
	for _, note := range slices.Compact(slices.Sorted(slices.Values(notes))) {
		cc.printNotice(note)
	}
	cc.printLine("")
	cc.printLine(model.NewSeriesVerdict(batches).Headline)
	cc.printLine("")
	cc.printTable(t.withoutEmptyColumns())
}
