package dataset

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Fold returns the canonical form in which column names, categories and labels are compared: trimmed, case-folded and
// NFKC-normalized.
func Fold(text string) string {
	text = strings.TrimSpace(text)
	if utf8.RuneCountInString(text) == len(text) {
		return strings.ToLower(text) // equivalent for ASCII, and much faster
	}
	return norm.NFKC.String(cases.Fold().String(norm.NFKC.String(text)))
}
