package cli

import (
	"errors"
	"strconv"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

type twoSamplesCommand struct {
	ID    *int64 `arg:"" optional:"" name:"test" help:"The id of one test to print in full."`
	Limit int    `short:"n" default:"50" help:"Maximum number of tests to list."`
	JSON  bool   `help:"Print a line of JSON for each test."`
}

func (c *twoSamplesCommand) Validate() error {
	if c.Limit < 1 {
		return errors.New("--limit must be at least 1")
	}
	return nil
}

func (c *twoSamplesCommand) Run(cc *commandContext) error {
	store, err := cc.openStore()
	if err != nil {
		return err
	}
	if c.ID != nil {
		report, err := cc.loadTwoSample(*c.ID)
		if err != nil {
			return err
		}
		return cc.printTwoSample(report, c.JSON)
	}
	tests, err := store.ListTwoSamples(cc.ctx, 0, 0, c.Limit)
	switch {
	case err != nil:
		return err
	case len(tests) == 0:
		cc.printNotice("No tests were found. Start one with mmdcritic two-sample A B.")
		return nil
	case c.JSON:
		return cc.printJSON(slice.Map(tests, apitypes.NewTwoSample)...)
	}
	t := newTextTable(numericColumn("test"), textColumn("A"), textColumn("B"), numericColumn("effect"), numericColumn("p-value"), textColumn("result"), textColumn("evidence"), textColumn("created"))
	for _, test := range tests {
		effect, pValue, result, evidence := "", "", string(test.Status), ""
		if o := test.Metrics; o != nil {
			pValue, result, evidence = format.PValue(o.PValue), test.Verdict().Headline, truncateCell(o.Evidence.Name())
			if !o.IsSingleKernel() {
				effect = format.Effect(o.Effect)
			}
		}
		t.addRow(strconv.FormatInt(test.ID, 10), truncateCell(test.Sides[0].Name), truncateCell(test.Sides[1].Name), effect, pValue, result, evidence, format.Ago(test.CreatedAt))
	}
	cc.printTable(t)
	return nil
}

func (cc *commandContext) loadTwoSample(id int64) (apitypes.TwoSampleReport, error) {
	t, err := cc.openedStore.TwoSampleByID(cc.ctx, id)
	if err != nil {
		return apitypes.TwoSampleReport{}, err
	}
	return apitypes.LoadTwoSampleReport(cc.ctx, cc.openedStore, t)
}
