package delimited

import (
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/ingest/infer"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

// detectSeparator returns the sample of text under the separator that gives the most rows the same cell count.
func detectSeparator(text string, decimal raw.DecimalMark) *infer.TableSample {
	var best *infer.TableSample
	// The comma comes last and so loses ties, because it may be a decimal mark.
	for _, separator := range []byte("\t;|,") {
		sample := splitSample(text, separator)
		if best == nil || sample.Width > 1 && (best.Width <= 1 || sample.RegularRowCount > best.RegularRowCount) {
			best = sample
		}
	}
	if best.Width <= 1 {
		best = splitSample(text, ',')
		if sample := splitSample(text, ' '); sample.Width > 1 && !slices.ContainsFunc(sample.Rows[len(sample.Rows)/2:], infer.SampleRow.HasText) {
			best = sample // space-separated numbers, as numpy.savetxt writes them
		}
	}
	if best.Separator == ',' {
		if sample := splitSample(text, ';'); sample.IsDecimalCommaColumn(decimal) {
			best = sample
		}
	}
	return best
}

func splitSample(text string, separator byte) *infer.TableSample {
	sample := &infer.TableSample{Separator: separator}
	r := csvDialect{separator, true}.newReader(text)
	rowsByCellCount, modalCellCount := map[int]int{}, 0
	for len(sample.Rows) < infer.SampleRowCount {
		offset := int(r.InputOffset())
		cells, err := r.Read()
		if err != nil {
			break // with lazy quotes, the only error is EOF
		}
		if raw.TrimmedLength(cells) == 0 {
			continue
		}
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
		line, _ := r.FieldPos(0)
		sample.Rows = append(sample.Rows, infer.SampleRow{Cells: cells, Offset: offset, Line: line})
		rowsByCellCount[len(cells)]++
		if n := rowsByCellCount[len(cells)]; n > sample.RegularRowCount || n == sample.RegularRowCount && len(cells) > modalCellCount {
			sample.RegularRowCount, modalCellCount = n, len(cells)
		}
	}
	for _, row := range sample.Rows {
		if len(row.Cells) == modalCellCount {
			sample.Width = max(sample.Width, raw.TrimmedLength(row.Cells))
		}
	}
	return sample
}
