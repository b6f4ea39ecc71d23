package dataset

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// maxPooledLevels limits the one-hot features of a column that is categorical in a but holds distinct numbers in b.
const maxPooledLevels = 2000

// excludedColumnsNote precedes the names of the columns that Pool excludes.
const excludedColumnsNote = "Excluded, because they are features on only one side: "

// unseenLevelPhrase identifies Match's note about a level that only the new data has.
const unseenLevelPhrase = "has a value that the training data lacks"

// sideNameReplacer rewords Match's messages for a two-sample test, whose sides need not be training data and new data.
var sideNameReplacer = strings.NewReplacer(
	"the training data", "A", "The training data", "A", "the new data", "B", "The new data", "B", "the new images", "B's images",
)

// Pool concatenates the rows of a and b, keeping the columns that are features in both. notes lists excluded and converted columns.
// Statistics of the pooled rows do not depend on which side a row is from, so scaling by them keeps the test valid.
func Pool(a, b *Dataset) (pooled *Dataset, notes []string, err error) {
	shared, excludedNames := findSharedColumns(a, b)
	if a.Array == nil && shared == nil {
		return nil, nil, errors.New("the two sides share no number or category column: give the same columns the same names")
	}
	// Display-only columns are kept, so that Match does not read b's columns of the same name as features.
	displayOnly := slice.Filter(a.Columns, func(c Column) bool { return !c.Role.AffectsDistance() })
	matched, err := (&Dataset{RowCount: a.RowCount, Array: a.Array, Columns: slices.Concat(shared, displayOnly), ReadOptions: a.ReadOptions}).Match(b)
	if err != nil {
		return nil, nil, errors.New("side B does not match side A: " + sideNameReplacer.Replace(err.Error()))
	}

	pooled = &Dataset{RowCount: a.RowCount + b.RowCount}
	if a.Array != nil {
		joined := matrix.Features{Matrix: a.Array.Matrix, Factor: 1}.Concat(matrix.Features{Matrix: matched.Array.Matrix, Factor: 1})
		pooled.Array = &Array{Shape: a.Array.Shape, Matrix: joined.Matrix}
	}
	for i, c := range shared {
		c.Numbers, c.Text = slices.Concat(c.Numbers, matched.Columns[i].Numbers), slices.Concat(c.Text, matched.Columns[i].Text)
		if c.Role == Category && countPooledLevels(c.Text) > maxPooledLevels {
			return nil, nil, fmt.Errorf("column %q is a category in A, and with B it exceeds the limit of %s: read it as numbers, or ignore it",
				c.Name, format.Plural(maxPooledLevels, "level"))
		}
		pooled.Columns = append(pooled.Columns, c)
	}
	if excludedNames != nil {
		notes = append(notes, excludedColumnsNote+formatColumnNames(excludedNames)+".")
	}
	for _, note := range matched.Notes {
		if !strings.Contains(note, unseenLevelPhrase) { // pooled rows have the levels of both sides
			notes = append(notes, sideNameReplacer.Replace(note))
		}
	}
	return pooled, notes, nil
}

// findSharedColumns returns the columns of a that are features on both sides, and the names of those that are features on only one.
func findSharedColumns(a, b *Dataset) (shared []Column, excludedNames []string) {
	inB := map[string]Column{}
	for _, c := range b.Columns {
		inB[Fold(c.Name)] = c
	}
	// Where only one side is an array, its numbers stand for the other's columns in order.
	unnamedA, unnamedB := a.Array != nil && b.Array == nil, a.Array == nil && b.Array != nil
	for _, c := range a.Columns {
		counterpart, found := inB[Fold(c.Name)]
		switch {
		case !c.Role.AffectsDistance():
			if counterpart.Role.AffectsDistance() && (!unnamedA || counterpart.Role != Feature) {
				excludedNames = append(excludedNames, c.Name)
			}
		// A blank column has no inferred role. It is kept, because becoming blank is drift.
		case counterpart.Role.AffectsDistance(), found && counterpart.IsEmpty(), !found && unnamedB && c.Role == Feature:
			shared = append(shared, c)
		default:
			excludedNames = append(excludedNames, c.Name)
		}
		delete(inB, Fold(c.Name))
	}
	for _, c := range b.Columns {
		// When b is read with a's roles, its extra columns are ignored. They are reported, because a new column is drift too.
		_, extra := inB[Fold(c.Name)]
		if extra && c.Role != Label && c.Role != ID && (!unnamedA || c.Role != Feature) {
			excludedNames = append(excludedNames, c.Name)
		}
	}
	return shared, excludedNames
}

// IsEmpty reports whether every cell of c is missing.
func (c Column) IsEmpty() bool {
	return !slices.ContainsFunc(c.Text, func(cell string) bool { return cell != "" }) &&
		!slices.ContainsFunc(c.Numbers, func(v float64) bool { return !math.IsNaN(v) })
}

func formatColumnNames(names []string) string {
	const maxNames = 8
	listed := strings.Join(slice.Map(names[:min(len(names), maxNames)], strconv.Quote), ", ")
	if len(names) > maxNames {
		listed += " and " + format.Count(len(names)-maxNames) + " more"
	}
	return listed
}

// countPooledLevels counts the distinct values of cells, ignoring case. The missing value always counts as one.
func countPooledLevels(cells []string) int {
	levels := map[string]bool{"": true}
	for _, cell := range cells {
		levels[Fold(cell)] = true
	}
	return len(levels)
}
