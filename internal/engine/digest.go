package engine

import (
	"context"
	"crypto/sha256"
	"fmt"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
)

// computeDigest hashes everything other than the kernel that the sums of features depend on.
func computeDigest(programVersion string, features matrix.Features) backend.Digest {
	hash := sha256.New()
	fmt.Fprintln(hash, programVersion, features.Precision(), features.Width, features.Factor)
	for _, blockHash := range hashBlocks(features.RawBytes(0, features.Len())) {
		hash.Write(blockHash[:])
	}
	return backend.Digest(hash.Sum(nil))
}

// hashBlocks returns the hash of each mebibyte of content, computed in parallel.
func hashBlocks(content []byte) [][sha256.Size]byte {
	const blockBytes = 1 << 20
	hashes := make([][sha256.Size]byte, (len(content)+blockBytes-1)/blockBytes)
	// One pass over the features is too short to need cancellation, which is ForRange's only error.
	_ = parallel.ForRange(context.Background(), len(content), blockBytes, func(from, to int) {
		hashes[from/blockBytes] = sha256.Sum256(content[from:to])
	})
	return hashes
}
