package main

import (
	"fmt"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/format"
)

// buildAuditSection returns the cases that time audits with approximate neighbours. python/audit_compare.py compares with cleanlab.
func buildAuditSection(rowCount int) benchmarkSection {
	sampleRowCount := rowCount / 10
	formatInput := func(rowCount int) string { return fmt.Sprintf("embeddings-%dx64.npz", rowCount) }
	formatPass := func(input string) string { return formatUnstoredRun(input + " -m 1 -c 0" + allPairsFlag) }
	newCase := func(input, flags string, baseline baselineSpec) benchmarkCase {
		return benchmarkCase{
			name: formatCaption(input), script: "mmdcritic audit --no-store --json " + input + flags,
			baseline: baseline, compareOutputs: compareFirstJSON(reportRecall),
		}
	}
	return benchmarkSection{"Audits", []benchmarkCase{
		newCase(mnistFullInput, " --labels "+mnistLabelsInput, baselineSpec{"its all-pairs pass", formatPass(mnistFullInput), 1}),
		newCase(formatInput(rowCount), "", baselineSpec{
			fmt.Sprintf("all pairs, scaled quadratically from %s rows", format.Count(sampleRowCount)), formatPass(formatInput(sampleRowCount)), 100,
		}),
	}}
}

func reportRecall(audit, _ apitypes.AuditMetrics) string {
	if audit.NeighbourRecall == nil {
		return "exact neighbours"
	}
	return "neighbour recall " + format.Percent(*audit.NeighbourRecall)
}
