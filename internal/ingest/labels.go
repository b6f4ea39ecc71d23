package ingest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest/infer"
	"github.com/mmdcritic/mmdcritic/internal/ingest/ndarray"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

// readLabels reads the --labels file src, joins its rows to those of d, and sets the label column.
func readLabels(ctx context.Context, d *raw.Table, src Source, opts Options) error {
	file, err := readLabelTable(ctx, src, d.RowCount, opts.ForCompanion())
	if err != nil {
		return err
	}
	if len(file.Columns) == 0 || file.RowCount == 0 {
		return errors.New("it has no labels: provide a table, a .npy or IDX array, or text with a label a line")
	}
	requests, candidates := opts.RoleRequests(), file.Columns
	if len(candidates) == 1 {
		file.Columns = nil // a single column is not a join key
	}
	order, key, err := joinRows(d, file, requests)
	if err != nil {
		return err
	}
	for _, isUnlikely := range []func(dataset.Column) bool{
		func(c dataset.Column) bool { return c.Name == key || file.DeclaredTypes[c.Name] == raw.TypeIndex },
		func(c dataset.Column) bool { return requests[dataset.Fold(c.Name)].Role == dataset.Ignored },
		func(c dataset.Column) bool {
			return c.Name == raw.IndexColumnName || infer.IsJoinKeyName(c.Name) && isUnique(normalizeKeys(c))
		},
		func(c dataset.Column) bool { return !infer.IsLabelName(c.Name) },
	} {
		if rest := slices.DeleteFunc(slices.Clone(candidates), isUnlikely); len(rest) > 0 {
			candidates = rest
		}
	}
	if len(candidates) > 1 {
		return fmt.Errorf("it has several columns, %s: pass --ignore with all but the labels", raw.QuoteList(raw.ListColumnNames(candidates)))
	}
	labels := candidates[0]
	cells := reorderColumn(labels, order).Cells()
	declared := file.DeclaredTypes[labels.Name]
	if !slices.ContainsFunc(cells, func(cell string) bool { return !declared.IsMissing(cell) }) {
		return errors.New("its labels are all missing: fill them in, or omit --labels")
	}
	if slices.ContainsFunc(d.Columns, func(c dataset.Column) bool {
		return infer.IsJoinKeyName(c.Name) && slices.Equal(c.Text, cells) && isUnique(cells)
	}) {
		return errors.New("it has only the rows' ids: add a column of labels")
	}
	addRequestedColumns(d, slices.DeleteFunc(file.Columns, func(c dataset.Column) bool { return c.Name == labels.Name }), order, requests)
	d.SetLabels(cells)
	d.DeclareType(d.Columns[len(d.Columns)-1].Name, declared)
	return nil
}

// multipleCellsPattern matches a first line that is not a single label.
var multipleCellsPattern = raw.LazyRegexp(`^\s*([{@]|("[^"\n]*"|[^"\n]*)[,;\t])`)

// readLabelTable reads a label or prediction file. The expected rowCount determines whether its first line is a header.
func readLabelTable(ctx context.Context, src Source, rowCount int, opts Options) (*raw.Table, error) {
	if src.Directory != nil {
		return nil, errors.New("it is a directory: pass a file")
	}
	s, err := raw.OpenStream(ctx, src, opts.Budget)
	if err != nil {
		return nil, err
	}
	if open := ndarray.DetectFormat(s.Prefix); open != nil {
		a, err := open(s)
		if err != nil {
			return nil, err
		}
		if opts.IsPredictions && a.Width() > 1 {
			return a.ReadTable()
		}
		labels, err := a.ReadCells(rowCount)
		return newLabelTable(labels), err
	}
	opts.KeepText = true
	if isContainerFormat(s.Prefix) {
		return readRawTable(ctx, src, opts)
	}
	t, err := raw.ReadText(ctx, s, opts.Encoding)
	if err != nil {
		return nil, err
	}
	if !multipleCellsPattern().MatchString(t.Head) {
		lines, err := readLabelLines(t, rowCount)
		if err != nil { // the first line may be a title or a comment, above a table
			if table, tableErr := readRawTable(ctx, src, opts); tableErr == nil && (table.RowCount == rowCount || slices.ContainsFunc(raw.ListColumnNames(table.Columns), infer.IsJoinKeyName)) {
				return table, nil
			}
		}
		return lines, err
	}
	if strings.HasPrefix(t.Head, ",") {
		opts.Header = HeaderYes // pandas leaves the header of its index empty
	}
	d, err := readRawTable(ctx, src, opts)
	if err == nil && opts.Header == "" && d.RowCount == rowCount-1 && !slices.ContainsFunc(raw.ListColumnNames(d.Columns), infer.IsJoinKeyName) {
		opts.Header = HeaderNo
		return readRawTable(ctx, src, opts)
	}
	return d, err
}

// readLabelLines reads one label per line. Unlike in a table, an empty line is a row with a missing label.
func readLabelLines(t *raw.TextFile, rowCount int) (*raw.Table, error) {
	content := make([]byte, t.Size)
	if err := t.ReadFullAt(content, 0); err != nil {
		return nil, err
	}
	labels := strings.Split(strings.TrimRight(raw.UnsafeString(content), " \r\n"), "\n")
	if len(labels) > rowCount+1 {
		labels = slices.DeleteFunc(labels, func(line string) bool { return strings.TrimSpace(line) == "" })
	}
	for i, label := range labels {
		if label = strings.TrimSpace(label); len(label) > 1 && label[0] == '"' && label[len(label)-1] == '"' {
			label = strings.ReplaceAll(label[1:len(label)-1], `""`, `"`)
		}
		labels[i] = label
	}
	// The header is a name that no other row has as its label, or 0, pandas' name for an unnamed series.
	if len(labels) > 1 {
		isUniqueLabel := !slices.Contains(labels[1:], labels[0])
		if isUniqueLabel && infer.IsLabelName(labels[0]) || len(labels) == rowCount+1 && (isUniqueLabel && raw.IsNonNumeric(labels[0]) || labels[0] == "0") {
			labels = labels[1:]
		}
	}
	if len(labels) != rowCount {
		return nil, fmt.Errorf("there are %d values, but the data has %d rows: provide one a row", len(labels), rowCount)
	}
	return newLabelTable(labels), nil
}

func newLabelTable(labels []string) *raw.Table {
	return &raw.Table{RowCount: len(labels), Columns: []dataset.Column{{Name: raw.DefaultLabelName, Text: labels}}}
}
