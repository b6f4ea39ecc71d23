package console

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"time"
)

func TestQuery(t *testing.T) {
	t.Parallel()
	ownerURL := newMigratedDatabase(t)
	c := openConsole(t, ownerURL, "")

	t.Run("CellsAndColumns", func(t *testing.T) {
		result, err := c.Query(t.Context(), "-- why\nSELECT -1.5 AS n, '' AS empty, NULL::int AS nothing, '7' AS \"é\"; /* end */ -- of it", PageLimits)
		requireNoError(t, err)
		assertEqual(t, result.Columns, []ResultColumn{{"n", true}, {"empty", false}, {"nothing", true}, {"é", false}})
		assertEqual(t, result.Rows, [][]Cell{{{Text: "-1.5"}, {}, {Null: true}, {Text: "7"}}})
	})

	t.Run("NoRows", func(t *testing.T) {
		result, err := c.Query(t.Context(), "SELECT 1 AS n WHERE false", PageLimits)
		requireNoError(t, err)
		assertEqual(t, result.Columns, []ResultColumn{{"n", true}})
	})

	t.Run("RejectsWrites", func(t *testing.T) {
		for sql, expectedMessage := range map[string]string{
			"":                                    "read-only",
			"/* a */ -- b\n DELETE FROM notes":    "read-only",
			"DO $$ BEGIN END $$":                  "read-only",
			"COPY notes TO STDOUT":                "read-only",
			"SELECT 1; COMMIT; DELETE FROM notes": "more than one statement",
			"WITH d AS (DELETE FROM notes RETURNING *) TABLE d": "would change data",
			"SELECT 1 INTO mine":                                       "INTO",
			"SELECT * FROM notes FOR UPDATE":                           "",
			"SELECT 1\x00; DELETE FROM notes":                          "NUL",
			"SELECT '\xff'":                                            "invalid byte sequence",
			"TABLE store.reader":                                       "documented views",
			"SELECT set_config('role', 'mmdcritic', false)":            "permission denied",
			"SELECT pg_advisory_lock(1)":                               "permission denied",
			"SELECT lo_from_bytea(0, 'x')":                             "permission denied",
			"SELECT pg_notify('jobs', 'x')":                            "permission denied",
			"SELECT pg_read_file('mmdcritic.password')":                "permission denied",
			"SELECT query_to_xml('DELETE FROM notes', true, true, '')": "",
		} {
			_, err := c.Query(t.Context(), sql, PageLimits)
			if queryErr, ok := errors.AsType[*QueryError](err); !ok || !strings.Contains(queryErr.Error(), expectedMessage) {
				t.Errorf("%q returned %v, expected a query error containing %q", sql, err, expectedMessage)
			}
		}
		assertNotesUnchanged(t, c)
	})

	t.Run("ErrorPositions", func(t *testing.T) {
		for sql, expectedPosition := range map[string][3]int{
			"SELEC 1":                        {1, 1, 1},
			"SELECT 'é',\n 'Ω', nope":        {19, 2, 7},
			"SELECT 1 +":                     {11, 1, 11},
			"SELECT 1 / (random() * 0)::int": {},
		} {
			_, err := c.Query(t.Context(), sql, PageLimits)
			queryErr, ok := errors.AsType[*QueryError](err)
			if !ok {
				t.Fatalf("%q returned %v", sql, err)
			}
			assertEqual(t, [3]int{queryErr.Position, queryErr.Line, queryErr.Column}, expectedPosition)
		}
	})

	t.Run("RowAndByteLimits", func(t *testing.T) {
		const infiniteQuery = "WITH RECURSIVE r AS (SELECT 'abcd' AS x UNION ALL TABLE r) TABLE r"
		for _, test := range []struct {
			sql              string
			limit            Limits
			rowCount         int
			truncationNotice string
		}{
			{infiniteQuery + " LIMIT 3", Limits{time.Minute, 3, 12}, 3, ""},
			{infiniteQuery + " LIMIT 10000", TerminalLimits, 2 * fetchRowCount, ""},
			{infiniteQuery, Limits{time.Minute, fetchRowCount, 1 << 20}, fetchRowCount, "The result was truncated at the limit of 5000 rows."},
			{infiniteQuery, Limits{time.Minute, 1 << 30, 1 << 17}, 1 << 15, "The result was truncated after 32768 rows, at the limit of 0.125 MiB."},
		} {
			result, err := c.Query(t.Context(), test.sql, test.limit)
			requireNoError(t, err)
			assertEqual(t, len(result.Rows), test.rowCount)
			assertEqual(t, result.TruncationNotice, test.truncationNotice)
		}
		_, err := c.Query(t.Context(), "SELECT repeat('x', 5000000)", PageLimits)
		assertErrorContains(t, err, "too large")
	})

	t.Run("TimeoutAndCancellation", func(t *testing.T) {
		_, err := c.Query(t.Context(), "SELECT pg_sleep(600)", Limits{200 * time.Millisecond, 1, 1})
		assertErrorContains(t, err, "exceeded the timeout of 200ms")

		ctx, cancel := context.WithCancel(t.Context())
		time.AfterFunc(200*time.Millisecond, cancel)
		if _, err := c.Query(ctx, "SELECT pg_sleep(600)", ExportLimits); !errors.Is(err, context.Canceled) {
			t.Errorf("cancelling returned %v", err)
		}

		// The server must have ended both queries, and all the truncated queries of earlier subtests.
		for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
			result, err := c.Query(t.Context(), "SELECT FROM pg_stat_activity WHERE usename = current_user", PageLimits)
			requireNoError(t, err)
			if len(result.Rows) == 1 {
				break
			}
			if time.Now().After(deadline) {
				t.Fatalf("the reader has %d connections", len(result.Rows))
			}
		}
	})

	t.Run("WriteCSV", func(t *testing.T) {
		var csv strings.Builder
		truncationNotice, err := c.WriteCSV(t.Context(), &csv, `SELECT -g AS "=n", '' AS empty, NULL AS nothing, '=1+1' AS f FROM generate_series(1, 3) g`, Limits{time.Minute, 2, 100})
		requireNoError(t, err)
		assertEqual(t, csv.String(), "'=n,empty,nothing,f\n-1,\"\",,'=1+1\n-2,\"\",,'=1+1\n")
		assertEqual(t, truncationNotice, "The result was truncated at the limit of 2 rows.")

		csv.Reset()
		_, err = c.WriteCSV(t.Context(), &csv, "SELECT 1 / (3 - g) FROM generate_series(1, 3) g", ExportLimits)
		assertErrorContains(t, err, "division by zero")
		assertEqual(t, csv.String(), "")
	})
}

func BenchmarkWriteCSV(b *testing.B) {
	c := openConsole(b, newMigratedDatabase(b), "")
	for b.Loop() {
		_, err := c.WriteCSV(b.Context(), io.Discard, "SELECT g, -random(), 'label' FROM (SELECT generate_series(1, 1000000) g) s", ExportLimits)
		requireNoError(b, err)
	}
}
