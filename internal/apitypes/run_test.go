package apitypes_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

func TestRun_MarshalJSON(t *testing.T) {
	t.Parallel()
	settings := model.Settings{Method: model.MMDCritic, Kernel: kernel.RBF, Gamma: model.Gamma{Value: 2, Relative: true}, PrototypeCount: 2}
	result := &model.RunResult{
		Gamma: 0.5, MMD2: 0.25, Backend: "cpu",
		Prototypes: []model.Prototype{{Row: 2, Label: "cat"}, {Row: 0}},
		RowScores:  model.RowScores{Witness: make([]float64, 3)},
	}
	unstored := encodeRun(t, apitypes.NewUnstoredRun("pets", settings, result))
	queued := encodeRun(t, apitypes.NewRun(model.Run{ID: 7, SweepID: 3, Settings: settings, Status: model.Queued}))
	finished := encodeRun(t, apitypes.NewRun(model.Run{Status: model.Failed, FinishedAt: time.Unix(1e9, 0)}))
	for name, test := range map[string]struct {
		encoded      string
		expected     []string
		omitted      []string
		encodedOther string // contains every omitted key, so that a misspelled one fails
	}{
		"Unstored": {
			unstored,
			[]string{
				`"id":null`, `"rows":3`, `"status":"done"`, `"method":"mmd-critic"`, `"kernel":"rbf"`, `"gamma_asked":"2x"`, `"gamma":0.5`,
				`"backend":"cpu"`, `"mmd2":0.25`, `"prototypes":[{"row":2,"label":"cat"`, `{"row":0,"label":null`, `"criticisms":[]`,
			},
			[]string{"sweep_id", "created_at"}, queued,
		},
		"Queued": {
			queued, []string{`"id":7`, `"sweep_id":3`, `"status":"queued"`}, []string{"mmd2", `"prototypes"`, "finished_at"}, unstored + finished,
		},
	} {
		t.Run(name, func(t *testing.T) {
			for _, part := range test.expected {
				if !strings.Contains(test.encoded, part) {
					t.Errorf("%s does not contain %s", test.encoded, part)
				}
			}
			for _, key := range test.omitted {
				if strings.Contains(test.encoded, key) || !strings.Contains(test.encodedOther, key) {
					t.Errorf("expected %s in %s, and not in %s", key, test.encodedOther, test.encoded)
				}
			}
		})
	}
}

func encodeRun(t *testing.T, run apitypes.Run) string {
	t.Helper()
	encoded, err := json.Marshal(run)
	if err != nil {
		t.Fatal(err)
	}
	return string(encoded)
}
