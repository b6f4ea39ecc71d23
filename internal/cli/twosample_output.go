package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func (cc *commandContext) printTwoSample(r apitypes.TwoSampleReport, asJSON bool) error {
	if r.Metrics != nil {
		for _, note := range r.Metrics.Notes {
			cc.printNotice(note)
		}
	}
	if asJSON {
		return cc.printJSON(r.JSON())
	}
	title := "Test"
	if r.ID != 0 {
		title = fmt.Sprint("Test ", r.ID)
	}
	sample := func(side model.Side) string {
		return fmt.Sprintf("%s is %s (%s)", side, r.Sides[side].Name, format.Plural(r.Sides[side].RowCount, "row"))
	}
	cc.printLine(fmt.Sprintf("%s: %s, and %s", title, sample(model.SideA), sample(model.SideB)))
	o, s := r.Metrics, r.Settings
	if o == nil {
		cc.printLine(strings.TrimSuffix(fmt.Sprintf("It is %s: %s", r.Status, r.Error+r.Progress.Step), ": "))
		return nil
	}
	verdict := r.Verdict()
	cc.printLine("")
	cc.printLine(verdict.Headline + " " + verdict.Reason)
	cc.printLine("")
	cc.printDriftSummary(s, o.DriftSummary)
	kernelDescription := string(s.Kernel)
	if s.Kernel != kernel.Linear {
		kernelDescription += formatClause("gamma", format.Number(o.Gamma))
	}
	cc.printLine(fmt.Sprintf("MMD²     %-10s under %s, scale %s, where its p-value is %s", format.Number(o.MMD2), kernelDescription, s.Scale, format.PValue(o.MMDPValue)))
	cc.printLine(fmt.Sprintf("Time     %-10s on %s (%s)", format.Duration(o.Time), o.Backend, o.Device))
	cc.printFallback(o.Fallback)
	cc.printDriftDetails(s, o.DriftSummary, r.Schema, r.Columns)
	// Without a significant difference in the values, the rows with the largest witness are noise.
	if verdict.Differ && (o.Evidence.Kind != model.SchemaEvidence || o.MMDPValue <= s.Alpha) {
		for _, side := range model.Sides {
			cc.printTypicalRows(r, side)
		}
	}
	return nil
}

// printTypicalRows prints the rows most typical of a side.
func (cc *commandContext) printTypicalRows(r apitypes.TwoSampleReport, side model.Side) {
	t := newTextTable(numericColumn("typical of "+side.String()), numericColumn("row"), numericColumn("source row"), textColumn("label"), numericColumn("witness"))
	for i, p := range r.TypicalRows(side) {
		t.addRow(strconv.Itoa(i+1), strconv.Itoa(p.Row), formatSourceRow(p), formatLabel(p), format.Number(p.Witness))
	}
	cc.printRowsWithValues(t, selectValueColumns(r.SortTypicalColumns(side).Columns, r.Datasets[side].Summary, nil), slice.Range(len(t.rows)))
}
