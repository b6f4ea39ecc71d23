package web

import (
	"fmt"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

// A FieldParser parses query or form fields and collects their errors. An empty field yields the zero value.
type FieldParser struct {
	values      url.Values
	fieldErrors model.FieldErrors
}

func (f *FieldParser) parse[T any](name, expected string, parse func(string) (T, bool)) (zero T) {
	text := strings.TrimSpace(f.values.Get(name))
	if text == "" {
		return zero
	}
	if parsed, ok := parse(text); ok {
		return parsed
	}
	f.fieldErrors = append(f.fieldErrors, model.FieldError{Field: name, Message: fmt.Sprintf("%s must be %s, not %q", name, expected, format.Truncate(text))})
	return zero
}

// ParseInt parses a non-negative integer.
func (f *FieldParser) ParseInt(name string) int {
	return f.parse(name, "a whole number from 0", func(text string) (int, bool) {
		n, err := strconv.Atoi(text)
		return n, err == nil && n >= 0
	})
}

// ParseFloat parses a number.
func (f *FieldParser) ParseFloat(name string) float64 {
	return f.parse(name, "a number", func(text string) (float64, bool) {
		v, err := strconv.ParseFloat(text, 64)
		return v, err == nil
	})
}

func (f *FieldParser) parsePositiveFloat(name string) float64 {
	return f.parse(name, "a number above 0", func(text string) (float64, bool) {
		v, err := strconv.ParseFloat(text, 64)
		return v, err == nil && v > 0 && !math.IsInf(v, 1)
	})
}

// ParseUint64 parses an unsigned 64-bit integer, such as a seed.
func (f *FieldParser) ParseUint64(name string) uint64 {
	return f.parse(name, "a whole number from 0", func(text string) (uint64, bool) {
		n, err := strconv.ParseUint(text, 10, 64)
		return n, err == nil
	})
}

// ParseRunRequest parses the fields of every run setting.
func (f *FieldParser) ParseRunRequest() model.Request {
	request, fieldErrors := model.ParseFormValues(f.values)
	f.fieldErrors = append(f.fieldErrors, fieldErrors...)
	return request
}

// parseDate returns the start of the given day in the server's time zone.
func (f *FieldParser) parseDate(name string) time.Time {
	return f.parse(name, "a date such as 2030-01-31", func(text string) (time.Time, bool) {
		t, err := time.ParseInLocation(time.DateOnly, text, time.Local)
		return t, err == nil
	})
}

// ParseChoice parses a field whose value must be one of choices.
func (f *FieldParser) ParseChoice[T ~string](name string, choices []T) T {
	return f.parse(name, "one of "+model.JoinNames(choices), func(text string) (T, bool) { return T(text), slices.Contains(choices, T(text)) })
}

// Err returns the collected errors as model.FieldErrors, or nil.
func (f *FieldParser) Err() error {
	if f.fieldErrors == nil {
		return nil
	}
	return f.fieldErrors
}

// NewFieldParser returns a parser of the given query or form values.
func NewFieldParser(values url.Values) *FieldParser { return &FieldParser{values: values} }
