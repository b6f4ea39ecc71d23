package projection

import (
	"context"
	"slices"
)

// An optimizationPhase is a number of gradient descent steps, with the attraction multiplied by exaggeration.
type optimizationPhase struct {
	stepCount    int
	exaggeration float32
}

// The first phase forms the clusters, and the second expands them.
var (
	earlyExaggerationPhase = optimizationPhase{250, 12}
	finalPhase             = optimizationPhase{500, 1}
)

const (
	momentum      = 0.8
	minGain       = 0.01
	maxStepLength = 5 // keeps a row that is a neighbour of many others from leaving the map
)

// A tsneOptimizer minimizes the Kullback-Leibler divergence between the affinities and the points' similarities.
type tsneOptimizer struct {
	edges     [][]affinityEdge
	points    []Point
	tree      *barnesHutTree
	repulsion []Point
}

// optimizeLayout returns the optimized points from start, whose spread must be small. It passes progress the completed fraction.
func optimizeLayout(ctx context.Context, edges [][]affinityEdge, start []Point, progress func(fraction float64)) ([]Point, error) {
	o := newTSNEOptimizer(edges, start)
	stepCount := 0
	onStep := func() {
		stepCount++
		progress(float64(stepCount) / float64(earlyExaggerationPhase.stepCount+finalPhase.stepCount))
	}
	if err := o.runPhase(ctx, earlyExaggerationPhase, onStep); err != nil {
		return nil, err
	}
	// Early exaggeration can collapse a cluster, or a small dataset, into one point, where the gradient cannot separate it.
	centerPoints(o.points)
	for i, p := range start {
		o.points[i] = o.points[i].plus(p)
	}
	err := o.runPhase(ctx, finalPhase, onStep)
	centerPoints(o.points)
	return o.points, err
}

func newTSNEOptimizer(edges [][]affinityEdge, start []Point) *tsneOptimizer {
	return &tsneOptimizer{edges: edges, points: slices.Clone(start), tree: newBarnesHutTree(start), repulsion: make([]Point, len(start))}
}

// runPhase runs gradient descent with momentum and a gain per coordinate, at the learning rate n / exaggeration.
func (o *tsneOptimizer) runPhase(ctx context.Context, p optimizationPhase, onStep func()) error {
	learningRate := float32(len(o.points)) / p.exaggeration
	velocities, gains := make([]Point, len(o.points)), slices.Repeat([]Point{{1, 1}}, len(o.points))
	next := make([]Point, len(o.points))
	for range p.stepCount {
		err := o.forEachGradient(ctx, p.exaggeration, func(i int, gradient Point) {
			gain := Point{adaptGain(gains[i].X, velocities[i].X*gradient.X), adaptGain(gains[i].Y, velocities[i].Y*gradient.Y)}
			velocity := velocities[i].times(momentum).minus(Point{gain.X * gradient.X, gain.Y * gradient.Y}.times(learningRate))
			if velocity.squaredNorm() > maxStepLength*maxStepLength {
				velocity = velocity.times(maxStepLength / sqrt(velocity.squaredNorm()))
			}
			gains[i], velocities[i], next[i] = gain, velocity, o.points[i].plus(velocity)
		})
		if err != nil {
			return err
		}
		o.points, next = next, o.points
		onStep()
	}
	return nil
}

// adaptGain increases gain while its coordinate keeps descending, and decreases it after an overshoot.
func adaptGain(gain, directionalDerivative float32) float32 {
	if directionalDerivative < 0 {
		return gain + 0.2
	}
	return gain*0.8 + minGain
}

// forEachGradient calls visit in parallel with a quarter of each point's gradient: Σⱼ (exaggeration p - q / Σq) q (yᵢ - yⱼ).
func (o *tsneOptimizer) forEachGradient(ctx context.Context, exaggeration float32, visit func(i int, gradient Point)) error {
	o.tree.updatePositions(o.points)
	normalizer, err := o.tree.computeRepulsion(ctx, o.repulsion)
	if err != nil {
		return err
	}
	return forEachRowBlock(ctx, len(o.points), func(from, to int) {
		for i := from; i < to; i++ {
			attraction := sumAttraction(o.points[i], o.edges[i], o.points)
			visit(i, attraction.times(exaggeration).minus(o.repulsion[i].times(float32(1/normalizer))))
		}
	})
}
