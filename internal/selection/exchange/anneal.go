package exchange

import (
	"math"
	"math/rand/v2"
	"slices"
)

// The temperature decays geometrically between these fractions of the median distance.
const initialTemperature, finalTemperature = 1.0 / 20, 1.0 / 2000

// anneal resamples each prototype in turn from the whole pool, with probability proportional to exp(-energy / temperature). This
// determines how many prototypes each region gets.
func (s *searchState) anneal(stepCount int, medianDistance float64, random *rand.Rand) {
	const maxEnergyGap = 8 // in temperatures; a row this far above the best has negligible probability
	var rows []int
	var weights []float64
	for step := range stepCount {
		temperature := medianDistance * initialTemperature * math.Pow(finalTemperature/initialTemperature, float64(step)/float64(stepCount))
		slot := step % len(s.prototypes)
		oldRow := s.prototypes[slot]
		minEnergy := s.potentials[oldRow]
		rows, weights = append(rows[:0], oldRow), append(weights[:0], minEnergy)
		limit, potentials := minEnergy+maxEnergyGap*temperature, s.potentials
		for row, distance := range s.distances[oldRow][:len(potentials)] {
			if energy := potentials[row] + float64(distance); energy < limit && !s.isPrototype[row] {
				rows, weights = append(rows, row), append(weights, energy)
				minEnergy = min(minEnergy, energy)
				limit = minEnergy + maxEnergyGap*temperature
			}
		}
		var total float64
		for i, energy := range weights {
			total += math.Exp((minEnergy - energy) / temperature)
			weights[i] = total
		}
		if index, _ := slices.BinarySearch(weights, total*random.Float64()); index > 0 {
			s.applySwap(slot, rows[index])
		}
	}
}
