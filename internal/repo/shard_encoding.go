package repo

import (
	"encoding/binary"
	"math"

	"github.com/mmdcritic/mmdcritic/internal/backend"
)

// A shard's sums are encoded kernel by kernel: a header, one entry for each row up to the last non-zero one, and the totals
// as float64.
const (
	headerBytes = 3*4 + 8 // the first row, the counts of entries and of totals, and a float64 scale that keeps the entries within float32's range
	entryBytes  = 4 + 2   // the sum as a float32, and its error bound as a bfloat16
)

// MaxShardKernels returns the number of kernels per pass that keeps a shard's encoded sums within maxValueBytes/4.
func MaxShardKernels(rows int) int { return max(1, maxValueBytes/4/(entryBytes*rows)) }

// encodeSums rounds each sum to float32, the precision of screening. It adds the rounding error to the bound, which so remains valid.
func encodeSums(partial backend.PartialSums) []byte {
	kernelSums := partial.Sums
	encoded := make([]byte, 0, len(kernelSums)*(headerBytes+entryBytes*len(kernelSums[0].Value)))
	for i, sums := range kernelSums {
		var totals []float64
		if partial.Totals != nil {
			totals = partial.Totals[i]
		}
		rows, scale := 0, math.SmallestNonzeroFloat64
		for row, value := range sums.Value {
			if magnitude := max(math.Abs(value), sums.Bound[row]); magnitude != 0 {
				rows, scale = row+1, max(scale, min(magnitude, math.MaxFloat64))
			}
		}
		for _, count := range []int{partial.FirstRow, rows, len(totals)} {
			encoded = binary.LittleEndian.AppendUint32(encoded, uint32(count))
		}
		encoded = binary.LittleEndian.AppendUint64(encoded, math.Float64bits(scale))
		for row, value := range sums.Value[:rows] {
			rounded := float32(value / scale)
			bound := sums.Bound[row] + math.Abs(float64(rounded)*scale-value)
			encoded = binary.LittleEndian.AppendUint32(encoded, math.Float32bits(rounded))
			encoded = binary.LittleEndian.AppendUint16(encoded, roundUpToBfloat16(bound/scale))
		}
		for _, total := range totals {
			encoded = binary.LittleEndian.AppendUint64(encoded, math.Float64bits(total))
		}
	}
	return encoded
}

// roundUpToBfloat16 returns the upper 16 bits of a float32 that exceeds v by more than one float32 rounding error, or is infinite.
func roundUpToBfloat16(v float64) uint16 {
	const infinity = 0x7f80
	return uint16(min((uint64(math.Float32bits(float32(v)))+1)>>16+1, infinity))
}

// addEncodedSums decodes the output of encodeSums and adds it to total, which starts at row 0 and has Totals for every kernel.
func addEncodedSums(total backend.PartialSums, encoded []byte) {
	for i, sums := range total.Sums {
		readCount := func(index int) int { return int(binary.LittleEndian.Uint32(encoded[4*index:])) }
		firstRow, rowCount, totalCount, scale := readCount(0), readCount(1), readCount(2), math.Float64frombits(binary.LittleEndian.Uint64(encoded[3*4:]))
		encoded = encoded[headerBytes:]
		for row := firstRow; row < firstRow+rowCount; row, encoded = row+1, encoded[entryBytes:] {
			sums.Value[row] += scale * float64(math.Float32frombits(binary.LittleEndian.Uint32(encoded)))
			sums.Bound[row] += scale * float64(math.Float32frombits(uint32(binary.LittleEndian.Uint16(encoded[4:]))<<16))
		}
		if total.Totals[i] == nil && totalCount > 0 {
			total.Totals[i] = make([]float64, totalCount)
		}
		for j := 0; j < totalCount; j, encoded = j+1, encoded[8:] {
			total.Totals[i][j] += math.Float64frombits(binary.LittleEndian.Uint64(encoded))
		}
	}
}
