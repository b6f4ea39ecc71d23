-- name: FilterImpreciseRows :many
SELECT requested.row_index::integer
FROM unnest(@row_indexes::integer[]) AS requested (row_index)
JOIN store.score_chunks c ON c.run_id = @run_id AND c.first_row = requested.row_index - requested.row_index % 500
WHERE nullif(c.witness_bounds[requested.row_index % 500 + 1], 'NaN') > @max_bound::float8
ORDER BY 1;

-- name: UpdateWitness :exec
UPDATE store.score_chunks
SET witnesses[sqlc.arg(row_index)::integer % 500 + 1] = sqlc.arg(witness)::real, witness_bounds[sqlc.arg(row_index)::integer % 500 + 1] = sqlc.arg(bound)::real
WHERE run_id = @run_id AND first_row = sqlc.arg(row_index)::integer - sqlc.arg(row_index)::integer % 500;
