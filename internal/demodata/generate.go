//go:build ignore

// Generate writes the first 200 images of each class of Fashion-MNIST's test set, in their order there, as an .npz.
package main

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/binary"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strconv"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest"
)

const (
	perClass  = 200
	nameBytes = 11 // of the longest class name
)

var classes = []string{"T-shirt/top", "Trouser", "Pullover", "Dress", "Coat", "Sandal", "Shirt", "Sneaker", "Bag", "Ankle boot"}

func main() {
	directory := flag.String("from", "/usr/share/datasets/fashion-mnist", "the directory of Debian's dataset-fashion-mnist package")
	flag.Parse()
	if err := generate(*directory); err != nil {
		log.Fatal(err)
	}
}

func generate(directory string) error {
	testSet, err := readTestSet(directory)
	if err != nil {
		return err
	}
	var rows []int
	var names []byte
	countByClass := make([]int, len(classes))
	for row, label := range testSet.Labels() {
		class, err := strconv.Atoi(label)
		if err != nil {
			return err
		}
		if countByClass[class]++; countByClass[class] <= perClass {
			var padded [nameBytes]byte
			copy(padded[:], classes[class])
			rows, names = append(rows, row), append(names, padded[:]...)
		}
	}

	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	if err := addArray(archive, "x", "|u1", fmt.Sprintf("(%d, 28, 28)", len(rows)), testSet.Take(rows).Array.Uint8); err != nil {
		return err
	}
	if err := addArray(archive, "y", fmt.Sprintf("|S%d", nameBytes), fmt.Sprintf("(%d,)", len(rows)), names); err != nil {
		return err
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return os.WriteFile("fashion-mnist-2k.npz", out.Bytes(), 0o644)
}

func readTestSet(directory string) (*dataset.Dataset, error) {
	images, err := ingest.Open(context.Background(), filepath.Join(directory, "t10k-images-idx3-ubyte.gz"))
	if err != nil {
		return nil, err
	}
	defer images.Close()
	labels, err := ingest.Open(context.Background(), filepath.Join(directory, "t10k-labels-idx1-ubyte.gz"))
	if err != nil {
		return nil, err
	}
	defer labels.Close()
	return ingest.Read(context.Background(), images.Source, ingest.Options{Labels: &labels.Source})
}

func addArray(archive *zip.Writer, name, dtype, shape string, values []byte) error {
	w, err := archive.Create(name + ".npy")
	if err != nil {
		return err
	}
	header := fmt.Sprintf("{'descr': '%s', 'fortran_order': False, 'shape': %s, }\n", dtype, shape)
	start := binary.LittleEndian.AppendUint16([]byte("\x93NUMPY\x01\x00"), uint16(len(header)))
	_, err = w.Write(append(append(start, header...), values...))
	return err
}
