-- name: InsertSeries :one
-- Returns no row if the reference was deleted.
INSERT INTO store.series (
    job_id, dataset_id, reference_level, reference_rows, split_column, split_period,
    kernel, gamma_asked, gamma_relative, scale, permutations, seed, alpha, min_effect, ignored_columns
)
SELECT @job_id::bigint, d.id, @reference_level, @reference_rows, @split_column, @split_period,
    @kernel, @gamma_asked, @gamma_relative, @scale, @permutations, @seed, @alpha, @min_effect, @ignored_columns
FROM store.datasets d
WHERE d.id = @dataset_id
FOR KEY SHARE
RETURNING id;

-- name: InsertSeriesBatch :execrows
-- Inserts no row if the dataset was deleted.
INSERT INTO store.series_batches (series_id, batch, dataset_id, dataset_name, level, row_count)
SELECT @series_id, @batch, d.id, d.name, @level, @row_count FROM store.datasets d WHERE d.id = @dataset_id FOR KEY SHARE;

-- name: ListSeries :many
-- An id or a job of NULL matches any, and so does a dataset of 0.
SELECT sqlc.embed(s), d.name AS reference_name, p.step, p.fraction,
    coalesce(extract(epoch FROM now() - greatest(s.started_at, p.reported_at)), 0)::double precision AS heartbeat_age_seconds
FROM store.series s
JOIN store.datasets d ON d.id = s.dataset_id
LEFT JOIN store.progress p ON p.job_id = s.job_id
WHERE (sqlc.narg(id)::bigint IS NULL OR s.id = sqlc.narg(id)) AND (sqlc.narg(job_id)::bigint IS NULL OR s.job_id = sqlc.narg(job_id))
    AND (@dataset_id::bigint IN (0, s.dataset_id) OR s.id IN (SELECT b.series_id FROM store.series_batches b WHERE b.dataset_id = @dataset_id))
ORDER BY s.id DESC
OFFSET @page_offset::bigint LIMIT @max_count::bigint;

-- name: CountSeries :one
SELECT count(*)::integer AS total, (count(*) FILTER (WHERE s.dataset_id = @dataset_id::bigint))::integer AS as_reference
FROM store.series s
WHERE @dataset_id::bigint IN (0, s.dataset_id) OR s.id IN (SELECT b.series_id FROM store.series_batches b WHERE b.dataset_id = @dataset_id);

-- name: DeleteSeries :execrows
DELETE FROM store.series WHERE id = $1;

-- name: ListSeriesBatches :many
SELECT sqlc.embed(b), coalesce(d.name, b.dataset_name) AS current_name
FROM store.series_batches b
LEFT JOIN store.datasets d ON d.id = b.dataset_id
WHERE b.series_id = ANY (@series_ids::bigint[])
ORDER BY b.series_id, b.batch;

-- name: LockSeriesOfJob :one
SELECT id FROM store.series WHERE job_id = @job_id::bigint FOR NO KEY UPDATE;

-- name: UpdateSeriesBatch :execrows
-- Updates only a pending batch.
UPDATE store.series_batches
SET p_value = @p_value, effect = @effect, evidence = @evidence, schema_changes = @schema_changes, gamma = @gamma, mmd2 = @mmd2, notes = @notes,
    seconds = @seconds, error = @error
WHERE series_id = @series_id AND batch = @batch AND p_value IS NULL AND error IS NULL;

-- name: InsertSeriesColumns :copyfrom
INSERT INTO store.series_columns (series_id, batch, rank, name, condition, a_share, b_share, p_value, is_label, test, effect, description, bins)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13);

-- name: ListSeriesColumns :many
-- Returns the columns of store.two_sample_columns, with the batch in place of the test.
SELECT batch::bigint AS test_id, rank, name, condition, a_share, b_share, p_value, is_label, test, effect, description, bins
FROM store.series_columns
WHERE series_id = @series_id AND batch = ANY (@batches::integer[])
ORDER BY batch, rank;
