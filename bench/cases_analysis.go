package main

import (
	"path/filepath"
	"slices"
	"strings"
)

var readingSections = []benchmarkSection{{"Reading", buildCases(newReadingCase,
	"survey-1000x12.csv", "survey-200000x12.csv", "clusters-200000x16.csv", "embeddings-5000x768.tsv", "survey-100000x12.jsonl",
	"survey-1000000x12.parquet", "survey-1000x12.xlsx", "survey-100000x4.xlsx", "clusters-100000x16.arff", "sparse-100000x200.libsvm",
	"embeddings-100000x384.npy", largeInput, "images-100000x784.idx", mnistFullInput, "images-10000x1024.zip",
)}}

var readerByExtension = map[string]string{".xlsx": "pandas, calamine", ".arff": "SciPy", ".libsvm": "scikit-learn", ".zip": "Pillow",
	".npy": "NumPy", ".npz": "NumPy", ".idx": "NumPy", ".gz": "NumPy", ".csv": "pyarrow", ".tsv": "pyarrow", ".jsonl": "pyarrow", ".parquet": "pyarrow"}

// newReadingCase times only reading: the subsequent run uses a sample of 100 rows. Images outside a sample are not decoded, so image archives use
// all rows with the cheapest kernel instead.
func newReadingCase(input string) benchmarkCase {
	format, minimalRunFlags := filepath.Ext(input), " --sample 100"
	if format == ".zip" {
		minimalRunFlags = " --kernel linear -m 1 -c 0"
	}
	return benchmarkCase{
		name: "`" + format + "`, " + formatCaption(input), script: formatUnstoredRun(input + minimalRunFlags),
		baseline: baselineSpec{name: readerByExtension[format], script: "peer files " + input}, compareOutputs: reportReadingTime,
	}
}

var analysisSections = []benchmarkSection{
	{"Two samples", buildCases(newTwoSampleCase,
		"heavy-tails-1000x16.npy heavy-tails-900x16.npy", "heavy-tails-16000x16.npy heavy-tails-14000x16.npy",
		"embeddings-11000x384.npy embeddings-9000x384.npy", "heavy-tails-100000x16.npz heavy-tails-1000x16.npy --permutations 99",
		"Gaussian-2000x1.npy Laplace-2000x1.npy",
	)},
	{"The learned scale", buildCases(newLearnedScaleCase, "sphere-1000x50.csv", "sphere-1000x200.csv")},
	{"Maps", buildCases(newMapCase, smallInput, mnistSampleInput)},
	{"Predicting", slices.Concat(
		buildCases(predictionCaseBuilder(smallInput), "heavy-tails-900x16.npy"),
		buildCases(predictionCaseBuilder(largeInput), "heavy-tails-900x16.npy", "heavy-tails-20000x16.npy"),
		buildCases(predictionCaseBuilder("embeddings-20000x384.npy"), "embeddings-9000x384.npy"),
	)},
}

// newTwoSampleCase times a two-sample test. Most cases use two samples of one distribution, which is slower: an MMD² near 0 needs the highest
// precision.
func newTwoSampleCase(arguments string) benchmarkCase {
	return benchmarkCase{
		name: formatCaption(arguments), script: "mmdcritic two-sample --no-store --json " + arguments,
		baseline: baselineSpec{name: "NumPy", script: "peer two_sample " + arguments}, compareOutputs: compareFirstJSON(compareTwoSamples),
	}
}

// newLearnedScaleCase times a whole run at the learned scale.
func newLearnedScaleCase(input string) benchmarkCase {
	return benchmarkCase{
		name: formatCaption(input), script: formatUnstoredRun(input + " --label label --scale learned"),
		baseline: baselineSpec{name: "scikit-learn's NCA", script: "peer learn " + input}, compareOutputs: compareFirstJSON(compareWeights),
	}
}

// newMapCase times PCA and t-SNE together.
func newMapCase(input string) benchmarkCase {
	return benchmarkCase{
		name: "Map of " + formatCaption(input), script: "mmdcritic map --no-store --csv " + input,
		baseline: baselineSpec{name: "openTSNE", script: "peer tsne " + input}, compareOutputs: compareMaps(input),
	}
}

// predictionCaseBuilder returns a builder of cases that time predict on a stored run of training, including database startup.
func predictionCaseBuilder(training string) func(string) benchmarkCase {
	const run = `"$SCRATCH/run.json"`
	return func(input string) benchmarkCase {
		return benchmarkCase{
			name: formatCaption(input) + ", by a run on " + formatCaption(training), databaseScript: "mmdcritic run --json " + training + " >" + run,
			script:   "mmdcritic predict 1 --json " + input,
			baseline: baselineSpec{name: "NumPy", script: strings.Join([]string{"peer predict", training, input, run}, " ")}, compareOutputs: compareFirstJSON(compareWitness),
		}
	}
}
