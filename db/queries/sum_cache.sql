-- name: TouchCachedSums :many
UPDATE store.kernel_sums SET used_at = now()
WHERE dataset_id = @dataset_id AND digest = @digest AND screen = @screen AND @backend::text IN (backend, 'auto')
    AND (kernel, gamma) IN (SELECT unnest(@kernels::text[]), unnest(@gammas::float8[]))
RETURNING kernel, gamma, sums, bounds;

-- name: UpsertCachedSums :exec
INSERT INTO store.kernel_sums (dataset_id, digest, kernel, gamma, screen, backend, sums, bounds)
SELECT d.id, @digest::bytea, @kernel::text, @gamma::float8, @screen::text, @backend::text, @sums::bytea, @bounds::bytea
FROM store.datasets d WHERE d.id = @dataset_id FOR KEY SHARE
ON CONFLICT (dataset_id, digest, kernel, gamma, screen)
DO UPDATE SET backend = excluded.backend, sums = excluded.sums, bounds = excluded.bounds, used_at = now();

-- name: EvictCachedSums :exec
DELETE FROM store.kernel_sums
WHERE (dataset_id, digest, kernel, gamma, screen) IN (
    SELECT dataset_id, digest, kernel, gamma, screen FROM (
        SELECT dataset_id, digest, kernel, gamma, screen,
            sum(octet_length(sums)::bigint + octet_length(bounds)) OVER (ORDER BY used_at DESC ROWS UNBOUNDED PRECEDING) AS cumulative_bytes
        FROM store.kernel_sums
    ) newest
    WHERE cumulative_bytes > @max_bytes::bigint
);

-- name: DeleteCachedSums :exec
DELETE FROM store.kernel_sums WHERE dataset_id = $1;

-- name: ListCachedKernels :many
-- Returns the requested kernels of finished runs on the same features whose sums are still cached. This is a heuristic for cost estimates:
-- an exact answer needs the features' digest, and so the whole dataset.
WITH same_features AS (
    SELECT * FROM store.runs r
    WHERE r.dataset_id = @dataset_id AND r.scale = @scale AND r.variant = @variant AND (r.local OR r.per_label) = @by_class::boolean
        AND r.version = @version::text
), requested AS (
    SELECT kernel, gamma, gamma_asked, gamma_relative FROM same_features
    UNION
    SELECT coalesce(criticism_kernel, kernel), criticism_gamma, coalesce(criticism_gamma_asked, gamma_asked),
        CASE WHEN criticism_gamma_asked IS NULL THEN gamma_relative ELSE criticism_gamma_relative END
    FROM same_features
)
SELECT a.kernel, a.gamma_asked, a.gamma_relative FROM requested a
WHERE EXISTS (
    SELECT FROM store.kernel_sums k
    WHERE k.dataset_id = @dataset_id AND k.kernel = a.kernel AND k.gamma = a.gamma AND @backend::text IN (k.backend, 'auto')
        AND k.screen = 'all-pairs'
);
