-- +goose Up

-- A test that is done and has no evidence was stored when the verdict was one MMD test, whose p-value is p_value.
ALTER TABLE store.two_samples
    ADD alpha           double precision NOT NULL DEFAULT 0.05 CHECK (alpha > 0 AND alpha < 1),
    ADD min_effect      double precision NOT NULL DEFAULT 0 CHECK (min_effect BETWEEN 0 AND 1),
    ADD ignored_columns text[],
    ADD mmd_p_value     double precision CHECK (mmd_p_value > 0 AND mmd_p_value <= 1),
    ADD effect          double precision CHECK (effect >= 0),
    ADD evidence        jsonb, -- {kind, column, gamma_multiple, description}
    ADD schema_changes  jsonb; -- [{column, change, side, description}]

ALTER TABLE store.two_sample_columns
    ADD is_label    boolean NOT NULL DEFAULT false,
    ADD test        text NOT NULL DEFAULT '', -- '' in a test without evidence
    ADD effect      double precision NOT NULL DEFAULT 0,
    ADD description text NOT NULL DEFAULT '',
    ADD bins        jsonb; -- [{label, a_rows, b_rows}]

-- Tests of many batches against one reference. Deleting the reference deletes the series.
CREATE TABLE store.series (
    kind            text NOT NULL DEFAULT 'series',
    id              bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    dataset_id      bigint NOT NULL REFERENCES store.datasets ON DELETE CASCADE, -- the reference
    reference_level text NOT NULL, -- '' if the reference is the whole dataset
    reference_rows  integer NOT NULL CHECK (reference_rows > 1),
    split_column    text NOT NULL, -- '' if each batch is a whole dataset
    split_period    text NOT NULL CHECK (split_period IN ('', 'day', 'week', 'month')),
    kernel          text NOT NULL,
    gamma_asked     double precision NOT NULL CHECK (gamma_asked > 0 AND gamma_asked < 'Infinity'),
    gamma_relative  boolean NOT NULL,
    scale           store.scale NOT NULL,
    permutations    integer NOT NULL CHECK (permutations > 0),
    seed            numeric(20) NOT NULL CHECK (seed >= 0),
    alpha           double precision NOT NULL CHECK (alpha > 0 AND alpha < 1),
    min_effect      double precision NOT NULL CHECK (min_effect BETWEEN 0 AND 1),
    ignored_columns text[]
) INHERITS (store.tasks);

CREATE INDEX series_reference ON store.series (dataset_id);
CREATE INDEX series_job ON store.series (job_id) WHERE job_id IS NOT NULL;

-- A batch is pending until it has a p_value or an error. Its result outlives its dataset.
CREATE TABLE store.series_batches (
    series_id      bigint NOT NULL REFERENCES store.series ON DELETE CASCADE,
    batch          integer NOT NULL CHECK (batch > 0),
    dataset_id     bigint REFERENCES store.datasets ON DELETE SET NULL,
    dataset_name   text NOT NULL, -- when the batch joined
    level          text NOT NULL, -- '' for a whole dataset or, in a series with a split_column, for the rows that have no value in it
    row_count      integer NOT NULL CHECK (row_count > 0),
    created_at     timestamptz NOT NULL DEFAULT now(),

    p_value        double precision CHECK (p_value > 0 AND p_value <= 1), -- not corrected for the number of batches
    effect         double precision CHECK (effect >= 0),
    evidence       jsonb,
    schema_changes jsonb,
    gamma          double precision,
    mmd2           double precision,
    notes          text[],
    seconds        double precision,
    error          text,
    PRIMARY KEY (series_id, batch),
    CONSTRAINT result_is_whole CHECK (num_nulls(p_value, effect, evidence, gamma, mmd2, seconds) IN (0, 6)),
    CONSTRAINT error_has_no_result CHECK (error IS NULL OR p_value IS NULL)
);

CREATE INDEX series_batches_dataset ON store.series_batches (dataset_id);

CREATE TABLE store.series_columns (
    series_id   bigint NOT NULL,
    batch       integer NOT NULL,
    rank        integer NOT NULL CHECK (rank > 0),
    name        text NOT NULL,
    condition   text NOT NULL,
    a_share     double precision NOT NULL CHECK (a_share BETWEEN 0 AND 1),
    b_share     double precision NOT NULL CHECK (b_share BETWEEN 0 AND 1),
    p_value     double precision NOT NULL CHECK (p_value BETWEEN 0 AND 1), -- not corrected for the number of batches
    is_label    boolean NOT NULL,
    test        text NOT NULL,
    effect      double precision NOT NULL,
    description text NOT NULL,
    bins        jsonb,
    PRIMARY KEY (series_id, batch, rank),
    FOREIGN KEY (series_id, batch) REFERENCES store.series_batches ON DELETE CASCADE
);

