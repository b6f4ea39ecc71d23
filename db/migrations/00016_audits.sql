-- Audits of a dataset, every class's probability in a file of predictions, and the cache of nearest neighbours.

-- +goose Up

CREATE TABLE store.audits (
    kind             text NOT NULL DEFAULT 'audit',
    id               bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    dataset_id       bigint NOT NULL REFERENCES store.datasets ON DELETE CASCADE,
    test_dataset_id  bigint REFERENCES store.datasets ON DELETE SET NULL,
    test_name        text, -- follows a rename of the test dataset; it and the results outlive that dataset
    predictions      text, -- the name of a column or of a stored file
    top              integer NOT NULL CHECK (top > 0),
    scale            store.scale NOT NULL,
    seed             numeric(20) NOT NULL CHECK (seed >= 0),
    backend_asked    text NOT NULL CHECK (backend_asked IN ('auto', 'cpu', 'cuda')),

    label_source     text CHECK (label_source IN ('features', 'predictions')),
    continuous_label boolean NOT NULL DEFAULT false,
    duplicate_groups integer,
    conflict_groups  integer,
    kept_rows        integer,
    neighbour_recall double precision CHECK (neighbour_recall BETWEEN 0 AND 1), -- NULL for an exact search
    backend          text,
    device           text,
    version          text,
    seconds          double precision CHECK (seconds >= 0),
    fallback         text,
    notes            text[],
    CONSTRAINT metrics_are_complete CHECK (num_nulls(duplicate_groups, conflict_groups, kept_rows, backend, device, version, seconds) IN (0, 7))
) INHERITS (store.tasks);

CREATE INDEX audits_dataset ON store.audits (dataset_id);
CREATE INDEX audits_test_dataset ON store.audits (test_dataset_id) WHERE test_dataset_id IS NOT NULL;
CREATE INDEX audits_job ON store.audits (job_id) WHERE job_id IS NOT NULL;

CREATE TABLE store.audit_checks (
    audit_id      bigint NOT NULL REFERENCES store.audits ON DELETE CASCADE,
    list          text NOT NULL CHECK (list IN ('label_issues', 'outliers', 'duplicates', 'leaks')),
    checked       boolean NOT NULL,
    threshold     double precision NOT NULL,
    flagged_count integer NOT NULL CHECK (flagged_count >= 0),
    note          text NOT NULL,
    PRIMARY KEY (audit_id, list)
);

CREATE TABLE store.audit_label_issues (
    audit_id            bigint NOT NULL REFERENCES store.audits ON DELETE CASCADE,
    rank                integer NOT NULL CHECK (rank > 0),
    row_index           integer NOT NULL CHECK (row_index >= 0),
    label               text NOT NULL,
    suggested_label     text NOT NULL,
    score               double precision NOT NULL,
    flagged             boolean NOT NULL,
    neighbour_rows      integer[], -- the three arrays are parallel
    neighbour_labels    text[],
    neighbour_distances double precision[],
    PRIMARY KEY (audit_id, rank)
);

CREATE TABLE store.audit_outliers (
    audit_id            bigint NOT NULL REFERENCES store.audits ON DELETE CASCADE,
    rank                integer NOT NULL CHECK (rank > 0),
    row_index           integer NOT NULL CHECK (row_index >= 0),
    score               double precision NOT NULL,
    flagged             boolean NOT NULL,
    cell_columns        text[], -- the four arrays are parallel
    cell_values         text[],
    cell_typical_values text[],
    cell_shares         double precision[],
    neighbour_rows      integer[],
    neighbour_labels    text[],
    neighbour_distances double precision[],
    PRIMARY KEY (audit_id, rank)
);

CREATE TABLE store.audit_duplicates (
    audit_id       bigint NOT NULL REFERENCES store.audits ON DELETE CASCADE,
    rank           integer NOT NULL CHECK (rank > 0),
    row_indexes    integer[] NOT NULL,
    row_count      integer NOT NULL CHECK (row_count >= cardinality(row_indexes)),
    distance       double precision NOT NULL,
    label_conflict boolean NOT NULL,
    flagged        boolean NOT NULL,
    PRIMARY KEY (audit_id, rank)
);

