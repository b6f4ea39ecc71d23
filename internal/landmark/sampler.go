package landmark

import (
	"math/rand/v2"
	"slices"
)

// A rowSampler draws rows independently, with probability proportional to their density.
type rowSampler struct {
	density []float32
	// cumulative[i] is the total density of the first i+1 blocks. Blocks keep it far smaller than the data.
	cumulative []float64
}

const samplerBlockRows = 64

func newRowSampler(density []float32) rowSampler {
	s, total := rowSampler{density: density}, 0.0
	for block := range slices.Chunk(density, samplerBlockRows) {
		for _, value := range block {
			total += float64(value)
		}
		s.cumulative = append(s.cumulative, total)
	}
	return s
}

// draw returns count rows in ascending order, with repeats.
func (s rowSampler) draw(count int, random *rand.Rand) []int32 {
	rows := make([]int32, count)
	for i := range rows {
		position := random.Float64() * s.total()
		block, _ := slices.BinarySearch(s.cumulative, position)
		if block > 0 {
			position -= s.cumulative[block-1]
		}
		row, lastRow := block*samplerBlockRows, min((block+1)*samplerBlockRows, len(s.density))-1
		for ; row < lastRow && position >= float64(s.density[row]); row++ {
			position -= float64(s.density[row])
		}
		rows[i] = int32(row)
	}
	slices.Sort(rows)
	return rows
}

func (s rowSampler) total() float64 { return s.cumulative[len(s.cumulative)-1] }

// inverseProbability returns 1 / (n q(row)), where q is the probability of drawing the row and n is the row count.
func (s rowSampler) inverseProbability(row int) float64 {
	return s.total() / (float64(len(s.density)) * float64(s.density[row]))
}

// computeWeights returns the weights under which a sum over sample is an unbiased estimate of the mean over all rows.
func (s rowSampler) computeWeights(sample []int32) []float64 {
	weights := make([]float64, len(sample))
	for i, row := range sample {
		weights[i] = s.inverseProbability(int(row)) / float64(len(sample))
	}
	return weights
}

// Each use of random numbers has a stream of its own, so that they are independent and can be repeated in any order.
const (
	poolStream = iota
	certificateStream
	averageStream
	firstLevelStream // followed by one for each further level
)

func newRandom(seed uint64, stream int) *rand.Rand {
	seeder := rand.New(rand.NewPCG(seed, 0x6c616e646d61726b)) // "landmark"
	for range stream {
		seeder.Uint64()
	}
	return rand.New(rand.NewPCG(seeder.Uint64(), seed))
}
