package raw

import (
	"fmt"
	"slices"
)

// DensifyVector returns the size numbers of a Spark sparse vector, reusing buffer. The caller has checked size against the budget.
func DensifyVector(buffer []float64, size int, indices []int32, values []float64) ([]float64, error) {
	if size < 0 || len(indices) != len(values) {
		return nil, fmt.Errorf("a sparse vector of size %d has %d indices for %d values: export it again", size, len(indices), len(values))
	}
	dense := slices.Grow(buffer[:0], size)[:size]
	clear(dense)
	for i, index := range indices {
		if index < 0 || int(index) >= size {
			return nil, fmt.Errorf("a sparse vector of size %d has the index %d: export it again", size, index)
		}
		dense[index] = values[i]
	}
	return dense, nil
}

// SparkVectorFields are the fields of the struct in which Spark stores a vector. A dense vector has a null size and no indices.
var SparkVectorFields = []string{"type", "size", "indices", "values"}
