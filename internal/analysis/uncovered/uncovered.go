// Package uncovered finds groups of rows that are far from every prototype, and separate from the rows around them.
//
// Let c(x) be the squared distance from row x to its prototype. Each candidate z from a sample of the far rows is tested for a drop
// in density around it (separation.go). The members of z are the rows x with |x - z|² < memberRatio × c(x).
package uncovered

import (
	"cmp"
	"context"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

const (
	memberRatio = 0.7
	// The second round of candidates is up to expansionSize members of each of the expandedCount most promising of the first.
	expandedCount, expansionSize = 8, 12
)

// A Problem is a set of rows with their distances from the prototypes.
type Problem struct {
	Features   matrix.Features
	Backend    backend.Backend // holds Features
	Distance   []float64       // from each row to its prototype
	IsEligible func(row int) bool
}

// A Group is an uncovered group. No row belongs to two.
type Group struct {
	Row     int     // the member that represents it
	Members []int32 // nearest to Row first
}

// Find returns up to maxCount groups, in descending order of how much a prototype at their Row would reduce the sum of squared
// distances. It is deterministic. It computes maxCount distances for each row, and a bounded number more within a sample.
func Find(ctx context.Context, problem Problem, maxCount int) ([]Group, error) {
	s := newSample(problem)
	if len(s.candidates) == 0 {
		return nil, nil
	}
	candidates, err := s.measure(ctx, s.candidates)
	if err != nil {
		return nil, err
	}
	tests := newSeparationTests(candidates)
	tests.score(candidates)
	neighbours, err := s.listPromisingNeighbours(ctx, candidates)
	if err != nil {
		return nil, err
	}
	refined, err := s.measure(ctx, neighbours)
	if err != nil {
		return nil, err
	}
	tests.score(refined)

	separate := slices.DeleteFunc(append(candidates, refined...), func(c *candidate) bool { return c.evidence < minEvidence })
	slices.SortStableFunc(separate, func(a, b *candidate) int { return cmp.Compare(b.gain, a.gain) })
	var rows []int
	err = s.visitDistinct(ctx, separate, maxCount, func(c *candidate, _ []float64) { rows = append(rows, s.rows[c.index]) })
	if err != nil || rows == nil {
		return nil, err
	}
	return assignMembers(ctx, problem, rows)
}

// visitDistinct visits up to maxCount candidates in order, with their squared distances to the sample. It skips any that is nearer
// to a visited candidate than to its prototype.
func (s *sample) visitDistinct(ctx context.Context, candidates []*candidate, maxCount int, visit func(c *candidate, squared []float64)) error {
	candidates = slices.Clone(candidates)
	const batchSize = 16 // takes no longer than one candidate
	for count := 0; count < maxCount && len(candidates) > 0; {
		batch := slices.Clone(candidates[:min(len(candidates), batchSize)])
		indexes := slice.Map(batch, func(c *candidate) int { return c.index })
		err := backend.PairwiseFunc(s.backend.Distances).ForEachRow(ctx, indexes, batchSize, len(s.rows), func(i int, squared []float64) {
			if count < maxCount && len(candidates) > 0 && candidates[0] == batch[i] {
				visit(batch[i], squared)
				candidates = slices.DeleteFunc(candidates[1:], func(c *candidate) bool { return squared[c.index] < s.costs[c.index] })
				count++
			}
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// listPromisingNeighbours returns untested members of the candidates with the most evidence. A small group may have only one
// candidate, at its edge, which fails the test that a central member passes.
func (s *sample) listPromisingNeighbours(ctx context.Context, candidates []*candidate) (indexes []int, err error) {
	isTested := make([]bool, len(s.rows))
	for _, c := range candidates {
		isTested[c.index] = true
	}
	ranked := slice.Filter(candidates, func(c *candidate) bool { return c.evidence > 0 })
	slices.SortStableFunc(ranked, func(a, b *candidate) int { return cmp.Compare(b.evidence, a.evidence) })
	err = s.visitDistinct(ctx, ranked, expandedCount, func(_ *candidate, squared []float64) {
		var members []int
		for index, d := range squared {
			if d < memberRatio*s.costs[index] && !isTested[index] && s.isEligible(s.rows[index]) {
				members = append(members, index)
			}
		}
		slices.SortStableFunc(members, func(a, b int) int { return cmp.Compare(squared[a], squared[b]) })
		for _, index := range members[:min(len(members), expansionSize)] {
			indexes, isTested[index] = append(indexes, index), true
		}
	})
	return indexes, err
}

// assignMembers returns the group of each of rows, from exact distances to all rows.
func assignMembers(ctx context.Context, problem Problem, rows []int) ([]Group, error) {
	nearest, squared, err := problem.Backend.Nearest(ctx, rows)
	if err != nil {
		return nil, err
	}
	members := map[int][]int32{}
	for row, distance := range problem.Distance {
		if squared[row] < memberRatio*distance*distance {
			members[int(nearest[row])] = append(members[int(nearest[row])], int32(row))
		}
	}
	return slice.Map(rows, func(row int) Group {
		slices.SortFunc(members[row], func(a, b int32) int { return cmp.Or(cmp.Compare(squared[a], squared[b]), cmp.Compare(a, b)) })
		return Group{Row: row, Members: members[row]}
	}), nil
}
