package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/ingest"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/service"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// testDataFlags name the held-out test data of a run.
type testDataFlags struct {
	Test       string `placeholder:"DATA" help:"Held-out rows to evaluate the prototypes on: a file, or a stored dataset's name."`
	TestLabels string `placeholder:"FILE" help:"File with one label for each of those rows."`
}

// runInputs holds a run's dataset, predictions and test data.
type runInputs struct {
	datasetInput
	predictions     string               // the name of the predictions, for the request
	predictionsFile *dataset.Predictions // nil unless the predictions were read from a file
	test            datasetInput         // zero without test data
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return path == stdinPath || err == nil && !info.IsDir()
}

// loadRunInputs loads the data, and the predictions if they name a file. Otherwise Request.ExpandSweep looks them up among the columns and stored
// files.
func (f testDataFlags) loadRunInputs(cc *commandContext, data, predictions string, reading readFlags, noStore bool) (in runInputs, err error) {
	if f.TestLabels != "" && f.Test == "" {
		return in, errors.New("--test-labels requires --test: give both, or neither")
	}
	in.predictions = predictions
	if !isFile(predictions) {
		if !strings.ContainsAny(predictions, `./\`) { // for a mistyped path, request validation gives the clearer error
			reading.predictionsColumn = predictions
		}
		in.datasetInput, err = cc.resolveInput(data, reading, noStore)
		return in, err
	}
	if in.datasetInput, err = cc.resolveInput(data, reading, noStore); err != nil {
		return in, err
	}
	file, err := cc.openPath(predictions)
	if err != nil {
		return in, err
	}
	defer file.Close()
	if in.predictionsFile, err = ingest.ReadPredictions(cc.ctx, file.Source, in.rows, reading.buildIngestOptions()); err == nil {
		in.predictions = in.predictionsFile.Name
		in.summary.PredictionFiles = []string{in.predictions}
	}
	return in, err
}

// preparePlan loads the predictions that the settings name and the test data, and plans the sweep.
func (f testDataFlags) preparePlan(cc *commandContext, in *runInputs, reading readFlags, noStore bool, sweep []model.Settings) (plan *engine.SweepPlan, err error) {
	data := engine.SweepData{Dataset: in.rows, Rows: in.subsetRows}
	if data.Predictions, err = cc.loadPredictions(*in, sweep[0].Predictions); err != nil {
		return nil, err
	}
	if f.Test != "" {
		if in.test, err = f.resolveTestInput(cc, in.rows.ExcludeColumn(sweep[0].ExcludedColumn()), reading, noStore); err != nil {
			return nil, err
		}
		data.TestDataset = in.test.rows
		if sweep[0].Scale == dataset.Learned { // Prepare checks the test data only after it has learned the weights
			if err := data.ValidateTestData(sweep[0]); err != nil {
				return nil, err
			}
		}
	}
	return data.Prepare(cc.ctx, sweep)
}

// loadPredictions returns the predictions that were read from a file, or else those in the stored file or column called name, which may be "".
func (cc *commandContext) loadPredictions(in runInputs, name string) (*dataset.Predictions, error) {
	switch {
	case name == "" || in.predictionsFile != nil:
		return in.predictionsFile, nil
	case in.stored != nil:
		return cc.openedStore.LoadPredictions(cc.ctx, in.stored.ID, in.rows, name)
	}
	return in.rows.PredictionsInColumn(name)
}

// resolveTestInput reads or loads the test data, which inherits the column roles of training. reading holds the flags of training.
func (f testDataFlags) resolveTestInput(cc *commandContext, training *dataset.Dataset, reading readFlags, noStore bool) (datasetInput, error) {
	flags := readFlags{Labels: f.TestLabels, referenceData: training}
	if _, err := os.Stat(f.Test); err == nil {
		flags.SkipUnreadable = reading.SkipUnreadable
	}
	if isFile(f.Test) && training.Array != nil && f.TestLabels == "" {
		flags.Label = reading.Label
	}
	return cc.resolveInput(f.Test, flags, noStore)
}

// storeRunInputs stores the inputs that are not yet stored, and returns the submission and the plan to execute.
func (cc *commandContext) storeRunInputs(in runInputs, sweep []model.Settings, plan *engine.SweepPlan) (submission repo.SweepSubmission, _ *engine.SweepPlan, err error) {
	submission.Settings = sweep
	if submission.Dataset, err = cc.storeInput(in.datasetInput); err != nil {
		return submission, nil, err
	}
	if in.test.rows != nil {
		test, err := cc.storeInput(in.test)
		if err != nil {
			return submission, nil, err
		}
		submission.Test = test.AsTestDataset()
	}
	if in.predictionsFile != nil {
		name, err := cc.openedStore.AddPredictions(cc.ctx, submission.Dataset, in.predictionsFile)
		if err != nil {
			return submission, nil, err
		}
		submission.Settings = slice.Map(sweep, func(s model.Settings) model.Settings {
			s.Predictions = name
			return s
		})
	}
	plan, err = service.New(cc.openedStore, nil).SavePreprocessing(cc.ctx, submission.Dataset.ID, submission.Settings[0], plan)
	return submission, plan, err
}

// printModelDetails prints the largest learned weights, the test curve and the confusion matrix.
func (cc *commandContext) printModelDetails(r apitypes.Run) {
	const maxWeights, maxCurvePoints, maxClasses = 10, 6, 12
	if r.Weights != nil {
		shown, rest := dataset.SplitTopWeights(r.Weights, maxWeights)
		ranked := slice.Map(shown, func(w dataset.ColumnWeight) string { return fmt.Sprintf("%s %.2f", truncateCell(w.Column), w.Weight) })
		if len(rest) > 0 {
			ranked = append(ranked, "and "+rest.String())
		}
		cc.printLine("")
		cc.printLine("Learned weights: " + strings.Join(ranked, ", "))
	}
	if r.Test == nil {
		return
	}
	metric := r.CurveMetric()
	var points []string
	for m := len(r.Test.Curve); m > 0 && len(points) < maxCurvePoints; m /= 2 {
		points = slices.Insert(points, 0, fmt.Sprintf("%d: %s", m, metric.Format(&r.Test.Curve[m-1])))
	}
	cc.printLine("")
	cc.printLine(metric.Name + " by number of prototypes: " + strings.Join(points, ", "))
	classes, counts := r.Test.ConfusionMatrix(maxClasses)
	if counts == nil {
		return
	}
	t := newTextTable(append([]tableColumn{textColumn("test rows \\ their prototype")}, slice.Map(classes, func(class string) tableColumn { return numericColumn(truncateCell(class)) })...)...)
	for i, class := range classes {
		t.addRow(append([]string{truncateCell(class)}, slice.Map(counts[i], format.Count)...)...)
	}
	cc.printLine("")
	cc.printTable(t)
}

// formatPrediction formats a selected row's prediction, marked if it disagrees with the label.
func formatPrediction(p apitypes.SelectedRow) string {
	if p.Disagrees {
		return "≠ " + truncateCell(p.FormatWithProbability())
	}
	return truncateCell(p.FormatWithProbability())
}
