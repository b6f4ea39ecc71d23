package api

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/slice"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

func toStrings[T ~string](values []T) []string {
	return slice.Map(values, func(v T) string { return string(v) })
}

func TestOpenAPI_ListsEveryRouteAndChoice(t *testing.T) {
	t.Parallel()
	doc, err := openapi3.NewLoader().LoadFromData(openAPIDocument)
	if err != nil {
		t.Fatal(err)
	}
	router := echo.New()
	if err := errors.Join(doc.Validate(t.Context()), Register(new(web.Server), router)); err != nil {
		t.Fatal(err)
	}
	assertSameSet := func(what string, described, actual []string) {
		slices.Sort(described)
		if actual = slices.Sorted(slices.Values(actual)); !slices.Equal(described, actual) {
			t.Errorf("%s: openapi.yaml has %v, expected %v", what, described, actual)
		}
	}

	var described, served []string
	for path, item := range doc.Paths.Map() {
		for method := range item.Operations() {
			described = append(described, method+" /api"+strings.NewReplacer("{", ":", "}", "").Replace(path))
		}
	}
	for _, route := range router.Router().Routes() {
		served = append(served, route.Method+" "+route.Path)
	}
	assertSameSet("the routes", described, served)

	for name, actual := range map[string][]string{
		"Kernel": toStrings(kernel.Families), "Method": toStrings(model.Methods), "Scale": toStrings(model.Scales), "CriticismRule": toStrings(model.CriticismRules),
		"Backend": toStrings(model.BackendChoices), "Status": toStrings(model.Statuses), "Role": toStrings(dataset.Roles), "Sort": toStrings(repo.RunSortKeys),
	} {
		assertSameSet(name, slice.Map(doc.Components.Schemas[name].Value.Enum, func(v any) string { return v.(string) }), actual)
	}

	upload := doc.Paths.Value("/datasets").Post.RequestBody.Value.Content.Get("multipart/form-data").Schema.Value
	assertSameSet("an upload's parts", slices.Collect(maps.Keys(upload.Properties)), web.UploadPartNames())

	var defaults map[string]any
	encoded, err := json.Marshal(startRunsRequest{Request: model.DefaultRequest()})
	if err := errors.Join(err, json.Unmarshal(encoded, &defaults)); err != nil {
		t.Fatal(err)
	}
	properties := doc.Components.Schemas["Request"].Value.Properties
	for name, value := range defaults {
		if p := properties[name]; p == nil || p.Value.Default != nil && p.Value.Default != value || len(properties) != len(defaults) {
			t.Errorf("the request's field %s, by default %v, does not match openapi.yaml", name, value)
		}
	}
}
