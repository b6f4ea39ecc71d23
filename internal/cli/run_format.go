package cli

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

func formatRunID(r apitypes.Run) string {
	if r.ID == nil {
		return ""
	}
	return strconv.FormatInt(*r.ID, 10)
}

func formatRunTitle(r apitypes.Run) string {
	if r.RunRecord != nil && r.Name != "" {
		return fmt.Sprintf("Run %s, %q,", formatRunID(r), r.Name)
	}
	return strings.TrimSpace("Run " + formatRunID(r))
}

func formatKernelAndGamma(r apitypes.Run) string {
	return r.Settings.DescribeMethod() + formatClause("gamma", formatGamma(r))
}

// formatExtraSettings formats the settings that the run's heading does not otherwise show, each after a comma.
func formatExtraSettings(r apitypes.Run) (clauses string) {
	for _, setting := range r.Settings.ListDisplayed() {
		clauses += formatClause(setting.Label(), truncateCell(setting.Value))
	}
	return clauses
}

func formatClause(name, value string) string {
	if value == "" {
		return ""
	}
	return ", " + name + " " + value
}

// formatGamma formats the requested gamma, followed by its resolved value if it is relative.
func formatGamma(r apitypes.Run) string {
	if r.Settings.Kernel == kernel.Linear {
		return ""
	}
	if !r.Settings.Gamma.Relative || r.RunMetrics == nil {
		return r.Settings.Gamma.String()
	}
	return fmt.Sprintf("%s (%s)", r.Settings.Gamma, format.Number(r.Gamma))
}

func formatDuration(r apitypes.Run) string {
	return format.Duration(time.Duration(r.Seconds * float64(time.Second)))
}

func formatSourceRow(p apitypes.SelectedRow) string {
	if p.SourceRow == nil {
		return ""
	}
	return strconv.Itoa(*p.SourceRow)
}

func formatLabel(p apitypes.SelectedRow) string {
	if p.Label == nil {
		return ""
	}
	return truncateCell(*p.Label)
}

func formatCell(c dataset.Column, row int) string {
	switch {
	case c.Role == dataset.ID:
		return c.Text[row] // not truncated, because it identifies the row or file
	case c.Role != dataset.Feature:
		return truncateCell(c.Text[row])
	default:
		return c.FormatCell(row)
	}
}
