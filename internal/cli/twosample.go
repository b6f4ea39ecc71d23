package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/jobs"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/slice"
	"github.com/mmdcritic/mmdcritic/internal/version"
)

type twoSampleCommand struct {
	// B is not part of Batches, because no flag may come between the elements of a slice.
	A       string   `arg:"" help:"The reference: a stored dataset's name, or a file (${formats})."`
	B       string   `arg:"" optional:"" help:"The data to compare with it."`
	Batches []string `arg:"" optional:"" sep:"none" help:"More batches to compare with the reference."`

	FailOnDrift bool    `help:"Exit with status 3 if there is drift."`
	Alpha       float64 `default:"${alpha}" help:"False alarm rate of the whole verdict, and of all batches together."`
	MinEffect   float64 `placeholder:"0" help:"Smallest effect, from 0 to 1, that counts as drift. An effect of 0.05 means that at least 5% of the rows changed."`
	By          string  `placeholder:"COLUMN[:PERIOD]" help:"Split the rows into batches by a column's levels, or by the day, week or month of its dates."`
	Series      string  `placeholder:"ID|new" xor:"storage" help:"Add the data as batches to this stored series, or with new, start a series even with one batch."`
	NoStore     bool    `xor:"storage" help:"Store nothing. With files, this needs no database."`
	JSON        bool    `help:"Print the test or the series as JSON."`

	Kernel       string `default:"${kernel}" help:"One of ${kernel_choices}."`
	Gamma        string `default:"${gamma}" help:"Gamma of the reported MMD² and witness: auto, a multiple of it such as 4x, or a number."`
	Scale        string `placeholder:"SCALE" help:"One of ${two_sample_scale_choices} (default: as for a run on the reference)."`
	Permutations int    `default:"${permutations}" help:"Minimum number of permutations."`
	Backend      string `default:"${backend}" help:"One of ${backend_choices}."`

	Reading readFlags `embed:"" group:"Reading the files"`
}

func (*twoSampleCommand) Help() string {
	return `It reports whether the samples differ, by which evidence and by how much. Columns are matched by name, and one that a side lacks is drift unless --ignore names it. Several batches, or --by, give a series.

    mmdcritic two-sample training.csv today.csv --label churned --fail-on-drift
    mmdcritic two-sample training.csv january.csv february.csv
    mmdcritic two-sample orders.csv --by date:month
    mmdcritic two-sample --series 1 march.csv`
}

func (c *twoSampleCommand) Validate(parsed *kong.Context) error {
	switch f := c.Reading; {
	case f.Query != "":
		return errors.New("--query reads one sample: store it with mmdcritic import first, and give its name")
	case slice.Count(c.listArguments(), c.isFile) > 1 && cmp.Or(f.Name, f.Labels, f.Features) != "":
		return errors.New("--name, --labels and --features belong to one file: store that with mmdcritic import first, and give its name")
	case c.B == "" && c.By == "" && !c.joinsSeries():
		return errors.New("expected the data to compare with the reference, or --by to split it into batches")
	}
	if err := c.validateSeriesFlag(parsed); err != nil {
		return err
	}
	return cmp.Or(slice.Map(c.listArguments(), c.Reading.validateSource)...)
}

func (c *twoSampleCommand) Run(cc *commandContext) error {
	if c.joinsSeries() {
		return c.joinSeries(cc)
	}
	reference, err := c.resolveSide(cc, c.A, nil)
	if err != nil {
		return err
	}
	others, err := c.resolveBatches(cc, c.listArguments()[1:], reference.rows)
	if err != nil {
		return err
	}
	if len(others) != 1 || c.By != "" || c.Series != "" {
		return c.startSeries(cc, reference, others)
	}
	return c.testPair(cc, [2]datasetInput{reference, others[0]})
}

func (c *twoSampleCommand) listArguments() []string {
	if c.B == "" && c.Batches == nil {
		return []string{c.A}
	}
	return append([]string{c.A, c.B}, c.Batches...)
}

func (c *twoSampleCommand) buildRequest() model.TwoSampleRequest {
	return model.TwoSampleRequest{
		Kernel: c.Kernel, Gamma: c.Gamma, Scale: c.Scale, Permutations: c.Permutations, Seed: c.Reading.Seed, Backend: c.Backend,
		Alpha: c.Alpha, MinEffect: c.MinEffect, Ignore: c.Reading.Ignore,
	}
}

