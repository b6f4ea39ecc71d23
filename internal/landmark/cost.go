package landmark

import (
	"math"

	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

// A CostModel predicts the time of each step from counts of operations, so that no decision depends on the clock.
type CostModel struct {
	host            cpu.ValueTimes // Project always runs on the CPU
	backendSpeedup  float64        // of the back end over the CPU
	rowCount, width int
}

// NewCostModel returns the model for the rows of workload, on a back end that is backendSpeedup times as fast as the CPU.
func NewCostModel(workload cpu.Workload, metric kernel.Metric, backendSpeedup float64) CostModel {
	return CostModel{workload.EstimateValueTimes(metric), backendSpeedup, workload.RowCount, workload.Width}
}

// sumSeconds returns the time of the screened sums of rowCount rows over sourceCount sources.
func (c CostModel) sumSeconds(rowCount, sourceCount int) float64 {
	const encodingCost = 64 // of a source, in kernel values
	return float64(rowCount+encodingCost) * float64(sourceCount) * c.host.Screened / c.backendSpeedup
}

func (c CostModel) exactSumSeconds(rowCount, sourceCount int) float64 {
	return float64(rowCount) * float64(sourceCount) * c.host.Exact / c.backendSpeedup
}

func (c CostModel) exactMeanSeconds() float64 { return c.exactSumSeconds(1, c.rowCount) }

// projectionSeconds returns the time to project rowCount rows onto the bases of kernelCount kernels.
func (c CostModel) projectionSeconds(rowCount, landmarkCount, kernelCount int) float64 {
	const evaluationMultiplyAdds = 100 // the cost of a further kernel's value on the same distance
	landmarks := float64(landmarkCount)
	multiplyAdds := float64(kernelCount)*landmarks/2 + float64(kernelCount-1)*evaluationMultiplyAdds
	return float64(rowCount) * landmarks * (c.host.Exact + multiplyAdds*c.host.MultiplyAdd)
}

// factorizationSeconds returns the time to factorize a matrix of the given order, at gonum's speed.
func (c CostModel) factorizationSeconds(order int) float64 {
	const slowdown = 20 // relative to the back end's float64 routines
	return math.Pow(float64(order), 3) / 6 * slowdown * c.host.MultiplyAdd
}

// setupSeconds returns the time of everything that precedes sampling.
func (c CostModel) setupSeconds(landmarkCount, kernelCount int) float64 {
	sampleSize := countCertificateRows(c.rowCount)
	groupSize, kernels := min(sampleSize, maxCertificateGroupSize), float64(kernelCount)
	pairSeconds := c.host.Exact + kernels*float64(landmarkCount)*c.host.MultiplyAdd
	groupSeconds := float64(groupSize*groupSize)/2*pairSeconds + 2*kernels*c.factorizationSeconds(groupSize)
	return c.projectionSeconds(c.rowCount+sampleSize, landmarkCount, kernelCount) + float64(sampleSize/groupSize)*groupSeconds +
		3*kernels*c.factorizationSeconds(landmarkCount)
}

// countCertificateRows returns the size of the sample that certifies the variance. The bound's excess is about 30 / size.
func countCertificateRows(rowCount int) int {
	return min(max(rowCount/12, min(rowCount/2, 1024), 1), 16384)
}

// EstimateSeconds returns the time of the screen on typical data, for kernelCount kernels and prototypeCount prototypes.
func (c CostModel) EstimateSeconds(kernelCount, prototypeCount int) float64 {
	const landmarkCount = 256
	sampleSize := min(1500+2*prototypeCount*prototypeCount, c.rowCount)
	return c.setupSeconds(landmarkCount, kernelCount) + float64(kernelCount)*c.sumSeconds(c.rowCount, sampleSize)
}
