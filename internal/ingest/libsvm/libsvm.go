// Package libsvm reads the sparse libsvm (SVMlight) text format.
package libsvm

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

const (
	numberSyntax = `[-+]?[\d.]+(?:[eE][-+]?\d+)?`
	labelsSyntax = numberSyntax + `(?:, ?` + numberSyntax + `)*`
	pairSyntax   = `(?:qid|\d+):[-+\w.]+`
	// countsSyntax is the first line of an extreme classification file: the numbers of rows, features and labels.
	countsSyntax = `\d+ \d+ \d+`
)

var (
	// startPattern matches lines that do not identify the format, then a pair that follows labels or another pair.
	startPattern = raw.LazyRegexp(`^(?:` + countsSyntax + `\r?\n)?(?:\s*(?:#.*|(?:` + labelsSyntax + `|` + pairSyntax + `) *\r?)\n)*` +
		`\s*(?:` + labelsSyntax + `|` + pairSyntax + `)[ \t]+` + pairSyntax + `(?:\s|$)`)
	countsLinePattern = raw.LazyRegexp(`^` + countsSyntax + `$`)
)

// MatchesFormat reports whether text starts with libsvm rows.
func MatchesFormat(text string) bool { return startPattern().MatchString(text[:min(len(text), 4096)]) }

// Read reads lines of "label,label index:value ...", with any number of labels.
// A first pass finds the shape, so that the second fills the matrix in place.
func Read(ctx context.Context, t *raw.TextFile, opts raw.Options) (*raw.Table, error) {
	spans := raw.SplitSpans(t.Blocks)
	shapes := make([]spanShape, len(spans))
	if err := t.ParseSpans(ctx, spans, func(i int, content string) error { return forEachRow(spans[i], content, shapes[i].addRow) }); err != nil {
		return nil, err
	}
	firstRows, rowCount, base, maxIndex := make([]int, len(spans)), 0, 1, 0
	for i, e := range shapes {
		firstRows[i], rowCount, maxIndex = rowCount, rowCount+e.rowCount, max(maxIndex, e.maxIndex)
		if e.hasZeroIndex {
			base = 0 // as in scikit-learn
		}
	}
	width := max(maxIndex-base+1, 1)
	if err := t.Budget.CheckExpansion(8*float64(rowCount)*float64(width), t.Size); err != nil {
		return nil, fmt.Errorf("it has %d rows of %d columns, and %w", rowCount, width, err)
	}

	m, labels := matrix.NewMatrix(matrix.Float64, rowCount, width), make([]string, rowCount)
	err := t.ParseSpans(ctx, spans, func(i int, content string) error {
		next := firstRows[i]
		return forEachRow(spans[i], content, func(label, pairs string) (err error) {
			row := next
			next++
			if labels[row], err = normalizeLabel(label); err != nil {
				return err
			}
			return fillRow(m.Float64[row*width:(row+1)*width], pairs, base)
		})
	})
	m = alignToTraining(opts, m, base)
	d := &raw.Table{RowCount: rowCount, Array: &dataset.Array{Shape: []int{m.Width}, Matrix: m}}
	if slices.ContainsFunc(labels, func(label string) bool { return label != "" }) {
		d.SetLabels(labels)
	}
	return d, err
}

// normalizeLabel formats a set of labels in ascending order, so that equal sets are one class.
func normalizeLabel(field string) (string, error) {
	if field == "" {
		return "", nil
	}
	var values []float64
	for label := range strings.SplitSeq(field, ",") {
		value, ok := raw.ParseNumber(strings.TrimSpace(label), '.')
		if !ok {
			return "", fmt.Errorf("%s is not a label: start each line with a number, or with numbers separated by commas", raw.Quote(field))
		}
		values = append(values, value)
	}
	slices.Sort(values)
	// The space keeps "1, 2" from being parsed as a number with a decimal comma.
	return strings.Join(slice.Map(slices.Compact(values), func(v float64) string { return strconv.FormatFloat(v, 'f', -1, 64) }), ", "), nil
}

// spanShape holds the row count and the index range of one span.
type spanShape struct {
	rowCount, maxIndex int
	hasZeroIndex       bool
}

func (s *spanShape) addRow(_, pairs string) error {
	if s.rowCount++; pairs == "" {
		return nil
	}
	first, _ := raw.CutField(pairs)
	low, _, err := parsePair(first)
	if err != nil {
		return err
	}
	high, _, err := parsePair(pairs[strings.LastIndexAny(pairs, " \t")+1:])
	s.hasZeroIndex, s.maxIndex = s.hasZeroIndex || low == 0, max(s.maxIndex, high)
	return err
}

// forEachRow visits the rows of a span, without comments and query identifiers.
func forEachRow(s raw.BlockSpan, content string, visit func(label, pairs string) error) error {
	return s.ForEachLine(content, func(number int, line string) error {
		line, _, _ = strings.Cut(line, "#")
		if line = strings.TrimSpace(line); line == "" || number == 1 && countsLinePattern().MatchString(line) {
			return nil
		}
		label, pairs := cutLabel(line)
		if strings.HasPrefix(pairs, "qid:") {
			_, pairs = raw.CutField(pairs)
		}
		return visit(label, pairs)
	})
}

// cutLabel splits a line into its labels, which may be absent or have a space after each comma, and its pairs.
func cutLabel(line string) (label, pairs string) {
	field, pairs := raw.CutField(line)
	if strings.Contains(field, ":") {
		return "", line
	}
	for strings.HasSuffix(field, ",") {
		field, pairs = raw.CutField(pairs)
	}
	return strings.TrimSpace(line[:len(line)-len(pairs)]), pairs
}

func fillRow(row []float64, pairs string, base int) error {
	for previous := base - 1; pairs != ""; {
		var pair string
		pair, pairs = raw.CutField(pairs)
		index, value, err := parsePair(pair)
		if err != nil {
			return err
		}
		if index <= previous || index-base >= len(row) {
			return fmt.Errorf("%s is out of order: provide each line's indices once, ascending", raw.Quote(pair))
		}
		row[index-base], previous = value, index
	}
	return nil
}

func parsePair(pair string) (index int, value float64, err error) {
	before, after, _ := strings.Cut(pair, ":")
	index, err = strconv.Atoi(before)
	value, ok := raw.ParseNumber(after, '.')
	if !ok && strings.EqualFold(after, "nan") {
		value, ok = math.NaN(), true
	}
	if err != nil || !ok || index < 0 || index > math.MaxInt32 {
		return 0, 0, fmt.Errorf("%s is not index:value: correct it, or copy the file again if it is truncated", raw.Quote(pair))
	}
	return index, value, nil
}
