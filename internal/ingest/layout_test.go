package ingest_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/ingest"
)

func TestRead_NumericHeaders(t *testing.T) {
	t.Parallel()
	fractions := func(i int) string { return fmt.Sprintf("%d.5,-0.25,%d.75", i%7, i%3) }
	named := func(i int) string { return fmt.Sprintf("C%d,%s", i, fractions(i)) }
	assertErrors(t, []readCase{
		{name: "years", file: "country,1990,2000,2005\nChad,1,5,3\n", expected: "--header yes"},
		{name: "years, latest first", file: "country,2016,2015,2010\nChad,1,5,3\n", expected: "--header yes"},
		{name: "wavelengths", file: buildLines("400.5,402.7,405.1", 6, fractions), expected: "line 1"},
		{name: "shuffled columns", file: buildLines("2,0,1", 6, fractions), expected: "--header yes"},
		{name: "doses", file: buildLines("drug,0.1,0.5,2.5", 30, named), expected: "--header yes"},
	})
	assertDatasets(t, []readCase{
		{name: "a dropped column", file: ",0,1,3\n0,5,6,7\n1,8,9,9\n", expected: "index:id[0|1] 0[5 8] 1[6 9] 3[7 9]"},
		{name: "a missing first cell", file: ",2,3\n4,5,6\n7,8,9\n", expected: "column1[NaN 4 7] column2[2 5 8] column3[3 6 9]"},
	})
	if d := mustRead(t, buildLines(",1990,2000,2005", 6, named), ingest.Options{}); d.RowCount != 6 || d.Columns[1].Name != "1990" {
		t.Errorf("years beside an index returned %s", formatDataset(d))
	}

	random := rand.New(rand.NewPCG(1, 2))
	for name, row := range map[string]func(int) string{
		"noise": func(int) string { return fmt.Sprintf("%f,%f,%f", random.Float64(), random.Float64(), random.Float64()) },
		"rising scales": func(int) string {
			return fmt.Sprintf("%f,%d,%d", random.Float64(), 10+random.IntN(9), 100+random.IntN(99))
		},
		"starts at zero": func(i int) string { return fmt.Sprintf("%d,%g,%g", i, float64(i)/101, float64(i)/103) },
	} {
		for range 20 {
			if d := mustRead(t, buildLines("", 50, row), ingest.Options{}); d.RowCount != 50 {
				t.Fatalf("%s without a header has %d rows", name, d.RowCount)
			}
		}
	}
}

func TestRead_MultiRowHeaders(t *testing.T) {
	t.Parallel()
	const rows, expected = "x,1,2\ny,3,4\nz,5,6\n", "g:ignored[x|y|z] a mean[1 3 5] a std[2 4 6]"
	assertDatasets(t, []readCase{
		{name: "named index", file: ",a,a\n,mean,std\ng,,\n" + rows, expected: expected},
		{name: "reset index", file: "g,a,a\n,mean,std\n" + rows, expected: expected},
		{name: "unnamed index", file: ",a,b\n,min,max\n" + rows, expected: "index:id[x|y|z] a min[1 3 5] b max[2 4 6]"},
		{name: "index of numbers", file: ",a,a\n,mean,std\ng,,\n7,1,2\n8,3,4\n9,5,6\n", expected: "g[7 8 9] a mean[1 3 5] a std[2 4 6]"},
		{name: "level of numbers", file: ",a,a\nyear,2019,2020\ng,,\n" + rows, expected: "g:ignored[x|y|z] a 2019[1 3 5] a 2020[2 4 6]"},
		{name: "a first row without values", file: ",a,b\nw,,\n" + rows, expected: "index:id[w|x|y|z] a[NaN 1 3 5] b[NaN 2 4 6]"},
	})
}

func TestRead_Footers(t *testing.T) {
	t.Parallel()
	const kept = "city:category[Zürich|Paris|Paris|Rome] price[1234.5 -0.25 20 NaN] count[1200 NaN 3 NaN]"
	assertDatasets(t, []readCase{
		{name: "after an empty row", file: cleanCSV + ",,\nFrom the survey,,\nConfidential,,\n", expected: cleanDataset},
		{name: "worded as a note", file: cleanCSV + "Source: survey 2020,,\n", expected: cleanDataset},
		{name: "under numbers", file: "a,b\n1,2\n3,4\n\nFrom the survey,\n", expected: "a[1 3] b[2 4]"},
		{name: "xlsx", file: encodeWorkbook(slices.Concat(cleanSheet, sheetRows{{}, {"Source: survey"}})), expected: cleanDataset},
		{name: "a last row without numbers", file: cleanCSV + "Rome,,\n", expected: kept},
		{name: "the same, above a note", file: cleanCSV + "Rome,,\n\nFrom the survey,,\n", expected: kept},
		{name: "the same, among empty lines", file: editCleanCSV("\n", "\n\n") + "Rome,,\n", expected: kept},
		{name: "one column", file: "a\nx\nx\n\ny\n", expected: "a:category[x|x|y]"},
		{name: "margins", file: cleanCSV + "All,1254.25,1203\n", expected: cleanDataset},
		{name: "totals above a note", file: cleanCSV + "Total,1254.25,1203\nSource: survey,,\n", expected: cleanDataset},
		{name: "totals apart, under numbers", file: "a,b\n1,2\n3,4\n\nTotal,7\n", expected: "a[1 3] b[2 4]"},
	})
	assertErrors(t, []readCase{
		{name: "a firm called Total", file: "firm,sales,fines\nShell,3,0\nBP,4,0\nTotal,5,0\n", expected: "line 4 looks like a row of totals"},
	})
}
