package model

import "testing"

func TestListChecks_Findings(t *testing.T) {
	t.Parallel()
	m := AuditMetrics{
		LabelSummary: AuditListSummary{IsChecked: true, Threshold: 0.9999972, FlaggedCount: 1}, LabelSource: LabelsFromPredictions,
		OutlierSummary:   AuditListSummary{IsChecked: true, Threshold: 3.62581},
		DuplicateSummary: AuditListSummary{IsChecked: true, FlaggedCount: 1200}, DuplicateGroupCount: 3, ConflictGroupCount: 1,
	}
	expected := []string{
		"1 row scores above 0.9999972. Each label is compared with the given predictions.",
		"No row scores above 3.626.",
		"1,200 rows repeat another row exactly, in 3 groups. The labels conflict in 1 group.",
		"This check needs test data.",
	}
	for i, check := range m.ListChecks() {
		if check.Finding != expected[i] {
			t.Errorf("%s: finding = %q, expected %q", check.Name, check.Finding, expected[i])
		}
	}
}
