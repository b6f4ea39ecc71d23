package raw

import (
	"fmt"
	"math"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/format"
)

// Limits on the size of an input.
const (
	maxExpansionRatio = 100                       // content size per stored byte of a compressed or sparse file
	minExpansionLimit = 512 << 20                 // content of up to this size is exempt from maxExpansionRatio
	MaxDeflateRatio   = 1032                      // theoretical maximum compression ratio of deflate
	maxRows           = math.MaxInt32             // the database stores row indices as 32-bit integers
	MaxColumns        = 100_000                   // columns of a table
	MaxDimensions     = 32                        // dimensions of an array
	MaxLevels         = dataset.MaxUnpooledLevels // levels of a declared category; a requested one may have more
	MaxInferredLevels = 256                       // levels of an inferred category
)

// Budget is the memory limit, in bytes, for reading and running one dataset.
type Budget int64

// MaxDataSize returns the limit in bytes on a file's content and on a dataset's values. A run needs up to 2.5 times that size.
func (b Budget) MaxDataSize() int64 { return int64(b) / 5 * 2 }

// CheckSize returns an error if size bytes exceed MaxDataSize. size is a float64 because a declared size may overflow an integer.
func (b Budget) CheckSize(size float64) error {
	if size > float64(b.MaxDataSize()) {
		return fmt.Errorf("the data exceeds the limit of %s for a memory budget of %s: use fewer rows or columns, or raise MMDCRITIC_MEMORY",
			format.Size(b.MaxDataSize()), format.Size(int64(b)))
	}
	return nil
}

// CheckShape returns an error if rowCount rows of rowSize bytes exceed the row limit or the budget.
func (b Budget) CheckShape(rowCount int, rowSize float64) error {
	if rowCount > maxRows {
		return fmt.Errorf("the data has %s, which exceeds the limit of %s: use fewer rows", format.Plural(rowCount, "row"), format.Count(maxRows))
	}
	return b.CheckSize(float64(rowCount) * rowSize)
}

// CheckExpansion is CheckSize that also rejects a decompression bomb: a size above maxExpansionRatio times storedSize.
func (b Budget) CheckExpansion(size float64, storedSize int64) error {
	if limit := max(minExpansionLimit, maxExpansionRatio*storedSize); size > float64(limit) {
		return fmt.Errorf("the uncompressed content exceeds the limit of %s for a file of this size: use fewer rows or columns, or save it uncompressed", format.Size(limit))
	}
	return b.CheckSize(size)
}

// ErrTooManyColumns reports a table with more than MaxColumns columns.
var ErrTooManyColumns = fmt.Errorf("the table has more than %d columns: save it as .npy", MaxColumns)
