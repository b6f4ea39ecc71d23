package cpu

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// maxUint8Columns is the most uint8 columns whose squared distance always fits an int32.
const maxUint8Columns = math.MaxInt32 / (255 * 255)

// A uint8Packing is how an instruction set's routines expect uint8 values in their 32-bit elements.
type uint8Packing struct {
	perWord int  // 4 bytes, or 2 widened to 16 bits
	signed  bool // the instruction takes the panel's bytes as signed
}

// A uint8Encoding is uint8 rows, partitioned into as few groups of at most maxUint8Columns columns as possible.
type uint8Encoding []rowEncoding[uint32, uint32]

// encodeUint8SquaredL2 encodes for squared distances.
func encodeUint8SquaredL2(m matrix.Matrix, p uint8Packing) (parts uint8Encoding) {
	for columns := range slices.Chunk(varyingColumns(m, m.Uint8[:m.Width]), maxUint8Columns) {
		parts = append(parts, encodeColumns(m, columns, p, true))
	}
	return parts
}

// encodeUint8DotProduct omits the norms, so that the squared-distance routines compute -2 x·y.
func encodeUint8DotProduct(m matrix.Matrix, p uint8Packing) (parts uint8Encoding) {
	for columns := range slices.Chunk(varyingColumns(m, make([]byte, m.Width)), maxUint8Columns/2) {
		parts = append(parts, encodeColumns(m, columns, p, false))
	}
	return parts
}

// encodeUint8L1 encodes for L1 distances, eight values per word. It also partitions the columns, since a routine may accumulate in
// 32 bits.
func encodeUint8L1(m matrix.Matrix) (parts []rowEncoding[uint64, uint64]) {
	for columns := range slices.Chunk(varyingColumns(m, m.Uint8[:m.Width]), maxUint8Columns) {
		runs, depth := findColumnRuns(columns), roundUp(len(columns), 8)/8
		rows := make([]uint64, m.Len()*depth)
		forEachBlock(m.Len(), func(from, to int) {
			for row := from; row < to; row++ {
				runs.gather(bytesOf(rows[row*depth:]), m.Uint8[row*m.Width:])
			}
		})
		parts = append(parts, rowEncoding[uint64, uint64]{rows: rows, depth: depth, encodeColumn: func(dst []uint64, row int) { copy(dst, rows[row*depth:]) }})
	}
	return parts
}

func newPartitionedKernel[Word element, Out floatingPoint](parts []rowEncoding[Word, Word], t tileRoutine[Word, Word, Out]) distanceKernel[Out] {
	k := newDistanceKernel(parts[0], t)
	for _, part := range parts[1:] {
		k = k.plus(newDistanceKernel(part, t))
	}
	return k
}

// encodeColumns packs some columns of uint8 rows into 32-bit words, and appends each row's own term of the squared distance.
//
// A signed panel holds y - 128. Since x·y = x·(y - 128) + 128 Σx, the appended term is then |x|² - 256 Σx.
func encodeColumns(m matrix.Matrix, columns []int, p uint8Packing, withNorms bool) rowEncoding[uint32, uint32] {
	runs, words := findColumnRuns(columns), roundUp(len(columns), p.perWord)/p.perWord
	depth := words + 1
	var signBits, offset uint32
	if p.signed {
		signBits, offset = 0x80808080, 128
	}

	rows, norms := make([]uint32, m.Len()*depth), make([]uint32, m.Len())
	forEachBlock(m.Len(), func(from, to int) {
		values := make([]byte, words*p.perWord)
		for row := from; row < to; row++ {
			runs.gather(values, m.Uint8[row*m.Width:])
			dst := rows[row*depth:][:depth]
			if p.perWord == 4 {
				copy(bytesOf(dst), values)
			} else {
				for i := range words {
					dst[i] = uint32(values[2*i]) | uint32(values[2*i+1])<<16
				}
			}
			sum, norm := sumAndNorm(values)
			if !withNorms {
				norm = 0
			}
			norms[row], dst[words] = norm, norm-2*offset*sum
		}
	})
	return rowEncoding[uint32, uint32]{rows: rows, depth: depth, encodeColumn: func(dst []uint32, row int) {
		for i, word := range rows[row*depth:][:words] {
			dst[i] = word ^ signBits
		}
		dst[words] = norms[row]
	}}
}

func sumAndNorm(values []byte) (sum, norm uint32) {
	for _, v := range values {
		sum += uint32(v)
		norm += uint32(v) * uint32(v)
	}
	return sum, norm
}

// columnRuns are ranges of consecutive columns, which are faster to copy together.
type columnRuns []struct{ from, to int }

func findColumnRuns(columns []int) (runs columnRuns) {
	for _, column := range columns {
		if last := len(runs) - 1; last >= 0 && runs[last].to == column {
			runs[last].to++
		} else {
			runs = append(runs, columnRuns{{column, column + 1}}...)
		}
	}
	return runs
}

func (runs columnRuns) gather(dst, row []byte) {
	for _, run := range runs {
		dst = dst[copy(dst, row[run.from:run.to]):]
	}
}

// varyingColumns returns the columns in which some row differs from baseline. The others, such as the corners of scanned digits,
// contribute nothing to any metric. The first column is always included, so that the result is not empty.
func varyingColumns(m matrix.Matrix, baseline []byte) []int {
	changed := make([]byte, m.Width)
	le := binary.LittleEndian
	for row := range m.Len() {
		values, i := m.Uint8[row*m.Width:][:m.Width], 0
		for ; i+8 <= len(values); i += 8 {
			le.PutUint64(changed[i:], le.Uint64(changed[i:])|(le.Uint64(values[i:])^le.Uint64(baseline[i:])))
		}
		for ; i < len(values); i++ {
			changed[i] |= values[i] ^ baseline[i]
		}
	}
	columns := []int{0}
	for column := 1; column < m.Width; column++ {
		if changed[column] != 0 {
			columns = append(columns, column)
		}
	}
	return columns
}
