-- name: ListRunsByID :many
SELECT sqlc.embed(r), d.name AS dataset_name, d.row_count AS dataset_rows, p.step, p.fraction,
    coalesce(extract(epoch FROM now() - greatest(r.started_at, p.reported_at)), 0)::double precision AS heartbeat_age_seconds,
    (SELECT count(*) FROM store.runs sibling WHERE sibling.sweep_id = r.sweep_id)::integer AS sweep_size
FROM unnest(@ids::bigint[]) WITH ORDINALITY AS requested (id, ordinal)
JOIN store.runs r ON r.id = requested.id
JOIN store.datasets d ON d.id = r.dataset_id
LEFT JOIN store.progress p ON p.job_id = r.job_id
ORDER BY requested.ordinal;

-- name: SearchRuns :one
-- Returns the total if count_only, and otherwise a page of ids. Each is a scan, so the caller runs both concurrently. Each execution is
-- planned for its own arguments, so the planner folds away unused filters and sort keys.
WITH matching AS NOT MATERIALIZED (
    SELECT r.id, r.sweep_id,
        CASE @sort::text
            WHEN 'gamma' THEN r.gamma
            WHEN 'prototypes' THEN r.prototype_count
            WHEN 'criticisms' THEN r.criticism_count
            WHEN 'coverage' THEN r.coverage
            WHEN 'accuracy' THEN coalesce(r.accuracy, r.r2)
            WHEN 'seconds' THEN r.features_seconds + r.means_seconds + r.picks_seconds
        END AS number,
        CASE @sort::text
            WHEN 'name' THEN nullif(r.name, '')
            WHEN 'dataset' THEN d.name
            WHEN 'status' THEN r.status
            WHEN 'method' THEN r.method
            WHEN 'kernel' THEN r.kernel
        END COLLATE "C" AS sort_text
    FROM store.runs r
    LEFT JOIN store.datasets d ON d.id = r.dataset_id
    WHERE (@dataset_id::bigint = 0 OR r.dataset_id = @dataset_id)
        AND (@sweep_id::bigint = 0 OR r.sweep_id = @sweep_id)
        AND (@kernel::text = '' OR r.kernel = @kernel)
        AND (@method::text = '' OR r.method = @method)
        AND (@criticism_rule::text = '' OR r.criticism_rule = @criticism_rule)
        AND (@scope::text = '' OR r.local = (@scope = 'local') AND r.per_label = (@scope = 'per-label'))
        AND (@status::text = '' OR r.status = @status)
        AND (@min_gamma::float8 = 0 OR r.gamma >= @min_gamma)
        AND (@max_gamma::float8 = 0 OR r.gamma <= @max_gamma)
        AND (sqlc.narg(since)::timestamptz IS NULL OR r.created_at >= sqlc.narg(since))
        AND (sqlc.narg(before)::timestamptz IS NULL OR r.created_at < sqlc.narg(before))
        AND (@text::text = '' OR strpos(r.search_text, lower(@text)) > 0
            OR r.dataset_id IN (SELECT named.id FROM store.datasets named WHERE strpos(lower(named.name), lower(@text)) > 0))
)
SELECT
    (SELECT count(*) FROM matching WHERE @count_only::boolean)::integer AS total,
    ARRAY(
        SELECT id FROM matching WHERE NOT @count_only::boolean
        ORDER BY
            CASE WHEN @ascending::boolean THEN number ELSE -number END,
            CASE WHEN @ascending::boolean THEN sort_text END,
            CASE WHEN NOT @ascending::boolean THEN sort_text END DESC NULLS LAST,
            CASE WHEN @sort::text = 'created' AND @ascending::boolean THEN sweep_id END,
            CASE WHEN @sort::text = 'created' THEN sweep_id END DESC,
            id -- Ties follow the scan order; in reverse, each tied row would displace one in the top-N heap.
        LIMIT nullif(@page_size::bigint, 0) OFFSET @page_offset::bigint
    )::bigint[] AS ids;

-- name: AnnotateRun :execrows
UPDATE store.runs SET name = @name, note = @note WHERE id = @id;

-- name: CancelRuns :exec
UPDATE store.runs SET status = 'cancelled', job_id = NULL, finished_at = now()
WHERE id = ANY (@ids::bigint[]) AND job_id IS NOT NULL;

-- name: DeleteRuns :many
DELETE FROM store.runs WHERE id = ANY (@ids::bigint[]) RETURNING sweep_id;

-- name: DeleteEmptySweeps :exec
DELETE FROM store.sweeps s
WHERE s.id = ANY (@ids::bigint[]) AND NOT EXISTS (SELECT FROM store.runs r WHERE r.sweep_id = s.id);
