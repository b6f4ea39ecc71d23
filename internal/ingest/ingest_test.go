package ingest_test

import (
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest"
)

func TestDefaultDatasetName(t *testing.T) {
	t.Parallel()
	for file, expected := range map[string]string{
		"data/mnist-5k.npz":          "mnist-5k",
		"usps-train.libsvm.gz":       "usps-train",
		"mnist-images-idx3-ubyte.gz": "mnist-images",
		`C:\Users\me\Sales v1.2.CSV`: "Sales v1.2",
		"run-0.5":                    "run-0.5",
		".csv":                       "dataset",
	} {
		if actual := ingest.DefaultDatasetName(file); actual != expected {
			t.Errorf("Name(%q) = %q, expected %q", file, actual, expected)
		}
	}
}

func TestOpen(t *testing.T) {
	t.Parallel()
	directory := t.TempDir()
	for name, expected := range map[string]string{"a.CSV": "", "a.feather": "a.feather: unsupported format", "a.npy": "corrupt"} {
		path := filepath.Join(directory, name)
		must(0, os.WriteFile(path, []byte(cleanCSV), 0o600))
		f := must(ingest.Open(t.Context(), path))
		_, err := ingest.Read(t.Context(), f.Source, ingest.Options{})
		must(0, f.Close())
		if (err == nil) != (expected == "") || !strings.Contains(fmt.Sprint(err), expected) {
			t.Errorf("%s returned %v, expected %q", name, err, expected)
		}
	}
}

func TestRead_UnsupportedFormats(t *testing.T) {
	t.Parallel()
	const unsupported = "unsupported format: use " + ingest.SupportedFormats
	assertErrors(t, []readCase{
		{name: "PNG", file: "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x00\x01", expected: unsupported},
		{name: "a web page", file: "<!DOCTYPE html>\n<p>\n<p>\n", expected: unsupported},
		{name: "empty", file: "", expected: "empty"},
		{name: "blank", file: "\n , \n", expected: "empty"},
	})
}

var binaryFiles = []string{twoRows, setFortranOrder(twoRows), twoImages, encodeGzip(twoImages), encodeNPZ("x", twoRows, "y", twoLabels), encodeGzip(cleanCSV)}

func TestRead_RejectsTruncatedFiles(t *testing.T) {
	t.Parallel()
	for _, file := range binaryFiles {
		for length := len("\x93NUMPY"); length < len(file); length++ {
			if _, err := ingest.Read(t.Context(), *newSource(file[:length]), ingest.Options{}); !strings.Contains(fmt.Sprint(err), "truncated") {
				t.Errorf("%q returned %v", file[:length], err)
			}
		}
	}
}

func TestRead_VerifiesChecksum(t *testing.T) {
	t.Parallel()
	file := []byte(encodeGzip(twoImages))
	file[len(file)-5]++
	assertErrors(t, []readCase{{name: "gzip", file: string(file), expected: "checksum"}})
}

func TestRead_HighlyCompressedText(t *testing.T) {
	t.Parallel()
	var file strings.Builder
	w := gzip.NewWriter(&file)
	must(w.Write([]byte(strings.Repeat("5,3\n", 10_000))))
	must(0, w.Close())
	if d := mustRead(t, file.String(), ingest.Options{}); d.RowCount != 10_000 {
		t.Errorf("got %d rows", d.RowCount)
	}
}

func TestRead_Cancellation(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := ingest.Read(ctx, *newSource(cleanCSV), ingest.Options{}); !errors.Is(err, context.Canceled) || strings.Contains(err.Error(), "corrupt") {
		t.Errorf("got %v", err)
	}
}

func TestRead_PublicDatasets(t *testing.T) {
	t.Parallel()
	directory := os.Getenv("MMDCRITIC_TESTDATA")
	if directory == "" {
		t.Skip("MMDCRITIC_TESTDATA is not set")
	}
	for _, c := range []struct {
		file, label                      string
		rows, features, missing, classes int
	}{
		{"penguins.csv", "species", 344, 11, 19, 3},
		{"mnist-5k.npz", "", 5000, 784, 0, 10},
		{"usps-test.libsvm.gz", "", 2007, 256, 0, 10},
	} {
		s := mustRead(t, string(must(os.ReadFile(filepath.Join(directory, c.file)))), ingest.Options{Label: c.label}).Summarize()
		if s.RowCount != c.rows || s.FeatureCount != c.features || s.MissingCount != c.missing || len(s.Classes) != c.classes {
			t.Errorf("%s is %+v", c.file, s)
		}
	}
}

// FuzzRead checks that every input yields either a consistent dataset or a one-line error.
func FuzzRead(f *testing.F) {
	for _, file := range append([]string{cleanCSV, editCleanCSV(",", ";", ".", ","), "T\n\n,id\n0,\"a\nb\"\n", "1 qid:1 1:2 3:4\n", cleanJSON, cleanARFF, sentencesJSON, sparseARFF}, binaryFiles...) {
		f.Add(file, false)
	}
	f.Add("y\n7\n10\n", true)
	f.Add(twoLabels, true)
	f.Fuzz(func(t *testing.T, file string, asLabels bool) {
		opts := ingest.Options{Budget: 64 << 20}
		if asLabels {
			file, opts.Labels = twoRows, newSource(file)
		}
		d, err := ingest.Read(t.Context(), *newSource(file), opts)
		if err != nil {
			if strings.Contains(err.Error(), "\n") {
				t.Errorf("the message %q has several lines", err)
			}
			return
		}
		if d.Array != nil && d.Array.Len() != d.RowCount {
			t.Errorf("the array has %d rows of %d", d.Array.Len(), d.RowCount)
		}
		for _, c := range d.Columns {
			if c.Name == "" || c.Role == "" || len(c.Numbers)+len(c.Text) != d.RowCount || (c.Role == dataset.Feature) != (c.Numbers != nil) {
				t.Errorf("column %+v does not fit %d rows", c, d.RowCount)
			}
		}
	})
}

func BenchmarkRead(b *testing.B) {
	const rows, width = 100_000, 16
	random := rand.New(rand.NewPCG(1, 2))
	row := func(cell func(i int) string, separator string) func(int) string {
		return func(int) string {
			cells := make([]string, width)
			for i := range cells {
				cells[i] = cell(i)
			}
			return strings.Join(cells, separator)
		}
	}
	pairs := row(func(i int) string { return fmt.Sprintf("%d:%.4f", i+1, random.NormFloat64()) }, " ")
	for name, file := range map[string]string{
		"csv":    buildLines("", rows, row(func(int) string { return fmt.Sprintf("%.6f", random.NormFloat64()) }, ",")),
		"libsvm": buildLines("", rows, func(i int) string { return "1 " + pairs(i) }),
		"npy":    encodeNPY("<f8", fmt.Sprint(rows, ",", width), strings.Repeat(encodeLittleEndian(1.5), rows*width)),
	} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(file)))
			b.ReportAllocs()
			for b.Loop() {
				mustRead(b, file, ingest.Options{})
			}
		})
	}
}
