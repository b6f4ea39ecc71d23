package web_test

import (
	"encoding/json"
	"net/http"
	"slices"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

// checkMaps requires the 60 birds as dataset 1, a run on them as run 1, and a worker.
func (a apiClient) checkMaps() {
	const pointsField, mapError = `"x":`, "disk full"
	a.call("GET /api/maps/1").assertStatus(http.StatusNotFound)
	a.call("GET /api/datasets/1/map?scale=loud&seed=-1").assertStatus(http.StatusUnprocessableEntity, `"field":"scale"`, `"field":"seed"`)
	a.call("GET /api/runs/1/map").assertStatus(http.StatusOK, `"id":1`, `"status":"queued"`, `"row_count":60`).assertNotContains(pointsField)
	a.call("GET /api/datasets/1/map").assertStatus(http.StatusOK, `{"id":1`)
	var m apitypes.Map
	for ; m.Status != model.Done && m.Status != model.Failed; time.Sleep(10 * time.Millisecond) {
		panicOnError(json.Unmarshal([]byte(a.call("GET /api/maps/1/points").assertStatus(http.StatusOK).body), &m))
	}
	a.call("GET /api/maps/1/points").assertStatus(http.StatusOK, pointsField)
	if len(m.Rows) != 60 || len(m.X) != 60 || slices.Min(m.Y) == slices.Max(m.Y) {
		a.t.Errorf("the points are %+v, expected 60 that are spread out", m.MapPoints)
	}
	a.call("GET /api/maps/1").assertStatus(http.StatusOK, `"projection":"t-sne"`, `"point_count":60`, `"sample":false`)
	a.call("POST /api/maps/1/retry").assertStatus(http.StatusConflict)
	must(a.Store.Pool().Exec(a.t.Context(), "UPDATE store.maps SET status = 'failed', error = $1", mapError))
	a.call("GET /api/runs/1/map").assertStatus(http.StatusOK, `"error":"`+mapError+`"`)
	a.call("POST /api/maps/1/retry").assertStatus(http.StatusOK).assertNotContains(mapError)
	a.call("GET /api/datasets/1/map?seed=7").assertStatus(http.StatusOK, `{"id":2`, `"seed":7`)

	var found struct{ Neighbours []engine.Neighbour }
	panicOnError(json.Unmarshal([]byte(a.call("GET /api/maps/1/neighbours?row=3&count=999").assertStatus(http.StatusOK).body), &found))
	if n := found.Neighbours; len(n) != 59 || n[0].Row == 3 || n[0].Distance >= n[58].Distance {
		a.t.Errorf("the neighbours are %v, expected all 59, nearest first", n)
	}
	a.call("GET /api/maps/1/neighbours?row=60").assertStatus(http.StatusNotFound, "0 to 59")
	a.call("GET /api/maps/1/neighbours").assertStatus(http.StatusBadRequest, "row=0")
}
