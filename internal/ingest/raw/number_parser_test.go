package raw

import (
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
)

func FuzzParseNumber_MatchesStrconv(f *testing.F) {
	for _, cell := range []string{
		"0.1", "-0", ".5", "5.", ".", "-", "", "1.2.3", "+1e-3", "999999999999999", ".99999999999999", "9007199254740993", "0.30000000000000004",
		"9007199254740993.0", "4503599627370497.5", "18446744073709551616", "0.00000000000000000000000000001", "-1.234567890123456789e-05", "1e+", "1e+01",
	} {
		f.Add(cell)
	}
	f.Fuzz(func(t *testing.T, cell string) {
		if strings.Trim(cell, "0123456789.+-e") != "" {
			t.Skip()
		}
		expected, err := strconv.ParseFloat(cell, 64)
		expectedOK := err == nil || math.IsInf(expected, 0)
		for mark, text := range map[byte]string{'.': cell, ',': strings.ReplaceAll(cell, ".", ",")} {
			if actual, ok := ParseNumber(text, mark); ok != expectedOK || ok && math.Float64bits(actual) != math.Float64bits(expected) {
				t.Errorf("%q is %v, %v; expected %v, %v", text, actual, ok, expected, expectedOK)
			}
		}
	})
}

func TestParseNumber_RoundsLikeStrconv(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	for range 200_000 {
		digits := strconv.FormatUint(random.Uint64()>>random.IntN(24), 10)
		point := random.IntN(len(digits))
		tie := strconv.FormatUint(1<<52+random.Uint64N(1<<52), 10) + ".5"
		for _, cell := range []string{digits[:point] + "." + digits[point:], "-0.00" + digits, digits + "e-" + strconv.Itoa(random.IntN(30)), tie, tie + "01"} {
			expected, _ := strconv.ParseFloat(cell, 64)
			if actual, ok := ParseNumber(cell, '.'); !ok || actual != expected {
				t.Fatalf("%s is %v, expected %v", cell, actual, expected)
			}
		}
	}
}
