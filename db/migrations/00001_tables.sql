-- Every table is in the schema store, beside River's and goose's. The schema public holds only the documented views.
--
-- PostgreSQL's text cannot hold NUL or invalid UTF-8. In cells, labels and column names each such byte, and each byte of
-- U+FFFD itself, is written as U+FFFD and two hexadecimal digits.

-- +goose Up

CREATE DOMAIN store.scale AS text CHECK (VALUE IN ('pixel', 'standard', 'none', 'unit'));

CREATE TABLE store.datasets (
    id              bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name            text NOT NULL UNIQUE CHECK (char_length(name) BETWEEN 1 AND 200),
    content_hash    bytea NOT NULL CHECK (octet_length(content_hash) = 32),
    created_at      timestamptz NOT NULL DEFAULT now(),
    row_count       integer NOT NULL CHECK (row_count > 0),
    chunk_rows      integer NOT NULL CHECK (chunk_rows > 0),
    size_bytes      bigint NOT NULL CHECK (size_bytes >= 0), -- before compression
    feature_count   integer NOT NULL CHECK (feature_count > 0),
    missing_cells   bigint NOT NULL CHECK (missing_cells >= 0),
    identical_rows  boolean NOT NULL,
    default_scale   store.scale NOT NULL,
    array_precision text CHECK (array_precision IN ('uint8', 'float32', 'float64')),
    array_shape     integer[] CHECK (0 < ALL (array_shape)),
    array_width     integer NOT NULL CHECK (array_width >= 0),
    image_height    integer CHECK (image_height > 0),
    image_width     integer CHECK (image_width > 0),
    image_channels  integer CHECK (image_channels IN (1, 3)),
    image_black     double precision,
    image_white     double precision,
    class_labels    text[],
    class_sizes     integer[],
    is_sample       boolean NOT NULL,
    has_thumbnails  boolean NOT NULL,
    CONSTRAINT array_is_whole CHECK ((array_precision IS NULL) = (array_width = 0)),
    CONSTRAINT image_is_whole CHECK (num_nulls(image_height, image_width, image_channels, image_black, image_white) IN (0, 5)),
    CONSTRAINT classes_are_whole CHECK (cardinality(class_labels) IS NOT DISTINCT FROM cardinality(class_sizes))
);

-- Not unique: a user may ask for the same content under a second name.
CREATE INDEX datasets_content ON store.datasets (content_hash);

CREATE TABLE store.dataset_columns (
    dataset_id    bigint NOT NULL REFERENCES store.datasets ON DELETE CASCADE,
    ordinal       integer NOT NULL CHECK (ordinal > 0),
    name          text NOT NULL,
    role          text NOT NULL CHECK (role IN ('feature', 'category', 'label', 'id', 'ignored')),
    slot          integer NOT NULL CHECK (slot > 0), -- its place in a row of numbers, for a feature, or else of texts
    missing_cells integer NOT NULL CHECK (missing_cells >= 0),
    level_count   integer NOT NULL CHECK (level_count >= 0),
    PRIMARY KEY (dataset_id, ordinal)
);

-- A chunk is chunk_rows consecutive rows, or fewer at the end. It is small, so that one row is cheap to reach, and it is
-- PostgreSQL that compresses it, so that SQL can read it. Numbers are bytes, which load far faster than SQL arrays.
CREATE TABLE store.dataset_chunks (
    dataset_id  bigint NOT NULL REFERENCES store.datasets ON DELETE CASCADE,
    first_row   integer NOT NULL CHECK (first_row >= 0),
    row_count   integer NOT NULL CHECK (row_count > 0),
    elements    bytea NOT NULL,  -- the array, row by row, little-endian in array_precision
    numbers     bytea NOT NULL,  -- the feature columns, row by row, little-endian float64
    texts       text[] NOT NULL, -- the other columns, as texts[row][slot]
    source_rows integer[] CHECK (cardinality(source_rows) = row_count), -- NULL unless the dataset is a sample
    PRIMARY KEY (dataset_id, first_row),
    CONSTRAINT rows_are_whole CHECK (
        octet_length(elements) % row_count = 0 AND octet_length(numbers) % (8 * row_count) = 0
        AND coalesce(array_length(texts, 1), row_count) = row_count
    )
);

-- +goose StatementBegin
DO $$
BEGIN
    ALTER TABLE store.dataset_chunks
        ALTER elements SET COMPRESSION lz4, ALTER numbers SET COMPRESSION lz4, ALTER texts SET COMPRESSION lz4;
