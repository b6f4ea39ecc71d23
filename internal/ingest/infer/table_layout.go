package infer

import (
	"fmt"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

// ReadTabular infers the header, the column types and the footer of delimited text or a worksheet from its sample h. If decimal is
// "", the sample determines the decimal mark. scanRows parses the data from the given first row on.
func ReadTabular(h *TableSample, decimal raw.DecimalMark, opts raw.Options, scanRows func(builder *raw.TableBuilder, first SampleRow) (*raw.Table, error)) (*raw.Table, error) {
	switch {
	case h.Width == 0:
		return nil, raw.ErrEmptyFile
	case h.Width > raw.MaxColumns:
		return nil, raw.ErrTooManyColumns
	}
	header, first, err := h.findHeader(opts.Header)
	if err != nil {
		return nil, err
	}
	sample := h.Rows[first:]
	if len(sample) == 0 {
		return nil, raw.ErrHeaderOnly
	}
	if decimal == "" {
		var evidence DecimalEvidence
		for _, row := range sample {
			evidence.AddCells(row.Cells)
		}
		decimal = evidence.InferTableMark(h.Separator)
	}

	names := raw.MakeColumnNames(nameIndexLevels(header), h.Width)
	builder := &raw.TableBuilder{Decimal: decimal, IsTextColumn: TextColumns(opts, names)}
	for i := range names {
		builder.IsTextColumn[i] = builder.IsTextColumn[i] || slices.ContainsFunc(sample, func(row SampleRow) bool {
			_, ok := raw.ParseLosslessNumber(row.Cell(i), decimal.Byte())
			return !ok && !raw.IsMissingNumber(row.Cell(i))
		})
	}
	d, err := scanRows(builder, sample[0])
	if err != nil {
		return nil, err
	}
	dropFooter(d, opts)
	if err := h.checkRowNames(d); err != nil {
		return nil, err
	}
	// Drop columns with neither a name nor a value, which spreadsheets add as padding.
	columns := d.Columns[:0]
	for i, c := range d.Columns {
		if c.Name = names[i]; !raw.IsEmptyColumn(c) || i < len(header) && header[i] != "" {
			columns = append(columns, c)
		}
	}
	d.Columns = columns
	return d, dropTotalsRow(d, opts)
}

// nameIndexLevels names the second and later levels of an unnamed index, whose header cells are empty, as pandas does in Parquet.
func nameIndexLevels(header []string) []string {
	header = slices.Clone(header)
	for i := range slices.IndexFunc(header, func(name string) bool { return name != "" }) - 1 {
		header[i+1] = fmt.Sprintf("__index_level_%d__", i+1)
	}
	return header
}
