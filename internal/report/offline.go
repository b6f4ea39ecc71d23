package report

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/url"
	"slices"
	"strings"
	"sync"

	"golang.org/x/net/html"

	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report/export"
	"github.com/mmdcritic/mmdcritic/internal/report/figure"
	"github.com/mmdcritic/mmdcritic/internal/report/mapview"
)

// offlinePagination limits an offline report to a size that opens quickly and can be sent by email.
var offlinePagination = Pagination{Query: url.Values{}, PrototypePageSize: 500, CriticismPageSize: 100}

// ExportRuns returns the export bundle of one run, or of the comparison of several, including the HTML report.
// Only writing a file that shows the map calls findMap.
func ExportRuns(ctx context.Context, store *repo.Store, ids []int64, findMap mapview.MapLoader) (export.Bundle, error) {
	l := &Loader{Store: store}
	runs, d, err := l.LoadDoneRuns(ctx, ids)
	if err != nil {
		return export.Bundle{}, err
	}
	drawMap := l.newLazyScatter(ctx, mapview.NewRunsSubject(d, runs...), findMap)
	if len(runs) == 1 {
		detail, _, err := l.service().LoadRunDetail(ctx, runs[0])
		if err != nil {
			return export.Bundle{}, err
		}
		return export.NewRunBundle(ctx, store, d, detail, drawMap).WithReport(func(w io.Writer) error {
			results, err := l.LoadRunResults(ctx, runs[0], offlinePagination)
			if err != nil {
				return err
			}
			return writeOfflineReport(w, "run", RunPage{Run: runs[0], Results: results}, &results.Map, drawMap)
		}), nil
	}
	compared, err := l.service().CompareRuns(ctx, runs)
	if err != nil {
		return export.Bundle{}, err
	}
	return export.NewComparisonBundle(ctx, store, d, compared.RunDetails, compared.Comparison, drawMap).WithReport(func(w io.Writer) error {
		view, err := l.LoadComparison(ctx, runs)
		if err != nil {
			return err
		}
		return writeOfflineReport(w, "compare", ComparisonPage{Runs: runs, Comparison: view}, &view.Map, drawMap)
	}), nil
}

// ExportTwoSample is ExportRuns for a two-sample test.
func ExportTwoSample(ctx context.Context, store *repo.Store, id int64, findMap mapview.MapLoader) (export.Bundle, error) {
	l := &Loader{Store: store}
	t, data, err := l.LoadDoneTwoSample(ctx, id)
	if err != nil {
		return export.Bundle{}, err
	}
	drawMap := l.newLazyScatter(ctx, mapview.NewTwoSampleSubject(data, t), findMap)
	return export.NewTwoSampleBundle(ctx, store, data, t, drawMap).WithReport(func(w io.Writer) error {
		results, err := l.LoadTwoSampleResults(ctx, t)
		if err != nil {
			return err
		}
		return writeOfflineReport(w, "twosample", TwoSamplePage{TwoSample: t, Results: results}, &results.Map, drawMap)
	}), nil
}

func (l *Loader) newLazyScatter(ctx context.Context, subject mapview.Subject, findMap mapview.MapLoader) export.ScatterLoader {
	return sync.OnceValues(func() (*figure.Scatter, error) {
		view, err := mapview.BuildView(ctx, l.Store, subject, findMap)
		return view.Scatter, err
	})
}

var getOfflineRenderer = sync.OnceValues(NewRenderer)

// writeOfflineReport is writeOfflinePage for a page with a map. The map is a static figure, or a notice of why it is unavailable.
func writeOfflineReport(w io.Writer, name string, page any, card *mapCard, drawMap export.ScatterLoader) error {
	switch scatter, err := drawMap(); {
	case err == nil:
		card.Figure = new(scatter.Figure(scatter.Colorings[0]))
	case errors.Is(err, repo.ErrConflict):
		card.UnavailableReason = err.Error()
	default:
		return err
	}
	return writeOfflinePage(w, name, page)
}

// writeOfflinePage writes a page as one self-contained HTML file.
func writeOfflinePage(w io.Writer, name string, page any) error {
	pages, err := getOfflineRenderer()
	if err != nil {
		return err
	}
	var rendered bytes.Buffer
	if err := pages.Render(&rendered, name+"#report", page); err != nil {
		return err
	}
	document, err := html.Parse(&rendered)
	if err != nil {
		return err
	}
	stripServerElements(document)
	return html.Render(w, document)
}

// stripServerElements removes what needs the server: controls, elements with the data-live attribute, and link targets.
func stripServerElements(parent *html.Node) {
	for _, node := range slices.Collect(parent.ChildNodes()) {
		if node.Type != html.ElementNode {
			continue
		}
		isControl := slices.ContainsFunc(node.Attr, func(a html.Attribute) bool {
			return a.Key == "data-live" || a.Key == "class" && slices.Contains(strings.Fields(a.Val), "button")
		})
		if isControl || slices.Contains([]string{"form", "button", "script"}, node.Data) {
			parent.RemoveChild(node)
			continue
		}
		if node.Data == "a" {
			node.Attr = slices.DeleteFunc(node.Attr, func(a html.Attribute) bool { return a.Key == "href" })
		}
		stripServerElements(node)
	}
}
