package libsvm

import (
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// alignToTraining returns m with the columns of o.Training. A libsvm file declares neither its width nor, unless it uses index 0,
// its index base. m is shifted by one column if its non-zero pattern then fits that of o.Training at least 4 times better.
func alignToTraining(o raw.Options, m matrix.Matrix, base int) matrix.Matrix {
	if o.Training == nil || o.Training.Array == nil {
		return m
	}
	trainingFractions, fileFractions := computeNonZeroFractions(o.Training.Array.Matrix), computeNonZeroFractions(m)
	squaredError := func(shift int) (total float64) {
		for i := -1; i <= max(len(trainingFractions), len(fileFractions)); i++ {
			difference := getOrZero(trainingFractions, i+shift) - getOrZero(fileFractions, i)
			total += difference * difference
		}
		return total
	}
	shift := 2*base - 1 // the file was read as 1-based and the training data as 0-based, or the reverse
	if squaredError(shift) > squaredError(0)/4 {
		shift = 0
	}
	aligned := matrix.NewMatrix(matrix.Float64, m.Len(), len(trainingFractions))
	for row := range m.Len() {
		copy(aligned.Float64[row*aligned.Width+max(shift, 0):(row+1)*aligned.Width], m.Float64[row*m.Width+max(-shift, 0):(row+1)*m.Width])
	}
	return aligned
}

// computeNonZeroFractions returns the fraction of non-zero values in each column.
func computeNonZeroFractions(m matrix.Matrix) []float64 {
	fractions, values := make([]float64, m.Width), make([]float64, m.Width)
	for row := range m.Len() {
		m.CopyRow(values, row)
		for i, v := range values {
			if v != 0 {
				fractions[i] += 1 / float64(m.Len())
			}
		}
	}
	return fractions
}

func getOrZero(values []float64, i int) float64 {
	if i < 0 || i >= len(values) {
		return 0
	}
	return values[i]
}
