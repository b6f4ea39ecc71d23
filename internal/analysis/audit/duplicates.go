package audit

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A duplicateCheck holds the outcome of the search for duplicates, on which the other checks depend.
type duplicateCheck struct {
	*auditor
	rule       proximityRule
	chance     *chanceModel
	isByChance []bool  // for each point, whether it has several rows that chance explains, or has too few values to compare
	nearGroups [][]int // for each point, the points of its group of near-duplicates, or nil
}

func (a *auditor) checkDuplicates(ctx context.Context) (*duplicateCheck, error) {
	c := &duplicateCheck{auditor: a, rule: a.newProximityRule(), chance: a.newChanceModel(), nearGroups: make([][]int, a.pointCount())}
	allPoints := slice.Range(a.pointCount())
	c.isByChance = slice.Map(allPoints, func(point int) bool { return a.Train.completenessAt(a.rowsAt(point)[0]) != dataset.Complete })
	repeatedPoints := slice.Filter(allPoints, func(point int) bool { return len(a.rowsAt(point)) > 1 })
	isSignificant, err := c.chance.findSignificant(ctx, repeatedPoints, len(a.sortedRows)/2) // each pair is one trial
	if err != nil {
		return nil, err
	}
	for i, point := range repeatedPoints {
		c.isByChance[point] = !isSignificant[i]
	}

	var groups []model.DuplicateGroup
	for _, points := range a.findNearDuplicates(c.rule, c.isByChance) {
		groups = append(groups, c.newGroup(points, true))
		for _, point := range points {
			c.nearGroups[point] = points
		}
	}
	chanceRowCount := 0
	for _, point := range repeatedPoints {
		if c.nearGroups[point] == nil {
			groups = append(groups, c.newGroup([]int{point}, !c.isByChance[point]))
		}
		if c.isByChance[point] {
			chanceRowCount += len(a.rowsAt(point)) - 1
		}
	}
	groups = append(groups, c.listClosePairs()...)

	a.result.DuplicateSummary = model.AuditListSummary{IsChecked: true, Threshold: c.rule.threshold, Note: describeChanceRepeats(chanceRowCount, "row")}
	for i := range groups {
		if groups[i].IsFlagged {
			c.flagGroup(groups[i])
		}
		groups[i].Rows = groups[i].Rows[:min(len(groups[i].Rows), model.MaxListedGroupRows)]
	}
	a.result.Duplicates = selectTop(groups, a.Top, func(g model.DuplicateGroup) bool { return g.IsFlagged }, func(g, h model.DuplicateGroup) int {
		return cmp.Or(cmp.Compare(g.Distance, h.Distance), cmp.Compare(h.RowCount, g.RowCount), compareTrueFirst(g.HasLabelConflict, h.HasLabelConflict), cmp.Compare(g.Rows[0], h.Rows[0]))
	})
	return c, nil
}

func describeChanceRepeats(count int, noun string) string {
	if count == 0 {
		return ""
	}
	return fmt.Sprintf("Exact repeats are not flagged where the compared columns have so few distinct values that unrelated rows can be equal by chance (%s).", format.Plural(count, noun))
}

// listClosePairs returns the pairs of single rows that are much nearer to each other than to any other, but are not near-duplicates.
func (c *duplicateCheck) listClosePairs() (pairs []model.DuplicateGroup) {
	if c.graph.Count < 2 {
		return nil
	}
	isCandidate := func(point int) bool {
		distances := c.distancesAt(point)
		return c.nearGroups[point] == nil && !c.isByChance[point] && len(c.rowsAt(point)) == 1 && distances[0] < maxListedGapRatio*distances[1]
	}
	for point := range c.pointCount() {
		if other := int(c.neighboursAt(point)[0]); point < other && int(c.neighboursAt(other)[0]) == point && isCandidate(point) && isCandidate(other) {
			pairs = append(pairs, c.newGroup([]int{point, other}, false))
		}
	}
	return pairs
}

// newGroup returns the group of all rows of points. The row to keep is first.
func (c *duplicateCheck) newGroup(points []int, isFlagged bool) model.DuplicateGroup {
	g := model.DuplicateGroup{IsFlagged: isFlagged}
	for _, point := range points {
		if g.Rows = append(g.Rows, c.rowsAt(point)...); len(points) > 1 {
			g.Distance = max(g.Distance, float64(c.distancesAt(point)[0]))
		}
	}
	slices.Sort(g.Rows)
	if g.RowCount = len(g.Rows); c.labels == nil {
		return g
	}
	moveKeptRowFirst(g.Rows, c.selectKeptRow(g.Rows))
	g.HasLabelConflict = len(c.countLabels(g.Rows)) > 1
	return g
}

func (c *duplicateCheck) flagGroup(g model.DuplicateGroup) {
	r := c.result
	for i, row := range g.Rows {
		if r.RowScores.DuplicateGroup[row] = int32(g.Rows[0]); i > 0 {
			r.RowScores.Flags[row] |= model.FlagDuplicate
		}
	}
	r.DuplicateSummary.FlaggedCount += g.RowCount - 1
	if r.DuplicateGroupCount++; g.HasLabelConflict {
		r.ConflictGroupCount++
	}
}

// groupAt returns the points of point's group of near-duplicates, or only point.
func (c *duplicateCheck) groupAt(point int) []int {
	if group := c.nearGroups[point]; group != nil {
		return group
	}
	return []int{point}
}