CREATE OR REPLACE VIEW public.two_samples AS
SELECT t.id, t.dataset_id AS a_dataset_id, a.name AS a_dataset, t.b_dataset_id, b.name AS b_dataset, t.status,
    t.kernel, CASE WHEN t.gamma_relative THEN t.gamma ELSE t.gamma_asked END AS gamma,
    CASE WHEN t.gamma_relative THEN t.gamma_asked END AS gamma_multiple, t.scale::text AS scale, t.permutations, t.seed,
    t.mmd2, t.p_value, t.notes, t.backend, t.device, t.fallback, t.version, t.seconds,
    CASE t.status WHEN 'running' THEN coalesce(p.fraction, 0) END AS progress, t.error, t.created_at, t.started_at, t.finished_at,
    t.alpha, t.min_effect, t.ignored_columns, t.p_value <= t.alpha AND coalesce(t.effect, 0) >= t.min_effect AS differ, t.effect,
    t.evidence ->> 'kind' AS evidence, t.evidence ->> 'column' AS evidence_column, t.evidence ->> 'description' AS evidence_description,
    t.schema_changes, coalesce(t.mmd_p_value, t.p_value) AS mmd_p_value
FROM store.two_samples t
JOIN store.datasets a ON a.id = t.dataset_id
JOIN store.datasets b ON b.id = t.b_dataset_id
LEFT JOIN store.progress p ON p.job_id = t.job_id;

COMMENT ON COLUMN public.two_samples.permutations IS 'The least number of random splits of the pooled rows that was asked for.';
COMMENT ON COLUMN public.two_samples.p_value IS 'The p-value of all evidence together. It equals mmd_p_value in a single-kernel test.';
COMMENT ON COLUMN public.two_samples.alpha IS 'The false alarm rate: the largest p-value that counts as a difference.';
COMMENT ON COLUMN public.two_samples.min_effect IS 'The smallest effect that counts as a difference.';
COMMENT ON COLUMN public.two_samples.ignored_columns IS 'The columns that were left out, or NULL.';
COMMENT ON COLUMN public.two_samples.differ IS 'The verdict: whether p_value is at most alpha and effect is at least min_effect.';
COMMENT ON COLUMN public.two_samples.effect IS 'The size of the change, from 0 to 1: at least this share of the rows changed. NULL in a single-kernel test.';
COMMENT ON COLUMN public.two_samples.evidence IS 'What decided the verdict, or came closest: schema, column, label, correlation or kernel. NULL in a single-kernel test, which an earlier release stored.';
COMMENT ON COLUMN public.two_samples.evidence_column IS 'The column that the evidence concerns, or NULL.';
COMMENT ON COLUMN public.two_samples.evidence_description IS 'A sentence that states the change and its size.';
COMMENT ON COLUMN public.two_samples.schema_changes IS 'The columns that a side lacks, has only empty or has in another type, as an array of {column, change, side, description}, or NULL.';
COMMENT ON COLUMN public.two_samples.mmd_p_value IS 'The share of all splits, the true one included, whose MMD² under this kernel and gamma is at least mmd2.';

CREATE OR REPLACE VIEW public.two_sample_columns AS
SELECT c.test_id, c.rank, c.name, c.condition, c.a_share, c.b_share, c.p_value,
    c.is_label, nullif(c.test, '') AS test, CASE WHEN c.test <> '' THEN c.effect END AS effect, nullif(c.description, '') AS description, c.bins
FROM store.two_sample_columns c;

COMMENT ON VIEW public.two_sample_columns IS 'How far each column alone, the label included, tells the sides of a two-sample test apart.';
COMMENT ON COLUMN public.two_sample_columns.p_value IS 'The column''s p-value, which allows for everything else that was tested.';
COMMENT ON COLUMN public.two_sample_columns.is_label IS 'Whether the column is the label.';
COMMENT ON COLUMN public.two_sample_columns.test IS 'What differs most surely: location, spread, shape, tail, level or missing. NULL in a single-kernel test, as are the columns below.';
COMMENT ON COLUMN public.two_sample_columns.effect IS 'The Kolmogorov-Smirnov distance of numbers, or the total variation distance of levels.';
COMMENT ON COLUMN public.two_sample_columns.description IS 'The change in the column''s own units.';
COMMENT ON COLUMN public.two_sample_columns.bins IS 'Both sides'' histograms, as an array of {label, a_rows, b_rows}.';