CREATE TABLE store.audit_leaks (
    audit_id       bigint NOT NULL REFERENCES store.audits ON DELETE CASCADE,
    rank           integer NOT NULL CHECK (rank > 0),
    row_index      integer NOT NULL CHECK (row_index >= 0),
    test_row_index integer NOT NULL CHECK (test_row_index >= 0),
    distance       double precision NOT NULL,
    flagged        boolean NOT NULL,
    PRIMARY KEY (audit_id, rank)
);

-- The scores of 500 rows. NaN, -1 and '' mean that a score does not apply.
CREATE TABLE store.audit_score_chunks (
    audit_id          bigint NOT NULL REFERENCES store.audits ON DELETE CASCADE,
    first_row         integer NOT NULL CHECK (first_row >= 0 AND first_row % 500 = 0),
    flags             smallint[] NOT NULL CHECK (cardinality(flags) BETWEEN 1 AND 500), -- the bits of model.AuditFlags
    label_scores      real[] NOT NULL,
    suggested_labels  text[] NOT NULL,
    outlier_scores    real[] NOT NULL,
    nearest_rows      integer[] NOT NULL,
    nearest_distances real[] NOT NULL,
    duplicate_groups  integer[] NOT NULL,
    leaked_test_rows  integer[] NOT NULL,
    PRIMARY KEY (audit_id, first_row),
    CONSTRAINT arrays_are_parallel CHECK (cardinality(flags) = ALL (ARRAY[
        cardinality(label_scores), cardinality(suggested_labels), cardinality(outlier_scores), cardinality(nearest_rows),
        cardinality(nearest_distances), cardinality(duplicate_groups), cardinality(leaked_test_rows)
    ]))
) WITH (toast_tuple_target = 8160);

-- Set if the file had a probability column for each class.
ALTER TABLE store.predictions ADD COLUMN classes text[];

CREATE TABLE store.class_probability_chunks (
    predictions_id bigint NOT NULL REFERENCES store.predictions ON DELETE CASCADE,
    chunk_index    integer NOT NULL CHECK (chunk_index >= 0),
    probabilities  bytea NOT NULL, -- consecutive little-endian float32 values of the row-major matrix
    PRIMARY KEY (predictions_id, chunk_index)
);

-- The nearest neighbours of every row. This is a cache with least-recently-used eviction, and backups omit it.
CREATE TABLE store.neighbour_graphs (
    dataset_id      bigint NOT NULL REFERENCES store.datasets ON DELETE CASCADE,
    digest          bytea NOT NULL, -- of the features
    neighbour_count integer NOT NULL CHECK (neighbour_count >= 0),
    approximate     boolean NOT NULL,
    recall          double precision NOT NULL,
    used_at         timestamptz NOT NULL DEFAULT now(),
    row_indexes     bytea NOT NULL, -- little-endian int32
    distances       bytea NOT NULL CHECK (octet_length(distances) = octet_length(row_indexes)), -- little-endian float32
    PRIMARY KEY (dataset_id, digest)
);

-- None of these compresses.
ALTER TABLE store.class_probability_chunks ALTER probabilities SET STORAGE EXTERNAL;
ALTER TABLE store.neighbour_graphs ALTER row_indexes SET STORAGE EXTERNAL, ALTER distances SET STORAGE EXTERNAL;

CREATE VIEW public.audits AS
SELECT a.id, a.dataset_id, d.name AS dataset, a.test_dataset_id, a.test_name AS test_dataset, a.predictions, a.status,
    a.top, a.scale::text AS scale, a.seed, a.kept_rows, a.duplicate_groups, a.conflict_groups, a.label_source, a.neighbour_recall,
    a.notes, a.backend, a.device, a.fallback, a.version, a.seconds,
    CASE a.status WHEN 'running' THEN coalesce(p.fraction, 0) END AS progress, a.error, a.created_at, a.started_at, a.finished_at
FROM store.audits a
JOIN store.datasets d ON d.id = a.dataset_id
LEFT JOIN store.progress p ON p.job_id = a.job_id;

