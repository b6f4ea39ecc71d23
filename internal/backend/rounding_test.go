package backend

import (
	"math"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

// The proof of RoundingModel.Bound assumes these three properties, so a new family must have them too.
func TestRoundingModelBound_FamiliesMeetAssumptions(t *testing.T) {
	for _, f := range kernel.Families {
		if f.Metric() == kernel.DotProduct {
			continue
		}
		phi := func(u float64) float64 { return -math.Log(f.At(u)) }
		for u := 1e-4; u < 300; u *= 1.05 {
			if phi(u) > f.DecayBound(u)*(1+1e-9) {
				t.Errorf("%s at %g: -log k is %g, above Decay's %g", f, u, phi(u), f.DecayBound(u))
			}
			if phi(u)*(1+1e-9) < (phi(0.5*u)+phi(1.5*u))/2 {
				t.Errorf("%s at %g: -log k is not concave", f, u)
			}
			if slope := (phi(1.01*1.01*u) - phi(u)) / (0.01 * math.Sqrt(u)); slope > maxLogSlope*(1+phi(1.01*1.01*u)) {
				t.Errorf("%s at %g: -log k has slope %g", f, u, slope)
			}
		}
	}
}
