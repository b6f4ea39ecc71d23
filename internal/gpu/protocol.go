// Package gpu implements backend.Backend on an NVIDIA GPU, through the helper process mmdcritic-gpu.
//
// The CUDA library cannot be linked into mmdcritic itself: a program that links it does not start without a driver, and exits
// without a device. So Helper is the client, in the parent process, and Serve is the server. Only package cuda needs cgo.
package gpu

import (
	"encoding/gob"
	"io"
	"slices"
	"unsafe"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// The helper's file descriptors. Messages are gob-encoded on two pipes, since the CUDA library prints to standard output. Arrays
// can be gigabytes, so they are concatenated in two shared-memory files.
const (
	requestsDescriptor = 3 + iota
	repliesDescriptor
	featuresDescriptor
	resultsDescriptor
)

// A handshake is the helper's first message. Version and Failure must never change, since different versions use them to detect
// a mismatch.
type handshake struct {
	Version string
	Device  string
	Failure string // why the GPU cannot be used

	PairsPerSecond float64 // from Device.MeasureRate
}

type operation int

const (
	opLoad operation = iota // loads the features from shared memory
	opSums
	opGram
	opDistances
	opNearest
	opManhattan
	opSubsetSums
	opNeighbours
	opWeightedSums
	opUnload
)

// A request is one call. The helper sends any number of heartbeat replies, and then a final one.
type request struct {
	Operation operation
	Shape     featureShape
	Kernels   []kernel.Kernel
	Tiles     backend.TileRange
	Rows      []int
	Query     queryShape
	Subsets   backend.Subsets
	Count     int // of neighbours
}

// A featureShape describes features, without their values.
type featureShape struct {
	Precision   matrix.Precision
	Rows, Width int
	Factor      float64
}

// A queryShape is a backend.WeightedSumQuery without its arrays, which the parent writes to the shared memory for results.
type queryShape struct {
	Kernels       []kernel.Kernel
	HasWeights    []bool
	Rows, Sources rowSetShape
	Exact         bool
}

type rowSetShape struct {
	Start, Length int
	IsList        bool
}

func newQueryShape(q backend.WeightedSumQuery) queryShape {
	describe := func(s backend.RowSet) rowSetShape { return rowSetShape{s.Start, s.Len(), s.Indices != nil} }
	shape := queryShape{Rows: describe(q.Rows), Sources: describe(q.Sources), Exact: q.Exact}
	for _, k := range q.Kernels {
		shape.Kernels, shape.HasWeights = append(shape.Kernels, k.Kernel), append(shape.HasWeights, k.Weights != nil)
	}
	return shape
}

// newQuery returns a query of this shape, with zeros in its arrays.
func (shape queryShape) newQuery() backend.WeightedSumQuery {
	newRowSet := func(s rowSetShape) backend.RowSet {
		if s.IsList {
			return backend.RowSet{Indices: make([]int32, s.Length)}
		}
		return backend.RowSet{Start: s.Start, End: s.Start + s.Length}
	}
	q := backend.WeightedSumQuery{Kernels: make([]backend.WeightedKernel, len(shape.Kernels)), Rows: newRowSet(shape.Rows), Sources: newRowSet(shape.Sources), Exact: shape.Exact}
	for i, k := range shape.Kernels {
		if q.Kernels[i].Kernel = k; shape.HasWeights[i] {
			q.Kernels[i].Weights = make([]float64, shape.Sources.Length)
		}
	}
	return q
}

func queryAsByteSlices(q backend.WeightedSumQuery) [][]byte {
	memory := asByteSlices(q.Rows.Indices, q.Sources.Indices)
	for _, k := range q.Kernels {
		memory = append(memory, reinterpret[byte](k.Weights))
	}
	return memory
}

type reply struct {
	Progress float64 // 0 in a plain heartbeat
	Final    bool    // the results are in shared memory, unless Failure is set
	Failure  string
}

// A connection is one end of the two pipes.
type connection struct {
	decoder *gob.Decoder
	encoder *gob.Encoder
}

func newConnection(in io.Reader, out io.Writer) connection {
	return connection{gob.NewDecoder(in), gob.NewEncoder(out)}
}

func send[Message handshake | request | reply](c connection, message Message) error {
	return c.encoder.Encode(message)
}

func receive[Message handshake | request | reply](c connection) (message Message, err error) {
	err = c.decoder.Decode(&message)
	return message, err
}

// copyShared copies arrays to or from the start of a shared-memory file, given its WriteAt or ReadAt. It calls beforeChunk before
// each chunk, and stops if that returns an error.
func copyShared(copyAt func([]byte, int64) (int, error), arrays [][]byte, beforeChunk func() error) error {
	const chunkBytes = 16 << 20
	var offset int64
	for _, array := range arrays {
		for chunk := range slices.Chunk(array, chunkBytes) {
			if err := beforeChunk(); err != nil {
				return err
			}
			if _, err := copyAt(chunk, offset); err != nil {
				return err
			}
			offset += int64(len(chunk))
		}
	}
	return nil
}

type number interface {
	byte | int32 | float32 | float64
}

// reinterpret returns the same memory as a slice of another type.
func reinterpret[To, From number](values []From) []To {
	return unsafe.Slice((*To)(unsafe.Pointer(unsafe.SliceData(values))), uintptr(len(values))*unsafe.Sizeof(From(0))/unsafe.Sizeof(To(0)))
}

func asByteSlices[T number](arrays ...[]T) (memory [][]byte) {
	for _, a := range arrays {
		memory = append(memory, reinterpret[byte](a))
	}
	return memory
}

func sumsAsByteSlices(all []backend.Sums) (memory [][]byte) {
	for _, s := range all {
		memory = append(memory, asByteSlices(s.Value, s.Bound)...)
	}
	return memory
}
