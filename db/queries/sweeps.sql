-- name: InsertSweep :one
-- Returns no row if the dataset is gone.
INSERT INTO store.sweeps (dataset_id, scale)
SELECT d.id, @scale::text FROM store.datasets d WHERE d.id = @dataset_id FOR KEY SHARE
RETURNING id;

-- name: ListRunIDsBySweep :many
SELECT id FROM store.runs WHERE sweep_id = $1 ORDER BY id;

-- name: LockRuns :many
SELECT * FROM store.runs WHERE id = ANY (@ids::bigint[]) ORDER BY id FOR NO KEY UPDATE;

-- name: ListRunsByJob :many
SELECT * FROM store.runs WHERE job_id = @job_id::bigint ORDER BY id;

-- name: IsRunActive :one
SELECT EXISTS (SELECT FROM store.runs WHERE id = @id AND job_id = @job_id::bigint);

-- name: FailRun :exec
UPDATE store.runs SET status = 'failed', error = @reason::text, job_id = NULL, finished_at = now() WHERE id = @id AND job_id = @job_id::bigint;
