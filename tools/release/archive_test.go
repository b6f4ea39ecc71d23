package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"testing"
	"time"
)

func TestReleaseArchive_PreservesPathModeAndTime(t *testing.T) {
	b := releaseArchive{"top", time.Unix(1e9, 0), []archiveFile{{"program", 0o755, []byte("code")}}}
	assertEntry := func(name string, info fs.FileInfo, r io.Reader) {
		t.Helper()
		if content, err := io.ReadAll(r); err != nil || string(content) != "code" || name != "top/program" || info.Mode() != 0o755 || !info.ModTime().Equal(b.modified) {
			t.Errorf("got %s, %v, holding %q: %v", name, fs.FormatFileInfo(info), content, err)
		}
	}

	tarball := tar.NewReader(must(gzip.NewReader(bytes.NewReader(must(b.encodeTarball())))))
	header := must(tarball.Next())
	assertEntry(header.Name, header.FileInfo(), tarball)

	zipped := must(b.encodeZip())
	entry := must(zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))).File[0]
	assertEntry(entry.Name, entry.FileInfo(), must(entry.Open()))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
