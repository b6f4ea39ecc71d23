package web_test

import (
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

const markupText = `"'></title></textarea></svg><script>alert(1)</script><img src=x onerror=alert(1)>{{.}}`

// newMarkupTable returns a table with HTML, formulas and invalid UTF-8 in its labels, column names and categories.
func newMarkupTable() *dataset.Dataset {
	d := newRandomTable(40, 2, markupText, "=1+1", strings.Repeat("long", 5000), "\x00\xff\u202e", "")
	d.Columns[0].Name = markupText
	d.Columns = append(d.Columns, dataset.Column{Name: markupText + "2", Role: dataset.Category, Text: slices.Repeat([]string{markupText, ""}, 20)})
	return d
}

// TestPages_LinksResolve crawls the dashboard for each kind of data. Every page must load, escape user data,
// and link only to valid pages and queries.
func TestPages_LinksResolve(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		data        *dataset.Dataset
		sweep       string
		pagePhrases []string // of the first run
	}{
		"GreyImages":     {newRandomArray(matrix.Uint8, 70, []int{8, 8}, "a", "b"), "kernel=rbf,imq&gamma=0.5x,2x", []string{"20 prototypes", "Accuracy", "nearest"}},
		"ColourImages":   {newRandomArray(matrix.Uint8, 9, []int{170, 40, 3}), "prototypes=2&criticisms=1", []string{"1 criticism"}},
		"Embeddings":     {newRandomArray(matrix.Float32, 40, []int{96}), "kernel=rbf,cauchy&criticisms=0", []string{stripHeader, "This run has none"}},
		"NarrowArray":    {newRandomArray(matrix.Float32, 40, []int{2}), "gamma=auto,1e9x", []string{"x0 x1", "Marked"}},
		"WideTable":      {newRandomTable(40, 300, "a"), "gamma=auto,2x", []string{"270 more columns"}},
		"ManyPrototypes": {newRandomTable(200, 3), "prototypes=130&criticisms=50&gamma=auto,2x", []string{"1–60 of 130", "1–20 of 50"}},
		"MarkupInData":   {newMarkupTable(), "gamma=auto,2x&name=" + url.QueryEscape(markupText) + "&note=" + url.QueryEscape(markupText), []string{markupText}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newTestServer(t)
			d := s.importDataset(markupText, test.data)
			s.get(report.RunPath(s.computeSweep(d, test.sweep)[0])).assertStatus(http.StatusOK, test.pagePhrases...)
			s.enqueueSweep(d, "prototypes=1&criticisms=0")
			s.crawlPages("/", report.BuildURLWithParam("/runs", "q", markupText), report.BuildURLWithParam("/sql", "q", "SELECT name, label FROM datasets, prototypes"))
		})
	}
}

func TestPages_EmptyStates(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	for path, guidance := range map[string]string{
		"/": "Add the sample", "/datasets": "No datasets yet", "/runs": "Start a run", "/runs/new": "A run needs a dataset",
		"/runs?kernel=rbf": "Clear the filters", "/compare": "Choose the runs to compare",
	} {
		s.get(path).assertStatus(http.StatusOK, guidance)
	}
	s.crawlPages("/")
	s.get(s.post("/datasets/sample", nil).getRedirectURL()).assertStatus(http.StatusOK, "2,000", "28 × 28 grey", "No runs yet")
}

func TestPages_InvalidURLs(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	s.computeSweep(s.importDataset("data", newRandomTable(30, 2)), "")
	for status, paths := range map[int][]string{
		http.StatusNotFound: {
			"/nowhere", "/runs/9", "/runs/x", "/runs/-1", "/runs/99999999999999999999", "/runs/1/prototypes/30", "/datasets/9",
			"/datasets/1/rows/30", "/compare?runs=8,9", "/uploads/x", "/static/x", "/runs/new?dataset=9", "/login",
		},
		http.StatusBadRequest:          {"/compare?runs=1,x", "/compare?runs=" + report.JoinIDs(slice.Map(slice.Range(300)[1:], func(i int) int64 { return int64(i) }))},
		http.StatusUnprocessableEntity: {"/runs?min_gamma=NaN", "/runs?since=soon", "/runs?kernel=x", "/runs?sort=mmd2", "/runs?dataset=-1", "/sql.csv?q=oops"},
		http.StatusOK:                  {"/runs?q=%00%ff", "/datasets/1?rows=99", "/runs/1?prototypes=-4", "/runs/new?prototypes=x", "/sql?q=%00%ff"},
		http.StatusSeeOther:            {"/runs?page=99999999999"},
	} {
		for _, path := range paths {
			s.get(path).assertStatus(status)
		}
	}
}

var digitsPattern = regexp.MustCompile(`\d+`)

// crawlPages checks every page reachable from the given URLs. Of URLs that differ only in numbers or filters, it visits one.
func (s *testServer) crawlPages(queue ...string) {
	s.t.Helper()
	seen := map[string]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		page := s.get(queue[0])
		if location := page.header.Get("Location"); location != "" && strings.HasPrefix(queue[0], "/subset") {
			page = s.get(location)
		}
		page.assertStatus(http.StatusOK)
		if !strings.HasPrefix(page.header.Get("Content-Type"), "text/html") {
			continue
		}
		for node := range page.parseHTML().Descendants() {
			if node.Type != html.ElementNode {
				continue
			}
			if node.Data == "script" && node.FirstChild != nil || getAttribute(node, "onerror")+getAttribute(node, "style") != "" || getAttribute(node, "id") == "sql-error" {
				s.t.Errorf("%s has <%s %v>%s", page.path, node.Data, node.Attr, extractNodeText(node))
			}
			targetURL, _, _ := strings.Cut(getAttribute(node, "href"), "#")
			kind := digitsPattern.ReplaceAllString(targetURL, "0")
			if strings.HasPrefix(kind, "/runs?") && len(kind) > 20 {
				kind = "/runs?sort"
			}
			if targetURL != "" && !seen[kind] && !strings.Contains(targetURL, "/export/") && !strings.HasPrefix(targetURL, "/sql.csv") {
				seen[kind], queue = true, append(queue, targetURL)
			}
		}
	}
}

func TestSendStatic_OnlyVersionedURLsAreImmutable(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	for path, expected := range map[string]bool{getAttribute(s.get("/").findElements("script")[0], "src"): true, "/static/scatter_plot.js": false} {
		if caching := s.get(path).header.Get("Cache-Control"); strings.Contains(caching, "immutable") != expected {
			t.Errorf("%s has Cache-Control %q", path, caching)
		}
	}
}
