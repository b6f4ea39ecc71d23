package model

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A FieldError is a validation error in one field of a request, identified by its JSON key.
type FieldError struct {
	Field   string `json:"field"`
	Message string `json:"message"`
}

// FieldErrors is the error for an invalid request.
type FieldErrors []FieldError

func (fieldErrors FieldErrors) Error() string {
	return strings.Join(slice.Map(fieldErrors, func(fieldError FieldError) string { return fieldError.Message }), "; ")
}

// Add appends an error for field.
func (fieldErrors *FieldErrors) Add(field, message string) {
	*fieldErrors = append(*fieldErrors, FieldError{field, message})
}

// parseValue returns parse(text), and records any error for field.
func (fieldErrors *FieldErrors) parseValue[T comparable](field, text string, parse func(string) (T, error)) T {
	value, err := parse(text)
	if err != nil {
		fieldErrors.Add(field, err.Error())
	}
	return value
}

// parseList parses comma-separated values. It drops duplicates, and stops at the first error.
func (fieldErrors *FieldErrors) parseList[T comparable](field, text string, parse func(string) (T, error)) []T {
	var values []T
	errorCount := len(*fieldErrors)
	for item := range strings.SplitSeq(strings.Trim(text, ", "), ",") {
		value := fieldErrors.parseValue(field, item, parse)
		if len(*fieldErrors) > errorCount || len(values) > MaxSweepSize {
			break
		}
		if !slices.Contains(values, value) {
			values = append(values, value)
		}
	}
	return values
}

// newChoiceParser returns a case-insensitive parser for choices. Its error calls any other value an unknown noun.
func newChoiceParser[T ~string](noun string, choices []T) func(string) (T, error) {
	return func(text string) (T, error) {
		if value := T(strings.ToLower(strings.TrimSpace(text))); slices.Contains(choices, value) {
			return value, nil
		}
		return "", fmt.Errorf("unknown %s %q: choose from %s", noun, text, JoinNames(choices))
	}
}

// JoinNames joins values with ", ".
func JoinNames[T ~string](values []T) string { return strings.Join(toStrings(values), ", ") }

func toStrings[T ~string](values []T) []string {
	return slice.Map(values, func(value T) string { return string(value) })
}
