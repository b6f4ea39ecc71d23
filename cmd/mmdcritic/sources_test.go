//go:build unix

package main

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/md5"
	"fmt"
	"image"
	"image/png"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/postgres/pgtest"
)

func (f cliFixture) assertFails(expected string, args ...string) {
	f.t.Helper()
	if _, stderr, status := f.tryRun(args...); status == 0 || !strings.Contains(stderr, expected) {
		f.t.Errorf("%v: exit %d with %q, expected a failure with %q", args, status, stderr, expected)
	}
}

func TestRun_StandardInput(t *testing.T) {
	u, path := newCLIWithoutDatabase(t), writePointsCSV(t, 200)
	content, err := os.ReadFile(path)
	requireNoError(t, err)
	command := u.buildCommand("run", "-", "--no-store")
	command.Stdin = bytes.NewReader(content)
	piped, err := command.Output()
	requireNoError(t, err)
	_, expected, _ := strings.Cut(u.mustRun("run", path, "--no-store"), "\n")
	expected, _, _ = strings.Cut(expected, "Time")
	assertContains(t, string(piped), "Run on stdin", expected)
	u.assertFails("stdin: the file is empty", "run", "-", "--no-store")
}

func TestImport_Query(t *testing.T) {
	u, other := newCLIWithDatabase(t), pgtest.NewDatabase(t)
	const query = `SELECT i AS result, ARRAY[i, i % 7]::real[] AS embedding, nullif(i % 3, 0) AS kind, E'{\n"a": 1}'::json AS extra
		FROM generate_series(1, 60) i ORDER BY i DESC -- last first`
	assertContains(t, u.mustRun("import", other, "--query", query, "--label", "kind"), "query: 60 rows, 2 features", "kind (20 missing)", "result, extra.a")
	assertEqual(t, u.queryCSV("SELECT numbers, label FROM dataset_rows WHERE row_index = 1"), `"{59,3}",2`)
	if r := u.decodeRuns("run", "--query", "SELECT numbers[1] FROM dataset_rows;", "--no-store")[0]; r.Rows != 60 {
		t.Errorf("its own database gave %d rows", r.Rows)
	}
	u.assertFails("no rows", "import", "--query", "SELECT 1 WHERE false")
	u.assertFails("division by zero", "import", "--query", "SELECT 1 / (5000 - i) AS x FROM generate_series(1, 5000) i")
	u.assertFails("read-only", "import", "--query", "SELECT nextval('store.datasets_id_seq')")
	u.assertFails("go together", "import", "a.csv", "--query", "SELECT 1")
	u.assertFails("expected", "import")
	assertEqual(t, u.queryCSV("SELECT count(*) FROM datasets"), "1")
}

// startMockOpenML starts a server with dataset 554, and dataset 555 with an incorrect checksum. It returns the URL.
func startMockOpenML(t *testing.T) string {
	const arff = "@relation r\n@attribute n real\n@attribute x real\n@attribute y real\n@attribute class {a,b}\n@data\n1,2,3,a\n2,5,6,b\n"
	routes := http.NewServeMux()
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	addRoute := func(path string, status int, body string) {
		routes.HandleFunc(path, func(w http.ResponseWriter, _ *http.Request) {
			w.WriteHeader(status)
			_, _ = io.WriteString(w, body)
		})
	}
	for id, content := range map[string]string{"554": arff, "555": "other"} {
		addRoute("/api/v1/json/data/"+id, http.StatusOK, fmt.Sprintf(`{"data_set_description": {"name": "toy_v1.2", "url": "%s/toy.arff", "md5_checksum": "%x",
			"default_target_attribute": "class", "row_id_attribute": "n", "ignore_attribute": ["y"]}}`, server.URL, md5.Sum([]byte(content))))
	}
	addRoute("/api/v1/json/data/list/data_name/toy/", http.StatusOK,
		`{"data": {"dataset": [{"did": 555, "name": "toy", "version": 2}, {"did": 9, "name": "toys", "version": 1}, {"did": 554, "name": "Toy", "version": 1}]}}`)
	addRoute("/api/", http.StatusPreconditionFailed, `{"error": {"code": "111", "message": "Unknown dataset"}}`)
	addRoute("/api/v1/json/data/list/", http.StatusPreconditionFailed, `{"error": {"code": "372", "message": "No results"}}`)
	addRoute("/api/v1/json/data/107", http.StatusPreconditionFailed, `{"error": {"code": "107", "message": "Database connection error"}}`)
	addRoute("/api/v1/json/data/500", http.StatusBadGateway, "")
	addRoute("/toy.arff", http.StatusOK, arff)
	return server.URL
}

