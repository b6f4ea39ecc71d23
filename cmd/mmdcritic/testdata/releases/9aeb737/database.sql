SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA store;
CREATE TYPE store.river_job_state AS ENUM (
    'available',
    'cancelled',
    'completed',
    'discarded',
    'pending',
    'retryable',
    'running',
    'scheduled'
);
CREATE DOMAIN store.scale AS text
	CONSTRAINT scale_check CHECK ((VALUE = ANY (ARRAY['pixel'::text, 'standard'::text, 'none'::text, 'unit'::text, 'learned'::text])));
CREATE FUNCTION store.decode_numbers(bytes bytea, format text) RETURNS double precision[]
    LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE
    AS $$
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
CREATE FUNCTION store.river_job_state_in_bitmask(bitmask bit, state store.river_job_state) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT CASE state
        WHEN 'available' THEN get_bit(bitmask, 7)
        WHEN 'cancelled' THEN get_bit(bitmask, 6)
        WHEN 'completed' THEN get_bit(bitmask, 5)
        WHEN 'discarded' THEN get_bit(bitmask, 4)
        WHEN 'pending'   THEN get_bit(bitmask, 3)
        WHEN 'retryable' THEN get_bit(bitmask, 2)
        WHEN 'running'   THEN get_bit(bitmask, 1)
        WHEN 'scheduled' THEN get_bit(bitmask, 0)
        ELSE 0
    END = 1;
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE store.criticisms (
    run_id bigint NOT NULL,
    rank integer NOT NULL,
    row_index integer NOT NULL,
    label text NOT NULL,
    witness double precision NOT NULL,
    nearest_row integer NOT NULL,
    distance double precision NOT NULL,
    CONSTRAINT criticisms_distance_check CHECK ((distance >= (0)::double precision)),
    CONSTRAINT criticisms_rank_check CHECK ((rank > 0)),
    CONSTRAINT criticisms_row_index_check CHECK ((row_index >= 0))
);
CREATE TABLE store.dataset_chunks (
    dataset_id bigint NOT NULL,
    first_row integer NOT NULL,
    row_count integer NOT NULL,
    elements bytea NOT NULL,
    numbers bytea NOT NULL,
    texts text[] NOT NULL,
    source_rows integer[],
    CONSTRAINT dataset_chunks_check CHECK ((cardinality(source_rows) = row_count)),
    CONSTRAINT dataset_chunks_first_row_check CHECK ((first_row >= 0)),
    CONSTRAINT dataset_chunks_row_count_check CHECK ((row_count > 0)),
    CONSTRAINT rows_are_whole CHECK ((((octet_length(elements) % row_count) = 0) AND ((octet_length(numbers) % (8 * row_count)) = 0) AND (COALESCE(array_length(texts, 1), row_count) = row_count)))
);
ALTER TABLE ONLY store.dataset_chunks ALTER COLUMN elements SET COMPRESSION lz4;
ALTER TABLE ONLY store.dataset_chunks ALTER COLUMN numbers SET COMPRESSION lz4;
ALTER TABLE ONLY store.dataset_chunks ALTER COLUMN texts SET COMPRESSION lz4;
CREATE TABLE store.datasets (
    id bigint NOT NULL,
    name text NOT NULL,
    content_hash bytea NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    row_count integer NOT NULL,
    chunk_rows integer NOT NULL,
    size_bytes bigint NOT NULL,
    feature_count integer NOT NULL,
    missing_cells bigint NOT NULL,
    identical_rows boolean NOT NULL,
    default_scale store.scale NOT NULL,
    array_precision text,
    array_shape integer[],
    array_width integer NOT NULL,
    image_height integer,
    image_width integer,
    image_channels integer,
    image_black double precision,
    image_white double precision,
    class_labels text[],
    class_sizes integer[],
    is_sample boolean NOT NULL,
    has_thumbnails boolean NOT NULL,
    CONSTRAINT array_is_whole CHECK (((array_precision IS NULL) = (array_width = 0))),
    CONSTRAINT classes_are_whole CHECK ((NOT (cardinality(class_labels) IS DISTINCT FROM cardinality(class_sizes)))),
    CONSTRAINT datasets_array_precision_check CHECK ((array_precision = ANY (ARRAY['uint8'::text, 'float32'::text, 'float64'::text]))),
    CONSTRAINT datasets_array_shape_check CHECK ((0 < ALL (array_shape))),
    CONSTRAINT datasets_array_width_check CHECK ((array_width >= 0)),
    CONSTRAINT datasets_chunk_rows_check CHECK ((chunk_rows > 0)),
    CONSTRAINT datasets_content_hash_check CHECK ((octet_length(content_hash) = 32)),
    CONSTRAINT datasets_feature_count_check CHECK ((feature_count > 0)),
    CONSTRAINT datasets_image_channels_check CHECK ((image_channels = ANY (ARRAY[1, 3]))),
    CONSTRAINT datasets_image_height_check CHECK ((image_height > 0)),
    CONSTRAINT datasets_image_width_check CHECK ((image_width > 0)),
    CONSTRAINT datasets_missing_cells_check CHECK ((missing_cells >= 0)),
    CONSTRAINT datasets_name_check CHECK (((char_length(name) >= 1) AND (char_length(name) <= 200))),
    CONSTRAINT datasets_row_count_check CHECK ((row_count > 0)),
    CONSTRAINT datasets_size_bytes_check CHECK ((size_bytes >= 0)),
    CONSTRAINT image_is_whole CHECK ((num_nulls(image_height, image_width, image_channels, image_black, image_white) = ANY (ARRAY[0, 5])))
);
CREATE TABLE store.prediction_chunks (
    predictions_id bigint NOT NULL,
    first_row integer NOT NULL,
    outputs text[] NOT NULL,
    probabilities double precision[] NOT NULL,
    disagreements boolean[] NOT NULL,
    CONSTRAINT prediction_chunks_first_row_check CHECK (((first_row >= 0) AND ((first_row % 500) = 0))),
    CONSTRAINT prediction_chunks_outputs_check CHECK (((cardinality(outputs) >= 1) AND (cardinality(outputs) <= 500))),
    CONSTRAINT rows_are_whole CHECK (((cardinality(probabilities) = cardinality(outputs)) AND (cardinality(disagreements) = cardinality(outputs))))
);
CREATE TABLE store.predictions (
    id bigint NOT NULL,
    dataset_id bigint NOT NULL,
    name text NOT NULL,
    kind text NOT NULL,
    content_hash bytea,
    CONSTRAINT predictions_content_hash_check CHECK ((octet_length(content_hash) = 32)),
    CONSTRAINT predictions_kind_check CHECK ((kind = ANY (ARRAY['classes'::text, 'probabilities'::text, 'numbers'::text]))),
    CONSTRAINT predictions_name_check CHECK ((name <> ''::text))
);
CREATE TABLE store.tasks (
    kind text NOT NULL,
    id bigint NOT NULL,
    dataset_id bigint NOT NULL,
    status text DEFAULT 'queued'::text NOT NULL,
    job_id bigint,
    rescues integer DEFAULT 0 NOT NULL,
    error text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    started_at timestamp with time zone,
    finished_at timestamp with time zone,
    CONSTRAINT failed_has_error CHECK (((status = 'failed'::text) = (error IS NOT NULL))),
    CONSTRAINT finished_has_time CHECK (((job_id IS NULL) = (finished_at IS NOT NULL))),
    CONSTRAINT status_is_known CHECK ((status = ANY (ARRAY['queued'::text, 'running'::text, 'done'::text, 'failed'::text, 'cancelled'::text]))),
    CONSTRAINT unfinished_has_job CHECK (((status = ANY (ARRAY['queued'::text, 'running'::text])) = (job_id IS NOT NULL)))
);
CREATE TABLE store.runs (
    id bigint,
    sweep_id bigint NOT NULL,
    dataset_id bigint,
    created_at timestamp with time zone DEFAULT now(),
    prototype_count integer NOT NULL,
    criticism_count integer NOT NULL,
    gamma double precision,
    mmd2 double precision,
    coverage double precision,
    accuracy double precision,
    features_seconds double precision,
    means_seconds double precision,
    picks_seconds double precision,
    status text DEFAULT 'queued'::text,
    kernel text NOT NULL,
    method text NOT NULL,
    name text DEFAULT ''::text NOT NULL,
    search_text text GENERATED ALWAYS AS (lower(((name || '
'::text) || note))) STORED NOT NULL,
    note text DEFAULT ''::text NOT NULL,
    gamma_asked double precision NOT NULL,
    gamma_relative boolean NOT NULL,
    scale store.scale NOT NULL,
    criticism_rule text NOT NULL,
    backend_asked text NOT NULL,
    mean_kernel double precision,
    degeneracy text,
    recomputed_rows integer,
    backend text,
    device text,
    version text,
    fallback text,
    arbitrary_criticisms integer,
    job_id bigint,
    rescues integer DEFAULT 0,
    error text,
    started_at timestamp with time zone,
    finished_at timestamp with time zone,
    seed numeric(20,0) DEFAULT 0 NOT NULL,
    diversity double precision DEFAULT 1 NOT NULL,
    local boolean DEFAULT false NOT NULL,
    per_label boolean DEFAULT false NOT NULL,
    criticism_kernel text,
    criticism_gamma_asked double precision,
    criticism_gamma_relative boolean DEFAULT false NOT NULL,
    criticism_gamma double precision,
    mean_diagonal double precision DEFAULT 1 NOT NULL,
    kind text DEFAULT 'run'::text,
    variant text DEFAULT ''::text NOT NULL,
    predictions text,
    predictions_aside boolean DEFAULT false NOT NULL,
    fidelity double precision,
    fidelity_is_r2 boolean DEFAULT false NOT NULL,
    test_dataset_id bigint,
    test_name text,
    test_accuracy double precision,
    test_fidelity double precision,
    CONSTRAINT arbitrary_are_picked CHECK (((arbitrary_criticisms >= 0) AND (per_label OR (arbitrary_criticisms <= criticism_count)))),
    CONSTRAINT done_has_gamma CHECK (((status <> 'done'::text) OR (gamma IS NOT NULL))),
    CONSTRAINT done_has_outcome CHECK ((num_nulls(mmd2, mean_kernel, coverage, recomputed_rows, arbitrary_criticisms, backend, device, version, features_seconds, means_seconds, picks_seconds) =
CASE status
    WHEN 'done'::text THEN 0
    ELSE 11
END)),
    CONSTRAINT failed_has_error CHECK (((status = 'failed'::text) = (error IS NOT NULL))),
    CONSTRAINT finished_has_time CHECK (((job_id IS NULL) = (finished_at IS NOT NULL))),
    CONSTRAINT kernels_are_known CHECK ((array_remove(ARRAY[kernel, criticism_kernel], NULL::text) <@ '{rbf,matern12,matern32,matern52,cauchy,imq,laplacian,polynomial,linear}'::text[])),
    CONSTRAINT labels_have_one_use CHECK ((NOT (local AND per_label))),
    CONSTRAINT method_is_known CHECK ((method = ANY (ARRAY['mmd-critic'::text, 'refined'::text, 'protodash'::text, 'protogreedy'::text, 'k-medoids'::text, 'random'::text]))),
    CONSTRAINT rule_is_known CHECK ((criticism_rule = ANY (ARRAY['diverse'::text, 'witness'::text, 'logdet'::text, 'iterative'::text]))),
    CONSTRAINT runs_accuracy_check CHECK (((accuracy >= (0)::double precision) AND (accuracy <= (1)::double precision))),
    CONSTRAINT runs_backend_asked_check CHECK ((backend_asked = ANY (ARRAY['auto'::text, 'cpu'::text, 'cuda'::text]))),
    CONSTRAINT runs_check1 CHECK (((arbitrary_criticisms >= 0) AND (arbitrary_criticisms <= criticism_count))),
    CONSTRAINT runs_coverage_check CHECK ((coverage >= (0)::double precision)),
    CONSTRAINT runs_criticism_count_check CHECK ((criticism_count >= 0)),
    CONSTRAINT runs_criticism_gamma_asked_check CHECK (((criticism_gamma_asked > (0)::double precision) AND (criticism_gamma_asked < 'Infinity'::double precision))),
    CONSTRAINT runs_criticism_gamma_check CHECK (((criticism_gamma > (0)::double precision) AND (criticism_gamma < 'Infinity'::double precision))),
    CONSTRAINT runs_degeneracy_check CHECK ((degeneracy = ANY (ARRAY['too-large'::text, 'too-small'::text]))),
    CONSTRAINT runs_diversity_check CHECK (((diversity >= (0)::double precision) AND (diversity < 'Infinity'::double precision))),
    CONSTRAINT runs_features_seconds_check CHECK ((features_seconds >= (0)::double precision)),
    CONSTRAINT runs_fidelity_check CHECK ((fidelity <= (1)::double precision)),
    CONSTRAINT runs_gamma_asked_check CHECK (((gamma_asked > (0)::double precision) AND (gamma_asked < 'Infinity'::double precision))),
    CONSTRAINT runs_gamma_check CHECK (((gamma > (0)::double precision) AND (gamma < 'Infinity'::double precision))),
    CONSTRAINT runs_means_seconds_check CHECK ((means_seconds >= (0)::double precision)),
    CONSTRAINT runs_name_check CHECK ((char_length(name) <= 200)),
    CONSTRAINT runs_note_check CHECK ((char_length(note) <= 10000)),
    CONSTRAINT runs_picks_seconds_check CHECK ((picks_seconds >= (0)::double precision)),
    CONSTRAINT runs_prototype_count_check CHECK ((prototype_count > 0)),
    CONSTRAINT runs_recomputed_rows_check CHECK ((recomputed_rows >= 0)),
    CONSTRAINT runs_rescues_check CHECK ((rescues >= 0)),
    CONSTRAINT runs_seed_check CHECK ((seed >= (0)::numeric)),
    CONSTRAINT runs_test_accuracy_check CHECK (((test_accuracy >= (0)::double precision) AND (test_accuracy <= (1)::double precision))),
    CONSTRAINT runs_test_fidelity_check CHECK ((test_fidelity <= (1)::double precision)),
    CONSTRAINT status_is_known CHECK ((status = ANY (ARRAY['queued'::text, 'running'::text, 'done'::text, 'failed'::text, 'cancelled'::text]))),
    CONSTRAINT unfinished_has_job CHECK (((status = ANY (ARRAY['queued'::text, 'running'::text])) = (job_id IS NOT NULL)))
)
INHERITS (store.tasks);
CREATE VIEW public.criticisms AS
 SELECT c.run_id,
    r.dataset_id,
    c.rank,
    c.row_index,
    NULLIF(c.label, ''::text) AS label,
    c.witness,
    c.nearest_row AS nearest_prototype,
    c.distance,
    COALESCE(( SELECT chunk.source_rows[((c.row_index - chunk.first_row) + 1)] AS source_rows
           FROM store.dataset_chunks chunk
          WHERE (d.is_sample AND (chunk.dataset_id = d.id) AND (chunk.first_row = (c.row_index - (c.row_index % d.chunk_rows))))), c.row_index) AS source_row,
    ( SELECT NULLIF(said.outputs[((c.row_index % 500) + 1)], ''::text) AS "nullif"
           FROM (store.predictions model
             JOIN store.prediction_chunks said ON ((said.predictions_id = model.id)))
          WHERE ((model.dataset_id = r.dataset_id) AND (model.name = r.predictions) AND (said.first_row = (c.row_index - (c.row_index % 500))))) AS prediction,
    ( SELECT said.disagreements[((c.row_index % 500) + 1)] AS disagreements
           FROM (store.predictions model
             JOIN store.prediction_chunks said ON ((said.predictions_id = model.id)))
          WHERE ((model.dataset_id = r.dataset_id) AND (model.name = r.predictions) AND (said.first_row = (c.row_index - (c.row_index % 500))))) AS disagrees
   FROM ((store.criticisms c
     JOIN store.runs r ON ((r.id = c.run_id)))
     JOIN store.datasets d ON ((d.id = r.dataset_id)));
COMMENT ON VIEW public.criticisms IS 'The rows that each run''s prototypes explain worst.';
COMMENT ON COLUMN public.criticisms.run_id IS 'The run''s id.';
COMMENT ON COLUMN public.criticisms.dataset_id IS 'The dataset''s id.';
COMMENT ON COLUMN public.criticisms.rank IS 'The order in which it was picked, from 1.';
COMMENT ON COLUMN public.criticisms.row_index IS 'The row''s position in the dataset, from 0.';
COMMENT ON COLUMN public.criticisms.label IS 'The row''s label, or NULL.';
COMMENT ON COLUMN public.criticisms.witness IS 'Above 0 where the prototypes under-represent the data, below 0 where they over-represent it, under the run''s criticism_kernel.';
COMMENT ON COLUMN public.criticisms.nearest_prototype IS 'The row_index of its nearest prototype.';
COMMENT ON COLUMN public.criticisms.distance IS 'The Euclidean distance to that prototype, between their features.';
COMMENT ON COLUMN public.criticisms.source_row IS 'The row''s position in its source, from 0. It differs from row_index only in a sample.';
COMMENT ON COLUMN public.criticisms.prediction IS 'The model''s prediction for the row, if the run explains one.';
COMMENT ON COLUMN public.criticisms.disagrees IS 'Whether that disagrees with the label.';
CREATE TABLE store.dataset_columns (
    dataset_id bigint NOT NULL,
    ordinal integer NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    slot integer NOT NULL,
    missing_cells integer NOT NULL,
    level_count integer NOT NULL,
    CONSTRAINT dataset_columns_level_count_check CHECK ((level_count >= 0)),
    CONSTRAINT dataset_columns_missing_cells_check CHECK ((missing_cells >= 0)),
    CONSTRAINT dataset_columns_ordinal_check CHECK ((ordinal > 0)),
    CONSTRAINT dataset_columns_role_check CHECK ((role = ANY (ARRAY['feature'::text, 'category'::text, 'label'::text, 'id'::text, 'ignored'::text]))),
    CONSTRAINT dataset_columns_slot_check CHECK ((slot > 0))
);
CREATE VIEW public.dataset_rows AS
 SELECT d.id AS dataset_id,
    d.name AS dataset,
    ((chunk.first_row + r.at) - 1) AS row_index,
    NULLIF(r.label, ''::text) AS label,
    NULLIF(r.id, ''::text) AS id,
    ( SELECT jsonb_object_agg(c.name,
                CASE c.role
                    WHEN 'feature'::text THEN to_jsonb(cut.numbers[c.slot])
                    ELSE to_jsonb(NULLIF(cut.texts[1][c.slot], ''::text))
                END) AS jsonb_object_agg
           FROM ( SELECT store.decode_numbers(substr(chunk.numbers, (((r.at - 1) * one_row.size) + 1), one_row.size), 'float64'::text) AS numbers,
                    chunk.texts[r.at:r.at] AS texts
                   FROM ( SELECT (length(chunk.numbers) / chunk.row_count) AS "?column?") one_row(size)
                 OFFSET 0) cut,
            store.dataset_columns c
          WHERE (c.dataset_id = d.id)) AS cells,
    store.decode_numbers(substr(chunk.elements, (((r.at - 1) * (length(chunk.elements) / chunk.row_count)) + 1), (length(chunk.elements) / chunk.row_count)), d.array_precision) AS numbers,
    COALESCE(chunk.source_rows[r.at], ((chunk.first_row + r.at) - 1)) AS source_row
   FROM (((store.datasets d
     CROSS JOIN LATERAL ( SELECT COALESCE(min(c.slot) FILTER (WHERE (c.role = 'label'::text)), 0) AS label,
            COALESCE(min(c.slot) FILTER (WHERE (c.role = 'id'::text)), 0) AS id
           FROM store.dataset_columns c
          WHERE (c.dataset_id = d.id)) slot)
     JOIN store.dataset_chunks chunk ON ((chunk.dataset_id = d.id)))
     CROSS JOIN LATERAL ROWS FROM(generate_series(1, chunk.row_count), unnest(chunk.texts[:][slot.label:slot.label]), unnest(chunk.texts[:][slot.id:slot.id])) r(at, label, id));
COMMENT ON VIEW public.dataset_rows IS 'The original values of each row of each dataset. Filter by dataset_id or dataset.';
COMMENT ON COLUMN public.dataset_rows.dataset_id IS 'The dataset''s id.';
COMMENT ON COLUMN public.dataset_rows.dataset IS 'The dataset''s name.';
COMMENT ON COLUMN public.dataset_rows.row_index IS 'The row''s position in the dataset, from 0.';
COMMENT ON COLUMN public.dataset_rows.label IS 'The row''s label, or NULL.';
COMMENT ON COLUMN public.dataset_rows.id IS 'The row''s value in the id column, or NULL.';
COMMENT ON COLUMN public.dataset_rows.cells IS 'The row''s value in each named column, by name. A missing value is null.';
COMMENT ON COLUMN public.dataset_rows.numbers IS 'The row of the array, flattened, with subscripts from 1. A missing value is NULL. NULL for a table.';
COMMENT ON COLUMN public.dataset_rows.source_row IS 'The row''s position in its source, from 0. It differs from row_index only in a sample.';
CREATE VIEW public.datasets AS
 SELECT d.id,
    d.name,
    d.row_count,
    d.feature_count,
    d.missing_cells,
    COALESCE(cardinality(d.class_sizes), 0) AS class_count,
    ( SELECT jsonb_object_agg(c.name, c.role) AS jsonb_object_agg
           FROM store.dataset_columns c
          WHERE (c.dataset_id = d.id)) AS column_roles,
    d.array_precision,
    d.array_shape,
    ((d.image_height IS NOT NULL) OR d.has_thumbnails) AS is_images,
    (d.default_scale)::text AS default_scale,
    d.size_bytes,
    d.created_at,
    d.is_sample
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
CREATE TABLE store.scalers (
    dataset_id bigint NOT NULL,
    scale store.scale NOT NULL,
    means double precision[],
    deviations double precision[],
    levels text[],
    level_counts integer[],
    variant text DEFAULT ''::text NOT NULL,
    aside text DEFAULT ''::text NOT NULL,
    weighted_columns text[],
    weights double precision[],
    CONSTRAINT learned_has_weights CHECK ((((scale)::text = 'learned'::text) = (weights IS NOT NULL))),
    CONSTRAINT levels_are_whole CHECK (((levels IS NULL) = (level_counts IS NULL))),
    CONSTRAINT moments_are_whole CHECK ((NOT (cardinality(means) IS DISTINCT FROM cardinality(deviations)))),
    CONSTRAINT weights_are_whole CHECK ((NOT (cardinality(weights) IS DISTINCT FROM cardinality(weighted_columns))))
);
CREATE VIEW public.learned_weights AS
 SELECT r.id AS run_id,
    r.dataset_id,
    w.name AS column_name,
    w.weight
   FROM ((store.runs r
     JOIN store.scalers s ON (((s.dataset_id = r.dataset_id) AND ((s.scale)::text = (r.scale)::text) AND (s.variant = r.variant))))
     CROSS JOIN LATERAL UNNEST(s.weighted_columns, s.weights) w(name, weight));
COMMENT ON VIEW public.learned_weights IS 'One row for each column in each run at the learned scale.';
COMMENT ON COLUMN public.learned_weights.run_id IS 'The run.';
COMMENT ON COLUMN public.learned_weights.dataset_id IS 'The run''s dataset.';
COMMENT ON COLUMN public.learned_weights.column_name IS 'The column, or the place in an array from 0, such as x17.';
COMMENT ON COLUMN public.learned_weights.weight IS 'What its standardised values are multiplied by, from 0 to 1.';
CREATE TABLE store.maps (
    kind text DEFAULT 'map'::text,
    id bigint,
    dataset_id bigint,
    pooled_with bigint,
    scale store.scale NOT NULL,
    variant text NOT NULL,
    seed numeric(20,0) NOT NULL,
    row_count integer NOT NULL,
    projection text,
    point_count integer DEFAULT 0 NOT NULL,
    row_indexes integer[] DEFAULT '{}'::integer[] NOT NULL,
    xs real[] DEFAULT '{}'::real[] NOT NULL,
    ys real[] DEFAULT '{}'::real[] NOT NULL,
    CONSTRAINT done_is_tsne CHECK (((status <> 'done'::text) OR (NOT (projection IS DISTINCT FROM 't-sne'::text)))),
    CONSTRAINT maps_check CHECK ((point_count <= row_count)),
    CONSTRAINT maps_projection_check CHECK ((projection = ANY (ARRAY['pca'::text, 't-sne'::text]))),
    CONSTRAINT maps_row_count_check CHECK ((row_count > 0)),
    CONSTRAINT maps_seed_check CHECK ((seed >= (0)::numeric)),
    CONSTRAINT points_are_whole CHECK ((point_count = ALL (ARRAY[cardinality(row_indexes), cardinality(xs), cardinality(ys)]))),
    CONSTRAINT points_have_projection CHECK (((projection IS NULL) = (point_count = 0)))
)
INHERITS (store.tasks);
ALTER TABLE ONLY store.maps ALTER COLUMN row_indexes SET STORAGE EXTERNAL;
ALTER TABLE ONLY store.maps ALTER COLUMN xs SET STORAGE EXTERNAL;
ALTER TABLE ONLY store.maps ALTER COLUMN ys SET STORAGE EXTERNAL;
CREATE VIEW public.map_points AS
 SELECT m.id AS map_id,
    m.dataset_id,
    point.row_index,
    point.x,
    point.y
   FROM (store.maps m
     CROSS JOIN LATERAL UNNEST(m.row_indexes, m.xs, m.ys) point(row_index, x, y))
  WHERE (m.projection = 't-sne'::text);
COMMENT ON VIEW public.map_points IS 'Where t-SNE put each row on each map. Filter by map_id.';
COMMENT ON COLUMN public.map_points.map_id IS 'The map''s id.';
COMMENT ON COLUMN public.map_points.dataset_id IS 'The dataset''s id.';
COMMENT ON COLUMN public.map_points.row_index IS 'The row''s position in the dataset, from 0.';
COMMENT ON COLUMN public.map_points.x IS 'Its place from left to right, in units that mean nothing.';
COMMENT ON COLUMN public.map_points.y IS 'Its place from bottom to top, in the same units.';
CREATE TABLE store.progress (
    job_id bigint NOT NULL,
    step text NOT NULL,
    fraction double precision NOT NULL,
    reported_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT progress_fraction_check CHECK (((fraction >= (0)::double precision) AND (fraction <= (1)::double precision)))
);
CREATE VIEW public.maps AS
 SELECT m.id,
    m.dataset_id,
    d.name AS dataset,
    m.pooled_with,
    (m.scale)::text AS scale,
    NULLIF(m.variant, ''::text) AS variant,
    m.seed,
    m.status,
    m.point_count,
    ((m.point_count >= 1) AND (m.point_count <= (m.row_count - 1))) AS is_sample,
        CASE m.status
            WHEN 'running'::text THEN COALESCE(p.fraction, (0)::double precision)
            ELSE NULL::double precision
        END AS progress,
    m.error,
    m.created_at,
    m.finished_at
   FROM ((store.maps m
     JOIN store.datasets d ON ((d.id = m.dataset_id)))
     LEFT JOIN store.progress p ON ((p.job_id = m.job_id)));
COMMENT ON VIEW public.maps IS 'One row for each map. A map is made when a page, the API or a command first asks for it.';
COMMENT ON COLUMN public.maps.id IS 'The map''s number.';
COMMENT ON COLUMN public.maps.dataset_id IS 'The dataset''s id.';
COMMENT ON COLUMN public.maps.dataset IS 'The dataset''s name.';
COMMENT ON COLUMN public.maps.pooled_with IS 'On the map of a two-sample test, the id of side B, whose rows are numbered on from side A''s. Otherwise NULL.';
COMMENT ON COLUMN public.maps.scale IS 'How values became features.';
COMMENT ON COLUMN public.maps.variant IS 'What else decided the features, such as a column set aside for predictions. Usually NULL.';
COMMENT ON COLUMN public.maps.seed IS 'The seed of the map''s random choices. Runs show the map whose seed is 0.';
COMMENT ON COLUMN public.maps.status IS 'One of queued, running, done, failed and cancelled.';
COMMENT ON COLUMN public.maps.point_count IS 'The number of rows on the map.';
COMMENT ON COLUMN public.maps.is_sample IS 'Whether those are only a sample of the rows, with the picks of the dataset''s runs.';
COMMENT ON COLUMN public.maps.progress IS 'How far it has got, from 0 to 1. NULL unless it is running.';
COMMENT ON COLUMN public.maps.error IS 'Why it failed. NULL unless it did.';
COMMENT ON COLUMN public.maps.created_at IS 'When it was first asked for.';
COMMENT ON COLUMN public.maps.finished_at IS 'When it was done, failed or was cancelled, or NULL.';
CREATE VIEW public.predictions AS
 SELECT p.dataset_id,
    p.name,
    ((chunk.first_row + (r.at)::integer) - 1) AS row_index,
    NULLIF(r.output, ''::text) AS prediction,
    NULLIF(r.probability, (0)::double precision) AS probability,
    r.disagrees
   FROM ((store.predictions p
     JOIN store.prediction_chunks chunk ON ((chunk.predictions_id = p.id)))
     CROSS JOIN LATERAL UNNEST(chunk.outputs, chunk.probabilities, chunk.disagreements) WITH ORDINALITY r(output, probability, disagrees, at));
COMMENT ON VIEW public.predictions IS 'One row for each row of a dataset and each model whose predictions were given for it.';
COMMENT ON COLUMN public.predictions.dataset_id IS 'The dataset.';
COMMENT ON COLUMN public.predictions.name IS 'The column or file that they came from, as in runs.predictions.';
COMMENT ON COLUMN public.predictions.row_index IS 'The row, counted from 0.';
COMMENT ON COLUMN public.predictions.prediction IS 'The predicted class or number.';
COMMENT ON COLUMN public.predictions.probability IS 'The probability of that class, if the model gave one.';
COMMENT ON COLUMN public.predictions.disagrees IS 'Whether the class is not the label, or the number misses it by over twice the root mean square error.';
CREATE TABLE store.prototypes (
    run_id bigint NOT NULL,
    rank integer NOT NULL,
    row_index integer NOT NULL,
    label text NOT NULL,
    witness double precision NOT NULL,
    mmd2 double precision NOT NULL,
    member_count integer NOT NULL,
    member_rows integer[] NOT NULL,
    weight double precision NOT NULL,
    CONSTRAINT members_are_counted CHECK ((member_count = cardinality(member_rows))),
    CONSTRAINT prototypes_rank_check CHECK ((rank > 0)),
    CONSTRAINT prototypes_row_index_check CHECK ((row_index >= 0)),
    CONSTRAINT prototypes_weight_check CHECK ((weight >= (0)::double precision))
);
ALTER TABLE ONLY store.prototypes ALTER COLUMN member_rows SET STORAGE EXTERNAL;
CREATE VIEW public.prototypes AS
 SELECT p.run_id,
    r.dataset_id,
    p.rank,
    p.row_index,
    NULLIF(p.label, ''::text) AS label,
    p.mmd2,
    p.witness,
    p.member_count AS members,
    ((p.member_count)::double precision / (d.row_count)::double precision) AS share,
    COALESCE(( SELECT chunk.source_rows[((p.row_index - chunk.first_row) + 1)] AS source_rows
           FROM store.dataset_chunks chunk
          WHERE (d.is_sample AND (chunk.dataset_id = d.id) AND (chunk.first_row = (p.row_index - (p.row_index % d.chunk_rows))))), p.row_index) AS source_row,
    p.weight,
    ( SELECT NULLIF(said.outputs[((p.row_index % 500) + 1)], ''::text) AS "nullif"
           FROM (store.predictions model
             JOIN store.prediction_chunks said ON ((said.predictions_id = model.id)))
          WHERE ((model.dataset_id = r.dataset_id) AND (model.name = r.predictions) AND (said.first_row = (p.row_index - (p.row_index % 500))))) AS prediction,
    ( SELECT said.disagreements[((p.row_index % 500) + 1)] AS disagreements
           FROM (store.predictions model
             JOIN store.prediction_chunks said ON ((said.predictions_id = model.id)))
          WHERE ((model.dataset_id = r.dataset_id) AND (model.name = r.predictions) AND (said.first_row = (p.row_index - (p.row_index % 500))))) AS disagrees
   FROM ((store.prototypes p
     JOIN store.runs r ON ((r.id = p.run_id)))
     JOIN store.datasets d ON ((d.id = r.dataset_id)));
COMMENT ON VIEW public.prototypes IS 'The rows that each run picked to stand for the data.';
COMMENT ON COLUMN public.prototypes.run_id IS 'The run''s id.';
COMMENT ON COLUMN public.prototypes.dataset_id IS 'The dataset''s id.';
COMMENT ON COLUMN public.prototypes.rank IS 'The order in which it was picked, from 1.';
COMMENT ON COLUMN public.prototypes.row_index IS 'The row''s position in the dataset, from 0.';
COMMENT ON COLUMN public.prototypes.label IS 'The row''s label, or NULL.';
COMMENT ON COLUMN public.prototypes.mmd2 IS 'MMD² of this prototype together with those before it; with per_label, within its class.';
COMMENT ON COLUMN public.prototypes.witness IS 'Above 0 where the prototypes under-represent the data, below 0 where they over-represent it.';
COMMENT ON COLUMN public.prototypes.members IS 'The number of rows whose nearest prototype this is.';
COMMENT ON COLUMN public.prototypes.share IS 'Those rows as a share of the dataset.';
COMMENT ON COLUMN public.prototypes.source_row IS 'The row''s position in its source, from 0. It differs from row_index only in a sample.';
COMMENT ON COLUMN public.prototypes.weight IS 'How much it counts in MMD² and the witness. Only protodash and protogreedy give unequal weights.';
COMMENT ON COLUMN public.prototypes.prediction IS 'The model''s prediction for the row, if the run explains one.';
COMMENT ON COLUMN public.prototypes.disagrees IS 'Whether that disagrees with the label.';
CREATE TABLE store.score_chunks (
    run_id bigint NOT NULL,
    first_row integer NOT NULL,
    witnesses real[] NOT NULL,
    nearest_rows integer[] NOT NULL,
    distances double precision[] NOT NULL,
    CONSTRAINT rows_are_whole CHECK (((cardinality(nearest_rows) = cardinality(witnesses)) AND (cardinality(distances) = cardinality(witnesses)))),
    CONSTRAINT score_chunks_first_row_check CHECK (((first_row >= 0) AND ((first_row % 500) = 0))),
    CONSTRAINT score_chunks_witnesses_check CHECK (((cardinality(witnesses) >= 1) AND (cardinality(witnesses) <= 500)))
)
WITH (toast_tuple_target='8160');
CREATE VIEW public.run_rows AS
 SELECT chunk.run_id,
    r.dataset_id,
    ((chunk.first_row + (score.at)::integer) - 1) AS row_index,
    score.witness,
    score.nearest_prototype,
    score.distance
   FROM ((store.score_chunks chunk
     JOIN store.runs r ON ((r.id = chunk.run_id)))
     CROSS JOIN LATERAL UNNEST(chunk.witnesses, chunk.nearest_rows, chunk.distances) WITH ORDINALITY score(witness, nearest_prototype, distance, at));
COMMENT ON VIEW public.run_rows IS 'What each run says of every row of its dataset. Filter by run_id.';
COMMENT ON COLUMN public.run_rows.run_id IS 'The run''s id.';
COMMENT ON COLUMN public.run_rows.dataset_id IS 'The dataset''s id.';
COMMENT ON COLUMN public.run_rows.row_index IS 'The row''s position in the dataset, from 0.';
COMMENT ON COLUMN public.run_rows.witness IS 'Above 0 where the prototypes under-represent the data, below 0 where they over-represent it.';
COMMENT ON COLUMN public.run_rows.nearest_prototype IS 'The row_index of its nearest prototype.';
COMMENT ON COLUMN public.run_rows.distance IS 'The Euclidean distance to that prototype, between their features.';
CREATE VIEW public.runs AS
 SELECT r.id,
    r.sweep_id,
    r.dataset_id,
    d.name AS dataset,
    NULLIF(r.name, ''::text) AS name,
    NULLIF(r.note, ''::text) AS note,
    r.status,
    r.method,
    r.kernel,
    r.gamma,
        CASE
            WHEN r.gamma_relative THEN r.gamma_asked
            ELSE NULL::double precision
        END AS gamma_multiple,
    (r.scale)::text AS scale,
    r.prototype_count,
    r.criticism_count,
    r.criticism_rule,
    r.mmd2,
    r.mean_kernel,
    r.coverage,
    r.accuracy,
    r.degeneracy,
    r.backend,
    r.device,
    r.version,
    r.recomputed_rows,
    ((r.features_seconds + r.means_seconds) + r.picks_seconds) AS seconds,
    r.features_seconds,
    r.means_seconds,
    r.picks_seconds,
        CASE r.status
            WHEN 'running'::text THEN COALESCE(p.fraction, (0)::double precision)
            ELSE NULL::double precision
        END AS progress,
    r.error,
    r.created_at,
    r.started_at,
    r.finished_at,
    r.fallback,
    r.arbitrary_criticisms,
    r.seed,
    r.diversity,
    r.local,
    r.per_label,
    COALESCE(r.criticism_kernel, r.kernel) AS criticism_kernel,
        CASE r.status
            WHEN 'done'::text THEN COALESCE(r.criticism_gamma, r.gamma)
            ELSE NULL::double precision
        END AS criticism_gamma,
        CASE r.status
            WHEN 'done'::text THEN r.mean_diagonal
            ELSE NULL::double precision
        END AS mean_diagonal,
    r.predictions,
    r.fidelity,
    r.test_dataset_id,
    r.test_accuracy,
    r.test_fidelity
   FROM ((store.runs r
     JOIN store.datasets d ON ((d.id = r.dataset_id)))
     LEFT JOIN store.progress p ON ((p.job_id = r.job_id)));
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
COMMENT ON COLUMN public.runs.scale IS 'How values become features: pixel, standard, none, unit or learned.';
COMMENT ON COLUMN public.runs.prototype_count IS 'The number of prototypes; with per_label, the most that each class has.';
COMMENT ON COLUMN public.runs.criticism_count IS 'The number of criticisms; with per_label, the most that each class has.';
COMMENT ON COLUMN public.runs.criticism_rule IS 'How the criticisms are picked.';
COMMENT ON COLUMN public.runs.mmd2 IS 'MMD² between the data and the prototypes. Compare it only within one dataset, scale, kernel, gamma, local and per_label.';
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
COMMENT ON COLUMN public.runs.seed IS 'The seed of the run''s random choices.';
COMMENT ON COLUMN public.runs.diversity IS 'How much the logdet rule favours criticisms that differ from each other.';
COMMENT ON COLUMN public.runs.local IS 'Whether the kernel is 0 between rows with different labels.';
COMMENT ON COLUMN public.runs.per_label IS 'Whether each class has its own picks. Then mmd2 and the kernel''s means are those of the classes, averaged by size.';
COMMENT ON COLUMN public.runs.criticism_kernel IS 'The kernel under which the criticisms are picked.';
COMMENT ON COLUMN public.runs.criticism_gamma IS 'That kernel''s gamma. NULL until the run is done.';
COMMENT ON COLUMN public.runs.mean_diagonal IS 'The mean of the kernel between a row and itself, which is 1 but for polynomial and linear.';
COMMENT ON COLUMN public.runs.predictions IS 'The column or file that holds a model''s predictions, if the run explains one.';
COMMENT ON COLUMN public.runs.fidelity IS 'The share of rows whose nearest prototype has their prediction; R² if the predictions are numbers.';
COMMENT ON COLUMN public.runs.test_dataset_id IS 'The dataset of held-out rows, if the run has one and it is still stored.';
COMMENT ON COLUMN public.runs.test_accuracy IS 'The share of its labelled rows whose nearest prototype has their label.';
COMMENT ON COLUMN public.runs.test_fidelity IS 'The fidelity on its rows, if it has the column of predictions too.';
CREATE TABLE store.trials (
    run_id bigint NOT NULL,
    row_count integer NOT NULL,
    curve double precision[] NOT NULL,
    truths text[],
    answers text[],
    counts integer[],
    notes text[],
    CONSTRAINT cells_are_whole CHECK (((NOT (cardinality(truths) IS DISTINCT FROM cardinality(counts))) AND (NOT (cardinality(answers) IS DISTINCT FROM cardinality(counts))))),
    CONSTRAINT trials_row_count_check CHECK ((row_count > 0))
);
CREATE VIEW public.test_confusions AS
 SELECT t.run_id,
    cell.truth,
    NULLIF(cell.answer, ''::text) AS answer,
    cell.row_count
   FROM (store.trials t
     CROSS JOIN LATERAL UNNEST(t.truths, t.answers, t.counts) cell(truth, answer, row_count));
COMMENT ON VIEW public.test_confusions IS 'One row for each cell that is not 0 in the confusion matrix of a run with test data.';
COMMENT ON COLUMN public.test_confusions.run_id IS 'The run.';
COMMENT ON COLUMN public.test_confusions.truth IS 'The label of some test rows, or their prediction if they have no labels.';
COMMENT ON COLUMN public.test_confusions.answer IS 'That of their nearest prototypes.';
COMMENT ON COLUMN public.test_confusions.row_count IS 'How many such rows there are.';
CREATE VIEW public.test_curves AS
 SELECT t.run_id,
    (point.at)::integer AS prototype_count,
    point.score
   FROM (store.trials t
     CROSS JOIN LATERAL unnest(t.curve) WITH ORDINALITY point(score, at));
COMMENT ON VIEW public.test_curves IS 'One row for each number of prototypes in each run with test data.';
COMMENT ON COLUMN public.test_curves.run_id IS 'The run.';
COMMENT ON COLUMN public.test_curves.prototype_count IS 'How many of its prototypes are used, from the first on.';
COMMENT ON COLUMN public.test_curves.score IS 'Their accuracy on the test data, or their fidelity if that has no labels.';
CREATE TABLE store.two_sample_columns (
    test_id bigint NOT NULL,
    rank integer NOT NULL,
    name text NOT NULL,
    condition text NOT NULL,
    a_share double precision NOT NULL,
    b_share double precision NOT NULL,
    p_value double precision NOT NULL,
    CONSTRAINT two_sample_columns_a_share_check CHECK (((a_share >= (0)::double precision) AND (a_share <= (1)::double precision))),
    CONSTRAINT two_sample_columns_b_share_check CHECK (((b_share >= (0)::double precision) AND (b_share <= (1)::double precision))),
    CONSTRAINT two_sample_columns_p_value_check CHECK (((p_value >= (0)::double precision) AND (p_value <= (1)::double precision))),
    CONSTRAINT two_sample_columns_rank_check CHECK ((rank > 0))
);
CREATE VIEW public.two_sample_columns AS
 SELECT c.test_id,
    c.rank,
    c.name,
    c.condition,
    c.a_share,
    c.b_share,
    c.p_value
   FROM store.two_sample_columns c;
COMMENT ON VIEW public.two_sample_columns IS 'How far each number or category column alone tells the sides of a two-sample test apart.';
COMMENT ON COLUMN public.two_sample_columns.test_id IS 'The test''s id.';
COMMENT ON COLUMN public.two_sample_columns.rank IS 'From 1, for the column that differs most surely.';
COMMENT ON COLUMN public.two_sample_columns.name IS 'The column''s name in side A.';
COMMENT ON COLUMN public.two_sample_columns.condition IS 'What tells the sides apart best, such as "is above 4200" or "is missing".';
COMMENT ON COLUMN public.two_sample_columns.a_share IS 'The share of A''s rows that meet the condition.';
COMMENT ON COLUMN public.two_sample_columns.b_share IS 'The share of B''s rows that do.';
COMMENT ON COLUMN public.two_sample_columns.p_value IS 'A cautious p-value for that gap, which allows for every condition and column that was tried.';
CREATE TABLE store.two_sample_sides (
    test_id bigint NOT NULL,
    side text NOT NULL,
    typical_rows integer[],
    typical_witnesses double precision[],
    witnesses real[] NOT NULL,
    CONSTRAINT two_sample_sides_side_check CHECK ((side = ANY (ARRAY['A'::text, 'B'::text]))),
    CONSTRAINT typical_are_whole CHECK ((NOT (cardinality(typical_rows) IS DISTINCT FROM cardinality(typical_witnesses))))
);
ALTER TABLE ONLY store.two_sample_sides ALTER COLUMN witnesses SET STORAGE EXTERNAL;
CREATE TABLE store.two_samples (
    kind text DEFAULT 'test'::text,
    id bigint,
    dataset_id bigint,
    b_dataset_id bigint NOT NULL,
    kernel text NOT NULL,
    gamma_asked double precision NOT NULL,
    gamma_relative boolean NOT NULL,
    scale store.scale NOT NULL,
    permutations integer NOT NULL,
    seed numeric(20,0) NOT NULL,
    backend_asked text NOT NULL,
    gamma double precision,
    mmd2 double precision,
    p_value double precision,
    backend text,
    device text,
    version text,
    seconds double precision,
    fallback text,
    notes text[],
    CONSTRAINT outcome_is_whole CHECK ((num_nulls(gamma, mmd2, p_value, backend, device, version, seconds) = ANY (ARRAY[0, 7]))),
    CONSTRAINT two_samples_backend_asked_check CHECK ((backend_asked = ANY (ARRAY['auto'::text, 'cpu'::text, 'cuda'::text]))),
    CONSTRAINT two_samples_gamma_asked_check CHECK (((gamma_asked > (0)::double precision) AND (gamma_asked < 'Infinity'::double precision))),
    CONSTRAINT two_samples_gamma_check CHECK (((gamma > (0)::double precision) AND (gamma < 'Infinity'::double precision))),
    CONSTRAINT two_samples_p_value_check CHECK (((p_value > (0)::double precision) AND (p_value <= (1)::double precision))),
    CONSTRAINT two_samples_permutations_check CHECK ((permutations > 0)),
    CONSTRAINT two_samples_seconds_check CHECK ((seconds >= (0)::double precision)),
    CONSTRAINT two_samples_seed_check CHECK ((seed >= (0)::numeric))
)
INHERITS (store.tasks);
CREATE VIEW public.two_sample_rows AS
 SELECT s.test_id,
    s.side,
        CASE s.side
            WHEN 'A'::text THEN t.dataset_id
            ELSE t.b_dataset_id
        END AS dataset_id,
    ((w.at)::integer - 1) AS row_index,
    w.witness,
    array_position(s.typical_rows, ((w.at)::integer - 1)) AS typical_rank
   FROM ((store.two_sample_sides s
     JOIN store.two_samples t ON ((t.id = s.test_id)))
     CROSS JOIN LATERAL unnest(s.witnesses) WITH ORDINALITY w(witness, at));
COMMENT ON VIEW public.two_sample_rows IS 'What each two-sample test says of every row of both sides. Filter by test_id.';
COMMENT ON COLUMN public.two_sample_rows.test_id IS 'The test''s id.';
COMMENT ON COLUMN public.two_sample_rows.side IS 'Either A or B.';
COMMENT ON COLUMN public.two_sample_rows.dataset_id IS 'The id of that side''s dataset.';
COMMENT ON COLUMN public.two_sample_rows.row_index IS 'The row''s position in the dataset, from 0.';
COMMENT ON COLUMN public.two_sample_rows.witness IS 'The row''s mean kernel with A, less that with B: higher where A is the denser, and lower where B is.';
COMMENT ON COLUMN public.two_sample_rows.typical_rank IS 'From 1, for the few distinct rows that are most typical of their side. NULL for the rest.';
CREATE VIEW public.two_samples AS
 SELECT t.id,
    t.dataset_id AS a_dataset_id,
    a.name AS a_dataset,
    t.b_dataset_id,
    b.name AS b_dataset,
    t.status,
    t.kernel,
        CASE
            WHEN t.gamma_relative THEN t.gamma
            ELSE t.gamma_asked
        END AS gamma,
        CASE
            WHEN t.gamma_relative THEN t.gamma_asked
            ELSE NULL::double precision
        END AS gamma_multiple,
    (t.scale)::text AS scale,
    t.permutations,
    t.seed,
    t.mmd2,
    t.p_value,
    t.notes,
    t.backend,
    t.device,
    t.fallback,
    t.version,
    t.seconds,
        CASE t.status
            WHEN 'running'::text THEN COALESCE(p.fraction, (0)::double precision)
            ELSE NULL::double precision
        END AS progress,
    t.error,
    t.created_at,
    t.started_at,
    t.finished_at
   FROM (((store.two_samples t
     JOIN store.datasets a ON ((a.id = t.dataset_id)))
     JOIN store.datasets b ON ((b.id = t.b_dataset_id)))
     LEFT JOIN store.progress p ON ((p.job_id = t.job_id)));
COMMENT ON VIEW public.two_samples IS 'One row for each two-sample test, with its settings. Its results are NULL until it is done.';
COMMENT ON COLUMN public.two_samples.id IS 'The test''s number.';
COMMENT ON COLUMN public.two_samples.a_dataset_id IS 'The id of the dataset that is side A.';
COMMENT ON COLUMN public.two_samples.a_dataset IS 'Its name.';
COMMENT ON COLUMN public.two_samples.b_dataset_id IS 'The id of the dataset that is side B.';
COMMENT ON COLUMN public.two_samples.b_dataset IS 'Its name.';
COMMENT ON COLUMN public.two_samples.status IS 'One of queued, running, done, failed and cancelled.';
COMMENT ON COLUMN public.two_samples.kernel IS 'The kernel, such as rbf.';
COMMENT ON COLUMN public.two_samples.gamma IS 'The kernel''s gamma. If it is a multiple of the automatic value, NULL until the test is done.';
COMMENT ON COLUMN public.two_samples.gamma_multiple IS 'The multiple of the pooled rows'' automatic gamma that was asked for. NULL if gamma was given as a number.';
COMMENT ON COLUMN public.two_samples.scale IS 'How the pooled values become features.';
COMMENT ON COLUMN public.two_samples.permutations IS 'The number of random splits of the pooled rows.';
COMMENT ON COLUMN public.two_samples.seed IS 'The seed of those splits.';
COMMENT ON COLUMN public.two_samples.mmd2 IS 'The unbiased MMD² between the sides, which chance can put below 0. It does not compare across kernels or gammas.';
COMMENT ON COLUMN public.two_samples.p_value IS 'The share of all splits, the true one included, whose MMD² is at least as large. At 0.05 or less the sides are said to differ.';
COMMENT ON COLUMN public.two_samples.notes IS 'Sentences on what was left out, converted or doubtful, or NULL.';
COMMENT ON COLUMN public.two_samples.backend IS 'The back end that did the arithmetic, such as cpu.';
COMMENT ON COLUMN public.two_samples.device IS 'What the back end ran on.';
COMMENT ON COLUMN public.two_samples.fallback IS 'Why a test large enough for the GPU ran on the CPU. Otherwise NULL.';
COMMENT ON COLUMN public.two_samples.version IS 'The version of mmdcritic that computed the test.';
COMMENT ON COLUMN public.two_samples.seconds IS 'The time that it took.';
COMMENT ON COLUMN public.two_samples.progress IS 'How far it has got, from 0 to 1. NULL unless it is running.';
COMMENT ON COLUMN public.two_samples.error IS 'Why it failed. NULL unless it did.';
COMMENT ON COLUMN public.two_samples.created_at IS 'When it was asked for.';
COMMENT ON COLUMN public.two_samples.started_at IS 'When work on it last began, or NULL.';
COMMENT ON COLUMN public.two_samples.finished_at IS 'When it was done, failed or was cancelled, or NULL.';
ALTER TABLE store.datasets ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME store.datasets_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE store.goose_db_version (
    id integer NOT NULL,
    version_id bigint NOT NULL,
    is_applied boolean NOT NULL,
    tstamp timestamp without time zone DEFAULT now() NOT NULL
);
ALTER TABLE store.goose_db_version ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME store.goose_db_version_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE store.histograms (
    run_id bigint NOT NULL,
    low double precision NOT NULL,
    high double precision NOT NULL,
    counts integer[] NOT NULL,
    CONSTRAINT histograms_check CHECK ((high >= low))
);
CREATE TABLE store.kernel_sums (
    dataset_id bigint NOT NULL,
    digest bytea NOT NULL,
    kernel text NOT NULL,
    gamma double precision NOT NULL,
    backend text NOT NULL,
    used_at timestamp with time zone DEFAULT now() NOT NULL,
    sums bytea NOT NULL,
    bounds bytea NOT NULL
);
ALTER TABLE ONLY store.kernel_sums ALTER COLUMN sums SET STORAGE EXTERNAL;
ALTER TABLE ONLY store.kernel_sums ALTER COLUMN bounds SET STORAGE EXTERNAL;
ALTER TABLE store.maps ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME store.maps_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE store.passes (
    id bigint NOT NULL,
    dataset_id bigint NOT NULL,
    job_id bigint NOT NULL,
    digest bytea NOT NULL,
    kernels text[] NOT NULL,
    gammas double precision[] NOT NULL,
    CONSTRAINT passes_check CHECK ((cardinality(gammas) = cardinality(kernels)))
);
ALTER TABLE store.passes ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME store.passes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
ALTER TABLE store.predictions ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME store.predictions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE store.reader (
    only_row boolean DEFAULT true NOT NULL,
    name text NOT NULL,
    password text NOT NULL,
    CONSTRAINT reader_name_check CHECK ((name ~ '^[a-z0-9_]+$'::text)),
    CONSTRAINT reader_only_row_check CHECK (only_row),
    CONSTRAINT reader_password_check CHECK ((password ~ '^[a-zA-Z0-9-]+$'::text))
);
CREATE TABLE store.river_job (
    id bigint NOT NULL,
    state store.river_job_state DEFAULT 'available'::store.river_job_state NOT NULL,
    attempt smallint DEFAULT 0 NOT NULL,
    max_attempts smallint DEFAULT 25 NOT NULL,
    attempted_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    finalized_at timestamp with time zone,
    scheduled_at timestamp with time zone DEFAULT now() NOT NULL,
    priority smallint DEFAULT 1 NOT NULL,
    args jsonb NOT NULL,
    attempted_by text[],
    errors jsonb[],
    kind text NOT NULL,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL,
    queue text DEFAULT 'default'::text NOT NULL,
    tags character varying(255)[] DEFAULT '{}'::character varying[] NOT NULL,
    unique_key bytea,
    unique_states bit(8),
    CONSTRAINT finalized_or_finalized_at_null CHECK ((((finalized_at IS NULL) AND (state <> ALL (ARRAY['cancelled'::store.river_job_state, 'completed'::store.river_job_state, 'discarded'::store.river_job_state]))) OR ((finalized_at IS NOT NULL) AND (state = ANY (ARRAY['cancelled'::store.river_job_state, 'completed'::store.river_job_state, 'discarded'::store.river_job_state]))))),
    CONSTRAINT kind_length CHECK (((char_length(kind) > 0) AND (char_length(kind) < 128))),
    CONSTRAINT max_attempts_is_positive CHECK ((max_attempts > 0)),
    CONSTRAINT priority_in_range CHECK (((priority >= 1) AND (priority <= 4))),
    CONSTRAINT queue_length CHECK (((char_length(queue) > 0) AND (char_length(queue) < 128)))
);
CREATE SEQUENCE store.river_job_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE store.river_job_id_seq OWNED BY store.river_job.id;
CREATE UNLOGGED TABLE store.river_leader (
    elected_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    leader_id text NOT NULL,
    name text DEFAULT 'default'::text NOT NULL,
    CONSTRAINT leader_id_length CHECK (((char_length(leader_id) > 0) AND (char_length(leader_id) < 128))),
    CONSTRAINT name_length CHECK ((name = 'default'::text))
);
CREATE TABLE store.river_migration (
    line text NOT NULL,
    version bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT line_length CHECK (((char_length(line) > 0) AND (char_length(line) < 128))),
    CONSTRAINT version_gte_1 CHECK ((version >= 1))
);
CREATE TABLE store.river_notification (
    id bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    payload text NOT NULL,
    topic text NOT NULL,
    CONSTRAINT topic_length CHECK (((length(topic) > 0) AND (length(topic) < 128)))
);
CREATE SEQUENCE store.river_notification_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE store.river_notification_id_seq OWNED BY store.river_notification.id;
CREATE TABLE store.river_queue (
    name text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL,
    paused_at timestamp with time zone,
    updated_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
ALTER TABLE store.runs ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME store.runs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE store.shards (
    job_id bigint NOT NULL,
    pass_id bigint NOT NULL,
    first_tile bigint NOT NULL,
    end_tile bigint NOT NULL,
    worker text,
    backend text,
    sums bytea,
    CONSTRAINT result_is_whole CHECK ((num_nulls(worker, backend, sums) = ANY (ARRAY[0, 3]))),
    CONSTRAINT shards_check CHECK ((end_tile > first_tile)),
    CONSTRAINT shards_first_tile_check CHECK ((first_tile >= 0))
);
ALTER TABLE ONLY store.shards ALTER COLUMN sums SET STORAGE EXTERNAL;
CREATE TABLE store.sweeps (
    id bigint NOT NULL,
    dataset_id bigint NOT NULL,
    scale store.scale NOT NULL
);
ALTER TABLE store.sweeps ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME store.sweeps_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE store.thumbnails (
    dataset_id bigint NOT NULL,
    row_index integer NOT NULL,
    picture bytea NOT NULL,
    CONSTRAINT thumbnails_row_index_check CHECK ((row_index >= 0))
);
ALTER TABLE ONLY store.thumbnails ALTER COLUMN picture SET STORAGE EXTERNAL;
CREATE TABLE store.two_sample_permutations (
    test_id bigint NOT NULL,
    mmd2s double precision[] NOT NULL
);
ALTER TABLE store.two_samples ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME store.two_samples_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE store.workers (
    name text NOT NULL,
    processor text NOT NULL,
    memory_bytes bigint NOT NULL,
    version text NOT NULL,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    seen_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY store.maps ALTER COLUMN status SET DEFAULT 'queued'::text;
ALTER TABLE ONLY store.maps ALTER COLUMN rescues SET DEFAULT 0;
ALTER TABLE ONLY store.maps ALTER COLUMN created_at SET DEFAULT now();
ALTER TABLE ONLY store.river_job ALTER COLUMN id SET DEFAULT nextval('store.river_job_id_seq'::regclass);
ALTER TABLE ONLY store.river_notification ALTER COLUMN id SET DEFAULT nextval('store.river_notification_id_seq'::regclass);
ALTER TABLE ONLY store.two_samples ALTER COLUMN status SET DEFAULT 'queued'::text;
ALTER TABLE ONLY store.two_samples ALTER COLUMN rescues SET DEFAULT 0;
ALTER TABLE ONLY store.two_samples ALTER COLUMN created_at SET DEFAULT now();
INSERT INTO store.criticisms (run_id, rank, row_index, label, witness, nearest_row, distance) VALUES
	(1, 1, 9, 'cat', -0.11274885344812469, 21, 0.5045203827693965),
	(1, 2, 10, '猫', -0.07356418857367297, 13, 0.7278521043876365),
	(2, 1, 3, 'cat', -0.12307173879697225, 12, 0.5877243733350184),
	(2, 2, 11, 'dog, big', -0.10823962814386492, 26, 0.6406678544661524),
	(3, 1, 21, 'cat', -0.09503550080033452, 9, 0.5045203827693965),
	(3, 2, 7, '猫', -0.07880584137129709, 13, 0.21941652661196698),
	(4, 1, 3, 'cat', -0.10466229756791268, 12, 0.5877243733350184),
	(4, 2, 13, '猫', -0.08834154335280514, 7, 0.21941652661196698),
	(5, 1, 10, '0', 0.031182078412133385, 11, 3.191573873631891),
	(6, 1, 7, '', -0.03694040758326811, 12, 0.6713027104898951),
	(6, 2, 3, '', 0.03620843358845094, 14, 1.0775412000015292),
	(7, 1, 1, 'dark', 0.004269719298995001, 0, 4.022751520568008),
	(8, 1, 7, 'wren', -0.02412803677149289, 11, 2.4129669270885468),
	(9, 1, 14, 'wren', -0.06281482164756746, 5, 1.7186195178575328),
	(9, 2, 12, 'finch', 0.03852004786220603, 27, 2.879328824399314),
	(10, 1, 14, 'wren', -0.03564029625642551, 5, 1.7186195178575328),
	(10, 2, 24, 'finch', 0.013772164019817956, 39, 2.0107591012521064),
	(11, 1, 9, 'finch', 0.03736890948026089, 10, 2.6317268724592773),
	(11, 2, 8, 'wren', 0.019470765046808114, 5, 1.5779796846371987),
	(12, 1, 25, 'robin', 0.0433742310520282, 27, 2.544890563380959),
	(12, 2, 29, 'wren', 0.016689980138641036, 28, 2.4436163297963294),
	(13, 1, 28, 'robin', -0.10966222035992235, 39, 0.5824212302545863),
	(13, 2, 29, 'wren', -0.094406427032936, 26, 1.6219019892211888),
	(14, 1, 20, 'wren', -0.12010765209742391, 23, 1.6316642534479795),
	(14, 2, 9, 'finch', -0.07330601635554307, 33, 1.8188503116935228),
	(15, 1, 8, 'wren', -0.07619926951647393, 32, 0.48418489020785),
	(15, 2, 33, 'finch', -0.057637797285115866, 27, 0.8205718270590383),
	(16, 1, 8, 'wren', -0.07820935588394073, 32, 0.48418489020785),
	(16, 2, 33, 'finch', -0.06841344900972535, 27, 0.8205718270590383),
	(17, 1, 8, 'wren', -0.05865247147046637, 32, 0.48418489020785),
	(17, 2, 33, 'finch', -0.050464870147437835, 27, 0.8205718270590383),
	(18, 1, 8, 'wren', -0.06822144074568859, 26, 0.627655764089825),
	(18, 2, 33, 'finch', -0.0506166684225387, 27, 0.8205718270590383),
	(19, 1, 11, 'wren', 0.5572016004474936, 40, 2.7398817169778793),
	(19, 2, 25, 'robin', 0.41542999396881264, 40, 2.2907727833126232),
	(20, 1, 6, 'finch', 0.5782622080654152, 7, 3.237943396390853),
	(20, 2, 38, 'wren', -0.4501392402095945, 19, 1.4212359323768828),
	(21, 1, 17, 'wren', -0.0742519961427277, 10, 2.589478712019081),
	(21, 2, 11, 'wren', -0.06259098699368426, 41, 2.258937803481979),
	(22, 1, 5, 'wren', 3.666930923345035, 28, 4.0665587417372935),
	(22, 2, 9, 'finch', 2.3029725900116773, 7, 3.2823066315198917),
	(23, 1, 38, 'wren', -2.8036598598291107e-09, 19, 1.4212359323768828),
	(23, 2, 0, 'finch', -1.4474397236341474e-09, 10, 2.5634241955806263),
	(24, 1, 4, 'robin', 0.023809523809523808, 1, 1.8664349257853525),
	(24, 2, 5, 'wren', 0.023809523809523808, 2, 1.9140461219479115),
	(25, 1, 31, 'robin', -0.1589508364663608, 28, 1.30362934741374),
	(25, 2, 29, 'wren', 0.07853553025013235, 28, 2.4436163297963294),
	(26, 1, 21, 'finch', -0.1157199187355824, 3, 0.5070029510159297),
	(26, 2, 31, 'robin', -0.07743917937638711, 28, 1.30362934741374),
	(26, 3, 8, 'wren', -0.0940945082024327, 26, 0.627655764089825),
	(27, 1, 33, 'finch', -0.05794505221724425, 27, 0.8205718270590383),
	(27, 2, 39, 'finch', -0.04881844153442513, 28, 0.5824212302545863),
	(28, 1, 14, 'wren', -0.06281482164756746, 5, 1.7186195178575328),
	(28, 2, 12, 'finch', 0.03852004786220603, 27, 2.879328824399314),
	(29, 1, 14, 'wren', -0.06281482164756746, 5, 1.7186195178575328),
	(29, 2, 2, 'wren', -0.05822021506367725, 5, 1.9140461219479115),
	(30, 1, 7, 'robin', -0.0716089332517077, 16, 0.49784459293559497),
	(30, 2, 29, 'wren', 0.02684850426156149, 2, 1.1949531866016163),
	(31, 1, 11, 'wren', 0.02391616937183544, 5, 1.4241655013831864),
	(31, 2, 25, 'robin', 0.010487040203816744, 27, 0.9928478945339239),
	(32, 1, 8, 'wren', -0.09242902891787819, 26, 0.560571428971542),
	(32, 2, 27, 'finch', -0.0514435998185917, 33, 0.6859783836838572),
	(33, 1, 14, 'wren', -0.06281482164756746, 5, 1.7186195178575328),
	(33, 2, 12, 'finch', 0.03852004786220603, 27, 2.879328824399314),
	(34, 1, 11, 'wren', 0.02391616937183544, 5, 1.4241655013831864),
	(34, 2, 25, 'robin', 0.010487040203816744, 27, 0.9928478945339239),
	(35, 1, 19, '34.95', -0.07657307822183079, 31, 1.6709950708317443),
	(35, 2, 25, '28.76', -0.055007418214854, 34, 1.6286294204407035),
	(36, 1, 14, 'wren', -0.06281482164756746, 5, 1.7186195178575328),
	(36, 2, 12, 'finch', 0.03852004786220603, 27, 2.879328824399314),
	(37, 1, 14, 'wren', -0.06618990919885892, 5, 0.7680387172196056),
	(37, 2, 27, 'finch', 0.028118325929918364, 6, 2.7915517817338666),
	(38, 1, 5, 'wren', 0.030169104327482266, 41, 0.9628585905285114),
	(38, 2, 18, 'finch', -0.03007988285846286, 9, 0.25196299565232017),
	(39, 1, 438, '', -0.06979084998150997, 188, 0.004028915427862656),
	(39, 2, 635, '', 0.06043319082918558, 221, 0.6437311539184769),
	(39, 3, 554, '', -0.029637551830146602, 514, 0.18935902510953806),
	(39, 4, 209, '', 0.04223796404996466, 221, 0.023278178027649865),
	(39, 5, 684, '', -0.0029529190207424616, 514, 0.9038200276504893),
	(39, 6, 464, '', -0.04446874758572705, 740, 0.23546772389507506),
	(39, 7, 592, '', -0.05535951143979545, 188, 0.4624299596646633),
	(39, 8, 287, '', 0.0599065250632389, 221, 0.36976490482382607),
	(39, 9, 202, '', -0.008438017405167086, 514, 0.35902113034952565),
	(39, 10, 169, '', -0.018295611341864082, 740, 0.49824254124566325),
	(39, 11, 493, '', 0.05911491869468072, 221, 0.7243094624757269),
	(39, 12, 672, '', -0.0047238574558110535, 514, 0.5976224551329385),
	(39, 13, 428, '', -0.06452328163632237, 740, 0.06670093319461305),
	(39, 14, 106, '', -0.01804109474126775, 514, 0.051032928752924755),
	(39, 15, 123, '', 0.024272918218229078, 221, 0.23681069570436253),
	(39, 16, 150, '', -0.06509192789578666, 188, 0.2493450992577127),
	(39, 17, 163, '', 0.05475242291049498, 221, 0.19696919869550067),
	(39, 18, 4, '', -0.04246533166031474, 514, 0.41050171637221344),
	(39, 19, 769, '', 0.061239439238305604, 221, 0.5094339729897266),
	(39, 20, 350, '', -0.006256949575162041, 514, 0.4772026495668258),
	(39, 21, 3, '', -0.058555480327433296, 740, 0.04789932786458729),
	(39, 22, 0, '', -0.06795791607855306, 188, 0.15220347171925025),
	(39, 23, 1, '', 0.049066105546528294, 221, 0.08236893763630038),
	(39, 24, 2, '', -0.016079169072816257, 514, 0.10072288569656274),
	(39, 25, 5, '', 0.04380779214598918, 221, 0.0008953145395247386),
	(39, 26, 6, '', -0.04139340104550793, 514, 0.39259542558171345);
INSERT INTO store.criticisms (run_id, rank, row_index, label, witness, nearest_row, distance) VALUES
	(39, 27, 7, '', -0.043957231779347405, 740, 0.24128726840198803),
	(39, 28, 8, '', -0.03311099262820294, 514, 0.2515833856065257),
	(39, 29, 9, '', 0.057438202261846316, 221, 0.270384990936551),
	(39, 30, 10, '', -0.015927124044054886, 514, 0.10475180112442506),
	(39, 31, 11, '', 0.050825353179313915, 221, 0.11415260378943826),
	(39, 32, 12, '', -0.05692445183783568, 188, 0.4328845798603382),
	(39, 33, 13, '', 0.03522086789000689, 221, 0.11415260378943759),
	(39, 34, 14, '', -0.061668932449546854, 188, 0.33484763778235055),
	(39, 35, 15, '', -0.006221637499266075, 221, 0.5282355783197509),
	(39, 36, 16, '', -0.04209004300003427, 514, 0.4042345145955384),
	(39, 37, 17, '', 0.06063966538461035, 221, 0.41811188995817616),
	(39, 38, 18, '', -0.03569272805886292, 514, 0.29634911258277574),
	(39, 39, 19, '', -0.000586253169927109, 221, 0.4767549922970631),
	(39, 40, 20, '', -0.015626211958766567, 514, 0.11280963198015015),
	(40, 1, 5, '', -1.1102230246251565e-16, 0, 0),
	(40, 2, 7, '', -1.1102230246251565e-16, 1, 0),
	(41, 1, 7, 'robin', -0.08088511626793227, 27, 1.4905140281800535),
	(41, 2, 12, 'finch', 0.05260252615339703, 27, 2.879328824399314),
	(43, 1, 438, '', -0.06979084998150997, 188, 0.004028915427862656),
	(43, 2, 635, '', 0.06043319082918558, 221, 0.6437311539184769);
INSERT INTO store.dataset_chunks (dataset_id, first_row, row_count, elements, numbers, texts, source_rows) VALUES
	(1, 0, 30, '\x', '\x0ad7a3703d0afb3fcdcccccccc4c4e40666666666666fa3f0000000000a0514048e17a14ae47fd3f33333333337354401f85eb51b81ef93f0000000000404c40333333333333fb3f9a99999999b9504048e17a14ae47f93f9a99999999b95340666666666666fa3f6666666666264c40d7a3703d0ad7fb3f010000000000f87f0ad7a3703d0afb3fcdcccccccc4c5540d7a3703d0ad7fb3f9a99999999594c405c8fc2f5285cfb3f0000000000a05240666666666666fa3f9a99999999d952409a9999999999f93fcdcccccccc8c4e40000000000000fc3fcdcccccccc4c5140d7a3703d0ad7fb3f66666666664654407b14ae47e17afc3f3333333333b34d401f85eb51b81ef93f00000000006053407b14ae47e17afc3fcdccccccccac5540b81e85eb51b8fa3f6666666666a64e4014ae47e17a14fe3f3333333333f35340d7a3703d0ad7fb3f6666666666a6554052b81e85eb51fc3f0000000000004e40d7a3703d0ad7fb3fcdcccccccccc4f4048e17a14ae47f93f0000000000e054408fc2f5285c8ffa3f9a99999999594c40666666666666fa3fcdccccccccac5340b81e85eb51b8fa3f6666666666665440295c8fc2f528fc3f6666666666a650405c8fc2f5285cfb3f0000000000804d403d0ad7a3703dfa3f0000000000405540', '{{r0,red,cat},{r1,red,猫},{r2,"a\\b","dog, big"},{r3,"a\\b",cat},{r4,blå,猫},{r5,"a\\b","dog, big"},{r6,red,cat},{r7,blå,猫},{r8,red,"dog, big"},{r9,red,cat},{r10,blå,猫},{r11,"a\\b","dog, big"},{r12,"a\\b",cat},{r13,blå,猫},{r14,blå,"dog, big"},{r15,blå,cat},{r16,red,猫},{r17,red,"dog, big"},{r18,red,cat},{r19,red,猫},{r20,red,"dog, big"},{r21,red,cat},{r22,"a\\b",猫},{r23,blå,"dog, big"},{r24,"a\\b",cat},{r25,red,猫},{r26,"a\\b","dog, big"},{r27,red,cat},{r28,"a\\b",猫},{r29,"a\\b","dog, big"}}', NULL),
	(2, 0, 12, '\xfb81413b9e6a0b9884c09406d59c29d9c5c4cef1f8c03d2595e6b3d1b90f116861c4ab0a0d12f3e842b0dff07d6e060b0bb6e697f7e09cd242bd33cab79b566af88523dcb2086ed46757051dd1618c0225b72b1a3daa735d9a82141c1e1921145ef33d42b6bf11a7068030867af91a46679351f38f01e1b32bef68a266f89cf11d9d19c9ea1577208cb77509411c62dd10366868ea0a390fd947007a102d7a61f0eb5b6e41ac056eed1b6c50703e257d1038d57d4a6ff9f9733f57b19cb293c644a50e02b046114f7905d4fb08061445bee68c821972f5dc325b7ba3cc589de13512162a5ba9bd82bac9b6a2d8c323589af8fd9240e7b2fe9d868fbc1aade150dab85e100c3dc62e4a26a345481c4ee1aab65e457036f5cf3efa1946d2ccfaaa2a42e28684985af5044dff906aa1fbec7a7544f6c2368dbf4962dda075ed56dcbbc317ff3e02453fab3f0290febb28240cb7dc1a612c89ab749d2b0c8c3df1b6a8f224d211fbc32a51932daecf3d4365825fb4e49a8506e93b6ad793f0f5b78f1a8de8b590d20d94e716f1be217db23196523bc8e264a986e8a979c07bd1ff85f1b77a4e727cc4167f7d7e86a99860fbb26c2c0969fb4692320f76723503a401843b278b8a56ccc5bc4ad4bd2f9f6ffaa38b7187e0b801973a8f3ff7dca7d6512d976acc7281003081aca65c9ab42aac4ce56194f78ef2313261cca88d5ae393b9d5a3ebbe582c9a39ac66e21d5c61f66b766b16f8f97f125695a6800e38fe7ff742158e222c7dbe4617ba504ebb5e2d84f61bae61575863ea2f02ee5ceb19100da38db50a54d3b9b90e6245cbf4771622387851eeba2465dc0abbfadc2d9fdf3579283bc4ace878b52292994e97a1e980e79122ec2413c49fbcdcecc9ab52ea046bec46cd7b9d202edb0398c004d512815d4721bfe60012fc2cfd352b3c6dde3cbd33ac006952a2c52b43fc90521f7fc8693d0a38fbdd299d90a24269cb79ac2aa9675b68966951bb28b81c0439fcb576a24406cad8d975e9a392be768be9817921e1af8f8827ca65579239e02abe1742036d0e6c842994e915984350fd7d32', '\x', '{{0},{1},{0},{1},{0},{1},{0},{1},{0},{1},{0},{1}}', NULL),
	(3, 0, 16, '\xab37e93fe203a9bfe75929bf705f6f3f7eed483d332700402d0b413e021922bf0150c1beadaa8bbf068ba3bfa662213f48c7143f1ab4a53fd82d41bfac34d83f7b2493be3686c93f1b96ddbea2483cbfbdc77f3ea806843fb2df243e38e515bf16adabbf0465b3bfd3af003fd55d7d3fd73c28beca8489bfb17f5f3ff3e3a3bfa18b36bf07fb1e3f500210c03cd2c53e6ae614bf09cedf3d67099bbd13f74e3e41b5313f852442bfbde2b53f48e1393fddfe573f431a953f629f493f8a15583fd3d09a3d87a0b6bf43490abee9fe44bf671cb6bfed53843e758c11bfa2d083bf0f8185bff76d893edaa3b73e4946a93f5afa63bc015b853f6a7db33fa138933f', '\x', '{}', NULL),
	(4, 0, 4, '\x787878787878786e281e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e787878787878786e281e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e787878787878786e281e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e787878787878786e281e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e787878787878786e281e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e787878787878786e281e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e787878787878786e281e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e787878787878786e281e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e787878787878786e281e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e525252525252524c231e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e283c3c3c3c3c3c3c321e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e3c787878787878785a1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e3c787878787878785a1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e3c787878787878785a1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e3c787878787878785a1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e3c787878787878785a1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e3c787878787878785a1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e3c787878787878785a1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e325a5a5a5a5a5a5a461e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1ec8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8b4aaaaaaaaaaaaaabec8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c89378787878787878aec8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c89378787878787878aec8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c89378787878787878aec8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c89378787878787878aec8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c89378787878787878aec8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c89378787878787878aec8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c89378787878787878aec8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c89378787878787878aec8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8b4aaaaaaaaaaaaaabec8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c2928c8c8c8c8c8c92c2c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8bf8178787878787881bfc8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8bf8178787878787881bfc8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8bf8178787878787881bfc8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8bf8178787878787881bfc8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8bf8178787878787881bfc8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8bf8178787878787881bfc8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c39b9595959595959bc3c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8c8', '\x', '{{dark/0.png,dark},{dark/2.png,dark},{light/1.png,light},{light/3.png,light}}', NULL),
	(5, 0, 12, '\x', '\x48e17a14ae472740f6285c8fc2f51c40ae47e17a14aef3bfe17a14ae47213e4052b81e85eb512740ec51b81e85eb16408fc2f5285c8ff63fc3f5285c8f823b403333333333b32d405c8fc2f5285c0b405c8fc2f5285cefbf1f85eb51b81e4040e17a14ae47612e400000000000000440000000000000e8bf295c8fc2f5e83f4085eb51b81e852840c3f5285c8fc21540d7a3703d0ad7d33f713d0ad7a3703e406666666666662e403333333333330d40f6285c8fc2f5e8bf9a999999993941400ad7a3703d8a2c40f6285c8fc2f51340d7a3703d0ad7f33fec51b81e856b4140713d0ad7a3f030405c8fc2f5285c1440ae47e17a14aefb3f1f85eb51b8de4240c3f5285c8f422d4085eb51b81e851440b81e85eb51b8be3f33333333331342400ad7a3703d8a2540d7a3703d0ad7144085eb51b81e85dbbf6666666666663c405c8fc2f528dc2f4014ae47e17a1410409a9999999999a9bfc3f5285c8f6242403d0ad7a3703d2f403333333333330740666666666666ee3f0000000000c04040', '{{t9,brown,finch,finch},{t12,grey,finch,finch},{t14,red,wren,wren},{t17,brown,finch,wren},{t21,grey,finch,finch},{t23,grey,wren,wren},{t28,grey,robin,robin},{t29,red,wren,wren},{t31,grey,wren,robin},{t36,brown,finch,finch},{t38,brown,wren,wren},{t41,red,wren,wren}}', '{9,12,14,17,21,23,28,29,31,36,38,41}'),
	(6, 0, 42, '\x', '\xd7a3703d0ad72740a4703d0ad7a31b40ae47e17a14aed73f3d0ad7a3703d3e40ae47e17a142e2a409a99999999990f40333333333333c33f7b14ae47e17a3e407b14ae47e1fa2f40cdcccccccccc0e40b81e85eb51b8f6bfae47e17a144e4040e17a14ae476128401f85eb51b81e1740333333333333e33f295c8fc2f5a83d405c8fc2f528dc2b4052b81e85eb510c407b14ae47e17ab4bfec51b81e85ab4040295c8fc2f5e830406666666666660c40000000000000f0bfa4703d0ad7c34140a4703d0ad7a327401f85eb51b81e1940d7a3703d0ad7eb3fa4703d0ad7233b40295c8fc2f5a82940010000000000f87f000000000000f8bfc3f5285c8f823f4085eb51b81e453040713d0ad7a37011407b14ae47e17a94bfe17a14ae4701434048e17a14ae472740f6285c8fc2f51c40ae47e17a14aef3bfe17a14ae47213e40b81e85eb51b82b40cdcccccccccc1240a4703d0ad7a3e8bf9a99999999993f40ae47e17a142e2f400ad7a3703d0a05403d0ad7a3703df23f3d0ad7a3709d414052b81e85eb512740ec51b81e85eb16408fc2f5285c8ff63fc3f5285c8f823b4085eb51b81e052d4085eb51b81e851840295c8fc2f528bcbf8fc2f5285c4f41403333333333b32d405c8fc2f5285c0b405c8fc2f5285cefbf1f85eb51b81e404052b81e85eb512a40c3f5285c8fc2184048e17a14ae47d13fcdcccccccc8c40405c8fc2f5285c28403d0ad7a3703d12405c8fc2f5285cf3bf0000000000803d40e17a14ae47612e400000000000000440000000000000e8bf295c8fc2f5e83f40ec51b81e85eb284000000000000018407b14ae47e17ac4bf000000000020404085eb51b81e052e40e17a14ae47e1124085eb51b81e85eb3f9a999999997941403d0ad7a3703d2b401f85eb51b81e104085eb51b81e85f7bfc3f5285c8f823f4085eb51b81e852840c3f5285c8fc21540d7a3703d0ad7d33f713d0ad7a3703e409a99999999992a40713d0ad7a3700f409a9999999999e9bf48e17a14ae073e406666666666662e403333333333330d40f6285c8fc2f5e8bf9a999999993941409a99999999992a4014ae47e17a141a4085eb51b81e85fb3f14ae47e17a944040b81e85eb51b8264052b81e85eb5116403d0ad7a3703df23fc3f5285c8fc23c40ae47e17a142e3040a4703d0ad7a31040b81e85eb51b8de3f5c8fc2f5289c4240a4703d0ad7a32740666666666666184014ae47e17a14e6bf52b81e85eb913e400ad7a3703d8a2c40f6285c8fc2f51340d7a3703d0ad7f33fec51b81e856b4140713d0ad7a3f030405c8fc2f5285c1440ae47e17a14aefb3f1f85eb51b8de4240b81e85eb513829403333333333331a40295c8fc2f528f0bf0000000000a04040c3f5285c8f422d4085eb51b81e851440b81e85eb51b8be3f3333333333134240cdcccccccc4c30403d0ad7a3703d1240d7a3703d0ad7d3bf0ad7a3703d8a4240713d0ad7a37029403d0ad7a3703d1a408fc2f5285c8feabf14ae47e17ad43f4048e17a14aec72b40f6285c8fc2f5144048e17a14ae47f93f295c8fc2f5a8404014ae47e17a942e40713d0ad7a3700f40666666666666e6bf3d0ad7a370dd41400ad7a3703d8a2540d7a3703d0ad7144085eb51b81e85dbbf6666666666663c4085eb51b81e852d405c8fc2f5285c1540295c8fc2f528dcbf3d0ad7a3709d41405c8fc2f528dc2f4014ae47e17a1410409a9999999999a9bfc3f5285c8f624240c3f5285c8f422c4052b81e85eb511640cdccccccccccf03ff6285c8fc2b541401f85eb51b81e2b40c3f5285c8fc2144048e17a14ae47f13fc3f5285c8f0240403d0ad7a3703d2f403333333333330740666666666666ee3f0000000000c04040', '{{t0,brown,finch,finch},{t1,brown,robin,robin},{t2,grey,wren,wren},{t3,grey,finch,finch},{t4,grey,robin,robin},{t5,red,finch,wren},{t6,red,robin,finch},{t7,red,wren,robin},{t8,red,wren,wren},{t9,brown,finch,finch},{t10,brown,robin,robin},{t11,grey,wren,wren},{t12,grey,finch,finch},{t13,red,robin,robin},{t14,red,wren,wren},{t15,red,finch,finch},{t16,red,robin,robin},{t17,brown,finch,wren},{t18,brown,finch,finch},{t19,brown,wren,robin},{t20,grey,wren,wren},{t21,grey,finch,finch},{t22,brown,robin,robin},{t23,grey,wren,wren},{t24,brown,finch,finch},{t25,brown,robin,robin},{t26,red,wren,wren},{t27,red,finch,finch},{t28,grey,robin,robin},{t29,red,wren,wren},{t30,brown,finch,finch},{t31,grey,wren,robin},{t32,red,wren,wren},{t33,red,robin,finch},{t34,brown,robin,robin},{t35,brown,wren,wren},{t36,brown,finch,finch},{t37,brown,robin,robin},{t38,brown,wren,wren},{t39,grey,finch,finch},{t40,grey,robin,robin},{t41,red,wren,wren}}', NULL),
	(7, 0, 18, '\x', '\x5c8fc2f5285c284000000000000019405c8fc2f5285ce7bf48e17a14ae4740406666666666662e4052b81e85eb51124085eb51b81e85e3bfae47e17a146e40406666666666e62b40a4703d0ad7a312400ad7a3703d0ad73f713d0ad7a3104040d7a3703d0a572d40a4703d0ad7a3184014ae47e17a14e63f14ae47e17a944140cdcccccccccc2c40295c8fc2f5281440cdccccccccccf4bf6666666666e640400ad7a3703dca3140a4703d0ad7a30a405c8fc2f5285ce73f713d0ad7a3704340f6285c8fc2f52740e17a14ae47e11640e17a14ae47e1fa3f295c8fc2f5e83c40cdcccccccccc2f4085eb51b81e851040cdcccccccccce4bfe17a14ae47c14140666666666666304014ae47e17a141140f6285c8fc2f5e0bf33333333337342406666666666e62940ae47e17a14ae17409a9999999999f5bf295c8fc2f58840403d0ad7a370bd2c4048e17a14ae471140f6285c8fc2f5e83fcdcccccccc0c40400ad7a3703dca31400ad7a3703d0a1340f6285c8fc2f5d8bf7b14ae47e1ba4340ec51b81e856b28407b14ae47e17a1240e17a14ae47e1ca3fae47e17a14ee3c403d0ad7a3703d2f40cdcccccccccc1440000000000000008085eb51b81e0542405c8fc2f5281c31400ad7a3703d0a10401f85eb51b81ee53f9a99999999994240e17a14ae47612e40333333333333174085eb51b81e85db3fcdcccccccc0c424000000000008029400000000000000e40333333333333e3bfe17a14ae47a13c408fc2f5285ccf324048e17a14ae471140713d0ad7a37005c06666666666864540', '{{h0,grey,finch,finch},{h1,red,robin,robin},{h2,red,wren,wren},{h3,grey,finch,finch},{h4,grey,robin,robin},{h5,red,wren,wren},{h6,brown,robin,finch},{h7,brown,robin,robin},{h8,red,wren,wren},{h9,grey,robin,finch},{h10,grey,robin,robin},{h11,brown,finch,wren},{h12,red,finch,finch},{h13,brown,robin,robin},{h14,grey,finch,wren},{h15,brown,finch,finch},{h16,brown,robin,robin},{h17,brown,wren,wren}}', NULL),
	(12, 0, 24, '\x', '\x', '{{grey,robin},{grey,finch},{grey,finch},{brown,robin},{grey,robin},{grey,robin},{brown,finch},{grey,finch},{brown,finch},{brown,finch},{brown,robin},{brown,finch},{brown,robin},{brown,robin},{brown,robin},{brown,finch},{grey,robin},{brown,robin},{grey,finch},{grey,robin},{brown,finch},{grey,finch},{grey,finch},{grey,robin}}', NULL),
	(8, 0, 42, '\x', '\xd7a3703d0ad72740a4703d0ad7a31b40ae47e17a14aed73fae47e17a142e2a409a99999999990f40333333333333c33f7b14ae47e1fa2f40cdcccccccccc0e40b81e85eb51b8f6bfe17a14ae476128401f85eb51b81e1740333333333333e33f5c8fc2f528dc2b4052b81e85eb510c407b14ae47e17ab4bf295c8fc2f5e830406666666666660c40000000000000f0bfa4703d0ad7a327401f85eb51b81e1940d7a3703d0ad7eb3f295c8fc2f5a82940010000000000f87f000000000000f8bf85eb51b81e453040713d0ad7a37011407b14ae47e17a94bf48e17a14ae472740f6285c8fc2f51c40ae47e17a14aef3bfb81e85eb51b82b40cdcccccccccc1240a4703d0ad7a3e8bfae47e17a142e2f400ad7a3703d0a05403d0ad7a3703df23f52b81e85eb512740ec51b81e85eb16408fc2f5285c8ff63f85eb51b81e052d4085eb51b81e851840295c8fc2f528bcbf3333333333b32d405c8fc2f5285c0b405c8fc2f5285cefbf52b81e85eb512a40c3f5285c8fc2184048e17a14ae47d13f5c8fc2f5285c28403d0ad7a3703d12405c8fc2f5285cf3bfe17a14ae47612e400000000000000440000000000000e8bfec51b81e85eb284000000000000018407b14ae47e17ac4bf85eb51b81e052e40e17a14ae47e1124085eb51b81e85eb3f3d0ad7a3703d2b401f85eb51b81e104085eb51b81e85f7bf85eb51b81e852840c3f5285c8fc21540d7a3703d0ad7d33f9a99999999992a40713d0ad7a3700f409a9999999999e9bf6666666666662e403333333333330d40f6285c8fc2f5e8bf9a99999999992a4014ae47e17a141a4085eb51b81e85fb3fb81e85eb51b8264052b81e85eb5116403d0ad7a3703df23fae47e17a142e3040a4703d0ad7a31040b81e85eb51b8de3fa4703d0ad7a32740666666666666184014ae47e17a14e6bf0ad7a3703d8a2c40f6285c8fc2f51340d7a3703d0ad7f33f713d0ad7a3f030405c8fc2f5285c1440ae47e17a14aefb3fb81e85eb513829403333333333331a40295c8fc2f528f0bfc3f5285c8f422d4085eb51b81e851440b81e85eb51b8be3fcdcccccccc4c30403d0ad7a3703d1240d7a3703d0ad7d3bf713d0ad7a37029403d0ad7a3703d1a408fc2f5285c8feabf48e17a14aec72b40f6285c8fc2f5144048e17a14ae47f93f14ae47e17a942e40713d0ad7a3700f40666666666666e6bf0ad7a3703d8a2540d7a3703d0ad7144085eb51b81e85dbbf85eb51b81e852d405c8fc2f5285c1540295c8fc2f528dcbf5c8fc2f528dc2f4014ae47e17a1410409a9999999999a9bfc3f5285c8f422c4052b81e85eb511640cdccccccccccf03f1f85eb51b81e2b40c3f5285c8fc2144048e17a14ae47f13f3d0ad7a3703d2f403333333333330740666666666666ee3f', '{{t0,brown,30.24,finch,finch},{t1,brown,30.48,robin,robin},{t2,grey,32.61,wren,wren},{t3,grey,29.66,finch,finch},{t4,grey,33.34,robin,robin},{t5,red,35.53,finch,wren},{t6,red,27.14,robin,finch},{t7,red,31.51,wren,robin},{t8,red,38.01,wren,wren},{t9,brown,30.13,finch,finch},{t10,brown,31.60,robin,robin},{t11,grey,35.23,wren,wren},{t12,grey,27.51,finch,finch},{t13,red,34.62,robin,robin},{t14,red,32.24,wren,wren},{t15,red,33.10,finch,finch},{t16,red,29.50,robin,robin},{t17,brown,31.91,finch,wren},{t18,brown,32.25,finch,finch},{t19,brown,34.95,wren,robin},{t20,grey,31.51,wren,wren},{t21,grey,30.44,finch,finch},{t22,brown,30.03,robin,robin},{t23,grey,34.45,wren,wren},{t24,brown,33.16,finch,finch},{t25,brown,28.76,robin,robin},{t26,red,37.22,wren,wren},{t27,red,30.57,finch,finch},{t28,grey,34.84,robin,robin},{t29,red,37.74,wren,wren},{t30,brown,33.25,finch,finch},{t31,grey,36.15,wren,robin},{t32,red,37.08,wren,wren},{t33,red,31.83,robin,finch},{t34,brown,33.32,robin,robin},{t35,brown,35.73,wren,wren},{t36,brown,28.40,finch,finch},{t37,brown,35.23,robin,robin},{t38,brown,36.77,wren,wren},{t39,grey,35.42,finch,finch},{t40,grey,32.02,robin,robin},{t41,red,33.50,wren,wren}}', NULL),
	(10, 0, 42, '\x', '\x0ad7a3703d8a27405c8fc2f5285c1840f6285c8fc2f5d83fec51b81e85eb2d4066666666666617407b14ae47e17af43f00000000008030406666666666661240b81e85eb51b8ae3f010000000000f87f010000000000f87f010000000000f87f1f85eb51b89e2b4085eb51b81e851240295c8fc2f528bcbf48e17a14ae472f40295c8fc2f52806409a9999999999e13f85eb51b81e8525409a99999999991540666666666666e63f713d0ad7a3702b40f6285c8fc2f51040e17a14ae47e1cabf0000000000802e407b14ae47e17a1140f6285c8fc2f5d8bf85eb51b81e8529409a99999999991940295c8fc2f528ecbf010000000000f87f010000000000f87f010000000000f87f010000000000f87f010000000000f87f010000000000f87fd7a3703d0a572840f6285c8fc2f51740295c8fc2f528cc3f5c8fc2f5285c2b4052b81e85eb511440ae47e17a14aee73f6666666666263040c3f5285c8fc20740b81e85eb51b89ebf3333333333332540c3f5285c8fc21840f6285c8fc2f5e0bfa4703d0ad7a327400000000000001240333333333333ebbf000000e0cf1263415c8fc2f5285c0940666666666666d6bf713d0ad7a3702740b81e85eb51b81a40cdccccccccccecbf52b81e85ebd12c40f6285c8fc2f516403d0ad7a3703dea3f52b81e85eb512d40a4703d0ad7a31040d7a3703d0ad7f33ff6285c8fc27526407b14ae47e17a154052b81e85eb51d8bf14ae47e17a142d403333333333331440b81e85eb51b8de3fc3f5285c8f023040d7a3703d0ad70f40e17a14ae47e1dabf3333333333b3294048e17a14ae471b40666666666666d6bf010000000000f87f010000000000f87f010000000000f87f010000000000f87f010000000000f87f010000000000f87f713d0ad7a3f02a4048e17a14ae47184014ae47e17a140440b81e85eb51382940cdcccccccccc1240d7a3703d0ad7ebbff6285c8fc2752f40ae47e17a14ae1140333333333333c3bf3d0ad7a370bd2a4085eb51b81e851b40b81e85eb51b8ce3fec51b81e85eb29408fc2f5285c8f0c407b14ae47e17a943fb81e85eb51f830408fc2f5285c8f124052b81e85eb51f0bf010000000000f87f010000000000f87f010000000000f87fd7a3703d0a572b401f85eb51b81e1440000000000000e03f1f85eb51b81e2e4085eb51b81e850b401f85eb51b81eedbf3333333333332740ec51b81e85eb18407b14ae47e17af83fe17a14ae47612d403333333333330f409a9999999999b9bfd7a3703d0a572e40ae47e17a14ae1140666666666666d63f295c8fc2f5282640cdcccccccccc1840333333333333d33f3333333333b32d407b14ae47e17a1340a4703d0ad7a3f0bf1f85eb51b81e3040b81e85eb51b80e40333333333333c33f', '{{d0,brown,finch},{d1,grey,robin},{d2,red,wren},{d3,"",finch},{d4,brown,robin},{d5,red,wren},{d6,red,finch},{d7,brown,robin},{d8,brown,wren},{d9,grey,finch},{d10,"",robin},{d11,"",wren},{d12,grey,finch},{d13,red,robin},{d14,red,wren},{d15,grey,finch},{d16,brown,robin},{d17,red,wren},{d18,grey,finch},{d19,brown,robin},{d20,brown,wren},{d21,grey,finch},{d22,red,robin},{d23,grey,wren},{d24,red,finch},{d25,"",robin},{d26,"",wren},{d27,brown,finch},{d28,grey,robin},{d29,grey,wren},{d30,brown,finch},{d31,grey,robin},{d32,grey,wren},{d33,"",finch},{d34,red,robin},{d35,red,wren},{d36,grey,finch},{d37,red,robin},{d38,grey,wren},{d39,grey,finch},{d40,grey,robin},{d41,red,wren}}', NULL),
	(11, 0, 256, '\x', '\x3d0ad7a3707d4e40ae47e17a14ae584014ae47e17ad4424033333333332352400ad7a3703d8a4840d7a3703d0a375840d7a3703d0a57484048e17a14ae375340a4703d0ad7c346407b14ae47e1ba5940295c8fc2f5c84240ec51b81e85db58407b14ae47e15a4b4085eb51b81e9557403333333333734c4085eb51b81e455540b81e85eb51784840ae47e17a148e5a40a4703d0ad74347401f85eb51b88e554052b81e85ebb14240c3f5285c8f72554014ae47e17a544c400000000000505940ec51b81e85eb4b40cdccccccccec5740c3f5285c8fa24b40c3f5285c8f42574048e17a14ae874d408fc2f5285c2f56403333333333d34d407b14ae47e15a56401f85eb51b8de414014ae47e17aa4534048e17a14ae2748403d0ad7a3707d5540b81e85eb519843401f85eb51b8ce5440d7a3703d0ad74940295c8fc2f5685740713d0ad7a3d04c40666666666696544014ae47e17ab44a40e17a14ae47d158409a99999999994a4052b81e85eb715a40295c8fc2f5e846408fc2f5285c7f56408fc2f5285ccf4940cdcccccccc9c5540ec51b81e85cb4840d7a3703d0a0757403d0ad7a370dd484085eb51b81e6555400ad7a3703d0a4740d7a3703d0a575640f6285c8fc2354240ec51b81e85eb5640295c8fc2f52844406666666666f6554033333333333344407b14ae47e1ba5640d7a3703d0a5747401f85eb51b8ee55403d0ad7a370bd45403333333333c3564048e17a14ae07504014ae47e17a8452400ad7a3703d4a4b4052b81e85eb0157408fc2f5285c4f474052b81e85ebb153407b14ae47e1fa4f40ec51b81e85eb5640ae47e17a146e4d408fc2f5285caf5540a4703d0ad7a34540a4703d0ad7e35840a4703d0ad7434c4048e17a14aed755408fc2f5285c0f4840713d0ad7a3e057401f85eb51b87e4540ec51b81e85ab544014ae47e17ad448400ad7a3703dba5840ae47e17a14ce4c405c8fc2f528ec5640713d0ad7a3f04e40ae47e17a142e56407b14ae47e1da46407b14ae47e1aa5b40b81e85eb51d8464085eb51b81ed55740b81e85eb51784b40d7a3703d0ac756406666666666064a40ec51b81e850b5840d7a3703d0a774b40cdcccccccc3c5540ae47e17a140e494000000000009059403d0ad7a3703d4c4052b81e85eb915540713d0ad7a3504940295c8fc2f5585440c3f5285c8f6243403d0ad7a3705d55400ad7a3703d0a5040b81e85eb51285540000000000060404048e17a14ae4756400ad7a3703d0a4640f6285c8fc22558409a99999999794e405c8fc2f528cc55403333333333934940713d0ad7a3905440d7a3703d0a574e403d0ad7a370ed5440cdcccccccc2c49403d0ad7a370bd5b407b14ae47e1fa4440f6285c8fc2e5564014ae47e17ad448405c8fc2f5288c57405c8fc2f5281c4b400ad7a3703dca5940f6285c8fc2354b40b81e85eb51d85740295c8fc2f5a843407b14ae47e16a57407b14ae47e13a4340e17a14ae47315940713d0ad7a3d0484048e17a14aea7584085eb51b81ee546409a99999999095740713d0ad7a37049408fc2f5285cbf57405c8fc2f5289c48408fc2f5285c3f5540ae47e17a146e4740cdcccccccc1c554048e17a14ae074540713d0ad7a3e053400ad7a3703daa42400ad7a3703daa5a403333333333d34540ec51b81e851b544048e17a14ae674d40295c8fc2f52857403d0ad7a3707d4840f6285c8fc20559407b14ae47e19a50405c8fc2f528ac5440295c8fc2f5484f409a99999999c9574048e17a14ae274e401f85eb51b85e554085eb51b81e35504014ae47e17a145940a4703d0ad7633b4052b81e85eb515940f6285c8fc2f54e400000000000805340295c8fc2f5884a4085eb51b81e255640ec51b81e850b4a40d7a3703d0aa754406666666666e64b4066666666662658400000000000a0484052b81e85eb615640c3f5285c8f8241409a99999999b957405c8fc2f5287c434085eb51b81e9556408fc2f5285c8f45408fc2f5285c3f5c4014ae47e17a144940d7a3703d0ae7594048e17a14aee74840713d0ad7a3705640ec51b81e854b4c406666666666765640d7a3703d0aa751403333333333235640b81e85eb511850405c8fc2f528ec5340d7a3703d0a174540d7a3703d0af7574048e17a14ae0743409a99999999d95a406666666666664b40295c8fc2f5b85640cdcccccccc6c5040f6285c8fc265554048e17a14aec74540c3f5285c8fd25040cdcccccccc8c4040ae47e17a14de5540a4703d0ad7e33f403333333333335840e17a14ae47614d4066666666668657400ad7a3703dea41403333333333a354403d0ad7a370fd4240d7a3703d0a175840b81e85eb51984d4048e17a14ae0756409a9999999959494048e17a14ae075740ae47e17a144e4c405c8fc2f5288c5440b81e85eb51d84440333333333343584052b81e85eb514b40b81e85eb519857408fc2f5285c4f4940b81e85eb513858406666666666264b40e17a14ae473155401f85eb51b84e50401f85eb51b8ee584000000000000048401f85eb51b84e564085eb51b81ee5454052b81e85eb715340ec51b81e856b4440cdcccccccc5c53406666666666264640cdcccccccc3c57406666666666c648409a99999999595340ae47e17a142e4840713d0ad7a320554052b81e85eb3144409a99999999f95840cdcccccccc6c4440d7a3703d0a875840713d0ad7a39041403333333333235740713d0ad7a3f04540d7a3703d0aa75840d7a3703d0ad74a400ad7a3703dca5440e17a14ae47e14b405c8fc2f5285c59403333333333f34e40ec51b81e85cb59407b14ae47e17a47400000000000505b4014ae47e17a7446409a99999999395640', '{}', NULL),
	(11, 256, 256, '\x', '\x1f85eb51b83e4240cdcccccccc0c5640c3f5285c8fa24240d7a3703d0ac75640c3f5285c8f4241405c8fc2f528ac5a40cdccccccccac4c40a4703d0ad7135a40ec51b81e854b4e40f6285c8fc2e556408fc2f5285c2f4b405c8fc2f528fc5640b81e85eb51b840403d0ad7a370ed5340f6285c8fc2554740713d0ad7a3a058408fc2f5285cef4240f6285c8fc2f5564048e17a14ae874640e17a14ae47315840b81e85eb51784c40b81e85eb51385440a4703d0ad7034440c3f5285c8fd259400ad7a3703dca4d405c8fc2f5287c56403333333333d34c401f85eb51b8ae5640d7a3703d0a374b40cdccccccccac55406666666666864b40295c8fc2f5485a40b81e85eb51984f4052b81e85eb6159400ad7a3703daa494014ae47e17ab45840ae47e17a142e47403333333333e35540e17a14ae47c14940cdcccccccc1c5440b81e85eb51f8494085eb51b81eb5524085eb51b81e355040713d0ad7a3705840713d0ad7a3704a403d0ad7a370fd54408fc2f5285c6f46405c8fc2f528ac554014ae47e17ab441409a9999999999554048e17a14ae074540713d0ad7a3705840f6285c8fc2154f405c8fc2f528cc59408fc2f5285c0f43400ad7a3703d7a5340e17a14ae47814f401f85eb51b84e5840f6285c8fc2d54d40ec51b81e850b5840ec51b81e852b4a408fc2f5285c4f5b400000000000004d40a4703d0ad7135840e17a14ae47a1444048e17a14aee756400000000000204f40713d0ad7a3d0574052b81e85eb314d40713d0ad7a3205640ec51b81e854b4c40295c8fc2f548554048e17a14ae474840a4703d0ad7f358407b14ae47e15a5040f6285c8fc2d55540a4703d0ad7234840d7a3703d0a075640e17a14ae47414840ae47e17a149e5640ec51b81e850b4d4014ae47e17a54574014ae47e17a144940ae47e17a148e5740295c8fc2f52841406666666666365640295c8fc2f5f850401f85eb51b83e54407b14ae47e17a464052b81e85eb2157409a99999999994d40d7a3703d0af755401f85eb51b85e44400000000000005a400000000000403d4014ae47e17a845440b81e85eb51b84540e17a14ae47515140295c8fc2f5284f405c8fc2f528ec5a40295c8fc2f54842400ad7a3703d9a5540713d0ad7a3f04740295c8fc2f518584014ae47e17a344840713d0ad7a3d057403333333333334b40295c8fc2f53856400ad7a3703d4a49408fc2f5285caf5940e17a14ae47e149408fc2f5285cff5740713d0ad7a3f0484014ae47e17a2458408fc2f5285c2f5040cdccccccccbc564048e17a14aee74640ae47e17a14de544085eb51b81ea54d40ec51b81e85cb54408fc2f5285c2f4b409a99999999395c40ec51b81e850b4a40713d0ad7a3905a40a4703d0ad723494048e17a14ae57564052b81e85ebb14b40c3f5285c8f92544085eb51b81e453c40cdcccccccc6c5640ae47e17a14ce45400000000000005740f6285c8fc2f550401f85eb51b8ee5740713d0ad7a3304240ae47e17a147e5740295c8fc2f5084140e17a14ae47a151407b14ae47e15a5140e17a14ae477154403d0ad7a3703d3e405c8fc2f5285c564052b81e85eb3148406666666666965740ae47e17a144e4840f6285c8fc2155640ae47e17a14ee4c4048e17a14ae2756408fc2f5285caf45407b14ae47e15a574048e17a14ae874640e17a14ae470159403d0ad7a3703d49403333333333235640e17a14ae472147409a99999999e95740cdccccccccac4d40713d0ad7a3e055405c8fc2f5281c3e40713d0ad7a3505840a4703d0ad7a3454052b81e85ebf15740f6285c8fc25546400ad7a3703d7a574052b81e85ebf147400ad7a3703dba54406666666666264340a4703d0ad75356406666666666c64940a4703d0ad7d35240e17a14ae47213c40f6285c8fc22557408fc2f5285c7f51409a99999999b9544085eb51b81ee54740f6285c8fc2155440713d0ad7a3504340e17a14ae47f15940e17a14ae47a14140ae47e17a141e57405c8fc2f528bc454014ae47e17ae45740ae47e17a141e5040295c8fc2f5e856403333333333b34740ec51b81e850b5940f6285c8fc2b54740cdcccccccc4c52401f85eb51b83e4f401f85eb51b85e55405c8fc2f5281c4a4014ae47e17aa45b400000000000604d40d7a3703d0a4757400000000000605040d7a3703d0a8754401f85eb51b87e41406666666666f65340713d0ad7a3904940c3f5285c8f1257401f85eb51b8fe4540b81e85eb51785b401f85eb51b8de4c401f85eb51b8fe56403333333333f345405c8fc2f5286c56409a99999999794a400ad7a3703dba55408fc2f5285c2f53407b14ae47e17a5a408fc2f5285c2f4c408fc2f5285c9f56409a9999999939414066666666660659400000000000004640c3f5285c8f0259409a99999999194b408fc2f5285c8f5340666666666666494014ae47e17a2456407b14ae47e11a4840e17a14ae476156403d0ad7a3709d494048e17a14ae17564052b81e85ebf14c40f6285c8fc2d5574014ae47e17a7448403d0ad7a3703d56400ad7a3703daa4740e17a14ae47b155400ad7a3703d6a4840d7a3703d0a17574048e17a14aec74740cdcccccccc4c52401f85eb51b87e494048e17a14ae875440a4703d0ad7034940a4703d0ad7435c40713d0ad7a3d04d4048e17a14ae17514048e17a14ae0741405c8fc2f528dc58406666666666864540a4703d0ad7f3524085eb51b81e2541403333333333335640295c8fc2f5684540a4703d0ad7835640f6285c8fc2b54740d7a3703d0a9756400000000000204740c3f5285c8fb254401f85eb51b85e4c40ae47e17a141e5a40e17a14ae472145401f85eb51b82e5640', '{}', NULL),
	(11, 512, 256, '\x', '\xe17a14ae47315140b81e85eb5108544014ae47e17af44340295c8fc2f5c857409a99999999394d40713d0ad7a38056405c8fc2f5285c4e400ad7a3703d4a5640f6285c8fc2154a407b14ae47e17a5640b81e85eb51984a406666666666965640b81e85eb51b84f40b81e85eb513858405c8fc2f5284c504048e17a14ae375640a4703d0ad7834540f6285c8fc22555401f85eb51b83e4740ae47e17a144e5740ec51b81e852b4740713d0ad7a3305740cdcccccccc0c4b40f6285c8fc2e55340ae47e17a14ae42401f85eb51b88e5940cdcccccccc2c4640d7a3703d0ad75a40b81e85eb51b84740d7a3703d0a6753409a99999999b94340d7a3703d0ab75440ae47e17a148e5240e17a14ae474152406666666666a63c40000000000070544033333333335349403333333333a35b40c3f5285c8fc24d40ec51b81e855b54400000000000205040713d0ad7a380594052b81e85eb114640f6285c8fc2e55740d7a3703d0ad74a40f6285c8fc235564085eb51b81e0547400ad7a3703d3a5540a4703d0ad7234b409a9999999959554014ae47e17a144d405c8fc2f5281c58400000000000c041401f85eb51b87e574048e17a14ae474840f6285c8fc255584014ae47e17a744740cdcccccccc3c594048e17a14aee74c40713d0ad7a3a05840713d0ad7a3f04b40f6285c8fc2655340ae47e17a14ce4840c3f5285c8f125940b81e85eb51384d407b14ae47e1ea5740c3f5285c8f0249400ad7a3703d6a5640e17a14ae47e14240a4703d0ad773524085eb51b81e454840000000000070584048e17a14aee7474000000000005055401f85eb51b83e4840b81e85eb51985940ec51b81e854b4640b81e85eb51585640ec51b81e85ab4a400ad7a3703dfa58406666666666064b40c3f5285c8f6255400ad7a3703dca4640f6285c8fc2f553408fc2f5285c2f48409a99999999c95840295c8fc2f5e849401f85eb51b88e5540f6285c8fc2154440713d0ad7a3c0554014ae47e17a944c40cdccccccccfc574052b81e85eb314b4052b81e85eb815840b81e85eb51b84e405c8fc2f5280c57403333333333134c4000000000003052400000000000204c405c8fc2f528cc5540713d0ad7a3504a405c8fc2f5287c5440a4703d0ad7e34740f6285c8fc2055440ae47e17a14ce48400ad7a3703d3a54400000000000e04d403d0ad7a370dd55405c8fc2f528dc4940666666666626554052b81e85eb91484048e17a14aef754408fc2f5285c4f454052b81e85ebb15740c3f5285c8f024640a4703d0ad7f353405c8fc2f5285c47407b14ae47e1aa5b40f6285c8fc2f54d40a4703d0ad72357409a99999999794a409a99999999495740b81e85eb51184b40713d0ad7a3d05b40ae47e17a140e5040ae47e17a14fe56403333333333734140cdcccccccc7c54407b14ae47e15a4a4052b81e85eb915540f6285c8fc2354b403d0ad7a370ed55400ad7a3703d6a4b40c3f5285c8fa25740e17a14ae4721474085eb51b81eb55340f6285c8fc2d54740ec51b81e850b5540cdcccccccc0c45400000000000d05640ec51b81e85ab4e40713d0ad7a3d05540f6285c8fc2754740ec51b81e852b5440a4703d0ad7834a40cdcccccccc2c5740e17a14ae47214a40e17a14ae47215a400000000000804a406666666666f658403333333333b3474052b81e85eb815740ec51b81e856b4540d7a3703d0a675840ec51b81e85cb4f401f85eb51b88e5440713d0ad7a39045400000000000405740ec51b81e854b494048e17a14ae9758408fc2f5285c8f3a40b81e85eb515855405c8fc2f5289c4b40295c8fc2f5285740000000000060444052b81e85eb4158407b14ae47e1da4940e17a14ae47b15640f6285c8fc2354840cdcccccccc5c56409a99999999f94b401f85eb51b87e5340b81e85eb51b833407b14ae47e10a5840713d0ad7a3703c40713d0ad7a31057409a99999999594940a4703d0ad76357403333333333334440713d0ad7a3e05740713d0ad7a3d04740ae47e17a147e5540cdcccccccc0c4840e17a14ae47b15440295c8fc2f5485040666666666626554033333333333349403333333333d3554014ae47e17a144a40f6285c8fc2b55640c3f5285c8fe24740f6285c8fc2b55640d7a3703d0af74940ec51b81e851b5740295c8fc2f5084e4048e17a14ae67564052b81e85ebd1484048e17a14aec757409a999999999948403d0ad7a3708d5740f6285c8fc2f54b403d0ad7a3709d5140f6285c8fc2b54940ae47e17a14ae5540f6285c8fc2154240e17a14ae47c153403333333333d34240d7a3703d0ae75840cdcccccccc6c4e40d7a3703d0ab75640ec51b81e85cb48401f85eb51b81e5440f6285c8fc2555140d7a3703d0a075a40a4703d0ad7634a40ec51b81e85cb544048e17a14aea74840f6285c8fc22555403333333333b34340a4703d0ad72354403333333333134540d7a3703d0a1755405c8fc2f5281c4b408fc2f5285c6f5440b81e85eb51584b401f85eb51b80e57405c8fc2f5289c4d40295c8fc2f5a859401f85eb51b8de51400ad7a3703dca58407b14ae47e17a47400ad7a3703d1a56407b14ae47e1ea52408fc2f5285c2f5440d7a3703d0a974940713d0ad7a360594085eb51b81e45494014ae47e17ab457409a99999999a95040f6285c8fc2a5584048e17a14ae8749401f85eb51b8fe5740295c8fc2f5a84a4085eb51b81e25584048e17a14aee74b405c8fc2f528fc55400000000000a0494085eb51b81e355740713d0ad7a3704840ec51b81e857b554085eb51b81e854d40b81e85eb51a8514048e17a14ae2748403d0ad7a370fd584052b81e85ebb14a400ad7a3703d0a5440', '{}', NULL),
	(11, 768, 32, '\x', '\x0ad7a3703dea4440713d0ad7a3105b40713d0ad7a3504c403d0ad7a3707d5640713d0ad7a3b049407b14ae47e1fa5540a4703d0ad7e34a40295c8fc2f5a854406666666666064a4085eb51b81e755640ec51b81e852b4a40d7a3703d0ab758403d0ad7a3703d414085eb51b81e655640cdcccccccc0c4a40a4703d0ad71357405c8fc2f5281c494048e17a14ae8757403d0ad7a3701d4e40ec51b81e859b5540ae47e17a142e4a4085eb51b81e655840713d0ad7a3904840f6285c8fc2f558403d0ad7a3703d4640d7a3703d0a5759407b14ae47e17a4a4048e17a14aed75940f6285c8fc2754f40713d0ad7a39054403d0ad7a3707d4d403333333333c35740', '{}', NULL);
INSERT INTO store.dataset_columns (dataset_id, ordinal, name, role, slot, missing_cells, level_count) VALUES
	(1, 1, 'key', 'id', 1, 0, 0),
	(1, 2, 'height', 'feature', 1, 0, 0),
	(1, 3, 'weight', 'feature', 2, 1, 0),
	(1, 4, 'colour', 'category', 2, 0, 3),
	(1, 5, 'kind', 'label', 3, 0, 0),
	(2, 1, 'label', 'label', 1, 0, 0),
	(4, 1, 'file', 'id', 1, 0, 0),
	(4, 2, 'label', 'label', 2, 0, 0),
	(5, 1, 'key', 'id', 1, 0, 0),
	(5, 2, 'length', 'feature', 1, 0, 0),
	(5, 3, 'width', 'feature', 2, 0, 0),
	(5, 4, 'noise', 'feature', 3, 0, 0),
	(5, 5, 'colour', 'category', 2, 0, 3),
	(5, 6, 'price', 'feature', 4, 0, 0),
	(5, 7, 'guess', 'category', 3, 0, 3),
	(5, 8, 'species', 'label', 4, 0, 0),
	(6, 1, 'key', 'id', 1, 0, 0),
	(6, 2, 'length', 'feature', 1, 0, 0),
	(6, 3, 'width', 'feature', 2, 1, 0),
	(6, 4, 'noise', 'feature', 3, 0, 0),
	(6, 5, 'colour', 'category', 2, 0, 3),
	(6, 6, 'price', 'feature', 4, 0, 0),
	(6, 7, 'guess', 'ignored', 3, 0, 0),
	(6, 8, 'species', 'label', 4, 0, 0),
	(7, 1, 'key', 'id', 1, 0, 0),
	(7, 2, 'length', 'feature', 1, 0, 0),
	(7, 3, 'width', 'feature', 2, 0, 0),
	(7, 4, 'noise', 'feature', 3, 0, 0),
	(7, 5, 'colour', 'category', 2, 0, 3),
	(7, 6, 'price', 'feature', 4, 0, 0),
	(7, 7, 'guess', 'ignored', 3, 0, 0),
	(7, 8, 'species', 'label', 4, 0, 0),
	(8, 1, 'key', 'id', 1, 0, 0),
	(8, 2, 'length', 'feature', 1, 0, 0),
	(8, 3, 'width', 'feature', 2, 1, 0),
	(8, 4, 'noise', 'feature', 3, 0, 0),
	(8, 5, 'colour', 'category', 2, 0, 3),
	(8, 6, 'price', 'label', 3, 0, 0),
	(8, 7, 'guess', 'category', 4, 0, 3),
	(8, 8, 'species', 'category', 5, 0, 3),
	(10, 1, 'key', 'id', 1, 0, 0),
	(10, 2, 'length', 'feature', 1, 6, 0),
	(10, 3, 'width', 'feature', 2, 6, 0),
	(10, 4, 'noise', 'feature', 3, 6, 0),
	(10, 5, 'colour', 'category', 2, 6, 4),
	(10, 6, 'species', 'label', 3, 0, 0),
	(11, 1, 'x', 'feature', 1, 0, 0),
	(12, 1, 'colour', 'category', 1, 0, 2),
	(12, 2, 'species', 'category', 2, 0, 2);
INSERT INTO store.datasets (id, name, content_hash, created_at, row_count, chunk_rows, size_bytes, feature_count, missing_cells, identical_rows, default_scale, array_precision, array_shape, array_width, image_height, image_width, image_channels, image_black, image_white, class_labels, class_sizes, is_sample, has_thumbnails) OVERRIDING SYSTEM VALUE VALUES
	(1, 'table', '\xca18a58aa90ede113419a4243a68a8b050e2034df1d62246f627effb3743118a', '2027-01-10 08:15:36.688906+00', 30, 256, 887, 5, 1, false, 'standard', NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, '{cat,"dog, big",猫}', '{10,10,10}', false, false),
	(2, 'images', '\x99fd55fa0f1d981a63376d7f10cf23305b810cc76ca40e721d7478d874595cfd', '2027-01-10 08:15:37.115074+00', 12, 256, 792, 64, 0, false, 'pixel', 'uint8', '{8,8}', 64, 8, 8, 1, 0, 255, '{0,1}', '{6,6}', false, false),
	(3, 'floats', '\x845b565b56b5e95ee51bdc17efa70ec1d0f2640a47d5db28bf87990d5066471b', '2027-01-10 08:15:37.490298+00', 16, 256, 256, 4, 0, false, 'none', 'float32', '{4}', 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false),
	(4, 'pictures', '\x662ee7c7faa2c3c503bf40ea86c20c94e10f74da1d60823e98bc06da02d0b957', '2027-01-10 08:15:37.858486+00', 4, 31, 4164, 1024, 0, false, 'pixel', 'uint8', '{32,32}', 1024, 32, 32, 1, 0, 255, '{dark,light}', '{2,2}', false, true),
	(5, 'sample', '\x54418a18ec11a7f540a2e713aca5ff6bf684347970aee571be58b3c39587a302', '2027-01-10 08:15:38.177369+00', 12, 256, 624, 10, 0, false, 'standard', NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, '{finch,robin,wren}', '{4,2,6}', true, false),
	(6, 'train', '\x0d216fc749c3458a46c6ee8e486fd19539ea50f3d7c75e932af04172a5727d59', '2027-01-10 08:15:38.542497+00', 42, 256, 2189, 7, 1, false, 'standard', NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, '{finch,robin,wren}', '{14,14,14}', false, false),
	(7, 'test', '\x64fa20b6b3c35409a58a548c07ca84abcce767278e0e639c0f2a6347d1393d95', '2027-01-10 08:15:38.722504+00', 18, 256, 936, 7, 0, false, 'standard', NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, '{finch,robin,wren}', '{6,6,6}', false, false),
	(8, 'prices', '\xfc231ffbac88be912a0135a00332e2cb1e378bb601712660e06b5f7150536778', '2027-01-10 08:15:46.108005+00', 42, 256, 2105, 12, 1, false, 'standard', NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, '{27.14,27.51,28.40,28.76,29.50,29.66,30.03,30.13,30.24,30.44,30.48,30.57,31.51,31.60,31.83,31.91,32.02,32.24,32.25,32.61,33.10,33.16,33.25,33.32,33.34,33.50,34.45,34.62,34.84,34.95,35.23,35.42,35.53,35.73,36.15,36.77,37.08,37.22,37.74,38.01}', '{1,1,1,1,1,1,1,1,1,1,1,1,2,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,1,1,1,1,1,1,1,1,1}', false, false),
	(10, 'dirty', '\x49ad41bc50969012f212b95f3733f2165eb37ff0181ebf14ee5d3316f9893ad7', '2027-01-10 08:15:47.253145+00', 42, 256, 1587, 7, 24, false, 'standard', NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, '{finch,robin,wren}', '{14,14,14}', false, false),
	(11, 'line', '\xdd431e81e047cf49a9507c9e967611427107736efd68f555858d7fa11f1dc27a', '2027-01-10 08:15:48.277778+00', 800, 256, 6400, 1, 0, false, 'standard', NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false),
	(12, 'categories', '\xc6ac4424439d2153fb3c36a7057982035c7e7f6f31d11c999caa86274472f76a', '2027-01-10 08:15:48.893016+00', 24, 256, 276, 4, 0, false, 'standard', NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO store.goose_db_version (id, version_id, is_applied, tstamp) VALUES
	(1, 0, true, '2027-01-10 08:15:36.328148'),
	(2, 1, true, '2027-01-10 08:15:36.334529'),
	(3, 2, true, '2027-01-10 08:15:36.412527'),
	(4, 3, true, '2027-01-10 08:15:36.459855'),
	(5, 4, true, '2027-01-10 08:15:36.464733'),
	(6, 5, true, '2027-01-10 08:15:36.511929'),
	(7, 6, true, '2027-01-10 08:15:36.517789'),
	(8, 7, true, '2027-01-10 08:15:36.541151'),
	(9, 8, true, '2027-01-10 08:15:36.584125'),
	(10, 9, true, '2027-01-10 08:15:36.605768');
INSERT INTO store.histograms (run_id, low, high, counts) VALUES
	(1, -0.11750063521697163, -0.005408944415477013, '{1,1,1,0,1,1,0,1,1,1,1,0,2,1,0,2,0,0,0,0,0,0,1,2,0,0,1,0,0,1,2,0,0,1,1,1,1,2,1,2}'),
	(2, -0.1531298960245533, 0.09061122620320589, '{1,0,0,0,1,0,0,1,1,0,2,3,2,1,0,0,1,0,0,1,2,1,1,2,2,0,0,0,0,0,0,1,1,1,1,1,0,1,0,2}'),
	(3, -0.10408001126002897, 0.030116437150694675, '{1,0,1,0,1,1,3,1,0,2,0,0,2,1,1,1,0,1,1,0,1,0,0,1,0,2,0,1,0,0,1,3,0,0,0,2,1,0,0,1}'),
	(4, -0.16563102510392633, 0.07290884951999883, '{1,0,0,0,0,1,0,0,0,0,3,1,2,0,0,1,2,2,0,0,0,0,0,0,2,1,1,1,2,1,1,0,0,2,2,0,1,1,0,2}'),
	(5, -0.08589278702324477, 0.031182078412133385, '{1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1,2,0,1,0,1,0,0,0,0,2}'),
	(6, -0.04620770942454466, 0.03638764240214054, '{1,0,0,0,1,0,0,0,0,1,0,0,0,0,1,0,0,0,1,1,1,0,0,0,2,0,0,1,0,1,0,1,2,0,0,0,0,0,0,2}'),
	(7, -0.0049178287993275616, 0.004269719298995001, '{1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1}'),
	(8, -0.04986651671817888, 0.00245306697633374, '{1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,2,0,0,1,0,0,0,0,1,3,0,0,1,1,0,0,0,0,0,0,1}'),
	(9, -0.07624420090732609, 0.03905992117360346, '{1,0,0,0,1,1,1,0,1,0,1,3,2,0,4,2,1,2,2,1,1,1,0,1,2,3,1,0,3,0,0,1,1,1,1,0,0,1,0,2}'),
	(10, -0.03941170543078254, 0.013772164019817956, '{1,0,1,0,0,0,1,1,0,0,0,2,0,0,1,2,1,2,4,2,0,1,1,5,1,1,0,3,1,0,2,0,2,2,2,0,1,0,1,1}'),
	(11, -0.007520376553031172, 0.03736890948026089, '{1,0,1,0,1,0,5,2,1,1,0,4,1,1,2,1,0,3,2,0,2,0,2,0,1,2,0,0,0,3,1,1,0,0,0,0,0,2,0,2}'),
	(12, -0.012185730099252057, 0.0433742310520282, '{1,0,0,0,0,3,0,2,6,0,3,0,3,0,4,2,0,2,2,1,3,0,2,0,1,2,0,0,0,1,0,1,1,0,0,0,0,1,0,1}'),
	(13, -0.11314514121912989, 0.030778660631491706, '{2,0,0,0,0,2,0,1,0,0,0,2,1,1,2,1,2,2,0,2,3,0,0,0,0,3,2,1,1,1,1,1,2,0,4,1,1,1,0,2}'),
	(14, -0.12010765209742391, 0.046042372937073583, '{1,0,0,1,2,1,0,4,3,0,0,4,2,3,1,1,1,1,3,0,0,2,1,0,1,4,1,1,1,0,1,0,1,0,0,0,0,0,0,1}'),
	(15, -0.11435593241099695, 0.03450450833645485, '{1,0,1,0,1,1,0,0,0,0,1,0,0,0,1,1,0,1,1,1,1,1,2,1,3,4,1,0,2,4,1,4,1,0,4,1,0,0,0,2}'),
	(16, -0.08288078082463657, 0.03382816830265689, '{1,1,1,0,1,2,0,2,2,2,0,0,3,3,1,1,0,0,2,3,1,2,1,0,3,1,1,1,0,2,2,1,0,0,0,0,0,0,0,2}'),
	(17, -0.061317448537735686, 0.02356505254973984, '{1,2,0,0,1,2,0,2,3,0,3,0,2,2,1,1,0,1,2,1,1,3,1,1,3,0,1,0,2,3,0,1,0,0,0,0,0,0,0,2}'),
	(18, -0.10378979303442049, 0.02758194740687997, '{1,0,0,1,1,0,0,0,0,0,1,1,0,1,0,1,3,0,0,1,1,1,1,0,1,0,3,1,2,0,4,2,2,2,1,2,4,1,1,2}'),
	(19, -0.2605230021150371, 0.5572016004474936, '{1,1,1,0,1,1,0,2,0,0,2,0,2,1,3,1,2,3,3,0,3,2,3,1,0,1,1,1,1,0,1,0,0,3,0,0,0,0,0,1}'),
	(20, -0.4501392402095945, 0.5782622080654152, '{1,1,0,0,0,3,0,2,3,1,1,1,1,1,4,1,3,2,1,1,1,1,0,1,2,1,3,1,1,1,1,0,0,0,0,0,0,1,0,1}'),
	(21, -0.08424184114949484, 0.0087880663620572, '{1,0,0,0,1,0,1,1,1,2,0,0,2,1,3,0,1,0,1,1,1,1,0,1,3,3,1,1,2,0,1,3,0,4,0,1,0,3,0,1}'),
	(22, 1.993989082462349, 3.666930923345035, '{1,0,1,1,1,0,1,2,0,2,1,1,3,0,1,0,4,0,3,1,0,1,2,1,2,0,2,2,1,1,2,0,1,0,3,0,0,0,0,1}'),
	(23, -2.8036598598291107e-09, -7.468570206725644e-10, '{1,1,0,0,0,3,0,2,3,1,1,1,1,1,4,1,3,2,1,1,1,1,0,1,2,1,3,1,1,1,1,0,0,0,0,0,0,1,0,1}'),
	(24, -0.2261904761904762, 0.023809523809523808, '{4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,38}'),
	(25, -0.1650357858510915, 0.07853553025013235, '{2,2,2,2,0,2,1,0,0,0,1,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,4,4,2,2,2,3,3,2}'),
	(26, -0.1157199187355824, 0.03609650094962591, '{1,1,0,0,0,2,3,0,1,1,2,2,1,3,2,1,0,4,0,2,2,1,3,1,2,0,0,3,0,0,0,0,0,0,0,2,0,1,0,1}'),
	(27, -0.07624420090732609, 0.03905992117360346, '{1,0,0,0,1,1,1,0,1,0,1,3,2,0,4,2,1,2,2,1,1,1,0,1,2,3,1,0,3,0,0,1,1,1,1,0,0,1,0,2}'),
	(28, -0.07624420090732609, 0.03905992117360346, '{1,0,0,0,1,1,1,0,1,0,1,3,2,0,4,2,1,2,2,1,1,1,0,1,2,3,1,0,3,0,0,1,1,1,1,0,0,1,0,2}'),
	(29, -0.07624420090732609, 0.03905992117360346, '{1,0,0,0,1,1,1,0,1,0,1,3,2,0,4,2,1,2,2,1,1,1,0,1,2,3,1,0,3,0,0,1,1,1,1,0,0,1,0,2}'),
	(30, -0.0824159394402122, 0.02684850426156149, '{1,0,0,1,1,0,2,0,1,1,4,1,0,1,1,2,1,1,1,1,2,2,0,1,2,1,2,2,0,0,0,0,1,1,1,4,1,0,1,1}'),
	(31, -0.03647481554062365, 0.02391616937183544, '{1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,1,3,2,0,2,1,4,4,3,2,5,1,2,2,3,1,0,0,1,0,1,0,1}'),
	(32, -0.09403534384383083, 0.009036909318262287, '{2,1,1,0,0,0,0,2,0,1,0,2,2,1,1,3,2,5,2,1,0,1,0,2,1,1,3,1,1,0,0,1,0,1,0,0,0,1,1,2}'),
	(33, -0.07624420090732609, 0.03905992117360346, '{1,0,0,0,1,1,1,0,1,0,1,3,2,0,4,2,1,2,2,1,1,1,0,1,2,3,1,0,3,0,0,1,1,1,1,0,0,1,0,2}'),
	(34, -0.03647481554062365, 0.02391616937183544, '{1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,1,3,2,0,2,1,4,4,3,2,5,1,2,2,3,1,0,0,1,0,1,0,1}'),
	(35, -0.07657307822183079, 0.002696577129626232, '{2,0,0,0,0,1,0,0,0,1,2,0,0,0,1,0,2,0,0,0,0,2,3,3,6,2,1,3,2,2,2,0,1,0,1,2,1,0,1,1}'),
	(36, -0.07624420090732609, 0.03905992117360346, '{1,0,0,0,1,1,1,0,1,0,1,3,2,0,4,2,1,2,2,1,1,1,0,1,2,3,1,0,3,0,0,1,1,1,1,0,0,1,0,2}'),
	(37, -0.07757820768184354, 0.028118325929918364, '{1,0,0,0,1,1,0,0,2,0,1,1,3,1,8,2,1,1,1,1,0,0,3,2,0,1,2,0,1,1,1,1,0,0,2,0,1,0,1,1}'),
	(38, -0.03007988285846286, 0.030169104327482266, '{3,3,1,2,1,0,0,1,0,1,5,3,4,2,8,3,0,0,1,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,1}'),
	(39, -0.06979120017152363, 0.061239439238305604, '{48,35,20,23,26,25,25,32,31,24,25,18,30,22,18,23,23,21,15,18,10,13,10,10,17,16,13,13,11,21,12,13,12,18,18,10,17,16,17,31}'),
	(40, -1.1102230246251565e-16, 0, '{18,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,6}'),
	(41, -0.09634250101673997, 0.05260252615339703, '{1,0,0,0,1,0,1,0,2,1,2,0,1,1,1,2,1,4,2,2,4,1,0,2,2,2,1,0,0,1,1,2,1,0,0,1,0,0,0,2}'),
	(43, -0.06979120017152363, 0.06123945261443553, '{48,35,20,23,26,25,25,32,31,24,25,18,30,22,18,23,23,21,15,18,10,13,10,10,17,16,13,13,11,21,12,13,12,18,18,10,17,16,17,31}');
INSERT INTO store.kernel_sums (dataset_id, digest, kernel, gamma, backend, used_at, sums, bounds) VALUES
	(6, '\x05be14869d40f1c0e4457d65c86d95de00607301b44bac693f28d2f7fad5a195', 'rbf', 0.12273070418702921, 'cpu', '2027-01-10 08:15:49.542491+00', '\x006027dfcb9a2d40c016f27f8c8a324018c1430845352c40a44a70cc29b03040802b7ed5060233401822e0ffe8d52940a038a3f9158c26405c9558ab5b353040f00b994c177e2c40f8d044d1c21a2640000000a4335e344000ca44a45665274050baa55411a02540d88f1ac84a583240b82658e550893040d8cea5fe8df03240381aa61c73962d4048357b1d38682a40f0b0650f5c823340ccb8892e59a83240306af2ae41a52f4090b3838f7e78324038877d5ce040314058d61c311c6e3140200a3b6d2f882a40d06c92cb70822a4020ee933501192e40fc8ecea76f29304038db4d19bd6f3140e8152f4c41732240309ae644a76b2f409cc99f5fb3c03240686d844711d22e408020d7e90a3a304038524437d8683040c4be5e452f66314020c796ba0f9b2a40503e1e35646f3340c0f6ee9a0e31304050759a3556213140ac061f03e8ab324058cb37d7b6192b40', '\x0000286efee3133f0000f0498198163f0000ac046b55133f0000f8765a7b153f00008018fae9163f0000a0cc5e75123f000074f760f2103f0000d8d968d8143f0000f46b277e133f00002c90a4c9103f0000a0b5eb8c173f0000a8f93758113f00009cc12b78103f0000607b0847163f0000b00f9e52153f000038b13dc1163f0000cca15cf8133f0000e8331b9e123f0000c87fb612173f0000f0498198163f00009072acaf143f0000f0498198163f00008845d3cc153f00008845d3cc153f0000e8331b9e123f00008c6779b2123f000014091921143f000020412501153f00008845d3cc153f0000e0d85bea0d3f0000480bf086143f000038b13dc1163f000000a4335e143f000020412501153f000020412501153f00008845d3cc153f0000309bd7c6123f0000c87fb612173f000068a8e129153f000040de16a4153f0000f0498198163f0000d4ce35db123f');
INSERT INTO store.maps (kind, id, dataset_id, status, job_id, rescues, error, created_at, started_at, finished_at, pooled_with, scale, variant, seed, row_count, projection, point_count, row_indexes, xs, ys) OVERRIDING SYSTEM VALUE VALUES
	('map', 4, 6, 'done', NULL, 0, NULL, '2027-01-10 08:15:53.690163+00', '2027-01-10 08:15:53.730944+00', '2027-01-10 08:15:53.775954+00', NULL, 'learned', 'from the labels, seed 0', 0, 42, 't-sne', 42, '{0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41}', '{-7.0014963,0.86737996,5.875892,-4.805209,2.8253865,6.959054,-6.36836,-1.5100775,5.9044085,-7.6745586,0.4562351,6.625051,-5.2390685,-1.5915233,4.6722255,-4.624685,-1.6837194,5.958349,-5.0555053,2.1006238,1.6529336,-3.9956524,1.5105888,5.008799,-5.1098623,-5.498759,5.9573298,-5.947416,0.57060444,5.441957,-5.881937,0.8981025,5.094538,-5.939976,-0.4069594,4.667331,-4.876705,0.35475636,5.2335525,-0.76002204,-0.8181275,6.1545258}', '{0.7874948,-2.1602042,0.22176833,-0.6315237,-1.9922196,0.42803112,-0.2899621,-1.0899985,1.754636,0.4571206,-0.11173959,-1.8844807,-1.3952421,2.5362098,-1.4854867,1.3479657,-2.033285,-2.3433633,0.15521218,1.4819,-1.6035253,-1.1575395,-2.2789762,-0.7326541,1.9626986,-2.0330489,1.1241405,-0.7612121,0.95563656,2.8404999,0.9183089,1.6891937,1.9138826,1.4851487,0.97262615,-0.048001487,-2.7129016,2.1992288,0.7399202,1.8389448,0.30967686,-1.3748801}'),
	('map', 5, 1, 'queued', 48, 0, NULL, '2027-01-10 08:15:58.231402+00', NULL, NULL, NULL, 'standard', '', 0, 30, NULL, 0, '{}', '{}', '{}'),
	('map', 1, 6, 'done', NULL, 0, NULL, '2027-01-10 08:15:49.936188+00', '2027-01-10 08:15:50.095027+00', '2027-01-10 08:15:50.242612+00', NULL, 'standard', '', 0, 42, 't-sne', 42, '{0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41}', '{-6.9517508,-0.7370009,5.6691494,-5.81545,3.3962252,6.91555,-8.794337,-2.953591,6.385039,-7.74049,-0.20932114,10.243711,-7.1186514,-1.4974587,4.4147873,-2.9116378,-3.8148756,3.708741,-5.828817,2.9720738,2.2561169,-4.849331,0.29809046,4.735095,-1.4729737,-7.975944,7.695271,-4.999742,0.68694603,7.000808,-6.2273316,1.2621651,6.819385,-4.167909,-0.09578958,4.234397,-9.032579,2.3682957,4.56894,-0.11044717,-2.2216747,9.896319}', '{1.1572697,-6.7749133,-4.211696,3.9169548,-3.0337758,-1.1660587,4.378333,-4.350618,2.1887395,-2.0534167,-4.9084163,0.13193065,4.9420366,0.12254525,-5.4543,-0.00022647064,-5.293835,-6.973578,-0.06654704,3.7853198,-4.765017,3.3508418,-6.1206784,-3.0843523,6.717384,2.8371465,2.4714518,-3.0843463,4.295801,4.501076,-1.4297227,2.2577424,0.87188673,-1.9530406,6.1713924,-0.34771228,0.45673117,0.39656034,1.1254396,3.426654,4.1961484,1.372867}'),
	('map', 2, 2, 'done', NULL, 0, NULL, '2027-01-10 08:15:50.646522+00', '2027-01-10 08:15:50.721868+00', '2027-01-10 08:15:50.767492+00', NULL, 'pixel', '', 0, 12, 't-sne', 12, '{0,1,2,3,4,5,6,7,8,9,10,11}', '{-1.1130104,17.849966,11.795798,-13.483301,-16.09202,19.3298,-5.2411723,-5.1787233,-10.283379,7.700176,5.1108456,-10.39498}', '{20.408726,-9.054344,-14.19153,15.702394,4.269643,-2.8959987,2.0320203,10.37322,-11.562355,8.111339,-19.870611,-3.3225005}'),
	('map', 3, 6, 'done', NULL, 0, NULL, '2027-01-10 08:15:53.381639+00', '2027-01-10 08:15:53.425082+00', '2027-01-10 08:15:53.526391+00', 7, 'standard', '', 0, 60, 't-sne', 60, '{0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50,51,52,53,54,55,56,57,58,59}', '{-5.433994,-0.8648595,2.6688786,-4.067141,1.8945048,4.9088507,-5.6513476,-2.8099437,5.468628,-6.2507806,-0.11466097,4.3781,-4.57777,-2.1367528,1.9811616,-2.8916337,-2.5440128,3.4889462,-5.170009,1.9201534,1.2477031,-3.7430573,-0.47402477,2.5827732,-3.0892255,-5.498054,5.236257,-3.911797,-0.74370396,6.3762646,-5.4537473,0.45328045,5.030202,-4.1474943,-2.1615963,3.3373523,-6.568677,1.8347417,3.6234512,-0.5473117,-1.8361925,4.016201,-4.9855623,1.1633463,-0.6839169,-0.11508801,1.4645758,6.2261496,-5.031475,3.4261596,5.1235995,-4.7087393,-0.8976526,6.4835,-2.097531,2.3641312,5.0495706,1.5302504,-0.9654456,6.894464}', '{0.29752403,-2.845163,-3.9080586,1.5012063,-2.8446531,-0.8630881,1.6402656,-3.644801,1.1531277,-1.6911261,-2.9893346,4.0134764,2.2623043,-0.079178676,-1.8294983,-0.29767323,-3.3376014,-2.3774397,-0.65283453,2.4217649,-4.0914373,1.2162856,-3.548921,-3.1650138,3.8906193,2.576688,1.8392464,-1.7721936,2.6809444,3.2068303,-1.5658289,2.6874216,0.755124,-1.5751734,3.7931702,-0.505267,-0.059676856,0.74473834,0.6956295,3.1710303,2.2314365,3.697912,-2.629952,-1.2680023,-0.6906442,3.4747002,-4.6853185,2.1181624,3.1294727,-0.15269546,0.21639243,-3.238867,1.5829167,0.036882393,-1.7477633,1.318611,2.7717907,1.7511675,-3.7428513,-1.0767859}');
INSERT INTO store.passes (id, dataset_id, job_id, digest, kernels, gammas) OVERRIDING SYSTEM VALUE VALUES
	(2, 11, 38, '\x80e624a15b1d5d8c5897047ecc19976c5acecebe0b4da4f8f540e93317cfba42', '{rbf}', '{0.4803856997066335}');
INSERT INTO store.prediction_chunks (predictions_id, first_row, outputs, probabilities, disagreements) VALUES
	(1, 0, '{finch,robin,wren,finch,robin,finch,robin,wren,wren,finch,robin,wren,finch,robin,wren,finch,robin,finch,finch,wren,wren,finch,robin,wren,finch,robin,wren,finch,robin,wren,finch,wren,wren,robin,robin,wren,finch,robin,wren,finch,robin,wren}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{f,f,f,f,f,t,t,t,f,f,f,f,f,f,f,f,f,t,f,t,f,f,f,f,f,f,f,f,f,f,f,t,f,t,f,f,f,f,f,f,f,f}'),
	(2, 0, '{30.24,30.48,32.61,29.66,33.34,35.53,27.14,31.51,38.01,30.13,31.6,35.23,27.51,34.62,32.24,33.1,29.5,31.91,32.25,34.95,31.51,30.44,30.03,34.45,33.16,28.76,37.22,30.57,34.84,37.74,33.25,36.15,37.08,31.83,33.32,35.73,28.4,35.23,36.77,35.42,32.02,33.5}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{f,f,f,f,f,f,f,f,f,f,f,f,f,f,f,f,f,f,f,f,f,f,f,f,f,f,f,f,f,f,f,f,f,f,f,f,f,f,f,f,f,f}'),
	(3, 0, '{robin,robin,wren,finch,robin,wren,finch,wren,wren,finch,robin,wren,finch,robin,finch,finch,robin,wren,finch,robin,wren,robin,robin,wren,finch,robin,wren,finch,wren,wren,finch,robin,wren,finch,robin,finch,finch,robin,wren,finch,robin,wren}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{t,f,f,f,f,f,f,t,f,f,f,f,f,f,t,f,f,f,f,f,f,t,f,f,f,f,f,f,t,f,f,f,f,f,f,t,f,f,f,f,f,f}'),
	(5, 0, '{finch,robin,wren,finch,robin,finch,robin,wren,wren,finch,robin,wren,finch,robin,wren,finch,robin,finch,finch,wren,wren,finch,robin,wren,finch,robin,wren,finch,robin,wren,finch,wren,wren,robin,robin,wren,finch,robin,wren,finch,robin,wren}', '{0.83,0.81,0.79,0.72,0.75,0.71,0.73,0.76,0.73,0.76,0.77,0.79,0.64,0.79,0.69,0.81,0.84,0.72,0.8,0.78,0.68,0.79,0.78,0.75,0.72,0.89,0.7,0.69,0.83,0.64,0.71,0.77,0.71,0.76,0.75,0.66,0.73,0.73,0.89,0.8,0.84,0.61}', '{f,f,f,f,f,t,t,t,f,f,f,f,f,f,f,f,f,t,f,t,f,f,f,f,f,f,f,f,f,f,f,t,f,t,f,f,f,f,f,f,f,f}');
INSERT INTO store.predictions (id, dataset_id, name, kind, content_hash) OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 'guess', 'classes', NULL),
	(2, 6, 'price', 'numbers', NULL),
	(3, 6, 'classes.csv', 'classes', '\x87fb56e19a1db6fc5e3746b92afa50036118e8b1840a114e954d38caabbfb486'),
	(5, 6, 'probabilities.csv', 'probabilities', '\x5671e65d6620a8975d2e8a0aa881f008f49a212b4ee224bca1ae8d1055b029bd');
INSERT INTO store.progress (job_id, step, fraction, reported_at) VALUES
	(38, 'comparing all pairs of rows', 0.45643201890321106, '2027-01-10 08:15:56.091703+00');
INSERT INTO store.prototypes (run_id, rank, row_index, label, witness, mmd2, member_count, member_rows, weight) VALUES
	(1, 1, 1, '猫', -0.08224127903883394, 0.20495041404647452, 7, '{1,25,18,16,6,8,20}', 0.25),
	(1, 2, 13, '猫', -0.09392949587395971, 0.07046311909339431, 8, '{13,7,4,10,15,14,2,17}', 0.25),
	(1, 3, 11, 'dog, big', -0.05127979646562075, 0.04070647186821841, 8, '{11,26,29,5,12,24,23,3}', 0.25),
	(1, 4, 21, 'cat', -0.11750063521697163, 0.028346651518001642, 7, '{21,9,27,0,22,28,19}', 0.25),
	(2, 1, 0, 'cat', -0.0841460677161972, 0.6559015888073747, 8, '{0,18,6,9,21,1,27,28}', 0.25),
	(2, 2, 26, 'dog, big', -0.10209148512370689, 0.24063012511290302, 11, '{26,29,11,5,25,8,20,23,16,17,2}', 0.25),
	(2, 3, 13, '猫', -0.08278355216755745, 0.12017371684926964, 8, '{13,7,4,10,15,14,22,19}', 0.25),
	(2, 4, 12, 'cat', -0.1531298960245533, 0.0770297746344624, 3, '{12,3,24}', 0.25),
	(3, 1, 1, '猫', -0.08614381390326087, 0.33310654816886587, 6, '{1,25,18,16,12,3}', 0.25),
	(3, 2, 13, '猫', -0.08361091156047717, 0.12490095654577404, 8, '{13,7,4,10,15,14,22,19}', 0.25),
	(3, 3, 26, 'dog, big', -0.06259952028378712, 0.07364516084101913, 9, '{26,29,11,5,8,20,23,17,2}', 0.25),
	(3, 4, 9, 'cat', -0.10408001126002897, 0.04231751235280823, 7, '{9,21,0,27,6,28,24}', 0.25),
	(4, 1, 0, 'cat', -0.10362957914673804, 0.6894069999848922, 8, '{0,18,6,9,21,1,27,28}', 0.25),
	(4, 2, 26, 'dog, big', -0.1300351020100635, 0.2735604654975597, 10, '{26,29,11,5,25,8,20,23,16,17}', 0.25),
	(4, 3, 7, '猫', -0.10020149644085868, 0.14403073336427308, 9, '{7,13,10,4,14,15,22,2,19}', 0.25),
	(4, 4, 12, 'cat', -0.16563102510392633, 0.09716851491414713, 3, '{12,3,24}', 0.25),
	(5, 1, 7, '1', -0.07895057004958217, 0.29686185405924115, 4, '{7,3,9,0}', 0.3333333333333333),
	(5, 2, 5, '1', -0.08589278702324477, 0.1307195347383674, 2, '{5,1}', 0.3333333333333333),
	(5, 3, 11, '1', -0.08184366092654594, 0.06603896069508364, 6, '{11,6,4,8,2,10}', 0.3333333333333333),
	(6, 1, 14, '', -0.00795161191987126, 0.2294910364888103, 7, '{14,9,6,15,3,10,8}', 0.3333333333333333),
	(6, 2, 5, '', -0.026428656468350242, 0.07291908068075603, 5, '{5,1,4,11,13}', 0.3333333333333333),
	(6, 3, 12, '', -0.04620770942454466, 0.02842330673002247, 4, '{12,7,2,0}', 0.3333333333333333),
	(7, 1, 2, 'light', -0.004161200856216185, 0.19983127219998043, 2, '{2,3}', 0.5),
	(7, 2, 0, 'dark', -0.0049178287993275616, 0.0038690450805280996, 2, '{0,1}', 0.5),
	(8, 1, 8, 'robin', -0.024902927982795142, 0.19908565051814486, 4, '{8,5,10,6}', 0.3333333333333333),
	(8, 2, 9, 'finch', -0.03966916354304628, 0.07329402251783379, 4, '{9,4,0,1}', 0.3333333333333333),
	(8, 3, 11, 'wren', -0.04986651671817888, 0.019404072447907428, 4, '{11,2,7,3}', 0.3333333333333333),
	(9, 1, 10, 'robin', -0.03470272051406964, 0.20107465406533176, 7, '{10,22,1,37,18,20,17}', 0.25),
	(9, 2, 28, 'robin', -0.0032801188199678144, 0.06375097906096105, 11, '{28,39,40,31,19,34,4,24,11,13,29}', 0.25),
	(9, 3, 27, 'finch', -0.033780250953907354, 0.04185268252405816, 14, '{27,33,16,7,15,9,30,21,36,0,3,6,25,12}', 0.25),
	(9, 4, 5, 'wren', -0.07624420090732609, 0.01866214000455868, 10, '{5,32,8,14,35,23,26,2,38,41}', 0.25),
	(10, 1, 1, 'robin', -0.014065639907836602, 0.2625246537072653, 8, '{1,22,10,4,17,25,20,12}', 0.25),
	(10, 2, 39, 'finch', -0.008522288466572436, 0.09440769737227006, 11, '{39,28,31,40,19,34,13,24,37,29,11}', 0.25),
	(10, 3, 5, 'wren', -0.03941170543078254, 0.05131182779664023, 10, '{5,32,8,14,35,23,26,2,38,41}', 0.25),
	(10, 4, 27, 'finch', -0.02456111148070994, 0.01232577302021054, 13, '{27,33,16,7,15,18,9,30,21,36,0,3,6}', 0.25),
	(11, 1, 10, 'robin', 3.567246498192844e-11, 0.11140955387684615, 13, '{10,22,1,37,18,20,7,30,16,17,33,36,9}', 0.35672430649739495),
	(11, 2, 28, 'robin', 2.802502674370544e-11, 0.037414368247126295, 12, '{28,39,40,31,19,34,4,24,11,15,13,29}', 0.2802515401709676),
	(11, 3, 6, 'finch', 1.5933532271361628e-11, 0.025970702982560878, 7, '{6,12,25,3,0,27,21}', 0.1593345018203917),
	(11, 4, 5, 'wren', 1.522482140359216e-11, 0.012341139947450008, 10, '{5,32,8,14,35,23,26,2,38,41}', 0.15224781547494406),
	(12, 1, 10, 'robin', 2.7701285709724743e-11, 0.11140955330975277, 7, '{10,22,1,37,18,20,17}', 0.2770127479664443),
	(12, 2, 28, 'robin', 3.011990656887065e-11, 0.03741436768003292, 11, '{28,39,40,31,19,34,4,24,11,13,29}', 0.30119915332585223),
	(12, 3, 27, 'finch', 2.0649815191120524e-11, 0.02352659310547156, 14, '{27,33,16,7,15,9,30,21,36,0,3,6,25,12}', 0.20649858252179457),
	(12, 4, 5, 'wren', 1.4770851208822933e-11, 0.010498882992218794, 10, '{5,32,8,14,35,23,26,2,38,41}', 0.14770863528281905),
	(13, 1, 10, 'robin', -0.004336774602831439, 0.20107465341058306, 17, '{10,22,1,37,18,20,7,35,30,14,16,4,17,23,2,33,9}', 0.25),
	(13, 2, 39, 'finch', -0.11314514121912989, 0.06619369657642926, 9, '{39,28,31,40,19,34,13,15,24}', 0.25),
	(13, 3, 3, 'finch', -0.06045159400454436, 0.06878538870999196, 8, '{3,21,12,25,0,6,27,36}', 0.25),
	(13, 4, 26, 'wren', -0.071634113321286, 0.030664201465329333, 8, '{26,8,32,38,29,41,5,11}', 0.25),
	(14, 1, 10, 'robin', -0.09572798826964368, 0.2010746538985152, 6, '{10,22,1,37,18,36}', 0.25),
	(14, 2, 40, 'robin', -0.06693980396679766, 0.0756642884708143, 11, '{40,28,21,39,3,34,24,19,12,25,29}', 0.25),
	(14, 3, 23, 'wren', -0.08969585337616426, 0.06152432958906362, 15, '{23,2,4,35,20,14,31,5,38,17,32,11,8,26,41}', 0.25),
	(14, 4, 33, 'finch', -0.10087839920862074, 0.035277611228160866, 10, '{33,27,15,30,7,13,9,16,0,6}', 0.25),
	(15, 1, 10, 'robin', -0.09517317596498703, 0.48803860447624375, 9, '{10,22,1,37,18,20,14,17,2}', 0.25),
	(15, 2, 28, 'robin', -0.09924683515440252, 0.207591215229944, 9, '{28,39,40,31,19,34,4,24,11}', 0.25),
	(15, 3, 27, 'finch', -0.10566719748986148, 0.1303416113372035, 14, '{27,33,16,7,15,9,30,21,36,0,3,6,25,12}', 0.25),
	(15, 4, 32, 'wren', -0.11435593241099695, 0.08110997867195796, 10, '{32,8,26,5,38,35,13,23,29,41}', 0.25),
	(16, 1, 10, 'robin', -0.04725123995711089, 0.2810996071723003, 9, '{10,22,1,37,18,20,14,17,2}', 0.25),
	(16, 2, 28, 'robin', -0.055690676170870534, 0.10001511416564912, 9, '{28,39,40,31,19,34,4,24,11}', 0.25),
	(16, 3, 27, 'finch', -0.061700935340685326, 0.06244439883027497, 14, '{27,33,16,7,15,9,30,21,36,0,3,6,25,12}', 0.25),
	(16, 4, 32, 'wren', -0.08288078082463657, 0.030721795155495113, 10, '{32,8,26,5,38,35,13,23,29,41}', 0.25),
	(17, 1, 10, 'robin', -0.03180141925131763, 0.1860911476934436, 9, '{10,22,1,37,18,20,14,17,2}', 0.25),
	(17, 2, 28, 'robin', -0.038359092729526756, 0.06329551815638068, 9, '{28,39,40,31,19,34,4,24,11}', 0.25),
	(17, 3, 27, 'finch', -0.04286930492491281, 0.04014784847096331, 14, '{27,33,16,7,15,9,30,21,36,0,3,6,25,12}', 0.25),
	(17, 4, 32, 'wren', -0.061317448537735686, 0.01935624133584113, 10, '{32,8,26,5,38,35,13,23,29,41}', 0.25),
	(18, 1, 10, 'robin', -0.05948720850717759, 0.47613937073392903, 14, '{10,22,1,37,18,20,35,30,14,17,2,36,34,25}', 0.25),
	(18, 2, 39, 'finch', -0.0885925683160631, 0.19636472975532865, 12, '{39,28,31,40,19,24,4,21,3,23,11,12}', 0.25),
	(18, 3, 27, 'finch', -0.09322596624571033, 0.1165272115313658, 9, '{27,33,16,7,15,9,0,6,13}', 0.25),
	(18, 4, 26, 'wren', -0.10378979303442049, 0.0690220653768357, 7, '{26,8,32,38,29,41,5}', 0.25),
	(19, 1, 10, 'robin', 0.01042833280252542, 1.1506879723248395, 14, '{10,22,1,37,18,20,35,30,14,4,17,23,2,13}', 0.25),
	(19, 2, 40, 'robin', 0.0920876112677047, 0.5564459948295106, 13, '{40,28,21,39,3,34,31,15,24,19,12,25,11}', 0.25),
	(19, 3, 32, 'wren', -0.11401978104966459, 0.3474955416783343, 7, '{32,8,26,5,38,29,41}', 0.25),
	(19, 4, 27, 'finch', -0.22421394663505612, 0.1699418762236271, 8, '{27,33,16,7,9,36,0,6}', 0.25),
	(20, 1, 10, 'robin', -0.11420086648294103, 1.4894734658683155, 12, '{10,22,1,18,30,17,23,2,21,36,0,25}', 0.25),
	(20, 2, 28, 'robin', -0.004005103743315697, 0.26358333260803524, 9, '{28,39,40,31,4,11,15,3,12}', 0.25),
	(20, 3, 7, 'robin', 0.10244379086501237, 0.17125589972490704, 8, '{7,16,27,33,20,14,9,6}', 0.25),
	(20, 4, 19, 'robin', -0.22978879922395679, 0.054018130133828834, 13, '{19,34,38,37,35,26,13,24,8,32,41,29,5}', 0.25),
	(21, 1, 10, 'robin', -0.050673150709186876, 0.21391599166866027, 15, '{10,20,1,22,7,18,14,40,17,33,30,15,2,34,24}', 0.25),
	(21, 2, 31, 'robin', -0.0297181792408594, 0.07074858283801877, 13, '{31,39,28,37,19,35,38,13,32,23,26,8,29}', 0.25),
	(21, 3, 3, 'finch', -0.03311024645274352, 0.029114386378200963, 10, '{3,21,0,25,27,12,16,36,9,6}', 0.25),
	(21, 4, 41, 'wren', -0.08424184114949484, 0.018248290369542564, 4, '{41,11,4,5}', 0.25),
	(22, 1, 10, 'robin', 2.774382607433381, 2.750688171419597, 11, '{10,20,1,22,18,14,17,30,2,0,25}', 0.25),
	(22, 2, 28, 'robin', 2.7802422764227686, 0.40784313657650273, 17, '{28,39,19,31,13,37,4,23,11,35,41,38,26,32,5,29,8}', 0.25),
	(22, 3, 7, 'robin', 2.874472303900802, 0.22143925873547232, 10, '{7,33,27,16,21,9,3,36,6,12}', 0.25),
	(22, 4, 34, 'robin', 2.4788087398374046, 0.07391138322691404, 4, '{34,24,40,15}', 0.25),
	(23, 1, 10, 'robin', -2.1317831944145382e-09, 2.9789469779828437e-09, 12, '{10,22,1,18,30,17,23,2,21,36,0,25}', 0.25),
	(23, 2, 28, 'robin', -1.9113916005508713e-09, 5.271666436712508e-10, 9, '{28,39,40,31,4,11,15,3,12}', 0.25),
	(23, 3, 7, 'robin', -1.6984939010811217e-09, 3.4251190772494056e-10, 8, '{7,16,27,33,20,14,9,6}', 0.25),
	(23, 4, 19, 'robin', -2.3629589396279016e-09, 1.0803624661548383e-10, 13, '{19,34,38,37,35,26,13,24,8,32,41,29,5}', 0.25),
	(24, 1, 0, 'finch', -0.2261904761904762, 0.9761904761904762, 11, '{0,18,25,9,30,36,27,24,15,33,13}', 0.25),
	(24, 2, 1, 'robin', -0.2261904761904762, 0.47619047619047616, 11, '{1,22,10,4,34,16,19,37,7,41,29}', 0.25),
	(24, 3, 2, 'wren', -0.2261904761904762, 0.30952380952380953, 13, '{2,23,20,14,5,35,17,31,32,38,8,26,11}', 0.25),
	(24, 4, 3, 'finch', -0.2261904761904762, 0.2261904761904762, 7, '{3,21,12,40,6,39,28}', 0.25),
	(25, 1, 18, 'finch', 0.020734916636621525, 0.7001676663026268, 15, '{18,30,0,15,33,27,21,9,36,3,25,13,24,6,12}', 0.25),
	(25, 2, 23, 'wren', 0.012217999559720805, 0.2086845833795276, 12, '{23,2,4,35,20,14,5,38,17,32,8,41}', 0.25),
	(25, 3, 10, 'robin', -0.1444430462592633, 0.047485712578902384, 6, '{10,22,1,37,7,16}', 0.25),
	(25, 4, 28, 'robin', -0.1650357858510915, 0.05354155225369006, 9, '{28,39,40,31,19,34,11,26,29}', 0.25),
	(26, 1, 18, 'finch', -0.08939398230190332, 0.11216348402371856, 10, '{18,30,0,15,33,27,9,36,13,24}', 0.5),
	(26, 2, 3, 'finch', -0.11078465016021044, 0.03515288409379358, 5, '{3,21,12,25,6}', 0.5),
	(26, 3, 10, 'robin', -0.030611328219417477, 0.16282190199479618, 6, '{10,22,1,37,7,16}', 0.5),
	(26, 4, 28, 'robin', -0.0923895469949022, 0.030035741887025513, 7, '{28,39,40,31,19,34,11}', 0.5),
	(26, 5, 23, 'wren', -0.07421965201808245, 0.15238602603204188, 8, '{23,2,4,35,20,14,5,17}', 0.5);
INSERT INTO store.prototypes (run_id, rank, row_index, label, witness, mmd2, member_count, member_rows, weight) VALUES
	(26, 6, 26, 'wren', -0.09158249756827264, 0.030622522279476927, 6, '{26,8,32,38,29,41}', 0.5),
	(27, 1, 10, 'robin', -0.03470272051406964, 0.20107465406533176, 7, '{10,22,1,37,18,20,17}', 0.25),
	(27, 2, 28, 'robin', -0.0032801188199678144, 0.06375097906096105, 11, '{28,39,40,31,19,34,4,24,11,13,29}', 0.25),
	(27, 3, 27, 'finch', -0.033780250953907354, 0.04185268252405816, 14, '{27,33,16,7,15,9,30,21,36,0,3,6,25,12}', 0.25),
	(27, 4, 5, 'wren', -0.07624420090732609, 0.01866214000455868, 10, '{5,32,8,14,35,23,26,2,38,41}', 0.25),
	(28, 1, 10, 'robin', -0.03470272051406964, 0.20107465406533176, 7, '{10,22,1,37,18,20,17}', 0.25),
	(28, 2, 28, 'robin', -0.0032801188199678144, 0.06375097906096105, 11, '{28,39,40,31,19,34,4,24,11,13,29}', 0.25),
	(28, 3, 27, 'finch', -0.033780250953907354, 0.04185268252405816, 14, '{27,33,16,7,15,9,30,21,36,0,3,6,25,12}', 0.25),
	(28, 4, 5, 'wren', -0.07624420090732609, 0.01866214000455868, 10, '{5,32,8,14,35,23,26,2,38,41}', 0.25),
	(29, 1, 10, 'robin', -0.03470272051406964, 0.20107465406533176, 7, '{10,22,1,37,18,20,17}', 0.25),
	(29, 2, 28, 'robin', -0.0032801188199678144, 0.06375097906096105, 11, '{28,39,40,31,19,34,4,24,11,13,29}', 0.25),
	(29, 3, 27, 'finch', -0.033780250953907354, 0.04185268252405816, 14, '{27,33,16,7,15,9,30,21,36,0,3,6,25,12}', 0.25),
	(29, 4, 5, 'wren', -0.07624420090732609, 0.01866214000455868, 10, '{5,32,8,14,35,23,26,2,38,41}', 0.25),
	(30, 1, 10, 'robin', -0.051680102796010874, 0.1521172242713097, 11, '{10,28,40,34,20,31,19,22,39,37,4}', 0.25),
	(30, 2, 30, 'finch', -0.02710666169798337, 0.09790472227714353, 12, '{30,33,24,15,18,0,6,27,3,9,12,13}', 0.25),
	(30, 3, 2, 'wren', 0.00880787727679, 0.012283384252343432, 13, '{2,38,26,35,8,23,5,32,14,41,11,29,17}', 0.25),
	(30, 4, 16, 'robin', -0.0824159394402122, 0.012409362023811377, 6, '{16,7,21,1,25,36}', 0.25),
	(31, 1, 10, 'robin', -0.000889887475040041, 0.17382652437445556, 12, '{10,20,22,37,31,4,7,1,14,13,35,23}', 0.25),
	(31, 2, 34, 'robin', 0.005727785334479152, 0.10272391262342129, 6, '{34,28,40,39,24,19}', 0.25),
	(31, 3, 5, 'wren', -0.03647481554062365, 0.0643108285871119, 10, '{5,2,32,8,38,26,17,41,11,29}', 0.25),
	(31, 4, 27, 'finch', -0.007528559972464599, 0.011032615401282309, 14, '{27,18,30,33,21,0,9,3,6,36,16,15,25,12}', 0.25),
	(32, 1, 31, 'robin', -0.0752291519345647, 0.19128228978258888, 13, '{31,39,40,28,4,21,37,23,3,20,2,12,24}', 0.25),
	(32, 2, 1, 'robin', -0.049587950328212504, 0.08659846611733679, 9, '{1,22,10,19,35,36,34,17,25}', 0.25),
	(32, 3, 33, 'finch', -0.06494051992479732, 0.04419159416480023, 11, '{33,27,15,13,30,7,18,9,16,6,0}', 0.25),
	(32, 4, 26, 'wren', -0.09403534384383083, 0.026093042748204565, 9, '{26,8,32,41,38,29,5,14,11}', 0.25),
	(33, 1, 10, 'robin', -0.03470272051406964, 0.20107465406533176, 7, '{10,22,1,37,18,20,17}', 0.25),
	(33, 2, 28, 'robin', -0.0032801188199678144, 0.06375097906096105, 11, '{28,39,40,31,19,34,4,24,11,13,29}', 0.25),
	(33, 3, 27, 'finch', -0.033780250953907354, 0.04185268252405816, 14, '{27,33,16,7,15,9,30,21,36,0,3,6,25,12}', 0.25),
	(33, 4, 5, 'wren', -0.07624420090732609, 0.01866214000455868, 10, '{5,32,8,14,35,23,26,2,38,41}', 0.25),
	(34, 1, 10, 'robin', -0.000889887475040041, 0.17382652437445556, 12, '{10,20,22,37,31,4,7,1,14,13,35,23}', 0.25),
	(34, 2, 34, 'robin', 0.005727785334479152, 0.10272391262342129, 6, '{34,28,40,39,24,19}', 0.25),
	(34, 3, 5, 'wren', -0.03647481554062365, 0.0643108285871119, 10, '{5,2,32,8,38,26,17,41,11,29}', 0.25),
	(34, 4, 27, 'finch', -0.007528559972464599, 0.011032615401282309, 14, '{27,18,30,33,21,0,9,3,6,36,16,15,25,12}', 0.25),
	(35, 1, 31, '36.15', -0.06567824408820921, 0.2353105120206953, 8, '{31,19,4,37,13,10,22,29}', 0.25),
	(35, 2, 18, '32.25', -0.03020499445483127, 0.08687259459934116, 14, '{18,0,30,36,15,27,21,9,3,24,33,39,12,6}', 0.25),
	(35, 3, 14, '32.24', -0.0278755321632268, 0.037708982949458236, 15, '{14,23,32,35,8,2,20,26,5,38,41,17,7,16,11}', 0.25),
	(35, 4, 34, '33.32', -0.07599418980458428, 0.020653342786126738, 5, '{34,28,40,25,1}', 0.25),
	(36, 1, 10, 'robin', -0.03470272051406964, 0.20107465406533176, 7, '{10,22,1,37,18,20,17}', 0.25),
	(36, 2, 28, 'robin', -0.0032801188199678144, 0.06375097906096105, 11, '{28,39,40,31,19,34,4,24,11,13,29}', 0.25),
	(36, 3, 27, 'finch', -0.033780250953907354, 0.04185268252405816, 14, '{27,33,16,7,15,9,30,21,36,0,3,6,25,12}', 0.25),
	(36, 4, 5, 'wren', -0.07624420090732609, 0.01866214000455868, 10, '{5,32,8,14,35,23,26,2,38,41}', 0.25),
	(37, 1, 29, 'wren', -0.04070457846246012, 0.2174303996957514, 8, '{29,23,38,31,21,28,32,40}', 0.16666666666666666),
	(37, 2, 6, 'finch', -0.037694562167856493, 0.07826122997616791, 8, '{6,13,34,22,2,19,20,27}', 0.16666666666666666),
	(37, 3, 16, 'robin', -0.028393004717900072, 0.046386115769792347, 5, '{16,8,7,4,35}', 0.16666666666666666),
	(37, 4, 39, 'finch', -0.015839431457527864, 0.031822022430984864, 10, '{39,12,15,1,0,9,30,36,18,24}', 0.16666666666666666),
	(37, 5, 3, 'finch', -0.038224904837513174, 0.022295235521402, 6, '{3,10,11,25,26,33}', 0.16666666666666666),
	(37, 6, 5, 'wren', -0.07757820768184354, 0.013659505290666285, 5, '{5,14,41,37,17}', 0.16666666666666666),
	(38, 1, 3, 'finch', -0.0076586226031960525, 0.16707994989173813, 11, '{3,10,11,25,26,33,34,22,13,21,6}', 0.16666666666666666),
	(38, 2, 41, 'wren', -0.010899041668916087, 0.12052413237050796, 8, '{41,37,23,31,35,17,14,5}', 0.16666666666666666),
	(38, 3, 0, 'finch', -0.024951093579088424, 0.004364753833304591, 8, '{0,27,12,15,39,36,1,19}', 0.16666666666666666),
	(38, 4, 40, 'robin', -0.00831917199414789, 0.010370345413292403, 5, '{40,28,32,4,2}', 0.16666666666666666),
	(38, 5, 9, 'finch', -0.029817850895469233, 0.0183083114492536, 4, '{9,18,24,30}', 0.16666666666666666),
	(38, 6, 20, 'wren', -0.014831932172660545, 0.004267472482163526, 6, '{20,7,8,29,38,16}', 0.16666666666666666),
	(39, 1, 740, '', -0.06131273190439446, 0.2507572164897369, 92, '{740,763,186,393,713,3,609,428,545,443,489,394,724,353,581,67,512,544,495,297,425,744,499,464,7,235,231,573,541,229,311,683,165,473,33,71,647,717,145,535,189,269,627,595,453,615,513,767,431,149,295,723,731,655,745,277,617,343,105,551,735,547,395,613,639,351,451,491,215,667,117,797,383,41,207,169,775,83,155,695,507,543,429,421,247,375,727,37,373,119,623,301}', 0.25),
	(39, 2, 514, '', -0.020220674190132737, 0.12224674158479876, 240, '{514,278,600,58,542,238,60,690,730,130,36,348,676,230,176,240,106,432,320,132,422,216,310,192,768,208,272,122,580,144,306,650,732,2,718,190,10,510,20,536,146,258,624,502,664,82,528,498,178,668,356,76,416,256,404,56,390,352,436,64,198,386,716,148,228,244,460,206,456,470,626,32,112,554,232,564,538,304,792,434,588,418,242,174,452,302,254,638,344,274,406,260,780,468,340,500,8,594,92,90,392,496,136,372,46,558,54,506,410,646,532,292,268,530,18,70,270,62,200,628,142,568,654,252,742,110,484,440,662,442,504,540,488,692,648,702,614,430,584,358,420,202,226,694,80,476,332,34,764,236,596,398,360,680,586,334,582,328,566,400,6,486,760,482,16,152,4,790,622,710,140,172,728,234,396,50,722,574,616,134,708,84,124,414,52,182,368,578,492,100,180,338,784,380,120,698,408,748,350,364,670,220,104,548,212,688,474,138,490,752,454,116,546,746,478,758,290,686,772,714,294,384,424,48,38,426,678,620,366,598,704,296,96,776,168,378,782,162,672,684}', 0.25),
	(39, 3, 221, '', 0.04386923392816078, 0.003249972258783762, 316, '{221,525,5,203,275,677,217,171,113,755,369,313,415,563,567,359,209,319,97,315,789,685,665,583,299,307,367,753,603,191,417,389,605,25,577,411,241,555,437,81,691,671,129,481,93,323,361,271,571,751,157,245,515,135,709,799,1,139,291,175,779,85,749,625,597,741,645,43,219,399,13,11,497,339,711,77,125,719,785,205,663,225,565,391,329,791,419,661,239,591,765,407,471,131,153,469,39,441,689,575,161,405,337,531,633,449,27,669,133,233,759,569,533,657,151,675,427,631,243,345,23,163,435,705,793,487,249,783,455,687,747,737,289,607,137,213,51,69,387,459,637,267,273,553,87,57,73,439,321,123,265,537,101,587,651,739,95,259,65,365,371,61,195,721,701,703,9,679,283,127,251,309,467,335,279,795,505,523,177,181,503,517,47,433,771,281,521,185,777,183,349,385,461,579,725,707,781,173,477,681,263,397,31,589,381,55,423,509,659,227,519,111,483,255,363,527,341,557,501,29,511,89,403,287,167,475,187,409,325,743,479,401,257,211,333,45,757,773,347,59,465,63,643,293,17,413,379,201,619,79,331,699,653,115,611,147,261,601,463,485,75,715,285,303,49,787,357,305,539,193,103,641,19,599,355,693,35,761,21,197,53,593,769,159,445,107,561,673,585,327,15,141,99,559,223,109,621,697,529,729,317,237,253,143,733,649,457,549,447,91,629,121,635,377,179,493}', 0.25),
	(39, 4, 188, '', -0.06979120017152363, 0.013318018389733899, 152, '{188,438,552,636,108,66,370,72,160,298,696,666,526,224,524,330,450,288,196,312,796,156,444,154,354,322,308,750,164,250,88,199,606,652,0,114,388,342,720,518,118,264,158,786,706,630,618,314,30,494,280,550,412,374,738,346,210,28,762,798,74,150,204,448,516,576,324,562,336,318,480,402,570,458,282,40,86,262,602,276,14,508,22,770,214,184,326,78,102,466,610,608,682,712,572,24,756,170,248,382,26,674,286,94,98,644,194,12,736,218,68,284,128,642,362,604,266,376,222,560,126,734,472,634,534,592,774,246,556,42,766,590,754,44,522,166,656,660,794,462,632,300,726,640,612,788,316,778,658,446,520,700}', 0.25),
	(40, 1, 0, '', -1.1102230246251565e-16, 0.3547648098508226, 6, '{0,4,5,16,19,23}', 0.125),
	(40, 2, 6, '', 0, 0.03870453043654376, 6, '{6,8,9,11,15,20}', 0.125),
	(40, 3, 1, '', -1.1102230246251565e-16, 0.039418312205646955, 6, '{1,2,7,18,21,22}', 0.125),
	(40, 4, 3, '', -1.1102230246251565e-16, 0, 6, '{3,10,12,13,14,17}', 0.125),
	(40, 5, 2, '', -1.1102230246251565e-16, 0.014190592394032975, 0, '{}', 0.125),
	(40, 6, 10, '', -1.1102230246251565e-16, 0.004300503381838294, 0, '{}', 0.125),
	(40, 7, 4, '', -1.1102230246251565e-16, 0.007240098160220976, 0, '{}', 0.125),
	(40, 8, 8, '', 0, 0, 0, '{}', 0.125),
	(41, 1, 10, 'robin', -0.05798399663142462, 0.3822880446651224, 7, '{10,22,1,37,18,20,17}', 0.25),
	(41, 2, 28, 'robin', -0.023284826873879727, 0.13866741484659856, 11, '{28,39,40,31,19,34,4,24,11,13,29}', 0.25),
	(41, 3, 27, 'finch', -0.06514321830200015, 0.08448761962707174, 14, '{27,33,16,7,15,9,30,21,36,0,3,6,25,12}', 0.25),
	(41, 4, 5, 'wren', -0.09634250101673997, 0.03857010689058943, 10, '{5,32,8,14,35,23,26,2,38,41}', 0.25),
	(43, 1, 740, '', -0.06131273190439446, 0.2507572164897369, 92, '{740,763,186,393,713,3,609,428,545,443,489,394,724,353,581,67,512,544,495,297,425,744,499,464,7,235,231,573,541,229,311,683,165,473,33,71,647,717,145,535,189,269,627,595,453,615,513,767,431,149,295,723,731,655,745,277,617,343,105,551,735,547,395,613,639,351,451,491,215,667,117,797,383,41,207,169,775,83,155,695,507,543,429,421,247,375,727,37,373,119,623,301}', 0.25),
	(43, 2, 514, '', -0.020220674190132737, 0.12224674158479876, 240, '{514,278,600,58,542,238,60,690,730,130,36,348,676,230,176,240,106,432,320,132,422,216,310,192,768,208,272,122,580,144,306,650,732,2,718,190,10,510,20,536,146,258,624,502,664,82,528,498,178,668,356,76,416,256,404,56,390,352,436,64,198,386,716,148,228,244,460,206,456,470,626,32,112,554,232,564,538,304,792,434,588,418,242,174,452,302,254,638,344,274,406,260,780,468,340,500,8,594,92,90,392,496,136,372,46,558,54,506,410,646,532,292,268,530,18,70,270,62,200,628,142,568,654,252,742,110,484,440,662,442,504,540,488,692,648,702,614,430,584,358,420,202,226,694,80,476,332,34,764,236,596,398,360,680,586,334,582,328,566,400,6,486,760,482,16,152,4,790,622,710,140,172,728,234,396,50,722,574,616,134,708,84,124,414,52,182,368,578,492,100,180,338,784,380,120,698,408,748,350,364,670,220,104,548,212,688,474,138,490,752,454,116,546,746,478,758,290,686,772,714,294,384,424,48,38,426,678,620,366,598,704,296,96,776,168,378,782,162,672,684}', 0.25),
	(43, 3, 221, '', 0.04386923392816078, 0.003249972258783762, 316, '{221,525,5,203,275,677,217,171,113,755,369,313,415,563,567,359,209,319,97,315,789,685,665,583,299,307,367,753,603,191,417,389,605,25,577,411,241,555,437,81,691,671,129,481,93,323,361,271,571,751,157,245,515,135,709,799,1,139,291,175,779,85,749,625,597,741,645,43,219,399,13,11,497,339,711,77,125,719,785,205,663,225,565,391,329,791,419,661,239,591,765,407,471,131,153,469,39,441,689,575,161,405,337,531,633,449,27,669,133,233,759,569,533,657,151,675,427,631,243,345,23,163,435,705,793,487,249,783,455,687,747,737,289,607,137,213,51,69,387,459,637,267,273,553,87,57,73,439,321,123,265,537,101,587,651,739,95,259,65,365,371,61,195,721,701,703,9,679,283,127,251,309,467,335,279,795,505,523,177,181,503,517,47,433,771,281,521,185,777,183,349,385,461,579,725,707,781,173,477,681,263,397,31,589,381,55,423,509,659,227,519,111,483,255,363,527,341,557,501,29,511,89,403,287,167,475,187,409,325,743,479,401,257,211,333,45,757,773,347,59,465,63,643,293,17,413,379,201,619,79,331,699,653,115,611,147,261,601,463,485,75,715,285,303,49,787,357,305,539,193,103,641,19,599,355,693,35,761,21,197,53,593,769,159,445,107,561,673,585,327,15,141,99,559,223,109,621,697,529,729,317,237,253,143,733,649,457,549,447,91,629,121,635,377,179,493}', 0.25),
	(43, 4, 188, '', -0.06979120017152363, 0.013318018389733899, 152, '{188,438,552,636,108,66,370,72,160,298,696,666,526,224,524,330,450,288,196,312,796,156,444,154,354,322,308,750,164,250,88,199,606,652,0,114,388,342,720,518,118,264,158,786,706,630,618,314,30,494,280,550,412,374,738,346,210,28,762,798,74,150,204,448,516,576,324,562,336,318,480,402,570,458,282,40,86,262,602,276,14,508,22,770,214,184,326,78,102,466,610,608,682,712,572,24,756,170,248,382,26,674,286,94,98,644,194,12,736,218,68,284,128,642,362,604,266,376,222,560,126,734,472,634,534,592,774,246,556,42,766,590,754,44,522,166,656,660,794,462,632,300,726,640,612,788,316,778,658,446,520,700}', 0.25);
INSERT INTO store.river_job (id, state, attempt, max_attempts, attempted_at, created_at, finalized_at, scheduled_at, priority, args, attempted_by, errors, kind, metadata, queue, tags, unique_key, unique_states) VALUES
	(1, 'completed', 1, 1, '2027-01-10 08:15:36.787182+00', '2027-01-10 08:15:36.707242+00', '2027-01-10 08:15:36.857324+00', '2027-01-10 08:15:36.707242+00', 1, '{"cost": {"bytes": 7320, "nanoseconds": 3606}, "task": "run"}', '{vm-12189-evmj}', NULL, 'task', '{}', 'command-ytmvidu6mc6uq5suz5wytr7d7u', '{}', NULL, NULL),
	(2, 'completed', 1, 1, '2027-01-10 08:15:37.206502+00', '2027-01-10 08:15:37.155789+00', '2027-01-10 08:15:37.261172+00', '2027-01-10 08:15:37.155789+00', 1, '{"cost": {"bytes": 3456, "nanoseconds": 346}, "task": "run"}', '{vm-12242-hbuh}', NULL, 'task', '{}', 'command-yot74eeadutdc3sf5o62n3futv', '{}', NULL, NULL),
	(3, 'completed', 1, 1, '2027-01-10 08:15:37.574487+00', '2027-01-10 08:15:37.517523+00', '2027-01-10 08:15:37.604941+00', '2027-01-10 08:15:37.517523+00', 1, '{"cost": {"bytes": 2560, "nanoseconds": 382}, "task": "run"}', '{vm-12270-rykq}', NULL, 'task', '{}', 'command-tcwqhonvxdfpblebs6uvxrgb6q', '{}', NULL, NULL),
	(4, 'completed', 1, 1, '2027-01-10 08:15:37.906616+00', '2027-01-10 08:15:37.868811+00', '2027-01-10 08:15:37.928288+00', '2027-01-10 08:15:37.868811+00', 1, '{"cost": {"bytes": 12672, "nanoseconds": 580}, "task": "run"}', '{vm-12295-6zir}', NULL, 'task', '{}', 'command-qrv3zzo3mqytrlekpesiihmgdv', '{}', NULL, NULL),
	(5, 'completed', 1, 1, '2027-01-10 08:15:38.258942+00', '2027-01-10 08:15:38.194508+00', '2027-01-10 08:15:38.294809+00', '2027-01-10 08:15:38.194508+00', 1, '{"cost": {"bytes": 3552, "nanoseconds": 270}, "task": "run"}', '{vm-12317-mvwt}', NULL, 'task', '{}', 'command-bteyhbfmhagsda34wxrpuc2knx', '{}', NULL, NULL),
	(6, 'completed', 1, 1, '2027-01-10 08:15:39.007285+00', '2027-01-10 08:15:38.95018+00', '2027-01-10 08:15:39.16237+00', '2027-01-10 08:15:38.95018+00', 1, '{"cost": {"bytes": 97464, "nanoseconds": 592082}, "task": "run"}', '{vm-12363-qpr2}', NULL, 'task', '{}', 'command-fdpbjenibi2hkysufc3x4f3kvf', '{}', NULL, NULL),
	(7, 'completed', 1, 1, '2027-01-10 08:15:39.444629+00', '2027-01-10 08:15:39.405492+00', '2027-01-10 08:15:39.512771+00', '2027-01-10 08:15:39.405492+00', 1, '{"cost": {"bytes": 13272, "nanoseconds": 8331}, "task": "run"}', '{vm-12399-lhzm}', NULL, 'task', '{}', 'command-amfdvacw6bqo6rdqfcz2sevnyt', '{}', NULL, NULL),
	(8, 'completed', 1, 1, '2027-01-10 08:15:39.794475+00', '2027-01-10 08:15:39.742471+00', '2027-01-10 08:15:39.851601+00', '2027-01-10 08:15:39.742471+00', 1, '{"cost": {"bytes": 10584, "nanoseconds": 2739}, "task": "run"}', '{vm-12416-mlhb}', NULL, 'task', '{}', 'command-7rozzzfx5wvxi7cqurknzlzwxf', '{}', NULL, NULL),
	(9, 'completed', 1, 1, '2027-01-10 08:15:40.134909+00', '2027-01-10 08:15:40.079901+00', '2027-01-10 08:15:40.177944+00', '2027-01-10 08:15:40.079901+00', 1, '{"cost": {"bytes": 10584, "nanoseconds": 2765}, "task": "run"}', '{vm-12432-6jns}', NULL, 'task', '{}', 'command-q6jfggpi65xscaj374qzt34mek', '{}', NULL, NULL),
	(10, 'completed', 1, 1, '2027-01-10 08:15:40.540565+00', '2027-01-10 08:15:40.487176+00', '2027-01-10 08:15:40.601134+00', '2027-01-10 08:15:40.487176+00', 1, '{"cost": {"bytes": 9912, "nanoseconds": 1297}, "task": "run"}', '{vm-12456-b3nc}', NULL, 'task', '{}', 'command-posj7ie4ilaezsnsdlpfajwg6k', '{}', NULL, NULL),
	(11, 'completed', 1, 1, '2027-01-10 08:15:40.955153+00', '2027-01-10 08:15:40.902536+00', '2027-01-10 08:15:41.007454+00', '2027-01-10 08:15:40.902536+00', 1, '{"cost": {"bytes": 9912, "nanoseconds": 675}, "task": "run"}', '{vm-12473-dsfg}', NULL, 'task', '{}', 'command-huipqi4eknok6ql7uw4s3ghira', '{}', NULL, NULL),
	(12, 'completed', 1, 1, '2027-01-10 08:15:41.454493+00', '2027-01-10 08:15:41.353619+00', '2027-01-10 08:15:41.494567+00', '2027-01-10 08:15:41.353619+00', 1, '{"cost": {"bytes": 10584, "nanoseconds": 1641}, "task": "run"}', '{vm-12485-6ckj}', NULL, 'task', '{}', 'command-vocddxxrxd35xh2ifkmfciqhiu', '{}', NULL, NULL),
	(13, 'completed', 1, 1, '2027-01-10 08:15:41.96135+00', '2027-01-10 08:15:41.87819+00', '2027-01-10 08:15:42.014181+00', '2027-01-10 08:15:41.87819+00', 1, '{"cost": {"bytes": 10584, "nanoseconds": 1433}, "task": "run"}', '{vm-12497-bwy3}', NULL, 'task', '{}', 'command-lgjkkxrib54e3dq3rumst72hnc', '{}', NULL, NULL),
	(14, 'completed', 1, 1, '2027-01-10 08:15:42.43457+00', '2027-01-10 08:15:42.374482+00', '2027-01-10 08:15:42.503206+00', '2027-01-10 08:15:42.374482+00', 1, '{"cost": {"bytes": 9912, "nanoseconds": 1412}, "task": "run"}', '{vm-12508-qaz3}', NULL, 'task', '{}', 'command-enwuytgsenadxpjk3hc2pbztmu', '{}', NULL, NULL),
	(15, 'completed', 1, 1, '2027-01-10 08:15:43.225157+00', '2027-01-10 08:15:43.166042+00', '2027-01-10 08:15:43.267953+00', '2027-01-10 08:15:43.166042+00', 1, '{"cost": {"bytes": 9912, "nanoseconds": 3667396}, "task": "run"}', '{vm-12520-x4rz}', NULL, 'task', '{}', 'command-hm36aj3ztqnhw2tzqnx2joe2ox', '{}', NULL, NULL),
	(16, 'completed', 1, 1, '2027-01-10 08:15:44.292187+00', '2027-01-10 08:15:44.228067+00', '2027-01-10 08:15:44.318049+00', '2027-01-10 08:15:44.228067+00', 1, '{"cost": {"bytes": 14160, "nanoseconds": 3667396}, "task": "run"}', '{vm-12543-nz4d}', NULL, 'task', '{}', 'command-6mib2bedvm3szq2hcmyntosxu2', '{}', NULL, NULL),
	(17, 'completed', 1, 1, '2027-01-10 08:15:44.762612+00', '2027-01-10 08:15:44.693932+00', '2027-01-10 08:15:44.810737+00', '2027-01-10 08:15:44.693932+00', 1, '{"cost": {"bytes": 14160, "nanoseconds": 1412}, "task": "run"}', '{vm-12569-lwzf}', NULL, 'task', '{}', 'command-suvy33uqgtar4vrlp5c5c6a4fn', '{}', NULL, NULL),
	(18, 'completed', 1, 1, '2027-01-10 08:15:45.212549+00', '2027-01-10 08:15:45.146283+00', '2027-01-10 08:15:45.225492+00', '2027-01-10 08:15:45.146283+00', 1, '{"cost": {"bytes": 9912, "nanoseconds": 1412}, "task": "run"}', '{vm-12581-do4k}', NULL, 'task', '{}', 'command-itqjik47dfmitrsebueqsa6agg', '{}', NULL, NULL),
	(19, 'completed', 1, 1, '2027-01-10 08:15:45.842577+00', '2027-01-10 08:15:45.787703+00', '2027-01-10 08:15:45.864436+00', '2027-01-10 08:15:45.787703+00', 1, '{"cost": {"bytes": 9912, "nanoseconds": 3667396}, "task": "run"}', '{vm-12592-qqfr}', NULL, 'task', '{}', 'command-6dyp6goartq4idjlcndjwvd4it', '{}', NULL, NULL),
	(20, 'completed', 1, 1, '2027-01-10 08:15:46.181431+00', '2027-01-10 08:15:46.130677+00', '2027-01-10 08:15:46.206664+00', '2027-01-10 08:15:46.130677+00', 1, '{"cost": {"bytes": 14112, "nanoseconds": 1623}, "task": "run"}', '{vm-12609-vh4d}', NULL, 'task', '{}', 'command-yzrmnwyvo7w2tq62xgemggjypg', '{}', NULL, NULL),
	(21, 'completed', 1, 1, '2027-01-10 08:15:46.954489+00', '2027-01-10 08:15:46.9112+00', '2027-01-10 08:15:47.001984+00', '2027-01-10 08:15:46.9112+00', 1, '{"cost": {"bytes": 10856, "nanoseconds": 1412}, "task": "run"}', '{vm-12638-kw33}', NULL, 'task', '{}', 'command-tbpvm4754gna2dam4xif6fkad7', '{}', NULL, NULL),
	(22, 'completed', 1, 1, '2027-01-10 08:15:47.307346+00', '2027-01-10 08:15:47.26685+00', '2027-01-10 08:15:47.328104+00', '2027-01-10 08:15:47.26685+00', 1, '{"cost": {"bytes": 9912, "nanoseconds": 1826}, "task": "run"}', '{vm-12652-etjs}', NULL, 'task', '{}', 'command-k2hha636sgw7eqzqe3psot5k3k', '{}', NULL, NULL),
	(23, 'completed', 1, 1, '2027-01-10 08:15:47.862479+00', '2027-01-10 08:15:47.783812+00', '2027-01-10 08:15:47.929758+00', '2027-01-10 08:15:47.783812+00', 1, '{"cost": {"bytes": 9912, "nanoseconds": 3667810}, "task": "run"}', '{vm-12665-esbf}', NULL, 'task', '{}', 'command-gphibuormoa525vujpgpdrkkvg', '{}', NULL, NULL),
	(24, 'completed', 1, 1, '2027-01-10 08:15:48.414658+00', '2027-01-10 08:15:48.321878+00', '2027-01-10 08:15:48.534764+00', '2027-01-10 08:15:48.321878+00', 1, '{"cost": {"bytes": 92800, "nanoseconds": 188569}, "task": "run"}', '{vm-12693-7mvj}', NULL, 'task', '{}', 'command-twaoy52b4piiu2jybln37tazlv', '{}', NULL, NULL),
	(25, 'completed', 1, 1, '2027-01-10 08:15:48.957005+00', '2027-01-10 08:15:48.914731+00', '2027-01-10 08:15:48.982199+00', '2027-01-10 08:15:48.914731+00', 1, '{"cost": {"bytes": 4224, "nanoseconds": 1135}, "task": "run"}', '{vm-12704-efdn}', NULL, 'task', '{}', 'command-357z4taycnu6w4thhtqdca2flj', '{}', NULL, NULL),
	(26, 'completed', 1, 1, '2027-01-10 08:15:49.453498+00', '2027-01-10 08:15:49.365296+00', '2027-01-10 08:15:49.584933+00', '2027-01-10 08:15:49.365296+00', 1, '{"cost": {"bytes": 9912, "nanoseconds": 1412}, "task": "run"}', '{vm-12716-h5bc}', NULL, 'task', '{}', 'command-ajqaqwe6txs35pae5wl7h2tv7q', '{}', NULL, NULL),
	(28, 'completed', 1, 1, '2027-01-10 08:15:50.058679+00', '2027-01-10 08:15:49.936188+00', '2027-01-10 08:15:50.244214+00', '2027-01-10 08:15:49.936188+00', 1, '{"cost": {"bytes": 275912, "nanoseconds": 6300000}, "task": "map"}', '{vm-12732-pgzv}', NULL, 'task', '{}', 'command-uj2deubazdcm3twegyil5ob4uk', '{}', NULL, NULL),
	(46, 'available', 0, 1, NULL, '2027-01-10 08:15:58.151604+00', NULL, '2027-01-10 08:15:58.151604+00', 1, '{"cost": {"bytes": 14160, "nanoseconds": 3667396}, "task": "run"}', NULL, NULL, 'task', '{}', 'short', '{}', NULL, NULL),
	(47, 'available', 0, 1, NULL, '2027-01-10 08:15:58.196784+00', NULL, '2027-01-10 08:15:58.196784+00', 1, '{"cost": {"bytes": 18240, "nanoseconds": 2363}, "task": "test"}', NULL, NULL, 'task', '{}', 'short', '{}', NULL, NULL),
	(29, 'completed', 1, 1, '2027-01-10 08:15:50.718629+00', '2027-01-10 08:15:50.646522+00', '2027-01-10 08:15:50.78257+00', '2027-01-10 08:15:50.646522+00', 1, '{"cost": {"bytes": 575456, "nanoseconds": 1800000}, "task": "map"}', '{vm-12748-eyq2}', NULL, 'task', '{}', 'command-tdpcae4abarx2y6fpsaksy2vuk', '{}', NULL, NULL),
	(30, 'completed', 1, 1, '2027-01-10 08:15:51.004669+00', '2027-01-10 08:15:50.969521+00', '2027-01-10 08:15:51.045438+00', '2027-01-10 08:15:50.969521+00', 1, '{"cost": {"bytes": 18240, "nanoseconds": 2363}, "task": "test"}', '{vm-12763-ybxa}', NULL, 'task', '{}', 'command-63ijexj6ududkcrwjwboc6vdhn', '{}', NULL, NULL),
	(31, 'completed', 1, 1, '2027-01-10 08:15:51.406482+00', '2027-01-10 08:15:51.364118+00', '2027-01-10 08:15:51.423343+00', '2027-01-10 08:15:51.364118+00', 1, '{"cost": {"bytes": 17880, "nanoseconds": 1988}, "task": "test"}', '{vm-12791-epow}', NULL, 'task', '{}', 'command-q757xcvvtenggqojwsks3seuzt', '{}', NULL, NULL),
	(32, 'completed', 1, 1, '2027-01-10 08:15:51.65483+00', '2027-01-10 08:15:51.622544+00', '2027-01-10 08:15:51.693488+00', '2027-01-10 08:15:51.622544+00', 1, '{"cost": {"bytes": 8496, "nanoseconds": 354}, "task": "test"}', '{vm-12810-sxzr}', NULL, 'task', '{}', 'command-j2gyjtntjwfbl732fzobmaixkh', '{}', NULL, NULL),
	(33, 'completed', 1, 1, '2027-01-10 08:15:53.415258+00', '2027-01-10 08:15:53.381639+00', '2027-01-10 08:15:53.528574+00', '2027-01-10 08:15:53.381639+00', 1, '{"cost": {"bytes": 370160, "nanoseconds": 9000000}, "task": "map"}', '{vm-12822-a2mv}', NULL, 'task', '{}', 'maps', '{}', NULL, NULL),
	(34, 'completed', 1, 1, '2027-01-10 08:15:53.707421+00', '2027-01-10 08:15:53.690163+00', '2027-01-10 08:15:53.77879+00', '2027-01-10 08:15:53.690163+00', 1, '{"cost": {"bytes": 275912, "nanoseconds": 6300000}, "task": "map"}', '{vm-12822-a2mv}', NULL, 'task', '{}', 'maps', '{}', NULL, NULL),
	(35, 'discarded', 1, 1, '2027-01-10 08:15:53.789765+00', '2027-01-10 08:15:53.763516+00', '2027-01-10 08:15:53.813687+00', '2027-01-10 08:15:53.763516+00', 1, '{"cost": {"bytes": 5880, "nanoseconds": 917}, "task": "run"}', '{vm-12822-a2mv}', '{"{\"at\": \"2027-01-10T08:15:53.792706057Z\", \"error\": \"the cuda back end failed: the GPU helper mmdcritic-gpu is not installed: docs/gpu.md says how to build it\", \"trace\": \"\", \"attempt\": 1}"}', 'task', '{}', 'short', '{}', NULL, NULL),
	(36, 'discarded', 1, 1, '2027-01-10 08:15:53.844431+00', '2027-01-10 08:15:53.838536+00', '2027-01-10 08:15:53.857662+00', '2027-01-10 08:15:53.838536+00', 1, '{"cost": {"bytes": 24960, "nanoseconds": 9113}, "task": "test"}', '{vm-12822-a2mv}', '{"{\"at\": \"2027-01-10T08:15:53.845792651Z\", \"error\": \"the cuda back end failed: the GPU helper mmdcritic-gpu is not installed: docs/gpu.md says how to build it\", \"trace\": \"\", \"attempt\": 1}"}', 'task', '{}', 'short', '{}', NULL, NULL),
	(37, 'completed', 1, 1, '2027-01-10 08:15:54.311922+00', '2027-01-10 08:15:54.25057+00', '2027-01-10 08:15:54.364081+00', '2027-01-10 08:15:54.25057+00', 1, '{"cost": {"bytes": 92800, "nanoseconds": 62916}, "task": "run"}', '{vm-12903-64kb}', NULL, 'task', '{}', 'command-bfyglxsrygmoshsd7mov65y5qa', '{}', NULL, NULL),
	(38, 'running', 1, 1, '2027-01-10 08:15:55.778996+00', '2027-01-10 08:15:55.762613+00', NULL, '2027-01-10 08:15:55.762613+00', 1, '{"cost": {"bytes": 92800, "nanoseconds": 62916}, "task": "run"}', '{vm-12925-pnst}', NULL, 'task', '{}', 'long', '{}', NULL, NULL),
	(41, 'available', 0, 1, NULL, '2027-01-10 08:15:55.903057+00', NULL, '2027-01-10 08:15:55.903057+00', 2, '{}', NULL, NULL, 'shard', '{}', 'long', '{}', NULL, NULL),
	(42, 'available', 0, 1, NULL, '2027-01-10 08:15:57.574701+00', NULL, '2027-01-10 08:15:57.574701+00', 1, '{"cost": {"bytes": 3456, "nanoseconds": 583}, "task": "run"}', NULL, NULL, 'task', '{}', 'short', '{}', NULL, NULL),
	(43, 'available', 0, 1, NULL, '2027-01-10 08:15:57.793902+00', NULL, '2027-01-10 08:15:57.793902+00', 1, '{"cost": {"bytes": 24960, "nanoseconds": 9113}, "task": "test"}', NULL, NULL, 'task', '{}', 'short', '{}', NULL, NULL),
	(44, 'available', 0, 1, NULL, '2027-01-10 08:15:58.03262+00', NULL, '2027-01-10 08:15:58.03262+00', 1, '{"cost": {"bytes": 7320, "nanoseconds": 3606}, "task": "run"}', NULL, NULL, 'task', '{}', 'short', '{}', NULL, NULL),
	(45, 'available', 0, 1, NULL, '2027-01-10 08:15:58.07675+00', NULL, '2027-01-10 08:15:58.07675+00', 1, '{"cost": {"bytes": 9912, "nanoseconds": 1243}, "task": "run"}', NULL, NULL, 'task', '{}', 'short', '{}', NULL, NULL),
	(48, 'available', 0, 1, NULL, '2027-01-10 08:15:58.231402+00', NULL, '2027-01-10 08:15:58.231402+00', 1, '{"cost": {"bytes": 195880, "nanoseconds": 4500000}, "task": "map"}', NULL, NULL, 'task', '{}', 'maps', '{}', NULL, NULL);
INSERT INTO store.river_leader (elected_at, expires_at, leader_id, name) VALUES
	('2027-01-10 08:15:55.054275+00', '2027-01-10 08:16:10.054275+00', 'vm-12925-pnst', 'default');
INSERT INTO store.river_migration (line, version, created_at) VALUES
	('main', 1, '2027-01-10 08:15:36.216334+00'),
	('main', 2, '2027-01-10 08:15:36.234955+00'),
	('main', 3, '2027-01-10 08:15:36.26622+00'),
	('main', 4, '2027-01-10 08:15:36.277945+00'),
	('main', 5, '2027-01-10 08:15:36.283804+00'),
	('main', 6, '2027-01-10 08:15:36.301983+00'),
	('main', 7, '2027-01-10 08:15:36.307802+00'),
	('main', 8, '2027-01-10 08:15:36.320276+00');
INSERT INTO store.river_queue (name, created_at, metadata, paused_at, updated_at) VALUES
	('command-ytmvidu6mc6uq5suz5wytr7d7u', '2027-01-10 08:15:36.776154+00', '{}', NULL, '2027-01-10 08:15:36.776154+00'),
	('command-yot74eeadutdc3sf5o62n3futv', '2027-01-10 08:15:37.199611+00', '{}', NULL, '2027-01-10 08:15:37.199611+00'),
	('command-tcwqhonvxdfpblebs6uvxrgb6q', '2027-01-10 08:15:37.570983+00', '{}', NULL, '2027-01-10 08:15:37.570983+00'),
	('command-qrv3zzo3mqytrlekpesiihmgdv', '2027-01-10 08:15:37.901255+00', '{}', NULL, '2027-01-10 08:15:37.901255+00'),
	('command-bteyhbfmhagsda34wxrpuc2knx', '2027-01-10 08:15:38.255466+00', '{}', NULL, '2027-01-10 08:15:38.255466+00'),
	('command-fdpbjenibi2hkysufc3x4f3kvf', '2027-01-10 08:15:38.996533+00', '{}', NULL, '2027-01-10 08:15:38.996533+00'),
	('command-amfdvacw6bqo6rdqfcz2sevnyt', '2027-01-10 08:15:39.441271+00', '{}', NULL, '2027-01-10 08:15:39.441271+00'),
	('command-7rozzzfx5wvxi7cqurknzlzwxf', '2027-01-10 08:15:39.7885+00', '{}', NULL, '2027-01-10 08:15:39.7885+00'),
	('command-q6jfggpi65xscaj374qzt34mek', '2027-01-10 08:15:40.128685+00', '{}', NULL, '2027-01-10 08:15:40.128685+00'),
	('command-posj7ie4ilaezsnsdlpfajwg6k', '2027-01-10 08:15:40.529348+00', '{}', NULL, '2027-01-10 08:15:40.529348+00'),
	('command-huipqi4eknok6ql7uw4s3ghira', '2027-01-10 08:15:40.951926+00', '{}', NULL, '2027-01-10 08:15:40.951926+00'),
	('command-vocddxxrxd35xh2ifkmfciqhiu', '2027-01-10 08:15:41.440031+00', '{}', NULL, '2027-01-10 08:15:41.440031+00'),
	('command-lgjkkxrib54e3dq3rumst72hnc', '2027-01-10 08:15:41.956485+00', '{}', NULL, '2027-01-10 08:15:41.956485+00'),
	('command-enwuytgsenadxpjk3hc2pbztmu', '2027-01-10 08:15:42.427886+00', '{}', NULL, '2027-01-10 08:15:42.427886+00'),
	('command-hm36aj3ztqnhw2tzqnx2joe2ox', '2027-01-10 08:15:43.220493+00', '{}', NULL, '2027-01-10 08:15:43.220493+00'),
	('command-6mib2bedvm3szq2hcmyntosxu2', '2027-01-10 08:15:44.288745+00', '{}', NULL, '2027-01-10 08:15:44.288745+00'),
	('command-suvy33uqgtar4vrlp5c5c6a4fn', '2027-01-10 08:15:44.755724+00', '{}', NULL, '2027-01-10 08:15:44.755724+00'),
	('command-itqjik47dfmitrsebueqsa6agg', '2027-01-10 08:15:45.209944+00', '{}', NULL, '2027-01-10 08:15:45.209944+00'),
	('command-6dyp6goartq4idjlcndjwvd4it', '2027-01-10 08:15:45.833435+00', '{}', NULL, '2027-01-10 08:15:45.833435+00'),
	('command-yzrmnwyvo7w2tq62xgemggjypg', '2027-01-10 08:15:46.174485+00', '{}', NULL, '2027-01-10 08:15:46.174485+00'),
	('command-tbpvm4754gna2dam4xif6fkad7', '2027-01-10 08:15:46.95127+00', '{}', NULL, '2027-01-10 08:15:46.95127+00'),
	('command-k2hha636sgw7eqzqe3psot5k3k', '2027-01-10 08:15:47.299643+00', '{}', NULL, '2027-01-10 08:15:47.299643+00'),
	('command-gphibuormoa525vujpgpdrkkvg', '2027-01-10 08:15:47.85791+00', '{}', NULL, '2027-01-10 08:15:47.85791+00'),
	('command-twaoy52b4piiu2jybln37tazlv', '2027-01-10 08:15:48.402642+00', '{}', NULL, '2027-01-10 08:15:48.402642+00'),
	('command-357z4taycnu6w4thhtqdca2flj', '2027-01-10 08:15:48.950492+00', '{}', NULL, '2027-01-10 08:15:48.950492+00'),
	('command-ajqaqwe6txs35pae5wl7h2tv7q', '2027-01-10 08:15:49.449678+00', '{}', NULL, '2027-01-10 08:15:49.449678+00'),
	('command-uj2deubazdcm3twegyil5ob4uk', '2027-01-10 08:15:50.045691+00', '{}', NULL, '2027-01-10 08:15:50.045691+00'),
	('command-tdpcae4abarx2y6fpsaksy2vuk', '2027-01-10 08:15:50.705554+00', '{}', NULL, '2027-01-10 08:15:50.705554+00'),
	('command-63ijexj6ududkcrwjwboc6vdhn', '2027-01-10 08:15:51.000739+00', '{}', NULL, '2027-01-10 08:15:51.000739+00'),
	('command-q757xcvvtenggqojwsks3seuzt', '2027-01-10 08:15:51.399013+00', '{}', NULL, '2027-01-10 08:15:51.399013+00'),
	('command-j2gyjtntjwfbl732fzobmaixkh', '2027-01-10 08:15:51.6515+00', '{}', NULL, '2027-01-10 08:15:51.6515+00'),
	('command-bfyglxsrygmoshsd7mov65y5qa', '2027-01-10 08:15:54.300488+00', '{}', NULL, '2027-01-10 08:15:54.300488+00'),
	('short', '2027-01-10 08:15:52.096273+00', '{}', NULL, '2027-01-10 08:15:55.045582+00'),
	('long', '2027-01-10 08:15:52.097648+00', '{}', NULL, '2027-01-10 08:15:55.046548+00'),
	('maps', '2027-01-10 08:15:52.10097+00', '{}', NULL, '2027-01-10 08:15:55.046902+00');
INSERT INTO store.runs (id, sweep_id, dataset_id, created_at, prototype_count, criticism_count, gamma, mmd2, coverage, accuracy, features_seconds, means_seconds, picks_seconds, status, kernel, method, name, note, gamma_asked, gamma_relative, scale, criticism_rule, backend_asked, mean_kernel, degeneracy, recomputed_rows, backend, device, version, fallback, arbitrary_criticisms, job_id, rescues, error, started_at, finished_at, seed, diversity, local, per_label, criticism_kernel, criticism_gamma_asked, criticism_gamma_relative, criticism_gamma, mean_diagonal, kind, variant, predictions, predictions_aside, fidelity, fidelity_is_r2, test_dataset_id, test_name, test_accuracy, test_fidelity) OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 1, '2027-01-10 08:15:36.707242+00', 4, 2, 0.1097423829402887, 0.028346651518001642, 1.106907790418586, 0.5333333333333333, 0.000360487, 0.000520396, 0.000199515, 'done', 'rbf', 'mmd-critic', 'First "try"', 'Two lines,
	and a \ in the 二nd.', 1, true, 'standard', 'diverse', 'auto', 0.6034754678322743, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:36.790233+00', '2027-01-10 08:15:36.794276+00', 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(2, 1, 1, '2027-01-10 08:15:36.707242+00', 4, 2, 0.5, 0.0770297746344624, 1.023159347840202, 0.8, 0.000360487, 0.000520396, 0.000227006, 'done', 'rbf', 'mmd-critic', '', '', 0.5, false, 'standard', 'diverse', 'auto', 0.1996593338978838, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:36.790233+00', '2027-01-10 08:15:36.832319+00', 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(3, 1, 1, '2027-01-10 08:15:36.707242+00', 4, 2, 0.1097423829402887, 0.04231751235280823, 1.100197193244327, 0.8, 0.000360487, 0.000520396, 0.000201188, 'done', 'matern32', 'mmd-critic', '', '', 1, true, 'standard', 'diverse', 'auto', 0.5064106059035712, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:36.790233+00', '2027-01-10 08:15:36.839235+00', 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(4, 1, 1, '2027-01-10 08:15:36.707242+00', 4, 2, 0.5, 0.09716851491414713, 1.018516882039108, 0.7666666666666667, 0.000360487, 0.000520396, 0.000739898, 'done', 'matern32', 'mmd-critic', '', '', 0.5, false, 'standard', 'diverse', 'auto', 0.19111691906360057, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:36.790233+00', '2027-01-10 08:15:36.851989+00', 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(5, 2, 2, '2027-01-10 08:15:37.155789+00', 3, 1, 0.0451134861745637, 0.06603896069508364, 2.2469943560833627, 0.5, 0.000232747, 0.000416061, 0.000670157, 'done', 'rbf', 'mmd-critic', '', '', 1, true, 'pixel', 'diverse', 'auto', 0.6416116317866947, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:37.209689+00', '2027-01-10 08:15:37.23257+00', 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(45, 30, 2, '2027-01-10 08:15:57.574701+00', 2, 5, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'cancelled', 'rbf', 'mmd-critic', '', '', 1, true, 'pixel', 'diverse', 'auto', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, '2027-01-10 08:15:57.722682+00', 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(6, 3, 3, '2027-01-10 08:15:37.517523+00', 3, 2, 0.25459794536883995, 0.02842330673002247, 0.7523491067746737, NULL, 0.004673076, 0.000286116, 0.000238577, 'done', 'imq', 'mmd-critic', '', '', 1, true, 'unit', 'diverse', 'auto', 0.7309852069567555, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:37.576612+00', '2027-01-10 08:15:37.587915+00', 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(46, 31, 1, '2027-01-10 08:15:58.03262+00', 4, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'queued', 'rbf', 'mmd-critic', '', '', 1, true, 'standard', 'diverse', 'auto', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 44, 0, NULL, NULL, NULL, 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(7, 4, 4, '2027-01-10 08:15:37.868811+00', 2, 1, 0.0012237175026550107, 0.0038690450805280996, 1.8484568375502195, 1, 0.000270828, 0.000379442, 0.000169618, 'done', 'rbf', 'mmd-critic', '', '', 1, true, 'pixel', 'diverse', 'auto', 0.7980711603624209, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:37.910864+00', '2027-01-10 08:15:37.919767+00', 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(8, 5, 5, '2027-01-10 08:15:38.194508+00', 3, 1, 0.04573836252801372, 0.019404072447907428, 1.5726069602001773, 0.8333333333333334, 0.000217839, 0.000296045, 0.000167795, 'done', 'rbf', 'mmd-critic', '', '', 1, true, 'standard', 'diverse', 'auto', 0.6506536424493441, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:38.261188+00', '2027-01-10 08:15:38.2676+00', 5, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(9, 6, 6, '2027-01-10 08:15:38.95018+00', 4, 2, 0.061365352093514604, 0.01866214000455868, 1.5880866383787773, 0.7619047619047619, 0.000225653, 0.005648325, 0.00022386, 'done', 'rbf', 'mmd-critic', '', '', 1, true, 'standard', 'diverse', 'auto', 0.6021920253121543, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:39.009679+00', '2027-01-10 08:15:39.031648+00', 7, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(10, 6, 6, '2027-01-10 08:15:38.95018+00', 4, 2, 0.061365352093514604, 0.01232577302021054, 1.6201983272659308, 0.6666666666666666, 0.000225653, 0.005648325, 0.010524362, 'done', 'rbf', 'refined', '', '', 1, true, 'standard', 'diverse', 'auto', 0.6021920196333507, NULL, 38, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:39.009679+00', '2027-01-10 08:15:39.072084+00', 7, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(11, 6, 6, '2027-01-10 08:15:38.95018+00', 4, 2, 0.061365352093514604, 0.012341139947450008, 1.6300305092630947, 0.6904761904761905, 0.000225653, 0.005648325, 0.000234169, 'done', 'rbf', 'protodash', '', '', 1, true, 'standard', 'diverse', 'auto', 0.6021920258792477, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:39.009679+00', '2027-01-10 08:15:39.076297+00', 7, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(12, 6, 6, '2027-01-10 08:15:38.95018+00', 4, 2, 0.061365352093514604, 0.010498882992218794, 1.5880866383787773, 0.7619047619047619, 0.000225653, 0.005648325, 0.000264637, 'done', 'rbf', 'protogreedy', '', '', 1, true, 'standard', 'diverse', 'auto', 0.6021920253121543, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:39.009679+00', '2027-01-10 08:15:39.0912+00', 7, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(13, 6, 6, '2027-01-10 08:15:38.95018+00', 4, 2, 0.061365352093514604, 0.030664201465329333, 1.5097957475709496, 0.5952380952380952, 0.000225653, 0.005648325, 0.031760989, 'done', 'rbf', 'k-medoids', '', '', 1, true, 'standard', 'diverse', 'auto', 0.6021920246574056, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:39.009679+00', '2027-01-10 08:15:39.135878+00', 7, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(14, 6, 6, '2027-01-10 08:15:38.95018+00', 4, 2, 0.061365352093514604, 0.035277611228160866, 1.5930260864043568, 0.6904761904761905, 0.000225653, 0.005648325, 0.000153668, 'done', 'rbf', 'random', '', '', 1, true, 'standard', 'diverse', 'auto', 0.6021920251453378, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:39.009679+00', '2027-01-10 08:15:39.147269+00', 7, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(15, 7, 6, '2027-01-10 08:15:39.405492+00', 4, 2, 0.061365352093514604, 0.08110997867195796, 1.5342278372978995, 0.7142857142857143, 0.00040512, 0.001071651, 0.00252705, 'done', 'matern12', 'mmd-critic', '', '', 1, true, 'standard', 'diverse', 'auto', 0.3926711764921515, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:39.447548+00', '2027-01-10 08:15:39.455145+00', 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(16, 7, 6, '2027-01-10 08:15:39.405492+00', 4, 2, 0.061365352093514604, 0.030721795155495113, 1.5342278372978995, 0.7142857142857143, 0.00040512, 0.001071651, 0.000457087, 'done', 'matern52', 'mmd-critic', '', '', 1, true, 'standard', 'diverse', 'auto', 0.5361440636120068, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:39.447548+00', '2027-01-10 08:15:39.465759+00', 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(17, 7, 6, '2027-01-10 08:15:39.405492+00', 4, 2, 0.061365352093514604, 0.01935624133584113, 1.5342278372978995, 0.7142857142857143, 0.00040512, 0.001071651, 0.000393919, 'done', 'cauchy', 'mmd-critic', '', '', 1, true, 'standard', 'diverse', 'auto', 0.6703871520423, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:39.447548+00', '2027-01-10 08:15:39.479876+00', 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(18, 7, 6, '2027-01-10 08:15:39.405492+00', 4, 2, 0.16987169021372014, 0.0690220653768357, 1.6309744503416965, 0.5714285714285714, 0.00040512, 0.001071651, 0.000237796, 'done', 'laplacian', 'mmd-critic', '', '', 1, true, 'standard', 'diverse', 'auto', 0.3970732131403077, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:39.447548+00', '2027-01-10 08:15:39.487383+00', 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(19, 7, 6, '2027-01-10 08:15:39.405492+00', 4, 2, 0.14285714285714285, 0.1699418762236271, 1.552670674339775, 0.5952380952380952, 0.00040512, 0.001071651, 0.000227086, 'done', 'polynomial', 'mmd-critic', '', '', 1, true, 'standard', 'diverse', 'auto', 1.598571279762101, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:39.447548+00', '2027-01-10 08:15:39.492049+00', 0, 1, false, false, NULL, NULL, false, NULL, 5.543626728400586, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(20, 7, 6, '2027-01-10 08:15:39.405492+00', 4, 2, 0.14285714285714285, 0.054018130133828834, 1.7607446519384213, 0.3333333333333333, 0.00040512, 0.001071651, 0.000269255, 'done', 'linear', 'mmd-critic', '', '', 1, true, 'standard', 'diverse', 'auto', 0.3378684807256236, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:39.447548+00', '2027-01-10 08:15:39.507663+00', 0, 1, false, false, NULL, NULL, false, NULL, 4.9761904761904745, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(21, 8, 6, '2027-01-10 08:15:39.742471+00', 4, 2, 0.027186915481317166, 0.018248290369542564, 2.1541418604949394, 0.5238095238095238, 0.000137308, 0.003051034, 0.001339403, 'done', 'rbf', 'mmd-critic', '', '', 1, true, 'none', 'diverse', 'auto', 0.5692307593967701, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:39.797563+00', '2027-01-10 08:15:39.810482+00', 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(22, 8, 6, '2027-01-10 08:15:39.742471+00', 4, 2, 0.14285714285714285, 0.07391138322691404, 2.5583424673228348, 0.3333333333333333, 0.000137308, 0.003051034, 0.00029322, 'done', 'linear', 'mmd-critic', '', '', 1, true, 'none', 'diverse', 'auto', 1295.5703497277495, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:39.797563+00', '2027-01-10 08:15:39.840662+00', 0, 1, false, false, NULL, NULL, false, NULL, 1309.0377309580467, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(23, 9, 6, '2027-01-10 08:15:40.079901+00', 4, 2, 1e-09, 1.0803624661548383e-10, 1.7607446519384213, 0.3333333333333333, 3.3093e-05, 0.000675196, 0.00046369, 'done', 'rbf', 'mmd-critic', '', '', 1e-09, false, 'standard', 'diverse', 'auto', 0.999999990723356, 'too-small', 0, 'cpu', 'avx2 × 2', 'devel', NULL, 1, NULL, 0, NULL, '2027-01-10 08:15:40.143601+00', '2027-01-10 08:15:40.151052+00', 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(24, 9, 6, '2027-01-10 08:15:40.079901+00', 4, 2, 1000000000, 0.2261904761904762, 1.8545952281864835, 0.8333333333333334, 3.3093e-05, 0.000675196, 0.000419036, 'done', 'rbf', 'mmd-critic', '', '', 1000000000, false, 'standard', 'diverse', 'auto', 0.023809523809523808, 'too-large', 42, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:40.143601+00', '2027-01-10 08:15:40.166641+00', 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(25, 10, 6, '2027-01-10 08:15:40.487176+00', 4, 2, 0.061365352093514604, 0.05354155225369006, 1.5724977525356343, 0.8333333333333334, 0.00027184, 0.000107522, 0.014108415, 'done', 'rbf', 'mmd-critic', '', '', 1, true, 'standard', 'diverse', 'auto', 0.24163749957586994, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:40.548237+00', '2027-01-10 08:15:40.577265+00', 0, 1, true, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(26, 11, 6, '2027-01-10 08:15:40.902536+00', 2, 1, 0.061365352093514604, 0.03193704942009867, 1.2691670920244238, 0.8809523809523809, 0.000289914, 0.000111389, 0.008941453, 'done', 'rbf', 'mmd-critic', '', '', 1, true, 'standard', 'diverse', 'auto', 0.7249124983410882, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:40.960104+00', '2027-01-10 08:15:40.983721+00', 0, 1, false, true, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(27, 12, 6, '2027-01-10 08:15:41.353619+00', 4, 2, 0.061365352093514604, 0.01866214000455868, 1.5880866383787773, 0.7619047619047619, 0.000293972, 0.003689581, 0.000308439, 'done', 'rbf', 'mmd-critic', '', '', 1, true, 'standard', 'witness', 'auto', 0.6021920253121543, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:41.459265+00', '2027-01-10 08:15:41.469239+00', 0, 1, false, false, 'laplacian', 2, true, 0.3397433804274403, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(38, 23, 10, '2027-01-10 08:15:47.783812+00', 6, 2, 0.5495418990546259, 0.004267472482163526, 0.19179326100462227, 0.6428571428571429, 0.258206268, 0.000376386, 0.000269977, 'done', 'rbf', 'mmd-critic', '', '', 1, true, 'learned', 'diverse', 'auto', 0.5803042437226849, NULL, 1, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:47.865879+00', '2027-01-10 08:15:47.889411+00', 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', 'from the labels, seed 0', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(28, 13, 6, '2027-01-10 08:15:41.87819+00', 4, 2, 0.061365352093514604, 0.01866214000455868, 1.5880866383787773, 0.7619047619047619, 0.00019722, 0.000555932, 0.000244098, 'done', 'rbf', 'mmd-critic', '', '', 1, true, 'standard', 'logdet', 'auto', 0.6021920253121543, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:41.964763+00', '2027-01-10 08:15:41.980992+00', 0, 0.5, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(39, 24, 11, '2027-01-10 08:15:48.321878+00', 4, 40, 0.4803856997066335, 0.013318018389733899, 0.2919475224778358, NULL, 0.04534969, 0.001112717, 0.023208946, 'done', 'rbf', 'mmd-critic', '', '', 1, true, 'standard', 'diverse', 'auto', 0.5646765020763058, NULL, 53, 'cpu', 'avx2 × 2', 'devel', NULL, 19, NULL, 0, NULL, '2027-01-10 08:15:48.421056+00', '2027-01-10 08:15:48.460045+00', 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(40, 25, 12, '2027-01-10 08:15:48.914731+00', 8, 2, 0.25, 0, 0, NULL, 0.008722823, 0.00029831, 0.000277581, 'done', 'rbf', 'mmd-critic', '', '', 1, true, 'standard', 'diverse', 'auto', 0.6452351901491774, NULL, 6, 'cpu', 'avx2 × 2', 'devel', NULL, 2, NULL, 0, NULL, '2027-01-10 08:15:48.962863+00', '2027-01-10 08:15:48.971922+00', 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(29, 14, 6, '2027-01-10 08:15:42.374482+00', 4, 2, 0.061365352093514604, 0.01866214000455868, 1.5880866383787773, 0.7619047619047619, 0.000656562, 0.000456676, 0.000205736, 'done', 'rbf', 'mmd-critic', '', '', 1, true, 'standard', 'iterative', 'auto', 0.6021920253121543, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:42.437352+00', '2027-01-10 08:15:42.487978+00', 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(41, 26, 6, '2027-01-10 08:15:49.365296+00', 4, 2, 0.12273070418702921, 0.03857010689058943, 1.5880866383787773, 0.7619047619047619, 0.001714376, 0.10137722, 0.000232436, 'done', 'rbf', 'mmd-critic', '', '', 2, true, 'standard', 'diverse', 'auto', 0.3998106721227456, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:49.463058+00', '2027-01-10 08:15:49.570852+00', 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(36, 21, 6, '2027-01-10 08:15:46.9112+00', 4, 2, 0.061365352093514604, 0.01866214000455868, 1.5880866383787773, 0.7619047619047619, 0.000274896, 0.005086782, 0.000469681, 'done', 'rbf', 'mmd-critic', '', '', 1, true, 'standard', 'diverse', 'auto', 0.6021920253121543, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:46.959832+00', '2027-01-10 08:15:46.977694+00', 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, 'new', 1, NULL),
	(30, 15, 6, '2027-01-10 08:15:43.166042+00', 4, 2, 0.18225384233956343, 0.012409362023811377, 0.6014457717440483, 0.8809523809523809, 0.311839597, 0.000509656, 0.000207599, 'done', 'rbf', 'mmd-critic', '', '', 1, true, 'learned', 'diverse', 'auto', 0.5862391465551541, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:43.234568+00', '2027-01-10 08:15:43.248192+00', 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', 'from the labels, seed 0', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(42, 27, 1, '2027-01-10 08:15:53.763516+00', 4, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'failed', 'rbf', 'mmd-critic', '', '', 1, true, 'standard', 'diverse', 'cuda', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 'the cuda back end failed: the GPU helper mmdcritic-gpu is not installed: docs/gpu.md says how to build it', '2027-01-10 08:15:53.795703+00', '2027-01-10 08:15:53.807322+00', 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(31, 16, 6, '2027-01-10 08:15:44.228067+00', 4, 2, 0.21116268206899017, 0.011032615401282309, 0.7244261094922, 0.8095238095238095, 0.71708996, 0.002448022, 0.000866826, 'done', 'rbf', 'mmd-critic', '', '', 1, true, 'learned', 'diverse', 'auto', 0.5812544254826423, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:44.295459+00', '2027-01-10 08:15:44.302468+00', 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', 'from "guess", seed 0', 'guess', false, 0.5, false, 7, 'test', 0.7222222222222222, 0.5555555555555556),
	(43, 28, 11, '2027-01-10 08:15:54.25057+00', 4, 2, 0.4803856997066335, 0.013318018389733899, 0.2919475224778358, NULL, 0.024265409, 0.001099413, 0.000933732, 'done', 'rbf', 'mmd-critic', '', '', 1, true, 'standard', 'diverse', 'auto', 0.5646765020763058, NULL, 42, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:54.327192+00', '2027-01-10 08:15:54.349398+00', 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(32, 17, 6, '2027-01-10 08:15:44.693932+00', 4, 2, 0.07824960005202078, 0.026093042748204565, 1.43811598753009, 0.6666666666666666, 0.000627056, 0.00035173, 0.000335199, 'done', 'rbf', 'mmd-critic', '', '', 1, true, 'standard', 'diverse', 'auto', 0.6017668975922051, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:44.7686+00', '2027-01-10 08:15:44.782363+00', 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', 'without "price"', 'price', true, -0.1628912589612979, true, 7, 'test', 0.6666666666666666, 0.514684208893654),
	(44, 29, 11, '2027-01-10 08:15:55.762613+00', 4, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'running', 'rbf', 'mmd-critic', '', '', 1, true, 'standard', 'diverse', 'auto', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 38, 0, NULL, '2027-01-10 08:15:55.840572+00', NULL, 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(47, 31, 1, '2027-01-10 08:15:58.03262+00', 4, 2, 0.5, NULL, NULL, NULL, NULL, NULL, NULL, 'queued', 'rbf', 'mmd-critic', '', '', 0.5, false, 'standard', 'diverse', 'auto', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 44, 0, NULL, NULL, NULL, 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(33, 18, 6, '2027-01-10 08:15:45.146283+00', 4, 2, 0.061365352093514604, 0.01866214000455868, 1.5880866383787773, 0.7619047619047619, 0.001169724, 0.000692549, 0.000617709, 'done', 'rbf', 'mmd-critic', '', '', 1, true, 'standard', 'diverse', 'auto', 0.6021920253121543, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:45.214716+00', '2027-01-10 08:15:45.218903+00', 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', 'classes.csv', false, 0.5714285714285714, false, NULL, NULL, NULL, NULL),
	(48, 31, 1, '2027-01-10 08:15:58.03262+00', 4, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'queued', 'matern32', 'mmd-critic', '', '', 1, true, 'standard', 'diverse', 'auto', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 44, 0, NULL, NULL, NULL, 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(49, 31, 1, '2027-01-10 08:15:58.03262+00', 4, 2, 0.5, NULL, NULL, NULL, NULL, NULL, NULL, 'queued', 'matern32', 'mmd-critic', '', '', 0.5, false, 'standard', 'diverse', 'auto', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 44, 0, NULL, NULL, NULL, 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(34, 19, 6, '2027-01-10 08:15:45.787703+00', 4, 2, 0.21116268206899017, 0.011032615401282309, 0.7244261094922, 0.8095238095238095, 0.278903244, 0.000424846, 0.000192601, 'done', 'rbf', 'mmd-critic', '', '', 1, true, 'learned', 'diverse', 'auto', 0.5812544254826423, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:45.847277+00', '2027-01-10 08:15:45.851277+00', 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', 'from "probabilities.csv", seed 0', 'probabilities.csv', false, 0.5, false, NULL, NULL, NULL, NULL),
	(50, 32, 6, '2027-01-10 08:15:58.07675+00', 4, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'queued', 'rbf', 'mmd-critic', '', '', 2, true, 'standard', 'diverse', 'auto', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 45, 0, NULL, NULL, NULL, 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(51, 33, 6, '2027-01-10 08:15:58.151604+00', 4, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'queued', 'rbf', 'mmd-critic', '', '', 1, true, 'learned', 'diverse', 'auto', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 46, 0, NULL, NULL, NULL, 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', 'from "guess", seed 0', 'guess', false, NULL, false, 7, 'test', NULL, NULL),
	(35, 20, 8, '2027-01-10 08:15:46.130677+00', 4, 2, 0.05211372125863122, 0.020653342786126738, 1.714773786477634, 0.09523809523809523, 0.001292144, 0.00042645, 0.000199044, 'done', 'rbf', 'mmd-critic', '', '', 1, true, 'standard', 'diverse', 'auto', 0.6202515560920345, NULL, 0, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:46.185188+00', '2027-01-10 08:15:46.191999+00', 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL),
	(37, 22, 10, '2027-01-10 08:15:47.26685+00', 6, 2, 0.12245247290415735, 0.013659505290666285, 0.9548501685663179, 0.5714285714285714, 0.000151624, 0.000390121, 0.00021308, 'done', 'rbf', 'mmd-critic', '', '', 1, true, 'standard', 'diverse', 'auto', 0.5746229003851431, NULL, 1, 'cpu', 'avx2 × 2', 'devel', NULL, 0, NULL, 0, NULL, '2027-01-10 08:15:47.31058+00', '2027-01-10 08:15:47.319921+00', 0, 1, false, false, NULL, NULL, false, NULL, 1, 'run', '', NULL, false, NULL, false, NULL, NULL, NULL, NULL);
INSERT INTO store.scalers (dataset_id, scale, means, deviations, levels, level_counts, variant, aside, weighted_columns, weights) VALUES
	(1, 'standard', '{1.696333333333333,71.05862068965517}', '{0.07543135216134526,10.630486972378867}', '{"a\\b",blå,red}', '{3}', '', '', NULL, NULL),
	(2, 'pixel', NULL, NULL, NULL, NULL, '', '', NULL, NULL),
	(3, 'unit', NULL, NULL, NULL, NULL, '', '', NULL, NULL),
	(4, 'pixel', NULL, NULL, NULL, NULL, '', '', NULL, NULL),
	(5, 'standard', '{14.08,4.610000000000001,0.12833333333333327,32.84}', '{1.9032910094535376,1.2886491635300383,0.9646055612989636,3.1608305870451208}', '{brown,grey,red,finch,robin,wren}', '{3,3}', '', '', NULL, NULL),
	(6, 'standard', '{13.89333333333333,4.920487804878049,0.007857142857142875,32.83285714285715}', '{1.6500226068677377,1.1842193089974926,0.9403179191718333,2.798122913085609}', '{brown,grey,red}', '{3}', '', '', NULL, NULL),
	(6, 'none', '{13.89333333333333,4.920487804878049,0.007857142857142875,32.83285714285715}', '{1.6500226068677377,1.1842193089974926,0.9403179191718333,2.798122913085609}', '{brown,grey,red}', '{3}', '', '', NULL, NULL),
	(6, 'learned', '{13.89333333333333,4.920487804878049,0.007857142857142875,32.83285714285715}', '{1.6500226068677377,1.1842193089974926,0.9403179191718333,2.798122913085609}', '{brown,grey,red}', '{3}', 'from the labels, seed 0', '', '{length,width,noise,price,colour}', '{1,1,0,0,0}'),
	(6, 'learned', '{13.89333333333333,4.920487804878049,0.007857142857142875,32.83285714285715}', '{1.6500226068677377,1.1842193089974926,0.9403179191718333,2.798122913085609}', '{brown,grey,red}', '{3}', 'from "guess", seed 0', '', '{length,width,noise,price,colour}', '{1,0.6566384155430769,0.46668242871946275,0,0}'),
	(6, 'standard', '{13.89333333333333,4.920487804878049,0.007857142857142875}', '{1.6500226068677377,1.1842193089974926,0.9403179191718333}', '{brown,grey,red}', '{3}', 'without "price"', 'price', NULL, NULL),
	(6, 'learned', '{13.89333333333333,4.920487804878049,0.007857142857142875,32.83285714285715}', '{1.6500226068677377,1.1842193089974926,0.9403179191718333,2.798122913085609}', '{brown,grey,red}', '{3}', 'from "probabilities.csv", seed 0', '', '{length,width,noise,price,colour}', '{1,0.6566384155430769,0.46668242871946275,0,0}'),
	(8, 'standard', '{13.89333333333333,4.920487804878049,0.007857142857142875}', '{1.6500226068677377,1.1842193089974926,0.9403179191718333}', '{brown,grey,red,finch,robin,wren,finch,robin,wren}', '{3,3,3}', '', '', NULL, NULL),
	(10, 'standard', '{277791.1488888889,4.951666666666667,0.07194444444444445}', '{1643353.0661452254,1.1112742935727236,0.7767983416435998}', '{"",brown,grey,red}', '{4}', '', '', NULL, NULL),
	(10, 'learned', '{277791.1488888889,4.951666666666667,0.07194444444444445}', '{1643353.0661452254,1.1112742935727236,0.7767983416435998}', '{"",brown,grey,red}', '{4}', 'from the labels, seed 0', '', '{length,width,noise,colour}', '{0,1,0,0}'),
	(11, 'standard', '{70.54789999999993}', '{22.338518048205444}', NULL, NULL, '', '', NULL, NULL),
	(12, 'standard', '{}', '{}', '{brown,grey,finch,robin}', '{2,2}', '', '', NULL, NULL);
INSERT INTO store.score_chunks (run_id, first_row, witnesses, nearest_rows, distances) VALUES
	(1, 0, '{-0.10465432,-0.08224128,-0.0125268735,-0.009162534,-0.09114297,-0.02189526,-0.078460686,-0.088351145,-0.0249563,-0.112748854,-0.07356419,-0.0512798,-0.032217838,-0.0939295,-0.043780252,-0.10287082,-0.03123801,-0.0054089446,-0.09705362,-0.015501424,-0.01301475,-0.11750063,-0.083102494,-0.0071751345,-0.050732102,-0.0540228,-0.034875706,-0.11084633,-0.07381097,-0.018668985}', '{21,1,13,11,13,11,1,13,1,21,13,11,11,13,13,13,1,13,1,21,1,21,21,11,11,1,11,21,21,11}', '{1.0620677554076705,0,2.1283016368051864,2.070205262214555,0.6972711420412998,0.9846709439753027,1.335780763091642,0.21941652661196698,1.4810059810273042,0.5045203827693965,0.7278521043876365,0,1.4996352083549007,0,1.1272446237303688,1.004008104726314,1.2483600311551388,2.206394878891381,0.9051401082835875,2.365531053295193,1.928036426128455,0,1.507600154198244,1.855197819306082,1.764079981545891,0.7713663561515117,0.6406678544661524,0.6348519663510358,1.6252846742951703,0.9127419733461961}'),
	(2, 0, '{-0.08414607,-0.018344317,0.03993534,-0.12307174,-0.07736765,-0.030431293,-0.08617418,-0.07764243,0.072523795,-0.030554237,-0.04961899,-0.10823963,-0.15312989,-0.08278355,-0.0069980393,-0.03538576,0.056236107,0.09061123,-0.09052467,0.060329683,0.08656198,-0.00325435,-0.011114992,0.045800842,-0.084017076,0.05300598,-0.102091484,-0.0068338695,-0.024805116,-0.0737149}', '{0,0,26,12,13,26,0,13,26,0,13,26,12,13,13,13,26,26,0,13,26,0,13,26,12,26,26,0,0,26}', '{0,1.0716762725658653,2.121217358729919,0.5877243733350184,0.6972711420412998,1.2198717228909024,0.6669470642100644,0.21941652661196698,1.4781688153750356,0.7576074323641736,0.7278521043876365,0.6406678544661524,0,0,1.1272446237303688,1.004008104726314,1.9764248221668541,2.087280893812694,0.27319617021186965,2.4422230621841328,1.7556769305039994,1.0620677554076705,1.5149519289474789,1.858903638941774,0.8966703519728744,1.4644863073535308,0,1.0861585377083076,1.4467043774480064,0.5103622631121473}'),
	(3, 0, '{-0.08992324,-0.086143814,0.002425007,0.030116437,-0.072388954,-0.011042796,-0.057568606,-0.07880584,-0.020205092,-0.104080014,-0.06295392,-0.050782684,0.014758149,-0.083610915,-0.03568943,-0.07266171,-0.020022836,0.014023702,-0.08144775,0.017722214,0.0007398776,-0.0950355,-0.041162997,0.0017259712,-0.001744487,-0.054051124,-0.06259952,-0.08238997,-0.026718138,-0.044213578}', '{9,1,26,1,13,26,9,13,26,9,13,26,1,13,13,13,1,26,1,13,26,9,13,26,9,1,26,9,9,26}', '{0.7576074323641736,0,2.121217358729919,2.204360276133518,0.6972711420412998,1.2198717228909024,1.1937310103297942,0.21941652661196698,1.4781688153750356,0,0.7278521043876365,0.6406678544661524,1.7947904069962928,0,1.1272446237303688,1.004008104726314,1.2483600311551388,2.087280893812694,0.9051401082835875,2.4422230621841328,1.7556769305039994,0.5045203827693965,1.5149519289474789,1.858903638941774,1.7677110286608138,0.7713663561515117,0,0.9682921075385592,1.484919686485202,0.5103622631121473}'),
	(4, 0, '{-0.10362958,-0.010237081,0.036368486,-0.1046623,-0.06353119,-0.01768329,-0.06693788,-0.100201495,0.056716204,-0.01653987,-0.065570705,-0.091784604,-0.16563103,-0.08834154,-0.01680654,0.004188157,0.04034548,0.07290885,-0.095661886,0.05459841,0.07112806,0.01802961,0.0066748667,0.03122825,-0.05855147,0.04060262,-0.1300351,0.009994899,-0.003230539,-0.07492137}', '{0,0,7,12,7,26,0,7,26,0,7,26,12,7,7,7,26,26,0,7,26,0,7,26,12,26,26,0,0,26}', '{0,1.0716762725658653,2.108210089489432,0.5877243733350184,0.6589659401832153,1.2198717228909024,0.6669470642100644,0,1.4781688153750356,0.7576074323641736,0.5128106023048827,0.6406678544661524,0,0.21941652661196698,0.9445831913848614,1.218189490376916,1.9764248221668541,2.087280893812694,0.27319617021186965,2.474039899854155,1.7556769305039994,1.0620677554076705,1.5786951371208724,1.858903638941774,0.8966703519728744,1.4644863073535308,0,1.0861585377083076,1.4467043774480064,0.5103622631121473}'),
	(5, 0, '{0.029367473,0.010364819,0.002519115,0.004095617,-0.028316751,-0.08589279,-0.014097226,-0.07895057,0.01598504,0.0013063037,0.031182079,-0.08184366}', '{7,5,11,7,11,5,11,7,11,7,11,11}', '{3.135967873259318,2.8471641529697878,3.0527340088637773,3.044617590218044,2.884816874044256,0,2.8227940218806964,0,2.934137983377381,3.0501258947551997,3.191573873631891,0}'),
	(6, 0, '{0.020480216,-0.015298113,0.019022096,0.036208432,-0.0051532006,-0.026428657,-0.0043018856,-0.036940407,0.03638764,0.004914454,0.013687879,0.021398457,-0.04620771,0.0049968236,-0.007951612,0.010155953}', '{12,5,12,14,5,5,14,12,14,14,14,5,12,5,14,14}', '{1.1502816188650893,0.2787052149741999,1.0889497309971472,1.0775412000015292,0.5241000057828528,0,0.842795084999941,0.6713027104898951,1.3094731983129353,0.6355944900233662,1.293117911709779,1.0360334113709815,0,1.2763773599522013,0,0.8533137709148614}'),
	(7, 0, '{-0.004917829,0.004269719,-0.004161201,0.0021274243}', '{0,0,2,2}', '{0,4.022751520568008,0,3.3710758296328707}'),
	(8, 0, '{-0.013135017,-0.006793708,-0.02019722,0.0024530669,-0.012951415,-0.013171306,-0.008987551,-0.024128037,-0.024902929,-0.039669164,-0.013555796,-0.049866516}', '{9,9,11,11,9,8,8,11,8,9,8,11}', '{1.917781063843043,2.4696940918036336,2.118650321291448,2.7397829748940143,1.9104401694847843,1.60265881979549,1.8887802907730387,2.4129669270885468,0,0,1.8105288634281271,0}'),
	(9, 0, '{0.019660361,-0.00095984194,-0.058220193,0.014882669,-0.021939363,-0.0762442,0.017507084,-0.060245592,-0.042604912,-0.014360934,-0.034702722,-0.00843162,0.03852005,-0.03485008,-0.062814824,-0.018943645,-0.043461423,-0.03463682,-0.0049745203,-0.0023791536,-0.0406741,0.004607996,-0.025178911,-0.04615768,0.032748107,0.039059922,-0.032780085,-0.03378025,-0.0032801188,-0.0017372067,-0.022620613,-0.025415301,-0.052720353,-0.04085391,0.02283625,-0.04351948,0.0047186385,-0.030337807,-0.02969095,-0.0046275477,0.0062220297,-0.017885631}', '{27,10,5,27,28,5,27,27,5,27,10,28,27,28,5,27,27,10,10,28,10,27,10,5,28,27,5,27,28,28,27,28,5,27,28,5,27,10,5,28,28,5}', '{1.9380885954134992,1.3177039108038615,1.9140461219479115,2.0275882184484506,1.9492759057730895,0,2.068349111459414,1.4905140281800535,1.5779796846371987,1.8146986940820573,0,2.1545918200792884,2.879328824399314,2.2394735924404476,1.7186195178575328,1.589067817083484,1.480126939531584,2.028233089968382,1.549129130139492,1.5549835020973302,1.7019005230561455,1.8747939027288194,0.9240173720901594,1.8124196489331537,2.1531116057458135,2.544890563380959,1.8174516643678165,0,0,2.4436163297963294,1.8457498753041177,1.30362934741374,1.307435492028001,0.8205718270590383,1.5885322297481785,1.7815175408740767,1.9098846961851372,1.547815767527457,1.9306366017778778,0.5824212302545863,1.121752895307059,2.3956911939877767}'),
	(10, 0, '{0.011818737,-0.01406564,-0.015431761,-0.0013730897,-0.013046682,-0.039411705,-0.0030873164,-0.029687654,-0.019282207,0.0071196132,-0.007968255,-0.002420502,0.00926119,-0.016640646,-0.035640296,-0.017126659,-0.030825233,-0.018219467,0.0015843855,0.0033691644,-0.009713791,-0.0065661417,-0.014729925,-0.014412436,0.0137721645,0.0054060994,-0.014958455,-0.02456111,-0.0075696944,0.0038637018,0.005552022,-0.010368324,-0.023949858,-0.020592162,0.006575484,-0.0083111385,-0.007705544,0.0013207931,-0.0030132518,-0.008522289,-0.0057111452,-0.015936328}', '{27,1,5,27,1,5,27,27,5,27,1,39,1,39,5,27,27,1,27,39,1,27,1,5,39,1,5,27,39,39,27,39,5,27,39,5,27,39,5,39,39,5}', '{1.9380885954134992,0,1.9140461219479115,2.0275882184484506,1.8664349257853525,0,2.068349111459414,1.4905140281800535,1.5779796846371987,1.8146986940820573,1.3177039108038615,2.6461763973191736,2.8164784280613575,1.9678204021719545,1.7186195178575328,1.589067817083484,1.480126939531584,2.072750842661662,1.683968187170685,1.697312389834957,2.2828387508186263,1.8747939027288194,1.0310412737833612,1.8124196489331537,2.0107591012521064,2.1166429417056842,1.8174516643678165,0,0.5824212302545863,2.506362740381413,1.8457498753041177,1.1324578037166113,1.307435492028001,0.8205718270590383,1.727579826932615,1.7815175408740767,1.9098846961851372,2.1684853284917556,1.9306366017778778,0,1.3058640921363391,2.3956911939877767}'),
	(11, 0, '{0.025724918,0.0007668697,-0.004173893,0.011658978,0.008294474,1.5224821e-11,1.5933532e-11,0.025205364,0.019470764,0.03736891,3.5672465e-11,0.005196944,0.00044092714,0.026860321,0.003405095,0.027469197,0.02142173,-0.0075203767,0.025191043,0.00688598,0.012747712,0.015246446,-0.0022108057,0.0049732225,0.013211876,0.009988055,0.018009672,0.03425494,2.8025027e-11,0.017614113,0.03415123,0.012273279,0.015930695,0.036849447,0.0051702037,0.002500801,0.021283561,0.01171912,0.0077203307,0.005775818,-0.0007848541,0.008235733}', '{6,10,5,6,28,5,6,10,5,10,10,28,6,28,5,28,10,10,10,28,10,6,10,5,28,6,5,6,28,28,10,28,5,10,28,5,10,10,5,28,28,5}', '{1.9485495635177987,1.3177039108038615,1.9140461219479115,1.7669428360259793,1.9492759057730895,0,0,1.7401326882922024,1.5779796846371987,2.6317268724592773,0,2.1545918200792884,1.6038653130455456,2.2394735924404476,1.7186195178575328,2.220405139366155,1.957767242302614,2.028233089968382,1.549129130139492,1.5549835020973302,1.7019005230561455,2.078418177130666,0.9240173720901594,1.8124196489331537,2.1531116057458135,1.686644449347812,1.8174516643678165,2.068349111459414,0,2.4436163297963294,1.8512900598504192,1.30362934741374,1.307435492028001,2.2260115608438,1.5885322297481785,1.7815175408740767,2.2651926567555805,1.547815767527457,1.9306366017778778,0.5824212302545863,1.121752895307059,2.3956911939877767}'),
	(12, 0, '{0.031008301,0.018711144,-0.003856465,0.023069995,0.0074652736,1.4770851e-11,0.032832406,-0.01218573,0.01230719,0.0075727967,2.7701286e-11,0.012084336,0.039632633,0.0028458769,-0.0011545821,0.0078195855,-0.003952168,0.009439088,0.013924096,0.015636751,-0.0009921676,0.01652858,0.005251354,0.0023309584,0.028718645,0.04337423,0.014369832,2.0649815e-11,3.0119907e-11,0.01668998,0.0030083566,-0.0012969981,0.007530948,-0.004160399,0.022932801,0.0058286474,0.021873055,0.0047713513,0.013190106,-0.0009802665,0.009676157,0.019107351}', '{27,10,5,27,28,5,27,27,5,27,10,28,27,28,5,27,27,10,10,28,10,27,10,5,28,27,5,27,28,28,27,28,5,27,28,5,27,10,5,28,28,5}', '{1.9380885954134992,1.3177039108038615,1.9140461219479115,2.0275882184484506,1.9492759057730895,0,2.068349111459414,1.4905140281800535,1.5779796846371987,1.8146986940820573,0,2.1545918200792884,2.879328824399314,2.2394735924404476,1.7186195178575328,1.589067817083484,1.480126939531584,2.028233089968382,1.549129130139492,1.5549835020973302,1.7019005230561455,1.8747939027288194,0.9240173720901594,1.8124196489331537,2.1531116057458135,2.544890563380959,1.8174516643678165,0,0,2.4436163297963294,1.8457498753041177,1.30362934741374,1.307435492028001,0.8205718270590383,1.5885322297481785,1.7815175408740767,1.9098846961851372,1.547815767527457,1.9306366017778778,0.5824212302545863,1.121752895307059,2.3956911939877767}'),
	(13, 0, '{-0.01724843,-0.012549315,0.0053865365,-0.060451593,-0.037910435,-0.0077401977,-0.010978604,0.028064515,-0.061814774,0.020760696,-0.004336775,-0.05289629,-0.052434172,-0.049984172,0.014701789,-0.04398442,0.030778661,0.018563375,-0.021643313,-0.06967718,0.009248756,-0.057070937,0.011510946,-0.020125112,-0.06602208,-0.0208324,-0.071634114,0.0109594,-0.10966222,-0.094406426,-0.0010639629,-0.08641814,-0.051129363,0.0034336185,-0.07139439,-0.01837371,0.012731299,-0.038865928,-0.04388928,-0.11314514,-0.09227402,-0.03874629}', '{3,10,10,3,10,26,3,10,26,10,10,26,3,39,10,39,10,10,10,39,10,3,10,10,39,3,26,3,39,26,10,39,26,10,39,10,3,10,26,39,39,26}', '{1.743587297354818,1.3177039108038615,2.1885432608122897,0,1.9714108067085359,1.8174516643678165,1.7669428360259793,1.7401326882922024,0.627655764089825,2.6317268724592773,0,2.1898718766910874,1.1989084830662606,1.9678204021719545,1.9053829881908515,1.996612351821021,1.957767242302614,2.028233089968382,1.549129130139492,1.697312389834957,1.7019005230561455,0.5070029510159297,0.9240173720901594,2.1173629009207664,2.0107591012521064,1.647665330331252,0,2.0275882184484506,0.5824212302545863,1.6219019892211888,1.8512900598504192,1.1324578037166113,0.9097923664589308,2.2260115608438,1.727579826932615,1.8324737120975627,2.091630293183405,1.547815767527457,1.5428821556694072,0,1.3058640921363391,1.8068110878715253}'),
	(14, 0, '{-0.045064423,-0.061774675,-0.102912255,-0.07186601,-0.08680287,-0.027435383,-0.03242498,-0.10602793,0.0069820783,-0.07330602,-0.09572799,-0.0143974945,-0.031887837,-0.06489567,-0.07275878,-0.06845664,-0.0887681,-0.05663501,-0.07310368,-0.015835462,-0.12010765,-0.08519584,-0.08537944,-0.089695856,-0.00791707,-0.017889647,0.01378941,-0.089629404,-0.04147238,0.04604237,-0.08905997,-0.06550745,-0.012311208,-0.1008784,-0.0110632125,-0.050204847,-0.047738474,-0.062703356,-0.01434304,-0.04471846,-0.0669398,-0.0013589276}', '{33,10,23,40,23,23,33,33,23,33,10,23,40,33,23,33,33,23,10,40,23,40,10,23,40,40,23,33,40,40,33,23,23,33,40,23,10,10,23,40,40,23}', '{2.0673443859504155,1.3177039108038615,1.0739719118128372,1.3818620534494361,1.1456817156919048,1.8124196489331537,2.536002291142073,1.5626781335100053,2.2476499533556433,1.8188503116935228,0,2.24603193480695,2.06274786055082,1.699767138075489,1.6588437781109087,1.3203046965842042,1.9534868455219663,1.9411620265341392,1.549129130139492,2.020145220488495,1.6316642534479795,1.2863515327481712,0.9240173720901594,0,1.978742491958226,2.2907727833126232,2.305157472587366,0.8205718270590383,1.121752895307059,3.2954524067189737,1.5161457975204335,1.7223410551648353,2.041617766598948,0,1.5938551679820123,1.5084357922706741,2.2651926567555805,1.547815767527457,1.8930132482319297,1.3058640921363391,0,2.4425483024098615}'),
	(15, 0, '{0.014303186,-0.0041656503,0.0013861936,0.01691986,-0.0033499561,-0.02972886,0.014101431,-0.03876432,-0.07619927,-0.009963185,-0.09517317,0.001276135,0.034504507,-0.04048994,-0.007845808,-0.029488234,-0.026847117,0.012635475,-0.015773846,-0.019604566,-0.0042552394,0.005113395,-0.024230491,-0.0036493852,0.012537897,0.03340093,-0.051075265,-0.105667196,-0.09924684,-0.02218359,-0.021580163,-0.04380394,-0.11435593,-0.057637796,-0.0010234229,-0.018021867,0.0044788634,-0.033837356,-0.01981639,-0.061005678,-0.018386481,0.0014792074}', '{27,10,10,27,28,32,27,27,32,27,10,28,27,32,10,27,27,10,10,28,10,27,10,32,28,27,32,27,28,32,27,28,32,27,28,32,27,10,32,28,28,32}', '{1.9380885954134992,1.3177039108038615,2.1885432608122897,2.0275882184484506,1.9492759057730895,1.307435492028001,2.068349111459414,1.4905140281800535,0.48418489020785,1.8146986940820573,0,2.1545918200792884,2.879328824399314,1.937185355934676,1.9053829881908515,1.589067817083484,1.480126939531584,2.028233089968382,1.549129130139492,1.5549835020973302,1.7019005230561455,1.8747939027288194,0.9240173720901594,2.041617766598948,2.1531116057458135,2.544890563380959,0.9097923664589308,0,0,2.2611996503735483,1.8457498753041177,1.30362934741374,0,0.8205718270590383,1.5885322297481785,1.749998850227491,1.9098846961851372,1.547815767527457,1.5319738213564622,0.5824212302545863,1.121752895307059,2.3595033010622197}'),
	(16, 0, '{0.0052781543,-0.007000304,-0.017055245,0.0034281923,-0.019006288,-0.04716708,0.0085717095,-0.060236767,-0.078209355,-0.024957083,-0.04725124,-0.01102649,0.03382817,-0.07469016,-0.027591417,-0.05515251,-0.042147864,0.005488494,-0.030063193,-0.0377345,-0.018918427,-0.0097307945,-0.021921383,-0.025625136,0.0029879163,0.0320193,-0.067365155,-0.061700936,-0.055690676,-0.047512125,-0.043070298,-0.06648609,-0.08288078,-0.06841345,-0.01148751,-0.040176325,-0.0020241747,-0.05832747,-0.04241734,-0.05944644,-0.025062991,-0.012737665}', '{27,10,10,27,28,32,27,27,32,27,10,28,27,32,10,27,27,10,10,28,10,27,10,32,28,27,32,27,28,32,27,28,32,27,28,32,27,10,32,28,28,32}', '{1.9380885954134992,1.3177039108038615,2.1885432608122897,2.0275882184484506,1.9492759057730895,1.307435492028001,2.068349111459414,1.4905140281800535,0.48418489020785,1.8146986940820573,0,2.1545918200792884,2.879328824399314,1.937185355934676,1.9053829881908515,1.589067817083484,1.480126939531584,2.028233089968382,1.549129130139492,1.5549835020973302,1.7019005230561455,1.8747939027288194,0.9240173720901594,2.041617766598948,2.1531116057458135,2.544890563380959,0.9097923664589308,0,0,2.2611996503735483,1.8457498753041177,1.30362934741374,0,0.8205718270590383,1.5885322297481785,1.749998850227491,1.9098846961851372,1.547815767527457,1.5319738213564622,0.5824212302545863,1.121752895307059,2.3595033010622197}'),
	(17, 0, '{0.001556952,-0.0044206954,-0.016697941,0.00054915145,-0.01590732,-0.03826635,0.004892998,-0.045234475,-0.05865247,-0.020089505,-0.031801417,-0.010106637,0.023565052,-0.057915166,-0.023612699,-0.042710286,-0.031036574,0.0019171723,-0.022980705,-0.028900843,-0.016274314,-0.008545959,-0.01444554,-0.022615021,-0.00044472108,0.022181006,-0.051229056,-0.042869303,-0.038359094,-0.039155476,-0.033904556,-0.050027367,-0.061317448,-0.05046487,-0.009485005,-0.032229334,-0.0011308728,-0.044622656,-0.033969272,-0.04263104,-0.018179065,-0.012113406}', '{27,10,10,27,28,32,27,27,32,27,10,28,27,32,10,27,27,10,10,28,10,27,10,32,28,27,32,27,28,32,27,28,32,27,28,32,27,10,32,28,28,32}', '{1.9380885954134992,1.3177039108038615,2.1885432608122897,2.0275882184484506,1.9492759057730895,1.307435492028001,2.068349111459414,1.4905140281800535,0.48418489020785,1.8146986940820573,0,2.1545918200792884,2.879328824399314,1.937185355934676,1.9053829881908515,1.589067817083484,1.480126939531584,2.028233089968382,1.549129130139492,1.5549835020973302,1.7019005230561455,1.8747939027288194,0.9240173720901594,2.041617766598948,2.1531116057458135,2.544890563380959,0.9097923664589308,0,0,2.2611996503735483,1.8457498753041177,1.30362934741374,0,0.8205718270590383,1.5885322297481785,1.749998850227491,1.9098846961851372,1.547815767527457,1.5319738213564622,0.5824212302545863,1.121752895307059,2.3595033010622197}'),
	(18, 0, '{0.020320963,0.016475787,0.026821155,0.0025439619,0.012980014,-0.014071776,-0.015373903,-0.033818573,-0.06822144,0.005785194,-0.05948721,-0.0034236752,0.017286692,-0.04893708,-0.0031417678,-0.03654296,-0.02927548,0.017342137,0.0024325177,-0.017020306,0.008248897,-0.0020048746,-0.0026093933,0.015993541,0.02122938,0.027581947,-0.10378979,-0.09322596,-0.048442673,-0.052230876,0.00552154,-0.039866373,-0.066703804,-0.050616667,-0.0011576051,0.0007338641,0.011808032,-0.015417108,-0.010813784,-0.08859257,-0.023223072,-0.009673298}', '{27,10,10,39,39,26,27,27,26,27,10,39,39,27,10,27,27,10,10,39,10,39,10,39,39,10,26,27,39,26,10,39,26,27,10,10,10,10,26,39,39,26}', '{1.9380885954134992,1.3177039108038615,2.1885432608122897,2.424340854483984,2.2313537751518178,1.8174516643678165,2.068349111459414,1.4905140281800535,0.627655764089825,1.8146986940820573,0,2.6461763973191736,3.224098419420495,2.265806328457065,1.9053829881908515,1.589067817083484,1.480126939531584,2.028233089968382,1.549129130139492,1.697312389834957,1.7019005230561455,2.2550534085224907,0.9240173720901594,2.642788697053974,2.0107591012521064,2.8291112053473135,0,0,0.5824212302545863,1.6219019892211888,1.8512900598504194,1.1324578037166113,0.9097923664589308,0.8205718270590383,2.6137886996203097,1.8324737120975627,2.2651926567555805,1.547815767527457,1.5428821556694072,0,1.3058640921363391,1.8068110878715251}'),
	(19, 0, '{0.2651174,0.16546579,0.19883992,0.08630045,0.19125374,0.028332151,0.17954023,-0.21098106,-0.0528509,-0.00095807575,0.010428333,0.5572016,0.3225203,-0.16751873,0.09780052,-0.09773856,-0.14045869,0.41424525,0.057749465,0.21505353,0.109237134,0.036698245,0.10188948,0.20064081,0.41827738,0.41542998,0.07831854,-0.22421394,0.15586613,0.2873914,-0.044599794,0.04307851,-0.11401978,-0.260523,0.30944625,0.117748074,0.1533674,-0.0033423118,0.18326898,0.116383165,0.09208761,0.37074906}', '{27,10,10,40,10,32,27,27,32,27,10,40,40,10,10,40,27,10,10,40,10,40,10,10,40,40,32,27,40,32,10,40,32,27,40,10,27,10,32,40,40,32}', '{1.9380885954134992,1.3177039108038615,2.1885432608122897,1.3818620534494361,1.9714108067085359,1.307435492028001,2.068349111459414,1.4905140281800535,0.48418489020785,1.8146986940820573,0,2.7398817169778793,2.06274786055082,2.2958397987758303,1.9053829881908515,1.9138567024353814,1.480126939531584,2.028233089968382,1.549129130139492,2.020145220488495,1.7019005230561455,1.2863515327481712,0.9240173720901594,2.1173629009207664,1.978742491958226,2.2907727833126232,0.9097923664589308,0,1.121752895307059,2.261199650373548,1.8512900598504194,1.9089090705845482,0,0.8205718270590383,1.5938551679820123,1.8324737120975627,1.9098846961851372,1.547815767527457,1.5319738213564622,1.3058640921363391,0,2.3595033010622197}'),
	(20, 0, '{0.22797076,-0.024654003,-0.17788377,0.3442466,-0.082519844,-0.3049004,0.5782622,0.10244379,-0.29923695,0.17323123,-0.11420087,-0.22517896,0.5142334,0.040432043,-0.07209257,0.19113518,0.22072066,-0.31487304,0.02042951,-0.2297888,-0.028035061,0.26481146,-0.06512244,-0.21734747,0.08390683,0.2830166,-0.24044621,0.30634588,-0.004005104,-0.16471311,-0.04906866,-0.13774444,-0.25773546,0.23130484,-0.033768654,-0.41739717,0.20993984,-0.26989868,-0.45013925,-0.0018097544,0.16651516,-0.08590906}', '{10,10,10,28,28,19,7,7,19,7,10,28,28,19,7,28,7,10,10,19,7,10,10,10,19,10,19,7,28,19,10,28,19,7,19,19,10,19,19,28,28,19}', '{2.5634241955806263,1.3177039108038615,2.1885432608122897,2.434019910082373,1.9492759057730895,2.873629291080631,3.237943396390853,0,2.1788301840877264,2.585006781948199,0,2.1545918200792884,3.1285171197047803,2.1418516064389297,1.8649584125635588,2.220405139366155,0.9268086126178625,2.028233089968382,1.549129130139492,0,1.672033530278188,2.1958578378175915,0.9240173720901594,2.1173629009207664,2.1517632419628754,2.8291112053473135,1.8835786088332531,1.4905140281800535,0,2.3056465981847003,1.8512900598504192,1.30362934741374,2.181083119078604,1.5626781335100053,1.2566604021542744,1.8176519084696936,2.2651926567555805,1.4894337998732676,1.4212359323768828,0.5824212302545863,1.121752895307059,2.18548880531658}'),
	(21, 0, '{-0.0061467676,-0.054264266,-0.062203925,-0.033110246,-0.07006072,-0.0268131,-0.0013111772,-0.026134977,0.0037678736,0.008788066,-0.05067315,-0.06259099,-0.01690762,-0.023495367,-0.06750746,-0.025141705,-0.017743781,-0.074251994,-0.019608395,-0.042221937,-0.052642446,-0.038493235,-0.046303086,-0.055348337,-0.025314141,-0.011138199,-0.01039899,-0.0059318896,-0.050495524,0.002056385,-0.0055329367,-0.02971818,-0.005394965,-0.0103939045,-0.049740076,-0.028105255,0.002634493,-0.02410085,-0.01402757,-0.03604645,-0.06356907,-0.084241845}', '{3,10,10,3,41,41,3,10,31,3,10,41,3,31,10,10,3,10,10,31,10,3,10,31,10,3,31,3,31,31,10,31,31,10,10,31,3,31,31,31,10,41}', '{1.9336752571204912,1.8044943890187084,2.9499152530199915,0,2.520357117552986,3.163858403911276,2.9681981065959864,1.9106320608897829,2.9600168918436927,2.8291164698541484,0,2.258937803481979,2.358389280844024,2.325553697509478,2.2521545240058467,2.835789131793829,2.605801220354308,2.589478712019081,2.1082219996954765,2.0736682473336927,1.733378204547409,0.901665126307989,1.8363823131363468,2.493050340446415,3.501385440079395,1.9571663189417492,2.5725279395956027,2.175201140124747,1.7662672504465422,3.5295750452427006,2.7865929017350193,0,2.482659863936258,2.6106895640807224,2.9619925725767775,2.1735684944349005,2.6438229895361762,1.794714461968812,2.3098484798791463,1.3602573285963195,2.4349537983296523,0}'),
	(22, 0, '{2.1617708,2.53027,3.449912,2.3742445,2.9279463,3.666931,2.2601845,2.8744724,3.4281046,2.3029726,2.7743826,3.1373324,2.1424809,2.9948678,3.2467737,2.6756074,2.7036552,3.1097538,2.3973415,2.821627,3.0033422,2.4508033,2.6853378,3.2607663,2.2975783,1.9939891,3.343303,2.5226865,2.7802422,3.2874837,2.5268464,3.0047615,3.4484172,2.7035549,2.4788086,3.1197677,2.1008978,2.923131,3.1634123,2.7636058,2.6208594,3.1770647}', '{10,10,10,7,28,28,7,7,28,7,10,28,7,28,10,34,7,10,10,28,10,7,10,28,34,10,28,7,28,28,10,28,28,7,34,28,7,28,28,28,34,28}', '{3.4346615553792206,1.8044943890187084,2.9499152530199915,3.3137382536288773,2.4920874784003875,4.0665587417372935,5.251873323746995,0,4.2465750905877035,3.2823066315198917,0,2.7338800266288197,5.33781884237852,2.286503881474948,2.2521545240058467,2.2803289236423767,2.1625566946246293,2.589478712019081,2.1082219996954765,1.666433316997713,1.733378204547409,2.6487342110676995,1.8363823131363468,2.625452341978426,1.4253771430747721,4.328752707189451,3.546688596423427,1.9877245831456138,0,4.217700795457165,2.7865929017350193,1.7662672504465422,3.704848175026877,1.803163952044737,0,2.952913815200164,4.1405817599854675,2.3102164400765557,3.32948945035121,0.8603487664894961,2.0128089824918787,3.1733735991843144}'),
	(23, 0, '{-1.4474397e-09,-1.9526893e-09,-2.2591489e-09,-1.2148882e-09,-2.068421e-09,-2.513182e-09,-7.46857e-10,-1.6984939e-09,-2.5018554e-09,-1.5569188e-09,-2.1317832e-09,-2.3537392e-09,-8.749145e-10,-1.8225174e-09,-2.0475666e-09,-1.521111e-09,-1.46194e-09,-2.5331275e-09,-1.8625224e-09,-2.362959e-09,-1.9594513e-09,-1.3737586e-09,-2.0336262e-09,-2.3380764e-09,-1.7355677e-09,-1.3373481e-09,-2.3842737e-09,-1.2906896e-09,-1.9113915e-09,-2.2328073e-09,-2.0015187e-09,-2.1788702e-09,-2.4188522e-09,-1.4407717e-09,-1.9709185e-09,-2.7381757e-09,-1.4835017e-09,-2.4431788e-09,-2.80366e-09,-1.9070008e-09,-1.5703511e-09,-2.0751993e-09}', '{10,10,10,28,28,19,7,7,19,7,10,28,28,19,7,28,7,10,10,19,7,10,10,10,19,10,19,7,28,19,10,28,19,7,19,19,10,19,19,28,28,19}', '{2.5634241955806263,1.3177039108038615,2.1885432608122897,2.434019910082373,1.9492759057730895,2.873629291080631,3.237943396390853,0,2.1788301840877264,2.585006781948199,0,2.1545918200792884,3.1285171197047803,2.1418516064389297,1.8649584125635588,2.220405139366155,0.9268086126178625,2.028233089968382,1.549129130139492,0,1.672033530278188,2.1958578378175915,0.9240173720901594,2.1173629009207664,2.1517632419628754,2.8291112053473135,1.8835786088332531,1.4905140281800535,0,2.3056465981847003,1.8512900598504192,1.30362934741374,2.181083119078604,1.5626781335100053,1.2566604021542744,1.8176519084696936,2.2651926567555805,1.4894337998732676,1.4212359323768828,0.5824212302545863,1.121752895307059,2.18548880531658}'),
	(24, 0, '{-0.22619048,-0.22619048,-0.22619048,-0.22619048,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524,0.023809524}', '{0,1,2,3,1,2,3,1,2,0,1,2,3,0,2,0,1,2,0,1,2,3,1,2,0,0,2,0,3,1,0,2,2,0,1,2,0,1,2,3,3,1}', '{0,0,0,0,1.8664349257853525,1.9140461219479115,1.7669428360259793,2.431254858368438,2.8557565616125595,1.7329960971307397,1.3177039108038615,3.067370636017525,1.1989084830662606,2.75836283859116,1.6868997363345526,1.9976096563289858,2.187235747739175,2.0260622041445875,1.237457962484566,2.213350664245949,1.4978514329888102,0.5070029510159297,1.0310412737833612,1.0739719118128372,1.9895086974191198,1.5254045373455312,2.9797563965527343,1.9380885954134992,2.434019910082373,4.2339449652997025,1.8916338453598762,2.4759703893086833,2.517981376028941,2.0673443859504155,2.1827906946872373,2.0035302913582638,1.9242606105953393,2.3827542194139637,2.5209035577887255,2.424340854483984,1.3818620534494361,2.650643393065942}'),
	(25, 0, '{0.039062213,-0.1331571,0.005281969,0.06280533,-0.14856799,0.051928636,0.07069529,-0.10058655,0.07020123,0.026985452,-0.14444305,0.04115111,0.070221916,-0.12915261,0.03687024,0.043904044,-0.08877023,0.03217665,0.020734917,-0.1548251,-0.0037087344,0.055765092,-0.1261715,0.012217999,0.03259416,-0.087614186,0.07599356,0.04906385,-0.16503578,0.07853553,0.010811507,-0.15895084,0.06544349,0.04171797,-0.14215389,0.04319089,0.035500895,-0.14843978,0.058044646,0.034761343,-0.15481538,0.06595589}', '{18,10,23,18,23,23,18,10,23,18,10,28,18,18,23,18,10,23,18,28,23,18,10,23,18,18,28,18,28,28,18,28,23,18,28,23,18,10,23,28,28,23}', '{1.237457962484566,1.3177039108038615,1.0739719118128372,1.8897909562575566,1.1456817156919048,1.8124196489331537,2.5963995764019603,1.7401326882922024,2.2476499533556433,1.7922829747260873,0,2.1545918200792884,2.81857961496155,2.0678145431280734,1.6588437781109087,1.5833869220466292,1.957767242302614,1.9411620265341392,0,1.5549835020973302,1.6316642534479795,1.7048678165038702,0.9240173720901594,0,2.1342550453902254,2.0092847460328978,2.2820823946706064,1.683968187170685,0,2.4436163297963294,1.0811182889702158,1.30362934741374,2.041617766598948,1.6669349292274558,1.5885322297481785,1.5084357922706741,1.8627089154134855,1.547815767527457,1.8930132482319297,0.5824212302545863,1.121752895307059,2.4425483024098615}'),
	(26, 0, '{-0.07014139,-0.012581471,-0.041198876,-0.11078465,-0.050745595,-0.048116405,-0.03543479,0.02071922,-0.09409451,-0.030368777,-0.030611329,-0.065639526,-0.093582265,-0.02277313,-0.011338724,-0.042715494,0.036096502,0.018141193,-0.08939398,-0.0641481,-0.02558774,-0.11571992,-0.012484002,-0.07421965,-0.062880754,0.024722693,-0.0915825,-0.03125133,-0.09238955,-0.077950515,-0.058966838,-0.07743918,-0.08532956,-0.021881845,-0.04793973,-0.03971635,-0.07371661,-0.049871635,-0.05726142,-0.07227144,-0.061060395,-0.038005177}', '{18,10,23,3,23,23,3,10,26,18,10,28,3,18,23,18,10,23,18,28,23,3,10,23,18,3,26,18,28,26,18,28,26,18,28,23,18,10,26,28,28,26}', '{1.237457962484566,1.3177039108038615,1.0739719118128372,0,1.1456817156919048,1.8124196489331537,1.7669428360259793,1.7401326882922024,0.627655764089825,1.7922829747260873,0,2.1545918200792884,1.1989084830662606,2.0678145431280734,1.6588437781109087,1.5833869220466292,1.957767242302614,1.9411620265341392,0,1.5549835020973302,1.6316642534479795,0.5070029510159297,0.9240173720901594,0,2.1342550453902254,1.647665330331252,0,1.683968187170685,0,1.6219019892211888,1.0811182889702158,1.30362934741374,0.9097923664589308,1.6669349292274558,1.5885322297481785,1.5084357922706741,1.8627089154134855,1.547815767527457,1.5428821556694072,0.5824212302545863,1.121752895307059,1.8068110878715253}'),
	(27, 0, '{0.019660361,-0.00095984194,-0.058220193,0.014882669,-0.021939363,-0.0762442,0.017507084,-0.060245592,-0.042604912,-0.014360934,-0.034702722,-0.00843162,0.038520064,-0.03485008,-0.06281483,-0.018943645,-0.043461423,-0.03463682,-0.0049745203,-0.0023791536,-0.0406741,0.004607996,-0.025178911,-0.04615768,0.032748107,0.039059922,-0.032780085,-0.03378025,-0.0032801188,-0.0017372067,-0.022620613,-0.025415301,-0.052720353,-0.04085391,0.02283625,-0.04351948,0.0047186385,-0.030337807,-0.02969095,-0.0046275477,0.0062220297,-0.017885631}', '{27,10,5,27,28,5,27,27,5,27,10,28,27,28,5,27,27,10,10,28,10,27,10,5,28,27,5,27,28,28,27,28,5,27,28,5,27,10,5,28,28,5}', '{1.9380885954134992,1.3177039108038615,1.9140461219479115,2.0275882184484506,1.9492759057730895,0,2.068349111459414,1.4905140281800535,1.5779796846371987,1.8146986940820573,0,2.1545918200792884,2.879328824399314,2.2394735924404476,1.7186195178575328,1.589067817083484,1.480126939531584,2.028233089968382,1.549129130139492,1.5549835020973302,1.7019005230561455,1.8747939027288194,0.9240173720901594,1.8124196489331537,2.1531116057458135,2.544890563380959,1.8174516643678165,0,0,2.4436163297963294,1.8457498753041177,1.30362934741374,1.307435492028001,0.8205718270590383,1.5885322297481785,1.7815175408740767,1.9098846961851372,1.547815767527457,1.9306366017778778,0.5824212302545863,1.121752895307059,2.3956911939877767}'),
	(28, 0, '{0.019660361,-0.00095984194,-0.058220193,0.014882669,-0.021939363,-0.0762442,0.017507084,-0.060245592,-0.042604912,-0.014360934,-0.034702722,-0.00843162,0.03852005,-0.03485008,-0.062814824,-0.018943645,-0.043461423,-0.03463682,-0.0049745203,-0.0023791536,-0.0406741,0.004607996,-0.025178911,-0.04615768,0.032748107,0.039059922,-0.032780085,-0.03378025,-0.0032801188,-0.0017372067,-0.022620613,-0.025415301,-0.052720353,-0.04085391,0.02283625,-0.04351948,0.0047186385,-0.030337807,-0.02969095,-0.0046275477,0.0062220297,-0.017885631}', '{27,10,5,27,28,5,27,27,5,27,10,28,27,28,5,27,27,10,10,28,10,27,10,5,28,27,5,27,28,28,27,28,5,27,28,5,27,10,5,28,28,5}', '{1.9380885954134992,1.3177039108038615,1.9140461219479115,2.0275882184484506,1.9492759057730895,0,2.068349111459414,1.4905140281800535,1.5779796846371987,1.8146986940820573,0,2.1545918200792884,2.879328824399314,2.2394735924404476,1.7186195178575328,1.589067817083484,1.480126939531584,2.028233089968382,1.549129130139492,1.5549835020973302,1.7019005230561455,1.8747939027288194,0.9240173720901594,1.8124196489331537,2.1531116057458135,2.544890563380959,1.8174516643678165,0,0,2.4436163297963294,1.8457498753041177,1.30362934741374,1.307435492028001,0.8205718270590383,1.5885322297481785,1.7815175408740767,1.9098846961851372,1.547815767527457,1.9306366017778778,0.5824212302545863,1.121752895307059,2.3956911939877767}'),
	(29, 0, '{0.019660361,-0.00095984194,-0.058220215,0.014882669,-0.021939363,-0.0762442,0.017507084,-0.060245592,-0.042604912,-0.014360934,-0.034702722,-0.00843162,0.038520064,-0.03485008,-0.062814824,-0.018943645,-0.043461423,-0.03463682,-0.0049745203,-0.0023791536,-0.0406741,0.004607996,-0.025178911,-0.04615768,0.032748107,0.039059922,-0.032780085,-0.03378025,-0.0032801188,-0.0017372067,-0.022620613,-0.025415301,-0.052720353,-0.04085391,0.02283625,-0.04351948,0.0047186385,-0.030337807,-0.02969095,-0.0046275477,0.0062220297,-0.017885631}', '{27,10,5,27,28,5,27,27,5,27,10,28,27,28,5,27,27,10,10,28,10,27,10,5,28,27,5,27,28,28,27,28,5,27,28,5,27,10,5,28,28,5}', '{1.9380885954134992,1.3177039108038615,1.9140461219479115,2.0275882184484506,1.9492759057730895,0,2.068349111459414,1.4905140281800535,1.5779796846371987,1.8146986940820573,0,2.1545918200792884,2.879328824399314,2.2394735924404476,1.7186195178575328,1.589067817083484,1.480126939531584,2.028233089968382,1.549129130139492,1.5549835020973302,1.7019005230561455,1.8747939027288194,0.9240173720901594,1.8124196489331537,2.1531116057458135,2.544890563380959,1.8174516643678165,0,0,2.4436163297963294,1.8457498753041177,1.30362934741374,1.307435492028001,0.8205718270590383,1.5885322297481785,1.7815175408740767,1.9098846961851372,1.547815767527457,1.9306366017778778,0.5824212302545863,1.121752895307059,2.3956911939877767}'),
	(30, 0, '{-0.017670397,-0.068969205,0.008807877,-0.05262221,-0.039879475,0.021810636,-0.035081547,-0.07160893,0.013387709,-0.009560915,-0.051680103,0.017483337,-0.052612852,-0.008952662,-0.01208432,-0.03290988,-0.08241594,0.014235023,-0.044674046,-0.016448097,-0.057288546,-0.0634777,-0.06402116,-0.0069664135,-0.022376485,-0.054971933,0.011520035,-0.04099721,-0.036451105,0.026848504,-0.027106661,-0.023664467,0.014658056,-0.026320226,-0.04309089,-0.0076968935,-0.057873458,-0.016642965,0.0068996414,-0.029620366,-0.052376255,0.013510041}', '{30,16,2,30,10,2,30,16,2,30,10,2,30,30,2,30,16,2,30,10,10,16,10,2,30,16,2,30,10,2,30,10,2,30,10,2,16,10,2,10,10,2}', '{0.5169969732680143,0.7546496860561558,0,0.6982651932503467,0.9804665322874492,0.6124206335049766,0.5302968793977343,0.49784459293559497,0.4628901588029449,0.827700071202813,0,1.0583524872051893,0.9005331193707963,1.204880653224436,0.7805062554925914,0.4511348974407309,0,1.238810855216982,0.47325434890754425,0.6971647423642005,0.5841713711176021,0.744685603921308,0.7334628530932693,0.5076953664106512,0.4189427280852751,0.9944124993119163,0.2859826858047327,0.6112523288382157,0.34887348191784634,1.1949531866016163,0,0.5912863380863614,0.6282984991163845,0.06719843929270719,0.4563589433539222,0.42958164313357244,1.0156290993176096,0.7678465821673706,0.1480883846537223,0.7609087056559866,0.4519584662615479,0.8329671271799132}'),
	(31, 0, '{0.003687872,0.012689258,-0.023289131,0.0023010042,0.017637577,-0.036474817,0.006195322,-0.008969042,-0.0068582436,-0.008485611,-0.00088988745,0.02391617,0.010002409,0.0005003833,0.0046468177,-0.0012394749,-0.0035679936,0.010304918,-0.004223982,0.01086508,0.0011599791,0.0008240977,0.0076856483,0.00040217352,0.0045411745,0.0104870405,0.0020391515,-0.00752856,0.008397771,0.010332868,-0.010026982,0.0035488494,-0.011516775,-0.008502168,0.005727785,-0.001709925,0.0013891157,-0.001607848,-0.0020267544,0.0046520233,0.004602193,0.02051286}', '{27,10,5,27,10,5,27,10,5,27,10,5,27,10,10,27,27,5,27,34,10,27,10,10,34,27,5,27,34,5,27,10,5,27,34,10,27,10,5,34,34,5}', '{0.6943763738535838,0.7740802293905964,0.6180645704840433,0.7011864416357805,0.7299239072607354,0,0.7806391537840518,0.7320362677386112,0.7672890825404428,0.6951986070732901,0,1.4241655013831864,1.0666535496068423,0.9440359825809839,0.9351977217945949,0.942877767830654,0.9183559048289075,1.2004114716926404,0.47192237618141397,0.8194924924785489,0.5290276099477802,0.6718296813417467,0.5456186140509584,0.9992606358278716,0.79776362943728,0.9928478945339239,0.9217761389374662,0,0.3173774619876752,1.6016473618696578,0.5627743442369875,0.6853673522389085,0.7533811071411651,0.6061343076405273,0,0.9667421463734375,0.8155595986084588,0.6710230213472617,0.8018558635668456,0.35480853198338785,0.31991666725648854,1.2952772282056613}'),
	(32, 0, '{0.002847989,-0.04958795,-0.032589354,-0.023389626,-0.057229914,-0.04948131,-0.021718878,-0.05123748,-0.09242903,-0.012813875,-0.0469725,-0.05448188,0.0058595836,-0.088147216,-0.0532525,-0.0637762,-0.04639104,-0.026960477,-0.025409546,-0.061455972,-0.030658796,-0.033797257,-0.038622264,-0.050030183,0.009036909,0.008615908,-0.09403534,-0.0514436,-0.05302698,-0.070618436,-0.027046138,-0.07522915,-0.08971133,-0.06494052,-0.02613156,-0.048408847,-0.008403711,-0.05828913,-0.062874496,-0.049873065,-0.044187278,-0.07562595}', '{33,1,31,31,31,26,33,33,26,33,1,26,31,33,26,33,33,1,33,1,31,31,1,31,31,1,26,33,31,26,33,31,26,33,1,1,1,31,26,31,31,26}', '{1.9877168538808647,0,2.1283481206798043,1.6578912490783229,1.4240584564933243,1.7141596041612777,1.9031335000160527,1.5584877909864099,0.560571428971542,1.714380141525231,1.2554397064034044,2.0711702278632655,2.31919457790166,1.3765921216474326,1.8576784035747482,1.2398392393490534,1.7671218832185662,2.0087600425817715,1.6601632029554403,1.5319649012200425,2.024032060597783,1.473919441447452,1.018421504454036,1.6116269802949956,2.6311080431446805,2.0254194520695887,0,0.6859783836838572,1.2166615761916506,1.6112200275180146,1.428691364585195,0,0.9084155407919633,0,1.9324644784365215,1.6109435620276253,1.8680174849088262,1.5467145115314322,1.5344776305872572,1.1019970560432946,1.2105324767395644,1.2235584487018192}'),
	(33, 0, '{0.019660361,-0.00095984194,-0.058220193,0.014882669,-0.021939363,-0.0762442,0.017507084,-0.060245592,-0.042604912,-0.014360934,-0.034702722,-0.00843162,0.03852005,-0.03485008,-0.062814824,-0.018943645,-0.043461423,-0.03463682,-0.0049745203,-0.0023791536,-0.0406741,0.004607996,-0.025178911,-0.04615768,0.032748107,0.039059922,-0.032780085,-0.03378025,-0.0032801188,-0.0017372067,-0.022620613,-0.025415301,-0.052720353,-0.04085391,0.02283625,-0.04351948,0.0047186385,-0.030337807,-0.02969095,-0.0046275477,0.0062220297,-0.017885631}', '{27,10,5,27,28,5,27,27,5,27,10,28,27,28,5,27,27,10,10,28,10,27,10,5,28,27,5,27,28,28,27,28,5,27,28,5,27,10,5,28,28,5}', '{1.9380885954134992,1.3177039108038615,1.9140461219479115,2.0275882184484506,1.9492759057730895,0,2.068349111459414,1.4905140281800535,1.5779796846371987,1.8146986940820573,0,2.1545918200792884,2.879328824399314,2.2394735924404476,1.7186195178575328,1.589067817083484,1.480126939531584,2.028233089968382,1.549129130139492,1.5549835020973302,1.7019005230561455,1.8747939027288194,0.9240173720901594,1.8124196489331537,2.1531116057458135,2.544890563380959,1.8174516643678165,0,0,2.4436163297963294,1.8457498753041177,1.30362934741374,1.307435492028001,0.8205718270590383,1.5885322297481785,1.7815175408740767,1.9098846961851372,1.547815767527457,1.9306366017778778,0.5824212302545863,1.121752895307059,2.3956911939877767}'),
	(34, 0, '{0.003687872,0.012689258,-0.023289131,0.0023010042,0.017637577,-0.036474817,0.006195322,-0.008969042,-0.0068582436,-0.008485611,-0.00088988745,0.02391617,0.010002409,0.0005003833,0.0046468177,-0.0012394749,-0.0035679936,0.010304918,-0.004223982,0.01086508,0.0011599791,0.0008240977,0.0076856483,0.00040217352,0.0045411745,0.0104870405,0.0020391515,-0.00752856,0.008397771,0.010332868,-0.010026982,0.0035488494,-0.011516775,-0.008502168,0.005727785,-0.001709925,0.0013891157,-0.001607848,-0.0020267544,0.0046520233,0.004602193,0.02051286}', '{27,10,5,27,10,5,27,10,5,27,10,5,27,10,10,27,27,5,27,34,10,27,10,10,34,27,5,27,34,5,27,10,5,27,34,10,27,10,5,34,34,5}', '{0.6943763738535838,0.7740802293905964,0.6180645704840433,0.7011864416357805,0.7299239072607354,0,0.7806391537840518,0.7320362677386112,0.7672890825404428,0.6951986070732901,0,1.4241655013831864,1.0666535496068423,0.9440359825809839,0.9351977217945949,0.942877767830654,0.9183559048289075,1.2004114716926404,0.47192237618141397,0.8194924924785489,0.5290276099477802,0.6718296813417467,0.5456186140509584,0.9992606358278716,0.79776362943728,0.9928478945339239,0.9217761389374662,0,0.3173774619876752,1.6016473618696578,0.5627743442369875,0.6853673522389085,0.7533811071411651,0.6061343076405273,0,0.9667421463734375,0.8155595986084588,0.6710230213472617,0.8018558635668456,0.35480853198338785,0.31991666725648854,1.2952772282056613}'),
	(35, 0, '{-0.029607188,-0.04417717,-0.021236122,-0.020539265,-0.029971527,-0.0037292857,-0.012853121,-0.02865325,-0.028061327,-0.0067383545,-0.03337214,-0.019973451,-0.02121601,-0.03265599,-0.027875531,-0.015866237,-0.0057424298,-0.007337233,-0.030204995,-0.07657308,-0.023981102,-0.018979166,-0.026628738,-0.027188856,-0.047853917,-0.055007417,-0.028416192,-3.1326672e-05,-0.05774807,-0.026147887,-0.017549424,-0.06567825,-0.02763138,0.0026965772,-0.075994186,-0.032467037,-0.015720217,-0.044427373,-0.034925926,-0.032148276,-0.055170443,-0.02258339}', '{18,34,14,18,31,14,18,14,14,18,31,14,18,31,14,18,14,14,18,31,14,18,31,14,18,34,14,18,34,31,18,31,14,18,34,14,18,31,14,18,34,14}', '{1.0076168461210102,1.9324644784365215,1.6817091157231852,1.6475850515028603,2.006973464575491,1.8897552949206318,2.3251227155749556,2.3259421134071725,1.5533824513210766,1.6242670843162332,2.290296884530197,2.7801419719106284,2.2527271299696534,2.1859078655631135,0,1.5539738891742712,2.7577132289153203,2.169293766620527,0,1.6709950708317443,1.7585699734535942,1.5773850321991676,2.5756158476960307,1.458751053013689,2.109331134917503,1.6286294204407035,1.8576784035747482,1.5732977118468372,1.4927642985854666,2.9820582004106733,1.0203404063438897,0,1.4854804531815864,2.1808580560062287,0,1.5314202993200983,1.255596291371147,2.0957876276431056,1.9139749530188654,2.1922589013229032,1.5246388955175136,2.1501936487822855}'),
	(36, 0, '{0.019660361,-0.00095984194,-0.058220193,0.014882669,-0.021939363,-0.0762442,0.017507084,-0.060245592,-0.042604912,-0.014360934,-0.034702722,-0.00843162,0.03852005,-0.03485008,-0.062814824,-0.018943645,-0.043461423,-0.03463682,-0.0049745203,-0.0023791536,-0.0406741,0.004607996,-0.025178911,-0.04615768,0.032748107,0.039059922,-0.032780085,-0.03378025,-0.0032801188,-0.0017372067,-0.022620613,-0.025415301,-0.052720353,-0.04085391,0.02283625,-0.04351948,0.0047186385,-0.030337807,-0.02969095,-0.0046275477,0.0062220297,-0.017885631}', '{27,10,5,27,28,5,27,27,5,27,10,28,27,28,5,27,27,10,10,28,10,27,10,5,28,27,5,27,28,28,27,28,5,27,28,5,27,10,5,28,28,5}', '{1.9380885954134992,1.3177039108038615,1.9140461219479115,2.0275882184484506,1.9492759057730895,0,2.068349111459414,1.4905140281800535,1.5779796846371987,1.8146986940820573,0,2.1545918200792884,2.879328824399314,2.2394735924404476,1.7186195178575328,1.589067817083484,1.480126939531584,2.028233089968382,1.549129130139492,1.5549835020973302,1.7019005230561455,1.8747939027288194,0.9240173720901594,1.8124196489331537,2.1531116057458135,2.544890563380959,1.8174516643678165,0,0,2.4436163297963294,1.8457498753041177,1.30362934741374,1.307435492028001,0.8205718270590383,1.5885322297481785,1.7815175408740767,1.9098846961851372,1.547815767527457,1.9306366017778778,0.5824212302545863,1.121752895307059,2.3956911939877767}'),
	(37, 0, '{-0.0002389603,-0.016940506,-0.047179893,-0.038224906,-0.033301793,-0.07757821,-0.037694562,-0.04023886,-0.03647522,0.014405257,-0.038224906,-0.038224906,-0.018794226,-0.044713944,-0.06618991,0.0018435558,-0.028393004,0.023176514,0.018496677,-0.0028263927,-0.026509345,-0.017691175,-0.044414703,-0.03915535,0.0066625485,-0.038224906,-0.038224906,0.028118325,-0.0144627,-0.04070458,0.012769903,-0.054455332,-0.010685486,-0.038224906,-0.045015614,-0.03259199,-0.0063198367,-0.055160046,-0.049130097,-0.015839431,-0.006394795,-0.06237099}', '{39,39,6,3,16,5,6,16,16,39,3,3,39,6,5,39,16,5,39,6,6,29,6,29,39,3,3,6,29,29,39,29,29,3,6,16,39,5,29,39,29,5}', '{1.4223999804549514,1.3003083775471413,1.094097876644288,0,0.9597840657400623,0,0,0.8564708512821777,0.6036185550211646,1.5296800011546607,0,0,0.21521337672563737,0.2925255787603867,0.7680387172196056,1.0685262700891742,0,6.2048753305278135,1.6040523305348724,1.4551538232589971,1.93089078619477,0.9046976950649196,0.4235633486449112,0.526860695245621,1.7353539295604232,0,0,2.7915517817338666,0.9605179005869764,0,1.5428545124933166,0.7955797619099011,1.137344145532639,0,0.42088684072702476,1.7075756992439222,1.5836526491253373,1.3168773534325162,0.643667697516112,0,1.2151833734606896,1.0919037743514792}'),
	(38, 0, '{-0.024951093,-0.019126542,-0.011564146,-0.0076586227,-0.011172219,0.030169105,-0.009299835,-0.014822591,-0.014129295,-0.029817851,-0.0076586227,-0.0076586227,-0.022642586,-0.0071478477,0.023183957,-0.026962072,-0.012814815,0.014687304,-0.030079883,-0.016329879,-0.014831932,-0.008885492,-0.0072027734,-0.013443948,-0.028674524,-0.0076586227,-0.0076586227,-0.024509823,-0.010261203,-0.013682003,-0.027795345,-0.002574333,-0.01104119,-0.0076586227,-0.0072620614,0.0026794353,-0.02766106,-0.012148751,-0.013681995,-0.027142942,-0.008319172,-0.010899042}', '{0,0,40,3,40,41,3,20,20,9,3,3,0,3,41,0,20,41,9,0,20,3,3,41,9,3,3,0,40,20,9,41,40,3,3,41,0,41,20,0,40,41}', '{0,0.2159682819877038,0.2429643172361669,0,0.21596828198770374,0.9628585905285114,0.4034407489909183,0.07198942732923463,0.18897224673924062,0,0,0,0.08998678416154293,0.11548303967398003,0.7828850222054251,0.0899867841615436,0.30595506614924656,0.602911453882339,0.25196299565232017,0.3149537445654007,0,0.37644471374245514,0.08848700442551687,0.12598149782616042,0.377944493478481,0,0,0.01799735683230841,0.15297753307462325,0.23396563882001198,0.4319365639754067,0.24296431723616663,0.2069696035715496,0,0.07048964759320862,0.3599471366461726,0.12598149782616086,0.05399207049692589,0.23396563882001198,0.09898546257769758,0,0}'),
	(39, 0, '{-0.067957915,0.049066104,-0.016079169,-0.05855548,-0.042465333,0.043807793,-0.0413934,-0.043957233,-0.03311099,0.057438202,-0.015927125,0.050825354,-0.05692445,0.03522087,-0.061668932,-0.0062216376,-0.042090043,0.060639665,-0.03569273,-0.0005862532,-0.015626213,-0.0027383817,-0.061187588,0.054696344,-0.05946738,0.040067837,-0.05820782,0.030261016,-0.065481335,0.011463498,-0.06634161,0.014624461,-0.013065383,-0.03692681,-0.04040334,-0.0019060682,-0.018824907,-0.015286345,-0.049379777,0.032613482,-0.06306587,-0.01955005,-0.0537943,0.050441038,-0.05327159,0.060376894,-0.033853427,0.01722822,-0.049222913,0.00048697577,-0.04383239,0.026467325,-0.04420743,-0.003767616,-0.03452356,0.014347879,-0.014077649,0.024656268,-0.021044351,0.0072493474,-0.02120745,0.021374026,-0.036084827,0.006675314,-0.028044939,0.021942558,-0.06977742,-0.054021627,-0.056620464,0.026132997,-0.03592781,-0.036017902,-0.06975808,0.024656264,-0.06517097,0.0018980916,-0.027570385,0.05113241,-0.060922608,0.0049463436,-0.03989586,0.039422832,-0.026889205,-0.017957043,-0.044019926,0.04955052,-0.06302902,0.024698831,-0.068779185,0.011369711,-0.033571176,0.060737018,-0.033519942,0.038803566,-0.057456754,0.02220396,-0.050342362,0.041657083,-0.057433773,-0.006860072,-0.04522401,0.056430854,-0.060819868,-0.0003421429,-0.046610214,-0.024132477,-0.018041095,-0.004356223,-0.06978097,-0.0084317885,-0.009314664,0.013236884,-0.02949115,0.04296814,-0.06792662,0.004078113,-0.047987845,-0.019983064,-0.06763409,-0.012942976,-0.045864664,0.06059601,-0.024539974,0.024272919,-0.04401992,0.03470058,-0.05576763,0.057769105,-0.056243386,0.038976353,-0.019072087,0.032729078,-0.017477082,0.053765003,-0.04393956,0.048807178,-0.0337764,0.026633983,-0.047273807,0.03761222,-0.04284066,-0.0066636507,-0.036556754,-0.009315626,-0.024763018,-0.032797266,-0.015526827,0.06085404,-0.028451327,-0.02861658,-0.06509193,0.028650621,-0.042197227,0.052335665,-0.06912208,-0.017908625,-0.069250196,0.038176354,-0.06720146,-0.0042581176,-0.069762886,0.052833535,-0.0051313103,0.054752424,-0.06881033,-0.039351277,-0.05294594,0.010711862,-0.0504459,-0.018295612,-0.059380647,0.042999588,-0.042921074,0.015130392,-0.012058974,0.03729222,-0.01841154,0.018759364,-0.02719355,0.059176534,-0.04535758,0.058347177,-0.0444216,0.016182933,-0.061045304,0.016592883,-0.063277945,0.010570645,-0.0697912,-0.031989414,-0.025032219,0.040604033,-0.016767707,0.061107777,-0.0571336,0.02124242,-0.069517866,-0.0037185722,-0.028235866,-0.068407185,-0.00969649,0.005427614,-0.008438017,0.04362284,-0.065012306,0.034363706,-0.013195916,-0.018585537,-0.016628338,0.042237964,-0.06567809,0.008536026,-0.04679627,0.026509037,-0.06108606,-0.020319443,-0.0239431,0.04438727,-0.056761026,0.035405587,-0.04658365,0.043869235,-0.055958506,-0.007744204,-0.06968167,0.051526867,-0.03957575,0.013746941,-0.028788043,-0.04026955,-0.02211847,-0.041627944,-0.030029481,0.02990155,-0.043725245,-0.04183169,-0.040536992,-0.009021063,-0.021187034,0.051913265,-0.022139475,0.047444284,-0.012208433,0.028283764,-0.029005406,0.04878119,-0.054459903,-0.01562717,-0.05929363,0.055047307,-0.068794824,0.057795927,-0.03681961,0.061182998,-0.031543188,0.012212213,-0.014185286,0.008915963,-0.015427946,0.022203969,-0.011399224,0.060866937,-0.06254233,0.05913777,-0.06753222,0.024272919,-0.056124926,0.025755465,-0.010081519,-0.031899303,-0.03605863,0.04851923,-0.01643805,0.025334194,-0.03191995,0.04353001,-0.0617481,-0.026528625,-0.020459605,0.057941753,-0.06624394,0.017001629,-0.06310271,0.020538088,-0.056267064,0.0017037347,-0.057708785,0.059906524,-0.06955109,0.055210005,-0.048462152,0.049322307,-0.035249725,0.0058121006,-0.048934843,-0.028524404,-0.05005703,-0.05149816,-0.06976289,0.046468135,-0.052467275,-0.011719042,-0.031443037,0.0016551412,-0.01259583,0.00024326789,-0.02476302,0.046468146,-0.06899429,0.05780933,-0.016872806,-0.039728165,-0.06947589,0.04492749,-0.06636929,0.041657075,-0.051090613,0.061184637,-0.06373333,0.042077433,-0.023009576,0.024400903,-0.06904929,0.03856058,-0.06440548,0.010382187,-0.061045304,-0.0059269755,-0.041072085,0.051709693,-0.06962436,0.0048017767,-0.040323153,0.008488484,-0.040938236,0.019384764,-0.06389134,0.031368453,-0.045357585,0.034812436,-0.011144214,0.011978545,-0.06776193,-0.026061151,-0.031668577,0.028202048,-0.06569306,0.0072970623,-0.021909393,0.058803868,-0.0062569496,-0.020895138,-0.027949762,-0.06580497,-0.06909586,0.061171494,-0.014309072,0.00029200743,-0.039255988,0.042333975,-0.04067073,0.03856059,-0.056196038,0.01216553,-0.04647725,0.057179715,-0.049588595,0.041034967,-0.044608954,0.042905185,-0.069773875,0.021505482,-0.0338277,-0.014115858,-0.06582671,-0.015529829,-0.056124922,0.059254557,-0.050445862,0.06066115,-0.045677956,0.01439398,-0.058477063,-0.019838825,-0.0056253513,0.015909052,-0.028355474,0.026007319,-0.06782046,0.04016884,-0.014016434,0.03387388,-0.010832485,-0.063466765,-0.06555259,-0.022328833,-0.0069890623,0.014716582,-0.040617224,0.035294842,-0.041205924,0.009579339,-0.06348409,0.010900063,-0.027783465,0.031759933,-0.031919945,0.0521812,-0.046211086,0.010570655,-0.0349899,0.039898977,-0.06591471,0.005619932,-0.0068872785,0.04501671,-0.027570376,0.04033672,-0.030944059,0.033646517,-0.039282594,-0.016842384,-0.017190842,0.014116996,-0.04903969,-0.049821183,-0.005542269,0.028447019,-0.06452328,-0.016890896,-0.03901642,-0.029031036,-0.017784836,0.0585395,-0.012387041,0.027956357,-0.028021168,0.0396275,-0.06979085,0.024486108,-0.037981063,0.05253225,-0.038034033,-0.056702957,-0.06920283,-0.0042581125,-0.05078169,0.06078183,-0.064996295,0.030539414,-0.06959662,-0.020703401,-0.012018504,-0.031267043,-0.04793505,0.027215015,-0.029272154,0.06103644,-0.06326726,0.025923468,-0.029053852,0.015863387,-0.052644,0.0027231337,-0.04446875,0.0604658,-0.06059235,0.019473856,-0.011309397,0.052357633,-0.029296413,0.052225478,-0.055719785,-0.038338266,-0.047061715,0.01066483,-0.040136136,0.01508447,-0.048198834,0.009721243,-0.06353785,0.03883817,-0.042009637,0.012492227,-0.037795786,0.0020438,-0.041795224,0.027504055,-0.038405206,-0.056702957,-0.04756508,-0.020655442,-0.0450102,0.059114918,-0.066313826,-0.067156,-0.010820202,0.050849143,-0.027029445,-0.048008736}', '{188,221,514,740,514,221,514,740,514,221,514,221,188,221,188,221,514,221,514,221,514,221,188,221,188,221,188,221,188,221,188,221,514,740,514,221,514,740,514,221,188,740,188,221,188,221,514,221,514,221,514,221,514,221,514,221,514,221,514,221,514,221,514,221,514,221,188,740,188,221,514,740,188,221,188,221,514,221,188,221,514,221,514,740,514,221,188,221,188,221,514,221,514,221,188,221,514,221,188,221,514,221,188,221,514,740,514,221,188,221,514,221,514,221,188,221,514,740,188,740,514,221,514,221,514,221,188,221,188,221,514,221,514,221,514,221,514,221,514,221,514,221,514,221,514,740,514,221,514,740,188,221,514,221,188,740,188,221,188,221,188,221,514,221,188,740,188,221,514,740,188,221,514,221,514,221,514,221,514,221,514,221,514,221,188,221,740,221,188,740,514,221,514,221,188,221,188,221,514,188,514,221,514,221,188,221,514,740,514,221,188,221,514,221,188,740,514,221,188,221,514,221,188,221,188,221,514,221,514,740,514,740,514,221,514,740,514,221,514,221,514,221,514,221,514,221,188,740,188,221,188,221,514,221,514,221,514,221,514,221,514,221,188,221,188,221,188,221,514,740,514,221,514,221,514,221,188,740,514,221,188,221,188,221,188,221,188,221,188,221,514,221,514,221,514,740,514,740,188,221,188,740,514,221,514,221,514,221,188,221,514,740,188,221,188,221,188,221,188,221,514,221,188,221,188,221,188,221,514,221,188,221,514,221,514,221,188,221,514,221,514,221,188,740,514,221,188,221,514,221,514,740,514,740,188,221,514,221,514,221,514,221,188,221,514,221,514,221,514,221,188,221,514,740,188,740,188,221,514,221,514,221,188,740,514,221,514,221,188,221,514,221,514,740,740,740,514,221,514,221,514,221,188,221,514,221,514,221,514,221,514,221,188,221,514,221,514,221,514,221,514,740,514,221,514,740,514,221,740,740,514,740,514,221,514,221,514,221,188,221,514,221,514,740,188,221,188,221,188,221,188,740,514,740,514,221,514,221,188,221,514,221,188,221,740,221,188,221,514,221,514,221,188,740,514,221,514,221,514,221,188,221,514,221,514,221,514,221,514,740,514,740,514,221,188,740,514,221,514,740}', '{0.15220347171925025,0.08236893763630038,0.10072288569656274,0.04789932786458729,0.41050171637221344,0.0008953145395247386,0.39259542558171345,0.24128726840198803,0.2515833856065257,0.270384990936551,0.10475180112442506,0.11415260378943826,0.4328845798603382,0.11415260378943759,0.33484763778235055,0.5282355783197509,0.4042345145955384,0.41811188995817616,0.29634911258277574,0.4767549922970631,0.11280963198015015,0.496451912166613,0.34559141225665063,0.19562622688621323,0.38229930837717546,0.05282355783197468,0.40781577275363795,0.17190039158879977,0.23815366751365014,0.36439301758667575,0.2117418885976628,0.3339523232428253,0.18667308149096273,0.31738900426161265,0.376032106600501,0.48884173858065105,0.032231323422899916,0.5259972919709386,0.5268926065104638,0.14504095540305006,0.3021686570896878,0.4866034522318381,0.4910800249294634,0.1069900874732379,0.5004808275944757,0.39841497008862614,0.2645654464296383,0.30843585886636304,0.5242066628918887,0.4669065323622881,0.43333223713010116,0.21353251767671266,0.4395994389067759,0.5058527148316259,0.27620453544346324,0.3366382668614004,0.15623238714711252,0.23278178027649987,0.018353948060262804,0.4042345145955383,0.021935206218362646,0.26680373277845015,0.30306397162921317,0.4096064018326879,0.1598136453052128,0.2609841882715379,0.0116390890138246,0.11594323286848726,0.43870412436725076,0.21711377583481262,0.30037802801063807,0.3267898069266255,0.018801605330024784,0.23278178027649987,0.2471068129089003,0.4539244715391759,0.15086049990996298,0.11997214829635072,0.351410956763563,0.4257220635441379,0.3675266184750132,0.061329045957462025,0.1378784390868506,0.5013761421340012,0.4364658380184384,0.09087442576178772,0.3030639716292129,0.23233412300673784,0.11191431744062491,0.3652883321262005,0.2596412164622508,0.6173193750024892,0.2587459019227256,0.06938687681318734,0.4225884626558008,0.2582982446529628,0.5434559254916762,0.03133600888337451,0.42303611992556317,0.5340551228266632,0.456610415157751,0.24039195386246326,0.3536492431123756,0.4745167059482507,0.4798885931854012,0.44362835433463826,0.051032928752924755,0.5112246020687761,0.009848459934774956,0.5483801554590636,0.32052260514995057,0.3473820413357003,0.18667308149096296,0.012982060823112151,0.15354644352853747,0.4337798943998632,0.5031667712130511,0.482574536803976,0.16563318981212516,0.5474848409195382,0.4673541896320512,0.6303014358256014,0.09176974030131291,0.23681069570436253,0.4364658380184384,0.12041980556611254,0.4548197860787008,0.28112876541085074,0.44586664068345067,0.06714859046437516,0.02641177891598745,0.1436979835937624,0.06491030411556253,0.17413867793761306,0.4351228662091512,0.07789236493867557,0.26322247462035064,0.2117418885976624,0.4910800249294638,0.08460722398511256,0.4167689181488885,0.5322644937476135,0.31112180248493826,0.5564379863147882,0.09624631299893793,0.3594687876192883,0.11549557559872525,0.43780880982772596,0.1674238188911754,0.40065325643743843,0.2493450992577127,0.1898066823793001,0.4060251436745883,0.1436979835937633,0.09132208303155048,0.5018237994037632,0.08102596582701244,0.0774447076689122,0.18219650879333754,0.5103292875292506,0.02014457713931267,0.15399410079830034,0.5604669017426509,0.19696919869550067,0.11012368836157493,0.2918725398851504,0.5063003721013883,0.37155553390287555,0.5452465545707265,0.49824254124566325,0.3840899374562257,0.012534403553349893,0.41811188995817605,0.3290280932754378,0.21890440491386265,0.08863613941297466,0.04207978335767493,0.29321551169443794,0.14369798359376285,0.7211758615873891,0.45884870150656343,0.30127334255016347,0.4431806970648762,0.3187319760709002,0.3487250131449879,0.3147030606430381,0.03894618246933779,0.3728985057121631,0,0.36752661847501295,0.10161820023608792,0.04566104151577477,0.08281659490606241,0.4709354477901515,0.42885566443247575,0.2681467045877377,0.059090759608650456,0.5054050575618632,0.1633949034633131,0.13026826550088827,0.30485460070826287,0.4212454908465132,0.35902113034952565,0.0035812581580998426,0.25158338560652543,0.1244487209939753,0.1826441660631004,0.49555659762708815,0.0863978530641627,0.023278178027649865,0.2323341230067379,0.3921477683119503,0.4830221940737388,0.21308486040694996,0.34782969860546303,0.4794409359156382,0.07968299401772527,0.00761017358596261,0.43601818074867565,0.11191431744062519,0.4794409359156385,0,0.4512385279206009,0.5421129536823885,0.038050867929812965,0.1275823218823131,0.36215473123786346,0.34245781136831277,0.17369102066785058,0.28202407995037543,0.04163212608791289,0.26725139004821297,0.19652154142573797,0.17592930701666254,0.4315416080510509,0.2650131036994006,0.3782703929493134,0.5537520426962131,0.021487548948600166,0.13519249546827572,0.04207978335767537,0.05506184418078797,0.21398017494647514,0.19383559780716275,0.17771993609571313,0.07744470766891287,0.47899327864587576,0.5228636910826008,0.38588056653527564,0.20413171501170058,0.11101900290110006,0.28202407995037615,0.3155983751825633,0.5537520426962139,0.22382863488125038,0.3572305012704752,0.15309878625877515,0.38856651015385035,0.11818151921729991,0.2582982446529628,0.24128726840198778,0.4391517816370136,0.3147030606430378,0.33260935143353865,0.16966210523998748,0.23681069570436253,0.4481049270322633,0.22114269126267527,0.2896342535363381,0.3684219330145378,0.3026163143594509,0.07296813497128807,0.0913220830315502,0.22561926396030008,0.23054349392768825,0.004924229967387506,0.3330570087033006,0.4207978335767505,0.005371887237150208,0.28694830991776366,0.21487548948600033,0.31067414521517545,0.30127334255016297,0.2753092209039376,0.4454189834136882,0.4557151006182255,0.4176642326884133,0.36976490482382607,0.05327121510173749,0.20816063043956334,0.5112246020687762,0.08684551033392518,0.28873893899681313,0.41766423268841324,0.5192824329245012,0.4015485709769633,0.5385316955242887,0.14996518537043757,0.02014457713931267,0.03939383973910049,0.5148058602268757,0.5586762726636006,0.22203800580220046,0.4561627578879882,0.20144577139312547,0.4691448187111005,0.09624631299893793,0.03939383973910049,0.09893225661751243,0.2824717372201382,0.08013065128748753,0.28784362445728773,0.061329045957462525,0.01566800444168792,0.21084657405813767,0.03133600888337451,0.5389793527940507,0.5533043854264512,0.2856053381084754,0.025516464376462267,0.06043373141793773,0.23546772389507498,0.09535099845941247,0.0725204777015247,0.26814670458773776,0.3746891347912128,0.3487250131449879,0.5255496347011758,0.3872235383445636,0.13116358004041317,0.046556356055300396,0.42706503535342544,0.37468913479121346,0.392595425581713,0.38498525199575084,0.2869483099177629,0.2815764226806127,0.15936598803545032,0.45884870150656343,0.1190768337568251,0.2502404137972378,0.35946878761928824,0.15712770168663806,0.42527440627437585,0.22606692123006322,0.1947309123466876,0.2318864657369752,0.40378685732577557,0.037155553390287865,0.31873197607090087,0.4772026495668258,0.474069048678488,0.15802301622616288,0.09893225661751306,0.09221739757107494,0.48391750861326366,0.1495175281006751,0.46869716144133833,0.3567828440007135,0.021935206218362202,0.3805086792981258,0.0725204777015247,0.44676195522297574,0.357678158540238,0.4776503068365886,0.2623271600808257,0.5304738646685636,0.039841497008862525,0.44631429795321365,0.013877375362637556,0.016115661711450013,0.2654607609691626,0.2641177891598758,0.5367410664452383,0.22785755030911276,0.5237590056221262,0.4481049270322633,0.717146946159527,0.5452465545707265,0.4199025190372263,0.46422058874371364,0.3361906095916377,0.4024438855164881,0.48391750861326355,0.5210730620035511,0.3214179196894753,0.1656331898121255,0.21845674764410017,0.1548894153378257,0.051480586022687236,0.15802301622616266,0.13026826550088755,0.2614318455413003,0.04297509789720045,0.0922173975710753,0.4606393305856131,0.43288457986033846,0.33305700870330046,0.37961336475860097,0.11325728924991263,0.389461824693376,0.3822993083771754,0.29187253988515044,0.3697649048238253,0.1548894153378253,0.15488941533782508,0.23054349392768825,0.14056438270542548,0.47317373413896346,0.3728985057121631,0.2842623662991881,0.05506184418078708,0.22517160669053765,0.4194548617674628,0.4387041243672507,0.017010976250975585,0.15086049990996298,0.049242299673874834,0.21308486040695063,0.13295420911946265,0.35723050127047595,0.5116722593385382,0.07207282043176266,0.3388765532102128,0.5210730620035511,0.1714527343190378,0.5273402637802262,0.1920449687281125,0.06670093319461305,0.5112246020687761,0.3527539285728509,0.3966243410095758,0.057300130529599924,0.30843585886636316,0.2081606304395629,0.1974168559652627,0.15936598803545032,0.05864310233888759,0.004028915427862656,0.23457240935555013,0.3352952950521133,0.14772689902162583,0.3361906095916385,0.07699705039915011,0.08460722398511239,0.5103292875292506,0.544351240031201,0.6128428023048638,0.2520310428762878,0.16876679070046263,0.05013761421340032,0.47585967775753824,0.2202473767231503,0.3746891347912128,0.5022714566735264,0.20547468682098735,0.18264416606310063,0.5819544506912513,0.2972444271223003,0.21935206218362502,0.17861525063523787,0.321865576959238,0.5116722593385383,0.4463142979532133,0.23546772389507506,0.4046821718653011,0.3585734730797631,0.28605299537823803,0.24442086929032514,0.14414564086352533,0.1830918233328631,0.1414596972449509,0.45571510061822557,0.3026163143594502,0.4874987667713635,0.37200319117263825,0.371555533902876,0.3294757505452006,0.506748029371151,0.38095633656788785,0.2905295680758629,0.06893921954342463,0.40289154278625083,0.35454455765190074,0.3321616941637757,0.45258149972988837,0.3993102846281509,0.2023410859326502,0.34245781136831344,0.07699705039915011,0.4960042548968513,0.47630733502730094,0.4530291569996512,0.7243094624757269,0.2126372031371876,0.13922141089613776,0.26187950281106276,0.11460026105920051,0.14056438270542526,0.19383559780716283}'),
	(39, 500, '{-0.011106355,0.0117446305,-0.026493853,0.017544858,-0.038034033,0.018893644,-0.03496394,-0.017424341,-0.06134923,0.05930012,-0.025212532,0.011416605,-0.0665901,-0.029993571,-0.020220675,0.038141266,-0.06450599,0.01731876,-0.06767867,0.013422515,-0.050652634,0.01691088,-0.0532466,0.018848885,-0.069638774,0.043869235,-0.06969214,0.0120720565,-0.026982686,-0.008628209,-0.035588346,0.03097484,-0.035197694,0.029137183,-0.0554799,-0.03243885,-0.015576445,0.05639886,-0.030152408,0.061097447,-0.038087033,-0.04097224,-0.019321386,-0.017084945,-0.0535367,-0.057229113,-0.005859693,-0.022424132,-0.046663374,0.06079055,-0.06615929,-0.023943277,-0.06979015,0.056039874,-0.029637551,0.0396955,-0.0544599,0.011931797,-0.03442021,-0.007056551,-0.055910874,-0.0046506207,-0.064013064,0.042493507,-0.012722504,0.033911705,-0.04107209,0.0452534,-0.03668811,0.054121774,-0.063394114,0.048519246,-0.059553917,-0.04105451,-0.043886,0.052769408,-0.06448929,0.0399666,-0.044983443,0.015726203,-0.01624935,-0.054846626,-0.041018546,0.046439793,-0.039069615,-0.005386873,-0.040884756,0.056635972,-0.030745333,0.014440125,-0.053620536,0.05193577,-0.055359513,-0.003963795,-0.03323857,-0.03131229,-0.040563736,0.05014819,-0.049744945,-0.0005862331,-0.020740584,0.0032076589,-0.062178254,0.04090283,-0.056172352,0.047224075,-0.06840627,0.0268004,-0.060131054,-0.057999507,-0.060341746,0.004078103,-0.051832788,-0.02151741,-0.03898979,-0.030176213,-0.043886002,-0.026388496,-0.06647896,0.005379525,-0.04948422,-0.008579111,-0.042626157,-0.012159881,-0.026032446,0.036862496,-0.029345065,-0.031448,-0.03618954,0.06073704,-0.066706754,0.028324632,-0.052644014,0.030698052,-0.055695876,0.06043319,-0.06978531,0.025881507,-0.011897733,-0.021469597,-0.052036393,-0.00034212874,-0.056243405,0.00657957,-0.057203043,0.035992883,-0.034989893,-0.0358003,-0.03869732,-0.01064056,-0.024852581,0.022811571,-0.06831383,0.004415999,-0.036714416,-0.027459823,-0.052845445,0.02889426,-0.05088476,0.059349455,-0.05276996,0.05180045,-0.037981063,0.03410044,-0.026540192,0.046039734,-0.06968199,-0.0201273,-0.027217042,0.030101476,-0.04650385,0.048147965,-0.0047238576,-0.0047487784,-0.058095004,0.028650627,-0.021930238,0.04432674,-0.049458127,0.020714555,-0.04069746,0.014762614,-0.059704684,-0.03943517,-0.002952919,0.041624572,-0.0057285693,0.027090814,-0.04679626,0.03230431,-0.021207461,0.039422825,-0.038591076,-0.001857143,-0.039842475,-0.017521262,-0.06970456,-0.008579105,-0.045997966,0.0046089655,-0.050626837,0.021022772,-0.03896318,0.021022772,-0.05003107,0.027792148,-0.06690165,0.0155431125,-0.043966357,0.03807105,-0.04278703,0.03477518,-0.05964016,-0.06359115,-0.048698697,0.0018009283,-0.013698494,-0.03496927,-0.016062213,0.05124924,-0.06782058,0.021110669,-0.0438324,-0.028385928,-0.06568816,0.05892531,-0.05221411,-0.015529823,-0.043081935,-0.008628211,-0.019225245,-0.028016122,-0.024964767,-0.009757392,-0.055767626,-0.02247174,-0.056877807,0.02696647,-0.06572292,0.05703224,-0.06131273,0.05017272,-0.036819603,0.009910265,-0.04852282,-0.027180986,-0.048067,0.05517404,-0.046370815,0.037006125,-0.06895839,0.048729,-0.047750164,0.041001964,-0.053570792,0.042936698,-0.059402365,0.0076789535,-0.04825152,0.02941967,-0.041929215,-0.0020528834,-0.06545074,-0.06323558,-0.040403347,0.052047756,-0.05374469,-0.029856458,-0.024251532,0.06123944,-0.061126743,0.017092308,-0.0485936,0.0075835376,-0.054704506,-0.018150555,-0.050342336,0.01650188,-0.0510906,0.049423996,-0.0113478,0.015359819,-0.050471745,0.027297677,-0.045517806,0.03443873,-0.06710319,0.00038951216,-0.05114199,0.0459533,-0.042599365,0.051777802,-0.030472986,0.05490076,-0.052669212,0.058045704,-0.06943452,-0.019983089,-0.06535831,0.03782448}', '{514,221,514,221,514,221,514,740,188,221,514,221,740,740,514,221,188,221,188,221,188,221,188,221,188,221,188,221,514,221,514,221,514,221,188,740,514,221,514,221,514,740,514,740,740,740,514,740,514,221,188,740,188,221,514,221,188,221,514,221,188,221,188,221,514,221,514,221,514,221,188,221,188,740,514,221,188,221,514,221,514,740,514,221,514,221,514,221,514,221,188,221,188,221,514,740,514,221,514,221,514,221,188,221,188,221,188,221,188,740,188,221,188,740,514,740,514,740,188,221,514,221,514,740,514,221,514,740,514,221,188,221,188,221,188,221,188,221,514,740,188,221,188,221,188,221,514,740,514,221,514,221,188,221,514,740,188,221,188,221,188,221,514,221,514,221,188,740,514,221,514,221,514,221,188,221,514,221,514,221,514,221,188,740,514,221,514,221,514,221,514,221,514,221,514,740,188,221,514,221,188,221,514,221,514,221,188,221,514,221,514,221,188,740,514,221,514,740,514,221,188,221,514,740,740,221,188,740,514,221,514,740,514,221,188,740,188,221,188,221,740,221,514,221,740,740,514,221,514,221,188,221,514,221,188,221,188,221,514,221,514,221,188,740,514,221,188,740,514,221,188,221,514,221,188,740,514,221,188,221,514,221,514,221,514,221,188,221,188,221,514,221,514,221,188,221,188,740,188,221}', '{0.2515833856065255,0.36170707396810065,0.130268265500888,0.30530225797802524,0.3361906095916385,0.2918725398851504,0.28381470902942585,0.5063003721013887,0.34201015409855046,0.33977186774973833,0.10519945839418776,0.3648406748564378,0.12131512010563811,0.3872235383445629,0,0.07789236493867491,0.26546076096916266,0.30754054432683764,0.16384256073307518,0.3455914122566506,0.5465895263800133,0.3115694597547003,0.5009284848642384,0.2923201971549131,0.04207978335767498,0,0.03626023885076268,0.35857347307976273,0.13966906816590052,0.5501707845381132,0.2945584835037258,0.16384256073307513,0.2878436244572884,0.1844347951421499,0.4601916733158507,0.3630500457773882,0.11415260378943759,0.23949663932293852,0.1987598277745506,0.46914481871110114,0.33708592413116323,0.2744139063644128,0.02059223440907476,0.5094339729897258,0.12265809191492502,0.06893921954342477,0.5040620857525759,0.4597440160460883,0.4807839077249261,0.611947487765339,0.2175614331045751,0.4454189834136885,0.005371887237150208,0.2296481793881635,0.18935902510953806,0.05774778779936218,0.47899327864587576,0.3599164448890503,0.2744139063644131,0.5358457519057135,0.4521338424601257,0.5139105456873505,0.2784428217922755,0.0196969198695498,0.1974168559652627,0.12982060823112485,0.3872235383445636,0.020592234409075427,0.31336008883375066,0.18219650879333837,0.29411082623396284,0.07296813497128807,0.38050867929812543,0.273518591824888,0.434227551669626,0.15265112898901334,0.26590841823892547,0.05416652964126234,0.4525814997298887,0.32320854876852556,0.09624631299893771,0.10430414385466263,0.3863282238050384,0.03894618246933779,0.3536492431123759,0.5206254047337883,0.384089937456226,0.2462114983693755,0.20950360224885078,0.33574295232187557,0.49421362581780065,0.13564015273803798,0.4624299596646633,0.5076433439106754,0.2538216719553381,0.3742414775214507,0.3787180502190758,0.10161820023608814,0.5331598082871387,0.4767549922970631,0.011639089013825155,0.44183772525558795,0.3232085487685256,0.041632126087912225,0.4472096124927382,0.0514805860226879,0.13161123731017516,0.2099512595186127,0.3684219330145381,0.05685247325983744,0.363945360316913,0.4337798943998632,0.5259972919709384,0.4682495041715756,0.35230627130308845,0.38543290926551327,0.434227551669626,0.42214080538603804,0.20726531590003772,0.4216931481162759,0.5286832355895137,0.5497231272683512,0.41318765999078855,0.5546473572357387,0.12131512010563772,0.09400802665012487,0.18398713787238807,0.37289850571216315,0.3048546007082633,0.6173193750024892,0.1996551423140751,0.19338794053740005,0.5116722593385383,0.16697616162141227,0.4561627578879884,0.6437311539184769,0.007162516316199852,0.21979971945338772,0.22427629215101286,0.46869716144133844,0.5224160338128383,0.4745167059482507,0.44586664068345067,0.41050171637221333,0.4275126926231882,0.10475180112442461,0.2842623662991881,0.3290280932754379,0.34738204133570094,0.5685247325983755,0.09803694207798785,0.25203104287628775,0.1360878100077999,0.4306462935115254,0.31380774610351336,0.41184468818150094,0.5080910011804383,0.187120738760725,0.542560610952151,0.34201015409855073,0.5094339729897259,0.13295420911946287,0.3352952950521133,0.12758232188231244,0.13116358004041317,0.03267898069266284,0.03536492431123722,0.48123156499468844,0.14414564086352555,0.17369102066785014,0.4780979641063513,0.06670093319461312,0.5976224551329385,0.514805860226876,0.4100540591024507,0.1898066823793001,0.037603210660050124,0.006714859046437871,0.5282355783197513,0.2735185918248879,0.3809563365678885,0.33260935143353776,0.37737507840978796,0.2909772253456256,0.9038200276504893,0.03178366615313721,0.5134628884175885,0.2068176586302749,0.4830221940737388,0.1486222135611499,0.021935206218362646,0.061329045957462025,0.345591412256651,0.48839408131088824,0.3666313039354885,0.5054050575618632,0.03402195250195031,0.5497231272683512,0.4695924759808635,0.4288556644324757,0.547037183649776,0.2703849909365501,0.35185861403332597,0.2703849909365501,0.5380840382545262,0.1992074850443123,0.19294028326763768,0.32499917784757515,0.43557052347891356,0.07878767947819965,0.41587360360936365,0.1195244910265878,0.3787180502190755,0.045661041515775554,0.5152535174966388,0.45481978607870066,0.1674238188911752,0.3375335814009253,0.10117054296632522,0.1222104346451629,0.15802301622616255,0.26948967639702526,0.43333223713010116,0.40289154278625083,0.09579865572917523,0.3236562060382884,0.5192824329245007,0.5237590056221262,0.42079783357675116,0.5501707845381132,0.022830520757887385,0.40647280094435073,0.10027522842680026,0.5604669017426509,0.4548197860787008,0.4592963587763256,0.43377989439986325,0.20816063043956246,0.23099115119745034,0.2578505873832009,0,0.1020658575058504,0.3155983751825633,0.37916570748883816,0.1875683960304878,0.41453063180007543,0.5045097430223386,0.20726531590003838,0.47585967775753857,0.09221739757107517,0.10161820023608817,0.07654939312938813,0.49913785578518877,0.04028915427862456,0.49510894035732583,0.013429718092874854,0.383642280186463,0.4002055991676756,0.5076433439106762,0.18130119425381264,0.4015485709769636,0.49018471038993794,0.23904898205317532,0.038050867929812965,0.376032106600501,0.13787843908685038,0.49197533946898825,0.38856651015385046,0.08595019579440022,0.5094339729897266,0.34693438406593785,0.3097788306756506,0.5134628884175888,0.40110091370720047,0.47451670594825074,0.4995855130549509,0.5434559254916762,0.31559837518256295,0.5389793527940507,0.08863613941297555,0.24307789748103792,0.3267898069266255,0.5456942118404888,0.2045793722814625,0.46153464512513853,0.12355340645444968,0.18577776695143783,0.4678018469018129,0.538084038254526,0.03133600888337518,0.4127400027210262,0.13250655184970062,0.20457937228146283,0.20055045685360073,0.5112246020687758,0.2905295680758635,0.06535796138532485,0.482574536803976,0.24173492567175042,0.08192128036653745}'),
	(40, 0, '{-1.110223e-16,-1.110223e-16,-1.110223e-16,-1.110223e-16,-1.110223e-16,-1.110223e-16,0,-1.110223e-16,0,0,-1.110223e-16,0,-1.110223e-16,-1.110223e-16,-1.110223e-16,0,-1.110223e-16,-1.110223e-16,-1.110223e-16,-1.110223e-16,0,-1.110223e-16,-1.110223e-16,-1.110223e-16}', '{0,1,1,3,0,0,6,1,6,6,3,6,3,3,3,6,0,3,1,0,6,1,1,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	(41, 0, '{0.023841545,-0.0077025793,-0.056264527,0.017295921,-0.019633587,-0.096342504,0.020431327,-0.08088512,-0.032637272,-0.025292657,-0.057984,-0.0015157497,0.052602526,-0.033784058,-0.07042402,-0.028519541,-0.062016446,-0.03002627,-0.01654014,-0.00061309966,-0.037146397,0.00047457963,-0.039921075,-0.043310404,0.036439437,0.051642243,-0.021452902,-0.06514322,-0.023284826,0.013279779,-0.03295279,-0.028543174,-0.04980813,-0.065011665,0.020227036,-0.04549846,-0.0042560017,-0.032351896,-0.021488013,-0.021568868,-0.005692059,-0.007601188}', '{27,10,5,27,28,5,27,27,5,27,10,28,27,28,5,27,27,10,10,28,10,27,10,5,28,27,5,27,28,28,27,28,5,27,28,5,27,10,5,28,28,5}', '{1.9380885954134992,1.3177039108038615,1.9140461219479115,2.0275882184484506,1.9492759057730895,0,2.068349111459414,1.4905140281800535,1.5779796846371987,1.8146986940820573,0,2.1545918200792884,2.879328824399314,2.2394735924404476,1.7186195178575328,1.589067817083484,1.480126939531584,2.028233089968382,1.549129130139492,1.5549835020973302,1.7019005230561455,1.8747939027288194,0.9240173720901594,1.8124196489331537,2.1531116057458135,2.544890563380959,1.8174516643678165,0,0,2.4436163297963294,1.8457498753041177,1.30362934741374,1.307435492028001,0.8205718270590383,1.5885322297481785,1.7815175408740767,1.9098846961851372,1.547815767527457,1.9306366017778778,0.5824212302545863,1.121752895307059,2.3956911939877767}'),
	(43, 0, '{-0.067957915,0.049066104,-0.016079169,-0.05855544,-0.04246531,0.043807793,-0.04139336,-0.04395722,-0.033111002,0.05743821,-0.015927117,0.050825365,-0.05692445,0.035220858,-0.061668932,-0.006221607,-0.04209001,0.06063968,-0.03569274,-0.0005862377,-0.015626222,-0.0027383817,-0.061187588,0.054696344,-0.05946738,0.040067837,-0.05820782,0.030261016,-0.065481335,0.011463498,-0.06634161,0.014624461,-0.013065383,-0.03692681,-0.04040334,-0.0019060682,-0.018824907,-0.015286345,-0.049379777,0.032613482,-0.06306587,-0.01955005,-0.0537943,0.050441038,-0.05327159,0.060376894,-0.033853427,0.01722822,-0.049222913,0.00048697577,-0.04383239,0.026467325,-0.04420743,-0.003767616,-0.03452356,0.014347879,-0.014077649,0.024656268,-0.021044351,0.0072493474,-0.02120745,0.021374026,-0.036084827,0.006675314,-0.028044939,0.021942558,-0.06977742,-0.054021627,-0.056620464,0.026132997,-0.03592781,-0.036017902,-0.06975808,0.024656264,-0.06517097,0.0018980916,-0.027570385,0.05113241,-0.060922608,0.0049463436,-0.03989586,0.039422832,-0.026889205,-0.017957043,-0.044019926,0.04955052,-0.06302902,0.024698831,-0.068779185,0.011369711,-0.033571176,0.060737018,-0.033519942,0.038803566,-0.057456754,0.02220396,-0.050342362,0.041657083,-0.057433773,-0.006860072,-0.04522401,0.056430854,-0.060819868,-0.0003421429,-0.046610214,-0.024132477,-0.018041072,-0.004356223,-0.06978097,-0.0084317885,-0.009314664,0.013236884,-0.029491141,0.04296814,-0.06792662,0.004078113,-0.047987845,-0.019983064,-0.06763409,-0.012942976,-0.045864664,0.06059601,-0.024539974,0.024272947,-0.04401992,0.03470058,-0.05576763,0.057769105,-0.056243386,0.038976353,-0.019072087,0.032729078,-0.017477082,0.053765003,-0.04393956,0.048807178,-0.0337764,0.026633983,-0.047273807,0.03761222,-0.04284066,-0.0066636507,-0.036556754,-0.009315626,-0.024763018,-0.032797266,-0.015526827,0.06085404,-0.028451327,-0.02861658,-0.0650919,0.028650621,-0.042197227,0.052335665,-0.06912208,-0.017908625,-0.069250196,0.038176354,-0.06720146,-0.0042581176,-0.069762886,0.052833535,-0.0051313103,0.054752458,-0.06881033,-0.039351277,-0.05294594,0.010711862,-0.0504459,-0.018295595,-0.059380647,0.042999588,-0.042921074,0.015130392,-0.012058974,0.03729222,-0.01841154,0.018759364,-0.02719355,0.059176534,-0.04535758,0.058347177,-0.0444216,0.016182933,-0.061045304,0.016592883,-0.063277945,0.010570645,-0.0697912,-0.031989414,-0.025032219,0.040604033,-0.016767707,0.061107777,-0.0571336,0.02124242,-0.069517866,-0.0037185722,-0.028235866,-0.068407185,-0.00969649,0.005427614,-0.008438032,0.04362284,-0.065012306,0.034363706,-0.013195916,-0.01858554,-0.016628338,0.042237952,-0.06567809,0.008536026,-0.04679627,0.026509037,-0.06108606,-0.020319443,-0.0239431,0.04438727,-0.056761026,0.035405587,-0.04658365,0.043869235,-0.055958506,-0.007744204,-0.06968167,0.051526867,-0.03957575,0.013746941,-0.028788043,-0.04026955,-0.02211847,-0.041627944,-0.030029476,0.02990155,-0.043725245,-0.04183169,-0.040536992,-0.009021063,-0.021187034,0.051913265,-0.022139475,0.047444284,-0.012208433,0.028283764,-0.029005406,0.04878119,-0.054459903,-0.01562717,-0.05929363,0.055047307,-0.068794824,0.057795927,-0.03681961,0.061182998,-0.031543188,0.012212213,-0.014185286,0.008915963,-0.015427946,0.022203969,-0.011399224,0.060866937,-0.06254233,0.05913777,-0.06753222,0.02427294,-0.056124926,0.025755465,-0.010081519,-0.031899303,-0.03605863,0.04851923,-0.01643805,0.025334194,-0.03191995,0.04353001,-0.0617481,-0.026528625,-0.020459605,0.057941753,-0.06624394,0.017001629,-0.06310271,0.020538088,-0.056267064,0.0017037347,-0.057708785,0.059906527,-0.06955109,0.055210005,-0.048462152,0.049322307,-0.035249725,0.0058121006,-0.048934843,-0.028524404,-0.05005703,-0.05149816,-0.06976289,0.046468135,-0.052467275,-0.011719042,-0.031443037,0.0016551412,-0.01259583,0.00024326789,-0.02476302,0.046468146,-0.06899429,0.05780933,-0.016872806,-0.039728165,-0.06947589,0.04492749,-0.06636929,0.041657075,-0.051090613,0.061184637,-0.06373333,0.042077452,-0.023009576,0.024400903,-0.06904929,0.03856058,-0.06440548,0.010382187,-0.061045304,-0.0059269755,-0.041072085,0.051709693,-0.06962436,0.0048017767,-0.040323153,0.008488484,-0.040938236,0.019384764,-0.06389134,0.031368453,-0.045357585,0.034812436,-0.011144214,0.011978545,-0.06776193,-0.026061151,-0.031668577,0.028202048,-0.06569306,0.0072970623,-0.021909393,0.058803868,-0.00625694,-0.020895138,-0.027949762,-0.06580497,-0.06909586,0.061171494,-0.014309072,0.00029200743,-0.039255988,0.042333975,-0.04067073,0.03856059,-0.056196038,0.01216553,-0.04647725,0.057179715,-0.049588595,0.041034967,-0.044608954,0.042905185,-0.069773875,0.021505482,-0.0338277,-0.014115858,-0.06582671,-0.015529829,-0.056124922,0.059254557,-0.050445862,0.06066115,-0.045677956,0.01439398,-0.058477063,-0.019838825,-0.0056253513,0.015909052,-0.028355474,0.026007319,-0.06782046,0.04016884,-0.014016434,0.03387388,-0.010832485,-0.063466765,-0.06555259,-0.022328833,-0.0069890623,0.014716582,-0.040617224,0.035294842,-0.041205924,0.009579339,-0.06348409,0.010900063,-0.027783465,0.031759933,-0.031919945,0.0521812,-0.046211086,0.010570655,-0.0349899,0.039898977,-0.06591471,0.005619932,-0.0068872785,0.04501671,-0.027570376,0.04033672,-0.030944059,0.033646517,-0.039282594,-0.016842384,-0.017190842,0.014116996,-0.04903969,-0.049821183,-0.005542269,0.028447019,-0.06452325,-0.016890896,-0.03901642,-0.029031036,-0.017784836,0.0585395,-0.012387041,0.027956357,-0.028021168,0.0396275,-0.06979085,0.024486108,-0.037981063,0.05253225,-0.038034033,-0.056702957,-0.06920283,-0.0042581125,-0.05078169,0.06078183,-0.064996295,0.030539414,-0.06959662,-0.020703401,-0.012018504,-0.031267043,-0.04793505,0.027215015,-0.029272154,0.06103644,-0.06326726,0.025923468,-0.029053852,0.015863387,-0.052644,0.0027231337,-0.044468734,0.0604658,-0.06059235,0.019473856,-0.011309397,0.052357633,-0.029296413,0.052225478,-0.055719785,-0.038338266,-0.047061715,0.01066483,-0.040136136,0.01508447,-0.048198834,0.009721243,-0.06353785,0.03883817,-0.042009637,0.012492227,-0.037795786,0.0020438,-0.041795224,0.027504055,-0.038405206,-0.056702957,-0.04756508,-0.020655442,-0.0450102,0.059114933,-0.066313826,-0.067156,-0.010820202,0.050849143,-0.027029445,-0.048008736}', '{188,221,514,740,514,221,514,740,514,221,514,221,188,221,188,221,514,221,514,221,514,221,188,221,188,221,188,221,188,221,188,221,514,740,514,221,514,740,514,221,188,740,188,221,188,221,514,221,514,221,514,221,514,221,514,221,514,221,514,221,514,221,514,221,514,221,188,740,188,221,514,740,188,221,188,221,514,221,188,221,514,221,514,740,514,221,188,221,188,221,514,221,514,221,188,221,514,221,188,221,514,221,188,221,514,740,514,221,188,221,514,221,514,221,188,221,514,740,188,740,514,221,514,221,514,221,188,221,188,221,514,221,514,221,514,221,514,221,514,221,514,221,514,221,514,740,514,221,514,740,188,221,514,221,188,740,188,221,188,221,188,221,514,221,188,740,188,221,514,740,188,221,514,221,514,221,514,221,514,221,514,221,514,221,188,221,740,221,188,740,514,221,514,221,188,221,188,221,514,188,514,221,514,221,188,221,514,740,514,221,188,221,514,221,188,740,514,221,188,221,514,221,188,221,188,221,514,221,514,740,514,740,514,221,514,740,514,221,514,221,514,221,514,221,514,221,188,740,188,221,188,221,514,221,514,221,514,221,514,221,514,221,188,221,188,221,188,221,514,740,514,221,514,221,514,221,188,740,514,221,188,221,188,221,188,221,188,221,188,221,514,221,514,221,514,740,514,740,188,221,188,740,514,221,514,221,514,221,188,221,514,740,188,221,188,221,188,221,188,221,514,221,188,221,188,221,188,221,514,221,188,221,514,221,514,221,188,221,514,221,514,221,188,740,514,221,188,221,514,221,514,740,514,740,188,221,514,221,514,221,514,221,188,221,514,221,514,221,514,221,188,221,514,740,188,740,188,221,514,221,514,221,188,740,514,221,514,221,188,221,514,221,514,740,740,740,514,221,514,221,514,221,188,221,514,221,514,221,514,221,514,221,188,221,514,221,514,221,514,221,514,740,514,221,514,740,514,221,740,740,514,740,514,221,514,221,514,221,188,221,514,221,514,740,188,221,188,221,188,221,188,740,514,740,514,221,514,221,188,221,514,221,188,221,740,221,188,221,514,221,514,221,188,740,514,221,514,221,514,221,188,221,514,221,514,221,514,221,514,740,514,740,514,221,188,740,514,221,514,740}', '{0.15220347171925025,0.08236893763630038,0.10072288569656274,0.04789932786458729,0.41050171637221344,0.0008953145395247386,0.39259542558171345,0.24128726840198803,0.2515833856065257,0.270384990936551,0.10475180112442506,0.11415260378943826,0.4328845798603382,0.11415260378943759,0.33484763778235055,0.5282355783197509,0.4042345145955384,0.41811188995817616,0.29634911258277574,0.4767549922970631,0.11280963198015015,0.496451912166613,0.34559141225665063,0.19562622688621323,0.38229930837717546,0.05282355783197468,0.40781577275363795,0.17190039158879977,0.23815366751365014,0.36439301758667575,0.2117418885976628,0.3339523232428253,0.18667308149096273,0.31738900426161265,0.376032106600501,0.48884173858065105,0.032231323422899916,0.5259972919709386,0.5268926065104638,0.14504095540305006,0.3021686570896878,0.4866034522318381,0.4910800249294634,0.1069900874732379,0.5004808275944757,0.39841497008862614,0.2645654464296383,0.30843585886636304,0.5242066628918887,0.4669065323622881,0.43333223713010116,0.21353251767671266,0.4395994389067759,0.5058527148316259,0.27620453544346324,0.3366382668614004,0.15623238714711252,0.23278178027649987,0.018353948060262804,0.4042345145955383,0.021935206218362646,0.26680373277845015,0.30306397162921317,0.4096064018326879,0.1598136453052128,0.2609841882715379,0.0116390890138246,0.11594323286848726,0.43870412436725076,0.21711377583481262,0.30037802801063807,0.3267898069266255,0.018801605330024784,0.23278178027649987,0.2471068129089003,0.4539244715391759,0.15086049990996298,0.11997214829635072,0.351410956763563,0.4257220635441379,0.3675266184750132,0.061329045957462025,0.1378784390868506,0.5013761421340012,0.4364658380184384,0.09087442576178772,0.3030639716292129,0.23233412300673784,0.11191431744062491,0.3652883321262005,0.2596412164622508,0.6173193750024892,0.2587459019227256,0.06938687681318734,0.4225884626558008,0.2582982446529628,0.5434559254916762,0.03133600888337451,0.42303611992556317,0.5340551228266632,0.456610415157751,0.24039195386246326,0.3536492431123756,0.4745167059482507,0.4798885931854012,0.44362835433463826,0.051032928752924755,0.5112246020687761,0.009848459934774956,0.5483801554590636,0.32052260514995057,0.3473820413357003,0.18667308149096296,0.012982060823112151,0.15354644352853747,0.4337798943998632,0.5031667712130511,0.482574536803976,0.16563318981212516,0.5474848409195382,0.4673541896320512,0.6303014358256014,0.09176974030131291,0.23681069570436253,0.4364658380184384,0.12041980556611254,0.4548197860787008,0.28112876541085074,0.44586664068345067,0.06714859046437516,0.02641177891598745,0.1436979835937624,0.06491030411556253,0.17413867793761306,0.4351228662091512,0.07789236493867557,0.26322247462035064,0.2117418885976624,0.4910800249294638,0.08460722398511256,0.4167689181488885,0.5322644937476135,0.31112180248493826,0.5564379863147882,0.09624631299893793,0.3594687876192883,0.11549557559872525,0.43780880982772596,0.1674238188911754,0.40065325643743843,0.2493450992577127,0.1898066823793001,0.4060251436745883,0.1436979835937633,0.09132208303155048,0.5018237994037632,0.08102596582701244,0.0774447076689122,0.18219650879333754,0.5103292875292506,0.02014457713931267,0.15399410079830034,0.5604669017426509,0.19696919869550067,0.11012368836157493,0.2918725398851504,0.5063003721013883,0.37155553390287555,0.5452465545707265,0.49824254124566325,0.3840899374562257,0.012534403553349893,0.41811188995817605,0.3290280932754378,0.21890440491386265,0.08863613941297466,0.04207978335767493,0.29321551169443794,0.14369798359376285,0.7211758615873891,0.45884870150656343,0.30127334255016347,0.4431806970648762,0.3187319760709002,0.3487250131449879,0.3147030606430381,0.03894618246933779,0.3728985057121631,0,0.36752661847501295,0.10161820023608792,0.04566104151577477,0.08281659490606241,0.4709354477901515,0.42885566443247575,0.2681467045877377,0.059090759608650456,0.5054050575618632,0.1633949034633131,0.13026826550088827,0.30485460070826287,0.4212454908465132,0.35902113034952565,0.0035812581580998426,0.25158338560652543,0.1244487209939753,0.1826441660631004,0.49555659762708815,0.0863978530641627,0.023278178027649865,0.2323341230067379,0.3921477683119503,0.4830221940737388,0.21308486040694996,0.34782969860546303,0.4794409359156382,0.07968299401772527,0.00761017358596261,0.43601818074867565,0.11191431744062519,0.4794409359156385,0,0.4512385279206009,0.5421129536823885,0.038050867929812965,0.1275823218823131,0.36215473123786346,0.34245781136831277,0.17369102066785058,0.28202407995037543,0.04163212608791289,0.26725139004821297,0.19652154142573797,0.17592930701666254,0.4315416080510509,0.2650131036994006,0.3782703929493134,0.5537520426962131,0.021487548948600166,0.13519249546827572,0.04207978335767537,0.05506184418078797,0.21398017494647514,0.19383559780716275,0.17771993609571313,0.07744470766891287,0.47899327864587576,0.5228636910826008,0.38588056653527564,0.20413171501170058,0.11101900290110006,0.28202407995037615,0.3155983751825633,0.5537520426962139,0.22382863488125038,0.3572305012704752,0.15309878625877515,0.38856651015385035,0.11818151921729991,0.2582982446529628,0.24128726840198778,0.4391517816370136,0.3147030606430378,0.33260935143353865,0.16966210523998748,0.23681069570436253,0.4481049270322633,0.22114269126267527,0.2896342535363381,0.3684219330145378,0.3026163143594509,0.07296813497128807,0.0913220830315502,0.22561926396030008,0.23054349392768825,0.004924229967387506,0.3330570087033006,0.4207978335767505,0.005371887237150208,0.28694830991776366,0.21487548948600033,0.31067414521517545,0.30127334255016297,0.2753092209039376,0.4454189834136882,0.4557151006182255,0.4176642326884133,0.36976490482382607,0.05327121510173749,0.20816063043956334,0.5112246020687762,0.08684551033392518,0.28873893899681313,0.41766423268841324,0.5192824329245012,0.4015485709769633,0.5385316955242887,0.14996518537043757,0.02014457713931267,0.03939383973910049,0.5148058602268757,0.5586762726636006,0.22203800580220046,0.4561627578879882,0.20144577139312547,0.4691448187111005,0.09624631299893793,0.03939383973910049,0.09893225661751243,0.2824717372201382,0.08013065128748753,0.28784362445728773,0.061329045957462525,0.01566800444168792,0.21084657405813767,0.03133600888337451,0.5389793527940507,0.5533043854264512,0.2856053381084754,0.025516464376462267,0.06043373141793773,0.23546772389507498,0.09535099845941247,0.0725204777015247,0.26814670458773776,0.3746891347912128,0.3487250131449879,0.5255496347011758,0.3872235383445636,0.13116358004041317,0.046556356055300396,0.42706503535342544,0.37468913479121346,0.392595425581713,0.38498525199575084,0.2869483099177629,0.2815764226806127,0.15936598803545032,0.45884870150656343,0.1190768337568251,0.2502404137972378,0.35946878761928824,0.15712770168663806,0.42527440627437585,0.22606692123006322,0.1947309123466876,0.2318864657369752,0.40378685732577557,0.037155553390287865,0.31873197607090087,0.4772026495668258,0.474069048678488,0.15802301622616288,0.09893225661751306,0.09221739757107494,0.48391750861326366,0.1495175281006751,0.46869716144133833,0.3567828440007135,0.021935206218362202,0.3805086792981258,0.0725204777015247,0.44676195522297574,0.357678158540238,0.4776503068365886,0.2623271600808257,0.5304738646685636,0.039841497008862525,0.44631429795321365,0.013877375362637556,0.016115661711450013,0.2654607609691626,0.2641177891598758,0.5367410664452383,0.22785755030911276,0.5237590056221262,0.4481049270322633,0.717146946159527,0.5452465545707265,0.4199025190372263,0.46422058874371364,0.3361906095916377,0.4024438855164881,0.48391750861326355,0.5210730620035511,0.3214179196894753,0.1656331898121255,0.21845674764410017,0.1548894153378257,0.051480586022687236,0.15802301622616266,0.13026826550088755,0.2614318455413003,0.04297509789720045,0.0922173975710753,0.4606393305856131,0.43288457986033846,0.33305700870330046,0.37961336475860097,0.11325728924991263,0.389461824693376,0.3822993083771754,0.29187253988515044,0.3697649048238253,0.1548894153378253,0.15488941533782508,0.23054349392768825,0.14056438270542548,0.47317373413896346,0.3728985057121631,0.2842623662991881,0.05506184418078708,0.22517160669053765,0.4194548617674628,0.4387041243672507,0.017010976250975585,0.15086049990996298,0.049242299673874834,0.21308486040695063,0.13295420911946265,0.35723050127047595,0.5116722593385382,0.07207282043176266,0.3388765532102128,0.5210730620035511,0.1714527343190378,0.5273402637802262,0.1920449687281125,0.06670093319461305,0.5112246020687761,0.3527539285728509,0.3966243410095758,0.057300130529599924,0.30843585886636316,0.2081606304395629,0.1974168559652627,0.15936598803545032,0.05864310233888759,0.004028915427862656,0.23457240935555013,0.3352952950521133,0.14772689902162583,0.3361906095916385,0.07699705039915011,0.08460722398511239,0.5103292875292506,0.544351240031201,0.6128428023048638,0.2520310428762878,0.16876679070046263,0.05013761421340032,0.47585967775753824,0.2202473767231503,0.3746891347912128,0.5022714566735264,0.20547468682098735,0.18264416606310063,0.5819544506912513,0.2972444271223003,0.21935206218362502,0.17861525063523787,0.321865576959238,0.5116722593385383,0.4463142979532133,0.23546772389507506,0.4046821718653011,0.3585734730797631,0.28605299537823803,0.24442086929032514,0.14414564086352533,0.1830918233328631,0.1414596972449509,0.45571510061822557,0.3026163143594502,0.4874987667713635,0.37200319117263825,0.371555533902876,0.3294757505452006,0.506748029371151,0.38095633656788785,0.2905295680758629,0.06893921954342463,0.40289154278625083,0.35454455765190074,0.3321616941637757,0.45258149972988837,0.3993102846281509,0.2023410859326502,0.34245781136831344,0.07699705039915011,0.4960042548968513,0.47630733502730094,0.4530291569996512,0.7243094624757269,0.2126372031371876,0.13922141089613776,0.26187950281106276,0.11460026105920051,0.14056438270542526,0.19383559780716283}'),
	(43, 500, '{-0.011106355,0.0117446305,-0.026493853,0.017544858,-0.038034033,0.018893644,-0.03496394,-0.017424341,-0.06134923,0.05930012,-0.025212532,0.011416605,-0.0665901,-0.029993571,-0.020220675,0.038141266,-0.06450599,0.01731876,-0.06767867,0.013422515,-0.050652634,0.01691088,-0.0532466,0.018848885,-0.069638774,0.043869235,-0.06969214,0.0120720565,-0.026982686,-0.008628209,-0.035588346,0.03097484,-0.035197694,0.029137183,-0.0554799,-0.03243885,-0.015576445,0.05639886,-0.030152401,0.061097447,-0.038087033,-0.04097224,-0.019321386,-0.017084945,-0.0535367,-0.057229113,-0.005859693,-0.022424132,-0.046663374,0.06079055,-0.06615929,-0.023943277,-0.06979015,0.056039874,-0.029637525,0.0396955,-0.0544599,0.011931797,-0.03442021,-0.007056551,-0.055910874,-0.0046506207,-0.064013064,0.042493507,-0.012722504,0.033911705,-0.04107209,0.0452534,-0.03668811,0.054121774,-0.063394114,0.048519246,-0.059553917,-0.04105451,-0.043886,0.052769408,-0.06448929,0.0399666,-0.044983443,0.015726203,-0.01624935,-0.054846626,-0.041018546,0.046439793,-0.039069615,-0.005386873,-0.040884756,0.056635972,-0.030745333,0.014440125,-0.053620536,0.05193577,-0.055359483,-0.003963795,-0.03323857,-0.03131229,-0.040563736,0.05014819,-0.049744945,-0.0005862331,-0.020740584,0.0032076589,-0.062178254,0.04090283,-0.056172352,0.047224075,-0.06840627,0.0268004,-0.060131054,-0.057999507,-0.060341746,0.004078103,-0.051832788,-0.02151741,-0.03898979,-0.030176213,-0.043886002,-0.026388496,-0.06647896,0.005379525,-0.04948422,-0.008579111,-0.042626157,-0.012159881,-0.026032446,0.036862496,-0.029345052,-0.031448,-0.03618954,0.06073704,-0.066706754,0.028324632,-0.052644014,0.030698052,-0.055695876,0.06043319,-0.06978531,0.025881507,-0.011897733,-0.021469597,-0.052036393,-0.00034212874,-0.056243405,0.00657957,-0.057203043,0.035992883,-0.034989893,-0.0358003,-0.03869732,-0.01064056,-0.024852581,0.022811571,-0.06831383,0.004415999,-0.036714416,-0.027459823,-0.052845445,0.02889426,-0.05088476,0.059349455,-0.05276996,0.05180045,-0.037981063,0.03410044,-0.026540192,0.046039734,-0.06968199,-0.0201273,-0.027217042,0.030101476,-0.04650385,0.048147965,-0.0047238297,-0.0047487784,-0.058095004,0.028650627,-0.021930238,0.04432674,-0.049458127,0.020714555,-0.04069746,0.014762614,-0.059704684,-0.03943517,-0.00295291,0.041624572,-0.0057285693,0.027090814,-0.04679626,0.03230431,-0.021207461,0.039422825,-0.038591076,-0.001857143,-0.039842475,-0.017521262,-0.06970456,-0.008579105,-0.045997966,0.0046089655,-0.050626837,0.021022772,-0.03896318,0.021022772,-0.05003107,0.027792148,-0.06690165,0.0155431125,-0.043966357,0.03807105,-0.04278703,0.03477518,-0.05964016,-0.06359115,-0.048698697,0.0018009283,-0.013698494,-0.03496927,-0.016062213,0.05124924,-0.06782058,0.021110669,-0.0438324,-0.028385928,-0.06568816,0.05892531,-0.05221411,-0.015529823,-0.043081935,-0.008628211,-0.019225245,-0.028016122,-0.024964767,-0.009757392,-0.055767626,-0.02247174,-0.056877807,0.02696647,-0.06572292,0.05703224,-0.06131273,0.05017272,-0.036819603,0.009910265,-0.04852282,-0.027180986,-0.048067,0.05517404,-0.046370815,0.037006125,-0.06895839,0.048729,-0.047750164,0.041001964,-0.053570792,0.042936698,-0.059402365,0.0076789535,-0.04825152,0.02941967,-0.041929215,-0.0020528834,-0.06545074,-0.06323558,-0.040403347,0.052047756,-0.05374469,-0.029856458,-0.024251532,0.06123945,-0.061126743,0.017092308,-0.0485936,0.0075835376,-0.054704506,-0.018150538,-0.050342336,0.01650188,-0.0510906,0.049423996,-0.0113478,0.015359819,-0.050471745,0.027297677,-0.045517806,0.03443873,-0.06710319,0.00038951216,-0.05114199,0.0459533,-0.042599365,0.051777802,-0.030472986,0.05490076,-0.052669212,0.058045704,-0.06943452,-0.019983089,-0.06535831,0.03782448}', '{514,221,514,221,514,221,514,740,188,221,514,221,740,740,514,221,188,221,188,221,188,221,188,221,188,221,188,221,514,221,514,221,514,221,188,740,514,221,514,221,514,740,514,740,740,740,514,740,514,221,188,740,188,221,514,221,188,221,514,221,188,221,188,221,514,221,514,221,514,221,188,221,188,740,514,221,188,221,514,221,514,740,514,221,514,221,514,221,514,221,188,221,188,221,514,740,514,221,514,221,514,221,188,221,188,221,188,221,188,740,188,221,188,740,514,740,514,740,188,221,514,221,514,740,514,221,514,740,514,221,188,221,188,221,188,221,188,221,514,740,188,221,188,221,188,221,514,740,514,221,514,221,188,221,514,740,188,221,188,221,188,221,514,221,514,221,188,740,514,221,514,221,514,221,188,221,514,221,514,221,514,221,188,740,514,221,514,221,514,221,514,221,514,221,514,740,188,221,514,221,188,221,514,221,514,221,188,221,514,221,514,221,188,740,514,221,514,740,514,221,188,221,514,740,740,221,188,740,514,221,514,740,514,221,188,740,188,221,188,221,740,221,514,221,740,740,514,221,514,221,188,221,514,221,188,221,188,221,514,221,514,221,188,740,514,221,188,740,514,221,188,221,514,221,188,740,514,221,188,221,514,221,514,221,514,221,188,221,188,221,514,221,514,221,188,221,188,740,188,221}', '{0.2515833856065255,0.36170707396810065,0.130268265500888,0.30530225797802524,0.3361906095916385,0.2918725398851504,0.28381470902942585,0.5063003721013887,0.34201015409855046,0.33977186774973833,0.10519945839418776,0.3648406748564378,0.12131512010563811,0.3872235383445629,0,0.07789236493867491,0.26546076096916266,0.30754054432683764,0.16384256073307518,0.3455914122566506,0.5465895263800133,0.3115694597547003,0.5009284848642384,0.2923201971549131,0.04207978335767498,0,0.03626023885076268,0.35857347307976273,0.13966906816590052,0.5501707845381132,0.2945584835037258,0.16384256073307513,0.2878436244572884,0.1844347951421499,0.4601916733158507,0.3630500457773882,0.11415260378943759,0.23949663932293852,0.1987598277745506,0.46914481871110114,0.33708592413116323,0.2744139063644128,0.02059223440907476,0.5094339729897258,0.12265809191492502,0.06893921954342477,0.5040620857525759,0.4597440160460883,0.4807839077249261,0.611947487765339,0.2175614331045751,0.4454189834136885,0.005371887237150208,0.2296481793881635,0.18935902510953806,0.05774778779936218,0.47899327864587576,0.3599164448890503,0.2744139063644131,0.5358457519057135,0.4521338424601257,0.5139105456873505,0.2784428217922755,0.0196969198695498,0.1974168559652627,0.12982060823112485,0.3872235383445636,0.020592234409075427,0.31336008883375066,0.18219650879333837,0.29411082623396284,0.07296813497128807,0.38050867929812543,0.273518591824888,0.434227551669626,0.15265112898901334,0.26590841823892547,0.05416652964126234,0.4525814997298887,0.32320854876852556,0.09624631299893771,0.10430414385466263,0.3863282238050384,0.03894618246933779,0.3536492431123759,0.5206254047337883,0.384089937456226,0.2462114983693755,0.20950360224885078,0.33574295232187557,0.49421362581780065,0.13564015273803798,0.4624299596646633,0.5076433439106754,0.2538216719553381,0.3742414775214507,0.3787180502190758,0.10161820023608814,0.5331598082871387,0.4767549922970631,0.011639089013825155,0.44183772525558795,0.3232085487685256,0.041632126087912225,0.4472096124927382,0.0514805860226879,0.13161123731017516,0.2099512595186127,0.3684219330145381,0.05685247325983744,0.363945360316913,0.4337798943998632,0.5259972919709384,0.4682495041715756,0.35230627130308845,0.38543290926551327,0.434227551669626,0.42214080538603804,0.20726531590003772,0.4216931481162759,0.5286832355895137,0.5497231272683512,0.41318765999078855,0.5546473572357387,0.12131512010563772,0.09400802665012487,0.18398713787238807,0.37289850571216315,0.3048546007082633,0.6173193750024892,0.1996551423140751,0.19338794053740005,0.5116722593385383,0.16697616162141227,0.4561627578879884,0.6437311539184769,0.007162516316199852,0.21979971945338772,0.22427629215101286,0.46869716144133844,0.5224160338128383,0.4745167059482507,0.44586664068345067,0.41050171637221333,0.4275126926231882,0.10475180112442461,0.2842623662991881,0.3290280932754379,0.34738204133570094,0.5685247325983755,0.09803694207798785,0.25203104287628775,0.1360878100077999,0.4306462935115254,0.31380774610351336,0.41184468818150094,0.5080910011804383,0.187120738760725,0.542560610952151,0.34201015409855073,0.5094339729897259,0.13295420911946287,0.3352952950521133,0.12758232188231244,0.13116358004041317,0.03267898069266284,0.03536492431123722,0.48123156499468844,0.14414564086352555,0.17369102066785014,0.4780979641063513,0.06670093319461312,0.5976224551329385,0.514805860226876,0.4100540591024507,0.1898066823793001,0.037603210660050124,0.006714859046437871,0.5282355783197513,0.2735185918248879,0.3809563365678885,0.33260935143353776,0.37737507840978796,0.2909772253456256,0.9038200276504893,0.03178366615313721,0.5134628884175885,0.2068176586302749,0.4830221940737388,0.1486222135611499,0.021935206218362646,0.061329045957462025,0.345591412256651,0.48839408131088824,0.3666313039354885,0.5054050575618632,0.03402195250195031,0.5497231272683512,0.4695924759808635,0.4288556644324757,0.547037183649776,0.2703849909365501,0.35185861403332597,0.2703849909365501,0.5380840382545262,0.1992074850443123,0.19294028326763768,0.32499917784757515,0.43557052347891356,0.07878767947819965,0.41587360360936365,0.1195244910265878,0.3787180502190755,0.045661041515775554,0.5152535174966388,0.45481978607870066,0.1674238188911752,0.3375335814009253,0.10117054296632522,0.1222104346451629,0.15802301622616255,0.26948967639702526,0.43333223713010116,0.40289154278625083,0.09579865572917523,0.3236562060382884,0.5192824329245007,0.5237590056221262,0.42079783357675116,0.5501707845381132,0.022830520757887385,0.40647280094435073,0.10027522842680026,0.5604669017426509,0.4548197860787008,0.4592963587763256,0.43377989439986325,0.20816063043956246,0.23099115119745034,0.2578505873832009,0,0.1020658575058504,0.3155983751825633,0.37916570748883816,0.1875683960304878,0.41453063180007543,0.5045097430223386,0.20726531590003838,0.47585967775753857,0.09221739757107517,0.10161820023608817,0.07654939312938813,0.49913785578518877,0.04028915427862456,0.49510894035732583,0.013429718092874854,0.383642280186463,0.4002055991676756,0.5076433439106762,0.18130119425381264,0.4015485709769636,0.49018471038993794,0.23904898205317532,0.038050867929812965,0.376032106600501,0.13787843908685038,0.49197533946898825,0.38856651015385046,0.08595019579440022,0.5094339729897266,0.34693438406593785,0.3097788306756506,0.5134628884175888,0.40110091370720047,0.47451670594825074,0.4995855130549509,0.5434559254916762,0.31559837518256295,0.5389793527940507,0.08863613941297555,0.24307789748103792,0.3267898069266255,0.5456942118404888,0.2045793722814625,0.46153464512513853,0.12355340645444968,0.18577776695143783,0.4678018469018129,0.538084038254526,0.03133600888337518,0.4127400027210262,0.13250655184970062,0.20457937228146283,0.20055045685360073,0.5112246020687758,0.2905295680758635,0.06535796138532485,0.482574536803976,0.24173492567175042,0.08192128036653745}');
INSERT INTO store.shards (job_id, pass_id, first_tile, end_tile, worker, backend, sums) VALUES
	(40, 2, 1, 2, NULL, NULL, NULL),
	(41, 2, 0, 1, NULL, NULL, NULL),
	(39, 2, 2, 3, 'vm-12925-pnst', 'cpu', '\x20030000000000889b6d3340000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100000000000100b2e53e3f5a360a25253f4c36e267753f78362965703f7a36a2eb663f7136011f753f7b363f386e3f7536ec277e3f7f360f13693f7336e5b7703f7a3692fa693f7236dcd1523f6b362915173f3e36ce54713f7a36483b693f723683056a3f77366bfa623f6f367e69643f74361d4d7c3f7936d61e783f7d36610a6a3f72365afa573f6e3683075f3f6e36baac4e3f693671a14b3f613678ec473f65360adb6b3f7436566f3e3f5e360000803f7a36aea47e3f7f36b22b7a3f7a36424a613f7336');
INSERT INTO store.sweeps (id, dataset_id, scale) OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 'standard'),
	(2, 2, 'pixel'),
	(3, 3, 'unit'),
	(4, 4, 'pixel'),
	(5, 5, 'standard'),
	(6, 6, 'standard'),
	(7, 6, 'standard'),
	(8, 6, 'none'),
	(9, 6, 'standard'),
	(10, 6, 'standard'),
	(11, 6, 'standard'),
	(12, 6, 'standard'),
	(13, 6, 'standard'),
	(14, 6, 'standard'),
	(15, 6, 'learned'),
	(16, 6, 'learned'),
	(17, 6, 'standard'),
	(18, 6, 'standard'),
	(19, 6, 'learned'),
	(20, 8, 'standard'),
	(21, 6, 'standard'),
	(22, 10, 'standard'),
	(23, 10, 'learned'),
	(24, 11, 'standard'),
	(25, 12, 'standard'),
	(26, 6, 'standard'),
	(27, 1, 'standard'),
	(28, 11, 'standard'),
	(29, 11, 'standard'),
	(30, 2, 'pixel'),
	(31, 1, 'standard'),
	(32, 6, 'standard'),
	(33, 6, 'learned');
INSERT INTO store.thumbnails (dataset_id, row_index, picture) VALUES
	(4, 0, '\x89504e470d0a1a0a0000000d494844520000003000000028080200000037e5ee2600000059494441547801ecd5b10d80300c055140cce1393d91e76403d2fcc2c5cb2f235957ddbddd7d9ddeccfcfe27f7248f25060810204080b603dd5595307e6cd2211dd2211dd2b13d1d4ccdd44ccdd44ccdd44ccdd44cbdccd4df000ef704061e74373b0000000049454e44ae426082'),
	(4, 1, '\x89504e470d0a1a0a0000000d4948445200000030000000300802000000d8606ed00000006d494441547801ecd7310ac4300c44d1dde073e8603aa0ce99c66d708a8065789ed6c5c0872f6644c4afd3bbda34995148218514da5d684c1fbd4e662eff56d5eacb63889118899118778b91878ef3d0dfeab03aac0eabc3ea68be3a1cd7e38e2b6490410619649041f631b27b0017d204180e12f2f40000000049454e44ae426082'),
	(4, 2, '\x89504e470d0a1a0a0000000d49484452000000300000002c0802000000ac74ac300000006a494441547801ecd6bd0d04210c44e1bb1505ba5497e1b236218270037ef4311991a567bd71abaadf4eefd966921e031d3750ebe8a664e6f4372622c6afcfb143c7ed1064904106d96a647f079a03edb6034db92a57e5aa5c57972b0ff1100ff1100ff1100fddeea17700df87080cc6a2da740000000049454e44ae426082'),
	(4, 3, '\x89504e470d0a1a0a0000000d494844520000003000000034080200000043f12cc600000069494441547801ecd7b10980400c8651951b30a3668c8c65737d1045523cd3caf1753f6f55d531e9bbc694ec13244890204182047d1cb4f6c8bebecc6cdf8888ee176b6fedadbdb5b7f6d6fee9da9f288dd2288dd2288dd2288dd2ff529a5cc9955cc9955ca7cbf51e00a4ef081c66f25a8d0000000049454e44ae426082');
INSERT INTO store.trials (run_id, row_count, curve, truths, answers, counts, notes) VALUES
	(31, 18, '{0.3333333333333333,0.3333333333333333,0.5555555555555556,0.7222222222222222}', '{finch,finch,robin,robin,wren,wren}', '{finch,robin,robin,wren,robin,wren}', '{3,3,5,1,1,5}', NULL),
	(32, 18, '{0.3333333333333333,0.3333333333333333,0.4444444444444444,0.6666666666666666}', '{finch,finch,robin,robin,wren}', '{finch,robin,robin,wren,wren}', '{2,4,4,2,6}', NULL),
	(36, 4, '{0.25,0.25,0.75,1}', '{finch,robin,wren}', '{finch,robin,wren}', '{2,1,1}', '{"In 1 row, column \"colour\" has a value that the training data lacks, which is equally far from all that it has."}');
INSERT INTO store.two_sample_columns (test_id, rank, name, condition, a_share, b_share, p_value) VALUES
	(1, 1, 'length', 'is above 17.11', 0, 0.16666666666666666, 1),
	(1, 2, 'price', 'is above 38.01', 0, 0.16666666666666666, 1),
	(1, 3, 'width', 'is above 6.25', 0.14285714285714285, 0, 1),
	(1, 4, 'noise', 'is above 0.86', 0.2619047619047619, 0.05555555555555555, 1),
	(1, 5, 'colour', 'is red', 0.3333333333333333, 0.2777777777777778, 1),
	(2, 1, 'length', 'is above 17.11', 0, 0.16666666666666666, 1),
	(2, 2, 'price', 'is above 38.01', 0, 0.16666666666666666, 1),
	(2, 3, 'width', 'is above 6.25', 0.14285714285714285, 0, 1),
	(2, 4, 'noise', 'is above 0.86', 0.2619047619047619, 0.05555555555555555, 1),
	(2, 5, 'colour', 'is red', 0.3333333333333333, 0.2777777777777778, 1);
INSERT INTO store.two_sample_permutations (test_id, mmd2s) VALUES
	(1, '{0.036057147800795386,-0.003061927987983104,-0.01429196517588549,-0.003097958807297907,-0.015781189992425615,0.002296599311315539,-0.02547595420370974,0.007622389211145331,-0.0138866326739302,0.025871630743257157,-0.0029952940184478916,-0.021063339957010152,-0.010452898994230742,0.07598506425191953,-0.02146332498305603,-0.005078857677289994,-0.007015784547114823,0.01686663667912036,-0.0100286911682137,-0.0011857600025610981,-0.0012884090143896465,-0.009885362988763191,0.060252495728272626,0.0011878693734437284,-0.00015822043204982705,0.011844007397511014,0.0028224456723193736,0.009070446199527682,0.020944869824689683,-0.008633962380809601,0.03056979607640975,-0.009645875732628095,0.007092091914817855,0.02473520535219831,-0.025903599685184187,0.0026863755900945474,-0.014102318945178771,-0.0023155584840317545,-0.006722085336543948,-0.012268902069405563,0.005782815159232513,-0.0031784884885295295,-0.004817437558399584,-0.007989447137918493,-0.0032038235818570016,-0.012126465972398082,0.03003630827126491,-0.020873471993749115,0.0007892098574537876,0.055025000489150155,0.0006005885458373328,-0.01821916967418402,0.007041039982976338,-0.007293500994327129,-0.007437487430619116,-0.0021054408072511688,-0.016781263076775632,0.0012291796753121087,-0.017765590480215865,-0.0026686063108392055,0.0330715440493361,-0.010164001737687833,-0.013343310311888956,-0.006989920803441629,0.0073517821940991546,0.058218105521299135,0.00180573527843908,0.0027404858347983563,-0.007283259758676275,-0.010624112298165844,-0.014698314695072323,-0.01147165271259687,-0.016230760247928577,0.001523055449705879,-0.006685623892640491,-0.021560060041150964,0.010691527752630936,-0.014382813269365302,-0.0016100376372258918,-0.01395073383088441,0.011995460662890478,-0.011725804109465443,-0.02000199626283794,-0.024870933410281237,-0.007851950529988327,-0.0016832198715015512,0.004849013573357652,-0.01060970857171939,-0.008910768459183371,0.0016275628131250386,0.040364305046204585,-0.0018278027112366146,-0.018329767555159693,0.01096523779744718,-0.0079381627686399,-0.0042492351806684425,-0.015003668639611334,-0.0021372025674637474,-0.014250084311786981}'),
	(2, '{-0.004422483548425782,-0.0006816269757178306,-0.014183250861953378,0.010758677063238076,0.02428665730461177,-0.010045983252410573,-0.018429326287887404,-0.01352877572694533,-0.013045918011862057,0.042254979787646696,-0.008630758619275536,0.013401469578529057,0.023119117171390147,0.013945749026477161,-0.007204997525312895,-0.013638978274740365,-0.017140299779730528,0.005495389849150101,-0.017077308727103557,-0.025403462035508917,0.004366233607240533,-0.011481737073915532,-0.017075625764735647,-0.011235202721531001,0.013508453694047184,-0.005402009344878778,0.005414672525476005,-0.004689233337348941,-0.0002976379005917851,0.0016511690129483725,0.009166221033415356,-0.0060440065644776775,-0.004504736475486104,-0.01529544910167946,0.0221156111032893,-0.0178038885605305,-0.014318496694918359,0.016850706757856493,0.001008798136888478,0.017344684736949834,0.003051354754375013,0.013909844850460984,-0.007439231487148423,-0.0038172845894459684,0.04490870919578027,0.007782838166809358,-0.005394005349591113,-0.00787950125528114,-0.0030363051324459045}'),
	(3, '{-0.009019237877142539,0.0013753377427956348,-0.017835927431029575,0.008027815457546383,0.025961378156536652,0.006448665803128861,-0.0014861983181251315,-0.0036674460979422285,0.01579489581512683,0.01973709072729557,0.01449469108172119,0.030483404343778497,0.02137326802870243,0.007829702111205483,-0.020351818414649392,0.01005035307672264,-0.030074743158889694,0.006696883024591482,-0.022778195413676094}');
INSERT INTO store.two_sample_sides (test_id, side, typical_rows, typical_witnesses, witnesses) VALUES
	(1, 'A', '{36,25,6,0,12,27,3,9,21,18}', '{0.09299585786501935,0.09142620128639428,0.08857962435513916,0.08839013283615449,0.0804868014197117,0.07666063743434992,0.07502959724593794,0.07497986529648887,0.06821314591405436,0.06519537687797095}', '{0.088390134,0.057311144,-0.02270146,0.0750296,0.01662249,-0.05542433,0.088579625,0.04394793,-0.06740179,0.074979864,0.033621926,-0.008123456,0.080486804,0.0035073322,0.00965673,0.048793904,0.06408347,0.013171619,0.065195374,-0.0072665955,0.023205172,0.06821314,0.051622815,-0.022091113,0.05341711,0.0914262,-0.0515904,0.07666064,0.009037918,-0.042069595,0.04532426,-0.02666824,-0.06490416,0.056415096,0.03737888,-0.036214914,0.09299586,-0.020029629,-0.05473038,0.0056902524,0.04246239,-0.00071957853}'),
	(1, 'B', '{11,17,5,14,8,7,13,15,4,3}', '{-0.11370003494724495,-0.10835902686094853,-0.07172404693678325,-0.0671290988285087,-0.06550997344128717,-0.04820489106045578,-0.04387550334525714,-0.025069489124326605,-0.013809516262541233,-0.006044316775623004}', '{0.045005925,-0.004422875,0.034133222,-0.0060443166,-0.013809516,-0.07172405,0.08253416,-0.04820489,-0.065509975,0.01947635,0.023394184,-0.11370003,0.07415523,-0.043875504,-0.0671291,-0.025069488,0.0636826,-0.108359024}'),
	(2, 'A', '{0,9,27,1,22,33,25,21,6,18}', '{0.0897877716917565,0.08875165296466742,0.08342707397415688,0.07367521000931682,0.07272160344882511,0.07099382286015271,0.06990091210810301,0.069596127162808,0.0681565969146331,0.06621633098571844}', '{0.089787774,0.07367521,0.0068833204,0.06555515,0.029985948,-0.020837726,0.0681566,0.0627168,-0.04877777,0.08875165,0.057444572,0.0049944064,0.06292788,0.016108872,0.037234385,0.049041852,0.060799424,0.043448936,0.066216335,-0.0014555247,0.04865449,0.06959613,0.0727216,0.002591739,0.06043199,0.069900915,-0.04306929,0.08342707,0.011378687,-0.0368957,0.056604337,-0.025593111,-0.046230853,0.070993826,0.04753634,-0.021073282,0.06549097,-0.00594007,-0.045016184,0.004239774,0.046922907,0.024349947}'),
	(2, 'B', '{11,17,5,14,8,13,15,7,3,4}', '{-0.0989959332548781,-0.09041988689993785,-0.0745853533303712,-0.06641481813024647,-0.049964828110588666,-0.039816130367568925,-0.03421376028880463,-0.03266364142545597,-0.011948741358486559,-0.0027458816098512306}', '{0.03514657,0.005093098,0.031346872,-0.011948741,-0.0027458817,-0.074585356,0.060380373,-0.03266364,-0.049964827,0.021842731,0.017190166,-0.09899593,0.045370124,-0.03981613,-0.06641482,-0.03421376,0.04798731,-0.09041989}'),
	(3, 'A', NULL, NULL, '{0,0,0,1.110223e-16,0,0,0,0,0,0,0,0}'),
	(3, 'B', NULL, NULL, '{0,0,0,-1.110223e-16,0,0,0,0,0,0,0,0}');
INSERT INTO store.two_samples (kind, id, dataset_id, status, job_id, rescues, error, created_at, started_at, finished_at, b_dataset_id, kernel, gamma_asked, gamma_relative, scale, permutations, seed, backend_asked, gamma, mmd2, p_value, backend, device, version, seconds, fallback, notes) OVERRIDING SYSTEM VALUE VALUES
	('test', 1, 6, 'done', NULL, 0, NULL, '2027-01-10 08:15:50.969521+00', '2027-01-10 08:15:51.011727+00', '2027-01-10 08:15:51.027646+00', 7, 'rbf', 1, true, 'standard', 99, 0, 'auto', 0.06428704316715658, 0.0014597655257735879, 0.32, 'cpu', 'avx2 × 2', 'devel', 0.001379709, NULL, NULL),
	('test', 2, 6, 'done', NULL, 0, NULL, '2027-01-10 08:15:51.364118+00', '2027-01-10 08:15:51.409432+00', '2027-01-10 08:15:51.414406+00', 7, 'laplacian', 0.1, false, 'none', 49, 3, 'auto', 0.1, -0.0025679129367630997, 0.46, 'cpu', 'avx2 × 2', 'devel', 0.00096508, NULL, NULL),
	('test', 3, 2, 'done', NULL, 0, NULL, '2027-01-10 08:15:51.622544+00', '2027-01-10 08:15:51.664008+00', '2027-01-10 08:15:51.683395+00', 2, 'rbf', 1, true, 'pixel', 19, 0, 'auto', 0.045458740032633824, -0.06554401024457715, 1, 'cpu', 'avx2 × 2', 'devel', 0.00082108, NULL, NULL),
	('test', 4, 6, 'failed', NULL, 0, 'the cuda back end failed: the GPU helper mmdcritic-gpu is not installed: docs/gpu.md says how to build it', '2027-01-10 08:15:53.838536+00', '2027-01-10 08:15:53.850845+00', '2027-01-10 08:15:53.856816+00', 7, 'rbf', 1, true, 'standard', 999, 0, 'cuda', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('test', 5, 7, 'cancelled', NULL, 0, NULL, '2027-01-10 08:15:57.793902+00', NULL, '2027-01-10 08:15:57.958992+00', 6, 'rbf', 1, true, 'standard', 999, 0, 'auto', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('test', 6, 6, 'queued', 47, 0, NULL, '2027-01-10 08:15:58.196784+00', NULL, NULL, 7, 'rbf', 1, true, 'standard', 99, 0, 'auto', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO store.workers (name, processor, memory_bytes, version, started_at, seen_at) VALUES
	('vm-12925-pnst', 'avx2, 2 threads', 25272467456, 'devel', '2027-01-10 08:15:54.999739+00', '2027-01-10 08:15:54.999739+00');
SELECT pg_catalog.setval('store.datasets_id_seq', 12, true);
SELECT pg_catalog.setval('store.goose_db_version_id_seq', 10, true);
SELECT pg_catalog.setval('store.maps_id_seq', 5, true);
SELECT pg_catalog.setval('store.passes_id_seq', 2, true);
SELECT pg_catalog.setval('store.predictions_id_seq', 6, true);
SELECT pg_catalog.setval('store.river_job_id_seq', 48, true);
SELECT pg_catalog.setval('store.river_notification_id_seq', 1, false);
SELECT pg_catalog.setval('store.runs_id_seq', 51, true);
SELECT pg_catalog.setval('store.sweeps_id_seq', 33, true);
SELECT pg_catalog.setval('store.two_samples_id_seq', 6, true);
ALTER TABLE ONLY store.criticisms
    ADD CONSTRAINT criticisms_pkey PRIMARY KEY (run_id, rank);
ALTER TABLE ONLY store.criticisms
    ADD CONSTRAINT criticisms_run_id_row_index_key UNIQUE (run_id, row_index);
ALTER TABLE ONLY store.dataset_chunks
    ADD CONSTRAINT dataset_chunks_pkey PRIMARY KEY (dataset_id, first_row);
ALTER TABLE ONLY store.dataset_columns
    ADD CONSTRAINT dataset_columns_pkey PRIMARY KEY (dataset_id, ordinal);
ALTER TABLE ONLY store.datasets
    ADD CONSTRAINT datasets_name_key UNIQUE (name);
ALTER TABLE ONLY store.datasets
    ADD CONSTRAINT datasets_pkey PRIMARY KEY (id);
ALTER TABLE ONLY store.goose_db_version
    ADD CONSTRAINT goose_db_version_pkey PRIMARY KEY (id);
ALTER TABLE ONLY store.histograms
    ADD CONSTRAINT histograms_pkey PRIMARY KEY (run_id);
ALTER TABLE ONLY store.kernel_sums
    ADD CONSTRAINT kernel_sums_pkey PRIMARY KEY (dataset_id, digest, kernel, gamma);
ALTER TABLE ONLY store.maps
    ADD CONSTRAINT maps_pkey PRIMARY KEY (id);
ALTER TABLE ONLY store.passes
    ADD CONSTRAINT passes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY store.prediction_chunks
    ADD CONSTRAINT prediction_chunks_pkey PRIMARY KEY (predictions_id, first_row);
ALTER TABLE ONLY store.predictions
    ADD CONSTRAINT predictions_dataset_id_name_key UNIQUE (dataset_id, name);
ALTER TABLE ONLY store.predictions
    ADD CONSTRAINT predictions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY store.progress
    ADD CONSTRAINT progress_pkey PRIMARY KEY (job_id);
ALTER TABLE ONLY store.prototypes
    ADD CONSTRAINT prototypes_pkey PRIMARY KEY (run_id, rank);
ALTER TABLE ONLY store.prototypes
    ADD CONSTRAINT prototypes_run_id_row_index_key UNIQUE (run_id, row_index);
ALTER TABLE ONLY store.reader
    ADD CONSTRAINT reader_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY store.river_job
    ADD CONSTRAINT river_job_pkey PRIMARY KEY (id);
ALTER TABLE ONLY store.river_leader
    ADD CONSTRAINT river_leader_pkey PRIMARY KEY (name);
ALTER TABLE ONLY store.river_migration
    ADD CONSTRAINT river_migration_pkey1 PRIMARY KEY (line, version);
ALTER TABLE ONLY store.river_notification
    ADD CONSTRAINT river_notification_pkey PRIMARY KEY (id);
ALTER TABLE ONLY store.river_queue
    ADD CONSTRAINT river_queue_pkey PRIMARY KEY (name);
ALTER TABLE ONLY store.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY store.scalers
    ADD CONSTRAINT scalers_pkey PRIMARY KEY (dataset_id, scale, variant);
ALTER TABLE ONLY store.score_chunks
    ADD CONSTRAINT score_chunks_pkey PRIMARY KEY (run_id, first_row);
ALTER TABLE ONLY store.shards
    ADD CONSTRAINT shards_pass_id_first_tile_key UNIQUE (pass_id, first_tile);
ALTER TABLE ONLY store.shards
    ADD CONSTRAINT shards_pkey PRIMARY KEY (job_id);
ALTER TABLE ONLY store.sweeps
    ADD CONSTRAINT sweeps_dataset_id_scale_id_key UNIQUE (dataset_id, scale, id);
ALTER TABLE ONLY store.sweeps
    ADD CONSTRAINT sweeps_pkey PRIMARY KEY (id);
ALTER TABLE ONLY store.thumbnails
    ADD CONSTRAINT thumbnails_pkey PRIMARY KEY (dataset_id, row_index);
ALTER TABLE ONLY store.trials
    ADD CONSTRAINT trials_pkey PRIMARY KEY (run_id);
ALTER TABLE ONLY store.two_sample_columns
    ADD CONSTRAINT two_sample_columns_pkey PRIMARY KEY (test_id, rank);
ALTER TABLE ONLY store.two_sample_permutations
    ADD CONSTRAINT two_sample_permutations_pkey PRIMARY KEY (test_id);
ALTER TABLE ONLY store.two_sample_sides
    ADD CONSTRAINT two_sample_sides_pkey PRIMARY KEY (test_id, side);
ALTER TABLE ONLY store.two_samples
    ADD CONSTRAINT two_samples_pkey PRIMARY KEY (id);
ALTER TABLE ONLY store.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (name);
CREATE INDEX criticisms_nearest ON store.criticisms USING btree (run_id, nearest_row);
CREATE INDEX datasets_content ON store.datasets USING btree (content_hash);
CREATE INDEX maps_job ON store.maps USING btree (job_id) WHERE (job_id IS NOT NULL);
CREATE UNIQUE INDEX maps_key ON store.maps USING btree (dataset_id, COALESCE(pooled_with, (0)::bigint), scale, variant, seed);
CREATE INDEX maps_pooled ON store.maps USING btree (pooled_with) WHERE (pooled_with IS NOT NULL);
CREATE INDEX river_job_args_index ON store.river_job USING gin (args);
CREATE INDEX river_job_kind ON store.river_job USING btree (kind);
CREATE INDEX river_job_metadata_index ON store.river_job USING gin (metadata);
CREATE INDEX river_job_prioritized_fetching_index ON store.river_job USING btree (state, queue, priority, scheduled_at, id);
CREATE INDEX river_job_state_and_finalized_at_index ON store.river_job USING btree (state, finalized_at) WHERE (finalized_at IS NOT NULL);
CREATE UNIQUE INDEX river_job_unique_idx ON store.river_job USING btree (unique_key) WHERE ((unique_key IS NOT NULL) AND (unique_states IS NOT NULL) AND store.river_job_state_in_bitmask(unique_states, state));
CREATE INDEX river_notification_created_at_idx ON store.river_notification USING btree (created_at);
CREATE INDEX river_notification_topic_id_idx ON store.river_notification USING btree (topic, id);
CREATE INDEX runs_dataset ON store.runs USING btree (dataset_id, sweep_id DESC, id) INCLUDE (created_at, gamma, status, kernel, method);
CREATE INDEX runs_job ON store.runs USING btree (job_id) WHERE (job_id IS NOT NULL);
CREATE INDEX runs_newest ON store.runs USING btree (sweep_id DESC, id);
CREATE INDEX runs_test_dataset ON store.runs USING btree (test_dataset_id) WHERE (test_dataset_id IS NOT NULL);
CREATE INDEX two_samples_a ON store.two_samples USING btree (dataset_id);
CREATE INDEX two_samples_b ON store.two_samples USING btree (b_dataset_id);
CREATE INDEX two_samples_job ON store.two_samples USING btree (job_id) WHERE (job_id IS NOT NULL);
ALTER TABLE ONLY store.criticisms
    ADD CONSTRAINT criticisms_run_id_fkey FOREIGN KEY (run_id) REFERENCES store.runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.criticisms
    ADD CONSTRAINT criticisms_run_id_nearest_row_fkey FOREIGN KEY (run_id, nearest_row) REFERENCES store.prototypes(run_id, row_index) ON DELETE CASCADE;
ALTER TABLE ONLY store.dataset_chunks
    ADD CONSTRAINT dataset_chunks_dataset_id_fkey FOREIGN KEY (dataset_id) REFERENCES store.datasets(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.dataset_columns
    ADD CONSTRAINT dataset_columns_dataset_id_fkey FOREIGN KEY (dataset_id) REFERENCES store.datasets(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.histograms
    ADD CONSTRAINT histograms_run_id_fkey FOREIGN KEY (run_id) REFERENCES store.runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.kernel_sums
    ADD CONSTRAINT kernel_sums_dataset_id_fkey FOREIGN KEY (dataset_id) REFERENCES store.datasets(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.maps
    ADD CONSTRAINT maps_dataset_id_fkey FOREIGN KEY (dataset_id) REFERENCES store.datasets(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.maps
    ADD CONSTRAINT maps_pooled_with_fkey FOREIGN KEY (pooled_with) REFERENCES store.datasets(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.passes
    ADD CONSTRAINT passes_dataset_id_fkey FOREIGN KEY (dataset_id) REFERENCES store.datasets(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.prediction_chunks
    ADD CONSTRAINT prediction_chunks_predictions_id_fkey FOREIGN KEY (predictions_id) REFERENCES store.predictions(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.predictions
    ADD CONSTRAINT predictions_dataset_id_fkey FOREIGN KEY (dataset_id) REFERENCES store.datasets(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.prototypes
    ADD CONSTRAINT prototypes_run_id_fkey FOREIGN KEY (run_id) REFERENCES store.runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.runs
    ADD CONSTRAINT runs_dataset_id_scale_sweep_id_fkey FOREIGN KEY (dataset_id, scale, sweep_id) REFERENCES store.sweeps(dataset_id, scale, id) ON DELETE CASCADE;
ALTER TABLE ONLY store.runs
    ADD CONSTRAINT runs_test_dataset_id_fkey FOREIGN KEY (test_dataset_id) REFERENCES store.datasets(id) ON DELETE SET NULL;
ALTER TABLE ONLY store.scalers
    ADD CONSTRAINT scalers_dataset_id_fkey FOREIGN KEY (dataset_id) REFERENCES store.datasets(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.score_chunks
    ADD CONSTRAINT score_chunks_run_id_fkey FOREIGN KEY (run_id) REFERENCES store.runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.shards
    ADD CONSTRAINT shards_pass_id_fkey FOREIGN KEY (pass_id) REFERENCES store.passes(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.sweeps
    ADD CONSTRAINT sweeps_dataset_id_fkey FOREIGN KEY (dataset_id) REFERENCES store.datasets(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.thumbnails
    ADD CONSTRAINT thumbnails_dataset_id_fkey FOREIGN KEY (dataset_id) REFERENCES store.datasets(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.trials
    ADD CONSTRAINT trials_run_id_fkey FOREIGN KEY (run_id) REFERENCES store.runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.two_sample_columns
    ADD CONSTRAINT two_sample_columns_test_id_fkey FOREIGN KEY (test_id) REFERENCES store.two_samples(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.two_sample_permutations
    ADD CONSTRAINT two_sample_permutations_test_id_fkey FOREIGN KEY (test_id) REFERENCES store.two_samples(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.two_sample_sides
    ADD CONSTRAINT two_sample_sides_test_id_fkey FOREIGN KEY (test_id) REFERENCES store.two_samples(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.two_samples
    ADD CONSTRAINT two_samples_b_dataset_id_fkey FOREIGN KEY (b_dataset_id) REFERENCES store.datasets(id) ON DELETE CASCADE;
ALTER TABLE ONLY store.two_samples
    ADD CONSTRAINT two_samples_dataset_id_fkey FOREIGN KEY (dataset_id) REFERENCES store.datasets(id) ON DELETE CASCADE;
