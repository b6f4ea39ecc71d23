package ingest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest/images"
	"github.com/mmdcritic/mmdcritic/internal/ingest/infer"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
	"github.com/mmdcritic/mmdcritic/internal/slice"
	"github.com/mmdcritic/mmdcritic/internal/thumbnail"
)

// readFeatures reads the --features file src, joins its rows to those of d, and stores its numbers in d.Embedding.
func readFeatures(ctx context.Context, d *raw.Table, src Source, opts Options) error {
	requests, companionOpts := opts.RoleRequests(), opts.ForCompanion()
	if !d.UsedArrayOption {
		companionOpts.Array, companionOpts.TrainingArray, d.UsedArrayOption = opts.Array, opts.TrainingArray, true
	}
	file, err := readRawTable(ctx, src, companionOpts)
	if err != nil {
		return err
	}
	if file.RowCount == 0 {
		return raw.ErrEmptyFile
	}
	if err := infer.ResolveEmbedding(ctx, file, companionOpts); err != nil {
		return err
	}
	order, _, err := joinRows(d, file, requests)
	if err != nil {
		return err
	}
	addRequestedColumns(d, file.Columns, order, requests)
	file.Columns = slices.DeleteFunc(file.Columns, func(c dataset.Column) bool { return requests[dataset.Fold(c.Name)].Role != "" })
	if err := infer.Roles(ctx, file, Options{Array: companionOpts.Array, Missing: opts.Missing, Budget: opts.Budget}); err != nil {
		return err
	}
	infer.DemoteRowCounters(file, companionOpts)
	if file.Array = cmp.Or(file.Embedding, file.Array); file.Array != nil {
		file.Columns = nil
	} else if err := checkFeatureColumns(file.Columns, opts); err != nil {
		return err
	}
	m := file.Numbers()
	if !slices.Equal(order, slice.Range(file.RowCount)) {
		m = m.Take(order)
	}
	if m.Uint8 != nil {
		m = m.ToFloat32() // uint8 values would be interpreted as pixels
	}
	d.Embedding = &dataset.Array{Shape: []int{m.Width}, Matrix: m}
	return nil
}

// checkFeatureColumns rejects a numeric column that is probably not part of the embedding: one with a label's name, or one outside
// a numbered series such as e0, e1, e2.
func checkFeatureColumns(columns []dataset.Column, opts Options) error {
	names := raw.ListColumnNames(slice.Filter(columns, raw.IsFeature))
	if len(names) == 0 {
		return errors.New("it has no numbers: provide an array, or a table of numbers")
	}
	trimIndex := func(name string) string { return strings.TrimRight(name, "0123456789") }
	seriesPrefix := trimIndex(names[len(names)/2])
	seriesLength := slice.Count(names, func(name string) bool { return trimIndex(name) == seriesPrefix })
	for _, name := range names {
		if trimIndex(name) != seriesPrefix && 2*seriesLength > len(names) || infer.IsLabelName(name) && name != "y" {
			return fmt.Errorf("column %s may not be a feature: pass --ignore %q, --label %[2]q or --feature %[2]q", raw.Quote(name), name)
		}
	}
	opts.Notifyf("The features are the columns %s.", raw.QuoteList(names))
	return nil
}

// applyEmbedding replaces the features of d by d.Embedding, if it is set. The original values remain for display, as thumbnails or
// as ignored columns.
func applyEmbedding(ctx context.Context, d *raw.Table, requests map[string]raw.RoleRequest) error {
	if d.Embedding == nil {
		return nil
	}
	if pixels := d.Image(); pixels != nil {
		thumbnails := make([][]byte, d.RowCount)
		if err := raw.RunParallel(ctx, d.RowCount, func(row int) (err error) {
			thumbnails[row], err = thumbnail.Encode(thumbnail.Shrink(pixels.Draw(&d.Dataset, row), images.ThumbnailSide))
			return err
		}); err != nil {
			return err
		}
		d.Thumbnails, d.Columns = thumbnails, slices.DeleteFunc(d.Columns, raw.IsFeature)
	}
	for i, c := range d.Columns {
		if infer.IsReplacedByEmbedding(c, requests) {
			d.Columns[i] = dataset.Column{Name: c.Name, Role: dataset.Ignored, Text: c.Cells()}
		}
	}
	d.Array = d.Embedding
	return nil
}
