package infer

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// The roles that a RoleError can suggest.
var (
	nonFeatureRoles = []dataset.Role{dataset.Ignored, dataset.ID, dataset.Label}
	textRoles       = append([]dataset.Role{dataset.Category}, nonFeatureRoles...)
)

// ColumnInferrer infers the role of one column of a raw table, and converts its cells for that role.
type ColumnInferrer struct {
	*dataset.Column
	Table    *raw.Table
	Decimal  raw.DecimalMark  // Options.Decimal
	training *dataset.Dataset // Options.Training
}

// inferRole infers the role if it is unset, and converts the values to the representation that the role requires. It returns the
// level count of a category, and otherwise 0.
func (c ColumnInferrer) inferRole() (levelCount int, err error) {
	for i, cell := range c.Text {
		if trimmed := strings.TrimSpace(cell); len(trimmed) < len(cell) {
			c.Text[i] = trimmed
		}
	}
	c.clearMissingMarkers()
	if c.Role == "" && c.DeclaredType() != raw.TypeMedia && c.hasNoValues() {
		c.Role, c.Numbers, c.Text = dataset.Ignored, nil, make([]string, c.Table.RowCount)
	}
	if c.Role == "" {
		if err := c.applyDeclaredType(); err != nil {
			return 0, err
		}
	}
	if c.Role == "" && isTimeName(c.Name) && hasNumericTimes(c.Name, formatNumbers(c.Numbers[:min(len(c.Numbers), SampleRowCount)])) {
		c.Role, c.Numbers, c.Text = dataset.Ignored, nil, formatNumbers(c.Numbers)
	}
	if err := c.parseDates(); err != nil {
		return 0, err
	}
	if c.Numbers != nil {
		c.Role = dataset.Feature
		return 0, nil
	}
	if c.Role == "" {
		c.Role = inferRoleFromName(c.Name, c.Text)
	}
	if c.Role == "" && c.Table.Embedding != nil {
		c.Role = dataset.Ignored
	}
	distinctCells := slice.DeduplicateIfFew(c.Text)
	if c.Role == dataset.Feature || c.Role == "" && !IsKeyName(c.Name) {
		if err := c.parseNumbers(distinctCells); err != nil {
			return 0, err
		}
	}
	if c.Role == "" {
		c.Role = inferTextRole(c.Text, distinctCells)
	}
	if c.Role == dataset.Label {
		c.normalizeContinuousLabel()
	}
	if (c.Role == dataset.Label || c.Role == dataset.Category) && slices.ContainsFunc(distinctCells, mayNeedNormalization) {
		NormalizeLabels(c.Text)
		distinctCells = c.Text
	}
	if c.Role != dataset.Category {
		return 0, nil
	}
	if countLevels(distinctCells) > raw.MaxLevels {
		return dataset.MaxFrequentLevels + 1, nil // the rare levels are pooled
	}
	return CountDistinct(distinctCells, raw.MaxLevels), nil
}

// hasNoValues reports whether every cell is missing, once the missing markers have been cleared.
func (c ColumnInferrer) hasNoValues() bool {
	return raw.IsEmptyColumn(*c.Column) && !slices.ContainsFunc(c.Text, func(cell string) bool { return cell != "" })
}

// countLevels counts the distinct case-folded non-missing cells. It stops once the count exceeds raw.MaxLevels.
func countLevels(cells []string) int {
	cells = slice.DeduplicateIfFew(cells)
	if slices.Contains(cells, "") {
		return CountDistinct(cells, raw.MaxLevels+1) - 1
	}
	return CountDistinct(cells, raw.MaxLevels)
}

// checkFinite returns an error for an infinite value. Unlike Dataset.Validate, it can report the line number.
func (c ColumnInferrer) checkFinite() error {
	row := slices.IndexFunc(c.Numbers, func(v float64) bool { return math.IsInf(v, 0) })
	if row < 0 || c.Table.Embedding != nil {
		return nil
	}
	return fmt.Errorf("%s, column %s is infinite: replace it with a finite number, or pass --missing=%v", c.Table.DescribeRow(row), raw.Quote(c.Name), c.Numbers[row])
}

func formatNumbers(numbers []float64) []string {
	cells := make([]string, len(numbers))
	for i, v := range numbers {
		cells[i] = dataset.FormatNumber(v, 64)
	}
	return cells
}

// trailingUnitPattern matches the unit in "12.5 kg".
var trailingUnitPattern = raw.LazyRegexp(`\d( [\pL°][\pL/²³]{0,5}|°[CF]?)$`)

// detectUnit returns the unit suffix of the first non-missing cell, or "".
func detectUnit(cells []string) string {
	if first := slices.IndexFunc(cells, func(cell string) bool { return !raw.IsMissingNumber(cell) }); first >= 0 {
		if match := trailingUnitPattern().FindStringSubmatch(cells[first]); match != nil {
			return match[1]
		}
	}
	return ""
}

