package main

var uncoveredSections = []benchmarkSection{
	{"Uncovered groups", buildCases(newUncoveredCase, smallInput, mnistSampleInput, largeInput, embeddingInput, mnistFullInput)},
}

// newUncoveredCase compares a default run with one that skips the search for uncovered groups.
func newUncoveredCase(input string) benchmarkCase {
	return benchmarkCase{
		name: formatCaption(input + " --uncovered 5"), script: formatUnstoredRun(input),
		baseline: baselineSpec{name: "`--uncovered 0`", script: formatUnstoredRun(input + " --uncovered 0")},
	}
}
