package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// maxValueColumns is how many dataset columns fit beside a selected row.
const maxValueColumns = 8

// printRun prints one run in full. selectedRows holds the values of the rows in r.SelectedRowIndexes.
func (cc *commandContext) printRun(r apitypes.Run, data dataset.Summary, selectedRows *dataset.Dataset) {
	cc.printLine(fmt.Sprintf("%s on %s (%s): %s, scale %s", formatRunTitle(r), r.Dataset, format.Plural(r.Rows, "row"), formatKernelAndGamma(r), r.Settings.Scale) + formatExtraSettings(r))
	if r.RunRecord != nil && r.Note != "" {
		cc.printLine(r.Note)
	}
	if r.RunDetails == nil {
		cc.printLine(strings.TrimSuffix(fmt.Sprintf("It is %s: %s", r.Status, r.Error+r.Step), ": "))
		return
	}
	cc.printPreprocessing(r)
	cc.printSelectedIndexes(r)
	cc.printLine("")
	meaning := "of each class from its own prototypes, averaged by size"
	if r.EquivalentRandomRows != nil {
		meaning = "the prototypes match the data as well as " + format.RoundedCount(*r.EquivalentRandomRows) + " random rows"
	}
	cc.printLine(fmt.Sprintf("MMD²      %-10s %s", format.Number(r.MMD2), meaning))
	cc.printLine(fmt.Sprintf("Coverage  %-10s the mean distance from a row to its nearest prototype", format.Number(r.Coverage)))
	cc.printMetrics(r)
	cc.printTestNotes(r)
	cc.printLine(fmt.Sprintf("Time      %-10s on %s (%s)", formatDuration(r), r.Backend, r.Device))
	cc.printFallback(r.Fallback)

	values := selectValueColumns(slice.Filter(selectedRows.Columns, func(c dataset.Column) bool { return c.Name != r.Settings.Predictions }), data, r.Weights)
	prototypes := newTextTable(numericColumn("prototype"), numericColumn("row"), numericColumn("source row"), numericColumn("copies"), textColumn("label"), textColumn("prediction"),
		numericColumn("share"), numericColumn("weight"), numericColumn("MMD² so far"))
	for _, distinct := range r.Distinct {
		p := r.Prototypes[distinct.Index]
		share, weight, copies := format.Percent(float64(p.MemberCount)/float64(r.Rows-r.ExcludedRows)), "", ""
		if r.Settings.Method.IsWeighted() {
			weight = format.Number(distinct.Weight)
		}
		if len(r.Distinct) < len(r.Prototypes) {
			copies = strconv.Itoa(distinct.CopyCount)
		}
		prototypes.addRow(strconv.Itoa(distinct.Index+1), strconv.Itoa(p.Row), formatSourceRow(p.SelectedRow), copies, formatLabel(p.SelectedRow), formatPrediction(p.SelectedRow),
			share, weight, format.Number(p.MMD2))
	}
	cc.printRowsWithValues(prototypes, values, slice.Map(r.Distinct, func(p model.DistinctPrototype) int { return p.Index }))
	cc.printPrototypeProfiles(r)
	criticisms := newTextTable(numericColumn("criticism"), numericColumn("row"), numericColumn("source row"), textColumn("label"), textColumn("prediction"),
		numericColumn("witness"), textColumn("meaning"), numericColumn("nearest prototype"))
	for i, c := range r.Criticisms {
		criticisms.addRow(strconv.Itoa(i+1), strconv.Itoa(c.Row), formatSourceRow(c.SelectedRow), formatLabel(c.SelectedRow), formatPrediction(c.SelectedRow),
			format.Number(c.Witness), r.WitnessScale.Describe(c.Witness), strconv.Itoa(c.Nearest))
	}
	cc.printRowsWithValues(criticisms, values, slice.Range(selectedRows.RowCount)[len(r.Prototypes):])
	if len(r.Criticisms) > 0 && r.WitnessScale.IsShifted() {
		cc.printLine(r.WitnessScale.Explain())
	}
	cc.printUncovered(r, values)
	cc.printDisagreements(r)
	cc.printModelDetails(r)
}

// selectValueColumns returns the first dataset columns to print beside the selected rows. With a learned scale and too many columns, it returns
// those with the largest weights.
func selectValueColumns(columns []dataset.Column, data dataset.Summary, weights []dataset.ColumnWeight) []dataset.Column {
	values := slices.DeleteFunc(slices.Clone(columns), func(c dataset.Column) bool {
		return c.Role == dataset.Label || c.Role == dataset.Feature && data.ImageLayout != nil
	})
	if heaviest := dataset.FindTopColumns(values, weights, maxValueColumns); len(heaviest) > 0 && len(values) > maxValueColumns {
		ids := slice.Filter(values, func(c dataset.Column) bool { return c.Role == dataset.ID })
		values = slices.Concat(ids, slice.Map(heaviest, func(index int) dataset.Column { return values[index] }))
	}
	return values[:min(len(values), maxValueColumns)]
}

func (cc *commandContext) printFallback(reason string) {
	if engine.ShouldReportFallback(reason) {
		cc.printLine("It fell back to the CPU, because " + reason)
	}
}

