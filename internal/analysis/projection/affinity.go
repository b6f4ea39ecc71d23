package projection

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
)

// An affinityEdge attracts a point to the point at index target. Its weight is t-SNE's joint probability p.
type affinityEdge struct {
	target int32
	weight float32
}

// computeAffinities returns each row's edges, with weights (p(j|i) + p(i|j)) / 2n that sum to 1. Each row's list is padded to a
// multiple of laneCount with edges of weight 0.
func computeAffinities(ctx context.Context, rowCount int, neighbours backend.Neighbours, perplexity float64) ([][]affinityEdge, error) {
	count := len(neighbours.Rows) / rowCount
	outgoing := make([]affinityEdge, len(neighbours.Rows))
	err := forEachRowBlock(ctx, rowCount, func(from, to int) {
		p := make([]float64, count)
		for row := from; row < to; row++ {
			calibratePerplexity(p, neighbours.Squared[row*count:][:count], perplexity)
			for i, probability := range p {
				outgoing[row*count+i] = affinityEdge{neighbours.Rows[row*count+i], float32(probability / float64(2*rowCount))}
			}
		}
	})
	if err != nil {
		return nil, err
	}

	incoming := transposeEdges(rowCount, outgoing)
	edges := make([][]affinityEdge, rowCount)
	return edges, forEachRowBlock(ctx, rowCount, func(from, to int) {
		var merged []affinityEdge
		var ends []int
		for row := from; row < to; row++ {
			rowEdges := outgoing[row*count:][:count]
			slices.SortFunc(rowEdges, func(a, b affinityEdge) int { return int(a.target - b.target) })
			merged = mergeEdges(merged, rowEdges, incoming[row])
			merged = append(merged, make([]affinityEdge, -len(merged)&(laneCount-1))...)
			ends = append(ends, len(merged))
		}
		merged, start := slices.Clone(merged), 0
		for i, end := range ends {
			edges[from+i], start = merged[start:end], end
		}
	})
}

// calibratePerplexity sets p proportional to exp(-β squaredDistances), for the β whose perplexity is closest to perplexity.
func calibratePerplexity(p, squaredDistances []float64, perplexity float64) {
	const maxIterations, tolerance, maxStep = 64, 1e-5, 2
	nearest := floats.Min(squaredDistances)
	meanGap := max(floats.Sum(squaredDistances)/float64(len(squaredDistances))-nearest, math.SmallestNonzeroFloat64)
	// Newton's method on log β, with bisection as the fallback.
	logBeta, low, high := 1.0, math.Inf(-1), math.Inf(1)
	var sum float64
	for range maxIterations {
		beta := math.Exp(logBeta)
		var mean, meanSquare float64
		sum = 0
		for i, r2 := range squaredDistances {
			u := beta * ((r2 - nearest) / meanGap)
			p[i] = math.Exp(-u)
			sum, mean, meanSquare = sum+p[i], mean+p[i]*u, meanSquare+p[i]*u*u
		}
		mean /= sum
		entropyExcess := math.Log(sum/perplexity) + mean
		if math.Abs(entropyExcess) < tolerance || mean == 0 && entropyExcess > 0 {
			break
		}
		if entropyExcess > 0 {
			low = logBeta
		} else {
			high = logBeta
		}
		logBeta += min(max(entropyExcess/max(meanSquare/sum-mean*mean, 0), -maxStep), maxStep)
		if logBeta <= low || logBeta >= high {
			logBeta = (low + high) / 2
		}
	}
	floats.Scale(1/sum, p)
}

// transposeEdges returns each row's incoming edges, reversed and sorted by target.
func transposeEdges(rowCount int, outgoing []affinityEdge) [][]affinityEdge {
	counts := make([]int, rowCount)
	for _, edge := range outgoing {
		counts[edge.target]++
	}
	incoming, buffer := make([][]affinityEdge, rowCount), make([]affinityEdge, len(outgoing))
	for row, count := range counts {
		incoming[row], buffer = buffer[:0:count], buffer[count:]
	}
	edgesPerRow := len(outgoing) / rowCount
	for row := range rowCount {
		for _, edge := range outgoing[row*edgesPerRow:][:edgesPerRow] {
			incoming[edge.target] = append(incoming[edge.target], affinityEdge{int32(row), edge.weight})
		}
	}
	return incoming
}

// mergeEdges appends two sorted edge lists to dst, and adds the weights of edges with the same target.
func mergeEdges(dst, a, b []affinityEdge) []affinityEdge {
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0].target < b[0].target:
			dst, a = append(dst, a[0]), a[1:]
		case a[0].target > b[0].target:
			dst, b = append(dst, b[0]), b[1:]
		default:
			dst, a, b = append(dst, affinityEdge{a[0].target, a[0].weight + b[0].weight}), a[1:], b[1:]
		}
	}
	return append(append(dst, a...), b...)
}
