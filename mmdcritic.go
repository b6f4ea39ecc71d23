// Package mmdcritic selects prototypes, the rows that together represent a dataset best, and criticisms, the rows at which
// those prototypes and the data differ most in density. It measures both by the maximum mean discrepancy (MMD) under a kernel, a
// function that gives the similarity of two rows. It also finds uncovered groups: separate groups of rows far from every prototype.
//
//	result, err := mmdcritic.Select(ctx, x, mmdcritic.Options{PrototypeCount: 20, CriticismCount: 5})
//
// [Select] uses the same engine as the command "mmdcritic run", and returns the same rows as that command does for the same array
// and settings. It needs no database and writes no files.
//
// [TwoSample] tests whether two samples come from one distribution.
package mmdcritic

import (
	"context"

	"gonum.org/v1/gonum/mat"

	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

// Select returns prototypes and criticisms among the rows of x. It takes time quadratic and memory linear in the number of rows.
//
// x may be any gonum matrix. A contiguous [mat.Dense] and a [RowMajor] are read in place, and others are copied to float64.
// NaN is a missing value, which is replaced by its column's mean. Missing values, and every scale other than [ScaleNone] and
// [ScalePixel], need a float64 copy for the scaled values. An infinite value is an error.
//
// Select does not modify or retain x and options.Labels, and is safe for concurrent use. An invalid x or option gives an
// [*ArgumentError], or several combined by [errors.Join]. If ctx is cancelled, Select stops promptly and returns ctx.Err().
func Select(ctx context.Context, x mat.Matrix, options Options) (*Result, error) {
	data, err := newDataset(x, options.Labels)
	if err != nil {
		return nil, err
	}
	request, err := options.buildRequest()
	if err != nil {
		return nil, err
	}
	sweep, err := request.ExpandSweep(data.Summarize())
	if err != nil {
		return nil, options.convertError(err)
	}
	plan, err := engine.Prepare(ctx, data, sweep)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, options.convertError(err)
	}
	var result *Result
	err = plan.Execute(ctx, adaptProgress(options.OnProgress), func(_ int, r *model.RunResult) error {
		result = newResult(r)
		return nil
	})
	return result, err
}

// adaptProgress converts an OnProgress option, which may be nil, to the engine's callback.
func adaptProgress(onProgress func(fraction float64)) func(model.Progress) {
	return func(progress model.Progress) {
		if onProgress != nil {
			onProgress(progress.Fraction)
		}
	}
}
