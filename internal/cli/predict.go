package cli

import (
	"strconv"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/service"
)

type predictCommand struct {
	ID   int64  `arg:"" name:"run" help:"The run id."`
	Data string `arg:"" optional:"" help:"The new rows: a stored dataset's name, or anything that import takes. A file is not stored."`
	CSV  bool   `xor:"format" help:"Print CSV rather than a table."`
	JSON bool   `xor:"format" help:"Print a line of JSON for each row."`

	Reading readFlags `embed:"" group:"Reading a file"`
}

func (*predictCommand) Help() string {
	return `Columns are matched to the run's data by name, and scaled with its statistics. Each row gets its nearest prototype, that prototype's label or prediction, the distance, and the witness.

    mmdcritic predict 7 new.csv --csv > answers.csv`
}

func (c *predictCommand) Validate() error { return c.Reading.validateSource(c.Data) }

func (c *predictCommand) Run(cc *commandContext) error {
	store, err := cc.openStore()
	if err != nil {
		return err
	}
	r, err := store.RunByID(cc.ctx, c.ID)
	if err != nil {
		return err
	}
	predictor, err := service.New(store, nil).LoadPredictor(cc.ctx, r)
	if err != nil {
		return err
	}
	c.Reading.referenceData = predictor.TrainingData()
	in, err := cc.resolveInput(c.Data, c.Reading, false)
	if err != nil {
		return err
	}
	assigned, err := predictor.AssignRows(cc.ctx, in.rows)
	if err != nil {
		return err
	}
	show, erase := cc.startProgressBar()
	assignments, err := assigned.PredictRange(cc.ctx, 0, assigned.RowCount, show)
	if erase(); err != nil {
		return err
	}

	predicted := apitypes.NewPredictResponse(r.Settings, assigned.MatchedDataset, assigned.ModelMetrics, assignments)
	switch {
	case c.JSON:
		err = cc.printJSON(predicted.Rows...)
	case c.CSV:
		err = predicted.WriteCSV(cc.stdout)
	default:
		cc.printAssignments(predicted.Rows, r.Settings.Predictions != "")
	}
	for _, note := range predicted.Notes {
		cc.printNotice(note)
	}
	for _, m := range assigned.AvailableMetrics() {
		cc.printNotice(m.Name + " on these rows: " + m.FormatValue())
	}
	return err
}

// printAssignments prints assignments as a table. Without model predictions it omits the prototype's label, which equals the prediction.
func (cc *commandContext) printAssignments(assignments []apitypes.RowAssignment, hasModelPredictions bool) {
	t := newTextTable(numericColumn("row"), numericColumn("source row"), textColumn("id"), textColumn("label"), textColumn("prediction"),
		numericColumn("nearest prototype"), textColumn("its label"), numericColumn("distance"), numericColumn("witness"))
	for _, assignment := range assignments {
		if !hasModelPredictions {
			assignment.PrototypeLabel = ""
		}
		nearest, distance, witness := "none", "", ""
		if assignment.Nearest != nil {
			nearest, distance, witness = strconv.Itoa(*assignment.Nearest), format.Number(*assignment.Distance), format.Number(*assignment.Witness)
		}
		t.addRow(strconv.Itoa(assignment.Row), formatSourceRow(apitypes.SelectedRow{SourceRow: assignment.SourceRow}), assignment.ID, truncateCell(assignment.Label),
			truncateCell(dataset.ModelOutput{Prediction: assignment.Prediction}.FormatPrediction()), nearest, truncateCell(assignment.PrototypeLabel),
			distance, witness)
	}
	cc.printTable(t.withoutEmptyColumns())
}
