package selection

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/mmdcritic/mmdcritic/internal/model"
)

// A Method is an algorithm that selects prototypes.
type Method struct {
	// Select returns params.Count prototypes.
	Select func(ctx context.Context, problem *Problem, params MethodParams) (Prototypes, error)
	// EstimateCost returns the approximate cost of selecting count prototypes from rowCount rows of width features.
	EstimateCost func(rowCount, width, count int) Cost
	// ProbeMethod is a method that needs the means about as accurately, and is fast on few rows. The landmark screen's probe runs it.
	ProbeMethod model.Method
}

// MethodParams are the arguments of Method.Select.
type MethodParams struct {
	Count int
	Seed  uint64
	// OnSelect is called once per prototype. A method that finds all of them together spreads the calls over its running time.
	OnSelect func()
}

// methods has an entry for each of model.Methods.
var methods = map[model.Method]Method{
	model.MMDCritic:   {selectGreedy, estimateGreedyCost, model.MMDCritic},
	model.Refined:     {selectRefined, estimateRefinedCost, model.MMDCritic},
	model.ProtoDash:   {selectProtoDash, estimateWeightedCost, model.ProtoDash},
	model.ProtoGreedy: {selectProtoGreedy, estimateWeightedCost, model.ProtoGreedy},
	model.KMedoids:    {selectKMedoids, estimateKMedoidsCost, model.Random},
	model.Random:      {selectRandom, estimateGreedyCost, model.Random},
}

// LookupMethod returns the implementation of a method, or an error if it has none.
func LookupMethod(name model.Method) (Method, error) {
	method, found := methods[name]
	if !found {
		return Method{}, fmt.Errorf("method %q is not implemented", name)
	}
	return method, nil
}

func (p MethodParams) newRandom() *rand.Rand { return rand.New(rand.NewPCG(p.Seed, 0)) }

// newProgressFunc returns a function that converts the completed fraction of a method's work into calls of OnSelect.
func (p MethodParams) newProgressFunc() func(fraction float64) {
	reportedCount := 0
	return func(fraction float64) {
		for ; reportedCount < int(fraction*float64(p.Count)); reportedCount++ {
			p.OnSelect()
		}
	}
}
