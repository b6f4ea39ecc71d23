// Package delimited reads CSV, TSV and other delimited text.
package delimited

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/ingest/infer"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

// Read parses delimited text. It detects the separator, and infers the header and the decimal mark unless opts sets them.
func Read(ctx context.Context, t *raw.TextFile, opts raw.Options) (*raw.Table, error) {
	sample := detectSeparator(t.Head, opts.Decimal)
	return infer.ReadTabular(sample, opts.Decimal, opts, func(builder *raw.TableBuilder, first infer.SampleRow) (*raw.Table, error) {
		builder.TextFile = t
		return scanRows(ctx, builder, first.Offset, sample.Separator)
	})
}
