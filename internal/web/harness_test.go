package web_test

import (
	"bytes"
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"math/rand/v2"
	"mime/multipart"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/labstack/echo/v5"
	"golang.org/x/net/html"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/jobs"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/postgres/console"
	"github.com/mmdcritic/mmdcritic/internal/postgres/pgtest"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/repo/repotest"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/slice"
	"github.com/mmdcritic/mmdcritic/internal/web"
	"github.com/mmdcritic/mmdcritic/internal/web/api"
	"github.com/mmdcritic/mmdcritic/internal/web/ui"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// A testServer is a dashboard with its own database. Queued jobs do not run until startWorkers is called.
type testServer struct {
	web.Config
	routes echo.Routes
	t      testing.TB
	url    string
	stop   func() error
}

type testServerOptions struct {
	token     string
	maxUpload int64
	logOutput io.Writer // nil is the test's output
	addRoutes func(*echo.Echo)
}

func newTestServer(t testing.TB) *testServer { return newTestServerWith(t, testServerOptions{}) }

func newTestServerWith(t testing.TB, options testServerOptions) *testServer {
	t.Helper()
	database := pgtest.NewDatabase(t)
	logOutput, logLevel := t.Output(), slog.LevelWarn
	if options.logOutput != nil {
		logOutput, logLevel = options.logOutput, slog.LevelInfo
	}
	s := &testServer{t: t, Logger: slog.New(slog.NewTextHandler(logOutput, &slog.HandlerOptions{Level: logLevel})), MaxUpload: options.maxUpload}
	s.Store = must(repo.Open(t.Context(), database))
	t.Cleanup(s.Store.Close)
	s.Jobs = must(jobs.NewQueue(s.Store, s.Logger, 1))
	s.Console = must(console.Open(t.Context(), database, ""))

	endpoint := must(web.Listen("127.0.0.1:0", options.token))
	ctx, cancel := context.WithCancel(t.Context())
	served := make(chan error)
	registered := make(chan echo.Routes)
	captureRoutes := func(_ *web.Server, e *echo.Echo) error {
		if options.addRoutes != nil {
			options.addRoutes(e)
		}
		registered <- e.Router().Routes()
		return nil
	}
	go func() { served <- web.Serve(ctx, endpoint, s.Config, ui.Register, api.Register, captureRoutes) }()
	select {
	case s.routes = <-registered:
	case err := <-served:
		t.Fatal(err)
	}
	s.url, s.stop = endpoint.URL(), sync.OnceValue(func() error { cancel(); return <-served })
	t.Cleanup(func() { panicOnError(s.stop()) })
	return s
}

// must returns value, and panics on an error in test setup.
func must[T any](value T, err error) T {
	panicOnError(err)
	return value
}

func panicOnError(err error) {
	if err != nil {
		panic(err)
	}
}

func (s *testServer) startWorkers() {
	panicOnError(s.Jobs.Start(context.Background()))
	s.t.Cleanup(func() { panicOnError(s.Jobs.Stop(context.Background())) })
}

func (s *testServer) importDataset(name string, d *dataset.Dataset) repo.Dataset {
	return repotest.ImportDataset(s.t, s.Store, name, d)
}

// parseSubmission returns the submission of the default run form with overrides, which is a URL query.
func (s *testServer) parseSubmission(d repo.Dataset, overrides string) repo.SweepSubmission {
	return must(ui.ParseRunForm(s.t.Context(), &web.Server{Config: s.Config}, buildRunForm(d, overrides)))
}

func predictPath(runID int64) string { return report.RunPath(runID) + "/predict" }

func buildRunForm(d repo.Dataset, overrides string) url.Values {
	fields := ui.EncodeRunForm(d.ID, model.DefaultRequest())
	maps.Copy(fields, must(url.ParseQuery(overrides)))
	return fields
}

// computeSweep runs a sweep to completion, and returns the ids of its runs.
func (s *testServer) computeSweep(d repo.Dataset, overrides string) []int64 {
	ctx, sub := s.t.Context(), s.parseSubmission(d, overrides)
	plan := must(engine.Prepare(ctx, must(s.Store.LoadAllRows(ctx, d)), sub.Settings))
	return must(jobs.RunSweep(ctx, s.Store, sub, plan, func(model.Progress) {})).RunIDs
}

func (s *testServer) enqueueSweep(d repo.Dataset, overrides string) []int64 {
	return must(s.Store.CreateSweep(s.t.Context(), s.parseSubmission(d, overrides), s.Jobs.Enqueue)).RunIDs
}

type response struct {
	t      testing.TB
	path   string
	status int
	header http.Header
	body   string
}

var client = &http.Client{Timeout: 2 * time.Minute, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// newRequest returns a request to the server. headers alternates names and values.
func (s *testServer) newRequest(method, path string, body io.Reader, headers ...string) *http.Request {
	request := must(http.NewRequestWithContext(s.t.Context(), method, s.url+path, body))
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	return request
}

func (s *testServer) send(request *http.Request) response {
	s.t.Helper()
	result, err := client.Do(request)
	if err != nil {
		s.t.Fatal(err)
	}
	defer result.Body.Close()
	return response{s.t, request.URL.RequestURI(), result.StatusCode, result.Header, string(must(io.ReadAll(result.Body)))}
}

func (s *testServer) get(path string, headers ...string) response {
	s.t.Helper()
	return s.send(s.newRequest(http.MethodGet, path, nil, headers...))
}

func (s *testServer) post(path string, fields url.Values, headers ...string) response {
	s.t.Helper()
	headers = append(headers, "Content-Type", "application/x-www-form-urlencoded")
	return s.send(s.newRequest(http.MethodPost, path, strings.NewReader(fields.Encode()), headers...))
}

// A formPart is one part of a multipart request. It is a file if filename is not empty.
type formPart struct{ field, filename, content string }

func (s *testServer) newMultipartRequest(path string, parts ...formPart) *http.Request {
	var body bytes.Buffer
	writer := multipart.NewWriter(&body)
	for _, p := range parts {
		if p.filename == "" {
			panicOnError(writer.WriteField(p.field, p.content))
		} else {
			must(io.WriteString(must(writer.CreateFormFile(p.field, p.filename)), p.content))
		}
	}
	panicOnError(writer.Close())
	return s.newRequest(http.MethodPost, path, &body, "Content-Type", writer.FormDataContentType())
}

// assertStatus checks the status code, and that the visible text contains each phrase.
func (r response) assertStatus(status int, phrases ...string) response {
	r.t.Helper()
	text := r.extractText()
	if r.status != status {
		r.t.Fatalf("%s has the status %d, expected %d: %.600s", r.path, r.status, status, text)
	}
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			r.t.Errorf("%s does not contain %q: %.2000s", r.path, phrase, text)
		}
	}
	return r
}

