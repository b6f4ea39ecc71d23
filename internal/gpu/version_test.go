package gpu

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

func TestVersionWithDigest_ChangesWithSource(t *testing.T) {
	t.Parallel()
	for _, path := range []string{"protocol.go", "cuda/sums.go", "cuda/kernels/kernels.ptx"} {
		directory := t.TempDir()
		if err := os.CopyFS(directory, helperSource); err != nil {
			t.Fatal(err)
		}
		if versionWithDigest("devel", os.DirFS(directory)) != versionWithDigest("devel", helperSource) {
			t.Error("the same source has two digests")
		}
		content, err := fs.ReadFile(helperSource, path)
		if err != nil {
			t.Fatal(err)
		}
		content[len(content)/2]++
		if err := os.WriteFile(filepath.Join(directory, path), content, 0o600); err != nil {
			t.Fatal(err)
		}
		if versionWithDigest("devel", os.DirFS(directory)) == versionWithDigest("devel", helperSource) {
			t.Errorf("a change to %s did not change the digest", path)
		}
	}
}
