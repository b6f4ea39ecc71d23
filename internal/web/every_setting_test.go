package web_test

import (
	"encoding/json"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/model/modeltest"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/web"
	"github.com/mmdcritic/mmdcritic/internal/web/ui"
)

// Each setting goes through the API's request, storage, the run page's link, the rendered form and the form's submission.
func TestRunAgain_RoundTripsEverySetting(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	stored := s.importDataset("table", modeltest.Dataset())
	modeltest.ForEachSetting(t, func(t *testing.T, c modeltest.SettingCase) {
		body := `{"dataset":"table",` + strings.TrimPrefix(string(must(json.Marshal(c.Request))), "{")
		response := s.send(s.newRequest(http.MethodPost, "/api/runs", strings.NewReader(body), "Content-Type", "application/json")).assertStatus(http.StatusAccepted)
		var started struct{ Runs []apitypes.Run }
		panicOnError(json.Unmarshal([]byte(response.body), &started))

		form := s.get(s.get(report.RunPath(*started.Runs[0].ID)).findLinkURL("Run again with changes")).assertStatus(http.StatusOK)
		values := collectFormValues(form.parseHTML())
		submission, err := ui.ParseRunForm(t.Context(), &web.Server{Config: s.Config}, values)
		if err != nil || submission.Dataset.ID != stored.ID || len(submission.Settings) != 1 || submission.Settings[0] != c.Settings {
			t.Errorf("the form submits %v, which gives %+v and error %v, expected %+v", values, submission.Settings, err, c.Settings)
		}
	})
}

// collectFormValues returns the values that a browser would submit for the inputs and the selected options under root.
func collectFormValues(root *html.Node) url.Values {
	values := url.Values{}
	for node := range root.Descendants() {
		attributes := map[string]string{}
		for _, attribute := range node.Attr {
			attributes[attribute.Key] = attribute.Val
		}
		value, hasValue := attributes["value"]
		_, isChecked := attributes["checked"]
		_, isSelected := attributes["selected"]
		switch {
		case node.Type != html.ElementNode:
		case node.Data == "input" && (attributes["type"] != "checkbox" || isChecked):
			values.Add(attributes["name"], value)
		case node.Data == "textarea":
			values.Add(attributes["name"], strings.TrimSpace(extractNodeText(node)))
		case node.Data == "option" && isSelected:
			if !hasValue {
				value = extractNodeText(node)
			}
			values.Add(getAttribute(node.Parent, "name"), value)
		}
	}
	return values
}
