package model

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A Binding connects a setting to its field in a Request and its field in Settings.
type Binding struct {
	Kind    ValueKind
	Choices []string // the valid values, if they are a fixed set
	Value   string   // the Settings field as text

	requestValue string                  // the Request field as text
	setRequest   func(text string) error // parses text into the Request field
	resolve      func(name string) error // validates the Request field and stores it in the Settings field
}

// A ValueKind selects the input element for a setting without Choices.
type ValueKind string

// Integers and numbers are never negative.
const (
	TextValue    ValueKind = "text"
	IntegerValue ValueKind = "integer"
	NumberValue  ValueKind = "number"
)

// bindParsed binds a setting that is text in a Request and is parsed into a T.
func bindParsed[T any](requested *string, resolved *T, parse func(string) (T, error)) Binding {
	return Binding{
		Kind: TextValue, Value: fmt.Sprint(*resolved), requestValue: *requested,
		setRequest: func(text string) error {
			*requested = text
			return nil
		},
		resolve: func(string) (err error) {
			*resolved, err = parse(*requested)
			return err
		},
	}
}

func bindText(requested, resolved *string) Binding {
	return bindParsed(requested, resolved, func(text string) (string, error) { return text, nil })
}

func bindGamma(requested *string, resolved *Gamma) Binding {
	return bindParsed(requested, resolved, ParseGamma)
}

// bindChoice binds a setting with a fixed set of values. The error for any other value calls it an unknown noun.
func bindChoice[T ~string](requested *string, resolved *T, noun string, choices []T) Binding {
	binding := bindParsed(requested, resolved, newChoiceParser(noun, choices))
	binding.Choices = toStrings(choices)
	return binding
}

// bindScalar binds a setting that has the same type in both structs. The error for text that parse rejects describes the expected value.
func bindScalar[T any](requested, resolved *T, kind ValueKind, expected string, parse func(string) (T, bool)) Binding {
	return Binding{
		Kind: kind, Value: fmt.Sprint(*resolved), requestValue: fmt.Sprint(*requested),
		setRequest: func(text string) error {
			text = strings.TrimSpace(text)
			value, ok := parse(text)
			if !ok {
				return fmt.Errorf("must be %s, not %.200q", expected, text)
			}
			*requested = value
			return nil
		},
		resolve: func(string) error {
			*resolved = *requested
			return nil
		},
	}
}

func bindInteger[T int | uint64](requested, resolved *T) Binding {
	return bindScalar(requested, resolved, IntegerValue, "a whole number from 0", func(text string) (T, bool) {
		value, err := strconv.ParseUint(strings.TrimPrefix(text, "+"), 10, 64)
		return T(value), err == nil && T(value) >= 0 && uint64(T(value)) == value
	})
}

// bindNumber binds a setting that must be finite and not negative.
func bindNumber(requested, resolved *float64) Binding {
	binding := bindScalar(requested, resolved, NumberValue, "a number", func(text string) (float64, bool) {
		value, err := strconv.ParseFloat(text, 64)
		return value, err == nil
	})
	binding.resolve = func(name string) error {
		if *resolved = *requested; !(*resolved >= 0) || math.IsInf(*resolved, 1) {
			return fmt.Errorf("%s must be a finite number from 0, not %g", name, *resolved)
		}
		return nil
	}
	return binding
}

// bindScope binds Local and PerLabel, which the form and the display present as one choice.
func bindScope(r *Request, s *Settings) Binding {
	return Binding{
		Kind: TextValue, Choices: toStrings(Scopes), Value: string(s.Scope()), requestValue: string(r.Scope()),
		setRequest: func(text string) error {
			scope := Scope(strings.TrimSpace(text))
			if !slices.Contains(Scopes, scope) {
				return fmt.Errorf("must be one of %s, not %.200q", JoinNames(Scopes), scope)
			}
			r.Local, r.PerLabel = scope == Local, scope == PerLabel
			return nil
		},
		resolve: func(string) error {
			s.Local, s.PerLabel = r.Local, r.PerLabel
			return nil
		},
	}
}
