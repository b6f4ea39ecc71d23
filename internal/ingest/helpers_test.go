package ingest_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest"
)

type roles = map[string]dataset.Role

func newSource(content string) *ingest.Source {
	return &ingest.Source{Name: "data", ReaderAt: strings.NewReader(content), Size: int64(len(content))}
}

// A readCase is a file and its expected result: a dataset as formatDataset prints it, or a substring of an error message.
type readCase struct {
	name, file string
	opts       ingest.Options
	expected   string
}

func assertDatasets(t *testing.T, cases []readCase) {
	t.Helper()
	for _, r := range cases {
		t.Run(r.name, func(t *testing.T) {
			t.Parallel()
			for _, file := range []string{r.file, encodeGzip(r.file)} {
				if actual := formatDataset(mustRead(t, file, r.opts)); actual != r.expected {
					t.Errorf("got      %s\nexpected %s", actual, r.expected)
				}
			}
		})
	}
}

// assertErrors checks that each case fails with a one-line error that contains its expected text.
func assertErrors(t *testing.T, errorCases []readCase) {
	t.Helper()
	for _, r := range errorCases {
		t.Run(r.name, func(t *testing.T) {
			t.Parallel()
			d, err := ingest.Read(t.Context(), *newSource(r.file), r.opts)
			if err == nil {
				t.Fatalf("read as %.200s", formatDataset(d))
			}
			if !strings.Contains(err.Error(), r.expected) || strings.Contains(err.Error(), "\n") {
				t.Errorf("got %q, expected one line with %q", err, r.expected)
			}
		})
	}
}

func mustRead(tb testing.TB, file string, opts ingest.Options) *dataset.Dataset {
	tb.Helper()
	d, err := ingest.Read(tb.Context(), *newSource(file), opts)
	if err != nil {
		tb.Fatal(err)
	}
	return d
}

func formatDataset(d *dataset.Dataset) string {
	var parts []string
	if a := d.Array; a != nil {
		values := make([]float64, d.RowCount*a.Width)
		for row := range d.RowCount {
			a.CopyRow(values[row*a.Width:], row)
		}
		parts = append(parts, fmt.Sprintf("%s%v%v", a.Precision(), a.Shape, values))
	}
	for _, c := range d.Columns {
		if c.Role == dataset.Feature {
			parts = append(parts, fmt.Sprintf("%s%v", c.Name, c.Numbers))
		} else {
			parts = append(parts, fmt.Sprintf("%s:%s[%s]", c.Name, c.Role, strings.Join(c.Text, "|")))
		}
	}
	return strings.Join(parts, " ")
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func encodeGzip(content string) string {
	var out bytes.Buffer
	w := must(gzip.NewWriterLevel(&out, gzip.HuffmanOnly))
	must(w.Write([]byte(content)))
	must(0, w.Close())
	return out.String()
}

func encodeLittleEndian[T any](values ...T) string {
	return string(must(binary.Append(nil, binary.LittleEndian, values)))
}

func encodeBigEndian[T any](values ...T) string {
	return string(must(binary.Append(nil, binary.BigEndian, values)))
}

func encodeNPY(descr, shape, elements string) string {
	header := fmt.Sprintf("{'descr': '%s', 'fortran_order': False, 'shape': (%s), }\n", descr, shape)
	return "\x93NUMPY\x01\x00" + encodeLittleEndian(uint16(len(header))) + header + elements
}

func setFortranOrder(file string) string { return strings.Replace(file, "False", "True ", 1) }

// encodeNPZ takes alternating array names and .npy contents.
func encodeNPZ(entries ...string) string {
	entries = slices.Clone(entries)
	for i := 0; i < len(entries); i += 2 {
		entries[i] += ".npy"
	}
	return encodeZip(entries...)
}

// encodeZip takes alternating paths and file contents.
func encodeZip(entries ...string) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for ; len(entries) > 0; entries = entries[2:] {
		must(must(archive.Create(entries[0])).Write([]byte(entries[1])))
	}
	must(0, archive.Close())
	return out.String()
}
