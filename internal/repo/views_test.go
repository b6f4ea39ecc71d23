package repo_test

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/repo/repotest"
)

func readSQLDocs(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("../../docs/sql.md")
	must(t, err)
	return string(text)
}

func TestSQLDocs_ListEveryViewAndColumnComment(t *testing.T) {
	t.Parallel()
	store := repotest.OpenStore(t)
	sections := queryColumn[string](t, store, `
		SELECT format(E'### %s\n\n%s\n\n| Column | Type | Meaning |\n|---|---|---|\n%s', c.relname, coalesce(obj_description(c.oid), 'NO COMMENT'),
			string_agg(format(E'| %s | %s | %s |\n', chr(96) || a.attname || chr(96), format_type(a.atttypid, NULL),
				coalesce(col_description(c.oid, a.attnum), 'NO COMMENT')), '' ORDER BY a.attnum))
		FROM pg_class c JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0
		WHERE c.relnamespace = 'public'::regnamespace
		GROUP BY c.oid, c.relname`)
	assertEqual(t, "views", len(sections), strings.Count(readSQLDocs(t), "\n### "))
	for _, section := range sections {
		if !strings.Contains(readSQLDocs(t), section) {
			t.Errorf("docs/sql.md does not contain:\n%s", section)
		}
	}
}

func TestSQLDocs_ExamplesReturnRows(t *testing.T) {
	t.Parallel()
	fixture := newSweepFixture(t, repotest.NewTable(600, 2))
	fixture.saveResult(t, 0)
	examples := regexp.MustCompile("(?s)```sql\n(.*?);\n```").FindAllStringSubmatch(readSQLDocs(t), -1)
	assertEqual(t, "examples", len(examples), strings.Count(readSQLDocs(t), "```sql"))
	for _, example := range examples {
		if len(queryColumn[string](t, fixture.store, "SELECT example::text FROM ("+example[1]+") example")) == 0 {
			t.Errorf("no rows from:\n%s", example[1])
		}
	}
}

func TestViews_MatchSavedResults(t *testing.T) {
	t.Parallel()
	d := repotest.NewTable(600, 2)
	fixture := newSweepFixture(t, d)
	fixture.saveResult(t, 0)
	r := fixture.results[0]
	p, c := r.Prototypes[1], r.Criticisms[0]
	for sql, expected := range map[string][]float64{
		"gamma, gamma_multiple, mmd2, coverage, accuracy] FROM runs WHERE id = 1":            {r.Gamma, 0.5, r.MMD2, r.Coverage, *r.Accuracy},
		"gamma, num_nulls(gamma_multiple, mmd2)] FROM runs WHERE id = 2":                     {0.3, 2},
		"row_index, mmd2, witness, share] FROM prototypes WHERE rank = 2":                    {float64(p.Row), p.MMD2, p.Witness, float64(p.MemberCount) / 600},
		"row_index, witness, nearest_prototype, distance] FROM criticisms WHERE rank = 1":    {float64(c.Row), c.Witness, float64(c.Nearest), c.Distance},
		"witness, nearest_prototype, distance] FROM run_rows WHERE row_index = 555":          {float64(float32(r.RowScores.Witness[555])), float64(r.RowScores.Nearest[555]), r.RowScores.Distance[555]},
		"row_count, feature_count, class_count]::float8[] FROM datasets WHERE NOT is_images": {600, 4, 3},
	} {
		assertEqual(t, sql, queryColumn[[]float64](t, fixture.store, "SELECT ARRAY["+sql), [][]float64{expected})
	}
}

func TestViews_DatasetRowsMatchImportedValues(t *testing.T) {
	t.Parallel()
	store := repotest.OpenStore(t)
	rapid.Check(t, func(rt *rapid.T) {
		d := anyDataset.Draw(rt, "dataset")
		imported, err := store.ImportDataset(t.Context(), d, repo.ImportNames{})
		must(t, err)
		row := rapid.IntRange(0, d.RowCount-1).Draw(rt, "row")
		var (
			label, id *string
			cells     map[string]json.RawMessage
			numbers   []*float64
		)
		err = store.Pool().QueryRow(t.Context(), "SELECT label, id, cells, numbers FROM dataset_rows WHERE dataset_id = $1 AND row_index = $2",
			imported.ID, row).Scan(&label, &id, &cells, &numbers)
		if err != nil {
			rt.Fatal(err)
		}
		if d.Array != nil {
			expected := make([]float64, d.Array.Width)
			d.Array.CopyRow(expected, row)
			for i, v := range expected {
				assertNumber(rt, numbers[i], v)
			}
		}
		validateText(rt, label, d.Labels(), row)
		validateText(rt, id, d.IDs(), row)
		if len(cells) != len(d.Columns) {
			rt.Fatalf("%d cells for %d columns", len(cells), len(d.Columns))
		}
		for _, c := range d.Columns {
			if cell := cells[escapeAsDocumented(c.Name)]; c.Role == dataset.Feature {
				assertNumber(rt, decodeCell[float64](rt, cell), c.Numbers[row])
			} else {
				validateText(rt, decodeCell[string](rt, cell), c.Text, row)
			}
		}
		must(t, store.DeleteDataset(t.Context(), imported.ID))
	})
}

func decodeCell[T any](t *rapid.T, cell json.RawMessage) (value *T) {
	if err := json.Unmarshal(cell, &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func assertNumber(t *rapid.T, actual *float64, expected float64) {
	if (actual == nil) != math.IsNaN(expected) {
		t.Fatalf("got NULL: %v, expected %v", actual == nil, expected)
	} else if actual != nil && *actual != expected {
		t.Fatalf("got %v, expected %v", *actual, expected)
	}
}

func validateText(t *rapid.T, actual *string, cells []string, row int) {
	if missing := cells == nil || cells[row] == ""; (actual == nil) != missing || actual != nil && *actual != escapeAsDocumented(cells[row]) {
		t.Fatalf("got %v in row %d of %q", actual, row, cells)
	}
}

// escapeAsDocumented escapes text as docs/sql.md says that the views do.
func escapeAsDocumented(text string) string {
	var out strings.Builder
	for i, r := range text {
		switch {
		case strings.HasPrefix(text[i:], "\uFFFD"):
			out.WriteString("\uFFFDef\uFFFDbf\uFFFDbd")
		case r == 0 || r == utf8.RuneError:
			fmt.Fprintf(&out, "\uFFFD%02x", text[i])
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}
