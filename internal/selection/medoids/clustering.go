package medoids

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

// A medoidDistance is a row's distance to the medoid at index slot.
type medoidDistance struct {
	slot     int
	distance float64
}

// A clusterState is a set of medoids, with the nearest and second nearest of each row.
type clusterState struct {
	*distanceScanner
	medoids       []int
	excluded      []bool // medoids and ineligible rows
	first, second []medoidDistance
	unassigned    medoidDistance // a distance greater than that between any two rows

	squaredSecondDistance []float64 // of each row; a candidate farther than this does not affect the row
	removalLoss           []float64 // the increase in the loss from removing each medoid
	loss                  float64   // the sum of the distances to the nearest medoid
}

// initializeMedoids draws medoids one at a time, each row with probability proportional to its distance from the earlier ones.
func (s *distanceScanner) initializeMedoids(ctx context.Context, ineligible []bool, count int, random *rand.Rand) (*clusterState, error) {
	c := &clusterState{
		distanceScanner: s, excluded: slices.Clone(ineligible), first: make([]medoidDistance, s.rowCount), second: make([]medoidDistance, s.rowCount),
		squaredSecondDistance: make([]float64, s.rowCount), removalLoss: make([]float64, count),
	}
	distances, cumulativeWeights := s.distanceRows[0], make([]float64, s.rowCount)
	medoid := random.IntN(s.rowCount)
	for slot := range count {
		for c.excluded[medoid] { // it is ineligible, or every eligible row is at a medoid already
			medoid = (medoid + 1) % s.rowCount
		}
		if err := s.computeDistances(ctx, []int{medoid}); err != nil {
			return nil, err
		}
		if slot == 0 {
			c.unassigned = medoidDistance{distance: 3 * math.Sqrt(floats.Max(distances))}
			for row := range distances {
				c.first[row], c.second[row] = c.unassigned, c.unassigned
			}
		}
		c.medoids, c.excluded[medoid] = append(c.medoids, medoid), true
		var total float64
		for row, squaredDistance := range distances {
			c.updateNearest(row, medoidDistance{slot, math.Sqrt(squaredDistance)})
			if !c.excluded[row] {
				total += c.first[row].distance
			}
			cumulativeWeights[row] = total
		}
		medoid, _ = slices.BinarySearch(cumulativeWeights, (1-random.Float64())*total)
	}
	c.updateLoss()
	return c, nil
}

// updateNearest makes candidate one of the two nearest medoids of row if it is nearer by more than the tie tolerance.
func (c *clusterState) updateNearest(row int, candidate medoidDistance) {
	switch margin := candidate.distance * (1 + kernel.TieTolerance); {
	case margin < c.first[row].distance:
		c.first[row], c.second[row] = candidate, c.first[row]
	case margin < c.second[row].distance:
		c.second[row] = candidate
	}
}

func (c *clusterState) updateLoss() {
	clear(c.removalLoss)
	c.loss = 0
	for row, first := range c.first {
		second := c.second[row].distance
		c.squaredSecondDistance[row] = second * second
		c.removalLoss[first.slot] += second - first.distance
		c.loss += first.distance
	}
}

// A medoidSwap replaces the medoid at index slot by the row candidate.
type medoidSwap struct {
	candidate, slot  int
	squaredDistances []float64 // from candidate to every row
	change           float64   // in the loss
}

// evaluateSwap sets the best slot for swap.candidate and its change in the loss, in one pass over the rows for all slots.
func (c *clusterState) evaluateSwap(swap *medoidSwap) {
	changes, commonChange := slices.Clone(c.removalLoss), 0.0
	for row, squaredSecondDistance := range c.squaredSecondDistance[:len(swap.squaredDistances)] {
		if squaredDistance := swap.squaredDistances[row]; squaredDistance < squaredSecondDistance {
			first, distance := c.first[row], math.Sqrt(squaredDistance)
			improvement := min(0, distance-first.distance)
			commonChange += improvement
			changes[first.slot] += distance - improvement - c.second[row].distance
		}
	}
	limit := floats.Min(changes) + c.lossTolerance()
	swap.slot = slices.IndexFunc(changes, func(change float64) bool { return change <= limit })
	swap.change = changes[swap.slot] + commonChange
}

// lossTolerance returns the change in the loss below which it counts as rounding error.
func (c *clusterState) lossTolerance() float64 { return 1e-10 * c.loss }

func (c *clusterState) applySwap(ctx context.Context, swap medoidSwap) error {
	c.excluded[c.medoids[swap.slot]], c.excluded[swap.candidate], c.medoids[swap.slot] = false, true, swap.candidate
	var orphanedRows []int // rows whose second nearest could now be any medoid
	for row, squaredDistance := range swap.squaredDistances {
		first, second, isNear := c.first[row], c.second[row], squaredDistance < c.squaredSecondDistance[row]
		if first.slot == swap.slot {
			c.first[row] = second
		}
		if first.slot == swap.slot || second.slot == swap.slot {
			c.second[row] = c.unassigned
			if !isNear {
				orphanedRows = append(orphanedRows, row)
			}
		}
		if isNear {
			c.updateNearest(row, medoidDistance{swap.slot, math.Sqrt(squaredDistance)})
		}
	}
	for _, row := range orphanedRows {
		c.first[row], c.second[row] = c.unassigned, c.unassigned
	}
	err := c.forEachMedoidDistance(ctx, orphanedRows, c.medoids, func(row, slot int, squaredDistance float64) {
		c.updateNearest(row, medoidDistance{slot, math.Sqrt(squaredDistance)})
	})
	c.updateLoss()
	return err
}

// listMembers returns the rows nearest to each medoid.
func (c *clusterState) listMembers() [][]int {
	members := make([][]int, len(c.medoids))
	for row, first := range c.first {
		members[first.slot] = append(members[first.slot], row)
	}
	return members
}
