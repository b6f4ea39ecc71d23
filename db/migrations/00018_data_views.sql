-- The schema data has a view for each dataset. Package repo creates, renames and drops them.

-- +goose Up

CREATE SCHEMA IF NOT EXISTS data;

-- A row outlives its dataset, or keeps an old dataset_name, for as long as a query holds a lock on the view. It is not backed up.
CREATE TABLE store.data_views (
    dataset_id   bigint PRIMARY KEY,
    name         text NOT NULL UNIQUE,
    dataset_name text -- the name that the view is named after; NULL while another relation has the name that it should have
);

-- SQL reads an element of an array several times faster than it decodes bytes. So a table with up to 64 feature columns stores them in
-- number_array and leaves numbers empty. A wider one keeps the bytes, which load faster.
ALTER TABLE store.dataset_chunks ADD number_array double precision[] CHECK (cardinality(number_array) % row_count = 0); -- row by row; NaN is missing

-- +goose StatementBegin
DO $$
BEGIN
    ALTER TABLE store.dataset_chunks ALTER number_array SET COMPRESSION lz4;
EXCEPTION WHEN feature_not_supported THEN
    NULL; -- A server built without lz4 keeps its own, slower compression.
END
$$;
-- +goose StatementEnd

-- Set for a feature column of dates, whose numbers are Unix times in seconds.
ALTER TABLE store.dataset_columns ADD date_order text NOT NULL DEFAULT '' CHECK (date_order IN ('', 'year-first', 'day-first', 'month-first'));

-- Reads the little-endian float64 at a byte offset, exactly. It is one expression, so that the planner inlines it.
-- +goose StatementBegin
CREATE FUNCTION store.read_float64(bytes bytea, byte_offset integer) RETURNS double precision LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
SELECT CASE WHEN get_byte(bytes, byte_offset + 7) & 127 = 127 AND get_byte(bytes, byte_offset + 6) >= 240 THEN 'NaN' ELSE (
        get_byte(bytes, byte_offset) + (get_byte(bytes, byte_offset + 1) << 8) + (get_byte(bytes, byte_offset + 2) << 16)
        + ((get_byte(bytes, byte_offset + 3) + (get_byte(bytes, byte_offset + 4) << 8) + (get_byte(bytes, byte_offset + 5) << 16)
            + ((get_byte(bytes, byte_offset + 6) & 15) << 24))::bigint << 24)
        + CASE WHEN get_byte(bytes, byte_offset + 7) & 127 = 0 AND get_byte(bytes, byte_offset + 6) < 16 THEN 0 ELSE 1::bigint << 52 END
    )
    * power(2::double precision, greatest(((get_byte(bytes, byte_offset + 7) & 127) << 4) + (get_byte(bytes, byte_offset + 6) >> 4), 1) - 1075)
    * (1 - 2 * (get_byte(bytes, byte_offset + 7) >> 7))
END
$$;
-- +goose StatementEnd

-- Returns cells in PL/pgSQL's expanded form, in which a subscript takes constant time. In a stored text array it scans the preceding cells.
-- +goose StatementBegin
CREATE FUNCTION store.expand_texts(cells text[]) RETURNS text[] LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
BEGIN
    cells[1][1] := cells[1][1];
    RETURN cells;
END
$$;
-- +goose StatementEnd

UPDATE store.dataset_chunks SET numbers = '', number_array = (
    SELECT ARRAY(SELECT store.read_float64(detoasted.bytes, byte_offset) FROM generate_series(0, length(detoasted.bytes) - 1, 8) AS byte_offset)
    FROM (SELECT numbers || ''::bytea OFFSET 0) AS detoasted (bytes)
)
WHERE length(numbers) / row_count BETWEEN 8 AND 64 * 8;

CREATE OR REPLACE VIEW public.datasets AS
SELECT d.id, d.name, d.row_count, d.feature_count, d.missing_cells,
    coalesce(cardinality(d.class_sizes), 0) AS class_count,
    (SELECT jsonb_object_agg(c.name, c.role) FROM store.dataset_columns c WHERE c.dataset_id = d.id) AS column_roles,
    d.array_precision, d.array_shape, d.image_height IS NOT NULL OR d.has_thumbnails AS is_images,
    d.default_scale::text AS default_scale, d.size_bytes, d.created_at, d.is_sample,
    (SELECT 'data.' || quote_ident(v.name) FROM store.data_views v WHERE v.dataset_id = d.id) AS data_view
FROM store.datasets d;

COMMENT ON COLUMN public.datasets.data_view IS 'The view with its rows and columns, as a query must spell it, such as data.penguins.';

CREATE OR REPLACE VIEW public.dataset_rows AS
SELECT d.id AS dataset_id, d.name AS dataset, chunk.first_row + r.at - 1 AS row_index,
    nullif(r.label, '') AS label, nullif(r.id, '') AS id,
    (
        SELECT jsonb_object_agg(c.name, CASE c.role
            WHEN 'feature' THEN to_jsonb(nullif(cut.numbers[c.slot], 'NaN')) ELSE to_jsonb(nullif(cut.texts[1][c.slot], ''))
        END)
        FROM (
            SELECT chunk.texts[r.at:r.at] AS texts, coalesce(
                chunk.number_array[(r.at - 1) * width + 1:r.at * width], store.decode_numbers(substr(chunk.numbers, (r.at - 1) * size + 1, size), 'float64')
            ) AS numbers
            FROM (SELECT length(chunk.numbers) / chunk.row_count, cardinality(chunk.number_array) / chunk.row_count) AS one_row (size, width)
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
