package web_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/getkin/kin-openapi/routers/legacy"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func loadOpenAPI() *openapi3.T { return must(openapi3.NewLoader().LoadFromFile("api/openapi.yaml")) }

// An apiClient validates every response against openapi.yaml.
type apiClient struct {
	*testServer
	router routers.Router
	called map[string]bool // operations that have succeeded
}

func (a apiClient) send(request *http.Request) response {
	a.t.Helper()
	r := a.testServer.send(request)
	request.URL.Scheme, request.URL.Host = "", "" // the server URL in openapi.yaml is relative
	route, parameters, err := a.router.FindRoute(request)
	panicOnError(err)
	if err := openapi3filter.ValidateResponse(a.t.Context(), &openapi3filter.ResponseValidationInput{
		RequestValidationInput: &openapi3filter.RequestValidationInput{Request: request, PathParams: parameters, Route: route},
		Status:                 r.status, Header: r.header, Body: io.NopCloser(strings.NewReader(r.body)),
		Options: &openapi3filter.Options{IncludeResponseStatus: true},
	}); err != nil {
		a.t.Errorf("%s %s: %v", request.Method, r.path, err)
	}
	if r.status < http.StatusBadRequest {
		a.called[route.Operation.OperationID] = true
	}
	return r
}

// call sends a request such as "GET /api/runs", followed by any body.
func (a apiClient) call(line string) response {
	a.t.Helper()
	words := strings.SplitN(line+" ", " ", 3)
	return a.send(a.newRequest(words[0], words[1], strings.NewReader(words[2])))
}

func TestAPI_ConformsToOpenAPI(t *testing.T) {
	t.Parallel()
	doc := loadOpenAPI()
	a := apiClient{newTestServer(t), must(legacy.NewRouter(doc)), map[string]bool{}}
	a.call("GET /api/openapi.yaml").assertStatus(http.StatusOK, "openapi:")
	a.call("GET /api/datasets").assertStatus(http.StatusOK, `{"datasets":[]}`)

	file := formPart{"file", "birds.csv", buildBirdsCSV()}
	a.send(a.newMultipartRequest("/api/datasets", file, formPart{"label", "", "colour"})).assertStatus(http.StatusUnprocessableEntity, "no column")
	a.send(a.newMultipartRequest("/api/datasets", file, formPart{"feature", "", "kind"})).assertStatus(http.StatusUnprocessableEntity, "not a number")
	a.send(a.newMultipartRequest("/api/datasets", file, formPart{"labels", "", "labels.txt"})).assertStatus(http.StatusBadRequest, "labels=@PATH")
	a.send(a.newMultipartRequest("/api/datasets", file, formPart{"label", "", "kind"}, formPart{"ignore", "", "island"})).assertStatus(http.StatusCreated, `"name":"birds"`, `"features":2`)
	a.send(a.newMultipartRequest("/api/datasets", formPart{"role.kind", "", "label"}, formPart{"role.island", "", "ignored"}, file)).assertStatus(http.StatusOK, `"id":1`)
	a.send(a.newMultipartRequest("/api/datasets", formPart{"file", "x.csv", "x\n1\n2\n"}, formPart{"labels", "y.txt", "cat\ndog\n"})).assertStatus(http.StatusCreated, `"label":"dog"`)
	a.call("GET /api/datasets").assertStatus(http.StatusOK, `"rows":60`)
	a.call("GET /api/datasets/1").assertStatus(http.StatusOK, `{"label":"gull","rows":30}`)

	a.call(`POST /api/runs {"dataset": "birds", "gamma": "0", "prototypes": 99}`).assertStatus(http.StatusUnprocessableEntity, `"field":"gamma"`, `"field":"prototypes"`)
	a.call(`POST /api/runs {"dataset": "birds", "kernal": "imq"}`).assertStatus(http.StatusBadRequest, "kernal")
	a.call(`POST /api/runs {"dataset": "birds", "gamma": 0.5}`).assertStatus(http.StatusBadRequest, `{"error":"gamma must be a string in quotes"}`)
	a.call(`POST /api/runs {"dataset": "birds", "prototypes": "5"}`).assertStatus(http.StatusBadRequest, "prototypes must be a whole number")
	a.call(`POST /api/runs {"dataset": "birds", "local": 1}`).assertStatus(http.StatusBadRequest, "local must be true or false")
	a.call(`POST /api/runs {"dataset": "birds", "diversity": "0.5"}`).assertStatus(http.StatusBadRequest, "diversity must be a number")
	a.call(`POST /api/runs {"dataset": "birds", "seed": -1}`).assertStatus(http.StatusBadRequest, "seed must be a whole number from 0")
	a.call(`POST /api/runs {"dataset": "cats"}`).assertStatus(http.StatusNotFound)
	a.call(`POST /api/runs {"dataset": "birds", "kernel": "rbf,imq", "criticisms": 2}`).assertStatus(http.StatusAccepted, `"total":2`, `"status":"queued"`)
	a.call("GET /api/queue").assertStatus(http.StatusOK, `"tasks":[1,2]`, `"workers":[]`)
	a.call("POST /api/runs/1/retry").assertStatus(http.StatusConflict)
	a.call("POST /api/runs/2/cancel").assertStatus(http.StatusOK, `"status":"cancelled"`)
	a.call("POST /api/runs/2/retry").assertStatus(http.StatusOK, `"status":"queued"`)
	a.startWorkers()
	a.call("GET /api/queue").assertStatus(http.StatusOK, a.Jobs.Name())
	a.call("GET /api/events?runs=1,2").assertStatus(http.StatusOK, `"id":2,"status":"done"`, "event: end")
	a.call("GET /api/events?runs=999,2").assertStatus(http.StatusOK, `"id":2,"status":"done"`, "event: end")
	a.call("GET /api/events?runs=999").assertStatus(http.StatusNotFound)
	const firstKernel = `"kernel":"rbf"`
	a.call("GET /api/runs?limit=1").assertStatus(http.StatusOK, firstKernel)
	a.call("GET /api/runs?limit=1&offset=1").assertStatus(http.StatusOK, `"total":2`, `"kernel":"imq"`).assertNotContains(firstKernel)
	for _, parameter := range doc.Paths.Value("/runs").Get.Parameters {
		if name := parameter.Value.Name; name == "q" {
			a.call("GET /api/runs?q=junk").assertStatus(http.StatusOK, `"total":0`)
		} else {
			a.call("GET /api/runs?"+name+"=junk").assertStatus(http.StatusUnprocessableEntity, `"field":"`+name+`"`)
		}
	}

	var selection apitypes.RunDetails
	panicOnError(json.Unmarshal([]byte(a.call("GET /api/runs/1").assertStatus(http.StatusOK).body), &selection))
	found := must(a.Store.LoadSelection(t.Context(), 1))
	got, expected := slice.Map(selection.Prototypes, func(p apitypes.Prototype) int { return p.Row }), slice.Map(found.Prototypes, func(p model.Prototype) int { return p.Row })
	if fmt.Sprint(got) != fmt.Sprint(expected) || len(got) != 20 || len(selection.Criticisms) != 2 {
		t.Errorf("the selection is %+v, expected the prototypes %v and 2 criticisms", selection, expected)
	}

	a.call("GET /api/runs/1/export/picks.csv").assertStatus(http.StatusOK, "prototype")
	a.call("GET /api/compare/export/runs.csv?runs=1,2").assertStatus(http.StatusOK, "imq")

	a.checkMaps()
	a.checkTwoSamples()
	a.checkSeries()
	a.checkPredictions()
	a.checkAudits()

	for _, path := range []string{"/api/runs/1", "/api/datasets/1"} {
		a.call("DELETE " + path).assertStatus(http.StatusNoContent)
		a.call("DELETE " + path).assertStatus(http.StatusNotFound)
	}
	for _, item := range doc.Paths.Map() {
		for _, operation := range item.Operations() {
			if !a.called[operation.OperationID] {
				t.Errorf("%s was never checked", operation.OperationID)
			}
		}
	}
}

