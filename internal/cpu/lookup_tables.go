package cpu

import (
	"math"

	"github.com/mmdcritic/mmdcritic/internal/backend"
)

// subsetRoutines multiply a strip of integers by a bit matrix, by the method of Four Russians. A lookup table holds the sum of
// every combination of a few adjacent columns, and a subset's bits index it: one shuffle and one addition replace several
// multiply-adds.
type subsetRoutines struct {
	tableBits        int // columns that share a table; the last table of a word may have fewer
	subsetGroupWidth int // lookUp takes a multiple of this many subsets

	// maxAbs returns the largest absolute value in a strip.
	maxAbs func(values []float32) float32
	// round sets integers to the scaled values, rounded to nearest.
	round func(integers []int32, values []float32, scale float32)
	// fill writes the lookup tables of each group of 32 integers.
	fill func(tables, integers []int32)
	// lookUp writes, for each row of a strip, its sum over each subset. The words have the layout of a tileRoutine's panel.
	lookUp func(out, tables []int32, words []uint32, depth, subsets int)
	// addMasked adds quantum × integers[i] to sums[i] wherever words[i] has the given bit set.
	addMasked func(sums []float64, integers []int32, words []uint32, bit int, quantum float64)
}

// tableLengthPerWord returns the length of the tables of one word.
func (r subsetRoutines) tableLengthPerWord() int {
	return (backend.RowsPerWord + r.tableBits - 1) / r.tableBits << r.tableBits
}

const portableTableBits = 4

var portableSubsets = subsetRoutines{portableTableBits, 1, findMaxAbs, roundValues, fillTables, lookUp, addMasked}

func findMaxAbs(values []float32) (maxAbs float32) {
	for _, v := range values {
		maxAbs = max(maxAbs, v, -v)
	}
	return maxAbs
}

func roundValues(integers []int32, values []float32, scale float32) {
	for i, v := range values {
		integers[i] = int32(math.RoundToEven(float64(v * scale)))
	}
}

func fillTables(tables, integers []int32) {
	for i, v := range integers {
		table, filled := tables[i/portableTableBits<<portableTableBits:], 1<<(i%portableTableBits)
		table[0] = 0
		for combination, sum := range table[:filled] {
			table[filled+combination] = sum + v
		}
	}
}

func lookUp(out, tables []int32, words []uint32, depth, subsets int) {
	const size = 1 << portableTableBits
	const tableLengthPerWord = backend.RowsPerWord / portableTableBits * size
	for row := range stripRows {
		for subset := range subsets {
			var sum int32
			for i, word := range words[subset*depth:][:depth] {
				tablesOfWord := (*[tableLengthPerWord]int32)(tables[(row*depth+i)*tableLengthPerWord:])
				for table := uint32(0); table < tableLengthPerWord; table, word = table+size, word>>portableTableBits {
					sum += tablesOfWord[table+word%size]
				}
			}
			out[row*subsets+subset] = sum
		}
	}
}

func addMasked(sums []float64, integers []int32, words []uint32, bit int, quantum float64) {
	for i := range sums {
		sums[i] += quantum * float64(integers[i]*int32(words[i]>>bit&1))
	}
}
