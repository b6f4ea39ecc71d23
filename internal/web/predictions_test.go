package web_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
)

// buildBirdPredictions returns predictions for buildBirdsCSV that are wrong only for the last row.
func buildBirdPredictions() string { return strings.Repeat("gull\ntern\n", 29) + "gull\ngull\n" }

const newBirdsCSV = "mass,note,wing,island,kind\n3100,=1+1,20.5,west,GULL\n3200,b,29,north,gull\n"

// checkPredictions requires the birds as dataset 1, two runs, and a worker.
func (a apiClient) checkPredictions() {
	a.t.Helper()
	const upload = "/api/datasets/1/predictions"
	a.send(a.newMultipartRequest(upload, formPart{"file", "p.txt", "gull\n"})).assertStatus(http.StatusUnprocessableEntity, "60 rows")
	for range 2 {
		a.send(a.newMultipartRequest(upload, formPart{"file", "p.txt", buildBirdPredictions()})).assertStatus(http.StatusCreated, `"name":"p.txt"`, `"kind":"classes"`)
	}
	a.send(a.newMultipartRequest(upload, formPart{"file", "p.txt", strings.Repeat("0.25\n", 60)})).assertStatus(http.StatusCreated, `"name":"p.txt (2)"`, `"kind":"probabilities"`)

	a.call(`POST /api/runs {"dataset": "birds", "predictions": "predictions_test.go"}`).assertStatus(http.StatusUnprocessableEntity, `"field":"predictions"`)
	a.call(`POST /api/runs {"dataset": "birds", "test": "predictions_test.go"}`).assertStatus(http.StatusNotFound)
	a.call(`POST /api/runs {"dataset": "birds", "test": "x"}`).assertStatus(http.StatusUnprocessableEntity, `"field":"test"`, "wing")
	a.call(`POST /api/runs {"dataset": "birds", "predictions": "p.txt", "test": "birds", "scale": "learned", "prototypes": 55}`).assertStatus(http.StatusAccepted, `"id":3`)
	a.call("GET /api/events?runs=3").assertStatus(http.StatusOK, `"status":"done"`)
	a.call("GET /api/runs/3").assertStatus(http.StatusOK, `"disagrees":true`, `"fidelity":`, `"test_accuracy":1`, `"truth":"gull"`, `{"column":"wing","weight":`)

	a.call("GET /api/runs/1/predict?dataset=birds").assertStatus(http.StatusOK, `"row":59`)
	a.call("GET /api/runs/1/predict?dataset=x").assertStatus(http.StatusUnprocessableEntity, "wing")
	file := formPart{"file", "new.csv", newBirdsCSV}
	a.send(a.newMultipartRequest("/api/runs/1/predict", file)).assertStatus(http.StatusOK, `"label":"gull","prediction":"tern"`, `"accuracy":0.5`)
	a.send(a.newMultipartRequest("/api/runs/1/predict?format=csv", file)).assertStatus(http.StatusOK, "\n1,1,b,gull,tern,")
}