COMMENT ON VIEW public.audits IS 'One row for each audit, with its settings. Its results are NULL until it is done.';
COMMENT ON COLUMN public.audits.id IS 'The audit''s id.';
COMMENT ON COLUMN public.audits.dataset_id IS 'The dataset''s id.';
COMMENT ON COLUMN public.audits.dataset IS 'The dataset''s name.';
COMMENT ON COLUMN public.audits.test_dataset_id IS 'The id of the test data, if the audit has any and it is still stored.';
COMMENT ON COLUMN public.audits.test_dataset IS 'The name of the test data, or NULL without any.';
COMMENT ON COLUMN public.audits.predictions IS 'The column or file of predictions that was given, or NULL.';
COMMENT ON COLUMN public.audits.status IS 'One of queued, running, done, failed and cancelled.';
COMMENT ON COLUMN public.audits.top IS 'The maximum length of each list.';
COMMENT ON COLUMN public.audits.scale IS 'How values become features.';
COMMENT ON COLUMN public.audits.seed IS 'The seed of its random choices.';
COMMENT ON COLUMN public.audits.kept_rows IS 'The number of rows that no check flagged.';
COMMENT ON COLUMN public.audits.duplicate_groups IS 'The number of flagged groups of duplicates.';
COMMENT ON COLUMN public.audits.conflict_groups IS 'How many of those groups have conflicting labels.';
COMMENT ON COLUMN public.audits.label_source IS 'What the labels were compared with: features (the audit''s own model) or predictions. NULL if they were not checked.';
COMMENT ON COLUMN public.audits.neighbour_recall IS 'The measured recall of an approximate neighbour search. NULL if the search was exact.';
COMMENT ON COLUMN public.audits.notes IS 'Sentences on what was excluded or converted, or NULL.';
COMMENT ON COLUMN public.audits.backend IS 'The back end that did the arithmetic, such as cpu.';
COMMENT ON COLUMN public.audits.device IS 'What the back end ran on.';
COMMENT ON COLUMN public.audits.fallback IS 'Why an audit large enough for the GPU ran on the CPU. Otherwise NULL.';
COMMENT ON COLUMN public.audits.version IS 'The version of mmdcritic that computed it.';
COMMENT ON COLUMN public.audits.seconds IS 'The time that it took.';
COMMENT ON COLUMN public.audits.progress IS 'The completed fraction, from 0 to 1. NULL unless it is running.';
COMMENT ON COLUMN public.audits.error IS 'Why it failed. NULL unless it did.';
COMMENT ON COLUMN public.audits.created_at IS 'When it was requested.';
COMMENT ON COLUMN public.audits.started_at IS 'When work on it last began, or NULL.';
COMMENT ON COLUMN public.audits.finished_at IS 'When it was done, failed or was cancelled, or NULL.';

CREATE VIEW public.audit_checks AS
SELECT c.audit_id, c.list, CASE WHEN c.checked THEN c.flagged_count END AS flagged_rows, CASE WHEN c.checked THEN c.threshold END AS threshold,
    nullif(c.note, '') AS note
FROM store.audit_checks c;

COMMENT ON VIEW public.audit_checks IS 'One row for each of the four checks of each audit that is done.';
COMMENT ON COLUMN public.audit_checks.audit_id IS 'The audit''s id.';
COMMENT ON COLUMN public.audit_checks.list IS 'One of label_issues, outliers, duplicates and leaks.';
COMMENT ON COLUMN public.audit_checks.flagged_rows IS 'How many rows pass the threshold, listed or not. For duplicates it excludes the kept rows, and for leaks it counts test rows. NULL if the check was skipped.';
COMMENT ON COLUMN public.audit_checks.threshold IS 'A score above it is flagged, and so is a distance of at most it. NULL if the check was skipped.';
COMMENT ON COLUMN public.audit_checks.note IS 'Why the check was skipped, or how to read it. Usually NULL.';

CREATE VIEW public.audit_label_issues AS
SELECT l.audit_id, a.dataset_id, l.rank, l.row_index, l.label, l.suggested_label, l.score, l.flagged, l.neighbour_rows, l.neighbour_labels
FROM store.audit_label_issues l JOIN store.audits a ON a.id = l.audit_id;