func (c *twoSampleCommand) testPair(cc *commandContext, sides [2]datasetInput) error {
	settings, err := c.buildRequest().Validate(sides[0].summary, sides[1].summary)
	if err != nil {
		return err
	}
	if err := checkMemory(engine.EstimateTwoSampleCost(sides[0].summary, sides[1].summary, settings)); err != nil {
		return err
	}
	plan, err := engine.PrepareTwoSample(cc.ctx, sides[0].rows, sides[1].rows, settings)
	if err != nil {
		return err
	}
	for _, in := range sides {
		cc.printReadSummary(in)
	}
	test := cc.executeStoredTwoSample
	if c.NoStore {
		test = cc.executeUnstoredTwoSample
	}
	report, err := test(sides, settings, plan)
	if err != nil {
		return err
	}
	cc.hasFailedDriftGate = c.FailOnDrift && report.Verdict().Differ
	return cc.printTwoSample(report, c.JSON)
}

// isFile reports whether data names a source to read, as opposed to a stored dataset.
func (c *twoSampleCommand) isFile(data string) bool {
	_, err := os.Stat(data)
	return err == nil || !c.Reading.isPath(data)
}

// resolveSide reads or loads one argument. Unless reference is nil, a file inherits its column roles. The reading flags apply to
// whichever arguments are files.
func (c *twoSampleCommand) resolveSide(cc *commandContext, data string, reference *dataset.Dataset) (datasetInput, error) {
	flags := c.Reading
	switch isFile := c.isFile(data); {
	case !isFile && slices.ContainsFunc(c.listArguments(), c.isFile):
		flags = readFlags{}
	case !isFile:
		flags.Ignore = nil // it is also a setting of the test; any other reading flag is an error
	case reference != nil && !c.joinsSeries() && c.isFile(c.A) && !strings.EqualFold(filepath.Ext(data), ".npz"):
		// The file inherits these roles, and so the columns may be absent. The arrays of an .npz become columns only if the flags name them.
		flags.Label, flags.ID, flags.Feature, flags.Category = "", "", nil, nil
	}
	flags.referenceData, flags.allowsSchemaChange = reference, true
	return cc.resolveInput(data, flags, c.NoStore)
}

func (c *twoSampleCommand) resolveBatches(cc *commandContext, arguments []string, reference *dataset.Dataset) ([]datasetInput, error) {
	inputs := make([]datasetInput, len(arguments))
	for i, data := range arguments {
		var err error
		if inputs[i], err = c.resolveSide(cc, data, reference); err != nil {
			return nil, err
		}
	}
	return inputs, nil
}

// name returns the name that the dataset has, or would be stored under.
func (in datasetInput) name() string { return cmp.Or(in.naming.Explicit, in.naming.Default) }

func (cc *commandContext) executeUnstoredTwoSample(sides [2]datasetInput, settings model.TwoSampleSettings, plan *engine.TwoSamplePlan) (r apitypes.TwoSampleReport, err error) {
	show, erase := cc.startProgressBar()
	defer erase()
	result, err := plan.Execute(cc.ctx, show)
	if err != nil {
		return r, err
	}
	r.Status, r.Settings, r.Version = model.Done, settings, version.Get()
	r.Metrics, r.TwoSampleDifferences = &result.TwoSampleMetrics, result.TwoSampleDifferences
	for side, in := range sides {
		r.Sides[side].Name, r.Sides[side].RowCount = in.name(), in.rows.RowCount
		r.Datasets[side].Summary, r.TypicalValues[side] = in.summary, in.rows.Take(model.TypicalRowIndexes(r.Typical[side]))
	}
	return r, nil
}

func (cc *commandContext) executeStoredTwoSample(sides [2]datasetInput, settings model.TwoSampleSettings, plan *engine.TwoSamplePlan) (r apitypes.TwoSampleReport, err error) {
	var stored [2]repo.Dataset
	for side, in := range sides {
		if stored[side], err = cc.storeInput(in); err != nil {
			return r, err
		}
	}
	show, erase := cc.startProgressBar()
	defer erase()
	id, err := jobs.RunTwoSample(cc.ctx, cc.openedStore, stored[0], stored[1], settings, plan, show)
	if err != nil {
		return r, err
	}
	if r, err = cc.loadTwoSample(id); err == nil && r.Status != model.Done {
		err = fmt.Errorf("test %d is %s: another process took it over or stopped it", id, r.Status)
	}
	return r, err
}
