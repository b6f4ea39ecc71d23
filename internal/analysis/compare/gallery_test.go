package compare

import (
	"cmp"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// newTestGallery aligns selections from a one-dimensional dataset in which each row's value is its index.
func newTestGallery(t *testing.T, selections ...[]int) Gallery {
	t.Helper()
	line := make([]float64, 100)
	for row := range line {
		line[row] = float64(row)
	}
	d, err := computeDistances(t.Context(), matrix.Features{Width: 1, Float64: line, Factor: 1}, kernel.SquaredEuclidean)
	if err != nil {
		t.Fatal(err)
	}
	return buildGallery(slice.Map(selections, func(rows []int) []indexedRow {
		return slice.Map(rows, func(row int) indexedRow { return indexedRow{model.SelectedRow{Row: row}, row} })
	}), d)
}

func TestBuildGallery_AlignsColumns(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ selections, expected [][]int }{
		"by distance":                    {[][]int{{10, 50, 90}, {88, 12, 55}}, [][]int{{10, 50, 90}, {12, 55, 88}}},
		"to the longest run":             {[][]int{{52}, {10, 50, 90}, {}}, [][]int{{noIndex, 52, noIndex}, {10, 50, 90}, {noIndex, noIndex, noIndex}}},
		"equal rows before total cost":   {[][]int{{10, 20}, {20, 30}}, [][]int{{10, 20}, {30, 20}}},
		"rows absent from the first run": {[][]int{{10, 20}, {20, 30}, {5, 30}}, [][]int{{10, 20}, {30, 20}, {30, 5}}},
		"empty selections":               {[][]int{{}, {}}, [][]int{{}, {}}},
	} {
		actual := slice.Map(newTestGallery(t, c.selections...).Cells, func(cells []*GalleryCell) []int {
			return slice.Map(cells, func(cell *GalleryCell) int { return cmp.Or(cell, &GalleryCell{Row: noIndex}).Row })
		})
		if !reflect.DeepEqual(actual, c.expected) {
			t.Errorf("%s: got %v, expected %v", name, actual, c.expected)
		}
	}
}

func TestBuildGallery_CountsSharedRows(t *testing.T) {
	t.Parallel()
	g := newTestGallery(t, []int{10, 50, 90}, []int{90, 51, 10}, []int{11, 90})
	if expected := []SelectedRow{{Row: 90, RunCount: 3}, {Row: 10, RunCount: 2}}; !slices.Equal(g.SharedRows, expected) {
		t.Errorf("got shared rows %v, expected %v", g.SharedRows, expected)
	}
	if shared, alone := g.Cells[1][0], g.Cells[1][1]; !shared.IsShared() || shared.Rank != 3 || alone.IsShared() || alone.Rank != 2 {
		t.Errorf("got cells %+v and %+v", shared, alone)
	}
}

func TestMatchGreedily_CheapestPairFirst(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		columnCount := 1 + random.IntN(12)
		itemCount := 1 + random.IntN(columnCount)
		costs := random.Perm(columnCount * itemCount)
		expected := slices.Repeat([]int{noIndex}, columnCount)
		for cost := range costs {
			pair := slices.Index(costs, cost)
			if column, item := pair/itemCount, pair%itemCount; expected[column] == noIndex && !slices.Contains(expected, item) {
				expected[column] = item
			}
		}
		if actual := matchGreedily(columnCount, itemCount, func(column, item int) float64 { return float64(costs[column*itemCount+item]) }); !slices.Equal(actual, expected) {
			t.Fatalf("costs %v: got %v, expected %v", costs, actual, expected)
		}
	}
}
