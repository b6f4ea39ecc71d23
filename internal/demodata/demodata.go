// Package demodata holds the dataset that the demo runs on: 2,000 Fashion-MNIST images, 200 of each class.
// LICENSE in this directory gives the images' credit and terms.
package demodata

import (
	"bytes"
	"context"
	_ "embed" // for the archive

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest"
)

//go:generate go run generate.go

// Name is the name under which the dataset is stored.
const Name = "fashion-mnist-2k"

//go:embed fashion-mnist-2k.npz
var archive []byte

// Load returns the dataset, with the class names as its labels.
func Load() (*dataset.Dataset, error) {
	src := ingest.Source{Name: Name, ReaderAt: bytes.NewReader(archive), Size: int64(len(archive))}
	return ingest.Read(context.Background(), src, ingest.Options{})
}
