-- The robust scale, rows that take no part in a run, and identical prototypes. Runs that are done keep their results.

-- +goose Up

ALTER DOMAIN store.scale DROP CONSTRAINT scale_check;
ALTER DOMAIN store.scale ADD CONSTRAINT scale_check CHECK (VALUE IN ('pixel', 'robust', 'standard', 'none', 'unit', 'learned'));

-- A table whose feature columns have different names, apart from their numbering, was wrongly taken for images.
UPDATE store.datasets d
SET default_scale = 'robust', image_height = NULL, image_width = NULL, image_channels = NULL, image_black = NULL, image_white = NULL
WHERE d.array_width = 0 AND d.default_scale = 'pixel' AND (
    SELECT count(DISTINCT stem) > 1 AND bool_or(stem !~ '^(x|px|column|pixel.*|)$')
    FROM store.dataset_columns c, lower(regexp_replace(c.name, '[^[:alpha:]]', '', 'g')) AS stem
    WHERE c.dataset_id = d.id AND c.role = 'feature'
);

UPDATE store.datasets SET default_scale = 'robust' WHERE default_scale = 'standard';

-- One entry in each array for every column that the robust scale transforms.
ALTER TABLE store.scalers
    ADD COLUMN transformed_indexes integer[], -- among the numeric features, from 0
    ADD COLUMN transformed_columns text[],
    ADD COLUMN asinh_scales double precision[],
    ADD CONSTRAINT transforms_are_complete CHECK (
        cardinality(transformed_indexes) IS NOT DISTINCT FROM cardinality(transformed_columns)
        AND cardinality(transformed_indexes) IS NOT DISTINCT FROM cardinality(asinh_scales)
    );

-- An excluded row has a NaN witness and distance in score_chunks, and -1 as its nearest row.
ALTER TABLE store.runs
    ADD COLUMN standard_base boolean NOT NULL DEFAULT false, -- the learned weights multiply standard scores, not robust ones
    ADD COLUMN excluded_rows integer NOT NULL DEFAULT 0 CHECK (excluded_rows >= 0),
    ADD COLUMN ineligible_rows integer NOT NULL DEFAULT 0 CHECK (ineligible_rows >= 0),
    ADD COLUMN kernel_variance double precision NOT NULL DEFAULT 0 CHECK (kernel_variance >= 0); -- mean_diagonal - mean_kernel, without cancellation

UPDATE store.runs SET standard_base = (scale = 'learned'), kernel_variance = greatest(0, mean_diagonal - mean_kernel);

ALTER TABLE store.prototypes ADD COLUMN duplicate_of integer; -- the lowest row_index among identical prototypes, for all but that one

-- Identical prototypes have the same nearest prototype. Where rows were compared within their class, they need the same label too.
UPDATE store.prototypes p SET duplicate_of = identical.first_row
FROM (
    SELECT p.run_id, p.rank, min(p.row_index) OVER (
        PARTITION BY p.run_id, chunk.nearest_rows[p.row_index % 500 + 1], CASE WHEN r.local OR r.per_label THEN lower(p.label) END
    ) AS first_row
    FROM store.prototypes p
    JOIN store.runs r ON r.id = p.run_id
    JOIN store.score_chunks chunk ON (chunk.run_id, chunk.first_row) = (p.run_id, p.row_index - p.row_index % 500)
    WHERE p.run_id IN (SELECT run_id FROM store.prototypes WHERE member_count = 0)
) identical
WHERE (p.run_id, p.rank) = (identical.run_id, identical.rank) AND p.row_index <> identical.first_row;
