package web_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func TestPages_ContinuousLabel(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	prices := slice.Map(slice.Range(60), func(row int) string { return fmt.Sprint(100_000 + 3001*row) })
	d := s.importDataset("houses", newRandomTable(60, 2, prices...))
	id := s.computeSweep(d, "prototypes=3")[0]
	prototype := must(s.Store.LoadSelection(t.Context(), id)).Prototypes[0]

	s.get(report.RunPath(id)).assertStatus(http.StatusOK, "R²", "Random prototypes").assertNotContains(accuracyLabel)
	s.get(report.DatasetPath(d.ID)).assertStatus(http.StatusOK, "Continuous", "Label distribution").assertNotContains(classBalanceHeading)
	s.get(report.BuildURLWithParam(predictPath(id), "dataset", fmt.Sprint(d.ID))).assertStatus(http.StatusOK, "R²").assertNotContains(accuracyLabel)
	if marks := s.get(report.MembersPath(id, prototype.Row)).assertStatus(http.StatusOK).findElements("mark"); len(marks) != 0 {
		t.Errorf("%d members are marked as another class, expected 0", len(marks))
	}
}
