package infer

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

var (
	// bracketedListPattern matches "[0.1", "[[0.1", "tensor([0.1" and "[np.float32(0.1".
	bracketedListPattern = raw.LazyRegexp(`^([\w.]+\(\s*)*\[\s*([\w.]+\(\s*|\[\s*)*([-+.\d]|(?i:nan))`)
	// matrixRowBreakPattern matches the boundary between two inner lists.
	matrixRowBreakPattern = raw.LazyRegexp(`\][\s,]*\[`)
)

// parseLists reads an embedding from a column of text, as in CSV.
func parseLists(ctx context.Context, d *raw.Table, opts raw.Options) error {
	isList := make([]bool, len(d.Columns))
	for i, c := range d.Columns {
		isList[i] = isListColumn(c, opts)
	}
	index, err := selectListColumn(raw.ListColumnNames(d.Columns), isList, opts)
	if err != nil || index < 0 {
		return err
	}
	c := d.Columns[index]
	parseRow := func(row, capacity int) ([]float64, error) {
		if !isListCandidate(c.Text[row]) {
			return nil, nil
		}
		numbers, err := appendListNumbers(make([]float64, 0, capacity), c.Text[row])
		if err != nil {
			cause := fmt.Sprintf("%s, column %s has %v", d.DescribeRow(row), raw.Quote(c.Name), err)
			return nil, &raw.RoleError{Column: c.Name, Cause: cause, Roles: []dataset.Role{dataset.Ignored}}
		}
		return numbers, nil
	}
	first, err := parseRow(slices.IndexFunc(c.Text, isListCandidate), 0)
	if err != nil {
		return err
	}
	if err := d.AllocateEmbedding(len(first), matrix.Float64, opts.Budget); err != nil {
		return err
	}
	d.ClearListColumn(index).UsedArrayOption = true
	return raw.RunParallel(ctx, d.RowCount, func(row int) error {
		numbers, err := parseRow(row, len(first))
		if err != nil {
			return err
		}
		if err := d.SetEmbeddingRow(index, row, numbers); err != nil {
			return raw.WrapError(d.DescribeRow(row), err)
		}
		return nil
	})
}

func isListCandidate(cell string) bool {
	return cell != "[]" && cell != "{}" && !raw.IsMissingNumber(cell)
}

// listEvidence counts the sampled cells of a column by what they show.
type listEvidence struct {
	bracketedCount  int // one list in square brackets
	listCount       int // several numbers in any notation
	fractionalCount int // of lists: with a number that is not an integer
	// countByLength counts the lists of each length. Truncated lists count under the length 0.
	countByLength map[int]int
}

// isListColumn reports whether most of a column's first cells are lists of numbers. Square brackets are sufficient. Other notations
// also hold coordinates, tags and phone numbers, so they need evidence from the column's name or from the lists' lengths and values.
func isListColumn(c dataset.Column, opts raw.Options) bool {
	const (
		maxSampleSize       = 20
		minFractionalLength = 3 // 2 is a latitude and a longitude
	)
	evidence, sampleSize := listEvidence{countByLength: map[int]int{}}, 0
	for _, cell := range c.Text {
		if isListCandidate(cell) {
			evidence.addCell(strings.TrimSpace(cell))
			if sampleSize++; sampleSize == maxSampleSize {
				break
			}
		}
	}
	isMajority := func(cellCount int) bool { return 2*cellCount > sampleSize }
	isNamed, isFractional := embeddingNamePattern().MatchString(c.Name), isMajority(evidence.fractionalCount)
	if isMajority(evidence.bracketedCount) || opts.IsSelectedArray(c.Name) && evidence.listCount > 0 || isNamed && isFractional {
		return true
	}
	for length, cellCount := range evidence.countByLength {
		if isMajority(cellCount) {
			return isNamed || length >= minEmbeddingLength || isFractional && (length == 0 || length >= minFractionalLength)
		}
	}
	return false
}

func (e *listEvidence) addCell(cell string) {
	numbers, err := appendListNumbers(nil, cell)
	itemErr, hasText := errors.AsType[*listItemError](err)
	if len(numbers) == 0 || hasText && (itemErr.depth == 0 || !strings.HasSuffix(cell, "]")) {
		return
	}
	if bracketedListPattern().MatchString(cell) && !matrixRowBreakPattern().MatchString(cell) {
		e.bracketedCount++
	}
	if len(numbers) < 2 || raw.IsNumber(cell) {
		return
	}
	e.listCount++
	if slices.ContainsFunc(numbers, func(v float64) bool { return math.Abs(v-math.Trunc(v)) > 0 }) {
		e.fractionalCount++
	}
	if errors.Is(err, errListTruncated) {
		e.countByLength[0]++
	} else {
		e.countByLength[len(numbers)]++
	}
}
