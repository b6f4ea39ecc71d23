package cli

import (
	"fmt"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

// printMetrics prints a line for each of the run's metrics, with its baselines.
func (cc *commandContext) printMetrics(r apitypes.Run) {
	for _, m := range r.AvailableMetrics() {
		heading, target := m.Name, "label"
		if m.IsFidelity {
			target = "prediction"
		}
		var description string
		switch {
		case m.IsTest:
			heading = "Test"
			description = fmt.Sprintf("%s on %s of %s", strings.TrimPrefix(m.Name, "Test "), format.Plural(r.Test.Rows, "row"), r.TestDataset)
		case m.IsR2:
			description = "of the nearest prototype's " + target + " as an estimate of each row's"
		default:
			description = "of rows have the " + target + " of their nearest prototype"
		}
		if baselines := m.FormatBaselines(); baselines != "" {
			description += " (" + baselines + ")"
		}
		cc.printLine(fmt.Sprintf("%-9s %-10s %s", heading, m.FormatValue(), description))
	}
}

// formatMetricName returns the metric's name in lower case, for a column heading.
func formatMetricName(m model.Metric) string {
	return strings.ReplaceAll(strings.ToLower(m.Name), "r²", "R²")
}
