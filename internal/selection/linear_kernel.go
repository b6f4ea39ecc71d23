package selection

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// Under the linear kernel, scores and MMD² are differences of values near |x|², so they cancel when the data is far from the
// origin. The functions here compute them from centered rows instead.

// minVarianceRatio is the ratio of the variance to the mean of k(z, z) below which rows are centered.
const minVarianceRatio = 1e-3

// minMMD2Ratio is the ratio of MMD² to the mean of k(z, z) below which it is recomputed from centered rows.
const minMMD2Ratio = 1e-9

// hasLargeOffset reports whether the kernel is linear and the mean of the rows is large relative to their variance.
func (p *Problem) hasLargeOffset() bool {
	return p.Kernel.Family == kernel.Linear && p.Unit-p.ApproximateAverage() < minVarianceRatio*p.Unit
}

// centerIfOffset returns the problem on the centered rows if they have a large offset, and otherwise p.
// Equally weighted prototypes have the same MMD² in both, so they are selected identically.
func (p *Problem) centerIfOffset() *Problem {
	if !p.hasLargeOffset() || p.Classes != nil {
		return p
	}
	centered := *p
	centered.Means = p.Centered()
	return &centered
}

// ComputeVariance returns the variance of the rows in the kernel's feature space, given meanKernel, the mean of μ.
func (p *Problem) ComputeVariance(meanKernel float64) float64 {
	if !p.hasLargeOffset() {
		return max(0, p.MeanDiagonal()-meanKernel)
	}
	centroids, variance := p.computeClassCentroids(), 0.0
	for row := range p.RowCount() {
		offset := centroids.computeOffset(row)
		variance += floats.Dot(offset, offset) / float64(p.RowCount())
	}
	for _, class := range centroids.classes {
		variance += class.rowFraction * (1 - class.rowFraction) * floats.Dot(class.position, class.position)
	}
	return variance * p.Features.Factor * p.Features.Factor
}

// classCentroids holds the mean row of each class, without Features.Factor. Under the global kernel there is one class.
type classCentroids struct {
	problem *Problem
	classes []splitCentroid // by class index
	buffer  []float64
}

// A splitCentroid is anchor + shift, where anchor is a row of the class. Subtracting the two in turn loses no digits to an offset.
type splitCentroid struct {
	anchor, shift []float64
	position      []float64 // anchor + shift, rounded
	rowFraction   float64   // the class's size divided by the number of rows
}

func (p *Problem) computeClassCentroids() classCentroids {
	width, classCount := p.Features.Width, 1
	if p.Classes != nil {
		classCount = int(slices.Max(p.Classes)) + 1
	}
	c := classCentroids{p, make([]splitCentroid, classCount), make([]float64, width)}
	for i := range c.classes {
		c.classes[i] = splitCentroid{anchor: make([]float64, width), shift: make([]float64, width), position: make([]float64, width)}
	}
	rowCounts := make([]float64, classCount)
	for row := range p.RowCount() {
		index := p.Class(row)
		class := c.classes[index]
		if rowCounts[index]++; rowCounts[index] == 1 {
			p.Features.CopyRow(class.anchor, row)
		}
		floats.AddScaled(class.shift, 1/rowCounts[index], c.computeOffset(row))
	}
	for i, class := range c.classes {
		floats.AddTo(class.position, class.anchor, class.shift)
		c.classes[i].rowFraction = rowCounts[i] / float64(p.RowCount())
	}
	return c
}

// computeOffset returns a row minus the centroid of its class. The result is valid until the next call.
func (c classCentroids) computeOffset(row int) []float64 {
	class := c.classes[c.problem.Class(row)]
	c.problem.Features.CopyRow(c.buffer, row)
	floats.Sub(c.buffer, class.anchor)
	floats.Sub(c.buffer, class.shift)
	return c.buffer
}

// recomputeSmallMMD2 replaces each value of prototypes.MMD2 that is within rounding error of 0 under the linear kernel.
// weightsAfter returns the weights of the first count prototypes, or is nil if they are equal.
func (p *Problem) recomputeSmallMMD2(prototypes Prototypes, weightsAfter func(count int) []float64) {
	isSmall := func(mmd2 float64) bool { return mmd2 < minMMD2Ratio*p.Unit }
	if p.Kernel.Family != kernel.Linear || !slices.ContainsFunc(prototypes.MMD2, isSmall) {
		return
	}
	centroids := p.computeClassCentroids()
	unweighted := centroids.newOffsetAccumulator() // of the prototypes so far, each with weight 1
	for i, row := range prototypes.Rows {
		unweighted.addRow(row, 1)
		switch {
		case !isSmall(prototypes.MMD2[i]):
		case weightsAfter == nil:
			prototypes.MMD2[i] = unweighted.computeMMD2(float64(i + 1))
		default:
			weighted := centroids.newOffsetAccumulator()
			for j, weight := range weightsAfter(i + 1) {
				weighted.addRow(prototypes.Rows[j], weight)
			}
			prototypes.MMD2[i] = weighted.computeMMD2(1)
		}
	}
}

// An offsetAccumulator sums, for each class, the weighted offsets of prototypes from the centroid, and their weights.
type offsetAccumulator struct {
	classCentroids
	offsets matrix.Matrix
	weights []float64
}

func (c classCentroids) newOffsetAccumulator() offsetAccumulator {
	return offsetAccumulator{c, matrix.NewMatrix(matrix.Float64, len(c.classes), len(c.buffer)), make([]float64, len(c.classes))}
}

func (a offsetAccumulator) classOffsets(class int) []float64 {
	return a.offsets.Float64[class*a.offsets.Width:][:a.offsets.Width]
}

func (a offsetAccumulator) addRow(row int, weight float64) {
	if class := int(a.problem.Class(row)); weight != 0 {
		floats.AddScaled(a.classOffsets(class), weight, a.computeOffset(row))
		a.weights[class] += weight
	}
}

// computeMMD2 returns Σ |Σ w p - rowFraction × centroid|² over the classes, with each weight w divided by divisor.
func (a offsetAccumulator) computeMMD2(divisor float64) (total float64) {
	for i, class := range a.classes {
		floats.ScaleTo(a.buffer, 1/divisor, a.classOffsets(i))
		floats.AddScaled(a.buffer, a.weights[i]/divisor-class.rowFraction, class.position)
		total += floats.Dot(a.buffer, a.buffer)
	}
	return total * a.problem.Features.Factor * a.problem.Features.Factor
}