// parseNumbers converts the column to a feature if its cells are numbers, and leaves a text column unchanged. A numeric column
// with a few non-numeric cells is an error, because its role is ambiguous. distinctCells is c.Text, deduplicated if it has few
// values.
func (c ColumnInferrer) parseNumbers(distinctCells []string) error {
	if seconds := parseDurations(c.Text); seconds != nil {
		c.Role, c.Numbers, c.Text = dataset.Feature, seconds, nil
		return nil
	}
	if c.Role != dataset.Feature && c.DeclaredType().IsText() {
		return nil
	}
	unit := detectUnit(distinctCells)
	hasNumber := func(cell string) bool { return raw.IsNumber(strings.TrimSuffix(cell, unit)) }
	if c.Role != dataset.Feature && len(distinctCells) < len(c.Text) && !slices.ContainsFunc(distinctCells, hasNumber) {
		return nil // a category: skip the scan of all cells
	}
	cells, presentCount := slices.Clone(c.Text), 0
	for i, cell := range cells {
		if raw.IsMissingNumber(cell) {
			cells[i] = ""
			continue
		}
		presentCount++
		cells[i] = strings.TrimSuffix(cell, unit)
	}
	if c.Role != dataset.Feature && (slices.ContainsFunc(cells, raw.IsZeroPaddedCode) || !isMostlyNumeric(cells, presentCount)) {
		return nil
	}

	var evidence DecimalEvidence
	evidence.AddCells(cells)
	decimal := cmp.Or(c.Decimal, evidence.inferColumnMark(c.Table.Decimal))
	if decimal == "" {
		return fmt.Errorf("%s, whose mark may be for decimals or for thousands: pass --decimal point or --decimal comma",
			c.DescribeCell(slices.Index(cells, evidence.ambiguousCell)))
	}
	numbers := make([]float64, len(cells))
	for row, cell := range cells {
		value, ok := raw.ParseFormattedNumber(cell, decimal.Byte())
		switch {
		case cell == "":
			value = math.NaN()
		case !ok && raw.IsNumber(cell):
			return &raw.RoleError{Column: c.Name, Cause: fmt.Sprintf("%s among numbers with a decimal %s", c.DescribeCell(row), decimal), Roles: textRoles}
		case !ok:
			return &raw.RoleError{Column: c.Name, Cause: c.DescribeCell(row) + ", which is not a number", Roles: textRoles, NonNumericValue: c.Text[row]}
		case c.Role != dataset.Feature && raw.IsRoundedInteger(cell, value, decimal.Byte()):
			return c.handleLongInteger(row)
		}
		numbers[row] = value
	}
	c.Role, c.Numbers, c.Text = dataset.Feature, numbers, nil
	return nil
}

// handleLongInteger handles an integer that float64 would round. A column with an ID or time name is ignored; any other is an
// error.
func (c ColumnInferrer) handleLongInteger(row int) error {
	if IsIDName(c.Name) || isTimeName(c.Name) {
		c.Role = dataset.Ignored
		return nil
	}
	roleErr := &raw.RoleError{
		Column: c.Name, Cause: c.DescribeCell(row) + ", which has more digits than a feature holds",
		Roles: append([]dataset.Role{dataset.Feature}, nonFeatureRoles...),
	}
	return fmt.Errorf("%w, or --feature %q to round it", roleErr, c.Name)
}

// DescribeCell returns the location and the value of the cell in row, for an error message.
func (c ColumnInferrer) DescribeCell(row int) string {
	return fmt.Sprintf("%s, column %s has %s", c.Table.DescribeRow(row), raw.Quote(c.Name), raw.Quote(c.Text[row]))
}

// isMostlyNumeric reports whether cells are numbers with a few non-numeric values, as opposed to codes of which some are all
// digits.
func isMostlyNumeric(cells []string, presentCount int) bool {
	const minDistinctRatio = 10 // distinct numbers per distinct non-numeric value above which the column is numeric, whatever their frequencies
	nonNumeric, numbers, numberCount := map[string]bool{}, map[string]bool{}, 0
	for _, cell := range cells {
		switch {
		case cell == "" || nonNumeric[cell]:
		case !raw.IsNumber(cell):
			if nonNumeric[cell] = true; len(nonNumeric) > max(5, min(presentCount/10, 10_000)) {
				return false
			}
		default:
			if numberCount++; len(numbers) <= minDistinctRatio*max(len(nonNumeric), minDistinctRatio) {
				numbers[cell] = true
			}
		}
	}
	return numberCount > 0 && (2*numberCount >= presentCount || len(numbers) > minDistinctRatio*len(nonNumeric))
}

// NormalizeNumbers rewrites a column of formatted numbers, such as $1,200 or 0,5, as plain numbers. It leaves any other column
// unchanged.
func (c ColumnInferrer) NormalizeNumbers() error {
	if !slices.ContainsFunc(slice.DeduplicateIfFew(c.Text), isFormattedNumber) {
		return nil
	}
	parsed := ColumnInferrer{Column: &dataset.Column{Name: c.Name, Text: c.Text}, Table: c.Table, Decimal: c.Decimal}
	err := parsed.parseNumbers(c.Text)
	if _, hasText := errors.AsType[*raw.RoleError](err); hasText {
		return nil
	}
	if parsed.Numbers != nil {
		c.Text = formatNumbers(parsed.Numbers)
	}
	return err
}

func isFormattedNumber(cell string) bool {
	_, isPlain := raw.ParseNumber(cell, '.')
	return !isPlain && raw.IsNumber(cell)
}
