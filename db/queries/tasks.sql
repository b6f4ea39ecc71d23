-- name: ListTasks :many
SELECT sqlc.embed(t), p.step, p.fraction,
    coalesce(extract(epoch FROM now() - greatest(t.started_at, p.reported_at)), 0)::double precision AS heartbeat_age_seconds
FROM store.tasks t
LEFT JOIN store.progress p ON p.job_id = t.job_id
WHERE t.kind = @kind AND t.id = ANY (@ids::bigint[]);

-- name: LockTask :one
SELECT * FROM store.tasks WHERE kind = @kind AND id = @id FOR NO KEY UPDATE;

-- name: CancelTask :exec
UPDATE store.tasks SET status = 'cancelled', job_id = NULL, finished_at = now() WHERE kind = @kind AND id = @id AND job_id IS NOT NULL;

-- name: RequeueTasks :exec
UPDATE store.tasks
SET status = 'queued', job_id = @job_id::bigint, rescues = @rescues, error = NULL, started_at = NULL, finished_at = NULL
WHERE kind = @kind AND id = ANY (@ids::bigint[]);

-- name: StartJob :execrows
UPDATE store.tasks SET status = 'running', started_at = now() WHERE job_id = @job_id::bigint;

-- name: UpsertProgress :one
WITH reported AS (
    INSERT INTO store.progress (job_id, step, fraction) VALUES (@job_id::bigint, @step, @fraction)
    ON CONFLICT (job_id) DO UPDATE SET step = excluded.step, fraction = excluded.fraction, reported_at = now()
)
SELECT (
    EXISTS (SELECT FROM store.tasks t WHERE t.job_id = @job_id::bigint)
    OR EXISTS (
        SELECT FROM store.shards s JOIN store.passes p ON p.id = s.pass_id JOIN store.runs r ON r.job_id = p.job_id
        WHERE s.job_id = @job_id::bigint AND s.sums IS NULL
    )
)::boolean AS is_active;

-- name: DeleteOrphans :exec
-- Deletes the passes and progress rows of jobs that have ended.
WITH passes AS (DELETE FROM store.passes p WHERE NOT EXISTS (SELECT FROM store.runs r WHERE r.job_id = p.job_id))
DELETE FROM store.progress p WHERE NOT EXISTS (SELECT FROM store.tasks t WHERE t.job_id = p.job_id)
    AND NOT EXISTS (SELECT FROM store.river_job j WHERE j.id = p.job_id AND j.state = 'running');

-- name: ListStaleJobs :many
SELECT j.id FROM store.river_job j
LEFT JOIN store.progress p ON p.job_id = j.id
WHERE j.state = 'running' AND greatest(j.attempted_at, p.reported_at) < now() - @heartbeat_timeout::interval
    AND NOT j.metadata ? 'cancel_attempted_at';

-- name: RequeueJob :exec
UPDATE store.tasks SET status = 'queued', started_at = NULL WHERE job_id = @job_id::bigint;

-- name: CancelJob :exec
UPDATE store.tasks SET status = 'cancelled', job_id = NULL, finished_at = now() WHERE job_id = @job_id::bigint;

-- name: FailJob :exec
UPDATE store.tasks SET status = 'failed', error = @reason::text, job_id = NULL, finished_at = now() WHERE job_id = @job_id::bigint;

-- name: FinishJob :execrows
UPDATE store.tasks SET status = 'done', job_id = NULL, finished_at = now() WHERE job_id = @job_id::bigint;

-- name: FailTasks :exec
UPDATE store.tasks SET status = 'failed', error = @reason::text, job_id = NULL, finished_at = now()
WHERE kind = @kind AND id = ANY (@ids::bigint[]);

-- name: LockStaleTasks :many
-- Returns unfinished tasks whose job is missing, or has an expired heartbeat and is not waiting in one of the queues. It waits for no
-- lock, since a suspended process may hold one for hours. The advisory lock gives all of a job's tasks to one of several concurrent
-- rescuers.
WITH stale AS MATERIALIZED (
    SELECT DISTINCT t.job_id
    FROM store.tasks t
    LEFT JOIN store.river_job j ON j.id = t.job_id
    LEFT JOIN store.progress p ON p.job_id = t.job_id
    WHERE t.job_id IS NOT NULL AND (
        j.id IS NULL
        OR NOT (j.state = 'available' AND j.queue = ANY (@queues::text[]))
            AND greatest(j.created_at, j.attempted_at, p.reported_at) < now() - @heartbeat_timeout::interval
    )
)
SELECT * FROM store.tasks
WHERE job_id = ANY (ARRAY(SELECT s.job_id FROM stale s WHERE pg_try_advisory_xact_lock(s.job_id)))
ORDER BY kind, id
FOR NO KEY UPDATE SKIP LOCKED;
