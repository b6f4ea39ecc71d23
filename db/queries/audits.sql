-- name: InsertAudit :one
INSERT INTO store.audits (job_id, dataset_id, test_dataset_id, test_name, predictions, top, scale, seed, backend_asked)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
RETURNING id;

-- name: ListAudits :many
-- An id or a job of NULL matches any, and so does a dataset of 0.
SELECT sqlc.embed(a), d.name AS dataset_name, d.row_count, p.step, p.fraction,
    coalesce(extract(epoch FROM now() - greatest(a.started_at, p.reported_at)), 0)::double precision AS heartbeat_age_seconds
FROM store.audits a
JOIN store.datasets d ON d.id = a.dataset_id
LEFT JOIN store.progress p ON p.job_id = a.job_id
WHERE (sqlc.narg(id)::bigint IS NULL OR a.id = sqlc.narg(id)) AND (sqlc.narg(job_id)::bigint IS NULL OR a.job_id = sqlc.narg(job_id))
    AND @dataset_id::bigint IN (0, a.dataset_id)
ORDER BY a.id DESC
OFFSET @page_offset::bigint LIMIT @max_count::bigint;

-- name: CountAudits :one
SELECT count(*) FILTER (WHERE @dataset_id::bigint IN (0, dataset_id))::integer AS audit_count,
    count(*) FILTER (WHERE test_dataset_id = @dataset_id::bigint AND dataset_id <> test_dataset_id)::integer AS test_data_count
FROM store.audits;

-- name: DeleteAudit :execrows
DELETE FROM store.audits WHERE id = $1;

-- name: UpdateAuditMetrics :exec
UPDATE store.audits
SET label_source = nullif(@label_source::text, ''), continuous_label = @continuous_label, duplicate_groups = @duplicate_groups::integer,
    conflict_groups = @conflict_groups::integer, kept_rows = @kept_rows::integer, neighbour_recall = @neighbour_recall, notes = @notes,
    backend = @backend::text, device = @device::text, fallback = nullif(@fallback::text, ''), version = @version::text, seconds = @seconds::double precision
WHERE id = @id;

-- name: InsertAuditChecks :copyfrom
INSERT INTO store.audit_checks (audit_id, list, checked, threshold, flagged_count, note) VALUES ($1, $2, $3, $4, $5, $6);

-- name: InsertAuditLabelIssues :copyfrom
INSERT INTO store.audit_label_issues (audit_id, rank, row_index, label, suggested_label, score, flagged, neighbour_rows, neighbour_labels, neighbour_distances)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10);

-- name: InsertAuditOutliers :copyfrom
INSERT INTO store.audit_outliers (
    audit_id, rank, row_index, score, flagged, cell_columns, cell_values, cell_typical_values, cell_shares, neighbour_rows, neighbour_labels, neighbour_distances
) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12);

-- name: InsertAuditDuplicates :copyfrom
INSERT INTO store.audit_duplicates (audit_id, rank, row_indexes, row_count, distance, label_conflict, flagged) VALUES ($1, $2, $3, $4, $5, $6, $7);

-- name: InsertAuditLeaks :copyfrom
INSERT INTO store.audit_leaks (audit_id, rank, row_index, test_row_index, distance, flagged) VALUES ($1, $2, $3, $4, $5, $6);

-- name: InsertAuditScoreChunks :copyfrom
INSERT INTO store.audit_score_chunks (
    audit_id, first_row, flags, label_scores, suggested_labels, outlier_scores, nearest_rows, nearest_distances, duplicate_groups, leaked_test_rows
) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10);

-- name: ListAuditChecks :many
SELECT * FROM store.audit_checks WHERE audit_id = ANY (@audit_ids::bigint[]);

-- name: ListAuditLabelIssues :many
SELECT * FROM store.audit_label_issues WHERE audit_id = $1 ORDER BY rank;

-- name: ListAuditOutliers :many
SELECT * FROM store.audit_outliers WHERE audit_id = $1 ORDER BY rank;

-- name: ListAuditDuplicates :many
SELECT * FROM store.audit_duplicates WHERE audit_id = $1 ORDER BY rank;

-- name: ListAuditLeaks :many
SELECT * FROM store.audit_leaks WHERE audit_id = $1 ORDER BY rank;

-- name: ListAuditScoreChunks :many
-- Returns the chunks that hold any of the rows from start_row to end_row - 1.
SELECT * FROM store.audit_score_chunks
WHERE audit_id = @audit_id AND first_row > sqlc.arg(start_row)::integer - 500 AND first_row < sqlc.arg(end_row)::integer;

-- name: ListAuditFlagChunks :many
SELECT flags FROM store.audit_score_chunks WHERE audit_id = $1 ORDER BY first_row;
