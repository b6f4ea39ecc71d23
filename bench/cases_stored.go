package main

import (
	"fmt"
	"net/url"
	"slices"
)

// populateDatabaseScript stores a small dataset and a large one. Each has a run, a map and a test, with id 1 for the small and 2 for the large. Run
// 3 has a learned scale, and runs 4 to 11 are a sweep on the large dataset.
const populateDatabaseScript = `
mmdcritic import survey-1000x12.csv --label label --ignore guess --name small
mmdcritic import survey-100000x12.csv --label label --ignore guess --name large
mmdcritic import survey-900x12.csv --label label --ignore guess --name new
for data in small large; do
	mmdcritic run $data --predictions guess --test new
	mmdcritic two-sample $data new --permutations 99
done
mmdcritic run small --scale learned
mmdcritic run large --kernel rbf,cauchy --gamma 0.5x,1x,2x,4x
mmdcritic export 1 --only map -o "$SCRATCH/1.svg" --force
mmdcritic export 2 --only map -o "$SCRATCH/2.svg" --force`

// millionScoresScript stores one run on a million rows, and exports its scores for the baselines to read.
const millionScoresScript = `
mmdcritic run clusters-1000000x2.npy --kernel linear
mmdcritic export 1 --force -o "$SCRATCH/scores.parquet"`

// databaseStartupBaseline is the lower bound for any command that starts the database.
var databaseStartupBaseline = baselineSpec{"`datasets`", "mmdcritic datasets", 1}

var storageSections = []benchmarkSection{
	{"Importing", []benchmarkCase{
		newStoreFileCase("import", "survey-1000x12.csv"),
		newStoreFileCase("import", mnistFullInput),
		newStoreFileCase("import", embeddingInput),
		newScalingCase("import", "survey-1000000x12.parquet", "survey-100000x12.parquet", 10),
	}},
	{"Stored runs", slices.Concat(
		newStoredRunCases(smallInput), newStoredRunCases(largeInput), newStoredRunCases(mnistFullInput),
	)},
	{"Commands on stored results", slices.Concat(
		buildCases(newCommandCase, "runs", "show 1", "show 2", "show 2 --json", "compare 1 3", "compare 4 5 6 7 8 9 10 11", "two-samples 2", "map large --csv"),
		buildCases(newCommandCase, `sql "SELECT * FROM run_rows WHERE run_id = 2" --csv`),
		buildCases(newExportCase, "1", "2", "2 --only report", "2 --only map --format png", "4 5 6 7 8 9 10 11", "2 --two-sample"),
		[]benchmarkCase{backupCase},
	)},
	{"Exporting a million scores", []benchmarkCase{newScoreExportCase("pyarrow", "csv"), newScoreExportCase("pandas", "json"), newScoreExportCase("pyarrow", "parquet")}},
}

var serverSections = []benchmarkSection{
	{"Pages", buildCases(newPageCase,
		"/", "/datasets", "/datasets/1", "/datasets/2", "/datasets/2/rows/777", "/runs", "/runs/new?dataset=2", "/runs/1", "/runs/2", "/runs/3",
		"/map?runs=1", "/map?runs=2", "/map/glimpse/7?runs=2", "/map/relatives/7?runs=2", "/runs/2/predict?dataset=3", "/compare?runs=1,3", "/compare?runs=4,5,6,7,8,9,10,11",
		"/two-samples", "/two-samples/1", "/two-samples/2", "/sql", "/queue", "/system", "/metrics",
	)},
	{"The API", slices.Concat(
		buildCases(newPageCase,
			"/api/datasets", "/api/datasets/2", "/api/queue", "/api/runs", "/api/runs/1", "/api/runs/2", "/api/runs/1/predict?dataset=new", "/api/runs/2/predict?dataset=new",
			"/api/maps/2/points", "/api/maps/2/neighbours?row=7", "/api/two-samples/2", "/api/runs/2/export/scores.csv",
			"/api/runs/2/export/scores.parquet", "/api/runs/2/export/gallery.pdf", "/api/compare/export/report.html?runs=4,5,6,7,8,9,10,11",
		),
		buildCases(newPostRunCase, "small", "large"),
		[]benchmarkCase{
			newPostTaskCase("two-samples", "small", `"a": "small", "b": "new"`, "tests", "mmdcritic two-sample --no-store small new"),
			newUploadCase("survey-200000x12.csv"),
		},
	)},
	{"SQL views, as CSV", buildCases(newViewCase,
		"datasets", "dataset_rows WHERE dataset_id = 1", "dataset_rows WHERE dataset_id = 2", "runs WHERE id = 2",
		"prototypes WHERE run_id = 2", "criticisms WHERE run_id = 2", "run_rows WHERE run_id = 1", "run_rows WHERE run_id = 2",
		"prototypes JOIN dataset_rows USING (dataset_id, row_index) WHERE run_id = 2",
		"run_rows JOIN dataset_rows USING (dataset_id, row_index) WHERE run_id = 2 ORDER BY witness LIMIT 20",
		"predictions WHERE dataset_id = 2", "learned_weights WHERE run_id = 3", "test_curves WHERE run_id = 2", "test_confusions WHERE run_id = 2",
		"maps", "map_points WHERE map_id = 2", "two_samples", "two_sample_columns WHERE test_id = 2", "two_sample_rows WHERE test_id = 2",
	)},
}

