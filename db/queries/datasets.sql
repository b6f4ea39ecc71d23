-- name: InsertDataset :one
-- Returns no row if the name exists, after waiting for any concurrent import under that name.
INSERT INTO store.datasets (
    name, content_hash, row_count, chunk_rows, size_bytes, feature_count, missing_cells, identical_rows, default_scale,
    array_precision, array_shape, array_width, image_height, image_width, image_channels, image_black, image_white,
    class_labels, class_sizes, is_sample, has_thumbnails
) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21)
ON CONFLICT DO NOTHING
RETURNING id;

-- name: InsertColumns :copyfrom
INSERT INTO store.dataset_columns (dataset_id, ordinal, name, role, slot, missing_cells, level_count, date_order)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8);

-- name: GetDatasetIDByHash :one
-- An empty name matches any, and so finds the oldest.
SELECT id FROM store.datasets WHERE content_hash = @content_hash AND @name::text IN ('', name) ORDER BY id LIMIT 1;

-- name: GetDatasetIDByName :one
SELECT id FROM store.datasets WHERE name = $1;

-- name: GetDataset :one
SELECT * FROM store.datasets WHERE id = $1;

-- name: ListColumns :many
SELECT name, role, missing_cells, level_count, date_order FROM store.dataset_columns WHERE dataset_id = $1 ORDER BY ordinal;

-- name: ListDatasets :many
SELECT d.id, d.name, d.created_at, d.size_bytes, d.row_count, d.feature_count, d.missing_cells,
    coalesce(cardinality(d.class_sizes), 0)::integer AS class_count,
    (d.image_height IS NOT NULL OR d.has_thumbnails)::boolean AS has_images,
    (SELECT count(*) FROM store.runs r WHERE r.dataset_id = d.id)::integer AS run_count
FROM store.datasets d
ORDER BY d.id DESC;

-- name: RenameDataset :execrows
WITH audits AS (UPDATE store.audits SET test_name = @name WHERE test_dataset_id = @id)
UPDATE store.datasets d SET name = @name WHERE d.id = @id;

-- name: MergeReadOptions :one
-- Missing codes accumulate, so that no earlier run loses one. Any other option that is given replaces the stored one.
UPDATE store.datasets d SET
    missing_codes = d.missing_codes || ARRAY(SELECT code FROM unnest(@missing_codes::text[]) AS code WHERE code <> ALL (d.missing_codes)),
    array_name = coalesce(nullif(@array_name::text, ''), d.array_name),
    sheet_name = coalesce(nullif(@sheet_name::text, ''), d.sheet_name),
    text_encoding = coalesce(nullif(@text_encoding::text, ''), d.text_encoding),
    decimal_mark = coalesce(nullif(@decimal_mark::text, ''), d.decimal_mark),
    has_header = coalesce(nullif(@has_header::text, ''), d.has_header)
WHERE d.id = @id
RETURNING *;

-- name: DeleteDataset :execrows
DELETE FROM store.datasets WHERE id = $1;

-- name: ListChunks :many
-- Returns the chunks of the rows from start_row, which begins a chunk, to end_row - 1. Their first_row is relative to start_row.
SELECT (first_row - sqlc.arg(start_row)::integer)::integer AS relative_row, row_count, elements, numbers, number_array, texts, source_rows
FROM store.dataset_chunks
WHERE dataset_id = @dataset_id AND first_row >= sqlc.arg(start_row)::integer AND first_row < sqlc.arg(end_row)::integer;

-- name: ListRowsAsChunks :many
-- Extracts each requested row from its chunk, as a one-row chunk whose first_row is its index in row_indexes.
SELECT (requested.ordinal - 1)::integer AS first_row, 1 AS row_count, extracted.elements, extracted.numbers, extracted.number_array,
    extracted.texts, extracted.source_rows
FROM unnest(@row_indexes::integer[]) WITH ORDINALITY AS requested (row_index, ordinal),
LATERAL (
    SELECT
        substr(c.elements, (requested.row_index - c.first_row) * (length(c.elements) / c.row_count) + 1, length(c.elements) / c.row_count) AS elements,
        substr(c.numbers, (requested.row_index - c.first_row) * (length(c.numbers) / c.row_count) + 1, length(c.numbers) / c.row_count) AS numbers,
        c.number_array[
            (requested.row_index - c.first_row) * (cardinality(c.number_array) / c.row_count) + 1
            : (requested.row_index - c.first_row + 1) * (cardinality(c.number_array) / c.row_count)
        ] AS number_array,
        c.texts[requested.row_index - c.first_row + 1 : requested.row_index - c.first_row + 1] AS texts,
        c.source_rows[requested.row_index - c.first_row + 1 : requested.row_index - c.first_row + 1] AS source_rows
    FROM store.dataset_chunks c
    WHERE c.dataset_id = @dataset_id AND c.first_row = requested.row_index - requested.row_index % @chunk_rows::integer
    LIMIT 1 -- forces one index lookup per row
) extracted;

-- name: ListThumbnails :many
SELECT t.picture
FROM unnest(@row_indexes::bigint[]) WITH ORDINALITY AS requested (row_index, ordinal)
JOIN store.thumbnails t ON t.dataset_id = @dataset_id AND t.row_index = requested.row_index
ORDER BY requested.ordinal;

-- name: ListDatasetNames :many
SELECT id, name FROM store.datasets ORDER BY id DESC;
