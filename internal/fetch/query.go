// Package fetch downloads OpenMLDataset datasets and PostgreSQL query results into files for ingest to read.
// It connects to other hosts, so only the command line may use it: no web request may reach it.
package fetch

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/mmdcritic/mmdcritic/db"
	"github.com/mmdcritic/mmdcritic/internal/ingest"
)

// Query returns the result of one read-only query to the PostgreSQL database at url.
// The result is JSON Lines, which distinguishes numbers, text, arrays and NULL, plus the column types that JSON cannot express.
func Query(ctx context.Context, url, query string) (*ingest.File, error) {
	config, err := db.ParseURL(url)
	if err != nil {
		return nil, err
	}
	conn, err := pgx.ConnectConfig(ctx, config.ConnConfig)
	if err != nil {
		return nil, err
	}
	query = strings.TrimRight(query, "; \t\r\n") + "\n" // the line break ends any comment
	columns, err := describeColumns(ctx, conn, query)
	if err != nil {
		return nil, cmp.Or(err, conn.Close(ctx))
	}
	reader, writer := io.Pipe()
	defer reader.Close()
	go func() {
		defer conn.Close(ctx)
		writer.CloseWithError(writeRows(ctx, writer, conn, buildJSONQuery(query, columns)))
	}()
	file, err := ingest.Spool(ctx, "query", reader)
	if err != nil {
		return nil, err
	}
	file.ColumnTypes = map[string]ingest.ColumnType{}
	for _, c := range columns {
		if declared, ok := typesByCategory[c.category]; ok {
			file.ColumnTypes[c.name] = declared
		}
	}
	return file, nil
}

// newlineReplacer removes the line breaks that a column of type json preserves.
var newlineReplacer = strings.NewReplacer("\n", " ", "\r", " ")

// writeRows writes one line per row of query, in a read-only transaction that is never committed.
func writeRows(ctx context.Context, writer io.Writer, conn *pgx.Conn, query string) error {
	tx, err := conn.BeginTx(ctx, pgx.TxOptions{AccessMode: pgx.ReadOnly})
	if err != nil {
		return err
	}
	out := bufio.NewWriter(writer)
	var object string
	rows, _ := tx.Query(ctx, query) // ForEachRow returns the error
	commandTag, err := pgx.ForEachRow(rows, []any{&object}, func() error {
		_, _ = newlineReplacer.WriteString(out, object) // the writer keeps its error
		return out.WriteByte('\n')
	})
	switch {
	case err != nil:
		return err
	case commandTag.RowsAffected() == 0:
		return errors.New("it returned no rows: loosen its conditions")
	}
	return out.Flush()
}
