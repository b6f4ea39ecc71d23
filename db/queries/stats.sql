-- name: CountTasks :many
SELECT kind, status, count(*)::integer AS count FROM store.tasks GROUP BY kind, status;

-- name: CollectStats :one
SELECT (SELECT count(*) FROM store.datasets)::integer AS datasets,
    (SELECT count(*) FROM store.workers WHERE seen_at > now() - @heartbeat_timeout::interval)::integer AS workers,
    (
        SELECT coalesce(extract(epoch FROM now() - min(j.created_at)), 0)
        FROM store.tasks t JOIN store.river_job j ON j.id = t.job_id WHERE t.status = 'queued'
    )::double precision AS longest_wait_seconds,
    pg_database_size(current_database())::bigint AS bytes;

-- name: ListTaskIDsByJob :many
SELECT id FROM store.tasks WHERE job_id = @job_id::bigint ORDER BY id;
