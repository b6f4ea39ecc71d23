-- name: LockJobRun :one
-- Returns no row unless the job has runs. The lock keeps one of them assigned to it until the transaction ends.
SELECT dataset_id FROM store.runs WHERE job_id = @job_id::bigint ORDER BY id LIMIT 1 FOR SHARE;

-- name: GetPassID :one
SELECT id FROM store.passes WHERE job_id = $1 AND digest = $2 AND kernels = $3 AND gammas = $4 AND task IS NOT DISTINCT FROM $5;

-- name: InsertPass :one
INSERT INTO store.passes (dataset_id, job_id, digest, kernels, gammas, task) VALUES ($1, $2, $3, $4, $5, $6) RETURNING id;

-- name: InsertShards :copyfrom
INSERT INTO store.shards (job_id, pass_id, first_tile, end_tile) VALUES ($1, $2, $3, $4);

-- name: ListPendingShards :many
SELECT job_id, first_tile, end_tile FROM store.shards WHERE pass_id = $1 AND sums IS NULL ORDER BY job_id;

-- name: GetPendingShard :one
SELECT s.first_tile, s.end_tile, p.job_id, p.digest, p.task, p.kernels, p.gammas
FROM store.shards s
JOIN store.passes p ON p.id = s.pass_id
WHERE s.job_id = $1 AND s.sums IS NULL AND EXISTS (SELECT FROM store.runs r WHERE r.job_id = p.job_id);

-- name: UpdateShardSums :exec
UPDATE store.shards SET worker = @worker::text, backend = @backend::text, sums = @sums WHERE job_id = @job_id AND sums IS NULL;

-- name: ListShardSums :many
SELECT backend::text, sums FROM store.shards WHERE pass_id = $1 ORDER BY first_tile;

-- name: ReassignPasses :exec
UPDATE store.passes SET job_id = @new_job_id WHERE job_id = @stale_job_id;

-- name: DeletePasses :exec
DELETE FROM store.passes WHERE job_id = $1 AND digest = $2;
