-- What SQL users see. docs/sql.md repeats every comment, and a test holds it to them.
--
-- Each view is a plain join, which the planner flattens into the user's query. So a filter on a run or a dataset reaches the
-- tables' indexes, and a costly column is computed only for the rows that are returned.

-- +goose Up

-- Reads little-endian numbers of the given precision, exactly. NaN is missing, and so NULL.
-- It runs as the user who queries a view, and so must name nothing in this schema.
-- +goose StatementBegin
CREATE FUNCTION store.decode_numbers(bytes bytea, format text) RETURNS double precision[]
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
DECLARE
    size          constant integer := CASE format WHEN 'uint8' THEN 1 WHEN 'float32' THEN 4 ELSE 8 END;
    fraction_bits constant integer := CASE size WHEN 4 THEN 23 ELSE 52 END;
    bias          constant integer := CASE size WHEN 4 THEN 127 ELSE 1023 END;
    leading_one   constant bigint := 1::bigint << fraction_bits;
    numbers       double precision[] := '{}';
    word          bigint;
    exponent      integer;
BEGIN
    IF size = 1 THEN
        RETURN ARRAY(SELECT get_byte(bytes, i) FROM generate_series(0, length(bytes) - 1) i);
    END IF;
    FOR at IN 0 .. length(bytes) - 1 BY size LOOP
        word := get_byte(bytes, at) + (get_byte(bytes, at + 1) << 8) + (get_byte(bytes, at + 2) << 16) + (get_byte(bytes, at + 3)::bigint << 24);
        IF size = 8 THEN
            word := word + (get_byte(bytes, at + 4)::bigint << 32) + (get_byte(bytes, at + 5)::bigint << 40)
                + (get_byte(bytes, at + 6)::bigint << 48) + (get_byte(bytes, at + 7)::bigint << 56);
        END IF;
        exponent := (word >> fraction_bits) & (2 * bias + 1);
        numbers[at / size + 1] := CASE WHEN exponent <= 2 * bias THEN
            ((word & (leading_one - 1)) + least(exponent, 1) * leading_one)
            * power(2::double precision, greatest(exponent, 1) - bias - fraction_bits)
            * (1 - 2 * get_bit(bytes, 8 * (at + size) - 1))
        END;
    END LOOP;
    RETURN numbers;
END
$$;
-- +goose StatementEnd

CREATE VIEW public.datasets AS
SELECT d.id, d.name, d.row_count, d.feature_count, d.missing_cells,
    coalesce(cardinality(d.class_sizes), 0) AS class_count,
    (SELECT jsonb_object_agg(c.name, c.role) FROM store.dataset_columns c WHERE c.dataset_id = d.id) AS column_roles,
    d.array_precision, d.array_shape, d.image_height IS NOT NULL OR d.has_thumbnails AS is_images,
    d.default_scale::text AS default_scale, d.size_bytes, d.created_at, d.is_sample
FROM store.datasets d;

COMMENT ON VIEW public.datasets IS 'One row for each stored dataset.';
COMMENT ON COLUMN public.datasets.id IS 'The dataset''s number, as in the dashboard''s address.';
COMMENT ON COLUMN public.datasets.name IS 'Its name, which no other dataset has.';
COMMENT ON COLUMN public.datasets.row_count IS 'The number of rows.';
COMMENT ON COLUMN public.datasets.feature_count IS 'The number of features in a row, with one for each level of a category.';
COMMENT ON COLUMN public.datasets.missing_cells IS 'The number of missing values.';
COMMENT ON COLUMN public.datasets.class_count IS 'The number of distinct labels; 0 without labels.';
COMMENT ON COLUMN public.datasets.column_roles IS 'Each named column''s role: feature, category, label, id or ignored. NULL without named columns.';
COMMENT ON COLUMN public.datasets.array_precision IS 'The type of the array''s numbers: uint8, float32 or float64. NULL for a table.';
COMMENT ON COLUMN public.datasets.array_shape IS 'The shape of one row of the array, such as {28,28}. NULL for a table.';
COMMENT ON COLUMN public.datasets.is_images IS 'Whether the rows are shown as pictures.';
COMMENT ON COLUMN public.datasets.default_scale IS 'The scale that a run uses unless it is given another.';
COMMENT ON COLUMN public.datasets.size_bytes IS 'The size of the values before compression.';
COMMENT ON COLUMN public.datasets.created_at IS 'When it was imported.';
COMMENT ON COLUMN public.datasets.is_sample IS 'Whether the rows are a sample of their source.';

