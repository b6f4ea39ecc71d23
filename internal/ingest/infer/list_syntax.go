package infer

import (
	"errors"
	"math"
	"strings"
	"unicode"

	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

// The errors complete a message that starts with the row and the column.
var (
	errListTruncated = errors.New(`a truncated list, with "..." or no closing bracket ` +
		"(export every number, with .tolist() or to Parquet)")
	errListNesting = errors.New("numbers at different nesting depths, as in a sparse vector (export dense lists)")
)

// A listItemError reports a token that is not a number.
type listItemError struct {
	token string
	depth int // number of enclosing square brackets and braces
}

func (e *listItemError) Error() string { return raw.Quote(e.token) + " in a list of numbers" }

// isListDelimiter is true for the bytes that end a token. The comma is one too, unless it is the decimal mark.
var isListDelimiter = [256]bool{
	' ': true, '\t': true, '\r': true, '\n': true, ';': true, '|': true, '\'': true, '"': true,
	'[': true, ']': true, '{': true, '}': true, '(': true, ')': true, '=': true,
}

// appendListNumbers appends the numbers of a list in any programming language's notation, in row-major order. It skips brackets,
// quotes, constructor names such as np.float32 and keyword arguments such as dtype=float32. On error it returns the numbers so far.
func appendListNumbers(numbers []float64, cell string) ([]float64, error) {
	mark := detectListMark(cell)
	isDelimiter := func(c byte) bool { return isListDelimiter[c] || c == ',' && mark != ',' }
	depth, parentheses, numberDepth := 0, 0, -1
	var nestingErr error
	for i := 0; i < len(cell); {
		if isDelimiter(cell[i]) {
			switch cell[i] {
			case '[', '{':
				depth++
			case ']', '}':
				depth--
			case '(':
				parentheses++
			case ')':
				parentheses--
			}
			i++
			continue
		}
		start := i
		for i < len(cell) && !isDelimiter(cell[i]) {
			i++
		}
		token, rest := cell[start:i], cell[i:]
		isCall, isKeyword := strings.HasPrefix(rest, "(") || strings.HasPrefix(rest, "["), parentheses > 0 && strings.HasPrefix(rest, "=")
		switch {
		case isKeyword:
			i += findClosingParenthesis(rest)
			continue
		case isCall && unicode.IsLetter(rune(token[0])):
			continue
		}
		value, ok := raw.ParseNumberOrMissing(token, mark)
		switch {
		case ok:
		case token == "None":
			value = math.NaN()
		case strings.Contains(token, "...") || strings.Contains(token, "…"):
			return numbers, errListTruncated
		default:
			return numbers, &listItemError{token, depth}
		}
		if numberDepth >= 0 && depth != numberDepth {
			nestingErr = errListNesting
		}
		numbers, numberDepth = append(numbers, value), depth
	}
	if depth > 0 || parentheses > 0 {
		return numbers, errListTruncated
	}
	return numbers, nestingErr
}

// findClosingParenthesis returns the index of the first unmatched ")", or len(text).
func findClosingParenthesis(text string) int {
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case '(':
			depth++
		case ')':
			if depth--; depth < 0 {
				return i
			}
		}
	}
	return len(text)
}

// spacedDecimalCommasPattern matches two numbers with decimal commas and a space between them, as in "0,5 -1,25".
var spacedDecimalCommasPattern = raw.LazyRegexp(`\d,\d+ +-?\d+,\d`)

// detectListMark returns ',' for a list that has no decimal point and a separator other than the comma, and otherwise '.'.
func detectListMark(cell string) byte {
	const prefixLength = 128
	prefix := cell[:min(len(cell), prefixLength)]
	if !strings.Contains(cell, ".") && (strings.ContainsAny(prefix, ";|") || spacedDecimalCommasPattern().MatchString(prefix)) {
		return ','
	}
	return '.'
}
