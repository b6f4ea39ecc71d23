package ui

import (
	"html/template"
	"reflect"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/web"
	"github.com/mmdcritic/mmdcritic/templates"
)

// templateDataTypes maps each name that is passed to Render to the type of its data.
var templateDataTypes = map[string]reflect.Type{
	"audit":             reflect.TypeFor[report.AuditPage](),
	"audit#report":      reflect.TypeFor[report.AuditPage](),
	"audit_delete":      reflect.TypeFor[repo.Audit](),
	"audits":            reflect.TypeFor[auditsPage](),
	"compare":           reflect.TypeFor[report.ComparisonPage](),
	"compare#report":    reflect.TypeFor[report.ComparisonPage](),
	"dataset":           reflect.TypeFor[datasetPage](),
	"dataset_delete":    reflect.TypeFor[deleteDatasetPage](),
	"datasets":          reflect.TypeFor[datasetsPage](),
	"disagreements":     reflect.TypeFor[disagreementsPage](),
	"error":             reflect.TypeFor[web.ErrorResponse](),
	"farthest":          reflect.TypeFor[farthestPage](),
	"home":              reflect.TypeFor[homePage](),
	"login":             reflect.TypeFor[web.LoginPage](),
	"members":           reflect.TypeFor[membersPage](),
	"predict":           reflect.TypeFor[predictPage](),
	"predictions":       reflect.TypeFor[predictionsPage](),
	"preview":           reflect.TypeFor[previewPage](),
	"queue":             reflect.TypeFor[apitypes.Queue](),
	"row":               reflect.TypeFor[rowPage](),
	"uncovered":         reflect.TypeFor[uncoveredPage](),
	"run":               reflect.TypeFor[report.RunPage](),
	"run#report":        reflect.TypeFor[report.RunPage](),
	"run#tooltip":       reflect.TypeFor[relatedRowsView](),
	"run#related-rows":  reflect.TypeFor[[]relatedRowsView](),
	"run_delete":        reflect.TypeFor[model.Run](),
	"run_form":          reflect.TypeFor[runFormPage](),
	"run_form#estimate": reflect.TypeFor[estimateView](),
	"runs":              reflect.TypeFor[runsPage](),
	"series":            reflect.TypeFor[seriesPage](),
	"series_batch":      reflect.TypeFor[report.BatchPage](),
	"series_delete":     reflect.TypeFor[repo.Series](),
	"sql":               reflect.TypeFor[consolePage](),
	"system":            reflect.TypeFor[[]engine.Diagnostic](),
	"twosample":         reflect.TypeFor[report.TwoSamplePage](),
	"twosample#report":  reflect.TypeFor[report.TwoSamplePage](),
	"twosample_delete":  reflect.TypeFor[repo.TwoSample](),
	"twosample_form":    reflect.TypeFor[twoSampleFormPage](),
	"twosamples":        reflect.TypeFor[twoSamplesPage](),
}

// TestTemplates_UseExistingFields type-checks every branch of every page, including those that no other test renders.
func TestTemplates_UseExistingFields(t *testing.T) {
	t.Parallel()
	renderer, err := report.NewRenderer()
	if err != nil {
		t.Fatal(err)
	}
	pageFiles, err := templates.Files.ReadDir("pages")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range pageFiles {
		if templateDataTypes[strings.TrimSuffix(file.Name(), ".html")] == nil {
			t.Errorf("templateDataTypes has no entry for %s", file.Name())
		}
	}
	for name, dataType := range templateDataTypes {
		for _, message := range checkTemplateTypes(renderer.Lookup(name), renderer.Funcs(), dataType) {
			t.Errorf("%s: %s", name, message)
		}
	}
}

func TestCheckTemplateTypes_ReportsErrors(t *testing.T) {
	t.Parallel()
	for text, expected := range map[string]string{
		`{{if false}}{{.Absent}}{{end}}`:                                             "no field or method Absent",
		`{{range $i, $c := .Columns}}{{$c.Absent}}{{end}}`:                           "no field or method Absent",
		`{{with .Rows}}{{(index . 0).Absent}}{{end}}`:                                "no field or method Absent",
		`{{define "row"}}{{.Rows}}{{end}}{{range .Rows}}{{template "row" .}}{{end}}`: "no field or method Rows",
		`{{template "absent" .}}`:                                                    `template "absent" is not defined`,
	} {
		messages := checkTemplateTypes(template.Must(template.New("").Parse(text)), nil, reflect.TypeFor[report.RowsView]())
		if len(messages) != 1 || !strings.Contains(messages[0], expected) {
			t.Errorf("%s: errors = %q, expected one containing %q", text, messages, expected)
		}
	}
}
