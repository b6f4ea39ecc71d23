package repo

import (
	"encoding/hex"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Limits on the length of names and notes, in characters.
const (
	MaxNameLength = 200
	MaxNoteLength = 10_000
)

const escapeMark = string(utf8.RuneError)

// escape encodes arbitrary bytes for PostgreSQL's text type, which accepts neither NUL nor invalid UTF-8. Each such byte, and each byte of
// escapeMark itself, becomes escapeMark and two hexadecimal digits.
func escape(text string) string {
	if !strings.ContainsFunc(text, needsEscape) {
		return text
	}
	var escaped []byte
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if needsEscape(r) {
			for i := range size {
				escaped = fmt.Appendf(escaped, "%s%02x", escapeMark, text[i])
			}
		} else {
			escaped = append(escaped, text[:size]...)
		}
		text = text[size:]
	}
	return string(escaped)
}

func needsEscape(r rune) bool { return r == 0 || r == utf8.RuneError }

// unescape is the inverse of escape.
func unescape(text string) string {
	if !strings.Contains(text, escapeMark) {
		return text
	}
	parts := strings.Split(text, escapeMark)
	raw := []byte(parts[0])
	for _, part := range parts[1:] {
		raw, _ = hex.AppendDecode(raw, []byte(part[:2])) // escape wrote the digits
		raw = append(raw, part[2:]...)
	}
	return string(raw)
}

// validateName accepts one line of text, which may be empty.
func validateName(name string) error {
	if strings.ContainsFunc(name, unicode.IsControl) {
		return newUserError(ErrInvalid, "the name has a line break or another control character: remove it")
	}
	return validateText("name", name, MaxNameLength)
}

func validateText(fieldName, text string, limit int) error {
	if !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
		return newUserError(ErrInvalid, "the %s contains NUL or invalid UTF-8: write it in UTF-8, without NUL", fieldName)
	}
	if length := utf8.RuneCountInString(text); length > limit {
		return newUserError(ErrInvalid, "a %s of %d characters exceeds the limit of %d: shorten it", fieldName, length, limit)
	}
	return nil
}

// sanitizeName converts any text to a name that validateName accepts, with 10 characters spare for a suffix.
func sanitizeName(text string) string {
	printable := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == utf8.RuneError {
			return '_'
		}
		return r
	}, text)
	return strings.TrimSpace(fmt.Sprintf("%.*s", MaxNameLength-10, printable))
}

// isSearchable reports whether text could occur in a stored name or note. PostgreSQL would reject a query for text that cannot.
func isSearchable(text string) bool { return validateText("", text, MaxNoteLength) == nil }
