package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/format"
)

// inputNamePattern matches an input's name, which encodes its kind, row count, width and format. peers/inputs.py defines the kinds.
var inputNamePattern = regexp.MustCompile(`([a-zA-Z][\w-]*)-(\d+)x(\d+)[.a-z]+`)

const (
	mnistSampleInput = "MNIST-5000x784.npz"
	mnistFullInput   = "MNIST-70000x784.gz"
	mnistLabelsInput = "MNIST-labels-70000x1.gz"
	uspsTrainInput   = "USPS-7291x256.libsvm.gz"
	uspsTestInput    = "USPS-2007x256.libsvm.gz"
)

// blobInputs are the inputs of coreax's benchmark, which are named for their seeds.
var blobInputs = []string{"blobs-42-1024x2.npy", "blobs-45-1024x2.npy", "blobs-46-1024x2.npy", "blobs-47-1024x2.npy", "blobs-48-1024x2.npy"}

// realDataFiles maps the inputs that are not generated to their files under -data.
var realDataFiles = map[string]string{
	mnistSampleInput: "mnist-5k.npz", mnistFullInput: "mnist-images-idx3-ubyte.gz", uspsTrainInput: "usps-train.libsvm.gz", uspsTestInput: "usps-test.libsvm.gz",
	mnistLabelsInput: "mnist-labels-idx1-ubyte.gz",
	blobInputs[0]:    "blobs-42.npy", blobInputs[1]: "blobs-45.npy", blobInputs[2]: "blobs-46.npy", blobInputs[3]: "blobs-47.npy", blobInputs[4]: "blobs-48.npy",
}

// ensureInputs copies or generates the missing inputs that script names.
func (b *benchmarkRunner) ensureInputs(script string) error {
	for _, parts := range inputNamePattern.FindAllStringSubmatch(script, -1) {
		name := parts[0]
		if _, err := os.Stat(filepath.Join(b.inputDirectory, name)); err == nil {
			continue
		}
		if file, isReal := realDataFiles[name]; isReal {
			content, err := os.ReadFile(filepath.Join(b.dataDirectory, file))
			if err != nil {
				return missingDependencyError("-data has no " + file)
			}
			if err := os.WriteFile(filepath.Join(b.inputDirectory, name), content, 0o644); err != nil {
				return err
			}
			continue
		}
		// Without sync, write-back of the input would compete with the timed case for the disk.
		if _, _, err := b.runShell(fmt.Sprintf("peer inputs %s new.%s; mv new.%[2]s %[2]s; sync", strings.Join(parts[1:], " "), name)); err != nil {
			return err
		}
	}
	return nil
}

// formatCaption formats arguments for display: "sparse-20000x1000.npy -m 50" becomes "sparse 20,000 × 1,000, `-m 50`".
func formatCaption(arguments string) string {
	var descriptions []string
	for _, parts := range inputNamePattern.FindAllStringSubmatch(arguments, -1) {
		rows, _ := strconv.Atoi(parts[2])
		width, _ := strconv.Atoi(parts[3])
		descriptions = append(descriptions, fmt.Sprintf("%s %s × %s", strings.ReplaceAll(parts[1], "-", " "), format.Count(rows), format.Count(width)))
	}
	text := strings.Join(descriptions, " and ")
	if flags := strings.TrimSpace(inputNamePattern.ReplaceAllString(arguments, "")); flags != "" {
		text += ", `" + flags + "`"
	}
	return text
}
