package cli

import (
	"bufio"
	"fmt"
	"strconv"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/jobs"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/service"
)

type mapCommand struct {
	Data string `arg:"" optional:"" help:"A stored dataset's name, or anything that import takes: ${formats}."`

	Scale   string `placeholder:"SCALE" help:"One of ${scale_choices} (default: as for a run)."`
	NoStore bool   `help:"Store nothing. With a file, this needs no database."`
	CSV     bool   `xor:"format" help:"Print row,x,y for every row on the map."`
	JSON    bool   `xor:"format" help:"Print the map and its points as JSON."`

	Reading readFlags `embed:"" group:"Reading a file"`
}

func (*mapCommand) Help() string {
	return `PCA to 50 dimensions, then t-SNE. A stored map is computed once, and the dataset's runs are displayed on it.

    mmdcritic map digits.npz --csv > digits-map.csv`
}

func (c *mapCommand) Validate() error { return c.Reading.validateSource(c.Data) }

func (c *mapCommand) Run(cc *commandContext) error {
	in, err := cc.resolveInput(c.Data, c.Reading, c.NoStore)
	if err != nil {
		return err
	}
	sweep, err := engine.MapSettings(in.summary, c.Scale, c.Reading.Seed)
	if err != nil {
		return err
	}
	plan, err := engine.Prepare(cc.ctx, in.rows, sweep)
	if err != nil {
		return err
	}
	cc.printReadSummary(in)
	computeMap := cc.computeStoredMap
	if c.NoStore {
		computeMap = cc.computeUnstoredMap
	}
	m, layout, err := computeMap(in, sweep[0], plan)
	if err != nil {
		return err
	}
	if m.IsSampled() {
		cc.printNotice(m.SampleNote())
	}
	switch {
	case c.JSON:
		return cc.printJSON(apitypes.NewMap(m).WithLayout(layout))
	case c.CSV:
		return cc.printPoints(layout)
	}
	cc.printMap(m, layout)
	return nil
}

func (cc *commandContext) computeUnstoredMap(in datasetInput, s model.Settings, plan *engine.SweepPlan) (repo.Map, model.MapLayout, error) {
	show, erase := cc.startProgressBar()
	defer erase()
	layout, err := plan.ComputeMap(cc.ctx, show)
	return repo.Map{
		Scale: s.Scale, Seed: s.Seed, Status: model.Done, RowCount: in.rows.RowCount, PointCount: len(layout.Rows),
	}, layout, err
}

func (cc *commandContext) computeStoredMap(in datasetInput, s model.Settings, plan *engine.SweepPlan) (m repo.Map, layout model.MapLayout, err error) {
	stored, err := cc.storeInput(in)
	if err != nil {
		return m, layout, err
	}
	if _, err = service.New(cc.openedStore, nil).SavePreprocessing(cc.ctx, stored.ID, s, plan); err != nil {
		return m, layout, err
	}
	if m, err = cc.ensureMap(model.MapKey{DatasetID: stored.ID, Scale: s.Scale, FeatureKey: s.FeatureKey(), Seed: s.Seed}); err != nil {
		return m, layout, err
	}
	layout, err = cc.openedStore.LoadLayout(cc.ctx, m.ID)
	return m, layout, err
}

// ensureMap returns the stored map for key, computing it first if necessary.
func (cc *commandContext) ensureMap(key model.MapKey) (repo.Map, error) {
	store, err := cc.openStore()
	if err != nil {
		return repo.Map{}, err
	}
	show, erase := cc.startProgressBar()
	defer erase()
	return jobs.ComputeMap(cc.ctx, store, key, show)
}

func (cc *commandContext) printPoints(l model.MapLayout) error {
	out := bufio.NewWriter(cc.stdout)
	fmt.Fprintln(out, "row,x,y")
	for i, row := range l.Rows {
		fmt.Fprintf(out, "%d,%g,%g\n", row, l.X[i], l.Y[i])
	}
	return out.Flush()
}

func (cc *commandContext) printMap(m repo.Map, l model.MapLayout) {
	const shown = 10
	title := "Map"
	if m.ID != 0 {
		title = fmt.Sprint("Map ", m.ID)
	}
	cc.printLine(fmt.Sprintf("%s: %s by t-SNE, %s scale, seed %d", title, format.Plural(m.PointCount, "row"), m.Scale, m.Seed))
	cc.printLine("")
	t := newTextTable(numericColumn("row"), numericColumn("x"), numericColumn("y"))
	for i, row := range l.Rows[:min(shown, m.PointCount)] {
		t.addRow(strconv.Itoa(row), fmt.Sprintf("%.2f", l.X[i]), fmt.Sprintf("%.2f", l.Y[i]))
	}
	cc.printTable(t)
	if m.PointCount > shown {
		cc.printLine(fmt.Sprintf("and %s more, which --csv prints", format.Count(m.PointCount-shown)))
	}
}
