package ingest

import (
	"cmp"
	"fmt"
	"iter"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest/images"
	"github.com/mmdcritic/mmdcritic/internal/ingest/infer"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// joinRows returns, for each row of d, the index of its row in companion (a label, feature or prediction file), and the name of
// the join key. Without a key, rows are joined by position. A key that does not match is an error, unless its column is ignored.
func joinRows(d *raw.Table, companion *raw.Table, requests map[string]raw.RoleRequest) (order []int, key string, err error) {
	for _, isRequested := range []bool{true, false} {
		for _, c := range companion.Columns {
			role := requests[dataset.Fold(c.Name)].Role
			if c.Text == nil || isRequested != (role == dataset.ID) {
				continue
			}
			order, joinErr := joinByColumn(d, c.Name, normalizeKeys(c), requests)
			if order != nil {
				return order, c.Name, nil
			}
			if joinErr != nil && role != dataset.Ignored {
				err = cmp.Or(err, fmt.Errorf("%w, or pass --ignore %q if the rows are already in the data's order", joinErr, c.Name))
			}
		}
	}
	if order = findInputRows(d, companion.RowCount); err == nil && order == nil {
		err = fmt.Errorf("there are %d rows, but the data has %d: provide one for each, in the same order", companion.RowCount, cmp.Or(d.InputRowCount, d.RowCount))
	}
	return order, "", err
}

// findInputRows returns the index of each row of d before sampling, or nil unless the input had rowCount rows.
func findInputRows(d *raw.Table, rows int) []int {
	switch {
	case rows != cmp.Or(d.InputRowCount, d.RowCount):
		return nil
	case d.InputRowCount > 0:
		return d.SourceRows
	default:
		return slice.Range(rows)
	}
}

// joinByColumn joins on the companion's column name, whose values are keys. It returns nil, nil if the column is not a usable join
// key.
func joinByColumn(d *raw.Table, name string, keys []string, requests map[string]raw.RoleRequest) ([]int, error) {
	isID := func(name string) bool { return requests[dataset.Fold(name)].Role == dataset.ID }
	var dataKeys []string
	if index := d.FindColumn(name); index >= 0 {
		dataKeys = normalizeKeys(d.Columns[index])
	}
	switch {
	case infer.IsIDName(name) && !infer.IsKeyName(name) && raw.IsNumber(keys[0]):
		return joinByRowCounter(d, name, keys, dataKeys, isID(name))
	case d.ImageFiles != nil:
		order := matchImageNames(d.IDs(), keys)
		if isMostlyMatched(order) || images.HasImageExtension(keys[0]) || infer.IsJoinKeyName(name) && isUnique(keys) {
			return requireAllMatched(order, name, d.IDs())
		}
	case isUnique(keys) && dataKeys != nil:
		return requireAllMatched(lookUpKeys(dataKeys, keys), name, dataKeys)
	case isUnique(keys):
		for _, c := range d.Columns {
			if !isID(c.Name) && !infer.IsKeyName(c.Name) && !infer.LocatorNamePattern().MatchString(c.Name) {
				continue
			}
			dataKeys = normalizeKeys(c)
			if order := lookUpKeys(dataKeys, keys); isUnique(dataKeys) && isMostlyMatched(order) {
				return requireAllMatched(order, name, dataKeys)
			}
		}
	case dataKeys != nil && (isID(name) || infer.IsJoinKeyName(name)) && !slices.Equal(dataKeys, keys):
		return nil, fmt.Errorf("column %s has duplicates, and differs from the data's: sort both files in the same order", raw.Quote(name))
	}
	return nil, nil
}

// joinByRowCounter joins on a row counter only if --id selects it: a permuted counter is just as likely to remain from a table
// that was shuffled together with the data.
func joinByRowCounter(d *raw.Table, name string, keys, dataKeys []string, isRequested bool) ([]int, error) {
	inputRows := findInputRows(d, len(keys))
	if dataKeys == nil && inputRows == nil && !isRequested {
		return nil, nil
	}
	if dataKeys == nil {
		first := 1 // R's row names start at 1
		if slices.Contains(keys, "0") {
			first = 0
		}
		for _, row := range findInputRows(d, cmp.Or(d.InputRowCount, d.RowCount)) {
			dataKeys = append(dataKeys, strconv.Itoa(first+row))
		}
	}
	switch order := lookUpKeys(dataKeys, keys); {
	case slices.EqualFunc(dataKeys, inputRows, func(key string, row int) bool { return key == keys[row] }):
	case isRequested:
		return requireAllMatched(order, name, dataKeys)
	case isUnique(dataKeys) && !slices.Contains(order, -1):
		return nil, fmt.Errorf("column %s numbers the rows differently from the data: pass --id %q to join by it", raw.Quote(name), name)
	}
	return nil, nil
}

// lookUpKeys returns the index in keys of each of queries, or -1.
func lookUpKeys(queries, keys []string) []int {
	rows := make(map[string]int, len(keys))
	for row, key := range keys {
		rows[key] = row + 1
	}
	order := make([]int, len(queries))
	for i, key := range queries {
		order[i] = rows[key] - 1
	}
	return order
}

// matchImageNames returns, for each of files, the index of the only element of names that refers to it, or -1. A name may have
// more or fewer leading directories than the file, and may omit the extension.
func matchImageNames(files, names []string) []int {
	type candidate struct{ row, depth int } // a suffix belongs to the name with the fewest directories before it
	candidates := map[string]candidate{}
	for row, name := range names {
		for depth, suffix := range iteratePathSuffixes(name) {
			if existing, exists := candidates[suffix]; !exists || depth < existing.depth {
				candidates[suffix] = candidate{row, depth}
			} else if depth == existing.depth {
				candidates[suffix] = candidate{-1, depth}
			}
		}
	}
	order, used := slices.Repeat([]int{-1}, len(files)), make([]bool, len(names))
	for i, file := range files {
		if !images.HasImageExtension(names[0]) {
			file = strings.TrimSuffix(file, path.Ext(file))
		}
		for _, suffix := range iteratePathSuffixes(file) {
			if c, found := candidates[suffix]; found && c.row >= 0 && !used[c.row] {
				order[i], used[c.row] = c.row, true
				break
			}
		}
	}
	return order
}

// iteratePathSuffixes yields 0 and "a/b/c", 1 and "b/c", then 2 and "c".
func iteratePathSuffixes(name string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		suffix, more := strings.ReplaceAll(name, `\`, "/"), true
		for depth := 0; more && yield(depth, suffix); depth++ {
			_, suffix, more = strings.Cut(suffix, "/")
		}
	}
}

func isMostlyMatched(order []int) bool {
	return 2*slice.Count(order, func(row int) bool { return row >= 0 }) > len(order)
}

func requireAllMatched(order []int, name string, queries []string) ([]int, error) {
	if index := slices.Index(order, -1); index >= 0 {
		return nil, fmt.Errorf("column %s has no row for %s, or several: correct it", raw.Quote(name), raw.Quote(queries[index]))
	}
	return order, nil
}

func normalizeKeys(c dataset.Column) []string {
	keys := slices.Clone(c.Cells())
	for i, key := range keys {
		keys[i] = strings.TrimSpace(key)
	}
	infer.NormalizeLabels(keys)
	return keys
}

func isUnique(keys []string) bool {
	return slices.Equal(lookUpKeys(keys, keys), slice.Range(len(keys)))
}

// addRequestedColumns appends to d the companion's columns that have a requested role and that are not in d.
func addRequestedColumns(d *raw.Table, columns []dataset.Column, order []int, requests map[string]raw.RoleRequest) {
	for _, c := range columns {
		if requests[dataset.Fold(c.Name)].Role != "" && d.FindColumn(c.Name) < 0 {
			d.Columns = append(d.Columns, reorderColumn(c, order))
		}
	}
}

func reorderColumn(c dataset.Column, order []int) dataset.Column {
	return (&dataset.Dataset{Columns: []dataset.Column{c}}).Take(order).Columns[0]
}
