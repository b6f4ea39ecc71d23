package fetch_test

import (
	"fmt"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/mmdcritic/mmdcritic/internal/fetch"
	"github.com/mmdcritic/mmdcritic/internal/ingest"
	"github.com/mmdcritic/mmdcritic/internal/postgres/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

func TestQuery(t *testing.T) {
	t.Parallel()
	url := pgtest.NewDatabase(t)
	conn, err := pgx.Connect(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(t.Context())
	if _, err := conn.Exec(t.Context(), "CREATE TYPE zone AS ENUM ('3', '41', '250')"); err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct{ values, expected string }{
		"StringNA":       {"('NA'), ('NA'), (NULL)", `category ["NA" "NA" ""]`},
		"StringOfDigits": {"('41'::varchar), ('41'), ('3')", `category ["41" "41" "3"]`},
		"Enum":           {"('250'::zone), ('41'), ('3')", `category ["250" "41" "3"]`},
		"Interval":       {"('90.5 s'::interval), ('-1 month 1 day'), (NULL)", `feature ["90.5" "-2505600" ""]`},
		"NumericNaN":     {"(1.5::numeric), ('NaN'), (7)", `feature ["1.5" "" "7"]`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			file, err := fetch.Query(t.Context(), url, `SELECT * FROM (VALUES `+c.values+`) v("A ""b""");`)
			if err != nil {
				t.Fatal(err)
			}
			defer file.Close()
			d, err := ingest.Read(t.Context(), file.Source, ingest.Options{})
			if err != nil {
				t.Fatal(err)
			}
			if actual := fmt.Sprintf("%s %q", d.Columns[0].Role, d.Columns[0].Cells()); actual != c.expected || d.Columns[0].Name != `A "b"` {
				t.Errorf("got column %q with %s, expected %s", d.Columns[0].Name, actual, c.expected)
			}
		})
	}
}
