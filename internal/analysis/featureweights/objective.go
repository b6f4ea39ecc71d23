package featureweights

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	g "gorgonia.org/gorgonia"
	"gorgonia.org/tensor"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// An ncaObjective is the function that the weights maximize on a batch of queries a and references b, as a gorgonia graph:
//
//	Σᵢ Σⱼ k(aᵢ, bⱼ) labelAgreement(i, j) / Σⱼ k(aᵢ, bⱼ),  with k(a, b) = exp(-Σ vₜ (aₜ - bₜ)²)
//
// The squared weights v are normalized so that Σ vₜ variance(t) equals the sharpness. One column's weight can then rise only as
// others fall, and the kernel cannot become narrow enough to fit noise.
type ncaObjective struct {
	*trainingSample
	drawBatch              func() []int // returns the queries, followed by the references
	maxValue               float64      // approximate; reached if each query's neighbours all have its label
	machine                g.VM
	logWeights             *g.Node // log v before normalization, for each feature
	a, b                   *g.Node // the features of the queries and of the references
	aSquare                *g.Node
	bSquare                *g.Node
	agreement              *g.Node
	value, featureGradient g.Value
}

// chooseSharpness returns Σ vₜ variance(t). A sharper kernel resolves finer structure. More rows support one, and so does a
// continuous target, which carries more information than classes.
func chooseSharpness(rows int, isContinuous bool) float64 {
	total := min(12, 1.3*math.Log(float64(rows)))
	if isContinuous {
		return 2 * total
	}
	return total
}

// graphBuildMutex serializes building graphs, since gorgonia.Grad writes to a constant node that all graphs share.
var graphBuildMutex sync.Mutex

func newNCAObjective(p *trainingSample, random *rand.Rand) (*ncaObjective, error) {
	graphBuildMutex.Lock()
	defer graphBuildMutex.Unlock()
	rowCount := p.features.Len()
	queryCount := min(maxQueryCount, (rowCount+2)/3)
	referenceCount := min(maxReferenceCount, rowCount-queryCount)
	graph, width := g.NewGraph(), max(2, p.features.Width) // gorgonia treats a vector of length 1 as a scalar
	newInput := func(name string, fill float64, shape ...int) *g.Node {
		values := tensor.New(tensor.WithShape(shape...), tensor.WithBacking(slices.Repeat([]float64{fill}, tensor.Shape(shape).TotalSize())))
		return g.NewTensor(graph, g.Float64, len(shape), g.WithName(name), g.WithShape(shape...), g.WithValue(values))
	}
	o := &ncaObjective{
		trainingSample: p, logWeights: newInput("logs", 0, width), agreement: newInput("agreement", 0, queryCount, referenceCount),
		a: newInput("a", 0, queryCount, width), aSquare: newInput("a²", 0, queryCount, width),
		b: newInput("b", 0, referenceCount, width), bSquare: newInput("b²", 0, referenceCount, width),
	}
	order := slice.Range(rowCount)
	o.drawBatch = func() []int { return drawRows(order, queryCount+referenceCount, random) }
	for row := range rowCount {
		o.maxValue += p.labelAgreement(row, row) * float64(queryCount) / float64(rowCount)
	}
	variances := newInput("variances", 0, width)
	copy(nodeValues(variances), p.variances)
	// Multiplying by a vector of ones is much faster than gorgonia's broadcast and sum operations.
	queryOnes, referenceOnes := newInput("each query", 1, queryCount), newInput("each reference", 1, referenceCount)
	must := g.Must // the shapes are fixed above, so only a programming error can panic

	v := must(g.Exp(o.logWeights))
	v = must(g.Mul(v, must(g.Div(g.NewConstant(p.sharpness), must(g.Mul(v, variances))))))
	weighted := must(g.HadamardProd(o.a, buildOuterProduct(queryOnes, must(g.Add(v, v)))))
	squaredNorms := must(g.Add(buildOuterProduct(must(g.Mul(o.aSquare, v)), referenceOnes), buildOuterProduct(queryOnes, must(g.Mul(o.bSquare, v)))))
	k := must(g.Exp(must(g.Sub(must(g.Mul(weighted, must(g.Transpose(o.b)))), squaredNorms))))
	numerators := must(g.Mul(must(g.HadamardProd(k, o.agreement)), referenceOnes))
	denominators := must(g.Add(must(g.Mul(k, referenceOnes)), g.NewConstant(1e-100))) // an outlier has no neighbours at all
	total := must(g.Sum(must(g.HadamardDiv(numerators, denominators))))

	gradients, err := g.Grad(total, o.logWeights)
	if err != nil {
		return nil, err
	}
	// The full graph also has the gradients with respect to the rows, which would double the cost.
	o.machine = g.NewTapeMachine(graph.SubgraphRoots(g.Read(total, &o.value), g.Read(gradients[0], &o.featureGradient)))
	return o, nil
}

// buildOuterProduct replaces g.OuterProd, whose gradient is wrong unless the result is square.
func buildOuterProduct(column, row *g.Node) *g.Node {
	return g.Must(g.Mul(g.Must(g.Reshape(column, tensor.Shape{column.Shape()[0], 1})), g.Must(g.Reshape(row, tensor.Shape{1, row.Shape()[0]}))))
}

func (o *ncaObjective) close() { _ = o.machine.Close() } // it holds only memory

// evaluate returns the objective on batch, and its gradient with respect to each column's log squared weight.
func (o *ncaObjective) evaluate(logWeights []float64, batch []int) (value float64, gradient []float64, err error) {
	queries, references := batch[:o.a.Shape()[0]], batch[o.a.Shape()[0]:]
	maxLogWeight, featureLogWeights := slices.Max(logWeights), nodeValues(o.logWeights)
	for i, column := range o.featureColumns {
		featureLogWeights[i] = logWeights[column] - maxLogWeight
	}
	o.loadRows(o.a, o.aSquare, queries)
	o.loadRows(o.b, o.bSquare, references)
	agreement := nodeValues(o.agreement)
	for i, query := range queries {
		for j, reference := range references {
			agreement[i*len(references)+j] = o.labelAgreement(query, reference)
		}
	}
	defer o.machine.Reset()
	if err := o.machine.RunAll(); err != nil {
		return 0, nil, err
	}
	gradient, featureGradient := make([]float64, len(logWeights)), o.featureGradient.Data().([]float64)
	for i, column := range o.featureColumns {
		gradient[column] += featureGradient[i]
	}
	return o.value.Data().(float64), gradient, nil
}

func (o *ncaObjective) loadRows(points, squares *g.Node, rows []int) {
	values, squared, width := nodeValues(points), nodeValues(squares), points.Shape()[1]
	for i, row := range rows {
		o.features.CopyRow(values[i*width:], row)
	}
	for i, v := range values {
		squared[i] = v * v
	}
}

func nodeValues(input *g.Node) []float64 { return input.Value().Data().([]float64) }
