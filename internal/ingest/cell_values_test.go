package ingest_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest"
)

func TestRead_LongIntegers(t *testing.T) {
	t.Parallel()
	const long = "1700000000123456789"
	for name, file := range map[string]string{
		"CSV":                    "a,b\n" + long + ",1\n",
		"after the sampled rows": "a,b\n" + strings.Repeat("1,1\n", 200) + long + ",1\n",
		"quoted":                 "a,b\n" + strings.Repeat("\"1\",1\n", 200) + long + ",1\n",
		"Parquet": encodeParquet(struct {
			A int64 `parquet:"a"`
			B int64 `parquet:"b"`
		}{1700000000123456789, 1}),
		"JSON Lines": `{"a":` + long + `,"b":1}`,
		"ARFF":       "@relation r\n@attribute a integer\n@attribute b real\n@data\n" + long + ",1\n",
	} {
		_, err := ingest.Read(t.Context(), *newSource(file), ingest.Options{})
		if _, ok := errors.AsType[*ingest.RoleError](err); !ok || !strings.Contains(err.Error(), `--ignore "a", or --feature "a"`) {
			t.Errorf("%s returned %v", name, err)
		}
		rounded, kept := mustRead(t, file, ingest.Options{Roles: roles{"a": dataset.Feature}}), mustRead(t, file, ingest.Options{Ignore: []string{"a"}})
		if !slices.Contains(rounded.Columns[0].Numbers, 1700000000123456789) || !slices.Contains(kept.Columns[0].Text, long) {
			t.Errorf("%s lost the number", name)
		}
	}
	assertDatasets(t, []readCase{
		{name: "a time", file: "time_ns,b\n9007199254740993,1\n", expected: "time_ns:ignored[9007199254740993] b[1]"},
		{name: "an id", file: `{"user_id":` + long + `,"b":1}`, expected: "user_id:id[" + long + "] b[1]"},
		{name: "nothing lost", file: "a\n9007199254740994\n6.02214076e23\n-123450000000000020000\n", expected: "a[9.007199254740994e+15 6.02214076e+23 -1.2345000000000002e+20]"},
	})
	assertErrors(t, []readCase{{name: "grouped", file: "a;b\n-9,007,199,254,740,993;1\n", expected: `line 2, column "a"`}})
}

func TestRead_ZeroPaddedCodes(t *testing.T) {
	t.Parallel()
	const file = "zip,month,x\n02139,01,00012.5\n10001,07,1\n02139,12,2\n"
	assertDatasets(t, []readCase{
		{name: "inferred", file: file, expected: "zip:category[02139|10001|02139] month[1 7 12] x[12.5 1 2]"},
		{"requested", file, ingest.Options{Roles: roles{"zip": dataset.Feature}}, "zip[2139 10001 2139] month[1 7 12] x[12.5 1 2]"},
		{name: "JSON Lines", file: `{"zip":"02139","x":1}`, expected: "zip:ignored[02139] x[1]"},
	})
	if late := mustRead(t, "zip,x\n"+strings.Repeat("10001,1\n", 200)+"02139,1\n", ingest.Options{}); !slices.Contains(late.Columns[0].Text, "02139") {
		t.Error("a code after the sampled rows was read as a number")
	}
}

func TestRead_MissingMarkersInNumericColumn(t *testing.T) {
	t.Parallel()
	const rows = 10_000
	numbers := strings.Repeat("1,2,3,4\n", rows)
	// This budget holds the columns as numbers, and not as text.
	for _, file := range []string{numbers + "-,?,None,1\n", "1,2,3,4\n-,?,None,1\n" + numbers} {
		d := mustRead(t, "a,b,c,d\n"+file, ingest.Options{Budget: 5 * 48 * rows / 2})
		if !slices.ContainsFunc(d.Columns[2].Numbers, math.IsNaN) {
			t.Error("the mark is not missing")
		}
	}
	assertDatasets(t, []readCase{{name: "no numbers", file: "a,b\nNone,1\n-,2\nNone,3\n", expected: "a:category[None|-|None] b[1 2 3]"}})
}

func TestRead_NumericTimestamps(t *testing.T) {
	t.Parallel()
	for column, expected := range map[[2]string]dataset.Role{
		{"created_at", "1640984776000"}:   dataset.Ignored,
		{"updatedAt", "1640984776"}:       dataset.Ignored,
		{"updated_on", "45322"}:           dataset.Ignored,
		{"datetime", "45322.5"}:           dataset.Ignored,
		{"timestamp", "1640984776000000"}: dataset.Ignored,
		{"time", "1640984776000"}:         dataset.Ignored,
		{"birth_date", "-86400000000"}:    dataset.Ignored,
		{"__index_level_1__", "7"}:        dataset.Ignored,
		{"timestamp", "1640984776.25"}:    dataset.Feature,
		{"response_time", "45322"}:        dataset.Feature,
		{"wait_time", "31352000000"}:      dataset.Feature,
		{"population", "1400000000"}:      dataset.Feature,
	} {
		name, cell := column[0], column[1]
		for _, file := range []string{
			name + ",x\n" + strings.Repeat(cell+",1\n", 2),
			strings.Repeat(fmt.Sprintf("{%q:%s,\"x\":1}\n", name, cell), 2),
		} {
			if c := mustRead(t, file, ingest.Options{}).Columns[0]; c.Role != expected || expected == dataset.Ignored && c.Text[0] != cell {
				t.Errorf("%q returned %+v, expected %s", file, c, expected)
			}
		}
	}
	assertDatasets(t, []readCase{
		{name: "an index of two levels", file: ",,a,b,c\n0,0,1,2,3\n0,1,1,2,3\n1,0,1,2,3\n", expected: "index:ignored[0|0|1] __index_level_1__:ignored[0|1|0] a[1 1 1] b[2 2 2] c[3 3 3]"},
	})
}

func TestRead_Durations(t *testing.T) {
	t.Parallel()
	const expected = "wait[90 NaN 129600.5] x[1 2 3]"
	table := func(a, b string) string { return fmt.Sprintf("wait,x\n%q,1\nNaT,2\n%q,3\n", a, b) }
	assertDatasets(t, []readCase{
		{name: "pandas", file: table("0 days 00:01:30", "1 days 12:00:00.500000"), expected: expected},
		{name: "Python", file: table("0:01:30", "1 day, 12:00:00.500000"), expected: expected},
		{name: "ISO 8601", file: table("PT1M30S", "P1DT12H0M0.5S"), expected: expected},
		{name: "spreadsheet", file: table("0:01:30", "36:00:00.5"), expected: expected},
		{name: "negative", file: table("-1 days +23:59:00", "0 days 00:00:00"), expected: "wait[-60 NaN 0] x[1 2 3]"},
		{name: "times of day", file: table("00:01:30", "23:00:00"), expected: "wait:ignored[00:01:30||23:00:00] x[1 2 3]"},
	})
}

func TestRead_RejectsJSONDocuments(t *testing.T) {
	t.Parallel()
	const expected = `orient="records"`
	assertErrors(t, []readCase{
		{name: "columns", file: `{"a":{"0":1,"1":2},"b":{"0":3,"1":4}}`, expected: expected},
		{name: "split", file: `{"columns":["a"],"index":[0,1],"data":[[1],[2]]}`, expected: expected},
		{name: "table", file: `{"schema":{"fields":[]},"data":[{"a":1},{"a":2}]}`, expected: expected},
	})
	assertDatasets(t, []readCase{{name: "nested rows", file: "{\"a\":{\"b\":1}}\n{\"a\":{\"b\":2}}", expected: "a.b[1 2]"}})
}