COMMENT ON VIEW public.audit_label_issues IS 'Each audit''s ranked list of suspect labels.';
COMMENT ON COLUMN public.audit_label_issues.audit_id IS 'The audit''s id.';
COMMENT ON COLUMN public.audit_label_issues.dataset_id IS 'The dataset''s id.';
COMMENT ON COLUMN public.audit_label_issues.rank IS 'From 1, for the most suspect.';
COMMENT ON COLUMN public.audit_label_issues.row_index IS 'The row''s index in the dataset, from 0.';
COMMENT ON COLUMN public.audit_label_issues.label IS 'Its label.';
COMMENT ON COLUMN public.audit_label_issues.suggested_label IS 'The likeliest other class, or the predicted number.';
COMMENT ON COLUMN public.audit_label_issues.score IS 'From 0 to 1, and above 0.5 if another class is likelier. For a continuous label, the error in robust standard deviations.';
COMMENT ON COLUMN public.audit_label_issues.flagged IS 'Whether it passes the threshold. The other entries are only next in rank.';
COMMENT ON COLUMN public.audit_label_issues.neighbour_rows IS 'Its nearest rows, nearest first.';
COMMENT ON COLUMN public.audit_label_issues.neighbour_labels IS 'Their labels.';

CREATE VIEW public.audit_outliers AS
SELECT o.audit_id, a.dataset_id, o.rank, o.row_index, o.score, o.flagged, o.cell_columns, o.cell_values, o.cell_typical_values, o.neighbour_rows
FROM store.audit_outliers o JOIN store.audits a ON a.id = o.audit_id;

COMMENT ON VIEW public.audit_outliers IS 'Each audit''s ranked list of outliers.';
COMMENT ON COLUMN public.audit_outliers.audit_id IS 'The audit''s id.';
COMMENT ON COLUMN public.audit_outliers.dataset_id IS 'The dataset''s id.';
COMMENT ON COLUMN public.audit_outliers.rank IS 'From 1, for the highest score.';
COMMENT ON COLUMN public.audit_outliers.row_index IS 'The row''s index in the dataset, from 0.';
COMMENT ON COLUMN public.audit_outliers.score IS 'How isolated it is, in robust standard deviations above the median row.';
COMMENT ON COLUMN public.audit_outliers.flagged IS 'Whether it passes the threshold. The other entries are only next in rank.';
COMMENT ON COLUMN public.audit_outliers.cell_columns IS 'The columns that account for much of its distance from its neighbours. NULL if none stands out.';
COMMENT ON COLUMN public.audit_outliers.cell_values IS 'Its values in those columns.';
COMMENT ON COLUMN public.audit_outliers.cell_typical_values IS 'Its neighbours'' median or most frequent value in those columns.';
COMMENT ON COLUMN public.audit_outliers.neighbour_rows IS 'Its nearest rows, nearest first.';

CREATE VIEW public.audit_duplicates AS
SELECT g.audit_id, a.dataset_id, g.rank, g.row_indexes, g.row_count, g.distance, g.label_conflict, g.flagged
FROM store.audit_duplicates g JOIN store.audits a ON a.id = g.audit_id;

COMMENT ON VIEW public.audit_duplicates IS 'Each audit''s ranked list of groups of identical or nearly identical rows.';
COMMENT ON COLUMN public.audit_duplicates.audit_id IS 'The audit''s id.';
COMMENT ON COLUMN public.audit_duplicates.dataset_id IS 'The dataset''s id.';
COMMENT ON COLUMN public.audit_duplicates.rank IS 'The group''s rank, from 1.';
COMMENT ON COLUMN public.audit_duplicates.row_indexes IS 'Up to 1,000 of its rows, starting with the one to keep.';
COMMENT ON COLUMN public.audit_duplicates.row_count IS 'The number of rows in the group.';
COMMENT ON COLUMN public.audit_duplicates.distance IS 'The largest distance from a member to its nearest other member. 0 if all are identical.';
COMMENT ON COLUMN public.audit_duplicates.label_conflict IS 'Whether its rows have different labels.';
COMMENT ON COLUMN public.audit_duplicates.flagged IS 'Whether it passes the threshold, and chance does not explain it.';

CREATE VIEW public.audit_leaks AS
SELECT l.audit_id, a.dataset_id, a.test_dataset_id, l.rank, l.row_index, l.test_row_index, l.distance, l.flagged
FROM store.audit_leaks l JOIN store.audits a ON a.id = l.audit_id;

