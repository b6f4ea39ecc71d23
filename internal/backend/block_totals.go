package backend

import (
	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// CountPairedRows returns, for each block, an upper bound on the number of rows that each of its rows is paired with.
func CountPairedRows(tiles TileRange, rowCount int) []int {
	counts := make([]int, BlockCount(rowCount))
	for stack := range tiles.Stacks(len(counts)) {
		width := min(BlockRows, rowCount-stack.Column*BlockRows)
		for block := stack.From; block < stack.To; block++ {
			counts[block] += width
			if block != stack.Column {
				counts[stack.Column] += BlockRows
			}
		}
	}
	return counts
}

// BlockTotals hold a vector for each block.
type BlockTotals [][]float64

// NewBlockTotals returns a zero vector of the given length for each block of rowCount rows.
func NewBlockTotals(rowCount, length int) BlockTotals {
	return slice.Make2D[float64](BlockCount(rowCount), length)
}

// SumPaired sums the vectors of the blocks that the tiles pair with the given block.
func (b BlockTotals) SumPaired(tiles TileRange, block int) []float64 {
	sum := make([]float64, len(b[0]))
	for other, total := range b {
		if tiles.Contains(block, other) {
			floats.Add(sum, total)
		}
	}
	return sum
}
