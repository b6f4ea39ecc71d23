package ingest_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest"
)

func TestRead_RowCounters(t *testing.T) {
	t.Parallel()
	// formatTable returns the column No, with the given cells, and a column of measurements.
	formatTable := func(rowCount int, cell func(row int) string) string {
		return buildLines("No,weight", rowCount, func(row int) string { return fmt.Sprintf("%s,%d", cell(row), row*7%5) })
	}
	countFrom := func(start int) func(int) string { return func(row int) string { return strconv.Itoa(start + row) } }
	counted := formatTable(20, countFrom(501))
	for name, test := range map[string]struct {
		file     string
		opts     ingest.Options
		expected dataset.Role
	}{
		"FromZero":         {file: formatTable(10, countFrom(0)), expected: dataset.ID},
		"FromAnyStart":     {file: counted, expected: dataset.ID},
		"MissingValue":     {file: counted, opts: ingest.Options{Missing: []string{"505"}}, expected: dataset.ID},
		"BesideCategory":   {file: buildLines("No,kind", 20, func(row int) string { return fmt.Sprintf("%d,%c", row, 'a'+row%2) }), expected: dataset.ID},
		"BesideIdentifier": {file: buildLines("No,user_id,x", 20, func(row int) string { return fmt.Sprintf("%d,u%[1]d,%d", row, row%3) }), expected: dataset.Ignored},
		"DeletedRows":      {file: formatTable(40, func(row int) string { return strconv.Itoa(row + row/15) }), expected: dataset.ID},
		"TinyTable":        {file: formatTable(9, countFrom(1)), expected: dataset.Feature},
		"EvenNumbers":      {file: formatTable(20, func(row int) string { return strconv.Itoa(2 * row) }), expected: dataset.Feature},
		"Fractions":        {file: formatTable(20, func(row int) string { return fmt.Sprint(row, ".5") }), expected: dataset.Feature},
		"Restarts":         {file: formatTable(30, func(row int) string { return strconv.Itoa(row % 15) }), expected: dataset.Feature},
		"OnlyFeature":      {file: counted, opts: ingest.Options{Label: "weight"}, expected: dataset.Feature},
		"BesideConstant":   {file: buildLines("No,x", 20, func(row int) string { return fmt.Sprint(row, ",1") }), expected: dataset.Feature},
		"FeatureOption":    {file: counted, opts: ingest.Options{Roles: roles{"no": dataset.Feature}}, expected: dataset.Feature},
		"TrainingFeature":  {file: counted, opts: ingest.Options{Training: mustRead(t, "No,weight\n5,1\n2,3\n", ingest.Options{})}, expected: dataset.Feature},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if role := mustRead(t, test.file, test.opts).Columns[0].Role; role != test.expected {
				t.Errorf("got role %s, expected %s", role, test.expected)
			}
		})
	}
	t.Run("FeaturesFile", func(t *testing.T) {
		t.Parallel()
		if d := mustRead(t, counted, ingest.Options{Features: newSource(counted)}); !strings.Contains(formatDataset(d), "[1][0 2 4 1 3 ") {
			t.Errorf("got %s, expected weight as the only feature", formatDataset(d))
		}
	})
	t.Run("KeepsValues", func(t *testing.T) {
		t.Parallel()
		if ids := mustRead(t, counted, ingest.Options{}).IDs(); len(ids) != 20 || ids[19] != "520" {
			t.Errorf("got ids %q, expected 501 to 520", ids)
		}
	})
}
