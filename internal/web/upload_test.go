package web_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/report"
)

// buildImageArchive returns a zip archive of images in two classes, and a CSV table of their embeddings.
func buildImageArchive() (archive, embeddings string) {
	var out bytes.Buffer
	zipper := zip.NewWriter(&out)
	embeddings = "x,y\n"
	for i := range 40 {
		panicOnError(png.Encode(must(zipper.Create(fmt.Sprintf("%c/<%02d>.png", 'a'+i/20, i))), image.NewGray(image.Rect(0, 0, 90, 70))))
		embeddings += fmt.Sprintf("%d.5,%d\n", i, i*i%7)
	}
	panicOnError(zipper.Close())
	return out.String(), embeddings
}

func TestUpload_SampleOfImagesWithEmbeddings(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	archive, embeddings := buildImageArchive()
	files := []formPart{{"file", "photos.zip", archive}, {"features", "e.csv", embeddings}}
	preview := s.send(s.newMultipartRequest("/uploads", files...)).getRedirectURL()
	s.post(preview, url.Values{"sample": {"some"}}).assertStatus(http.StatusUnprocessableEntity, "must be a whole number")
	fields := url.Values{"per-class": {"6"}, "seed": {"4"}}
	s.post(preview, fields).assertStatus(http.StatusOK, "Rows 12", "Features 2", "source row")
	s.post(preview+"/save", fields).getRedirectURL()
	// The API parses the upload identically, and so finds the stored dataset.
	s.send(s.newMultipartRequest("/api/datasets", append(files, formPart{"per-class", "", "6"}, formPart{"seed", "", "4"})...)).assertStatus(http.StatusOK, `"pictures":true`, `"sample":true`)

	d := must(s.Store.DatasetByName(t.Context(), "photos"))
	path := report.RunPath(s.computeSweep(d, "prototypes=3&criticisms=2")[0])
	var r apitypes.Run
	panicOnError(json.Unmarshal([]byte(s.get("/api"+path).body), &r))
	first := r.Prototypes[0]
	expected := fmt.Sprintf("<%02d>.png", *first.SourceRow)
	if !strings.HasSuffix(first.ID, expected) {
		t.Errorf("the first prototype is %s, expected %s", first.ID, expected)
	}
	for page, position := range map[string]string{
		path: "source row", report.DatasetPath(d.ID): "source row", report.MembersPath(*r.ID, first.Row): "source row",
		fmt.Sprintf("%s/rows/%d", report.DatasetPath(d.ID), first.Row): "Row in the source",
	} {
		images := s.get(page).assertStatus(http.StatusOK, expected, fmt.Sprint(position, " ", *first.SourceRow)).findElements("img")
		if len(images) == 0 || !strings.HasPrefix(getAttribute(images[len(images)-1], "src"), "data:image/jpeg") {
			t.Errorf("%s shows no thumbnail", page)
		}
	}
}

func TestUpload_SampleOfText(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	var lines strings.Builder
	for i := range 30 {
		fmt.Fprintf(&lines, `{"text":"sentence %d","embedding":[%[1]d%s]}`+"\n", i, strings.Repeat(",1", 99))
	}
	s.send(s.newMultipartRequest("/api/datasets", formPart{"file", "s.jsonl", lines.String()}, formPart{"sample", "", "5"})).assertStatus(http.StatusCreated)
	d := must(s.Store.DatasetByName(t.Context(), "s"))
	last := must(s.Store.LoadAllRows(t.Context(), d)).SourceRows[4]
	s.get(report.DatasetPath(d.ID)).assertStatus(http.StatusOK, "Source row", fmt.Sprintf("4 %d sentence %[1]d", last)).assertNotContains(stripHeader)
}

func TestUpload_RejectsSourceFields(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	for _, field := range []formPart{{"query", "", "SELECT 1"}, {"features", "", "upload_test.go"}, {"file", "", "."}} {
		s.send(s.newMultipartRequest("/api/datasets", formPart{"file", "birds.csv", buildBirdsCSV()}, field)).assertStatus(http.StatusBadRequest, "unknown field")
	}
	// A file name is never interpreted as a source.
	s.send(s.newMultipartRequest("/api/datasets", formPart{"file", "openml:554", buildBirdsCSV()})).assertStatus(http.StatusCreated, `"rows":60`)
}

func TestPreview_SkipsUnreadableImages(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	archive, _ := buildImageArchive()
	file := formPart{"file", "photos.zip", strings.ReplaceAll(archive, "<07>.png", "<07>.gif")}
	preview := s.send(s.newMultipartRequest("/uploads", file)).getRedirectURL()
	s.get(preview).assertStatus(http.StatusUnprocessableEntity, "<07>.gif", "Skip them").assertNotContains(skipFlag)
	s.send(s.newMultipartRequest("/api/datasets", file)).assertStatus(http.StatusUnprocessableEntity, skipFlag)
	s.post(preview, url.Values{"skip-unreadable": {"yes"}}).assertStatus(http.StatusOK, "Rows 39", `Skipped "a/<07>.gif"`)
}

func TestPreview_NamesFeatureColumn(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	lines := `{"text": "a", "embedding": [1, 2]}` + "\n" + `{"text": "b", "embedding": [3, 5]}` + "\n"
	s.get(s.send(s.newMultipartRequest("/uploads", formPart{"file", "notes.jsonl", lines})).getRedirectURL()).assertStatus(http.StatusOK, `the lists in column "embedding"`)
}