func TestPredictions_Pages(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	s.startWorkers()
	s.send(s.newMultipartRequest("/api/datasets", formPart{"file", "birds.csv", buildBirdsCSV()}, formPart{"label", "", "kind"})).assertStatus(http.StatusCreated)
	d := must(s.Store.DatasetByID(t.Context(), 1))
	s.send(s.newMultipartRequest("/datasets/1/predictions", formPart{"file", "p.txt", "gull\n"})).assertStatus(http.StatusUnprocessableEntity, "60 rows", "Explain a model")
	s.get(s.send(s.newMultipartRequest("/datasets/1/predictions", formPart{"file", "<b>.txt", buildBirdPredictions()})).getRedirectURL()).assertStatus(http.StatusOK, "under a second")
	s.get("/datasets/1/predictions").assertStatus(http.StatusOK, "<b>.txt")

	s.post("/runs", buildRunForm(d, "predictions=nothing")).assertStatus(http.StatusUnprocessableEntity, "no column or file of predictions")
	for _, overrides := range []string{"predictions=<b>.txt&test=1&prototypes=55", "predictions=MASS&test=1&scale=learned", "predictions=island&test=1"} {
		s.post("/runs", buildRunForm(d, overrides)).getRedirectURL()
	}
	s.get("/api/events?runs=1,2,3").assertStatus(http.StatusOK, "event: end")
	s.get("/runs/1").assertStatus(http.StatusOK, disagreementSymbol+" gull", "Fidelity", "Test accuracy", "Confusion", "predictions <b>.txt").assertNotContains(learnedWeightsHeading)
	s.get("/runs/2").assertStatus(http.StatusOK, "R²", "Test fidelity", learnedWeightsHeading)
	s.get("/runs/3").assertStatus(http.StatusOK, "Prediction").assertNotContains(disagreementSymbol)
	s.get("/compare?runs=1,2,3").assertStatus(http.StatusOK, "Fidelity", "Test accuracy", "scale the data differently")
	s.get("/sql?q=SELECT+string_agg(column_name,'/'+ORDER+BY+column_name)+FROM+learned_weights").assertStatus(http.StatusOK, "island/wing")
	s.get("/sql?q=SELECT+row_index||prediction+FROM+(SELECT+row_index,prediction,disagrees+FROM+prototypes+WHERE+run_id=1"+
		"+UNION+SELECT+row_index,prediction,disagrees+FROM+criticisms+WHERE+run_id=1)+picks+WHERE+disagrees").assertStatus(http.StatusOK, "59gull")

	s.get("/runs/1/predict").assertStatus(http.StatusOK, "From a stored dataset")
	s.send(s.newMultipartRequest("/runs/1/predict", formPart{"file", "few.csv", "wing\n1\n"})).assertStatus(http.StatusUnprocessableEntity, `"mass"`, "From a file")
	answers := s.send(s.newMultipartRequest("/runs/1/predict", formPart{"file", "new.csv", newBirdsCSV})).getRedirectURL()
	s.get(answers).assertStatus(http.StatusOK, "50.0%", `column "island" has a value that the training data lacks`)
	s.get("/runs/2/predict?dataset=1&page=2").assertStatus(http.StatusOK, "49–60 of 60", "R²")
	if stored := must(s.Store.ListDatasets(t.Context())); len(stored) != 2 {
		t.Errorf("an incompatible file was stored: %v", stored)
	}
}

func TestRun_FailsIfTestDatasetDeleted(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	for _, name := range []string{"training", "held out"} {
		s.send(s.newMultipartRequest("/api/datasets", formPart{"file", "birds.csv", buildBirdsCSV()}, formPart{"label", "", "kind"}, formPart{"name", "", name})).assertStatus(http.StatusCreated)
	}
	s.enqueueSweep(must(s.Store.DatasetByID(t.Context(), 1)), "test=2")
	panicOnError(s.Store.DeleteDataset(t.Context(), 2))
	s.startWorkers()
	s.get("/api/events?runs=1").assertStatus(http.StatusOK, `"status":"failed"`)
	s.get("/runs/1").assertStatus(http.StatusOK, `test data "held out" has been deleted`)
	s.get("/runs/1/predict?dataset=1").assertStatus(http.StatusConflict, "only a run that is done")
}

func TestLoadRunRows_PrefersWeightedColumns(t *testing.T) {
	t.Parallel()
	s, d := newTestServer(t), newRandomTable(60, 40)
	informative := d.Columns[39].Numbers
	for row := range informative {
		informative[row] += 50 * float64(row%2)
	}
	d.Columns = append(d.Columns, dataset.Column{Name: "y", Role: dataset.Label, Text: slices.Repeat([]string{"low", "high"}, 30)})
	s.computeSweep(s.importDataset("wide", d), "scale=learned&criticisms=0")
	for _, path := range []string{"/map/glimpse/0?runs=1", "/map/relatives/0?runs=1", "/api/runs/1/export/gallery.svg"} {
		s.get(path).assertStatus(http.StatusOK, "x39")
	}
}

func TestPredictions_ContinuousValuesHaveNoClasses(t *testing.T) {
	t.Parallel()
	s, d := newTestServer(t), newRandomTable(60, 2)
	labels := d.Columns[0].Cells()
	labels[7] = "1000"
	d.Columns = append(d.Columns, dataset.Column{Name: "y", Role: dataset.Label, Text: labels}, dataset.Column{Name: "p", Role: dataset.Ignored, Text: d.Columns[0].Cells()})
	s.startWorkers()
	s.enqueueSweep(s.importDataset("amounts", d), "predictions=p")
	s.get("/api/events?runs=1").assertStatus(http.StatusOK, `"status":"done"`)
	page := s.get("/runs/1").assertStatus(http.StatusOK, "R²")
	page.assertNotContains(accuracyLabel)
	page.assertNotContains(classesHeading)
	s.get("/map?runs=1").assertStatus(http.StatusOK, `"name":"Label"`, `"Disagree"`, "Above 0: too few prototypes").assertNotContains(classColouring)
}
