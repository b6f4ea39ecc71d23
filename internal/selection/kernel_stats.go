package selection

import "github.com/mmdcritic/mmdcritic/internal/kernelmean"

// KernelStats summarizes the off-diagonal kernel values, to detect a degenerate gamma.
type KernelStats struct {
	RowCount           float64
	PairCount          float64 // ordered pairs of different rows that the kernel compares
	KernelSum          float64 // over those pairs
	DissimilarRowCount int     // rows whose kernel mean over their own class is at most 0.9
}

// Add accumulates the rows of means.
func (s *KernelStats) Add(means *kernelmean.Means) {
	classSizes, rowCount := map[int32]float64{0: float64(means.RowCount() - len(means.Classes))}, float64(means.RowCount())
	for _, class := range means.Classes {
		classSizes[class]++
	}
	s.RowCount += rowCount
	for row, mean := range means.Value {
		classSize := classSizes[means.Class(row)]
		s.PairCount, s.KernelSum = s.PairCount+classSize-1, s.KernelSum+rowCount*mean-means.Diagonal[row]
		if rowCount*mean <= 0.9*classSize {
			s.DissimilarRowCount++
		}
	}
}
