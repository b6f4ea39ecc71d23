package web_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/jobs"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func decodeBody[T any](r response) (value T) {
	r.t.Helper()
	if r.status >= http.StatusMultipleChoices {
		r.t.Fatalf("%s has the status %d: %s", r.path, r.status, r.body)
	}
	panicOnError(json.Unmarshal([]byte(r.body), &value))
	return value
}

func (s *testServer) importCSV(content string, fields ...formPart) repo.Dataset {
	s.t.Helper()
	uploaded := decodeBody[apitypes.Dataset](s.send(s.newMultipartRequest("/api/datasets", append(fields, formPart{"file", "data.csv", content})...)))
	return must(s.Store.DatasetByID(s.t.Context(), uploaded.ID))
}

func (s *testServer) predictCSV(runID int64, content string, fields ...formPart) apitypes.PredictResponse {
	s.t.Helper()
	return decodeBody[apitypes.PredictResponse](s.send(s.newMultipartRequest("/api"+predictPath(runID), append(fields, formPart{"file", "new.csv", content})...)))
}

// Class "light" has a mean mass of 11 and class "heavy" of 21. A row with a missing mass is decided by its wing.
const (
	trainingCSV   = "kind,wing,mass\nlight,1,10\nlight,2,11\nlight,3,12\nheavy,11,20\nheavy,12,21\nheavy,13,22\n"
	codedCSV      = "kind,wing,mass\nheavy,12,-999\nheavy,13,unknown\n"
	twoPrototypes = "prototypes=2&criticisms=0"
)

func TestPredict_StoredMissingCodes(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	original := s.importCSV(trainingCSV, formPart{"label", "", "kind"})
	runID := s.computeSweep(original, twoPrototypes)[0]
	for _, code := range []string{"-999", "unknown", "", "-999"} {
		if d := s.importCSV(trainingCSV, formPart{"label", "", "kind"}, formPart{"missing", "", code}); d.ID != original.ID {
			t.Fatalf("import with missing=%q gave dataset %d, expected %d", code, d.ID, original.ID)
		}
	}
	training := decodeBody[apitypes.Dataset](s.get(fmt.Sprint("/api/datasets/", original.ID)))
	if got := training.ReadOptions.Missing; !slices.Equal(got, []string{"-999", "unknown"}) {
		t.Fatalf("stored codes are %q, expected -999 and unknown", got)
	}
	stored := s.importCSV(codedCSV, formPart{"label", "", "kind"}, formPart{"category", "", "mass"})
	expected := s.predictCSV(runID, "kind,wing,mass\nheavy,12,\nheavy,13,\n").Rows

	t.Run("UploadedFile", func(t *testing.T) {
		if got := s.predictCSV(runID, codedCSV).Rows; !reflect.DeepEqual(got, expected) {
			t.Errorf("got %v, expected %v", got, expected)
		}
	})
	t.Run("StoredDataset", func(t *testing.T) {
		if got := decodeBody[apitypes.PredictResponse](s.get("/api" + predictPath(runID) + "?dataset=" + stored.Name)).Rows; !reflect.DeepEqual(got, expected) {
			t.Errorf("got %v, expected %v", got, expected)
		}
		s.get(fmt.Sprint(predictPath(runID), "?dataset=", stored.ID)).assertStatus(http.StatusOK, "read as missing in 2 cells")
	})
	t.Run("ExplicitCodesReplaceStored", func(t *testing.T) {
		got := s.predictCSV(runID, codedCSV, formPart{"missing", "", "unknown"})
		if got.Rows[0].Prediction != "light" || !reflect.DeepEqual(got.Rows[1], expected[1]) || !strings.Contains(strings.Join(got.Notes, " "), "as values in 1 cell") {
			t.Errorf("got %+v, expected -999 to be a value, with a note", got)
		}
	})
	t.Run("StoredTestSet", func(t *testing.T) {
		sub := s.parseSubmission(original, fmt.Sprint(twoPrototypes, "&test=", stored.ID))
		data := engine.SweepData(must(s.Store.LoadSweepInput(t.Context(), original.ID, sub.Settings[0], sub.Test)))
		id := must(jobs.RunSweep(t.Context(), s.Store, sub, must(data.Prepare(t.Context(), sub.Settings)), nil)).RunIDs[0]
		if r := must(s.Store.RunByID(t.Context(), id)); r.Status != model.Done || *r.Metrics.TestAccuracy != 1 {
			t.Errorf("run is %s with %+v, expected a test accuracy of 1", r.Status, r.Metrics)
		}
	})
	t.Run("TwoSample", func(t *testing.T) {
		a := must(s.Store.LoadAllRows(t.Context(), must(s.Store.DatasetByID(t.Context(), original.ID))))
		pooled, _, err := dataset.Pool(a, must(s.Store.LoadAllRows(t.Context(), stored)))
		panicOnError(err)
		if got := fmt.Sprint(pooled.Columns[1].Numbers[a.RowCount:]); got != "[NaN NaN]" {
			t.Errorf("side B has the masses %s, expected both missing", got)
		}
	})
}

func TestPredict_KeyColumn(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	runID := s.computeSweep(s.importCSV(trainingCSV, formPart{"label", "", "kind"}), twoPrototypes)[0]
	for name, c := range map[string]struct{ file, expected string }{
		"Text":            {"ring,wing,mass\nA7,1,10\nB2,12,21\n", "A7 B2"},
		"WholeNumbers":    {"wing,mass,ticket\n1,10,9041\n12,21,77\n", "9041 77"},
		"AfterOthers":     {"site,score,ring,wing,mass\nnorth,0.5,A7,1,10\nnorth,0.7,B2,12,21\n", "A7 B2"},
		"NamedAsID":       {"ring,bird_id,wing,mass\nA7,5,1,10\nB2,9,12,21\n", "5 9"},
		"OnlyFeatures":    {"kind,wing,mass\nlight,1,10\nheavy,12,21\n", " "},
		"IncompleteCells": {"note,wing,mass\nwet,1,10\n,12,21\n", " "},
	} {
		t.Run(name, func(t *testing.T) {
			stored := decodeBody[apitypes.PredictResponse](s.get("/api" + predictPath(runID) + "?dataset=" + s.importCSV(c.file).Name))
			for _, predicted := range []apitypes.PredictResponse{s.predictCSV(runID, c.file), stored} {
				if got := strings.Join(slice.Map(predicted.Rows, func(a apitypes.RowAssignment) string { return a.ID }), " "); got != c.expected {
					t.Errorf("ids are %q, expected %q", got, c.expected)
				}
			}
		})
	}
}
