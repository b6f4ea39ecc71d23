package main

import (
	"fmt"
	"strings"
)

// qualitySections holds the cases that measure output quality rather than time.
var qualitySections = []benchmarkSection{{"Quality", []benchmarkCase{
	newCoreaxCase(25, 0.004543), newCoreaxCase(50, 0.001733), newCoreaxCase(100, 0.000805), newCoreaxCase(200, 0.000582),
	newTestErrorCase("USPS as in Kim et al., 110 prototypes, `--local`", uspsTrainInput+" --test "+uspsTestInput+" --gamma 0.026 -m 110",
		"--local", "the global kernel", ""),
	newTestErrorCase("sphere 4,000 × 50 with 45 columns of noise, `--scale learned`", "sphere-4000x50.csv --test sphere-2000x50.csv --label label -m 100",
		"--scale learned", "the other 5 alone", "--ignore "+joinColumnNames(5, 50)),
}}}

// newCoreaxCase compares with published, the best mean MMD that coreax reports for prototypeCount prototypes.
func newCoreaxCase(prototypeCount int, published float64) benchmarkCase {
	buildScript := func(method string) string {
		return "for blobs in " + strings.Join(blobInputs, " ") + "; do " + formatUnstoredRun(fmt.Sprintf("$blobs --gamma 2x --method %s -m %d", method, prototypeCount)) + "; done"
	}
	return benchmarkCase{
		name: fmt.Sprintf("coreax's five blobs, `--method refined -m %d`", prototypeCount), script: buildScript("refined"),
		baseline: baselineSpec{"`mmd-critic`", buildScript("mmd-critic"), 1}, compareOutputs: compareMeanMMD(published),
	}
}

// newTestErrorCase compares the test error of a run with flags against one with baselineFlags.
func newTestErrorCase(name, arguments, flags, baselineName, baselineFlags string) benchmarkCase {
	return benchmarkCase{
		name: name, script: formatUnstoredRun(arguments + " " + flags),
		baseline: baselineSpec{baselineName, formatUnstoredRun(arguments + " " + baselineFlags), 1}, compareOutputs: compareFirstJSON(compareTestErrors),
	}
}

// joinColumnNames returns the names of the generated columns with indexes in [from, to), separated by commas.
func joinColumnNames(from, to int) string {
	var names []string
	for i := from; i < to; i++ {
		names = append(names, fmt.Sprint("v", i))
	}
	return strings.Join(names, ",")
}
