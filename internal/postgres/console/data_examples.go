package console

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"
)

// findExampleRunSQL returns the latest finished run on a dataset with a numeric column, the dataset's view, and that column.
const findExampleRunSQL = `
SELECT r.id, d.data_view, quote_ident(a.attname)
FROM (SELECT id, dataset_id FROM public.runs WHERE status = 'done' ORDER BY id DESC LIMIT 100) r
JOIN public.datasets d ON d.id = r.dataset_id
JOIN pg_attribute a ON a.attrelid = to_regclass(d.data_view) AND a.atttypid = 'double precision'::regtype
ORDER BY r.id DESC, a.attnum
LIMIT 1`

// ListExamples returns Examples, preceded by queries that join a recent run to the view of its dataset, if there is such a run.
func (c *Console) ListExamples(ctx context.Context) ([]Example, error) {
	var runID int64
	var view, column string
	err := c.withReaderConn(ctx, func(conn *pgx.Conn) error {
		return conn.QueryRow(ctx, findExampleRunSQL).Scan(&runID, &view, &column)
	})
	if errors.Is(err, pgx.ErrNoRows) {
		return Examples, nil
	} else if err != nil {
		return nil, err
	}
	return slices.Concat([]Example{
		{"A run’s prototypes with their own columns", fmt.Sprintf(`SELECT p.rank, p.share, d.*
FROM prototypes p
JOIN %s d USING (row_index)
WHERE p.run_id = %d
ORDER BY p.rank`, view, runID)},
		{"A column’s mean among each prototype’s members", fmt.Sprintf(`SELECT s.nearest_prototype, count(*) AS members, avg(d.%s) AS mean
FROM run_rows s
JOIN %s d USING (row_index)
WHERE s.run_id = %d AND s.nearest_prototype IS NOT NULL
GROUP BY s.nearest_prototype
ORDER BY 2 DESC`, column, view, runID)},
	}, Examples), nil
}