CREATE VIEW public.dataset_rows AS
SELECT d.id AS dataset_id, d.name AS dataset, chunk.first_row + r.at - 1 AS row_index,
    nullif(r.label, '') AS label, nullif(r.id, '') AS id,
    (
        SELECT jsonb_object_agg(c.name, CASE c.role
            WHEN 'feature' THEN to_jsonb(cut.numbers[c.slot]) ELSE to_jsonb(nullif(cut.texts[1][c.slot], ''))
        END)
        FROM (
            SELECT store.decode_numbers(substr(chunk.numbers, (r.at - 1) * size + 1, size), 'float64') AS numbers, chunk.texts[r.at:r.at] AS texts
            FROM (SELECT length(chunk.numbers) / chunk.row_count) AS one_row (size)
            OFFSET 0 -- cuts the row out once, not once a column
        ) cut, store.dataset_columns c
        WHERE c.dataset_id = d.id
    ) AS cells,
    store.decode_numbers(
        substr(chunk.elements, (r.at - 1) * (length(chunk.elements) / chunk.row_count) + 1, length(chunk.elements) / chunk.row_count),
        d.array_precision
    ) AS numbers,
    coalesce(chunk.source_rows[r.at], chunk.first_row + r.at - 1) AS source_row
FROM store.datasets d
CROSS JOIN LATERAL (
    SELECT coalesce(min(c.slot) FILTER (WHERE c.role = 'label'), 0) AS label, coalesce(min(c.slot) FILTER (WHERE c.role = 'id'), 0) AS id
    FROM store.dataset_columns c WHERE c.dataset_id = d.id
) slot
JOIN store.dataset_chunks chunk ON chunk.dataset_id = d.id
CROSS JOIN LATERAL ROWS FROM (
    generate_series(1, chunk.row_count), unnest(chunk.texts[:][slot.label:slot.label]), unnest(chunk.texts[:][slot.id:slot.id])
) AS r (at, label, id);

COMMENT ON VIEW public.dataset_rows IS 'The original values of each row of each dataset. Filter by dataset_id or dataset.';
COMMENT ON COLUMN public.dataset_rows.dataset_id IS 'The dataset''s id.';
COMMENT ON COLUMN public.dataset_rows.dataset IS 'The dataset''s name.';
COMMENT ON COLUMN public.dataset_rows.row_index IS 'The row''s position in the dataset, from 0.';
COMMENT ON COLUMN public.dataset_rows.label IS 'The row''s label, or NULL.';
COMMENT ON COLUMN public.dataset_rows.id IS 'The row''s value in the id column, or NULL.';
COMMENT ON COLUMN public.dataset_rows.cells IS 'The row''s value in each named column, by name. A missing value is null.';
COMMENT ON COLUMN public.dataset_rows.numbers IS 'The row of the array, flattened, with subscripts from 1. A missing value is NULL. NULL for a table.';
COMMENT ON COLUMN public.dataset_rows.source_row IS 'The row''s position in its source, from 0. It differs from row_index only in a sample.';

CREATE VIEW public.runs AS
SELECT r.id, r.sweep_id, r.dataset_id, d.name AS dataset, nullif(r.name, '') AS name, nullif(r.note, '') AS note, r.status,
    r.method, r.kernel, r.gamma, CASE WHEN r.gamma_relative THEN r.gamma_asked END AS gamma_multiple, r.scale::text AS scale,
    r.prototype_count, r.criticism_count, r.criticism_rule,
    r.mmd2, r.mean_kernel, r.coverage, r.accuracy, r.degeneracy,
    r.backend, r.device, r.version, r.recomputed_rows,
    r.features_seconds + r.means_seconds + r.picks_seconds AS seconds, r.features_seconds, r.means_seconds, r.picks_seconds,
    CASE r.status WHEN 'running' THEN coalesce(p.fraction, 0) END AS progress, r.error, r.created_at, r.started_at, r.finished_at,
    r.fallback, r.arbitrary_criticisms
FROM store.runs r
JOIN store.datasets d ON d.id = r.dataset_id
LEFT JOIN store.progress p ON p.job_id = r.job_id;

