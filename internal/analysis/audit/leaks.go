package audit

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// checkLeaks lists the test rows that would be duplicates if they were training rows. Test rows are not compared with each other.
func (c *duplicateCheck) checkLeaks(ctx context.Context, searcher Searcher, progress func(float64)) error {
	queries := c.Test.Features
	if queries.Width == 0 {
		return nil
	}
	nearest, err := searcher.FindNearest(ctx, c.points, queries, progress)
	if err != nil {
		return err
	}
	testRows := slice.Filter(slice.Range(queries.Len()), func(row int) bool { return c.Test.completenessAt(row) == dataset.Complete })
	var exactLeaks, nearLeaks []model.Leak
	for _, testRow := range testRows {
		point := int(nearest.Rows[testRow])
		leak := model.Leak{Row: c.rowsAt(point)[0], TestRow: testRow, Distance: float64(nearest.Distances[testRow])}
		if leak.Distance == 0 {
			exactLeaks = append(exactLeaks, leak)
			continue
		}
		gap, outerDistances := math.Inf(1), c.distancesAt(point)[min(len(c.groupAt(point))-1, c.graph.Count):]
		if len(outerDistances) > 0 {
			gap = float64(outerDistances[0])
		}
		leak.IsFlagged = c.rule.accepts(leak.Distance, gap, outerDistances)
		if !c.isByChance[point] && (leak.IsFlagged || len(outerDistances) > 0 && leak.Distance < maxListedGapRatio*gap) {
			nearLeaks = append(nearLeaks, leak)
		}
	}
	isSignificant, err := c.chance.findSignificant(ctx, slice.Map(exactLeaks, func(leak model.Leak) int { return int(c.pointOfRow[leak.Row]) }), len(testRows))
	if err != nil {
		return err
	}
	for i := range exactLeaks {
		exactLeaks[i].IsFlagged = isSignificant[i]
	}

	isFlagged := func(leak model.Leak) bool { return leak.IsFlagged }
	chanceCount, leaks := len(exactLeaks)-slice.Count(exactLeaks, isFlagged), slices.Concat(exactLeaks, nearLeaks)
	c.result.Leaks = selectTop(leaks, c.Top, isFlagged, func(a, b model.Leak) int {
		return cmp.Or(cmp.Compare(a.Distance, b.Distance), cmp.Compare(a.TestRow, b.TestRow))
	})
	flagged := slice.Filter(leaks, isFlagged) // selectTop has sorted them
	c.result.LeakSummary = model.AuditListSummary{IsChecked: true, Threshold: c.rule.threshold, FlaggedCount: len(flagged), Note: describeChanceRepeats(chanceCount, "test row")}
	for _, leak := range flagged {
		c.flagLeak(leak)
	}
	return nil
}

// flagLeak flags the training row and all its duplicates, unless a nearer test row has done so.
func (c *duplicateCheck) flagLeak(leak model.Leak) {
	scores := &c.result.RowScores
	if scores.Flags[leak.Row]&model.FlagLeak != 0 {
		return
	}
	for _, point := range c.groupAt(int(c.pointOfRow[leak.Row])) {
		for _, row := range c.rowsAt(point) {
			scores.Flags[row] |= model.FlagLeak
			scores.LeakedTestRow[row] = int32(leak.TestRow)
		}
	}
}
