package engine

import (
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/selection"
)

// detectDegeneracy reports whether gamma is so large or so small that the kernel values carry little information.
func detectDegeneracy(family kernel.Family, meanDiagonal float64, stats selection.KernelStats) model.Degeneracy {
	switch {
	case family == kernel.Polynomial && meanDiagonal < 1.03: // gamma x·y is so far below 1 that its higher powers vanish
		return model.GammaTooSmall
	case family.Metric() == kernel.DotProduct || stats.PairCount == 0:
		return ""
	case stats.KernelSum < min(stats.RowCount, 0.01*stats.PairCount): // a typical row's sum over all other rows is below k(z, z)
		return model.GammaTooLarge
	case stats.KernelSum > 0.99*stats.PairCount && stats.DissimilarRowCount == 0:
		return model.GammaTooSmall
	}
	return ""
}
