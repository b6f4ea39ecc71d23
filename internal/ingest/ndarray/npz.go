package ndarray

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest/infer"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

// An npzArchive is a zip of .npy files.
type npzArchive struct {
	storedSize int64
	budget     raw.Budget
	names      []string                  // array names, in archive order
	entries    map[string]*raw.FileEntry // by case-folded array name
}

// ReadNPZ reads the data array of an .npz archive, its labels, and the arrays that opts names as columns. storedSize is the file
// size.
func ReadNPZ(ctx context.Context, entries []raw.FileEntry, storedSize int64, opts raw.Options) (*raw.Table, error) {
	z, err := openNPZ(entries, storedSize, opts.Budget)
	if err != nil {
		return nil, err
	}
	requests := opts.RoleRequests()
	trainingColumns := z.findTrainingColumns(opts)
	name, err := z.selectDataArray(opts, trainingColumns)
	if err != nil {
		return nil, err
	}
	var d *raw.Table
	if err := z.withArray(ctx, name, func(a *Reader) (err error) {
		d, err = a.ReadTable()
		return err
	}); err != nil {
		return nil, err
	}
	d.UsedArrayOption = true
	// An array that the options name becomes a column.
	for _, key := range slices.Sorted(maps.Keys(requests)) {
		isOptional := opts.AllowAbsentIgnore && requests[key].Role == dataset.Ignored
		if (key == raw.DefaultLabelName || opts.RequiresJoin() || isOptional) && z.entries[key] == nil {
			continue // the label column, which is added below, or a column of another file
		}
		if err := z.withArray(ctx, requests[key].Name, func(a *Reader) error {
			cells, err := a.ReadCells(d.RowCount)
			d.Columns = append(d.Columns, dataset.Column{Name: key, Text: cells})
			return err
		}); err != nil {
			return nil, err
		}
	}
	for _, key := range z.names {
		if !opts.RequiresJoin() || !infer.IsJoinKeyName(key) || key == name || d.FindColumn(key) >= 0 {
			continue
		}
		cells, err := z.readColumn(ctx, key, d.RowCount)
		if err != nil {
			return nil, err
		}
		if cells != nil {
			d.Columns = append(d.Columns, dataset.Column{Name: key, Text: cells})
		}
	}
	hasTrainingLabel := false
	for _, key := range trainingColumns {
		cells, err := z.readColumn(ctx, key, d.RowCount)
		if err != nil {
			return nil, err
		}
		if cells != nil {
			d.Columns = append(d.Columns, dataset.Column{Name: key, Text: cells})
			if infer.NewTrainingRoleLookup(opts)(key) == dataset.Label {
				hasTrainingLabel = true
			}
		}
	}
	if hasTrainingLabel || opts.Labels != nil || opts.Label != "" && z.entries[dataset.Fold(opts.Label)] != nil {
		return d, nil
	}
	for _, labels := range z.listLabelArrays(name) {
		if _, isRequested := requests[labels]; isRequested {
			break
		}
		cells, err := z.readColumn(ctx, labels, d.RowCount)
		if err != nil {
			return nil, err
		}
		if cells != nil {
			d.SetLabels(cells)
			break
		}
		opts.Notifyf("The array %s is not the labels, since it does not have one value a row.", raw.Quote(labels))
	}
	return d, nil
}

// readColumn returns an array's cells, or nil unless it has one element per row. An array of class names does not.
func (n *npzArchive) readColumn(ctx context.Context, name string, rows int) (cells []string, err error) {
	err = n.withArray(ctx, name, func(a *Reader) (err error) {
		if a.rowCount() == rows && a.Width() == 1 {
			cells, err = a.ReadCells(rows)
		}
		return err
	})
	return cells, err
}

