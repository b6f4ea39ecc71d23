package gpu

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

// helperSource is the protocol, and all that the helper runs.
//
//go:embed backend.go selfcheck.go helper.go protocol.go serve.go claim_linux.go cuda/*.go cuda/kernels
var helperSource embed.FS

// versionWithDigest appends a digest of the source to version, which alone is the same for all builds without a commit hash.
func versionWithDigest(version string, source fs.FS) string {
	digest := sha256.New()
	fmt.Fprintf(digest, "%#v %v %v", request{Kernels: []kernel.Kernel{{}}}, kernel.Families, backend.BlockRows)
	_ = fs.WalkDir(source, ".", func(path string, _ fs.DirEntry, _ error) error {
		content, _ := fs.ReadFile(source, path) // fails only for a directory
		digest.Write(content)
		return nil
	})
	return fmt.Sprintf("%s (GPU code %.4x)", version, digest.Sum(nil))
}
