//go:build unix

package embedded

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
)

// newEmptyFinder returns a binaryFinder with no installed versions and a local download mirror.
func newEmptyFinder(t *testing.T, mirror http.HandlerFunc) binaryFinder {
	t.Helper()
	dir, err := os.MkdirTemp("/tmp", "") //nolint:usetesting // the account must be able to reach it
	requireNoError(t, err)
	t.Cleanup(func() { os.RemoveAll(dir) })
	requireNoError(t, os.Chmod(dir, traversableMode))
	a, err := resolveAccount(filepath.Join(dir, dataDirName))
	requireNoError(t, err)
	server := httptest.NewServer(mirror)
	t.Cleanup(server.Close)
	return binaryFinder{account: a, cacheDir: dir, provider: embedded.DownloadProvider{CacheDir: dir, BaseURL: server.URL}, notify: func(string) {}}
}

// installFakePostgres writes a postgres script that only prints its version.
func installFakePostgres(t *testing.T, dir, version string) string {
	t.Helper()
	binDir := filepath.Join(dir, "bin")
	requireNoError(t, os.MkdirAll(binDir, 0o755))
	requireNoError(t, os.WriteFile(filepath.Join(binDir, "postgres"), fmt.Appendf(nil, "#!/bin/sh\necho 'postgres (PostgreSQL) %s'\n", version), 0o755))
	return binDir
}

// These tests are not parallel: a fork while a script is open for writing makes executing it fail with ETXTBSY.

func TestFindBinDir_SelectsNewestOrRequestedVersion(t *testing.T) {
	b := newEmptyFinder(t, func(http.ResponseWriter, *http.Request) { t.Error("unexpected download request") })
	b.searchPatterns = []string{filepath.Join(b.cacheDir, "*", "bin")}
	installFakePostgres(t, filepath.Join(b.cacheDir, "9.6"), "9.6.24")
	older := installFakePostgres(t, filepath.Join(b.cacheDir, "15"), "15.4 (Debian 15.4-1)")
	newer := installFakePostgres(t, filepath.Join(b.cacheDir, "19"), "19beta1")
	for major, expected := range map[int]string{anyVersion: newer, 15: older} {
		if actual, err := b.findBinDir(t.Context(), major); actual != expected {
			t.Errorf("for version %d found %q, %v; expected %q", major, actual, err, expected)
		}
	}
}

func TestFindBinDir_RejectsChecksumMismatch(t *testing.T) {
	b := newEmptyFinder(t, func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "wrong checksum") })
	_, err := b.findBinDir(t.Context(), anyVersion)
	assertErrorContains(t, err, "SHA-256 mismatch", "apt install postgresql", "DATABASE_URL")
	entries, err := os.ReadDir(b.cacheDir)
	requireNoError(t, err)
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != ".lock" {
			t.Errorf("%s was left in the cache", entry.Name())
		}
	}
}

func TestFindBinDir_DownloadsRequestedVersion(t *testing.T) {
	_, err := newEmptyFinder(t, http.NotFound).findBinDir(t.Context(), 16)
	assertErrorContains(t, err, "needs PostgreSQL 16", "404", "postgresql-16.")
}

// A mock download cannot match a pinned checksum, so this test replaces the provider and reproduces its directory layout.
func TestFindBinDir_DownloadIsExecutableByAccount(t *testing.T) {
	b := newEmptyFinder(t, http.NotFound)
	var expected string
	b.provider = embedded.ProviderFunc(func(context.Context, embedded.BinaryRequest) (*embedded.Installation, error) {
		entry := filepath.Join(b.cacheDir, "entry")
		requireNoError(t, os.Mkdir(entry, 0o700))
		expected = installFakePostgres(t, filepath.Join(entry, "release"), "18.6")
		return &embedded.Installation{Dir: filepath.Dir(expected), Release: func() error { return nil }}, nil
	})
	if actual, err := b.findBinDir(t.Context(), anyVersion); err != nil || actual != expected {
		t.Errorf("found %q, %v; expected %q", actual, err, expected)
	}
}
