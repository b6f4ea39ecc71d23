package infer

import (
	"context"
	"fmt"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

var embeddingNamePattern = raw.LazyRegexp(`(?i)(^|[^a-z])(emb|vec)|embed|vector|2vec|^features$`)

// minEmbeddingLength is the list length below which a column may hold coordinates or tags instead of an embedding.
const minEmbeddingLength = 32

// NewTypedTable allocates a table for a format with typed columns. It also returns the index of the list column that is the
// embedding, or -1.
func NewTypedTable(rowCount int, header []string, isList, isText []bool, opts raw.Options) (d *raw.Table, listColumn int, err error) {
	names := raw.MakeColumnNames(header, len(header))
	if listColumn, err = selectListColumn(names, isList, opts); err != nil {
		return nil, 0, err
	}
	keepText := TextColumns(opts, names)
	for i := range keepText {
		keepText[i] = keepText[i] || isText[i] || listColumn >= 0 // with an embedding, numeric columns are for display only
	}
	if d, err = raw.NewTable(rowCount, keepText, opts.Budget); err != nil {
		return nil, 0, err
	}
	for i, name := range names {
		d.Columns[i].Name = name
	}
	d.Decimal, d.UsedArrayOption = raw.DecimalPoint, listColumn >= 0
	return d, listColumn, nil
}

func selectListColumn(names []string, isList []bool, opts raw.Options) (int, error) {
	if opts.Features != nil || opts.KeepText {
		return -1, nil
	}
	requests := opts.RoleRequests()
	var candidates, conventional []string
	for i, name := range names {
		if isList[i] && opts.IsSelectedArray(name) {
			return i, nil
		}
		if isList[i] && requests[dataset.Fold(name)].Role == "" {
			candidates = append(candidates, name)
			if embeddingNamePattern().MatchString(name) {
				conventional = append(conventional, name)
			}
		}
	}
	if candidates == nil {
		return -1, nil
	}
	for _, choice := range [][]string{candidates, conventional} {
		if len(choice) == 1 && opts.Array == "" {
			return slices.Index(names, choice[0]), nil
		}
	}
	return 0, fmt.Errorf("the columns with lists of numbers are %s: pass --array with the one that has the features", raw.QuoteList(candidates))
}

// ResolveEmbedding selects a list column as the embedding, parsing it from text if necessary, and removes it from d.Columns. It
// returns a RoleError if the column may not be the intended features.
func ResolveEmbedding(ctx context.Context, d *raw.Table, opts raw.Options) error {
	if d.RowCount == 0 || d.Array != nil {
		return nil
	}
	if d.Embedding == nil {
		if err := parseLists(ctx, d, opts); err != nil || d.Embedding == nil {
			return err
		}
	}
	index := slices.IndexFunc(d.Columns, func(c dataset.Column) bool { return c.Text == nil && c.Numbers == nil })
	name, width := d.Columns[index].Name, d.Embedding.Width
	d.Columns = slices.Delete(d.Columns, index, index+1)
	if !opts.IsSelectedArray(name) && !opts.IsCompanion && width < minEmbeddingLength && !embeddingNamePattern().MatchString(name) && hasOwnFeatures(ctx, d, opts) {
		cause := fmt.Sprintf("column %s has lists of %d numbers, which may not be the features (if they are, pass --array %q)", raw.Quote(name), width, name)
		return &raw.RoleError{Column: name, Cause: cause, Roles: []dataset.Role{dataset.Ignored}}
	}
	opts.Notifyf("The features are the lists in column %s.", raw.Quote(name))
	return nil
}

// hasOwnFeatures reports whether the first rows have features without the embedding. An inference error counts as true, since only
// a numeric column causes one.
func hasOwnFeatures(ctx context.Context, d *raw.Table, opts raw.Options) bool {
	requests := opts.RoleRequests()
	trial := &raw.Table{Dataset: *d.Take(slice.Range(min(d.RowCount, 10*SampleRowCount))), Decimal: d.Decimal, DeclaredTypes: d.DeclaredTypes}
	trial.Columns = slices.DeleteFunc(trial.Columns, func(c dataset.Column) bool { return requests[dataset.Fold(c.Name)].Role != "" })
	return Roles(ctx, trial, raw.Options{Budget: opts.Budget}) != nil ||
		slices.ContainsFunc(trial.Columns, func(c dataset.Column) bool { return IsReplacedByEmbedding(c, requests) })
}

// IsReplacedByEmbedding reports whether c is an inferred feature or category, which an embedding replaces.
func IsReplacedByEmbedding(c dataset.Column, requests map[string]raw.RoleRequest) bool {
	return (c.Role == dataset.Feature || c.Role == dataset.Category) && requests[dataset.Fold(c.Name)].Role == ""
}
