package dataset

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func newNumberColumn(name string, values ...float64) Column {
	return Column{Name: name, Role: Feature, Numbers: values}
}

func newTextColumn(name string, role Role, cells ...string) Column {
	return Column{Name: name, Role: role, Text: cells}
}

func newSideTable(columns ...Column) *Dataset {
	return &Dataset{RowCount: len(columns[0].Numbers) + len(columns[0].Text), Columns: columns}
}

func newSideArray(width int, values ...float64) *Dataset {
	return &Dataset{RowCount: len(values) / width, Array: &Array{Shape: []int{width}, Width: width, Float64: values}}
}

func TestPool_MatchesColumnsByName(t *testing.T) {
	t.Parallel()
	a := newSideTable(newTextColumn("key", ID, "p", "q"), newNumberColumn("size", 1, 2), newNumberColumn("target", 0, 1),
		newTextColumn("colour", Category, "Red", "Blue"), newTextColumn("town", Category, "x", "y"))
	b := newSideTable(newTextColumn("Colour", Category, "RED"), newNumberColumn("extra", 5), newTextColumn("town", Ignored, ""), newNumberColumn("SIZE", 3),
		newTextColumn("unread", Ignored, "7"), newTextColumn("class", Label, "c"), newTextColumn("key", Ignored, "r"))
	pooled, notes, err := Pool(a, b)
	expected := newSideTable(newNumberColumn("size", 1, 2, 3), newTextColumn("colour", Category, "Red", "Blue", "Red"), newTextColumn("town", Category, "x", "y", ""))
	if err != nil || !reflect.DeepEqual(pooled, expected) {
		t.Fatalf("got %+v, %v", pooled, err)
	}
	if len(notes) != 1 || !strings.Contains(notes[0], excludedColumnsNote+`"target", "extra", "unread".`) {
		t.Errorf("the notes are %q", notes)
	}
}

func TestPool_JoinsArraysAndTables(t *testing.T) {
	t.Parallel()
	columns := newSideTable(newNumberColumn("x", 1, 3), newNumberColumn("y", 2, 4))
	for _, sides := range [][2]*Dataset{{newSideArray(2, 1, 2, 3, 4), newSideArray(2, 1, 2, 3, 4)}, {columns, newSideArray(2, 1, 2, 3, 4)}, {newSideArray(2, 1, 2, 3, 4), columns}} {
		pooled, notes, err := Pool(sides[0], sides[1])
		if err != nil {
			t.Fatal(err)
		}
		last := make([]float64, 2)
		if pooled.Numbers().CopyRow(last, 3); !slices.Equal(last, []float64{3, 4}) || strings.Contains(strings.Join(notes, ""), excludedColumnsNote) {
			t.Errorf("the last row is %v, and the notes are %q", last, notes)
		}
	}
}

func TestPool_RejectsMismatchedSides(t *testing.T) {
	t.Parallel()
	distinct := slice.Map(slice.Range(3000), func(i int) float64 { return float64(i) })
	for expected, sides := range map[string][2]*Dataset{
		"share no number":  {newSideTable(newNumberColumn("x", 1)), newSideTable(newNumberColumn("y", 1))},
		"3 numbers a row":  {newSideArray(2, 1, 2), newSideArray(3, 1, 2, 3)},
		"is a category in": {newSideTable(newTextColumn("x", Category, "1")), newSideTable(newNumberColumn("x", distinct...))},
	} {
		if _, _, err := Pool(sides[0], sides[1]); err == nil || !strings.Contains(err.Error(), expected) {
			t.Errorf("got %v, expected %q", err, expected)
		}
	}
}
