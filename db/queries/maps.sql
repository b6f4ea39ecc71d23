-- name: GetMapIDByKey :one
SELECT id FROM store.maps
WHERE dataset_id = @dataset_id AND coalesce(pooled_with, 0) = @pooled_with::bigint AND scale = @scale AND variant = @variant AND seed = @seed;

-- name: GetMapIDByJob :one
SELECT id FROM store.maps WHERE job_id = @job_id::bigint;

-- name: GetMap :one
SELECT m.dataset_id, m.pooled_with, m.scale, m.variant, m.subset_rows, m.subset_roles, m.seed, m.row_count, m.projection, m.point_count,
    m.status, m.error, m.created_at, m.started_at, m.finished_at, p.step, p.fraction,
    coalesce(extract(epoch FROM now() - greatest(m.started_at, p.reported_at)), 0)::double precision AS heartbeat_age_seconds
FROM store.maps m
LEFT JOIN store.progress p ON p.job_id = m.job_id
WHERE m.id = $1;

-- name: LockDatasetMaps :exec
SELECT FROM store.datasets WHERE id = $1 FOR NO KEY UPDATE;

-- name: InsertMap :one
INSERT INTO store.maps (dataset_id, pooled_with, scale, variant, seed, row_count, job_id, subset_rows, subset_roles)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) RETURNING id;

-- name: GetLayout :one
SELECT projection, row_indexes, xs, ys FROM store.maps WHERE id = $1;

-- name: UpdateLayout :exec
UPDATE store.maps SET projection = @projection::text, point_count = cardinality(@xs::real[]), row_indexes = @row_indexes, xs = @xs, ys = @ys
WHERE job_id = @job_id::bigint;

-- name: ListUnmappedRows :many
SELECT selected.row_index::integer FROM (
    SELECT p.row_index
    FROM (
        SELECT run_id, row_index FROM store.prototypes UNION ALL SELECT run_id, row_index FROM store.criticisms
        UNION ALL SELECT run_id, row_index FROM store.uncovered_groups
    ) p
    JOIN store.runs r ON r.id = p.run_id
    WHERE r.dataset_id = @dataset_id AND @pooled_with::bigint = 0 AND r.subset_rows = @subset_rows
    UNION ALL
    SELECT unnest(s.typical_rows) + CASE s.side WHEN 'B' THEN a.row_count ELSE 0 END
    FROM store.two_samples t JOIN store.two_sample_sides s ON s.test_id = t.id JOIN store.datasets a ON a.id = t.dataset_id
    WHERE t.dataset_id = @dataset_id AND t.b_dataset_id = @pooled_with
    EXCEPT
    SELECT unnest(m.row_indexes) FROM store.maps m WHERE m.id = @map_id
) selected
ORDER BY 1;
