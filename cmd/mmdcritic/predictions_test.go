package main

import (
	"os"
	"strings"
	"testing"
)

func TestRun_PredictionsAndTestData(t *testing.T) {
	u, training := newCLIWithDatabase(t), writePointsCSV(t, 90)
	predictionsFile := writeTempFile(t, "guesses.txt", strings.Repeat("A\nb\nb\n", 30))
	test := writeTempFile(t, "test.csv", "note,y,kind,x\nfar,0,C,9\nnear,0,a,-3\n")
	flags := []string{"run", training, "--label=kind", "--predictions", predictionsFile, "--test", test, "--scale=learned"}

	unstored, stored := newCLI(t, "DATABASE_URL=not a URL").decodeRuns(append(flags, "--no-store")...)[0], u.decodeRuns(flags...)[0]
	assertEqual(t, formatSelectedRows(stored), formatSelectedRows(unstored))
	if *stored.Fidelity != *unstored.Fidelity || *stored.TestAccuracy != *unstored.TestAccuracy || stored.Weights[0].Weight != 1 {
		t.Errorf("stored metrics are %+v with weights %v, and unstored metrics are %+v", stored.ModelMetrics, stored.Weights, unstored.ModelMetrics)
	}
	assertContains(t, u.mustRun("show", "1"), "Fidelity", "accuracy on 2 rows of test", "≠ b", "Learned weights: x 1.00", "Test accuracy by number")

	// The remaining commands must read the predictions from the database.
	if err := os.Remove(predictionsFile); err != nil {
		t.Fatal(err)
	}
	assertEqual(t, formatSelectedRows(u.decodeRuns("run", "points", "--predictions=guesses.txt", "--test=test", "--scale=learned")[0]), formatSelectedRows(stored))
	assertContains(t, u.mustRun("predict", "1", test, "--csv"), "label,prediction,", "\n0,0,far,c,b,")
	assertContains(t, u.mustRun("predict", "1", writeTempFile(t, "one.csv", "x,y\n9,\n")), "nearest prototype")

	// A stored feature that is named as the predictions must be equivalent to an ignored column.
	assertEqual(t, formatSelectedRows(u.decodeRuns("run", "points", "--predictions=Y")[0]), formatSelectedRows(u.decodeRuns("run", training, "--label=kind", "--ignore=y", "--no-store")[0]))
}

func TestRun_InvalidPredictionsOrTestDataStoreNothing(t *testing.T) {
	u, training := newCLIWithDatabase(t), writePointsCSV(t, 30)
	for expected, flags := range map[string][]string{
		"2 values, but the data has 30 rows": {"--predictions", writeTempFile(t, "short.txt", "a\nb\n")},
		"no column or file of predictions":   {"--predictions=absent.csv"},
		"needs labels or predictions":        {"--scale=learned"},
		"a test needs labels":                {"--test", training},
		"test data has no labels":            {"--label=kind", "--test", writeTempFile(t, "bare.csv", "x,y\n1,2\n")},
		`no column "y"`:                      {"--label=kind", "--test", writeTempFile(t, "narrow.csv", "x,kind\n1,a\n")},
	} {
		_, stderr, status := u.tryRun(append([]string{"run", training}, flags...)...)
		if status != 1 || !strings.Contains(stderr, expected) || strings.Count(stderr, "\n") != 1 {
			t.Errorf("%v: exit %d with %q, expected one line with %q", flags, status, stderr, expected)
		}
	}
	assertEqual(t, u.queryCSV("SELECT count(*) FROM datasets"), "0")
}