CREATE VIEW public.drift_series AS
SELECT s.id, s.dataset_id AS reference_dataset_id, d.name AS reference_dataset, nullif(s.reference_level, '') AS reference_level, s.reference_rows,
    nullif(s.split_column, '') AS split_column, nullif(s.split_period, '') AS split_period, s.status, s.alpha, s.min_effect, s.ignored_columns,
    s.kernel, s.scale::text AS scale, s.permutations, s.seed, s.error, s.created_at, s.finished_at
FROM store.series s
JOIN store.datasets d ON d.id = s.dataset_id;

COMMENT ON VIEW public.drift_series IS 'One row for each series of batches that are tested against one reference, with its settings.';
COMMENT ON COLUMN public.drift_series.id IS 'The number of the series.';
COMMENT ON COLUMN public.drift_series.reference_dataset_id IS 'The id of the dataset that holds the reference.';
COMMENT ON COLUMN public.drift_series.reference_dataset IS 'Its name.';
COMMENT ON COLUMN public.drift_series.reference_level IS 'The level or period of split_column whose rows are the reference. NULL if the whole dataset is.';
COMMENT ON COLUMN public.drift_series.reference_rows IS 'The number of rows in the reference.';
COMMENT ON COLUMN public.drift_series.split_column IS 'The column that divides a dataset into batches. NULL if each dataset is one batch.';
COMMENT ON COLUMN public.drift_series.split_period IS 'One of day, week and month if split_column holds dates. NULL for a batch for each level.';
COMMENT ON COLUMN public.drift_series.status IS 'One of queued, running, done, failed and cancelled. A new batch queues the series again.';
COMMENT ON COLUMN public.drift_series.alpha IS 'The false alarm rate of all batches together.';
COMMENT ON COLUMN public.drift_series.min_effect IS 'The smallest effect that counts as drift.';
COMMENT ON COLUMN public.drift_series.ignored_columns IS 'The columns that are left out, or NULL.';
COMMENT ON COLUMN public.drift_series.kernel IS 'The kernel of each batch''s mmd2.';
COMMENT ON COLUMN public.drift_series.scale IS 'How values become features.';
COMMENT ON COLUMN public.drift_series.permutations IS 'The least number of random splits for each batch.';
COMMENT ON COLUMN public.drift_series.seed IS 'The seed of those splits.';
COMMENT ON COLUMN public.drift_series.error IS 'Why it failed. NULL unless it did.';
COMMENT ON COLUMN public.drift_series.created_at IS 'When it was started.';
COMMENT ON COLUMN public.drift_series.finished_at IS 'When work on it last ended, or NULL.';

-- Holm's correction, as in model.CorrectPValues. It is not stored, because every new batch changes it.
CREATE VIEW public.drift_batches AS
SELECT b.series_id, b.batch, b.dataset_id, coalesce(d.name, b.dataset_name) AS dataset, nullif(b.level, '') AS level, b.row_count,
    b.corrected_p_value <= s.alpha AND b.effect >= s.min_effect AS differ, b.corrected_p_value AS p_value, b.p_value AS uncorrected_p_value, b.effect,
    b.evidence ->> 'kind' AS evidence, b.evidence ->> 'column' AS evidence_column, b.evidence ->> 'description' AS evidence_description,
    b.schema_changes, b.gamma, b.mmd2, b.notes, b.error, b.created_at
FROM (
    SELECT ranked.*,
        CASE WHEN ranked.p_value IS NOT NULL THEN
            least(1, max(ranked.multiplier * ranked.p_value) OVER (PARTITION BY ranked.series_id ORDER BY ranked.p_value))
        END AS corrected_p_value
    FROM (
        SELECT stored.*, count(stored.p_value) OVER (PARTITION BY stored.series_id ORDER BY stored.p_value DESC) AS multiplier
        FROM store.series_batches stored
    ) ranked
) b
JOIN store.series s ON s.id = b.series_id
LEFT JOIN store.datasets d ON d.id = b.dataset_id;

