package repo

import (
	"context"
	"reflect"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// mergeReadOptions adds the given options to those stored with a dataset, and returns the dataset with the result.
func mergeReadOptions(ctx context.Context, tx transaction, stored Dataset, options dataset.ReadOptions) (Dataset, error) {
	if reflect.ValueOf(options).IsZero() {
		return stored, nil
	}
	record, err := tx.MergeReadOptions(ctx, query.MergeReadOptionsParams{
		ID: stored.ID, MissingCodes: slice.Map(options.Missing, escape), ArrayName: escape(options.Array), SheetName: escape(options.Sheet),
		TextEncoding: options.Encoding, DecimalMark: options.Decimal, HasHeader: options.Header,
	})
	if err != nil {
		return Dataset{}, replaceNoRows(err, newDatasetNotFoundError(stored.ID))
	}
	stored.ReadOptions = decodeReadOptions(record)
	return stored, nil
}

func decodeReadOptions(d query.StoreDataset) dataset.ReadOptions {
	options := dataset.ReadOptions{
		Array: unescape(d.ArrayName), Sheet: unescape(d.SheetName), Encoding: d.TextEncoding, Decimal: d.DecimalMark, Header: d.HasHeader,
	}
	for _, code := range d.MissingCodes {
		options.Missing = append(options.Missing, unescape(code))
	}
	return options
}
