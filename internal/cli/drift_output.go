package cli

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// maxListedSchemaChanges limits a report's list of schema differences.
const maxListedSchemaChanges = 10

// printDriftSummary prints the p-value and the effect of a test or a batch.
func (cc *commandContext) printDriftSummary(s model.TwoSampleSettings, summary model.DriftSummary) {
	if summary.IsSingleKernel() {
		cc.printLine(fmt.Sprintf("p-value  %-10s of a single-kernel test, which an earlier release stored: repeat it to test all evidence", format.PValue(summary.PValue)))
		return
	}
	cc.printLine(fmt.Sprintf("p-value  %-10s of all evidence together: %g or less counts as a difference", format.PValue(summary.PValue), s.Alpha))
	qualifier := ""
	if summary.PValue > s.Alpha {
		qualifier = ", but chance alone could give this much"
	} else if s.MinEffect > 0 {
		qualifier = fmt.Sprintf(", and %g or more counts", s.MinEffect)
	}
	cc.printLine(fmt.Sprintf("Effect   %-10s how large it is, as a share of the rows from 0 to 1%s", format.Effect(summary.Effect), qualifier))
	if len(s.Ignore) > 0 {
		cc.printLine("Ignored  " + formatColumnList(s.Ignore))
	}
}

func formatColumnList(names []string) string {
	return strings.Join(slice.Map(names, truncateCell), ", ")
}

// printDriftDetails prints the schema differences and the leading columns of a test or a batch.
func (cc *commandContext) printDriftDetails(s model.TwoSampleSettings, summary model.DriftSummary, schema []model.SchemaDifference, columns []model.ColumnDifference) {
	if len(schema) > 1 || len(schema) == 1 && schema[0].Description != summary.Evidence.Description {
		cc.printLine("")
		cc.printLine("The schemas differ in " + format.Plural(len(schema), "column") + ".")
		for _, difference := range schema[:min(len(schema), maxListedSchemaChanges)] {
			cc.printLine("  " + format.Truncate(difference.Description))
		}
	}
	verdict := s.Verdict(summary)
	if len(columns) > 0 {
		_, sentence := verdict.FindDifferingColumns(columns)
		cc.printLine("")
		cc.printLine(sentence)
		cc.printLine("")
		cc.printTable(buildColumnTable(s, columns[:s.CountLeadingColumns(columns)]).withoutEmptyColumns())
	}
	if column := summary.Evidence.Column; verdict.Differ && column != "" && summary.Effect == 1 {
		cc.printLine("")
		cc.printLine(fmt.Sprintf("If the change in column %q is expected, leave it out with --ignore.", truncateCell(column)))
	}
}

// buildColumnTable returns two lines for each column: one for each side's distribution.
func buildColumnTable(s model.TwoSampleSettings, columns []model.ColumnDifference) *textTable {
	t := newTextTable(textColumn("column"), textColumn("differs"), numericColumn("effect"), numericColumn("p-value"), textColumn("distribution"), textColumn("change"))
	for _, c := range columns {
		differs := "no"
		if s.IsDrift(c.PValue, c.Effect) {
			differs = "yes"
		}
		if len(c.Bins) == 0 { // in a single-kernel test
			change := fmt.Sprintf("%s in %s of A and %s of B", truncateCell(c.Condition), format.Percent(c.Shares[model.SideA]), format.Percent(c.Shares[model.SideB]))
			t.addRow(truncateCell(c.Name), differs, "", format.PValue(c.PValue), "", change)
			continue
		}
		sharesA, sharesB := c.ComputeBinShares(model.SideA), c.ComputeBinShares(model.SideB)
		maxShare := max(slices.Max(sharesA), slices.Max(sharesB))
		t.addRow(truncateCell(c.Name), differs, format.Effect(c.Effect), format.PValue(c.PValue), "A "+drawSparkline(sharesA, maxShare), format.Truncate(c.Description))
		t.addRow("", "", "", "", "B "+drawSparkline(sharesB, maxShare), describeBins(c.Bins))
	}
	return t
}

// drawSparkline returns a bar for each share, scaled to maxShare. Only a share of 0 is blank.
func drawSparkline(shares []float64, maxShare float64) string {
	bars := []rune(" ▁▂▃▄▅▆▇█")
	return string(slice.Map(shares, func(share float64) rune { return bars[int(math.Ceil(share/maxShare*float64(len(bars)-1)))] }))
}

// describeBins names the bars of a sparkline: all of them if they are few, and otherwise the outer ones.
func describeBins(bins []model.ColumnBin) string {
	const maxLabelCount = 4
	labels := slice.Map(bins, func(b model.ColumnBin) string { return strconv.Quote(truncateCell(b.Label)) })
	if len(labels) > maxLabelCount {
		labels = []string{labels[0], labels[1], "…", labels[len(labels)-1]}
	}
	return "bars: " + strings.Join(labels, ", ")
}