// newStoreFileCase compares a command that stores input with only reading input in Python.
func newStoreFileCase(command, input string) benchmarkCase {
	return benchmarkCase{
		name: "`" + command + "` " + formatCaption(input), beforeScript: resetDatabaseScript, script: "mmdcritic " + command + " " + input,
		baseline: newPythonReadBaseline(input),
	}
}

func newPythonReadBaseline(input string) baselineSpec {
	return baselineSpec{"only reading it in Python", "peer files " + input, 1}
}

// newScalingCase compares the time on all with growth times the time on tenth, which has a tenth of the rows.
func newScalingCase(command, all, tenth string, growth float64) benchmarkCase {
	return benchmarkCase{
		name: "`" + command + "` " + formatCaption(all), beforeScript: resetDatabaseScript, script: "mmdcritic " + command + " " + all,
		baseline: baselineSpec{fmt.Sprintf("%g × a tenth of the rows", growth), "mmdcritic " + command + " " + tenth, growth},
	}
}

// uncachedGamma never hits the kernel mean cache, because it contains the shell's process id.
const uncachedGamma = "1.000$$x"

// newStoredRunCases returns two cases: a run on an imported dataset against --no-store on its file, and a run that hits the kernel mean cache.
func newStoredRunCases(input string) []benchmarkCase {
	const uncachedFlags, cachedFlags = " --gamma " + uncachedGamma, " -m 30 --method protodash --criticism-rule logdet"
	database, script := "mmdcritic run --name data "+input, "mmdcritic run data --json"
	return []benchmarkCase{
		{name: formatCaption(input) + ", a new gamma", databaseScript: database, script: script + uncachedFlags, baseline: baselineSpec{"`--no-store`", formatUnstoredRun(input + uncachedFlags), 1}},
		{name: formatCaption(input) + ", another m, method and rule on stored means", databaseScript: database, script: script + cachedFlags, baseline: databaseStartupBaseline},
	}
}

func newCommandCase(arguments string) benchmarkCase {
	return benchmarkCase{name: "`" + arguments + "`", databaseScript: populateDatabaseScript, script: "mmdcritic " + arguments, baseline: databaseStartupBaseline}
}

func newExportCase(arguments string) benchmarkCase {
	c := newCommandCase("export " + arguments)
	c.script += ` --force -o "$SCRATCH/exported"`
	return c
}

var backupCase = benchmarkCase{name: "`backup`", databaseScript: populateDatabaseScript, beforeScript: `rm -f "$SCRATCH/backup"`, script: `mmdcritic backup "$SCRATCH/backup"`, baseline: databaseStartupBaseline}

// newScoreExportCase compares starting PostgreSQL, reading a run's scores and writing them with a library that converts the same scores from
// Parquet.
func newScoreExportCase(peer, format string) benchmarkCase {
	c := newExportCase("1 --only scores --format " + format)
	c.name, c.databaseScript = "`."+format+"`", millionScoresScript
	c.baseline = baselineSpec{name: peer, script: fmt.Sprintf(`peer write %s "$SCRATCH/scores.parquet" "$SCRATCH/written.%s"`, peer, format)}
	return c
}

func newPageCase(path string) benchmarkCase {
	return benchmarkCase{
		name: "`" + path + "`", databaseScript: populateDatabaseScript, needsServer: true, script: path,
		baseline: baselineSpec{"`/healthz`, and its bytes from memory", replayPrefix + "/healthz", 1}, compareOutputs: reportResponseSize,
	}
}

func newViewCase(from string) benchmarkCase {
	const path = "/sql.csv?q="
	c := newPageCase(path + url.QueryEscape("SELECT * FROM "+from))
	c.name, c.baseline = "`"+from+"`", baselineSpec{"`SELECT 1`, and its bytes from memory", replayPrefix + path + "SELECT+1", 1}
	return c
}

func newPostRunCase(dataset string) benchmarkCase {
	return newPostTaskCase("runs", dataset, `"dataset": "`+dataset+`", "gamma": "'`+uncachedGamma+`'"`, "runs", formatUnstoredRun(dataset))
}

// newPostTaskCase times a task from its POST request to the end of its event stream.
func newPostTaskCase(path, dataset, fields, events, unstoredScript string) benchmarkCase {
	return benchmarkCase{
		name: fmt.Sprintf("`POST /api/%s` on %s, until it is done", path, dataset), databaseScript: populateDatabaseScript, needsServer: true,
		script: fmt.Sprintf(`id=$(curl -fsS "$SERVER/api/%s" -d '{%s}' | grep -o '"id":[0-9]*')
			curl -fsS "$SERVER/api/events?%s=${id#*:}" | grep -q '"done"'`, path, fields, events),
		baseline: baselineSpec{"`--no-store`", unstoredScript, 1},
	}
}

// newUploadCase gives each upload a unique name, so that none is deduplicated.
func newUploadCase(input string) benchmarkCase {
	return benchmarkCase{
		name: "`POST /api/datasets`, " + formatCaption(input), databaseScript: populateDatabaseScript, needsServer: true,
		script: `curl -fsS "$SERVER/api/datasets" -F name=upload$$ -F file=@` + input, baseline: newPythonReadBaseline(input),
	}
}
