// Package ndarray reads n-dimensional arrays: NumPy's .npy and .npz, and IDX, the format of MNIST.
package ndarray

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// Reader reads the elements of an array from a stream whose header has been consumed.
type Reader struct {
	*raw.Stream
	dtype          dtype
	shape          []int
	isFortranOrder bool // the first index varies fastest
}

// DetectFormat returns the function that opens an array file with this prefix, or nil if the file is not an array.
func DetectFormat(prefix []byte) func(*raw.Stream) (*Reader, error) {
	switch {
	case bytes.HasPrefix(prefix, npyMagic):
		return openNPY
	case isIDX(prefix):
		return openIDX
	default:
		return nil
	}
}

// validateShape checks the declared shape against the file size and the budget, before any allocation.
func (r *Reader) validateShape() error {
	if len(r.shape) == 0 || len(r.shape) > raw.MaxDimensions {
		return fmt.Errorf("the array has %d dimensions: provide one of 1 to %d, with rows as the first", len(r.shape), raw.MaxDimensions)
	}
	size := float64(r.dtype.size)
	for _, length := range r.shape {
		if length == 0 {
			return fmt.Errorf("the array is empty, of shape %v: provide one with rows and values", r.shape)
		}
		size *= float64(length)
	}
	if size > float64(r.MaxSize) {
		return raw.NewCorruptFileError(fmt.Errorf("its header declares the shape %v, which exceeds the file size", r.shape))
	}
	convertedSize := size / float64(r.dtype.size) * float64(r.dtype.precision().Size())
	return cmp.Or(r.Budget.CheckExpansion(size, r.StoredSize), r.Budget.CheckShape(r.rowCount(), convertedSize/float64(r.rowCount())))
}

func (r *Reader) rowCount() int { return r.shape[0] }

// Width returns the number of elements per row.
func (r *Reader) Width() int {
	width := 1
	for _, length := range r.shape[1:] {
		width *= length
	}
	return width
}

// ReadTable reads the array as a table whose rows are its first dimension.
func (r *Reader) ReadTable() (*raw.Table, error) {
	if r.dtype.isText() {
		return nil, errors.New("the array contains text: provide an array of numbers, or save the table as CSV")
	}
	m := matrix.NewMatrix(r.dtype.precision(), r.rowCount(), r.Width())
	var err error
	switch {
	case r.dtype.isNative() && !r.isFortranOrder:
		err = r.ReadFull(m.RawBytes(0, r.rowCount()))
	case m.Uint8 != nil:
		err = convertElements(r, m.Uint8)
	case m.Float32 != nil:
		err = convertElements(r, m.Float32)
	default:
		err = convertElements(r, m.Float64)
	}
	if err != nil {
		return nil, err
	}
	shape := r.shape[1:]
	if len(shape) == 0 {
		shape = []int{1}
	}
	return &raw.Table{RowCount: r.rowCount(), Array: &dataset.Array{Shape: shape, Matrix: m}}, r.ExpectEOF()
}

// convertElements decodes the elements into dst in row-major order, through a small buffer.
func convertElements[T uint8 | float32 | float64](a *Reader, dst []T) error {
	// The file consists of runs of elements that are a fixed stride apart in dst: one run in C order, one per column in Fortran order.
	runCount, stride := 1, 1
	if a.isFortranOrder {
		runCount, stride = a.Width(), a.Width()
	}
	size := a.dtype.size
	buffer := make([]byte, raw.BufferSize)
	for run := range runCount {
		position := a.mapFortranColumn(run)
		for remaining := len(dst) / runCount * size; remaining > 0; remaining -= len(buffer) {
			elements := buffer[:min(remaining, len(buffer))]
			if err := a.ReadFull(elements); err != nil {
				return err
			}
			for ; len(elements) > 0; elements, position = elements[size:], position+stride {
				value, exact := a.dtype.decodeNumber(elements[:size])
				if !exact {
					return fmt.Errorf("row %d contains the integer %s, which float64 would round: convert the array with astype(float) if that is harmless",
						position/a.Width(), a.dtype.formatElement(elements[:size]))
				}
				dst[position] = T(value)
			}
		}
	}
	return nil
}

// mapFortranColumn returns the row-major index, within a row, of column i in Fortran order.
func (r *Reader) mapFortranColumn(i int) (index int) {
	for _, length := range r.shape[1:] {
		index, i = index*length+i%length, i/length
	}
	return index
}

// ReadCells reads the array as a text column, which must have rowCount elements.
func (r *Reader) ReadCells(rowCount int) ([]string, error) {
	if r.rowCount() != rowCount || r.Width() != 1 {
		return nil, fmt.Errorf("the shape is %v, but the data has %d rows: provide one value a row", r.shape, rowCount)
	}
	cells, element := make([]string, rowCount), make([]byte, r.dtype.size)
	for i := range cells {
		if err := r.ReadFull(element); err != nil {
			return nil, err
		}
		cells[i] = r.dtype.formatElement(element)
	}
	return cells, r.ExpectEOF()
}
