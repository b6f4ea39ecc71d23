package fetch

import (
	"context"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/mmdcritic/mmdcritic/internal/ingest"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A queryColumn is one column of a query's result.
type queryColumn struct {
	name     string
	category string // pg_type.typcategory
}

// typesByCategory maps pg_type.typcategory to a declared type. Columns of other categories keep the types of their JSON values.
var typesByCategory = map[string]ingest.ColumnType{
	"D": ingest.TypeTime,
	"E": ingest.TypeCategory,
	"N": ingest.TypeInferred, // money and NaN are strings in JSON
	"S": ingest.TypeString,
	"T": ingest.TypeDuration,
}

// describeColumns returns the columns of query without executing it.
func describeColumns(ctx context.Context, conn *pgx.Conn, query string) ([]queryColumn, error) {
	statement, err := conn.PgConn().Prepare(ctx, "", "SELECT * FROM ("+query+") source", nil)
	if err != nil {
		return nil, err
	}
	typeOIDs := slice.Map(statement.Fields, func(field pgconn.FieldDescription) uint32 { return field.DataTypeOID })
	rows, _ := conn.Query(ctx, `SELECT typcategory::text FROM unnest($1::oid[]) WITH ORDINALITY field(type_oid, position)
		LEFT JOIN pg_catalog.pg_type ON pg_type.oid = type_oid ORDER BY position`, typeOIDs) // CollectRows returns the error
	categories, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return nil, fmt.Errorf("look up the column types of the query: %w", err)
	}
	columns := make([]queryColumn, len(categories))
	for i, category := range categories {
		columns[i] = queryColumn{statement.Fields[i].Name, category}
	}
	return columns, nil
}

// buildJSONQuery wraps query so that it returns one JSON object a row, with each interval in seconds.
// It refers to the columns by positional aliases, because their names may repeat.
func buildJSONQuery(query string, columns []queryColumn) string {
	aliases, outputs := make([]string, len(columns)), make([]string, len(columns))
	for i, c := range columns {
		aliases[i] = fmt.Sprintf("c%d", i)
		expression := aliases[i]
		if typesByCategory[c.category] == ingest.TypeDuration {
			expression = "extract(epoch FROM " + expression + ")::float8"
		}
		outputs[i] = expression + " AS " + pgx.Identifier{c.name}.Sanitize()
	}
	return fmt.Sprintf("SELECT row_to_json(result.*)::text FROM (SELECT %s FROM (%s) source(%s)) result",
		strings.Join(outputs, ", "), query, strings.Join(aliases, ", "))
}
