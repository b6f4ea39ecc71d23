package ingest

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest/infer"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

var predictionNamePattern = raw.LazyRegexp(`(?i)^(y_?)?(pred(iction|icted)?s?|hat|outputs?)([ _](label|class))?$`)

// ReadPredictions reads a model's predictions for the rows of d from src: a file in any label format, or a table or array of class
// probabilities. As with labels, rows are joined on a key, or else by position. opts are the options that d was read with; the
// encoding, the decimal mark and the key columns apply to src too.
func ReadPredictions(ctx context.Context, src Source, d *dataset.Dataset, opts Options) (*dataset.Predictions, error) {
	var err error
	if opts.Budget, err = DefaultBudget(); err != nil {
		return nil, err
	}
	columns, err := readPredictionColumns(ctx, src, d, opts)
	if err != nil {
		return nil, raw.WrapError("predictions in "+src.Name, err)
	}
	return d.ParsePredictions(path.Base(src.Name), columns)
}

func readPredictionColumns(ctx context.Context, src Source, d *dataset.Dataset, opts Options) ([]dataset.Column, error) {
	companionOpts := opts.ForCompanion()
	companionOpts.IsPredictions = true
	file, err := readLabelTable(ctx, src, cmp.Or(d.InputRowCount, d.RowCount), companionOpts)
	if err != nil {
		return nil, err
	}
	if file.Array != nil {
		file.Columns = file.Array.Columns()
	}
	candidates := file.Columns
	if len(candidates) == 0 || file.RowCount == 0 {
		return nil, raw.ErrEmptyFile
	}
	if len(candidates) == 1 {
		file.Columns = nil // a single column is not a join key
	}
	// Only an identifier can be the key. Otherwise a copy of the data with an added column could be joined on a feature.
	file.Columns = slice.Filter(file.Columns, func(c dataset.Column) bool {
		return infer.IsJoinKeyName(c.Name) || d.IDs() != nil && isUnique(normalizeKeys(c)) && !raw.IsNumber(normalizeKeys(c)[0])
	})
	order, key, err := joinRows(&raw.Table{Dataset: *d}, file, opts.RoleRequests())
	if err != nil {
		return nil, err
	}
	for _, isLikely := range []func(dataset.Column) bool{
		func(c dataset.Column) bool { return c.Name != key && !infer.IsJoinKeyName(c.Name) },
		func(c dataset.Column) bool { return predictionNamePattern().MatchString(c.Name) },
	} {
		if rest := slice.Filter(candidates, isLikely); len(rest) > 0 {
			candidates = rest
		}
	}
	for _, c := range candidates {
		if row := slices.IndexFunc(c.Text, raw.IsNonNumeric); len(candidates) > 1 && row >= 0 {
			return nil, fmt.Errorf("it has several columns, %s, and %s, which is no probability: name the one with the predictions \"prediction\", or remove the others",
				raw.QuoteList(raw.ListColumnNames(candidates)), infer.ColumnInferrer{Column: &c, Table: file}.DescribeCell(row))
		}
	}
	for i := range candidates {
		c := infer.ColumnInferrer{Column: &candidates[i], Table: file, Decimal: opts.Decimal}
		c.Text = slice.Map(c.Text, func(cell string) string {
			if c.DeclaredType().IsMissing(cell) || len(candidates) > 1 && raw.IsMissingNumber(cell) {
				return ""
			}
			return cell
		})
		c.ClearMissingCodes(opts.Missing, raw.ParseAnyNumber)
		if err := c.NormalizeNumbers(); err != nil {
			return nil, err
		}
		candidates[i] = reorderColumn(candidates[i], order)
	}
	return candidates, nil
}
