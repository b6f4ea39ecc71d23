package report

import (
	"testing"
	"testing/fstest"
)

func TestParseTemplates_RejectsRepeatedDefinition(t *testing.T) {
	t.Parallel()
	for _, file := range []string{"parts/b.html", "pages/b.html"} {
		_, err := parseTemplates(fstest.MapFS{
			"layout.html":  {Data: []byte(`{{define "layout"}}layout{{end}}`)},
			"parts/a.html": {Data: []byte(`{{define "label"}}a{{end}}`)},
			file:           {Data: []byte(`{{define "label"}}b{{end}}`)},
		})
		if expected := `template "label" is defined in both parts/a.html and ` + file; err == nil || err.Error() != expected {
			t.Errorf("error = %v, expected %s", err, expected)
		}
	}
}
