package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// An outputComparer compares the output of mmdcritic with the baseline's, to show that both did the same work.
type outputComparer func(b *benchmarkRunner, actual, baseline []byte) (string, error)

// compareFirstJSON returns a comparer that decodes the first JSON value of each output and passes both to compare.
func compareFirstJSON[T any](compare func(actual, baseline T) string) outputComparer {
	return func(_ *benchmarkRunner, actual, baseline []byte) (string, error) {
		var actualValue, baselineValue T
		err := errors.Join(json.NewDecoder(bytes.NewReader(actual)).Decode(&actualValue), json.NewDecoder(bytes.NewReader(baseline)).Decode(&baselineValue))
		return compare(actualValue, baselineValue), err
	}
}

func compareSelections(actual, baseline apitypes.RunDetails) string {
	actualValue, baselineValue := apitypes.Run{RunDetails: &actual}.SelectedRowIndexes(), apitypes.Run{RunDetails: &baseline}.SelectedRowIndexes()
	for i := range min(len(actualValue), len(baselineValue)) {
		if actualValue[i] != baselineValue[i] {
			return fmt.Sprintf("selections differ from number %d", i+1)
		}
	}
	return "same selection"
}

// compareComputeTime compares the reported times, which exclude reading the file and importing PyTorch. Including the import would favour
// mmdcritic.
func compareComputeTime(actual, baseline struct {
	apitypes.RunDetails
	Seconds float64
},
) string {
	return fmt.Sprintf("after loading, %.2f s to %.2f s: %.2fx; %s", actual.Seconds, baseline.Seconds, baseline.Seconds/actual.Seconds, compareSelections(actual.RunDetails, baseline.RunDetails))
}

func compareCoverage(actual, baseline apitypes.RunMetrics) string {
	return fmt.Sprintf("mean distance %.4g against %.4g", actual.Coverage, baseline.Coverage)
}

func compareMMD2(actual, baseline apitypes.RunMetrics) string {
	return fmt.Sprintf("MMD² %.4g against %.4g", actual.MMD2, baseline.MMD2)
}

func compareTestErrors(actual, baseline struct {
	Accuracy float64 `json:"test_accuracy"`
},
) string {
	return fmt.Sprintf("test error %.4f against %.4f", 1-actual.Accuracy, 1-baseline.Accuracy)
}

// compareMeanMMD returns a comparer for outputs that contain several runs.
func compareMeanMMD(published float64) outputComparer {
	return func(_ *benchmarkRunner, actual, baseline []byte) (string, error) {
		actualValue, slowest, err := computeMeanMMD(actual)
		baselineValue, _, baselineErr := computeMeanMMD(baseline)
		return fmt.Sprintf("mean MMD %.2g against %.2g, and coreax's best %.2g; the slowest run takes %.2f s", actualValue, baselineValue, published, slowest), errors.Join(err, baselineErr)
	}
}

func computeMeanMMD(runs []byte) (mean, slowest float64, err error) {
	for line := range bytes.Lines(runs) {
		var o apitypes.RunMetrics
		err = errors.Join(err, json.Unmarshal(line, &o))
		mean, slowest = mean+math.Sqrt(o.MMD2), max(slowest, o.Seconds)
	}
	return mean / float64(bytes.Count(runs, []byte("\n"))), slowest, err
}

func compareWitness(actual, baseline apitypes.RowAssignment) string {
	return fmt.Sprintf("the first witness is %.6f against %.6f", *actual.Witness, *baseline.Witness)
}

func compareTwoSamples(actual, baseline apitypes.TwoSampleMetrics) string {
	return fmt.Sprintf("MMD² %.3g against %.3g, p %.3f against %.3f", actual.MMD2, baseline.MMD2, actual.MMDPValue, baseline.PValue)
}

func compareWeights(actual, baseline apitypes.RunDetails) string {
	const informative = 5
	countInformative := func(weights []dataset.ColumnWeight) int {
		return len(slice.Filter(dataset.SortWeights(weights)[:informative], func(w dataset.ColumnWeight) bool { return slices.Contains(weights[:informative], w) }))
	}
	return fmt.Sprintf("ranks %d of the %d informative columns first, against %d", countInformative(actual.Weights), informative, countInformative(baseline.Weights))
}

// compareMaps returns a comparer that reports the fraction of each row's nearest neighbours that each map preserves.
func compareMaps(input string) outputComparer { return compareWithScript("peer kept " + input) }

// compareWithScript returns a comparer that appends the paths of the two outputs to script, and reports what it prints.
func compareWithScript(script string) outputComparer {
	return func(b *benchmarkRunner, actual, baseline []byte) (string, error) {
		if err := errors.Join(os.WriteFile(filepath.Join(b.tempDirectory, "ours"), actual, 0o600), os.WriteFile(filepath.Join(b.tempDirectory, "theirs"), baseline, 0o600)); err != nil {
			return "", err
		}
		comparison, _, err := b.runShell(script + ` "$SCRATCH/ours" "$SCRATCH/theirs"`)
		return strings.TrimSpace(string(comparison)), err
	}
}

func reportReadingTime(_ *benchmarkRunner, _, baseline []byte) (string, error) {
	return strings.TrimSpace(string(baseline)) + " s of its time is reading", nil
}

func reportResponseSize(_ *benchmarkRunner, actual, _ []byte) (string, error) {
	return format.Size(int64(len(actual))), nil
}
