-- name: InsertTwoSample :one
-- Returns no row if either dataset was deleted.
INSERT INTO store.two_samples (job_id, dataset_id, b_dataset_id, kernel, gamma_asked, gamma_relative, scale, permutations, seed, backend_asked,
    alpha, min_effect, ignored_columns)
SELECT @job_id::bigint, a.id, b.id, @kernel, @gamma_asked, @gamma_relative, @scale, @permutations, @seed, @backend_asked,
    @alpha, @min_effect, @ignored_columns
FROM store.datasets a, store.datasets b
WHERE a.id = @a_id AND b.id = @b_id
FOR KEY SHARE
RETURNING id;

-- name: ListTwoSamples :many
-- An id or a job of NULL matches any, and so does a dataset of 0.
SELECT sqlc.embed(t), a.name AS a_name, a.row_count AS a_rows, b.name AS b_name, b.row_count AS b_rows, p.step, p.fraction,
    coalesce(extract(epoch FROM now() - greatest(t.started_at, p.reported_at)), 0)::double precision AS heartbeat_age_seconds
FROM store.two_samples t
JOIN store.datasets a ON a.id = t.dataset_id
JOIN store.datasets b ON b.id = t.b_dataset_id
LEFT JOIN store.progress p ON p.job_id = t.job_id
WHERE (sqlc.narg(id)::bigint IS NULL OR t.id = sqlc.narg(id)) AND (sqlc.narg(job_id)::bigint IS NULL OR t.job_id = sqlc.narg(job_id))
    AND @dataset_id::bigint IN (0, t.dataset_id, t.b_dataset_id)
ORDER BY t.id DESC
OFFSET @page_offset::bigint LIMIT @max_count::bigint;

-- name: CountTwoSamples :one
SELECT count(*)::integer FROM store.two_samples WHERE @dataset_id::bigint IN (0, dataset_id, b_dataset_id);

-- name: DeleteTwoSample :execrows
DELETE FROM store.two_samples WHERE id = $1;

-- name: UpdateTwoSampleOutcome :exec
UPDATE store.two_samples
SET gamma = @gamma::double precision, mmd2 = @mmd2::double precision, p_value = @p_value::double precision, notes = @notes,
    mmd_p_value = @mmd_p_value::double precision, effect = @effect::double precision, evidence = @evidence, schema_changes = @schema_changes,
    backend = @backend::text, device = @device::text, fallback = nullif(@fallback::text, ''), version = @version::text, seconds = @seconds::double precision
WHERE id = @id;

-- name: InsertTwoSamplePermutations :exec
INSERT INTO store.two_sample_permutations (test_id, mmd2s) VALUES ($1, $2);

-- name: InsertTwoSampleSides :copyfrom
INSERT INTO store.two_sample_sides (test_id, side, typical_rows, typical_witnesses, witnesses) VALUES ($1, $2, $3, $4, $5);

-- name: InsertTwoSampleColumns :copyfrom
INSERT INTO store.two_sample_columns (test_id, rank, name, condition, a_share, b_share, p_value, is_label, test, effect, description, bins)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12);

-- name: GetTwoSamplePermutationsAndSchema :one
SELECT p.mmd2s, t.schema_changes FROM store.two_sample_permutations p JOIN store.two_samples t ON t.id = p.test_id WHERE p.test_id = $1;

-- name: ListTwoSampleTypicalRows :many
SELECT typical_rows, typical_witnesses FROM store.two_sample_sides WHERE test_id = $1 ORDER BY side;

-- name: ListTwoSampleWitnesses :many
SELECT witnesses FROM store.two_sample_sides WHERE test_id = $1 ORDER BY side;

-- name: ListTwoSampleColumns :many
SELECT * FROM store.two_sample_columns WHERE test_id = $1 ORDER BY rank;