// assertNotContains checks that the visible text does not contain phrase.
// Pass a value that a positive assertion also uses; see phrases_test.go.
func (r response) assertNotContains(phrase string) {
	r.t.Helper()
	if strings.Contains(r.extractText(), phrase) {
		r.t.Errorf("%s contains %q, expected it to be absent", r.path, phrase)
	}
}

func (r response) getRedirectURL() string {
	r.t.Helper()
	return r.assertStatus(http.StatusSeeOther).header.Get("Location")
}

func (r response) extractText() string {
	if !strings.HasPrefix(r.header.Get("Content-Type"), "text/html") {
		return r.body
	}
	return extractNodeText(r.parseHTML())
}

func (r response) parseHTML() *html.Node { return must(html.Parse(strings.NewReader(r.body))) }

// findElements returns the elements with tag, filtered by an attribute's name and value if those are given.
func (r response) findElements(tag string, attribute ...string) []*html.Node {
	var found []*html.Node
	for node := range r.parseHTML().Descendants() {
		if node.Type == html.ElementNode && node.Data == tag && (attribute == nil || getAttribute(node, attribute[0]) == attribute[1]) {
			found = append(found, node)
		}
	}
	return found
}

// findLinkURL returns the href of the first link with the given text.
func (r response) findLinkURL(text string) string {
	r.t.Helper()
	for _, a := range r.findElements("a") {
		if extractNodeText(a) == text {
			return getAttribute(a, "href")
		}
	}
	r.t.Fatalf("%s has no link %q", r.path, text)
	return ""
}

func getAttribute(node *html.Node, name string) string {
	for _, a := range node.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

func extractNodeText(root *html.Node) string {
	var words []string
	for node := range root.Descendants() {
		if node.Type == html.TextNode {
			words = append(words, strings.Fields(node.Data)...)
		}
	}
	return strings.Join(words, " ")
}

// buildBirdsCSV returns a table of 60 birds in two classes, whose last row is an outlier.
func buildBirdsCSV() string {
	random := rand.New(rand.NewPCG(1, 2))
	var text strings.Builder
	table := csv.NewWriter(&text)
	panicOnError(table.Write([]string{"kind", "island", "wing", "mass"}))
	for i := range 60 {
		kind := i % 2
		wing, mass := 20+10*float64(kind)+random.NormFloat64(), 3000+random.IntN(500)
		if i == 59 {
			mass = 9999
		}
		panicOnError(table.Write([]string{[]string{"gull", "tern"}[kind], []string{"north", "south", "east"}[i%3], fmt.Sprintf("%.1f", wing), fmt.Sprint(mass)}))
	}
	table.Flush()
	return text.String()
}

// newRandomArray returns rows of random numbers in the given shape. The labels, if any, repeat cyclically.
func newRandomArray(precision matrix.Precision, rows int, shape []int, labels ...string) *dataset.Dataset {
	width, random := 1, rand.New(rand.NewPCG(3, 4))
	for _, side := range shape {
		width *= side
	}
	d := &dataset.Dataset{RowCount: rows, Array: &dataset.Array{Shape: shape, Matrix: matrix.NewMatrix(precision, rows, width)}}
	for i := range d.Array.Uint8 {
		d.Array.Uint8[i] = uint8(random.Uint32())
	}
	for i := range d.Array.Float32 {
		d.Array.Float32[i] = float32(random.NormFloat64())
	}
	if labels != nil {
		text := slice.Map(slice.Range(rows), func(row int) string { return labels[row%len(labels)] })
		d.Columns = []dataset.Column{{Name: "label", Role: dataset.Label, Text: text}}
	}
	return d
}

// newRandomTable returns the numbers of newRandomArray as named columns.
func newRandomTable(rows, width int, labels ...string) *dataset.Dataset {
	return newRandomArray(matrix.Float32, rows, []int{width}, labels...).ArrayAsColumns(nil, width)
}
