package main

import (
	"crypto/md5"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"testing"
)

// formatHouses returns 60 CSV lines of an area and an integer price, which starts with currency.
func formatHouses(currency string) string {
	var lines strings.Builder
	for row := range 60 {
		area := 50 + row*37%60
		fmt.Fprintf(&lines, "%d,%s%d\n", area, currency, 3001*area+row)
	}
	return lines.String()
}

func TestMetrics(t *testing.T) {
	houses := writeTempFile(t, "houses.csv", "area,price\n"+formatHouses(""))
	for name, c := range map[string]struct {
		flags    []string
		expected []string
	}{
		"ContinuousIsStored": {[]string{houses, "--label=price", "--test", houses}, []string{"\nR²  ", "R² on 60 rows", "(random prototypes 0.9", "Test R² by number"}},
		"ClassesAreStored":   {[]string{writePointsCSV(t, 90), "--label=kind", "--predictions=kind", "--test", writePointsCSV(t, 30)}, []string{"majority class 33.3%"}},
	} {
		t.Run(name, func(t *testing.T) {
			u, args := newCLIWithDatabase(t), append([]string{"run"}, c.flags...)
			stored, unstored := u.decodeRuns(args...)[0], u.decodeRuns(append(args, "--no-store")...)[0]
			if !reflect.DeepEqual(stored.ModelMetrics, unstored.ModelMetrics) {
				t.Errorf("stored metrics are %+v, expected %+v", stored.ModelMetrics, unstored.ModelMetrics)
			}
			assertContains(t, u.mustRun("show", "1"), c.expected...)
			assertEqual(t, u.queryCSV("SELECT num_nonnulls(accuracy, r2, random_test_accuracy, random_test_r2) FROM runs"), "2")
		})
	}
	t.Run("PerClassSampleIsRefused", func(t *testing.T) {
		newCLIWithoutDatabase(t).assertFails("the label is continuous", "run", houses, "--label=price", "--per-class=5", "--no-store")
	})
	t.Run("OpenMLRegressionTarget", func(t *testing.T) {
		arff := "@relation r\n@attribute area real\n@attribute price numeric\n@data\n" + formatHouses("")
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path == "/houses.arff" {
				_, _ = io.WriteString(w, arff)
				return
			}
			_, _ = fmt.Fprintf(w, `{"data_set_description": {"name": "houses", "url": "http://%s/houses.arff", "md5_checksum": "%x",
				"default_target_attribute": "price"}}`, r.Host, md5.Sum([]byte(arff)))
		}))
		defer server.Close()
		r := newCLIWithoutDatabase(t).withEnv("MMDCRITIC_OPENML_URL="+server.URL).decodeRuns("run", "openml:1", "--no-store")[0]
		if r.Accuracy != nil || r.R2 == nil || *r.R2 < 0.95 {
			t.Errorf("metrics are %+v, expected an R² above 0.95 and no accuracy", r.ModelMetrics)
		}
	})
	t.Run("CurrencyLabel", func(t *testing.T) {
		u, dollars := newCLIWithoutDatabase(t), writeTempFile(t, "dollars.csv", "area,price\n"+formatHouses("$"))
		actual := u.decodeRuns("run", dollars, "--label=price", "--test", dollars, "--no-store")[0]
		if expected := u.decodeRuns("run", houses, "--label=price", "--test", houses, "--no-store")[0]; !reflect.DeepEqual(actual.ModelMetrics, expected.ModelMetrics) {
			t.Errorf("metrics are %+v, expected %+v", actual.ModelMetrics, expected.ModelMetrics)
		}
	})
}
