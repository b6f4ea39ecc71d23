// Package spreadsheet formats CSV fields for spreadsheets, and prevents formula injection.
package spreadsheet

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

// AppendField appends text as one field. Text that would be evaluated as a formula gets a leading apostrophe; a signed number does not.
func AppendField(line []byte, text string) []byte {
	if isFormula(text) {
		text = "'" + text
	}
	// Some spreadsheets also split at semicolons and tabs.
	if text == "" || strings.ContainsAny(text, "\",;\t\r\n") {
		text = `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return append(line, text...)
}

// AppendNumber appends the shortest representation that round-trips to v, a float of 32 or 64 bits. Integers have no exponent.
func AppendNumber(line []byte, v float64, bits int) []byte {
	if magnitude := math.Abs(v); magnitude < 1 || magnitude >= 1e16 {
		return strconv.AppendFloat(line, v, 'g', -1, bits)
	}
	return strconv.AppendFloat(line, v, 'f', -1, bits)
}

var signedNumberPattern = regexp.MustCompile(`^[-+]((\d+\.?\d*|\.\d+)([eE][-+]?\d+)?|Inf|Infinity)$`)

func isFormula(text string) bool {
	text = strings.TrimLeft(text, " \t\r\n")
	return len(text) > 1 && strings.IndexByte("=+-@", text[0]) >= 0 && !signedNumberPattern.MatchString(text)
}