func TestImport_OpenML(t *testing.T) {
	u := newParallelCLI(t, "DATABASE_URL="+pgtest.NewDatabase(t), "MMDCRITIC_OPENML_URL="+startMockOpenML(t))
	u.assertFails("checksum", "import", "openml:555")
	u.assertFails("no such dataset", "import", "openml:absent")
	u.assertFails("no such dataset", "import", "openml:9")
	u.assertFails("Database connection error", "import", "openml:107")
	u.assertFails("502", "import", "openml:500")
	for _, source := range []string{"openml:toy", "openml:554"} {
		assertContains(t, u.mustRun("import", source), "toy_v1.2: 2 rows, 1 feature", "label:    class", "id:       n", "ignored:  y")
	}
	assertEqual(t, u.queryCSV("SELECT count(*) FROM datasets"), "1")
	assertContains(t, u.mustRun("import", "openml:554", "--label", "y"), "label:    y", "ignored:  class")
}

func TestRun_SampleOfImageDirectory(t *testing.T) {
	u, directory := newCLIWithDatabase(t), filepath.Join(t.TempDir(), "photos")
	var files []string
	for i := range 40 {
		files = append(files, fmt.Sprintf("%c/%02d.png", 'a'+i/20, i))
		img := image.NewGray(image.Rect(0, 0, 20, 10))
		img.Pix[i] = 255
		var encoded bytes.Buffer
		requireNoError(t, png.Encode(&encoded, img))
		requireNoError(t, os.MkdirAll(filepath.Join(directory, files[i][:1]), 0o700))
		requireNoError(t, os.WriteFile(filepath.Join(directory, files[i]), encoded.Bytes(), 0o600))
	}
	flags := []string{"run", directory, "--features", writePointsCSV(t, 40), "--per-class", "6", "--seed", "3", "-m", "3", "-c", "2"}
	stored, unstored := u.decodeRuns(flags...)[0], u.decodeRuns(append(flags, "--no-store")...)[0]
	var sources []string
	for i, p := range stored.SelectedRows() {
		if other := unstored.SelectedRows()[i]; p.ID != files[*p.SourceRow] || p.ID != other.ID || *p.SourceRow != *other.SourceRow {
			t.Errorf("selected row %d is %+v, and unstored %+v", i, p, other)
		}
		sources = append(sources, fmt.Sprintf("%d,%[1]d,%s", *p.SourceRow, p.ID))
	}
	assertEqual(t, u.queryCSV(`SELECT p.source_row, r.source_row, r.id
		FROM (SELECT 1 AS kind, rank, row_index, source_row FROM prototypes UNION SELECT 2, rank, row_index, source_row FROM criticisms) p
		JOIN dataset_rows r USING (row_index) ORDER BY kind, rank`), strings.Join(sources, "\n"))
	assertEqual(t, u.queryCSV("SELECT name, row_count FROM datasets WHERE is_sample AND is_images"), "photos,12")
	first := stored.Prototypes[0]
	assertContains(t, u.mustRun("show", "1"), "source row", fmt.Sprintf("%d (source %d)", first.Row, *first.SourceRow), first.ID)
}

func TestImport_RejectsOversizedFilesUnderUlimit(t *testing.T) {
	u := newCLIWithoutDatabase(t)
	if build, _ := debug.ReadBuildInfo(); slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Skip("the race detector needs more memory than the cap")
	}
	// One gigabyte, as gzip members of one megabyte each. The trailer reports only the last member's size.
	megabyte := bytes.Repeat([]byte("0,0\n"), 1<<18)
	var member, archive bytes.Buffer
	compressor := gzip.NewWriter(&member)
	_, err := compressor.Write(megabyte)
	requireNoError(t, err)
	requireNoError(t, compressor.Close())

	zipper := zip.NewWriter(&archive)
	entry, err := zipper.CreateHeader(&zip.FileHeader{Name: "a.csv", Method: zip.Deflate})
	for range 600 {
		requireNoError(t, err)
		_, err = entry.Write(megabyte)
	}
	requireNoError(t, zipper.Close())

	header := "{'descr': '<f8', 'fortran_order': False, 'shape': (1000000000, 1000), }\n"
	for name, c := range map[string]struct{ content, expected string }{
		"shape.npy":   {fmt.Sprintf("\x93NUMPY\x01\x00%c\x00%s", len(header), header), "declares the shape"},
		"bomb.csv.gz": {strings.Repeat(member.String(), 1024), "exceeds the limit"},
		"bomb.zip":    {archive.String(), "exceeds the limit"},
	} {
		capped := exec.Command("sh", "-c", `ulimit -d 262144 && exec "$@"`, "sh", os.Args[0], "import", writeTempFile(t, name, c.content))
		capped.Env = u.buildCommand().Env
		output, _ := capped.CombinedOutput()
		if capped.ProcessState.ExitCode() != 1 || !strings.Contains(string(output), c.expected) {
			t.Errorf("%s gave %v: %.300s", name, capped.ProcessState, output)
		}
	}
}

func TestRun_MemoryBudgetVariable(t *testing.T) {
	u, path := newParallelCLI(t, "MMDCRITIC_MEMORY=100KiB"), writePointsCSV(t, 5000)
	u.assertFails("limit of 40 KiB", "run", path, "--no-store")
	u.env = append(u.env, "MMDCRITIC_MEMORY=lots")
	u.assertFails("such as 8GiB", "run", path, "--no-store")
}
