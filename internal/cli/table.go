package cli

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// A textTable is a table for the terminal, with numeric columns right-aligned.
type textTable struct {
	columns []tableColumn
	rows    [][]string
}

type tableColumn struct {
	title     string
	isNumeric bool
}

func textColumn(title string) tableColumn    { return tableColumn{title, false} }
func numericColumn(title string) tableColumn { return tableColumn{title, true} }

func newTextTable(columns ...tableColumn) *textTable { return &textTable{columns: columns} }

func (t *textTable) addRow(cells ...string) { t.rows = append(t.rows, cells) }

// withoutEmptyColumns removes the columns whose cells are all empty, such as the labels of unlabelled data.
func (t *textTable) withoutEmptyColumns() *textTable {
	for i := range slices.Backward(t.columns) {
		if slices.ContainsFunc(t.rows, func(cells []string) bool { return cells[i] != "" }) {
			continue
		}
		t.columns = slices.Delete(t.columns, i, i+1)
		for r, cells := range t.rows {
			t.rows[r] = slices.Delete(cells, i, i+1)
		}
	}
	return t
}

func (cc *commandContext) printTable(t *textTable) {
	titles, widths := make([]string, len(t.columns)), make([]int, len(t.columns))
	for i, c := range t.columns {
		titles[i] = c.title
	}
	lines := append([][]string{titles}, t.rows...)
	for _, cells := range lines {
		for i := range cells {
			cells[i] = escapeControlCharacters(cells[i])
			widths[i] = max(widths[i], min(uniseg.StringWidth(cells[i]), maxColumnWidth))
		}
	}
	for _, cells := range lines {
		for i, cell := range cells {
			padding := strings.Repeat(" ", max(0, widths[i]-uniseg.StringWidth(cell)))
			if t.columns[i].isNumeric {
				cells[i] = padding + cell
			} else {
				cells[i] = cell + padding
			}
		}
		cc.printLine(strings.TrimRight(strings.Join(cells, "  "), " "))
	}
}

// maxColumnWidth limits padding, so that one long cell does not widen every line.
const maxColumnWidth = 200

// escapeControlCharacters escapes the control and bidirectional characters with which user data could manipulate the terminal or break a line.
func escapeControlCharacters(s string) string {
	isControl := func(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }
	if !strings.ContainsFunc(s, isControl) {
		return s
	}
	var b strings.Builder
	for _, r := range s {
		if isControl(r) {
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

// truncateCell shortens s to 32 characters, ending in an ellipsis.
func truncateCell(s string) string {
	const maxLength = 32
	if runes := []rune(s); len(runes) > maxLength {
		return string(runes[:maxLength-1]) + "…"
	}
	return s
}