COMMENT ON VIEW public.drift_batches IS 'One row for each batch of a series. Its results are NULL until it is tested. Filter by series_id.';
COMMENT ON COLUMN public.drift_batches.series_id IS 'The id of the series.';
COMMENT ON COLUMN public.drift_batches.batch IS 'From 1, in the order in which the batches joined.';
COMMENT ON COLUMN public.drift_batches.dataset_id IS 'The id of the dataset that holds its rows. NULL once that is deleted.';
COMMENT ON COLUMN public.drift_batches.dataset IS 'Its name.';
COMMENT ON COLUMN public.drift_batches.level IS 'The batch''s level or period in split_column. NULL for a whole dataset, and for the rows that have no value there.';
COMMENT ON COLUMN public.drift_batches.row_count IS 'The number of rows in the batch.';
COMMENT ON COLUMN public.drift_batches.differ IS 'The verdict: whether p_value is at most alpha and effect is at least min_effect.';
COMMENT ON COLUMN public.drift_batches.p_value IS 'The p-value, corrected by Holm''s method for the number of tested batches. It can rise when a batch joins.';
COMMENT ON COLUMN public.drift_batches.uncorrected_p_value IS 'The p-value of this batch alone.';
COMMENT ON COLUMN public.drift_batches.effect IS 'The size of the change, from 0 to 1: at least this share of the rows changed.';
COMMENT ON COLUMN public.drift_batches.evidence IS 'As in two_samples.';
COMMENT ON COLUMN public.drift_batches.evidence_column IS 'As in two_samples.';
COMMENT ON COLUMN public.drift_batches.evidence_description IS 'As in two_samples. A is the reference, and B is the batch.';
COMMENT ON COLUMN public.drift_batches.schema_changes IS 'As in two_samples.';
COMMENT ON COLUMN public.drift_batches.gamma IS 'The gamma of mmd2.';
COMMENT ON COLUMN public.drift_batches.mmd2 IS 'The unbiased MMD² from the reference, under the scale and gamma that are fitted to the reference.';
COMMENT ON COLUMN public.drift_batches.notes IS 'Sentences on what was left out, converted or doubtful, or NULL.';
COMMENT ON COLUMN public.drift_batches.error IS 'Why the batch could not be tested, or NULL.';
COMMENT ON COLUMN public.drift_batches.created_at IS 'When it joined the series.';

CREATE VIEW public.drift_batch_columns AS
SELECT c.series_id, c.batch, c.rank, c.name, c.is_label, c.test, c.effect, least(1, c.p_value * (b.p_value / b.uncorrected_p_value)) AS p_value,
    c.description, c.condition, c.a_share, c.b_share, c.bins
FROM store.series_columns c
JOIN public.drift_batches b ON (b.series_id, b.batch) = (c.series_id, c.batch);

COMMENT ON VIEW public.drift_batch_columns IS 'How far each column of a batch is from the reference, for up to 200 leading columns of each batch. Filter by series_id.';
COMMENT ON COLUMN public.drift_batch_columns.series_id IS 'The id of the series.';
COMMENT ON COLUMN public.drift_batch_columns.batch IS 'The batch''s number.';
COMMENT ON COLUMN public.drift_batch_columns.rank IS 'From 1, for the column that differs most surely.';
COMMENT ON COLUMN public.drift_batch_columns.name IS 'The column''s name in the reference.';
COMMENT ON COLUMN public.drift_batch_columns.is_label IS 'Whether the column is the label.';
COMMENT ON COLUMN public.drift_batch_columns.test IS 'As in two_sample_columns.';
COMMENT ON COLUMN public.drift_batch_columns.effect IS 'As in two_sample_columns.';
COMMENT ON COLUMN public.drift_batch_columns.p_value IS 'The column''s p-value, multiplied by the same correction as that of its batch.';
COMMENT ON COLUMN public.drift_batch_columns.description IS 'As in two_sample_columns. A is the reference, and B is the batch.';
COMMENT ON COLUMN public.drift_batch_columns.condition IS 'As in two_sample_columns.';
COMMENT ON COLUMN public.drift_batch_columns.a_share IS 'The share of the reference''s rows that meet the condition.';
COMMENT ON COLUMN public.drift_batch_columns.b_share IS 'The share of the batch''s rows that do.';
COMMENT ON COLUMN public.drift_batch_columns.bins IS 'As in two_sample_columns, for the 12 leading columns. NULL for the rest.';
