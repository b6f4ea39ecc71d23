-- name: ListOutdatedDataViews :many
-- Lists the views to drop (no dataset_name), then those to rename, then those to create (no view_name).
SELECT coalesce(d.id, v.dataset_id)::bigint AS dataset_id, coalesce(d.name, '')::text AS dataset_name, coalesce(v.name, '')::text AS view_name
FROM store.datasets d FULL JOIN store.data_views v ON v.dataset_id = d.id
WHERE (d.name = v.dataset_name) IS NOT TRUE
ORDER BY d.id IS NOT NULL, v.name IS NULL, 1;

-- name: IsDataNameTaken :one
SELECT (to_regclass('data.' || quote_ident(@name::text)) IS NOT NULL OR EXISTS (SELECT FROM store.data_views v WHERE v.name = @name::text))::boolean;

-- name: UpsertDataView :exec
INSERT INTO store.data_views (dataset_id, name, dataset_name) VALUES ($1, $2, $3)
ON CONFLICT (dataset_id) DO UPDATE SET name = excluded.name, dataset_name = excluded.dataset_name;

-- name: DeleteDataView :exec
DELETE FROM store.data_views WHERE dataset_id = $1;

-- name: GetDataViewName :one
SELECT ('data.' || quote_ident(name))::text FROM store.data_views WHERE dataset_id = $1;

-- name: ListAllTexts :many
SELECT texts FROM store.dataset_chunks WHERE dataset_id = $1;
