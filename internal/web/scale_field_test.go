package web_test

import (
	"fmt"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strconv"
	"testing"

	"golang.org/x/net/html"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report"
)

// getSelectedScale returns the value that a browser would submit for the page's scale field.
func getSelectedScale(page response) string {
	for option := range page.findElements("select", "name", "scale")[0].ChildNodes() {
		if slices.Contains(option.Attr, html.Attribute{Key: "selected"}) {
			if value := getAttribute(option, "value"); value != "" {
				return value
			}
			return extractNodeText(option)
		}
	}
	return ""
}

func TestPrefillScale(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	table, images := s.importDataset("table", newRandomTable(40, 2)), s.importDataset("images", newRandomArray(matrix.Uint8, 40, []int{8, 8}))
	for name, c := range map[string]struct {
		original, other repo.Dataset
		scale           string
		expectedOnOther dataset.Scale
	}{
		"TableDefault":        {table, images, "", dataset.Pixel},
		"ImageDefault":        {images, table, "", table.Summary.DefaultScale},
		"EarlierTableDefault": {table, images, "standard", dataset.Pixel},
		"ExplicitScale":       {table, images, "unit", dataset.Unit},
	} {
		t.Run(name, func(t *testing.T) {
			r := must(s.Store.RunByID(t.Context(), s.enqueueSweep(c.original, "scale="+c.scale)[0]))
			runForm := s.get(s.get(report.RunPath(r.ID)).findLinkURL("Run again with changes")).assertStatus(http.StatusOK)
			testForm := s.get(fmt.Sprintf("/two-samples/new?a=%d&scale=%s", c.original.ID, r.Settings.Scale)).assertStatus(http.StatusOK)
			for i, d := range []repo.Dataset{c.original, c.other} {
				expected := []dataset.Scale{r.Settings.Scale, c.expectedOnOther}[i]
				if got := s.parseSubmission(d, "scale="+url.QueryEscape(getSelectedScale(runForm))).Settings[0].Scale; got != expected {
					t.Errorf("run on %s has the scale %s, expected %s", d.Name, got, expected)
				}
				fields := must(url.ParseQuery(fmt.Sprintf("a=%d&b=%[1]d&kernel=rbf&gamma=auto&permutations=9&backend=cpu", d.ID)))
				fields.Set("scale", getSelectedScale(testForm))
				id := must(strconv.ParseInt(path.Base(s.post("/two-samples", fields).getRedirectURL()), 10, 64))
				if got := must(s.Store.TwoSampleByID(t.Context(), id)).Settings.Scale; got != expected {
					t.Errorf("two-sample test on %s has the scale %s, expected %s", d.Name, got, expected)
				}
			}
		})
	}
}