EXCEPTION WHEN feature_not_supported THEN
    NULL; -- A server built without lz4 keeps its own, slower compression.
END
$$;
-- +goose StatementEnd

-- Pictures that a row's values do not draw. They are apart from the chunks, since a run reads every chunk and no thumbnail.
CREATE TABLE store.thumbnails (
    dataset_id bigint NOT NULL REFERENCES store.datasets ON DELETE CASCADE,
    row_index  integer NOT NULL CHECK (row_index >= 0),
    picture    bytea NOT NULL, -- a PNG or a JPEG
    PRIMARY KEY (dataset_id, row_index)
);

-- Pictures are compressed already.
ALTER TABLE store.thumbnails ALTER picture SET STORAGE EXTERNAL;

-- The statistics that give any row of a dataset its features.
CREATE TABLE store.scalers (
    dataset_id   bigint NOT NULL REFERENCES store.datasets ON DELETE CASCADE,
    scale        store.scale NOT NULL,
    means        double precision[],
    deviations   double precision[],
    levels       text[], -- of every category, end to end
    level_counts integer[],
    PRIMARY KEY (dataset_id, scale),
    CONSTRAINT moments_are_whole CHECK (cardinality(means) IS NOT DISTINCT FROM cardinality(deviations)),
    CONSTRAINT levels_are_whole CHECK ((levels IS NULL) = (level_counts IS NULL))
);

-- The runs of one request. They share their features, so one job computes their distances once.
CREATE TABLE store.sweeps (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    dataset_id bigint NOT NULL REFERENCES store.datasets ON DELETE CASCADE,
    scale      store.scale NOT NULL,
    UNIQUE (dataset_id, scale, id)
);

-- The columns that lists filter and sort by come first, where a scan reaches them soonest.
CREATE TABLE store.runs (
    id               bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    sweep_id         bigint NOT NULL,
    dataset_id       bigint NOT NULL,
    created_at       timestamptz NOT NULL DEFAULT now(),
    prototype_count  integer NOT NULL CHECK (prototype_count > 0),
    criticism_count  integer NOT NULL CHECK (criticism_count >= 0),
    gamma            double precision CHECK (gamma > 0 AND gamma < 'Infinity'), -- as resolved
    mmd2             double precision,
    coverage         double precision CHECK (coverage >= 0),
    accuracy         double precision CHECK (accuracy BETWEEN 0 AND 1),
    features_seconds double precision CHECK (features_seconds >= 0),
    means_seconds    double precision CHECK (means_seconds >= 0),
    picks_seconds    double precision CHECK (picks_seconds >= 0),
    status           text NOT NULL DEFAULT 'queued' CHECK (status IN ('queued', 'running', 'done', 'failed', 'cancelled')),
    kernel           text NOT NULL CHECK (kernel IN ('rbf', 'matern12', 'matern32', 'matern52', 'cauchy', 'imq')),
    method           text NOT NULL CHECK (method IN ('mmd-critic')),
    name             text NOT NULL DEFAULT '' CHECK (char_length(name) <= 200),
    search_text      text NOT NULL GENERATED ALWAYS AS (lower(name || E'\n' || note)) STORED,
    note             text NOT NULL DEFAULT '' CHECK (char_length(note) <= 10000),

    gamma_asked      double precision NOT NULL CHECK (gamma_asked > 0 AND gamma_asked < 'Infinity'),
    gamma_relative   boolean NOT NULL, -- gamma_asked is a multiple of the automatic gamma
    scale            store.scale NOT NULL,
    criticism_rule   text NOT NULL CHECK (criticism_rule IN ('diverse')),
    backend_asked    text NOT NULL CHECK (backend_asked IN ('auto', 'cpu', 'cuda')),

    mean_kernel      double precision,
    degeneracy       text CHECK (degeneracy IN ('too-large', 'too-small')),
    recomputed_rows  integer CHECK (recomputed_rows >= 0),
    backend          text,
    device           text,
    version          text,
    fallback         text CHECK (fallback IS NULL OR (fallback <> '' AND status = 'done')),
    arbitrary_criticisms integer CHECK (arbitrary_criticisms BETWEEN 0 AND criticism_count),

    -- Only this River job may work the run, so giving the run to another job shuts out a worker that was taken for dead.
    -- It is no foreign key, since River deletes old jobs.
    job_id           bigint,
    rescues          integer NOT NULL DEFAULT 0 CHECK (rescues >= 0),
    error            text,
    started_at       timestamptz,
    finished_at      timestamptz,

    FOREIGN KEY (dataset_id, scale, sweep_id) REFERENCES store.sweeps (dataset_id, scale, id) ON DELETE CASCADE,
    CONSTRAINT unfinished_has_job CHECK ((status IN ('queued', 'running')) = (job_id IS NOT NULL)),
    CONSTRAINT finished_has_time CHECK ((job_id IS NULL) = (finished_at IS NOT NULL)),
    CONSTRAINT failed_has_error CHECK ((status = 'failed') = (error IS NOT NULL)),
    CONSTRAINT done_has_gamma CHECK (status <> 'done' OR gamma IS NOT NULL),
    CONSTRAINT done_has_outcome CHECK (
        num_nulls(
            mmd2, mean_kernel, coverage, recomputed_rows, arbitrary_criticisms, backend, device, version,
            features_seconds, means_seconds, picks_seconds
        ) = CASE status WHEN 'done' THEN 0 ELSE 11 END
    )
);

