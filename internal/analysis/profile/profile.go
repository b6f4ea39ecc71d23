// Package profile describes the members of each prototype and uncovered group, by comparing their columns with those of all rows.
// It reads each cell once.
package profile

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A column sets a group apart if its effect is among the maxDistinctiveCount largest, and at least minEffect and minZScore standard
// errors.
const (
	maxDistinctiveCount = 3
	minEffect           = 0.3
	minZScore           = 2.5
)

// A profile keeps the columns with the largest effects: at most maxColumnCount, and maxTotalColumnCount over all groups.
const (
	maxColumnCount      = 100
	maxTotalColumnCount = 20_000
)

// A grouping lists the prototypes' members, then those of the uncovered groups.
type grouping struct {
	prototypeCount int
	prototypeIndex []uint16  // for each row; excludedRow if it has no prototype
	uncovered      [][]int32 // the members of each uncovered group
	sizes          []int     // of every group
	rowCount       int       // that have a prototype
}

const excludedRow = math.MaxUint16 // above model.MaxSelectionCount

func newGrouping(nearest []int32, prototypes []model.Prototype, uncovered []model.UncoveredGroup) grouping {
	g := grouping{prototypeCount: len(prototypes), prototypeIndex: make([]uint16, len(nearest)), sizes: make([]int, len(prototypes))}
	for index, p := range prototypes {
		g.prototypeIndex[p.Row] = uint16(index)
	}
	for row, prototypeRow := range nearest {
		if prototypeRow == model.NoPrototype {
			g.prototypeIndex[row] = excludedRow
			continue
		}
		g.prototypeIndex[row] = g.prototypeIndex[prototypeRow] // a prototype with members is its own nearest
		g.sizes[g.prototypeIndex[row]]++
		g.rowCount++
	}
	for _, group := range uncovered {
		g.uncovered, g.sizes = append(g.uncovered, group.MemberRows), append(g.sizes, len(group.MemberRows))
	}
	return g
}

// forEachMembership calls visit for each row and each group that contains it.
func (g grouping) forEachMembership(visit func(group, row int)) {
	for row, group := range g.prototypeIndex {
		if group != excludedRow {
			visit(int(group), row)
		}
	}
	for index, members := range g.uncovered {
		for _, row := range members {
			visit(g.prototypeCount+index, int(row))
		}
	}
}

// An entry is one column of one group.
type entry struct {
	model.ColumnProfile
	group, position int
	valueCount      int  // members with a value
	isCompared      bool // false for an ignored column, which never sets a group apart
}

// significance returns the size of the effect if it can set the group apart, and otherwise a negative number that grows with it.
func (e entry) significance() float64 {
	size := math.Abs(e.Effect)
	if e.isCompared && size >= minEffect && size*math.Sqrt(float64(e.valueCount)) >= minZScore {
		return size
	}
	return -1 / (1 + size)
}

// Compute returns the profile of each prototype and uncovered group of a run on d. nearest holds each row's prototype, and each
// uncovered group must have all its MemberRows.
func Compute(ctx context.Context, d *dataset.Dataset, nearest []int32, prototypes []model.Prototype, uncovered []model.UncoveredGroup) (model.Profiles, error) {
	const batchSize = 32 // bounds the entries in memory
	g := newGrouping(nearest, prototypes, uncovered)
	columnLimit := min(max(maxTotalColumnCount/len(g.sizes), maxDistinctiveCount), maxColumnCount)
	entries, position := make([][]entry, len(g.sizes)), 0
	for tasks := range slices.Chunk(g.listTasks(d), batchSize) {
		results := make([][]entry, len(tasks))
		if err := parallel.For(ctx, len(tasks), func() func(int) { return func(i int) { results[i] = tasks[i]() } }); err != nil {
			return nil, err
		}
		for _, result := range results {
			for _, e := range result {
				e.position, position = position, position+1
				entries[e.group] = append(entries[e.group], e)
			}
		}
		for group, columns := range entries {
			slices.SortStableFunc(columns, func(a, b entry) int { return cmp.Compare(b.significance(), a.significance()) })
			entries[group] = columns[:min(len(columns), columnLimit)]
		}
	}

	profiles := model.Profiles{}
	rows := append(slice.Map(prototypes, func(p model.Prototype) int { return p.Row }), slice.Map(uncovered, func(u model.UncoveredGroup) int { return u.Row })...)
	for group, columns := range entries {
		for i, e := range columns[:min(len(columns), maxDistinctiveCount)] {
			if e.significance() > 0 {
				columns[i].Rank = i + 1
			}
		}
		slices.SortFunc(columns, func(a, b entry) int { return cmp.Compare(a.position, b.position) })
		profiles[rows[group]] = slice.Map(columns, func(e entry) model.ColumnProfile { return e.ColumnProfile })
	}
	return profiles, nil
}

// listTasks returns functions that each describe one column of d, or several elements of its array, for every group.
// Pixels and the elements of a wide array mean nothing individually, and are omitted, as are identifiers and free text.
func (g grouping) listTasks(d *dataset.Dataset) (tasks []func() []entry) {
	isWideArray := d.Array != nil && d.Array.Width > maxColumnCount
	hasPixels := !isWideArray && d.Image() != nil
	if d.Array != nil && !isWideArray && !hasPixels && d.Thumbnails == nil {
		tasks = g.listArrayTasks(d.Array)
	}
	for _, c := range d.Columns {
		if c.Role != dataset.ID && c.DateOrder == "" && (c.Role != dataset.Feature || !hasPixels) {
			tasks = append(tasks, func() []entry { return g.describeColumn(c) })
		}
	}
	return tasks
}

func (g grouping) describeColumn(c dataset.Column) []entry {
	numbers := c.Numbers
	switch c.Role {
	case dataset.Category:
		return g.describeLevels(c)
	case dataset.Label:
		if numbers = dataset.ParseIfContinuous(c.Text); numbers == nil {
			return g.describeLevels(c)
		}
	case dataset.Ignored:
		numbers, _ = c.Values() // nil for text
	}
	if numbers == nil {
		return nil
	}
	return describeNumbers(g, numbers, 1, []string{c.Name}, c.Role != dataset.Ignored)
}
