package raw

import (
	"errors"
	"math"
	"math/bits"
	"strconv"
	"strings"
)

// ParseNumber parses a plain number, without thousands separators or symbols, with the given decimal mark.
func ParseNumber(cell string, mark byte) (float64, bool) {
	if value, length := ParseNumberPrefix(cell, mark); length > 0 && length == len(cell) {
		return value, true
	}
	// Go's own literals, such as 2024_01 and 0x1p4, are not numbers in a table.
	if cell == "" || strings.ContainsAny(cell, "_xX") || mark != '.' && strings.Contains(cell, ".") {
		return 0, false
	}
	if mark == ',' {
		cell = strings.Replace(cell, ",", ".", 1)
	}
	value, err := strconv.ParseFloat(cell, 64)
	return value, (err == nil || errors.Is(err, strconv.ErrRange)) && !math.IsNaN(value)
}

// ParseNumberPrefix parses the number at the start of text, bit-identical to strconv.ParseFloat and several times as fast. length
// is 0 if there is no number, or if its digits or its exponent exceed 64-bit arithmetic.
func ParseNumberPrefix(text string, mark byte) (value float64, length int) {
	if text == "" {
		return 0, 0
	}
	// The sign is unpredictable, so it is handled without a branch.
	var minus int
	if text[0] == '-' {
		minus = 1
	}
	mantissa, position := appendDigits(0, text, minus)
	digits, decimals := position-minus, 0
	if position < len(text) && text[position] == mark {
		start := position + 1
		mantissa, position = appendDigits(mantissa, text, start)
		decimals = position - start
	}
	const maxDigits = 19 // decimal digits that fit in a uint64
	if digits += decimals; digits == 0 || digits > maxDigits && digits-countLeadingZeros(text[minus:position], mark) > maxDigits {
		return 0, 0
	}
	if position+2 < len(text) && text[position]|0x20 == 'e' && (text[position+1] == '-' || text[position+1] == '+') {
		exponent, end := appendDigits(0, text, position+2)
		if end == position+2 || end > position+5 {
			return 0, 0
		}
		if text[position+1] == '+' {
			exponent = -exponent
		}
		decimals, position = decimals+int(exponent), end
	}
	if decimals < 0 || decimals >= len(powersOfFive) {
		return 0, 0
	}
	return math.Float64frombits(math.Float64bits(divideByPowerOfTen(mantissa, decimals)) | uint64(minus)<<63), position
}

func countLeadingZeros(number string, mark byte) int {
	zeros := 0
	for i := 0; i < len(number) && (number[i] == '0' || number[i] == mark); i++ {
		if number[i] == '0' {
			zeros++
		}
	}
	return zeros
}

// appendDigits accumulates the digits from text[position] on into number, and returns the index after the last digit.
func appendDigits(number uint64, text string, position int) (uint64, int) {
	for ; position < len(text) && text[position]-'0' <= 9; position++ {
		number = 10*number + uint64(text[position]-'0')
	}
	return number, position
}

// The powers of five that fit in a uint64, and the powers of ten that are exact in a float64.
var powersOfFive, powersOfTen = func() (five [28]uint64, ten [23]float64) {
	five[0] = 1
	for i := 1; i < len(five); i++ {
		five[i] = 5 * five[i-1]
	}
	for i := range ten {
		ten[i] = math.Pow10(i)
	}
	return five, ten
}()

// divideByPowerOfTen returns mantissa / 10^decimals, rounded once.
func divideByPowerOfTen(mantissa uint64, decimals int) float64 {
	if mantissa == 0 || mantissa < 1<<53 && decimals < len(powersOfTen) {
		return float64(int64(mantissa)) / powersOfTen[decimals%len(powersOfTen)] // both are exact
	}
	// Divide by 5^decimals to 62 or 63 bits. A non-zero remainder sets the lowest (sticky) bit, so that only an exact tie rounds to
	// even.
	divisor := powersOfFive[decimals]
	mantissaShift, divisorShift := bits.LeadingZeros64(mantissa), bits.LeadingZeros64(divisor)
	quotient, remainder := bits.Div64(mantissa<<mantissaShift>>2, mantissa<<mantissaShift<<62, divisor<<divisorShift)
	powerOfTwo := math.Float64frombits(uint64(1023+divisorShift-mantissaShift-62-decimals) << 52)
	return float64(int64(quotient|min(remainder, 1))) * powerOfTwo
}
