package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"path"
	"time"
)

// A releaseArchive is one directory of files. It records no owner and a single timestamp, so that the same commit and toolchain give an identical
// archive.
type releaseArchive struct {
	name     string
	modified time.Time
	files    []archiveFile
}

type archiveFile struct {
	name    string
	mode    fs.FileMode
	content []byte
}

func (a releaseArchive) encodeTarball() ([]byte, error) {
	var buffer bytes.Buffer
	compressor := gzip.NewWriter(&buffer)
	archive := tar.NewWriter(compressor)
	for _, f := range a.files {
		header := &tar.Header{Name: path.Join(a.name, f.name), Mode: int64(f.mode), Size: int64(len(f.content)), ModTime: a.modified}
		if err := archive.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := archive.Write(f.content); err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), compressor.Close())
	return buffer.Bytes(), err
}

func (a releaseArchive) encodeZip() ([]byte, error) {
	var buffer bytes.Buffer
	archive := zip.NewWriter(&buffer)
	for _, f := range a.files {
		header := &zip.FileHeader{Name: path.Join(a.name, f.name), Method: zip.Deflate, Modified: a.modified}
		header.SetMode(f.mode)
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(f.content); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return buffer.Bytes(), err
}
