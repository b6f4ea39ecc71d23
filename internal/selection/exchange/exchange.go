// Package exchange lowers the MMD² of m prototypes by swapping them for other rows of a pool whose distances fit in memory.
//
// Let D(a, b) = k(a, a) + k(b, b) - 2k(a, b), let a row's potential h be -2m times its witness, and call m² MMD² the energy.
// Swapping p for z adds h(z) - h(p) + D(p, z) to the energy, and D(p, x) - D(z, x) plus a constant to the potential of every row
// x. So for any kernel, a swap is evaluated in O(1) and applied in O(pool size).
package exchange

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/parallel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A Pool is the rows to choose from. If its values are integers, all sums are exact, and so are ties.
type Pool struct {
	Distances  [][]float32 // D
	Potentials []float64
}

// The search uses successive halving: many chains each reach a local minimum, and those with the lowest energy continue for
// longer. annealingWork and tabuWork are the numbers of swaps that one chain evaluates, in multiples of workUnit.
var searchStages = []struct{ chainCount, annealingWork, tabuWork int }{
	{chainCount: 12, annealingWork: 6, tabuWork: 6},
	{chainCount: 4, tabuWork: 20},
	{chainCount: 2, tabuWork: 40},
}

func workUnit(poolSize int) int { return min(poolSize*poolSize, 1<<20) }

// EstimateTime returns the approximate running time of Search on a pool of poolSize rows.
func EstimateTime(poolSize int) (total time.Duration) {
	const timePerSwap = 2 * time.Nanosecond
	for _, stage := range searchStages {
		chainsPerThread := (stage.chainCount + parallel.ThreadCount - 1) / parallel.ThreadCount
		total += timePerSwap * time.Duration(chainsPerThread*(stage.annealingWork+stage.tabuWork)*workUnit(poolSize))
	}
	return total
}

// Search starts from the first count rows of pool, and returns the indexes of the lowest-energy prototypes that it finds. Its
// amount of work depends only on the pool size, and its result only on random.
func Search(ctx context.Context, pool Pool, count int, random *rand.Rand) ([]int, error) {
	poolSize := len(pool.Potentials)
	start := searchState{distances: pool.Distances, potentials: pool.Potentials, prototypes: slice.Range(count), isPrototype: make([]bool, poolSize)}
	for _, row := range start.prototypes {
		start.isPrototype[row] = true
	}
	neighbourCount := max(16, poolSize/count)
	neighbours, medianDistance := newLazyNeighbourLists(pool, neighbourCount), computeMedianDistance(pool)
	if medianDistance == 0 {
		return start.prototypes, nil
	}

	chains := slices.Repeat([]searchState{start}, searchStages[0].chainCount)
	for _, stage := range searchStages {
		chains = chains[:stage.chainCount]
		seed := random.Uint64()
		err := parallel.For(ctx, len(chains), func() func(int) {
			return func(i int) {
				s, random := chains[i].clone(), rand.New(rand.NewPCG(seed, uint64(i)))
				// The first chain skips annealing, because with many prototypes a short annealing may end worse than the start.
				if i > 0 {
					s.anneal(stage.annealingWork*workUnit(poolSize)/poolSize, medianDistance, random)
				}
				chains[i] = s.tabuSearch(2*stage.tabuWork*workUnit(poolSize)/(poolSize+neighbourCount*count), neighbours, random)
			}
		})
		if err != nil {
			return nil, err
		}
		slices.SortStableFunc(chains, func(a, b searchState) int { return cmp.Compare(a.energy, b.energy) })
	}
	return chains[0].prototypes, nil
}

// A searchState is one set of prototypes.
type searchState struct {
	distances   [][]float32
	prototypes  []int
	isPrototype []bool
	potentials  []float64
	energy      float64 // relative to the start
}

func (s *searchState) clone() searchState {
	return searchState{s.distances, slices.Clone(s.prototypes), slices.Clone(s.isPrototype), slices.Clone(s.potentials), s.energy}
}

// applySwap replaces the prototype at index slot by row.
func (s *searchState) applySwap(slot, row int) {
	oldRow, potentials := s.prototypes[slot], s.potentials
	from, to := s.distances[oldRow][:len(potentials)], s.distances[row][:len(potentials)]
	s.energy += potentials[row] - potentials[oldRow] + float64(from[row])
	for x := range potentials {
		potentials[x] += float64(from[x]) - float64(to[x])
	}
	s.prototypes[slot], s.isPrototype[oldRow], s.isPrototype[row] = row, false, true
}

// computeMedianDistance returns the median of the distinct distances from the first prototype, which is the scale of the energy.
// It is 0 only if all rows are identical under the kernel.
func computeMedianDistance(pool Pool) float64 {
	sorted := slices.Compact(slices.Sorted(slices.Values(pool.Distances[0])))
	return float64(sorted[len(sorted)/2])
}

type poolNeighbour struct {
	row      int32
	distance float32
}

// newLazyNeighbourLists returns for each row a function that lists its nearest rows at a nonzero distance. Few of them are ever
// called.
func newLazyNeighbourLists(pool Pool, neighbourCount int) []func() []poolNeighbour {
	lists := make([]func() []poolNeighbour, len(pool.Potentials))
	for row, distances := range pool.Distances {
		lists[row] = sync.OnceValue(func() []poolNeighbour {
			keys := make([]uint64, 0, len(distances)) // positive floats sort in the order of their bit patterns
			for other, distance := range distances {
				if distance > 0 {
					keys = append(keys, uint64(math.Float32bits(distance))<<32|uint64(other))
				}
			}
			slices.Sort(keys)
			nearest := make([]poolNeighbour, min(neighbourCount, len(keys)))
			for i := range nearest {
				nearest[i] = poolNeighbour{int32(keys[i]), distances[int32(keys[i])]}
			}
			return nearest
		})
	}
	return lists
}
