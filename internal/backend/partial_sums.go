package backend

import "crypto/sha256"

// A Digest is a hash of a feature matrix and of the program version, since another version may define tiles or kernels differently.
// Equal digests imply equal sums, on any machine.
type Digest [sha256.Size]byte

// PartialSums are the kernel sums over a range of tiles.
type PartialSums struct {
	Sums     []Sums      // by kernel
	FirstRow int         // the row of the first element of each of Sums
	Totals   [][]float64 // by kernel, or nil: further values that add up across ranges, and that are stored without rounding
	UsedGPU  bool        // whether a GPU computed any of them
}

// Add appends the sums of more kernels.
func (p *PartialSums) Add(more PartialSums) {
	p.Sums, p.Totals, p.UsedGPU = append(p.Sums, more.Sums...), append(p.Totals, more.Totals...), p.UsedGPU || more.UsedGPU
}
