package ingest_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest"
)

// buildARFF returns a file with a numeric attribute x, which counts down to 1, and an attribute a with the given type and values.
func buildARFF(attributeType string, values ...string) string {
	var file strings.Builder
	fmt.Fprintf(&file, "@relation r\n@attribute x real\n@attribute a %s\n@data\n", attributeType)
	for i, value := range values {
		fmt.Fprintf(&file, "%d,%s\n", len(values)-i, value)
	}
	return file.String()
}

func readWithNotices(t *testing.T, file string, opts ingest.Options) (*dataset.Dataset, string) {
	t.Helper()
	var notices []string
	opts.Notify = func(notice string) { notices = append(notices, notice) }
	d := mustRead(t, file, opts)
	return d, strings.Join(notices, "\n")
}

func TestRead_ARFFTypes(t *testing.T) {
	t.Parallel()
	assertDatasets(t, []readCase{
		{name: "StringOfDigitsAndWords", file: buildARFF("string", "1", "2", "D"), expected: "x[3 2 1] a:ignored[1|2|D]"},
		{name: "StringOfRepeatedDigits", file: buildARFF("string", "7", "7", "41"), expected: "x[3 2 1] a:category[7|7|41]"},
		{"StringAsFeature", buildARFF("string", "7", "NA", "41"), ingest.Options{Roles: roles{"a": dataset.Feature}}, "x[3 2 1] a[7 NaN 41]"},
		{name: "LevelNA", file: buildARFF("{NA,EU,'?'}", "NA", "?", "'?'"), expected: "x[3 2 1] a:category[NA||?]"},
		{name: "OnlyLevelNA", file: buildARFF("{NA}", "NA"), expected: "x[1] a:category[NA]"},
		{"LabelNull", buildARFF("{null,other}", "null", "?"), ingest.Options{Label: "a"}, "x[2 1] a:label[null|]"},
		{"MissingOption", buildARFF("{NA,EU}", "NA", "EU"), ingest.Options{Missing: []string{"NA"}}, "x[2 1] a:category[|EU]"},
	})
}

func TestRead_ARFFNominalLevelLimit(t *testing.T) {
	t.Parallel()
	for levelCount, expected := range map[int]dataset.Role{1000: dataset.Category, 1001: dataset.Ignored} {
		var levels []string
		for level := range levelCount {
			levels = append(levels, fmt.Sprint(3*level))
		}
		d, notices := readWithNotices(t, buildARFF("{"+strings.Join(levels, ",")+"}", append(levels, "?")...), ingest.Options{})
		if role := d.Columns[1].Role; role != expected || strings.Contains(notices, `levels: "a"`) != (expected == dataset.Ignored) {
			t.Errorf("%d levels: got role %s and notices %q, expected role %s", levelCount, role, notices, expected)
		}
	}
}

func TestRead_ReportsNumericStrings(t *testing.T) {
	t.Parallel()
	if _, notices := readWithNotices(t, buildARFF("string", "1.5", "2.5"), ingest.Options{}); !strings.Contains(notices, `"a". Pass --feature`) {
		t.Errorf("got notices %q, expected one that names column a", notices)
	}
}

func TestRead_KeepsTrainingLevelNA(t *testing.T) {
	t.Parallel()
	const newRows = "x,a\n5,NA\n2,\n7,null\n4,EU\n"
	withLevel, withoutLevel := mustRead(t, buildARFF("{NA,EU}", "NA", "EU"), ingest.Options{}), mustRead(t, buildARFF("{EU}", "?", "EU"), ingest.Options{})
	assertDatasets(t, []readCase{
		{"LevelPresent", newRows, ingest.Options{Training: withLevel}, "x[5 2 7 4] a:category[NA|||EU]"},
		{"LevelAbsent", newRows, ingest.Options{Training: withoutLevel}, "x[5 2 7 4] a:category[|||EU]"},
	})
}