CREATE INDEX runs_newest ON store.runs (sweep_id DESC, id);
CREATE INDEX runs_dataset ON store.runs (dataset_id, sweep_id DESC, id) INCLUDE (created_at, gamma, status, kernel, method); -- counts too
CREATE INDEX runs_job ON store.runs (job_id) WHERE job_id IS NOT NULL;

-- How far each job at work has got. A job that stops reporting is taken for dead.
CREATE TABLE store.progress (
    job_id      bigint PRIMARY KEY,
    step        text NOT NULL,
    fraction    double precision NOT NULL CHECK (fraction BETWEEN 0 AND 1),
    reported_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE store.prototypes (
    run_id       bigint NOT NULL REFERENCES store.runs ON DELETE CASCADE,
    rank         integer NOT NULL CHECK (rank > 0),
    row_index    integer NOT NULL CHECK (row_index >= 0),
    label        text NOT NULL,
    witness      double precision NOT NULL,
    mmd2         double precision NOT NULL,
    member_count integer NOT NULL,
    member_rows  integer[] NOT NULL, -- nearest first, so that a page of them is a slice
    PRIMARY KEY (run_id, rank),
    UNIQUE (run_id, row_index),
    CONSTRAINT members_are_counted CHECK (member_count = cardinality(member_rows))
);

-- Shuffled row numbers do not compress.
ALTER TABLE store.prototypes ALTER member_rows SET STORAGE EXTERNAL;

CREATE TABLE store.criticisms (
    run_id      bigint NOT NULL REFERENCES store.runs ON DELETE CASCADE,
    rank        integer NOT NULL CHECK (rank > 0),
    row_index   integer NOT NULL CHECK (row_index >= 0),
    label       text NOT NULL,
    witness     double precision NOT NULL,
    nearest_row integer NOT NULL,
    distance    double precision NOT NULL CHECK (distance >= 0),
    PRIMARY KEY (run_id, rank),
    UNIQUE (run_id, row_index),
    FOREIGN KEY (run_id, nearest_row) REFERENCES store.prototypes (run_id, row_index) ON DELETE CASCADE
);

CREATE INDEX criticisms_nearest ON store.criticisms (run_id, nearest_row);

-- The scores of 500 consecutive rows fill one page, uncompressed, so any row's score costs one page to read.
-- A distance needs double precision for its range: features may reach 1e100.
CREATE TABLE store.score_chunks (
    run_id       bigint NOT NULL REFERENCES store.runs ON DELETE CASCADE,
    first_row    integer NOT NULL CHECK (first_row >= 0 AND first_row % 500 = 0),
    witnesses    real[] NOT NULL CHECK (cardinality(witnesses) BETWEEN 1 AND 500),
    nearest_rows integer[] NOT NULL,
    distances    double precision[] NOT NULL,
    PRIMARY KEY (run_id, first_row),
    CONSTRAINT rows_are_whole CHECK (cardinality(nearest_rows) = cardinality(witnesses) AND cardinality(distances) = cardinality(witnesses))
) WITH (toast_tuple_target = 8160);

-- The witness of all rows, counted in equal bins from low to high.
CREATE TABLE store.histograms (
    run_id bigint PRIMARY KEY REFERENCES store.runs ON DELETE CASCADE,
    low    double precision NOT NULL,
    high   double precision NOT NULL CHECK (high >= low),
    counts integer[] NOT NULL
);
