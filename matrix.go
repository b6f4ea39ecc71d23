package mmdcritic

import (
	"gonum.org/v1/gonum/mat"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// RowMajor is a [mat.Matrix] over float32 or uint8 values, which [Select] reads in place without converting them to float64.
type RowMajor[T float32 | uint8] struct {
	// Data holds the rows one after another. Its length must be a multiple of ColumnCount.
	Data []T
	// ColumnCount is the number of values in each row.
	ColumnCount int
}

// Dims returns the numbers of rows and columns.
func (m RowMajor[T]) Dims() (rowCount, columnCount int) {
	if m.ColumnCount <= 0 {
		return 0, 0
	}
	return len(m.Data) / m.ColumnCount, m.ColumnCount
}

// At returns the value at row i and column j. Like other gonum matrices, it panics if either is out of range.
func (m RowMajor[T]) At(i, j int) float64 {
	return float64(m.Data[i*m.ColumnCount:][:m.ColumnCount][j])
}

// T returns the transpose, without copying.
func (m RowMajor[T]) T() mat.Matrix { return mat.Transpose{Matrix: m} }

// An inPlaceMatrix is a RowMajor of either element type, or a pointer to one.
type inPlaceMatrix interface {
	view() (matrix.Matrix, error)
}

func (m RowMajor[T]) view() (matrix.Matrix, error) {
	if len(m.Data)%m.ColumnCount != 0 {
		return matrix.Matrix{}, newMatrixError("len(Data) is %d, which is not a multiple of ColumnCount %d", len(m.Data), m.ColumnCount)
	}
	view := matrix.Matrix{Width: m.ColumnCount}
	switch data := any(m.Data).(type) {
	case []float32:
		view.Float32 = data
	case []uint8:
		view.Uint8 = data
	}
	return view, nil
}

// newDataset returns the dataset that the command builds from an array file and a label file. It may share their memory.
func newDataset(x mat.Matrix, labels []string) (*dataset.Dataset, error) {
	values, err := convertMatrix(x)
	if err != nil {
		return nil, err
	}
	d := &dataset.Dataset{RowCount: values.Len(), Array: &dataset.Array{Shape: []int{values.Width}, Matrix: values}}
	if labels != nil {
		if len(labels) != d.RowCount {
			return nil, newOptionError("Labels", "there are %d labels for %d rows", len(labels), d.RowCount)
		}
		d.Columns = []dataset.Column{{Name: "label", Role: dataset.Label, Text: labels}}
	}
	if err := d.Validate(); err != nil {
		return nil, newMatrixError("%v", err)
	}
	return d, nil
}

// convertMatrix returns the values of x in row-major order. It copies them only if x has another layout.
func convertMatrix(x mat.Matrix) (values matrix.Matrix, err error) {
	if x == nil {
		return values, newMatrixError("the matrix is nil")
	}
	// gonum reports misuse by panicking, as for a nil *mat.Dense or the transpose of nil.
	defer func() {
		if cause := recover(); cause != nil {
			err = newMatrixError("the %T is nil or malformed: %v", x, cause)
		}
	}()
	rowCount, columnCount := x.Dims()
	if rowCount <= 0 || columnCount <= 0 {
		return values, newMatrixError("the matrix is empty: it has %d rows and %d columns", rowCount, columnCount)
	}
	switch x := x.(type) {
	case inPlaceMatrix:
		return x.view()
	case mat.RawMatrixer:
		if raw := x.RawMatrix(); raw.Stride == columnCount {
			return matrix.Matrix{Width: columnCount, Float64: raw.Data[:rowCount*columnCount]}, nil
		}
	}
	return matrix.Matrix{Width: columnCount, Float64: mat.DenseCopyOf(x).RawMatrix().Data}, nil
}
