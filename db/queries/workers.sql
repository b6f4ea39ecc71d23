-- name: UpsertHeartbeat :exec
WITH expired AS (DELETE FROM store.workers w WHERE w.seen_at < now() - interval '1 hour' AND w.name <> $1)
INSERT INTO store.workers (name, processor, memory_bytes, version) VALUES ($1, $2, $3, $4)
ON CONFLICT (name) DO UPDATE SET seen_at = now();

-- name: DeleteWorker :exec
DELETE FROM store.workers WHERE name = $1;

-- name: GetMaxWorkerMemory :one
SELECT coalesce(max(memory_bytes), 0)::bigint FROM store.workers WHERE seen_at > now() - @heartbeat_timeout::interval;

-- name: ListWorkers :many
SELECT w.name, w.processor, w.memory_bytes, w.version, w.started_at,
    ARRAY(
        SELECT p.step FROM store.river_job j JOIN store.progress p ON p.job_id = j.id
        WHERE j.state = 'running' AND j.attempted_by[cardinality(j.attempted_by)] = w.name AND p.reported_at > now() - @heartbeat_timeout::interval
        ORDER BY j.id
    )::text[] AS steps
FROM store.workers w
WHERE w.seen_at > now() - @heartbeat_timeout::interval
ORDER BY w.started_at;

-- name: ListActiveJobs :many
-- Running jobs come first, then queued jobs in order of id.
SELECT t.job_id::bigint AS id, t.kind, array_agg(t.id ORDER BY t.id)::bigint[] AS task_ids, t.dataset_id, d.name AS dataset_name,
    bool_or(t.status = 'running')::boolean AS running, min(t.created_at)::timestamptz AS created_at, p.step, p.fraction,
    coalesce(extract(epoch FROM now() - greatest(max(t.started_at), p.reported_at)), 0)::double precision AS heartbeat_age_seconds,
    split_part(coalesce(j.queue, ''), '-', 1)::text AS queue,
    coalesce(CASE j.state WHEN 'running' THEN j.attempted_by[cardinality(j.attempted_by)] END, '')::text AS worker,
    (SELECT count(*) FROM store.passes a JOIN store.shards s ON s.pass_id = a.id WHERE a.job_id = t.job_id)::integer AS shards,
    (SELECT count(s.worker) FROM store.passes a JOIN store.shards s ON s.pass_id = a.id WHERE a.job_id = t.job_id)::integer AS shards_done,
    (count(*) OVER ())::integer AS total
FROM store.tasks t
JOIN store.datasets d ON d.id = t.dataset_id
LEFT JOIN store.river_job j ON j.id = t.job_id
LEFT JOIN store.progress p ON p.job_id = t.job_id
WHERE t.job_id IS NOT NULL
GROUP BY t.job_id, t.kind, t.dataset_id, d.id, j.id, p.job_id
ORDER BY running DESC, t.job_id
LIMIT @max_count::integer;
