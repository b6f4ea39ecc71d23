package export

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"

	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/repotest"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func writeToString(t *testing.T, write func(io.Writer) error) string {
	t.Helper()
	var file strings.Builder
	repotest.Must(t, write(&file))
	return file.String()
}

func assertEqual(t *testing.T, actual, expected string) {
	t.Helper()
	if actual != expected {
		t.Errorf("got\n%s\nexpected\n%s", actual, expected)
	}
}

func newTable(batches ...rowBatch) batchedTable {
	return slice.Map(batches, constantLoader)
}

// newEdgeCaseBatch has every value type, both present and missing, and conflicting column names.
func newEdgeCaseBatch() rowBatch {
	b := rowBatch{rowCount: 2}
	b.addColumn("rank", intValues[int]{7, missingInt})
	b.addUserColumns([]namedColumn{
		{"Rank", floatValues[float64]{3e6, math.NaN()}},
		{"rank_original", floatValues[float32]{0.1, -1e-9}},
		{"=a,b", stringValues{"=1+1\xff", ""}},
		{"x1", requiredValues{boolValues{true, false}}},
		{"values", newVectorValues(matrix.Matrix{Width: 2, Float32: []float32{1, float32(math.NaN()), 3, 4}})},
	})
	return b
}

func TestWriteCSV(t *testing.T) {
	t.Parallel()
	const rows = "7,3000000,0.1,'=1+1\xff,true,1,\n,,-1e-09,,false,3,4\n"
	assertEqual(t, writeToString(t, newTable(newEdgeCaseBatch(), newEdgeCaseBatch()).writeCSV), `rank,Rank_original_original,rank_original,"'=a,b",x1,x0,x1_original`+"\n"+rows+rows)
}

func TestWriteJSON(t *testing.T) {
	t.Parallel()
	const rows = `{"rank":7,"Rank_original_original":3000000,"rank_original":0.1,"=a,b":"=1+1�","x1":true,"values":[1,null]},
{"rank":null,"Rank_original_original":null,"rank_original":-1e-09,"=a,b":null,"x1":false,"values":[3,4]}`
	assertEqual(t, writeToString(t, newTable(newEdgeCaseBatch(), newEdgeCaseBatch()).writeJSON), "[\n"+rows+",\n"+rows+"\n]\n")
	assertEqual(t, writeToString(t, newTable(rowBatch{columns: newEdgeCaseBatch().columns}).writeJSON), "[\n]\n")
}

func TestWriteParquet(t *testing.T) {
	t.Parallel()
	reader := parquet.NewReader(strings.NewReader(writeToString(t, newTable(newEdgeCaseBatch(), newEdgeCaseBatch()).writeParquet)))
	assertEqual(t, fmt.Sprint(slice.Map(reader.Schema().Fields(), parquet.Field.Name)), "[rank Rank_original_original rank_original =a,b x1 values]")
	var lines []string
	for range reader.NumRows() {
		row := make([]parquet.Row, 1)
		if n, err := reader.ReadRows(row); n == 0 {
			t.Fatal(err)
		}
		lines = append(lines, strings.Join(slice.Map(row[0], parquet.Value.String), " "))
	}
	const rows = "7 3e+06 0.1 =1+1\uFFFD true 1 <null>\n<null> <null> -1e-09 <null> false 3 4"
	assertEqual(t, strings.Join(lines, "\n"), rows+"\n"+rows)
}

func TestStreamBatches_PreservesOrderUntilError(t *testing.T) {
	t.Parallel()
	errLoad := errors.New("load failed")
	batches := newTable(slice.Map(slice.Range(50), func(i int) rowBatch { return rowBatch{1, []namedColumn{{"i", intValues[int]{i}}}} })...)
	var file bytes.Buffer
	if err := append(batches, func() (rowBatch, error) { return rowBatch{}, errLoad }).writeCSV(&file); !errors.Is(err, errLoad) {
		t.Errorf("got %v", err)
	}
	records, err := csv.NewReader(&file).ReadAll()
	repotest.Must(t, err)
	assertEqual(t, fmt.Sprint(slices.Concat(records[1:]...)), fmt.Sprint(slice.Range(50)))
	if !json.Valid([]byte(writeToString(t, batches.writeJSON))) {
		t.Error("the JSON is not valid")
	}
}

func TestBundle_Select(t *testing.T) {
	t.Parallel()
	b := Bundle{Name: "run-1"}.WithReport(nil)
	b.addMap()
	b.addTable("picks", "", nil)
	for _, c := range []struct {
		names    []string
		formats  []Format
		expected string
	}{
		{nil, nil, "report.html, map.svg, map.png, map.pdf, picks.csv"},
		{nil, []Format{Parquet, PDF}, "map.pdf, picks.parquet"},
		{[]string{"picks", "picks"}, nil, "picks.csv"},
		{[]string{"picks"}, []Format{PDF}, "the part picks cannot be pdf: choose from csv, json, parquet"},
		{[]string{"pics"}, nil, `run-1 has no part "pics": choose from report, map, picks`},
		{nil, []Format{"gif"}, `unknown format "gif": choose from html, svg, png, pdf, csv, json, parquet`},
	} {
		files, err := b.Select(c.names, c.formats)
		actual := model.JoinNames(slice.Map(files, File.Name))
		if err != nil {
			actual = err.Error()
		}
		assertEqual(t, actual, c.expected)
	}
}

func TestSave_IsAtomic(t *testing.T) {
	t.Parallel()
	directory := t.TempDir()
	paths := []string{filepath.Join(directory, "new"), filepath.Join(directory, "old")}
	repotest.Must(t, os.WriteFile(paths[1], []byte("before"), 0o600))
	file := func(writeErr error) File {
		return File{Part: Part{write: func(w io.Writer, _ Format) error {
			_, err := io.WriteString(w, "after")
			return errors.Join(err, writeErr)
		}}}
	}
	for _, c := range []struct {
		writeErr error
		replace  bool
		expected string
	}{{nil, false, "true old=before"}, {errors.New("partial write"), true, "true old=before"}, {nil, true, "false new=after old=after"}} {
		actual := fmt.Sprint(Save([]File{file(nil), file(c.writeErr)}, paths, c.replace) != nil)
		entries, err := os.ReadDir(directory)
		repotest.Must(t, err)
		for _, entry := range entries {
			content, err := os.ReadFile(filepath.Join(directory, entry.Name()))
			repotest.Must(t, err)
			actual += " " + entry.Name() + "=" + string(content)
		}
		assertEqual(t, actual, c.expected)
	}
	if err := Save([]File{file(nil)}, []string{directory}, true); err == nil || !strings.Contains(err.Error(), "not a regular file") {
		t.Errorf("replacing a directory returned %v", err)
	}
}