COMMENT ON VIEW public.runs IS 'One row for each run, with its settings. Its scores are NULL until it is done.';
COMMENT ON COLUMN public.runs.id IS 'The run''s number.';
COMMENT ON COLUMN public.runs.sweep_id IS 'Shared by the runs that were asked for together.';
COMMENT ON COLUMN public.runs.dataset_id IS 'The dataset''s id.';
COMMENT ON COLUMN public.runs.dataset IS 'The dataset''s name.';
COMMENT ON COLUMN public.runs.name IS 'The name given to the run, or NULL.';
COMMENT ON COLUMN public.runs.note IS 'The note written on the run, or NULL.';
COMMENT ON COLUMN public.runs.status IS 'One of queued, running, done, failed and cancelled.';
COMMENT ON COLUMN public.runs.method IS 'How the prototypes are picked.';
COMMENT ON COLUMN public.runs.kernel IS 'The kernel, such as rbf.';
COMMENT ON COLUMN public.runs.gamma IS 'The kernel''s gamma. If it is a multiple of the automatic value, NULL until the run is done.';
COMMENT ON COLUMN public.runs.gamma_multiple IS 'The multiple of the automatic gamma that was asked for: 1 for auto, 0.5 for 0.5x. NULL if gamma was given as a number.';
COMMENT ON COLUMN public.runs.scale IS 'How values become features: pixel, standard, none or unit.';
COMMENT ON COLUMN public.runs.prototype_count IS 'The number of prototypes.';
COMMENT ON COLUMN public.runs.criticism_count IS 'The number of criticisms.';
COMMENT ON COLUMN public.runs.criticism_rule IS 'How the criticisms are picked.';
COMMENT ON COLUMN public.runs.mmd2 IS 'MMD² between the data and the prototypes. Compare it only within one dataset, scale, kernel and gamma.';
COMMENT ON COLUMN public.runs.mean_kernel IS 'The mean of the kernel over all pairs of rows.';
COMMENT ON COLUMN public.runs.coverage IS 'The mean distance from a row to its nearest prototype. It compares fairly within one dataset and scale.';
COMMENT ON COLUMN public.runs.accuracy IS 'The share of labelled rows whose nearest prototype has their label. NULL without labels.';
COMMENT ON COLUMN public.runs.degeneracy IS 'Either too-large or too-small if gamma makes the picks mean little. NULL for a sound gamma.';
COMMENT ON COLUMN public.runs.backend IS 'The back end that did the arithmetic, such as cpu.';
COMMENT ON COLUMN public.runs.device IS 'What the back end ran on.';
COMMENT ON COLUMN public.runs.version IS 'The version of mmdcritic that computed the run.';
COMMENT ON COLUMN public.runs.recomputed_rows IS 'The number of rows whose kernel mean was recomputed in float64 to keep the picks exact.';
COMMENT ON COLUMN public.runs.seconds IS 'The time of all three steps.';
COMMENT ON COLUMN public.runs.features_seconds IS 'The time to scale the data and find the automatic gamma, which a sweep spends once.';
COMMENT ON COLUMN public.runs.means_seconds IS 'The time of the pass over all pairs of rows, which a sweep spends once.';
COMMENT ON COLUMN public.runs.picks_seconds IS 'The time to pick and score the prototypes and criticisms.';
COMMENT ON COLUMN public.runs.progress IS 'How far its sweep has got, from 0 to 1. NULL unless it is running.';
COMMENT ON COLUMN public.runs.error IS 'Why it failed. NULL unless it did.';
COMMENT ON COLUMN public.runs.created_at IS 'When it was asked for.';
COMMENT ON COLUMN public.runs.started_at IS 'When work on it last began, or NULL.';
COMMENT ON COLUMN public.runs.finished_at IS 'When it was done, failed or was cancelled, or NULL.';
COMMENT ON COLUMN public.runs.fallback IS 'Why a job large enough for the GPU ran, or was finished, on the CPU. Otherwise NULL.';
COMMENT ON COLUMN public.runs.arbitrary_criticisms IS 'How many of the last criticisms are just the lowest rows left, because every score had fallen to nothing.';

CREATE VIEW public.prototypes AS
SELECT p.run_id, r.dataset_id, p.rank, p.row_index, nullif(p.label, '') AS label, p.mmd2, p.witness,
    p.member_count AS members, p.member_count::double precision / d.row_count AS share,
    coalesce((
        SELECT chunk.source_rows[p.row_index - chunk.first_row + 1] FROM store.dataset_chunks chunk
        WHERE d.is_sample AND chunk.dataset_id = d.id AND chunk.first_row = p.row_index - p.row_index % d.chunk_rows
    ), p.row_index) AS source_row