COMMENT ON VIEW public.audit_leaks IS 'Each audit''s ranked list of test rows that are in the training data.';
COMMENT ON COLUMN public.audit_leaks.audit_id IS 'The audit''s id.';
COMMENT ON COLUMN public.audit_leaks.dataset_id IS 'The dataset''s id.';
COMMENT ON COLUMN public.audit_leaks.test_dataset_id IS 'The id of the test data, if it is still stored.';
COMMENT ON COLUMN public.audit_leaks.rank IS 'The pair''s rank, from 1.';
COMMENT ON COLUMN public.audit_leaks.row_index IS 'The training row''s index in the dataset, from 0.';
COMMENT ON COLUMN public.audit_leaks.test_row_index IS 'The test row''s index in the test data, from 0.';
COMMENT ON COLUMN public.audit_leaks.distance IS 'The Euclidean distance between their features.';
COMMENT ON COLUMN public.audit_leaks.flagged IS 'Whether it passes the threshold, and chance does not explain it.';

CREATE VIEW public.audit_rows AS
SELECT c.audit_id, a.dataset_id, c.first_row + r.ordinal::integer - 1 AS row_index, r.flags = 0 AS keep,
    r.flags & 1 <> 0 AS is_label_issue, r.flags & 2 <> 0 AS is_outlier, r.flags & 4 <> 0 AS is_duplicate, r.flags & 8 <> 0 AS is_leak,
    r.flags & 16 <> 0 AS is_empty,
    nullif(r.label_score, 'NaN') AS label_score, nullif(r.suggested_label, '') AS suggested_label, nullif(r.outlier_score, 'NaN') AS outlier_score,
    nullif(r.nearest_row, -1) AS nearest_row, nullif(r.nearest_distance, 'NaN') AS nearest_distance,
    nullif(r.duplicate_group, -1) AS duplicate_group, nullif(r.leaked_test_row, -1) AS leaked_test_row
FROM store.audit_score_chunks c
JOIN store.audits a ON a.id = c.audit_id
-- In a select list, unnest streams its rows. In FROM, it would first copy each array to a tuplestore.
CROSS JOIN LATERAL (
    SELECT generate_series(1, cardinality(c.flags)) AS ordinal, unnest(c.flags) AS flags, unnest(c.label_scores) AS label_score,
        unnest(c.suggested_labels) AS suggested_label, unnest(c.outlier_scores) AS outlier_score, unnest(c.nearest_rows) AS nearest_row,
        unnest(c.nearest_distances) AS nearest_distance, unnest(c.duplicate_groups) AS duplicate_group, unnest(c.leaked_test_rows) AS leaked_test_row
) r;

COMMENT ON VIEW public.audit_rows IS 'Each audit''s flags and scores for every row of its dataset. A score that does not apply is NULL. Filter by audit_id.';
COMMENT ON COLUMN public.audit_rows.audit_id IS 'The audit''s id.';
COMMENT ON COLUMN public.audit_rows.dataset_id IS 'The dataset''s id.';
COMMENT ON COLUMN public.audit_rows.row_index IS 'The row''s index in the dataset, from 0.';
COMMENT ON COLUMN public.audit_rows.keep IS 'Whether all of the next five columns are false.';
COMMENT ON COLUMN public.audit_rows.is_label_issue IS 'Whether its label is flagged.';
COMMENT ON COLUMN public.audit_rows.is_outlier IS 'Whether it is flagged as an outlier.';
COMMENT ON COLUMN public.audit_rows.is_duplicate IS 'Whether it is in a flagged group of duplicates, and is not the group''s row to keep.';
COMMENT ON COLUMN public.audit_rows.is_leak IS 'Whether a flagged test row repeats it.';
COMMENT ON COLUMN public.audit_rows.is_empty IS 'Whether it has no values, and so was not audited.';
COMMENT ON COLUMN public.audit_rows.label_score IS 'As audit_label_issues.score.';
COMMENT ON COLUMN public.audit_rows.suggested_label IS 'The likeliest class other than its label, or the predicted number.';
COMMENT ON COLUMN public.audit_rows.outlier_score IS 'As audit_outliers.score.';
COMMENT ON COLUMN public.audit_rows.nearest_row IS 'The row_index of the nearest other row.';
COMMENT ON COLUMN public.audit_rows.nearest_distance IS 'The Euclidean distance to that row, between their features.';
COMMENT ON COLUMN public.audit_rows.duplicate_group IS 'If it is in a flagged group of duplicates, the row_index of the group''s row to keep.';
COMMENT ON COLUMN public.audit_rows.leaked_test_row IS 'The index of the nearest flagged test row that repeats it.';
