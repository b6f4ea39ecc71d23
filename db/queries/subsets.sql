-- name: InsertSubset :exec
INSERT INTO store.subsets (
    dataset_id, subset_rows, subset_roles, row_mask, filtered_rows, feature_count, missing_cells, identical_rows, default_scale,
    image_shape, image_range, class_labels, class_sizes, column_roles, column_date_orders, column_missing_cells, column_level_counts
) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17)
ON CONFLICT DO NOTHING;

-- name: GetSubsetSummary :one
SELECT filtered_rows, feature_count, missing_cells, identical_rows, default_scale,
    image_shape, image_range, class_labels, class_sizes, column_roles, column_date_orders, column_missing_cells, column_level_counts
FROM store.subsets WHERE dataset_id = $1 AND subset_rows = $2 AND subset_roles = $3;

-- name: GetSubsetRowMask :one
SELECT row_mask FROM store.subsets WHERE dataset_id = $1 AND subset_rows = $2 LIMIT 1;
