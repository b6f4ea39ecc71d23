// Package ingest reads data files into datasets.
//
// Read detects the format and calls its subpackage (delimited, jsonl, parquet, xlsx, arff, libsvm, ndarray or images), which
// returns a raw.Table: values without roles. The remaining steps are the same for all formats: join the label and feature files,
// assign column roles (package infer), sample rows, decode images and validate.
package ingest

import (
	"cmp"
	"context"
	"errors"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest/images"
	"github.com/mmdcritic/mmdcritic/internal/ingest/infer"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

// Read detects the format of src from its content, parses it and returns a validated dataset.
func Read(ctx context.Context, src Source, opts Options) (d *dataset.Dataset, err error) {
	if err := opts.Validate(); err != nil {
		return nil, err
	}
	if opts.Budget == 0 {
		if opts.Budget, err = DefaultBudget(); err != nil {
			return nil, err
		}
	}
	if opts.Training == nil {
		d, err = readDataset(ctx, src, opts)
	} else {
		d, err = readWithFallbacks(ctx, src, opts.WithTrainingOptions())
	}
	if err != nil {
		return nil, cmp.Or(ctx.Err(), raw.WrapError(src.Name, err))
	}
	d.ReadOptions, d.OverridesMissing = opts.StoredOptions(), opts.Training != nil && len(opts.Missing) > 0
	return d, nil
}

func readDataset(ctx context.Context, src Source, opts Options) (*dataset.Dataset, error) {
	d, err := readRawTable(ctx, src, opts)
	if err != nil {
		return nil, err
	}
	if err := infer.ResolveEmbedding(ctx, d, opts); err != nil {
		return nil, err
	}
	if opts.Labels != nil {
		if err := readLabels(ctx, d, *opts.Labels, opts); err != nil {
			return nil, raw.WrapError("labels in "+opts.Labels.Name, err)
		}
	}
	if opts.Features != nil {
		if err := readFeatures(ctx, d, *opts.Features, opts); err != nil {
			return nil, raw.WrapError("features in "+opts.Features.Name, err)
		}
	}
	if err := infer.Roles(ctx, d, opts); err != nil {
		return nil, err
	}
	infer.DemoteRowCounters(d, opts)
	// Sample first, so that only the sampled images are decoded or get thumbnails.
	if err := sampleRows(d, opts.Sampling); err != nil {
		return nil, err
	}
	if err := images.DecodeAll(ctx, d, opts.Budget); err != nil {
		return nil, err
	}
	if err := applyEmbedding(ctx, d, opts.RoleRequests()); err != nil {
		return nil, err
	}
	packPixels(d)
	if err := d.Validate(); opts.Training == nil || !errors.Is(err, dataset.ErrNoFeatures) { // column matching reports which columns are absent
		return &d.Dataset, err
	}
	return &d.Dataset, nil
}