FROM store.prototypes p
JOIN store.runs r ON r.id = p.run_id
JOIN store.datasets d ON d.id = r.dataset_id;

COMMENT ON VIEW public.prototypes IS 'The rows that each run picked to stand for the data.';
COMMENT ON COLUMN public.prototypes.run_id IS 'The run''s id.';
COMMENT ON COLUMN public.prototypes.dataset_id IS 'The dataset''s id.';
COMMENT ON COLUMN public.prototypes.rank IS 'The order in which it was picked, from 1.';
COMMENT ON COLUMN public.prototypes.row_index IS 'The row''s position in the dataset, from 0.';
COMMENT ON COLUMN public.prototypes.label IS 'The row''s label, or NULL.';
COMMENT ON COLUMN public.prototypes.mmd2 IS 'MMD² of this prototype together with those before it.';
COMMENT ON COLUMN public.prototypes.witness IS 'Above 0 where the prototypes under-represent the data, below 0 where they over-represent it.';
COMMENT ON COLUMN public.prototypes.members IS 'The number of rows whose nearest prototype this is.';
COMMENT ON COLUMN public.prototypes.share IS 'Those rows as a share of the dataset.';
COMMENT ON COLUMN public.prototypes.source_row IS 'The row''s position in its source, from 0. It differs from row_index only in a sample.';

CREATE VIEW public.criticisms AS
SELECT c.run_id, r.dataset_id, c.rank, c.row_index, nullif(c.label, '') AS label, c.witness,
    c.nearest_row AS nearest_prototype, c.distance,
    coalesce((
        SELECT chunk.source_rows[c.row_index - chunk.first_row + 1] FROM store.dataset_chunks chunk
        WHERE d.is_sample AND chunk.dataset_id = d.id AND chunk.first_row = c.row_index - c.row_index % d.chunk_rows
    ), c.row_index) AS source_row
FROM store.criticisms c
JOIN store.runs r ON r.id = c.run_id
JOIN store.datasets d ON d.id = r.dataset_id;

COMMENT ON VIEW public.criticisms IS 'The rows that each run''s prototypes explain worst.';
COMMENT ON COLUMN public.criticisms.run_id IS 'The run''s id.';
COMMENT ON COLUMN public.criticisms.dataset_id IS 'The dataset''s id.';
COMMENT ON COLUMN public.criticisms.rank IS 'The order in which it was picked, from 1.';
COMMENT ON COLUMN public.criticisms.row_index IS 'The row''s position in the dataset, from 0.';
COMMENT ON COLUMN public.criticisms.label IS 'The row''s label, or NULL.';
COMMENT ON COLUMN public.criticisms.witness IS 'Above 0 where the prototypes under-represent the data, below 0 where they over-represent it.';
COMMENT ON COLUMN public.criticisms.nearest_prototype IS 'The row_index of its nearest prototype.';
COMMENT ON COLUMN public.criticisms.distance IS 'The Euclidean distance to that prototype, between their features.';
COMMENT ON COLUMN public.criticisms.source_row IS 'The row''s position in its source, from 0. It differs from row_index only in a sample.';

CREATE VIEW public.run_rows AS
SELECT chunk.run_id, r.dataset_id, chunk.first_row + score.at::integer - 1 AS row_index, score.witness, score.nearest_prototype, score.distance
FROM store.score_chunks chunk
JOIN store.runs r ON r.id = chunk.run_id
CROSS JOIN LATERAL unnest(chunk.witnesses, chunk.nearest_rows, chunk.distances) WITH ORDINALITY AS score (witness, nearest_prototype, distance, at);

COMMENT ON VIEW public.run_rows IS 'What each run says of every row of its dataset. Filter by run_id.';
COMMENT ON COLUMN public.run_rows.run_id IS 'The run''s id.';
COMMENT ON COLUMN public.run_rows.dataset_id IS 'The dataset''s id.';
COMMENT ON COLUMN public.run_rows.row_index IS 'The row''s position in the dataset, from 0.';
COMMENT ON COLUMN public.run_rows.witness IS 'Above 0 where the prototypes under-represent the data, below 0 where they over-represent it.';
COMMENT ON COLUMN public.run_rows.nearest_prototype IS 'The row_index of its nearest prototype.';
COMMENT ON COLUMN public.run_rows.distance IS 'The Euclidean distance to that prototype, between their features.';
