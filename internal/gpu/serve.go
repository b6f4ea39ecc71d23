package gpu

import (
	"context"
	"errors"
	"io"
	"os"
	"runtime/debug"
	"slices"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// A Device is a GPU that holds one set of features at a time.
type Device interface {
	Name() string
	// Load returns a back end for the features, and invalidates any earlier one. The device then calls heartbeat after each step
	// of its work, which distinguishes a long call from a hung one.
	Load(f matrix.Features, heartbeat func()) (backend.Backend, error)
	// Unload frees the memory of the loaded features, and invalidates their back end.
	Unload() error
	// MeasureRate returns the pairs per second at which the device sums RBF over float32 rows of RateWidth columns.
	MeasureRate() (float64, error)
}

// RateWidth is the column count at which a device's speed is measured.
const RateWidth = 384

// Serve runs in the helper: it opens the device, sends the handshake, and handles requests until the pipe closes. Calls are never
// cancelled; the parent kills the process instead.
func Serve(version string, open func() (Device, error)) error {
	s := server{
		connection: newConnection(os.NewFile(requestsDescriptor, "requests"), os.NewFile(repliesDescriptor, "replies")),
		features:   memoryMapping{file: os.NewFile(featuresDescriptor, "shared memory")},
		results:    memoryMapping{file: os.NewFile(resultsDescriptor, "shared memory")},
	}
	message := handshake{Version: versionWithDigest(version, helperSource)}
	var err error
	if s.device, err = open(); err == nil {
		message.Device = s.device.Name()
		message.PairsPerSecond, err = s.device.MeasureRate()
	}
	if err != nil {
		message.Failure = err.Error()
		return send(s.connection, message)
	}
	for err = send(s.connection, message); err == nil; {
		err = s.handleRequest()
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

type server struct {
	connection
	features, results memoryMapping

	device        Device
	backend       backend.Backend
	rowCount      int
	lastHeartbeat time.Time
}

func (s *server) handleRequest() error {
	r, err := receive[request](s.connection)
	if err != nil {
		return err
	}
	results, err := s.compute(context.Background(), r)
	if err == nil {
		err = copyShared(s.results.file.WriteAt, results, s.sendHeartbeat)
	}
	if err != nil {
		return send(s.connection, reply{Final: true, Failure: err.Error()})
	}
	return send(s.connection, reply{Final: true})
}

// sendHeartbeat tells the parent that the call is making progress. It is rate-limited to one per 20 ms.
func (s *server) sendHeartbeat() error {
	if time.Since(s.lastHeartbeat) < 20*time.Millisecond {
		return nil
	}
	s.lastHeartbeat = time.Now()
	return send(s.connection, reply{})
}

func (s *server) progress(done float64) {
	_ = send(s.connection, reply{Progress: done}) // a broken pipe also fails the final reply
}

// compute returns the results that it has not already written to shared memory.
func (s *server) compute(ctx context.Context, r request) (results [][]byte, err error) {
	switch r.Operation {
	case opLoad:
		return nil, s.load(r.Shape)
	case opUnload:
		return nil, s.unload()
	case opSums:
		all, err := s.backend.Sums(ctx, r.Kernels, r.Tiles, s.progress)
		return sumsAsByteSlices(all), err
	case opWeightedSums:
		query := r.Query.newQuery()
		if err := copyShared(s.results.file.ReadAt, queryAsByteSlices(query), s.sendHeartbeat); err != nil {
			return nil, err
		}
		all, err := s.backend.WeightedSums(ctx, query, s.progress)
		return sumsAsByteSlices(all), err
	case opSubsetSums:
		all, err := s.backend.SubsetSums(ctx, r.Kernels[0], r.Subsets, r.Tiles, s.progress)
		return asByteSlices(all.Within, all.Rows, all.First), err
	case opNeighbours:
		found, err := s.backend.Neighbours(ctx, r.Count, s.progress)
		return append(asByteSlices(found.Rows), asByteSlices(found.Squared)...), err
	case opGram:
		return nil, s.computeInPlace(len(r.Rows), func(dst [][]float64) error { return s.backend.Gram(ctx, r.Kernels[0], r.Rows, dst) })
	case opDistances:
		return nil, s.computeInPlace(len(r.Rows), func(dst [][]float64) error { return s.backend.Distances(ctx, r.Rows, dst) })
	case opManhattan:
		return nil, s.computeInPlace(len(r.Rows), func(dst [][]float64) error { return s.backend.Manhattan(ctx, r.Rows, dst) })
	case opNearest:
		targets, squared, err := s.backend.Nearest(ctx, r.Rows)
		return append(asByteSlices(targets), asByteSlices(squared)...), err
	}
	return nil, errors.ErrUnsupported
}

func (s *server) load(size featureShape) (err error) {
	if err := s.features.resize(size.Rows * size.Width * size.Precision.Size()); err != nil {
		return err
	}
	f := matrix.Features{Width: size.Width, Factor: size.Factor}
	switch size.Precision {
	case matrix.Uint8:
		f.Uint8 = s.features.memory
	case matrix.Float32:
		f.Float32 = reinterpret[float32](s.features.memory)
	case matrix.Float64:
		f.Float64 = reinterpret[float64](s.features.memory)
	}
	s.rowCount = size.Rows
	s.backend, err = s.device.Load(f, func() { _ = s.sendHeartbeat() }) // a broken pipe also fails the final reply
	return err
}

// unload returns the memory of the last job to the system, since the next may be long in coming.
func (s *server) unload() error {
	s.backend = nil
	debug.FreeOSMemory()
	return errors.Join(s.device.Unload(), s.features.resize(0), s.results.resize(0))
}

// computeInPlace has fill write a row of values for each query directly to shared memory, since every selection step requests one.
func (s *server) computeInPlace(queryCount int, fill func(dst [][]float64) error) error {
	if size := 8 * queryCount * s.rowCount; size > len(s.results.memory) {
		if err := s.results.resize(size); err != nil {
			return err
		}
	}
	return fill(slices.Collect(slices.Chunk(reinterpret[float64](s.results.memory)[:queryCount*s.rowCount], s.rowCount)))
}
