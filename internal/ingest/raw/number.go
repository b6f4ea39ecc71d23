package raw

import (
	"math"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// IsMissing reports whether a trimmed cell is a standard missing value marker, such as NA or null.
func IsMissing(cell string) bool {
	switch cell {
	case "", "NA", "na", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan", "NAN", "NaT", "null", "Null", "NULL", `\N`:
		return true
	}
	return false
}

// IsMissingNumber reports whether cell is missing in a numeric column. It adds markers such as "-" that can be values in a text
// column.
func IsMissingNumber(cell string) bool {
	switch strings.ToLower(cell) {
	case "none", "nil", "missing", "n.a.", "n/a", "na", "nan", "-nan", "?", ".", "-", "--", "–", "—", "#div/0!", "#value!", "#ref!", "#num!", "#name?", "#null!":
		return true
	}
	return IsMissing(cell)
}

// ParseAnyNumber parses a formatted number with either decimal mark, trying the point first.
func ParseAnyNumber(cell string) (float64, bool) {
	if value, ok := ParseFormattedNumber(cell, '.'); ok {
		return value, true
	}
	return ParseFormattedNumber(cell, ',')
}

// IsNumber reports whether ParseAnyNumber accepts cell.
func IsNumber(cell string) bool {
	_, ok := ParseAnyNumber(cell)
	return ok
}

// IsNonNumeric reports whether cell is neither a number nor a missing value marker.
func IsNonNumeric(cell string) bool { return !IsMissingNumber(cell) && !IsNumber(cell) }

// GroupedNumberPatterns maps a decimal mark to the pattern of a number with thousands separators, including Indian two-digit
// groups.
var GroupedNumberPatterns = map[byte]func() *regexp.Regexp{
	'.': LazyRegexp(`^[1-9]\d{0,2}(?:,\d\d)*(?:[, '’]\d{3})+(?:\.\d*)?$`),
	',': LazyRegexp(`^[1-9]\d{0,2}(?:[. '’]\d{3})+(?:,\d*)?$`),
}

// ParseFormattedNumber parses a number with display formatting, such as "$1,200", "(3.5)", "12%" or "−4".
func ParseFormattedNumber(cell string, mark byte) (float64, bool) {
	if value, ok := ParseNumber(cell, mark); ok || !strings.ContainsFunc(cell, unicode.IsDigit) {
		return value, ok
	}
	isDecoration := func(r rune) bool { return r == ' ' || r == '%' || unicode.Is(unicode.Sc, r) }
	cell = strings.TrimFunc(strings.ReplaceAll(norm.NFKC.String(cell), "−", "-"), isDecoration)
	sign := 1.0
	for _, negative := range [][2]string{{"-", ""}, {"", "-"}, {"(", ")"}} {
		if strings.HasPrefix(cell, negative[0]) && strings.HasSuffix(cell, negative[1]) {
			sign, cell = -1, strings.TrimFunc(cell[len(negative[0]):len(cell)-len(negative[1])], isDecoration)
			break
		}
	}
	if GroupedNumberPatterns[mark]().MatchString(cell) {
		cell = strings.Map(func(r rune) rune {
			if r == rune(mark) || unicode.IsDigit(r) {
				return r
			}
			return -1
		}, cell)
	}
	value, ok := ParseNumber(cell, mark)
	return sign * value, ok && value >= 0
}

// DecodeFloat16 converts the bits of an IEEE 754 half-precision number.
func DecodeFloat16(bits uint64) float64 {
	sign, exponent, fraction := 1-2*float64(bits>>15), int(bits>>10&31), float64(bits&1023)
	switch {
	case exponent == 0:
		return sign * math.Ldexp(fraction, -24)
	case exponent < 31:
		return sign * math.Ldexp(1024+fraction, exponent-25)
	case fraction == 0:
		return math.Inf(int(sign))
	default:
		return math.NaN()
	}
}

// SecondsPerDay converts days to the unit of duration columns.
const SecondsPerDay = 24 * 60 * 60

// ParseNumberOrMissing parses a plain number, or returns NaN for a missing value marker. It returns false for any other cell.
func ParseNumberOrMissing(cell string, mark byte) (float64, bool) {
	cell = strings.TrimSpace(cell)
	if value, ok := ParseNumber(cell, mark); ok {
		return value, true
	}
	return math.NaN(), IsMissing(cell)
}

// ParseLosslessNumber is ParseNumberOrMissing, but returns false for a zero-padded code and for an integer that float64 would
// round.
func ParseLosslessNumber(cell string, mark byte) (float64, bool) {
	value, ok := ParseNumberOrMissing(cell, mark)
	return value, ok && (!MayLoseDigits(cell, value) || !IsZeroPaddedCode(cell) && !IsRoundedInteger(cell, value, mark))
}
