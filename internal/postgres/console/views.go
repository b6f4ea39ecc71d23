package console

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// View is a view that the console can query.
type View struct {
	Name    string
	Comment string
	Columns []ViewColumn
}

// ViewColumn is a column of a view.
type ViewColumn struct {
	Name    string
	Type    string
	Comment string
}

// listViewsSQL limits the datasets' views and their columns to 100 each, which bounds the size of a page that lists them.
const listViewsSQL = `
WITH readable AS (
    SELECT oid, relname, relnatts, relnamespace = 'data'::regnamespace AS is_data FROM pg_class
    WHERE relkind = 'v' AND relnamespace IN ('public'::regnamespace, 'data'::regnamespace) AND has_table_privilege(oid, 'SELECT')
), listed AS (
    SELECT * FROM readable WHERE NOT is_data
    UNION ALL (SELECT * FROM readable WHERE is_data ORDER BY oid DESC LIMIT 100)
)
SELECT CASE WHEN is_data THEN 'data.' || quote_ident(relname) ELSE relname::text END,
       concat(obj_description(v.oid, 'pg_class'), CASE WHEN is_data AND relnatts > 100 THEN format(' The first 100 of its %s columns are listed.', relnatts) END),
       (SELECT json_agg(json_build_object('Name', CASE WHEN is_data THEN quote_ident(a.attname) ELSE a.attname::text END,
                                          'Type', format_type(a.atttypid, a.atttypmod), 'Comment', col_description(v.oid, a.attnum)) ORDER BY a.attnum)
        FROM pg_attribute a WHERE a.attrelid = v.oid AND a.attnum > 0 AND (a.attnum <= 100 OR NOT is_data))
FROM listed v
ORDER BY is_data, v.oid`

// Views lists the views that the reader role can select from, in creation order, with those of the 100 newest datasets last.
func (c *Console) Views(ctx context.Context) (views []View, err error) {
	err = c.withReaderConn(ctx, func(conn *pgx.Conn) error {
		rows, _ := conn.Query(ctx, listViewsSQL)
		views, err = pgx.CollectRows(rows, pgx.RowToStructByPos[View])
		return err
	})
	return views, err
}
