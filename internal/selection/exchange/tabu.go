package exchange

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"
)

// tabuSearch returns the best state it visits. Each step applies the best swap of a prototype for one of its neighbours, even if
// the energy rises, and forbids reversing it for some steps. This finds swaps that help only together, as when two prototypes move
// apart.
func (s *searchState) tabuSearch(stepCount int, neighbours []func() []poolNeighbour, random *rand.Rand) searchState {
	const (
		maxCooldown                 = 4         // a swapped slot is skipped for fewer steps than this
		penaltyRate                 = 0.02      // fraction of the change in energy that is added to a row's penalty each time it is swapped in
		penaltyDecay, decayInterval = 0.98, 100 // penalties are multiplied by penaltyDecay every decayInterval steps
	)
	tenure := 5 + len(s.prototypes)/2
	tabuUntil, cooldownUntil := make([]int, len(s.potentials)), make([]int, len(s.prototypes))
	penalties := make([]float64, len(s.potentials)) // penalizing frequently used rows diversifies the search
	lists := make([][]poolNeighbour, len(s.prototypes))
	for slot, row := range s.prototypes {
		lists[slot] = neighbours[row]()
	}
	best := s.clone()
	for step := range stepCount {
		bestSlot, bestRow, minCost := -1, 0, math.Inf(1)
		for slot, oldRow := range s.prototypes {
			if cooldownUntil[slot] > step {
				continue
			}
			limit := minCost + s.potentials[oldRow]
			for _, n := range lists[slot] {
				if cost := s.potentials[n.row] + float64(n.distance) + penalties[n.row]; cost < limit && !s.isPrototype[n.row] && tabuUntil[n.row] <= step {
					bestSlot, bestRow, minCost, limit = slot, int(n.row), cost-s.potentials[oldRow], cost
				}
			}
		}
		if bestSlot < 0 {
			continue
		}
		tabuUntil[s.prototypes[bestSlot]] = step + tenure + random.IntN(tenure)
		cooldownUntil[bestSlot] = step + 1 + random.IntN(maxCooldown)
		penalties[bestRow] += penaltyRate * math.Abs(minCost-penalties[bestRow])
		if step%decayInterval == 0 {
			floats.Scale(penaltyDecay, penalties)
		}
		s.applySwap(bestSlot, bestRow)
		lists[bestSlot] = neighbours[bestRow]()
		if s.energy < best.energy {
			best = s.clone()
		}
	}
	return best
}
