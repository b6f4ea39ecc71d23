package dataset

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func TestParseIfContinuous(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	generate := func(rowCount int, valueAt func(row int) float64) []string {
		return slice.Map(slice.Range(rowCount), func(row int) string { return FormatNumber(valueAt(row), 64) })
	}
	drawNormal := func(mean, deviation, step float64) func(int) float64 {
		return func(int) float64 { return step * math.Round((mean+deviation*random.NormFloat64())/step) }
	}
	zipf, permutation := rand.NewZipf(random, 1.1, 1, 199), random.Perm(200)
	prices := generate(300, drawNormal(3e5, 5e4, 1))
	for name, c := range map[string]struct {
		cells    []string
		expected bool
	}{
		"IntegerPrices":         {prices, true},
		"RoundedPrices":         {generate(50_000, drawNormal(3e5, 5e4, 1000)), true},
		"Ages":                  {generate(5000, drawNormal(45, 10, 1)), true},
		"SkewedCounts":          {generate(300, func(int) float64 { return math.Floor(15 * random.ExpFloat64()) }), true},
		"FewFractions":          {[]string{"0.5", "1", "2", ""}, true},
		"DecimalCommas":         {slice.Map(prices, func(price string) string { return price + ",5" }), true},
		"PricesWithPlaceholder": {append([]string{"unknown", "unknown"}, prices...), true},
		"Grades":                {generate(30, func(row int) float64 { return float64(row % 20) }), false},
		"BalancedCodes":         {generate(20_000, func(row int) float64 { return float64(row % 1000) }), false},
		"RandomCodes":           {generate(30_000, func(int) float64 { return float64(random.IntN(1000)) }), false},
		"SparseCodes":           {generate(1000, func(row int) float64 { return float64(10_000 + 37*(row%50)) }), false},
		"SmallSampleOfCodes":    {generate(300, func(int) float64 { return float64(random.IntN(100)) }), false},
		"OneRowPerCode":         {generate(100, func(row int) float64 { return float64(row) }), false},
		"CodesByFrequency":      {generate(20_000, func(int) float64 { return float64(zipf.Uint64()) }), false},
		"ImbalancedCodes":       {generate(20_000, func(int) float64 { return float64(permutation[zipf.Uint64()]) }), false},
		"AlphanumericCodes":     {append(strings.Fields("V45 V58 E880 E885"), slice.Map(slice.Range(50), func(i int) string { return fmt.Sprint("250.", i) })...), false},
		"SmallSampleOfAges":     {generate(450, drawNormal(50, 7, 1)), true},
		"FewProbabilities":      {generate(90, func(row int) float64 { return 0.25 * float64(1+row%3) }), true},
		"FewRowsPerSparseCode":  {generate(400, func(row int) float64 { return float64(1000 + 173*(row%50)) }), false},
		"Words":                 {slice.Map(slice.Range(50), func(i int) string { return "class " + strconv.Itoa(i) }), false},
		"NoLabel":               {nil, false},
	} {
		t.Run(name, func(t *testing.T) {
			ofCells, ofSummary := ParseIfContinuous(c.cells) != nil, Summary{Classes: CountClasses(c.cells)}.HasContinuousLabel()
			if ofCells != c.expected || ofSummary != c.expected {
				t.Errorf("continuous: Amounts %t, HasContinuousLabel %t, expected %t", ofCells, ofSummary, c.expected)
			}
		})
	}
}
