package mmdcritic

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"gonum.org/v1/gonum/mat"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// TwoSampleOptions configures [TwoSample]. The zero value of each field means the default of the command "mmdcritic two-sample".
type TwoSampleOptions struct {
	// Alpha is the false alarm rate of the whole verdict, at most 0.5. The default is 0.05.
	Alpha float64
	// MinEffect is the smallest [TwoSampleResult.Effect] that counts as a difference, from 0 to 1.
	MinEffect float64
	// LabelsA and LabelsB hold the label of each row of a and of b. If neither is nil, their distributions are compared too.
	LabelsA, LabelsB []string
	// Scale is as in [Options], except for [ScaleLearned]. It is fitted to both samples together.
	Scale Scale
	// PermutationCount is the least number of permutations, at most 100,000. The default is 999. A small Alpha causes more.
	PermutationCount int
	// Seed seeds the permutations. The same input and options always give the same result.
	Seed uint64

	// Kernel, Gamma and GammaMultiplier are as in [Options]. They determine the result's MMD2, MMDPValue and witnesses,
	// and do not affect the verdict.
	Kernel                 Kernel
	Gamma, GammaMultiplier float64
	// Backend and OnProgress are as in [Options].
	Backend    Backend
	OnProgress func(fraction float64)
}

// A TwoSampleResult holds the verdict of [TwoSample], and where the samples differ.
type TwoSampleResult struct {
	// Differ reports whether PValue is at most Alpha and Effect is at least MinEffect.
	Differ bool
	// PValue combines tests of each column, of the correlations, of the labels, and of MMD at many gammas.
	PValue float64
	// Effect estimates a lower bound on the share of rows that would have to change to make the distributions equal.
	Effect float64
	// Evidence is a sentence on the difference that decided the verdict or, if Differ is false, came closest to doing so.
	Evidence string
	// Columns are the labels and the 20 columns that differ most significantly, the most significant first.
	Columns []ColumnDifference

	// MMD2 is the unbiased squared maximum mean discrepancy under the options' kernel at Gamma. MMDPValue tests it alone.
	MMD2, MMDPValue, Gamma float64
	// WitnessA and WitnessB hold each row's mean similarity to a minus its mean similarity to b.
	// With over 50,000 rows in all, they and MMD2 are approximate.
	WitnessA, WitnessB []float64
	// Notes are sentences of advice, such as that there are too few rows to find any difference.
	Notes []string
}

// A ColumnDifference compares the two samples' distributions of one column.
type ColumnDifference struct {
	Name        string  // "column 0", "column 1" and so on, or "label"
	PValue      float64 // adjusted for every test of the verdict
	Effect      float64 // as in TwoSampleResult
	Description string  // such as "the median is 4000 in A and 4400 in B"
}

// TwoSample tests whether the rows of a and of b come from one distribution, as the command "mmdcritic two-sample" does.
// The rows must be independent. Beyond 50,000 rows in all, it takes time linear in their number.
//
// a and b have the same columns and at least two rows each. They may be of any type that [Select] accepts, and NaN is a missing
// value. TwoSample treats its arguments, errors and cancellation as Select does.
func TwoSample(ctx context.Context, a, b mat.Matrix, options TwoSampleOptions) (*TwoSampleResult, error) {
	dataA, errA := newSide(a, "a", options.LabelsA, "Options.LabelsA")
	dataB, errB := newSide(b, "b", options.LabelsB, "Options.LabelsB")
	gamma, gammaErr := formatGamma("Gamma", options.Gamma, options.GammaMultiplier)
	if err := errors.Join(errA, errB, gammaErr); err != nil {
		return nil, err
	}
	r := model.DefaultTwoSampleRequest()
	r.Alpha, r.MinEffect, r.Permutations = cmp.Or(options.Alpha, r.Alpha), options.MinEffect, cmp.Or(options.PermutationCount, r.Permutations)
	r.Kernel, r.Gamma, r.Scale = cmp.Or(string(options.Kernel), r.Kernel), cmp.Or(gamma, r.Gamma), string(options.Scale)
	r.Seed, r.Backend = options.Seed, cmp.Or(string(options.Backend), r.Backend)
	settings, err := r.Validate(dataA.Summarize(), dataB.Summarize())
	if err != nil {
		return nil, Options{GammaMultiplier: options.GammaMultiplier}.convertError(err)
	}
	plan, err := engine.PrepareTwoSample(ctx, dataA, dataB, settings)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, &ArgumentError{Name: "b", Reason: err.Error()}
	}
	result, err := plan.Execute(ctx, adaptProgress(options.OnProgress))
	if err != nil {
		return nil, err
	}
	return &TwoSampleResult{
		Differ: settings.IsDrift(result.PValue, result.Effect), PValue: result.PValue, Effect: result.Effect, Evidence: result.Evidence.Description,
		Columns: slice.Map(result.Columns, func(c model.ColumnDifference) ColumnDifference {
			return ColumnDifference{c.Name, c.PValue, c.Effect, c.Description}
		}),
		MMD2: result.MMD2, MMDPValue: result.MMDPValue, Gamma: result.Gamma, Notes: result.Notes,
		WitnessA: slices.Clip(result.Witness[model.SideA]), WitnessB: result.Witness[model.SideB],
	}, nil
}

// newSide is newDataset for a matrix and labels whose arguments have the given names.
func newSide(x mat.Matrix, matrixName string, labels []string, labelsName string) (*dataset.Dataset, error) {
	d, err := newDataset(x, labels)
	if err != nil {
		return nil, renameArgument(renameArgument(err, "x", matrixName), "Options.Labels", labelsName)
	}
	if d.RowCount < 2 {
		return nil, &ArgumentError{matrixName, "the matrix has only one row: give at least two"}
	}
	return d, nil
}
