-- Each of these returns the chunks that hold any of the rows from start_row to end_row - 1.

-- name: ListScoreChunks :many
SELECT first_row, witnesses, witness_bounds, nearest_rows, distances FROM store.score_chunks
WHERE run_id = @run_id AND first_row > sqlc.arg(start_row)::integer - 500 AND first_row < sqlc.arg(end_row)::integer;

-- name: ListTextChunks :many
SELECT first_row, (texts[:][sqlc.arg(slot)::integer : sqlc.arg(slot)::integer])::text[] AS cells FROM store.dataset_chunks
WHERE dataset_id = @dataset_id AND first_row > sqlc.arg(start_row)::integer - sqlc.arg(chunk_rows)::integer AND first_row < sqlc.arg(end_row)::integer;

-- name: ListNumberChunks :many
SELECT c.first_row, ARRAY(
    SELECT coalesce(c.number_array[element], store.read_float64(c.numbers, 8 * element - 8))
    FROM generate_series(sqlc.arg(slot)::integer, c.row_count * sqlc.arg(width)::integer, sqlc.arg(width)::integer) AS element
)::float8[] AS cells
FROM (
    SELECT first_row, row_count, numbers || ''::bytea AS numbers, array_cat(number_array, NULL) AS number_array FROM store.dataset_chunks
    WHERE dataset_id = @dataset_id AND first_row > sqlc.arg(start_row)::integer - sqlc.arg(chunk_rows)::integer AND first_row < sqlc.arg(end_row)::integer
    OFFSET 0 -- detoasts once per chunk
) c;

-- name: ListSourceRowChunks :many
SELECT first_row, source_rows FROM store.dataset_chunks
WHERE dataset_id = @dataset_id AND first_row > sqlc.arg(start_row)::integer - sqlc.arg(chunk_rows)::integer AND first_row < sqlc.arg(end_row)::integer;

-- name: ListOutputChunks :many
SELECT c.first_row, c.outputs, c.probabilities, c.disagreements
FROM store.predictions p JOIN store.prediction_chunks c ON c.predictions_id = p.id
WHERE p.dataset_id = @dataset_id AND p.name = @name AND c.first_row > sqlc.arg(start_row)::integer - 500 AND c.first_row < sqlc.arg(end_row)::integer;
