package backend

import "iter"

// BlockRows is the number of rows in a block. Block b is the rows from b × BlockRows on; the last may be short.
const BlockRows = 768

// A TileRange is the tiles numbered From to To-1. A tile is the pairs between two blocks i ≤ j, and has the number j(j+1)/2 + i.
// Kernels are symmetric, so this triangle contains every pair once.
type TileRange struct {
	From, To int
}

// BlockCount returns the number of blocks in rowCount rows.
func BlockCount(rowCount int) int { return (rowCount + BlockRows - 1) / BlockRows }

// AllTiles returns the range that covers every pair of rows.
func AllTiles(rowCount int) TileRange {
	blocks := BlockCount(rowCount)
	return TileRange{0, blocks * (blocks + 1) / 2}
}

// Contains reports whether the range includes the tile of blocks i and j, in either order.
func (t TileRange) Contains(i, j int) bool {
	i, j = min(i, j), max(i, j)
	tile := j*(j+1)/2 + i
	return t.From <= tile && tile < t.To
}

// A TileStack is consecutive tiles that share their second block: the pairs between blocks From to To-1 and block Column.
type TileStack struct {
	From, To, Column int
}

// Stacks splits the range into stacks of at most height tiles, in order.
func (t TileRange) Stacks(height int) iter.Seq[TileStack] {
	return func(yield func(TileStack) bool) {
		for column, firstTile := 0, 0; firstTile < t.To; column, firstTile = column+1, firstTile+column+1 {
			end := min(column+1, t.To-firstTile)
			for from := max(0, t.From-firstTile); from < end; from += height {
				if !yield(TileStack{from, min(from+height, end), column}) {
					return
				}
			}
		}
	}
}
