package main

import "strings"

// driftSections count the alarms of drift tests. python/drift_inputs.py defines the kinds of drift.
var driftSections = []benchmarkSection{
	{"Drift: false alarms", buildCases(newFalseAlarmCase, "none-table", "none-discrete", "none-embeddings")},
	{"Drift: power", buildCases(newPowerCase,
		"column-shift", "column-spread", "missing", "new-level", "correlation", "only-column-shift", "dense-shift", "shape", "topic-share", "cluster-spread",
	)},
	{"Drift: large samples", []benchmarkCase{
		newAlarmCountCase("faint-shift", "--rows 65536 --trials 30", "Compress Then Test", "ctt-1,ctt-2", "--rows 65536 --trials 30"),
		{
			name: "500,000 against 500,000 × 50", script: "mmdcritic two-sample --no-store --json embeddings-500000x50.npy embeddings-500001x50.npy",
			baseline: baselineSpec{"a tenth of the rows", "mmdcritic two-sample --no-store --json embeddings-50000x50.npy embeddings-50001x50.npy", 1},
		},
	}},
}

const driftPeers = "evidently,alibi-detect,ctt-4"

func newFalseAlarmCase(kind string) benchmarkCase {
	return newAlarmCountCase(kind, "--rows 150 --trials 1000", "three peers", driftPeers, "")
}

func newPowerCase(kind string) benchmarkCase {
	return newAlarmCountCase(kind, "", "three peers", driftPeers, "")
}

// newAlarmCountCase runs trials of one kind of drift, and reports every test's alarm count and time per trial in its remark.
func newAlarmCountCase(kind, flags, peersName, peers, peerFlags string) benchmarkCase {
	return benchmarkCase{
		name: kind, script: strings.Join([]string{"python_script drift_power mmdcritic", kind, flags}, " "),
		baseline: baselineSpec{name: peersName, script: strings.Join([]string{"python_script drift_power", peers, kind, peerFlags}, " ")},
		compareOutputs: func(_ *benchmarkRunner, actual, baseline []byte) (string, error) {
			return strings.NewReplacer("\n", "; ", " on "+kind, "").Replace(strings.TrimSpace(string(actual) + string(baseline))), nil
		},
	}
}
