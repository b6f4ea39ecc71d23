package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/analysis/compare"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/service"
)

// maxFrequentRows limits the list of rows that several runs selected.
const maxFrequentRows = 10

type compareCommand struct {
	Runs []string `arg:"" name:"run" help:"Run ids, separated by spaces or commas."`
}

func (c *compareCommand) Run(cc *commandContext) error {
	ids, err := parseRunIDs(c.Runs)
	if err != nil {
		return err
	}
	store, err := cc.openStore()
	if err != nil {
		return err
	}
	runs, err := store.RunsByID(cc.ctx, ids...)
	if err != nil {
		return err
	}
	compared, err := service.New(store, nil).CompareRuns(cc.ctx, runs)
	if err != nil {
		return err
	}
	comparison := compared.Comparison
	cc.printScores(comparison)
	cc.printMatrix(comparison, "Overlap. "+compare.OverlapDescription, func(p compare.PairScores) string { return format.Percent(p.Overlap) })
	cc.printMatrix(comparison, "Distance. "+compare.DistanceDescription, func(p compare.PairScores) string { return format.Number(p.Distance) })
	cc.printMatrix(comparison, "Cross-score. "+compare.CrossScoreDescription, func(p compare.PairScores) string { return format.Number(p.CrossScore) })
	cc.printGallery(comparison, "Prototypes", comparison.Prototypes)
	cc.printGallery(comparison, "Criticisms", comparison.Criticisms)
	cc.printGallery(comparison, "Uncovered groups", comparison.Uncovered)
	return nil
}

// parseRunIDs parses run ids separated by spaces or commas.
func parseRunIDs(args []string) ([]int64, error) {
	var ids []int64
	for field := range strings.FieldsSeq(strings.ReplaceAll(strings.Join(args, " "), ",", " ")) {
		id, err := strconv.ParseInt(field, 10, 64)
		if err != nil {
			return nil, fmt.Errorf("%q is not a run id: see mmdcritic runs", field)
		}
		ids = append(ids, id)
	}
	return ids, nil
}

// buildRunRowsTable returns a table with one row for each run: its id, then columns.
func buildRunRowsTable(c *compare.Comparison, columns []tableColumn, cell func(run, column int) string) *textTable {
	t := newTextTable(append([]tableColumn{numericColumn("run")}, columns...)...)
	for run, r := range c.Runs {
		cells := []string{strconv.FormatInt(r.ID, 10)}
		for i := range columns {
			cells = append(cells, cell(run, i))
		}
		t.addRow(cells...)
	}
	return t
}

func (cc *commandContext) printScores(c *compare.Comparison) {
	var columns []tableColumn
	for _, setting := range c.DifferingSettings {
		columns = append(columns, textColumn(setting.Name))
	}
	for _, score := range c.Scores {
		columns = append(columns, numericColumn(score.Name))
	}
	cc.printTable(buildRunRowsTable(c, columns, func(run, i int) string {
		if i < len(c.DifferingSettings) {
			return c.DifferingSettings[i].Values[run]
		}
		score := c.Scores[i-len(c.DifferingSettings)]
		return markWithStar(score.FormatValue(run), score.IsBest[run])
	}))

	var shared []string
	for _, setting := range c.SharedSettings {
		shared = append(shared, strings.ToLower(setting.Name)+" "+setting.Values[0])
	}
	cc.printLine("")
	cc.printLine("A star marks the best. In every run that uses them: " + strings.Join(shared, ", ") + ".")
	for _, score := range c.Scores {
		cc.printLine(score.Name + ". " + score.Meaning)
	}
	for _, caveat := range c.Caveats {
		cc.printLine(caveat)
	}
}

func (cc *commandContext) printMatrix(c *compare.Comparison, heading string, formatPair func(compare.PairScores) string) {
	var columns []tableColumn
	for _, r := range c.Runs {
		columns = append(columns, numericColumn(strconv.FormatInt(r.ID, 10)))
	}
	cc.printLine("")
	cc.printLine(heading)
	cc.printTable(buildRunRowsTable(c, columns, func(run, otherRun int) string { return formatPair(c.Pairs[run][otherRun]) }))
}

func (cc *commandContext) printGallery(c *compare.Comparison, kind string, g compare.Gallery) {
	if len(g.Cells) == 0 || len(g.Cells[0]) == 0 {
		return
	}
	// Runs are columns here, because a terminal fits more selected rows vertically than horizontally.
	aligned := newTextTable()
	for _, r := range c.Runs {
		aligned.columns = append(aligned.columns, numericColumn(fmt.Sprintf("run %d ", r.ID)))
	}
	for position := range g.Cells[0] {
		cells := make([]string, len(c.Runs))
		for run, selectedRows := range g.Cells {
			if selected := selectedRows[position]; selected != nil {
				cells[run] = markWithStar(strconv.Itoa(selected.Row), selected.IsShared())
			}
		}
		aligned.addRow(cells...)
	}
	cc.printLine("")
	cc.printLine(kind + ", with similar rows on one line. A star marks a row that several runs selected.")
	cc.printTable(aligned)
	if len(g.SharedRows) == 0 {
		return
	}
	frequentRows := newTextTable(numericColumn("row"), textColumn("label"), numericColumn("runs"))
	for _, f := range g.SharedRows[:min(len(g.SharedRows), maxFrequentRows)] {
		frequentRows.addRow(strconv.Itoa(f.Row), truncateCell(f.Label), strconv.Itoa(f.RunCount))
	}
	cc.printLine("")
	cc.printLine(kind + " selected by the most runs.")
	cc.printTable(frequentRows.withoutEmptyColumns())
}

func markWithStar(text string, star bool) string {
	if star {
		return text + "*"
	}
	return text + " "
}
