package main

import (
	"fmt"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/format"
)

// buildScaleSections returns the cases that take a minute or more. rowCount replaces a million, so that a small one checks them quickly.
func buildScaleSections(rowCount int) []benchmarkSection {
	narrowInput := fmt.Sprintf("embeddings-%dx64.npy", rowCount)
	return []benchmarkSection{
		{"Landmark screen", []benchmarkCase{
			newAllPairsCase("embeddings", rowCount, 64, rowCount/10, "--no-store -m 20"),
			newAllPairsCase("embeddings", rowCount, 64, rowCount/10, "-m 100"),
			newAllPairsCase("embeddings", rowCount, 384, rowCount/20, "--no-store -m 20"),
			newAllPairsCase("images", rowCount, 784, rowCount/20, "--no-store -m 20"),
			newAllPairsCase("embeddings", 10*rowCount, 32, rowCount/5, "--no-store -m 20"),
			newAVX2Case(mnistFullInput + " -m 20"),
			newAVX2Case(embeddingInput + " -m 20"),
		}},
		{"Both screens", buildCases(newScreenAgreementCase,
			mnistFullInput+" -m 20", embeddingInput+" -m 20", fmt.Sprintf("embeddings-%dx64.npy -m 100", rowCount/5), narrowInput+" -m 20",
		)},
		{"Coresets", []benchmarkCase{
			newCoresetCase(narrowInput, rowCount, "goodpoints-g0", "goodpoints' Compress++, g = 0"),
			newCoresetCase(narrowInput, rowCount, "goodpoints-g4", "goodpoints' Compress++, g = 4"),
			newCoresetCase(narrowInput, rowCount, "coreax-compress", "coreax's Compress++"),
			newCoresetCase(narrowInput, rowCount, "coreax-herding", "coreax's map-reduce herding"),
			newCoresetCase(narrowInput, rowCount, "coreax-cholesky", "coreax's RPCholesky"),
		}},
		buildAuditSection(rowCount),
		{"At scale", []benchmarkCase{
			{
				// The run command itself is the second worker.
				name: "Two one-core workers on embeddings 200,000 × 64", databaseScript: "mmdcritic import --name data embeddings-200000x64.npy",
				script:   singleCorePrefix + `"$MMDCRITIC" worker & trap "kill $!; wait" EXIT; mmdcritic run data` + allPairsFlag,
				baseline: baselineSpec{name: "one worker", script: singleCorePrefix + "mmdcritic run data" + allPairsFlag},
			},
			newMapCase(mnistFullInput),
			newStoreFileCase("run", "embeddings-10000x16384.npy"),
		}},
	}
}

const (
	singleCorePrefix = "export GOMAXPROCS=1 MMDCRITIC_MEANS_SPACE=0; "
	allPairsFlag     = " --screen all-pairs"
)

// newAllPairsCase compares a run with an estimate of the all-pairs pass, which would take too long to time: the time of an unstored
// run on sampleRowCount rows that selects one prototype, scaled quadratically. That also scales its linear steps, so the estimate is high
// by their share of the smaller run.
func newAllPairsCase(kind string, rowCount, width, sampleRowCount int, flags string) benchmarkCase {
	formatInput := func(rowCount int) string { return fmt.Sprintf("%s-%dx%d.npy", kind, rowCount, width) }
	arguments, rowRatio := formatInput(rowCount)+" "+flags, float64(rowCount)/float64(sampleRowCount)
	c := benchmarkCase{
		name: formatCaption(arguments), script: "mmdcritic run --json " + arguments,
		baseline: baselineSpec{
			name:   fmt.Sprintf("all pairs, scaled quadratically from %s rows", format.Count(sampleRowCount)),
			script: formatUnstoredRun(formatInput(sampleRowCount) + " -m 1 -c 0" + allPairsFlag),
		},
		baselineTimeFactor: rowRatio * rowRatio,
	}
	if !strings.Contains(flags, "--no-store") {
		c.name, c.beforeScript = c.name+", imported and stored", resetDatabaseScript
	}
	return c
}

// newScreenAgreementCase compares the default screen with the all-pairs pass on the same rows, in time and in selection.
func newScreenAgreementCase(arguments string) benchmarkCase {
	c := newNumPyCase(arguments)
	c.baseline = baselineSpec{name: "all pairs", script: c.script + allPairsFlag}
	return c
}

// newCoresetCase compares the time and MMD² of a run with those of a solver of python/coreset.py. Both select as many points as
// Compress++ does: the square root of the largest power of 4 that is at most rowCount.
func newCoresetCase(input string, rowCount int, solver, solverName string) benchmarkCase {
	pointCount := 1
	for 4*pointCount*pointCount <= rowCount {
		pointCount *= 2
	}
	arguments := fmt.Sprintf("%s -m %d -c 0", input, pointCount)
	return benchmarkCase{
		name: formatCaption(arguments) + ", against " + solver, script: formatUnstoredRun(arguments),
		baseline:       baselineSpec{name: solverName, script: fmt.Sprintf("python_script coreset %s %s %d", input, solver, pointCount)},
		compareOutputs: compareWithScript("python_script coreset_mmd " + input),
	}
}