// printRowsWithValues appends the columns in values to t and prints it. Row i of t takes its values from indexes[i].
func (cc *commandContext) printRowsWithValues(t *textTable, values []dataset.Column, indexes []int) {
	if t.rows == nil {
		return
	}
	for _, c := range values {
		t.columns = append(t.columns, tableColumn{truncateCell(c.Name), c.Role == dataset.Feature})
		for i := range t.rows {
			t.rows[i] = append(t.rows[i], formatCell(c, indexes[i]))
		}
	}
	cc.printLine("")
	cc.printTable(t.withoutEmptyColumns())
}

// printSweep prints the selected row indexes of each run, then a table of their metrics.
func (cc *commandContext) printSweep(runs []apitypes.Run) {
	var ids []string
	isFirst := true
	for _, r := range runs {
		if r.RunDetails == nil {
			continue
		}
		if isFirst {
			cc.printPreprocessing(r) // the runs of a sweep share their preprocessing
			isFirst = false
		}
		cc.printLine(fmt.Sprintf("%s: %s", formatRunTitle(r), formatKernelAndGamma(r)))
		cc.printSelectedIndexes(r)
		cc.printFallback(r.Fallback)
		cc.printLine("")
		if r.ID != nil {
			ids = append(ids, formatRunID(r))
		}
	}
	cc.printTable(buildRunTable(runs))
	if slices.ContainsFunc(runs, func(r apitypes.Run) bool {
		return r.Settings.Kernel != runs[0].Settings.Kernel || r.Settings.Gamma != runs[0].Settings.Gamma
	}) {
		cc.printNotice("MMD² does not compare across kernels or gammas; coverage, accuracy and R² do.")
	}
	if len(ids) > 1 {
		cc.printNotice("For more: mmdcritic compare " + strings.Join(ids, " "))
	}
}

func (cc *commandContext) printSelectedIndexes(r apitypes.Run) {
	var rows []string
	for _, p := range r.SelectedRows() {
		row := strconv.Itoa(p.Row)
		if p.SourceRow != nil {
			row += " (source " + formatSourceRow(*p) + ")"
		}
		rows = append(rows, row)
	}
	cc.printLine("Prototypes: " + strings.Join(slice.Map(r.Distinct, func(p model.DistinctPrototype) string {
		if p.CopyCount > 1 {
			return fmt.Sprintf("%s ×%d", rows[p.Index], p.CopyCount)
		}
		return rows[p.Index]
	}), ", "))
	if len(r.Criticisms) > 0 {
		cc.printLine("Criticisms: " + strings.Join(rows[len(r.Prototypes):][:len(r.Criticisms)], ", "))
	}
	if len(r.Criticisms) < r.Settings.CriticismCount && !r.Settings.PerLabel {
		cc.printLine(model.DescribeCriticismShortfall(len(r.Criticisms), r.Settings.CriticismCount))
	}
	if r.Settings.UncoveredCount > 0 {
		cc.printLine(formatUncoveredLine(r))
	}
}

// printTestNotes prints how the test data was matched to the training data, such as labels that only one of them has.
func (cc *commandContext) printTestNotes(r apitypes.Run) {
	if r.RunDetails != nil && r.Test != nil {
		for _, note := range r.Test.Notes {
			cc.printNotice("Test data: " + note)
		}
	}
}

func (cc *commandContext) printPreprocessing(r apitypes.Run) {
	preprocessing := model.Preprocessing{
		TransformedColumns: r.TransformedColumns, PooledColumns: r.PooledColumns, RowCount: r.Rows, ExcludedRowCount: r.ExcludedRows, IneligibleRowCount: r.IneligibleRows,
	}
	for _, sentence := range preprocessing.Describe(r.Settings) {
		cc.printLine(sentence)
	}
}

func buildRunTable(runs []apitypes.Run) *textTable {
	metricColumns := slice.Map(model.ModelMetrics{}.AllMetrics(), func(m model.Metric) tableColumn { return numericColumn(formatMetricName(m)) })
	t := newTextTable(slices.Concat(
		[]tableColumn{
			numericColumn("run"), textColumn("name"), textColumn("dataset"), textColumn("status"), textColumn("method"), textColumn("scope"), textColumn("kernel"), textColumn("gamma"),
			numericColumn("prototypes"), numericColumn("MMD²"), numericColumn("coverage"),
		},
		metricColumns, []tableColumn{numericColumn("time"), textColumn("created")})...)
	for _, r := range runs {
		var name, created, scope, mmd2, coverage, elapsed string
		var metrics model.ModelMetrics
		if s := r.Settings.Scope(); s != model.Global {
			scope = string(s)
		}
		if r.RunRecord != nil {
			name, created = truncateCell(r.Name), format.Ago(r.CreatedAt)
		}
		if r.RunMetrics != nil {
			mmd2, coverage, metrics, elapsed = format.Number(r.MMD2), format.Number(r.Coverage), r.ModelMetrics, formatDuration(r)
		}
		t.addRow(slices.Concat(
			[]string{formatRunID(r), name, truncateCell(r.Dataset), string(r.Status), string(r.Settings.Method), scope, string(r.Settings.Kernel), formatGamma(r), strconv.Itoa(r.Settings.PrototypeCount), mmd2, coverage},
			slice.Map(metrics.AllMetrics(), model.Metric.FormatValue), []string{elapsed, created})...)
	}
	return t.withoutEmptyColumns()
}
