package raw

import (
	"math"
	"strconv"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
)

// MaxExactInteger is the magnitude above which float64 cannot represent every integer.
const MaxExactInteger = 1 << 53

// IsZeroPaddedCode reports whether cell is at least 5 digits with a leading zero, such as a postcode. A month such as 01 is a
// number.
func IsZeroPaddedCode(cell string) bool {
	const minLength = 5
	return len(cell) >= minLength && cell[0] == '0' && strings.Trim(cell, "0123456789") == ""
}

// IsRoundedInteger reports whether cell is an integer that was rounded when it was parsed to value.
func IsRoundedInteger(cell string, value float64, mark byte) bool {
	if value = math.Abs(value); value < MaxExactInteger || math.IsInf(value, 0) || strings.ContainsAny(cell, "eE"+string(mark)) {
		return false
	}
	digits := strings.Join(strings.FieldsFunc(cell, func(r rune) bool { return r < '0' || r > '9' }), "")
	return digits != strconv.FormatFloat(value, 'f', 0, 64) && digits != dataset.FormatNumber(value, 64)
}

// MayLoseDigits is a fast precheck for IsZeroPaddedCode and IsRoundedInteger on the number at the start of text. It tests two
// bytes at once because a branch on the first byte alone would be unpredictable.
func MayLoseDigits(text string, value float64) bool {
	return len(text) > 1 && uint(text[0])<<8+uint(text[1])-('0'<<8+'0') <= 9 || math.Abs(value) >= MaxExactInteger
}
