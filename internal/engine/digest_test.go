package engine

import (
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

func TestComputeDigest_CoversEveryInput(t *testing.T) {
	t.Parallel()
	newFeatures := func(width int, factor float64, values ...uint8) matrix.Features {
		return matrix.Features{Width: width, Uint8: values, Factor: factor}
	}
	first := computeDigest("v1", newFeatures(2, 1, 1, 2, 3, 4))
	for modify, other := range map[string]backend.Digest{
		"version": computeDigest("v2", newFeatures(2, 1, 1, 2, 3, 4)),
		"width":   computeDigest("v1", newFeatures(1, 1, 1, 2, 3, 4)),
		"factor":  computeDigest("v1", newFeatures(2, 2, 1, 2, 3, 4)),
		"value":   computeDigest("v1", newFeatures(2, 1, 1, 2, 3, 5)),
	} {
		if other == first {
			t.Errorf("another %s has the same digest", modify)
		}
	}
}
