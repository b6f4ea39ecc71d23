-- Runs on some of a dataset's rows, or with other roles for its columns.

-- +goose Up

-- The rows are fixed when a run is submitted, so workers and retries never evaluate its predicate. The other columns override the
-- dataset's, and the column_ arrays have an element for each of its columns.
CREATE TABLE store.subsets (
    dataset_id           bigint NOT NULL REFERENCES store.datasets ON DELETE CASCADE,
    subset_rows          text NOT NULL, -- a hash of row_mask, or ''
    subset_roles         text NOT NULL, -- a hash of the changed roles, or ''
    row_mask             bytea CHECK ((row_mask IS NULL) = (subset_rows = '')), -- a bit for each row, up to the last that is included
    filtered_rows        integer NOT NULL CHECK (filtered_rows >= 0),
    feature_count        integer NOT NULL CHECK (feature_count > 0),
    missing_cells        bigint NOT NULL CHECK (missing_cells >= 0),
    identical_rows       boolean NOT NULL,
    default_scale        store.scale NOT NULL,
    image_shape          integer[] CHECK (cardinality(image_shape) = 3), -- height, width, channels
    image_range          double precision[] CHECK (cardinality(image_range) = 2), -- black, white
    class_labels         text[],
    class_sizes          integer[],
    column_roles         text[],
    column_date_orders   text[],
    column_missing_cells integer[],
    column_level_counts  integer[],
    PRIMARY KEY (dataset_id, subset_rows, subset_roles)
);

ALTER TABLE store.runs
    ADD where_predicate  text,
    ADD label_column     text,
    ADD ignored_columns  text,
    ADD feature_columns  text,
    ADD category_columns text,
    ADD subset_rows      text NOT NULL DEFAULT '',
    ADD subset_roles     text NOT NULL DEFAULT '',
    ADD filtered_rows    integer NOT NULL DEFAULT 0 CHECK (filtered_rows >= 0); -- part of excluded_rows

ALTER TABLE store.maps ADD subset_rows text NOT NULL DEFAULT '', ADD subset_roles text NOT NULL DEFAULT '';
