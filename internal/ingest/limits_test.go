package ingest_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/parquet-go/parquet-go"

	"github.com/mmdcritic/mmdcritic/internal/ingest"
)

func TestRead_BudgetInEveryFormat(t *testing.T) {
	t.Parallel()
	const rows = 20_000 // each file is within the limit, but not its values
	var errorCases []readCase
	for name, file := range map[string]string{
		"CSV":        "a,b\n" + strings.Repeat("1,2\n", rows),
		"JSON Lines": "{\"a\":1,\"b\":1}\n" + strings.Repeat("{}\n", rows),
		"ARFF":       sparseARFF + strings.Repeat("{}\n", rows),
		"libsvm":     "1 100000:1\n",
		"npy":        encodeNPY("|b1", "100000,", strings.Repeat("\x01", 100_000)),
		"Parquet":    encodeParquet(struct{ A []float64 }{make([]float64, 100_000)}),
		"xlsx":       encodeWorkbook(sheetRows{{"a"}, append(make([]any, 16_000), 1)}),
		"zip":        encodeZip("a.csv", strings.Repeat("1\n", 200_000)),
		"images":     encodeZip(strings.Split(strings.Repeat("a.png|"+encodeGreyPNG(2, 0)+"|", 20), "|")[:40]...),
	} {
		errorCases = append(errorCases, readCase{name, file, ingest.Options{Budget: 640 << 10}, "exceeds the limit of 256 KiB for a memory budget of 640 KiB"})
	}
	assertErrors(t, errorCases)
}

func TestRead_BudgetSumsParquetTextColumns(t *testing.T) {
	t.Parallel()
	type row struct {
		A string `parquet:"a,dict"`
		B string `parquet:"b,dict"`
	}
	text := strings.Repeat("x", 1000)
	var file strings.Builder
	must(0, parquet.Write(&file, slices.Repeat([]row{{text, text}}, 200))) // either column would fit
	assertErrors(t, []readCase{{"dictionaries", file.String(), ingest.Options{Budget: 640 << 10}, "exceeds the limit of 256 KiB"}})
}

func TestRead_BudgetCoversUncompressedParquetPages(t *testing.T) {
	t.Parallel()
	// The values fit, but not the pages, each of which has a header.
	type row struct {
		A float64 `parquet:"a,plain"`
	}
	var file strings.Builder
	must(0, parquet.Write(&file, make([]row, 100), parquet.MaxRowsPerRowGroup(1)))
	assertErrors(t, []readCase{{"pages", file.String(), ingest.Options{Budget: 6000}, "exceeds the limit"}})
}

func TestRead_MultiMemberGzip(t *testing.T) {
	t.Parallel()
	head, tail, _ := strings.Cut(cleanCSV, "20,")
	if actual := formatDataset(mustRead(t, encodeGzip(head)+encodeGzip("20,"+tail), ingest.Options{})); actual != cleanDataset {
		t.Errorf("got %s", actual)
	}
}

// changingFile is a file that is rewritten, with shorter lines, once its lines have been counted.
type changingFile struct{ reads int }

func (f *changingFile) ReadAt(p []byte, offset int64) (int, error) {
	content := "a\n1000\n"
	if f.reads++; f.reads > 4 {
		content = "a\n1\n2\n3"
	}
	return strings.NewReader(content).ReadAt(p, offset)
}

func TestRead_RejectsConcurrentModification(t *testing.T) {
	t.Parallel()
	_, err := ingest.Read(t.Context(), ingest.Source{ReaderAt: &changingFile{}, Size: 7}, ingest.Options{})
	if !strings.Contains(fmt.Sprint(err), "changed while it was read") {
		t.Errorf("got %v", err)
	}
}

func TestSpool_RemovesTemporaryFile(t *testing.T) {
	directory := t.TempDir()
	t.Setenv("TMPDIR", directory)
	broken := errors.New("broken pipe")
	if _, err := ingest.Spool(t.Context(), "stdin", io.MultiReader(strings.NewReader(cleanCSV), iotest.ErrReader(broken))); !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
	file := must(ingest.Spool(t.Context(), "stdin", strings.NewReader(cleanCSV)))
	if actual := formatDataset(must(ingest.Read(t.Context(), file.Source, ingest.Options{}))); actual != cleanDataset {
		t.Errorf("got %s", actual)
	}
	must(0, file.Close())
	if remaining := must(os.ReadDir(directory)); len(remaining) > 0 {
		t.Errorf("temporary files remain: %v", remaining)
	}
}
