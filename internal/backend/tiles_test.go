package backend

import (
	"slices"
	"testing"
)

func TestStacks_CoverEachTileOnceInOrder(t *testing.T) {
	all := AllTiles(6*BlockRows + 1)
	for from := range all.To {
		for to := from; to <= all.To; to++ {
			var actual, expected []int
			for stack := range (TileRange{from, to}).Stacks(3) {
				if stack.To-stack.From > 3 || stack.To > stack.Column+1 {
					t.Fatalf("stack %v is too tall", stack)
				}
				for block := stack.From; block < stack.To; block++ {
					actual = append(actual, stack.Column*(stack.Column+1)/2+block)
				}
			}
			for tile := from; tile < to; tile++ {
				expected = append(expected, tile)
			}
			if !slices.Equal(actual, expected) {
				t.Fatalf("got tiles %v, expected %v", actual, expected)
			}
		}
	}
}

func TestCountPairedRows_AllTiles(t *testing.T) {
	const rows = 2*BlockRows + 5
	if actual := CountPairedRows(AllTiles(rows), rows); !slices.Equal(actual, []int{rows, rows, rows}) {
		t.Errorf("got %v paired rows, expected %d for each block", actual, rows)
	}
}
