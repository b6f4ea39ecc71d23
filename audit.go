package mmdcritic

import (
	"cmp"
	"context"
	"slices"

	"gonum.org/v1/gonum/mat"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

// AuditOptions configures [Audit]. The zero value of each field means the default of the command "mmdcritic audit".
type AuditOptions struct {
	// Labels holds the class or the number of each row, as in [Options]. If it is nil, labels are not checked.
	Labels []string
	// Probabilities, if not nil, holds a model's out-of-sample probabilities, with a row for each row of x and a column for each
	// of Classes. They are combined with the audit's own predictions.
	Probabilities mat.Matrix
	// Classes holds the label of each column of Probabilities.
	Classes []string
	// Test, if not nil, holds rows to look for in x. It is read as x is, and must have as many columns.
	Test mat.Matrix

	// Top is the maximum length of each list, at most 10,000. The default is 50. It affects no count and no row's scores.
	Top int
	// Scale is the preprocessing applied before rows are compared, as in [Options]. It cannot be [ScaleLearned].
	Scale Scale
	// Seed seeds the random choices of the label models. The same input and options always give the same result.
	Seed uint64
	// Backend selects the CPU or the GPU for finding neighbours. The default is [BackendAuto].
	Backend Backend
	// OnProgress, if not nil, is called often with the completed fraction from 0 to 1, by one goroutine at a time.
	OnProgress func(fraction float64)
}

// Audit finds suspect labels, outliers and duplicates among the rows of x, and the test rows that repeat them. It takes time
// quadratic in the number of rows up to 50,000. Past that, the CPU finds neighbours approximately, in about linear time.
//
// It reads x, reports errors and stops as [Select] does, and is also safe for concurrent use.
func Audit(ctx context.Context, x mat.Matrix, options AuditOptions) (*AuditResult, error) {
	input, err := options.buildInput(x)
	if err != nil {
		return nil, err
	}
	request := model.DefaultAuditRequest()
	request.Top, request.Scale, request.Seed, request.Backend = cmp.Or(options.Top, request.Top), string(options.Scale), options.Seed, cmp.Or(string(options.Backend), request.Backend)
	settings, err := request.Validate(input.Dataset.Summarize())
	if err != nil {
		return nil, Options{}.convertError(err)
	}
	plan, err := engine.PrepareAudit(ctx, input, settings)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, Options{}.convertError(err)
	}
	result, err := plan.Execute(ctx, nil, func(progress model.Progress) {
		if options.OnProgress != nil {
			options.OnProgress(progress.Fraction)
		}
	})
	if err != nil {
		return nil, err
	}
	return newAuditResult(result), nil
}

func (o AuditOptions) buildInput(x mat.Matrix) (input model.AuditInput, err error) {
	if input.Dataset, err = newDataset(x, o.Labels); err != nil {
		return input, err
	}
	if o.Test != nil {
		if input.TestDataset, err = newDataset(o.Test, nil); err != nil {
			return input, renameArgument(err, "x", "Options.Test")
		}
		if width, expected := input.TestDataset.Array.Width, input.Dataset.Array.Width; width != expected {
			return input, newOptionError("Test", "it has %d columns, but x has %d", width, expected)
		}
	}
	if o.Probabilities != nil {
		input.Predictions, err = o.parseProbabilities(input.Dataset)
	}
	return input, err
}

func (o AuditOptions) parseProbabilities(d *dataset.Dataset) (*dataset.Predictions, error) {
	values, err := convertMatrix(o.Probabilities)
	switch _, unknownCount := dataset.CanonicalizeCells(o.Classes, o.Labels); {
	case err != nil:
		return nil, renameArgument(err, "x", "Options.Probabilities")
	case values.Len() != d.RowCount || values.Width < 2:
		return nil, newOptionError("Probabilities", "it is %d × %d, but needs %d rows and at least 2 columns", values.Len(), values.Width, d.RowCount)
	case len(o.Classes) != values.Width:
		return nil, newOptionError("Classes", "there are %d classes for %d columns of probabilities", len(o.Classes), values.Width)
	case unknownCount > 0 || slices.Contains(o.Classes, ""):
		return nil, newOptionError("Classes", "every class must occur in Options.Labels")
	}
	columns := (&dataset.Array{Matrix: values}).Columns()
	for i, class := range o.Classes {
		columns[i].Name = class
	}
	predictions, err := d.ParsePredictions("", columns)
	if err != nil {
		return nil, newOptionError("Probabilities", "%v", err)
	}
	return predictions, nil
}
