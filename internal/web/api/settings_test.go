package api

import (
	"encoding/json"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/model/modeltest"
)

func TestOpenAPI_DescribesEverySetting(t *testing.T) {
	t.Parallel()
	document, err := openapi3.NewLoader().LoadFromData(openAPIDocument)
	if err != nil {
		t.Fatal(err)
	}
	modeltest.ForEachSetting(t, func(t *testing.T, c modeltest.SettingCase) {
		if c.Request.Scale == "" {
			c.Request.Scale = string(c.Settings.Scale) // clients omit the scale to get the default
		}
		assertSchemaAccepts(t, document, "Request", c.Request)
		assertSchemaAccepts(t, document, "Run", c.Settings)
	})
}

// assertSchemaAccepts checks that the named schema has a property that accepts each JSON field of value.
func assertSchemaAccepts[T model.Request | model.Settings](t *testing.T, document *openapi3.T, schemaName string, value T) {
	t.Helper()
	encoded, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	var fields map[string]any
	if err := json.Unmarshal(encoded, &fields); err != nil {
		t.Fatal(err)
	}
	for key, field := range fields {
		if property := document.Components.Schemas[schemaName].Value.Properties[key]; property == nil {
			t.Errorf("schema %s has no property %s", schemaName, key)
		} else if err := property.Value.VisitJSON(field); err != nil {
			t.Errorf("schema %s rejects %s=%v: %v", schemaName, key, field, err)
		}
	}
}