func TestAPI_CurlExamplesInDocs(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("curl"); err != nil || runtime.GOOS == "windows" {
		t.Skip("the examples need curl and sh")
	}
	s := newTestServer(t)
	s.startWorkers()
	examples := regexp.MustCompile(`(?m)^curl (.*)`).FindAllSubmatch(must(os.ReadFile("../../docs/api.md")), -1)
	if len(examples) == 0 {
		t.Fatal("the docs have no examples")
	}
	directory := t.TempDir()
	panicOnError(os.WriteFile(filepath.Join(directory, "birds.csv"), []byte(buildBirdsCSV()), 0o600))
	for _, example := range examples {
		curl := exec.CommandContext(t.Context(), "sh", "-c", "curl --fail --silent --show-error --noproxy '*' "+string(example[1]))
		curl.Dir, curl.Env = directory, append(os.Environ(), "API="+s.url+"/api")
		if output, err := curl.CombinedOutput(); err != nil {
			t.Errorf("%s: %v: %s", example[0], err, output)
		}
	}
}

func TestAPI_EmptyListsAreNotNull(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	s.get("/api/datasets").assertStatus(http.StatusOK, `"datasets":[]`)
	s.get("/api/runs").assertStatus(http.StatusOK, `"runs":[]`)
}

func TestRouter_ErrorsAndPrettyJSON(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	s.get("/api/nowhere").assertStatus(http.StatusNotFound, `{"error":"nothing was found at this URL`)
	rejected := s.send(s.newRequest(http.MethodPut, "/api/runs", nil)).assertStatus(http.StatusMethodNotAllowed, `{"error":"Method Not Allowed"}`)
	if allowed := rejected.header.Get("Allow"); allowed != "OPTIONS, GET, POST" {
		t.Errorf("the methods allowed are %q", allowed)
	}
	s.get("/api/datasets?pretty").assertStatus(http.StatusOK, "{\n  \"datasets\": []\n}")
	s.get("/static/..").assertStatus(http.StatusNotFound)
}