func openNPZ(entries []raw.FileEntry, storedSize int64, budget raw.Budget) (*npzArchive, error) {
	z := &npzArchive{storedSize: storedSize, budget: budget, entries: map[string]*raw.FileEntry{}}
	for _, entry := range entries {
		if name, ok := strings.CutSuffix(entry.Name, ".npy"); ok {
			z.names, z.entries[dataset.Fold(name)] = append(z.names, name), &entry
		}
	}
	switch {
	case len(z.entries) < len(z.names):
		return nil, fmt.Errorf("the arrays %s differ only in letter case: rename one", raw.QuoteList(z.names))
	case z.entries["format"] != nil && z.entries["shape"] != nil && z.entries["data"] != nil:
		return nil, errors.New("the file contains a SciPy sparse matrix: save it with toarray() as .npy, or as libsvm")
	}
	return z, nil
}

// findTrainingColumns returns the folded names of the arrays that are columns of opts.Training, other than those that opts names.
func (n *npzArchive) findTrainingColumns(opts raw.Options) (keys []string) {
	if opts.Training == nil || opts.Training.Array == nil {
		return nil
	}
	requests := opts.RoleRequests()
	for _, c := range opts.Training.Columns {
		key := dataset.Fold(c.Name)
		if _, isRequested := requests[key]; !isRequested && key != raw.DefaultLabelName && n.entries[key] != nil {
			keys = append(keys, key)
		}
	}
	return keys
}

// selectDataArray returns the name of the array that holds the rows.
func (n *npzArchive) selectDataArray(opts raw.Options, trainingColumns []string) (string, error) {
	if opts.Array != "" {
		return opts.Array, nil
	}
	if slices.ContainsFunc(n.names, opts.IsSelectedArray) {
		opts.Notifyf("The rows are the array %s, as in the training data.", raw.Quote(opts.TrainingArray))
		return opts.TrainingArray, nil
	}
	columns := opts.RoleRequests()
	var conventional, candidates []string
	for _, name := range n.names {
		key := dataset.Fold(name)
		if _, isColumn := columns[key]; isColumn || slices.Contains(trainingColumns, key) || slices.Contains(infer.LabelNames, key) || infer.IsJoinKeyName(key) {
			continue
		}
		candidates = append(candidates, name)
		if slices.Contains(infer.DataArrayNames, key) {
			conventional = append(conventional, name)
		}
	}
	for _, names := range [][]string{n.names, conventional, candidates} {
		if len(names) == 1 {
			return names[0], nil
		}
	}
	return "", fmt.Errorf("the file contains the arrays %s: pass --array with the one that has the rows", raw.QuoteList(n.names))
}

// listLabelArrays returns the case-folded names of the candidate label arrays for a data array, such as y_train for x_train, most
// likely first.
func (n *npzArchive) listLabelArrays(rows string) (names []string) {
	rows = dataset.Fold(rows)
	var patterns []string
	for _, word := range infer.DataArrayNames {
		if suffix, ok := strings.CutPrefix(rows, word+"_"); ok {
			patterns = append(patterns, "*_"+suffix)
		} else if prefix, ok := strings.CutSuffix(rows, "_"+word); ok {
			patterns = append(patterns, prefix+"_*")
		}
	}
	for _, form := range append(patterns, "*") {
		for _, word := range infer.LabelNames {
			if name := strings.Replace(form, "*", word, 1); name != rows && n.entries[name] != nil {
				names = append(names, name)
			}
		}
	}
	return names
}

// withArray opens the named array and passes it to read.
func (n *npzArchive) withArray(ctx context.Context, name string, read func(*Reader) error) error {
	entry := n.entries[dataset.Fold(name)]
	if entry == nil {
		return fmt.Errorf("there is no array %q: use one of %s", name, raw.QuoteList(n.names))
	}
	if err := n.openEntry(ctx, entry, read); err != nil {
		return fmt.Errorf("array %s: %w", raw.Quote(name), err)
	}
	return nil
}

func (n *npzArchive) openEntry(ctx context.Context, entry *raw.FileEntry, read func(*Reader) error) error {
	content, err := entry.Open()
	if err != nil {
		return raw.NewCorruptFileError(err)
	}
	defer content.Close()
	s := &raw.Stream{Budget: n.budget, StoredSize: n.storedSize, MaxSize: entry.Size}
	if err := s.Open(ctx, content); err != nil {
		return err
	}
	a, err := openNPY(s)
	if err != nil {
		return err
	}
	return read(a)
}
