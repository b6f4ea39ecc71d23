package api

import (
	_ "embed"
	"encoding/json"
	"net/http"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/web"
)

//go:embed openapi.yaml
var openAPIDocument []byte

func sendOpenAPI(c *echo.Context) error {
	return c.Blob(http.StatusOK, "text/yaml; charset=utf-8", openAPIDocument)
}

// prettySerializer indents the JSON response of a request that has the query parameter "pretty".
type prettySerializer struct{ echo.DefaultJSONSerializer }

func (p prettySerializer) Serialize(c *echo.Context, value any, indent string) error {
	if c.QueryParams().Has("pretty") {
		indent = "  "
	}
	return p.DefaultJSONSerializer.Serialize(c, value, indent)
}

// decodeJSON decodes the request body into target. Absent fields keep the values that target already has.
func decodeJSON[T any](c *echo.Context, target *T) error {
	decoder := json.NewDecoder(c.Request().Body)
	decoder.DisallowUnknownFields() // otherwise a misspelt setting would silently take its default
	if err := decoder.Decode(target); err != nil {
		return web.NewDecodeError("the JSON that /api/openapi.yaml describes", err)
	}
	return nil
}
