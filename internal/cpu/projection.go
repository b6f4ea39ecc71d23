package cpu

import (
	"context"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
)

// projectionTileRows is the number of rows that are projected together. It is a multiple of every float64 routine's groupWidth.
const projectionTileRows = 32

// A ProjectionBasis maps a row z to the coordinates Factor × k(landmarks, z).
type ProjectionBasis struct {
	Kernel kernel.Kernel
	Factor []float64 // lower triangular, with a row and a column for each landmark, in row-major order
}

// A ProjectionQuery is the argument of Backend.Project.
type ProjectionQuery struct {
	Bases           []ProjectionBasis // of one metric, so that they share distances
	Landmarks, Rows backend.RowSet
	KeepCoordinates bool
}

// A Projection is the result for one ProjectionBasis.
type Projection struct {
	SquaredNorms []float64 // of each row's coordinates
	LandmarkSums []float64 // each landmark's kernel values, summed over the rows
	Coordinates  []float64 // row-major; nil unless KeepCoordinates is set
}

// Project computes the rows' coordinates in each basis in float64. It holds the kernel values of only a few rows at a time.
func (b *Backend) Project(ctx context.Context, query ProjectionQuery) ([]Projection, error) {
	const maxTaskCount = 256
	rowCount, landmarkCount := query.Rows.Len(), query.Landmarks.Len()
	taskRows := roundUp(max(rowCount/maxTaskCount, 4*projectionTileRows), projectionTileRows)
	taskCount := roundUp(rowCount, taskRows) / taskRows
	terms, projections := make([]projectionTerm, len(query.Bases)), make([]Projection, len(query.Bases))
	for i, basis := range query.Bases {
		projections[i] = Projection{SquaredNorms: make([]float64, rowCount), LandmarkSums: make([]float64, landmarkCount)}
		if query.KeepCoordinates {
			projections[i].Coordinates = make([]float64, rowCount*landmarkCount)
		}
		terms[i] = projectionTerm{projections[i], b.newEvaluator(basis.Kernel), packTriangle(basis.Factor, landmarkCount), make([]float64, taskCount*landmarkCount)}
	}
	err := parallel.For(ctx, taskCount, func() func(int) {
		worker := b.newProjectionWorker(query)
		return func(task int) {
			for from, end := task*taskRows, min((task+1)*taskRows, rowCount); from < end && ctx.Err() == nil; from += projectionTileRows {
				worker.loadTile(query.Rows.Slice(from, min(from+projectionTileRows, end)))
				for _, term := range terms {
					worker.evaluateKernel(term, term.taskSums[task*landmarkCount:][:landmarkCount])
					worker.multiplyByFactor(term, from)
				}
			}
		}
	})
	for _, term := range terms {
		for task := range taskCount {
			floats.Add(term.LandmarkSums, term.taskSums[task*landmarkCount:][:landmarkCount])
		}
	}
	return projections, err
}

// A projectionTerm is the state of one basis during Project.
type projectionTerm struct {
	Projection
	evaluate     func(values []float64)
	factorStrips [][]float64
	taskSums     []float64 // LandmarkSums by task, so that the total does not depend on the thread count
}

// packTriangle splits a lower triangular matrix of the given order into strips, each without the zero columns at its right.
func packTriangle(triangle []float64, order int) (strips [][]float64) {
	for first := 0; first < order; first += stripRows {
		depth := min(first+stripRows, order)
		strip := make([]float64, stripRows*depth)
		for row := first; row < depth; row++ {
			copy(strip[(row-first)*depth:], triangle[row*order:][:row+1])
		}
		strips = append(strips, strip)
	}
	return strips
}

// A projectionWorker is one goroutine's state in Project.
type projectionWorker struct {
	landmarkCount int
	panel         panel[float64] // its columns are the tile's rows, and it has gathered the landmarks
	dot           tileRoutine[float64, float64, float64]
	tileRows      []int

	metricValues []float64 // by landmark, and then by row of the tile
	kernelValues []float64 // in the layout of a panel for dot, with one column for each row of the tile
	products     []float64
}

func (b *Backend) newProjectionWorker(query ProjectionQuery) *projectionWorker {
	landmarkCount, metric := query.Landmarks.Len(), query.Bases[0].Kernel.Family.Metric()
	w := &projectionWorker{
		landmarkCount: landmarkCount,
		panel:         b.metricKernels(metric).exactKernelFor(projectionTileRows).newPanel(projectionTileRows),
		dot:           b.instructionSet.floats[kernel.DotProduct].exactFloat64,
		metricValues:  newAlignedSlice[float64](roundUp(landmarkCount, stripRows) * projectionTileRows),
		kernelValues:  newAlignedSlice[float64](roundUp(landmarkCount*projectionTileRows, applyStep)),
	}
	if bulk, found := b.instructionSet.bulk[kernel.DotProduct]; found {
		w.dot = tileRoutine[float64, float64, float64]{bulk.groupWidth, bulk.exactFloat64}
	}
	w.products = newAlignedSlice[float64](stripRows * w.dot.groupWidth)
	w.panel.gather(query.Landmarks)
	return w
}

// loadTile computes the metric between the landmarks and rows.
func (w *projectionWorker) loadTile(rows backend.RowSet) {
	w.tileRows = w.tileRows[:0]
	for i := range rows.Len() {
		w.tileRows = append(w.tileRows, rows.At(i))
	}
	w.panel.load(w.tileRows)
	w.panel.computeGathered(w.metricValues, 0, w.landmarkCount, 0, projectionTileRows)
}

// evaluateKernel fills kernelValues, and adds each landmark's values to sums.
func (w *projectionWorker) evaluateKernel(term projectionTerm, sums []float64) {
	groupWidth := w.dot.groupWidth
	for first := 0; first < len(w.tileRows); first += groupWidth {
		group := w.kernelValues[first*w.landmarkCount:]
		for landmark := range w.landmarkCount {
			copy(group[landmark*groupWidth:], w.metricValues[landmark*projectionTileRows+first:][:groupWidth])
		}
	}
	term.evaluate(w.kernelValues)
	for first := 0; first < len(w.tileRows); first += groupWidth {
		group, count := w.kernelValues[first*w.landmarkCount:], min(groupWidth, len(w.tileRows)-first)
		for landmark := range sums {
			var sum float64
			for _, value := range group[landmark*groupWidth:][:count] {
				sum += value
			}
			sums[landmark] += sum
		}
	}
}

// multiplyByFactor computes the coordinates of the tile, whose first row has the index firstRow in the query.
func (w *projectionWorker) multiplyByFactor(term projectionTerm, firstRow int) {
	groupWidth := w.dot.groupWidth
	for index, strip := range term.factorStrips {
		depth := len(strip) / stripRows
		for first := 0; first < len(w.tileRows); first += groupWidth {
			w.dot.run(w.products, strip, w.kernelValues[first*w.landmarkCount:][:depth*groupWidth], depth, groupWidth)
			squaredNorms := term.SquaredNorms[firstRow+first:][:min(groupWidth, len(w.tileRows)-first)]
			for axis := index * stripRows; axis < depth; axis++ {
				coordinates := w.products[(axis-index*stripRows)*groupWidth:][:len(squaredNorms)]
				for i, coordinate := range coordinates {
					squaredNorms[i] += coordinate * coordinate
				}
				if term.Coordinates != nil {
					for i, coordinate := range coordinates {
						term.Coordinates[(firstRow+first+i)*w.landmarkCount+axis] = coordinate
					}
				}
			}
		}
	}
}
