package model

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// A Gamma is a requested gamma: an absolute value, or a multiple of the automatic value if Relative is set.
type Gamma struct {
	Value    float64 `db:"asked"`
	Relative bool    `db:"relative"`
}

// ParseGamma parses "auto", a multiple of it such as "0.5x", or a positive number.
func ParseGamma(text string) (Gamma, error) {
	number := strings.ToLower(strings.TrimSpace(text))
	if number == "auto" {
		return Gamma{Value: 1, Relative: true}, nil
	}
	number, relative := strings.CutSuffix(strings.ReplaceAll(number, "×", "x"), "x")
	value, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if err != nil || !IsValidGamma(value) {
		return Gamma{}, fmt.Errorf("gamma %q is not a finite number above 0: give auto, a multiple of it such as 0.5x, or a number such as 0.02", text)
	}
	return Gamma{value, relative}, nil
}

// String returns the text that ParseGamma parses as g, or "" for the zero Gamma.
func (g Gamma) String() string {
	number := strconv.FormatFloat(g.Value, 'g', -1, 64)
	switch {
	case g.Value == 0:
		return ""
	case !g.Relative:
		return number
	case g.Value == 1:
		return "auto"
	default:
		return number + "x"
	}
}

// IsValidGamma reports whether gamma is positive and finite.
func IsValidGamma(gamma float64) bool { return gamma > 0 && !math.IsInf(gamma, 1) }

// MarshalText encodes g as String does.
func (g Gamma) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText decodes text as ParseGamma does.
func (g *Gamma) UnmarshalText(text []byte) (err error) {
	*g, err = ParseGamma(string(text))
	return err
}
