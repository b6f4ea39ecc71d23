-- name: LockPredictions :one
-- Serializes inserts of a dataset's predictions, so that each name has one content. Returns no row if the dataset was deleted.
SELECT id FROM store.datasets WHERE id = $1 FOR NO KEY UPDATE;

-- name: ListPredictionFiles :many
SELECT name, content_hash FROM store.predictions WHERE dataset_id = $1 AND content_hash IS NOT NULL ORDER BY id;

-- name: InsertPredictions :one
INSERT INTO store.predictions (dataset_id, name, kind, content_hash) VALUES ($1, $2, $3, $4)
ON CONFLICT DO NOTHING RETURNING id;

-- name: InsertPredictionChunks :copyfrom
INSERT INTO store.prediction_chunks (predictions_id, first_row, outputs, probabilities, disagreements) VALUES ($1, $2, $3, $4, $5);

-- name: ListPredictionChunks :many
SELECT p.kind, c.outputs, c.probabilities, c.disagreements
FROM store.predictions p JOIN store.prediction_chunks c ON c.predictions_id = p.id
WHERE p.dataset_id = $1 AND p.name = $2
ORDER BY c.first_row;

-- name: ListRunOutputs :many
SELECT c.outputs[requested.row_index % 500 + 1]::text AS output, c.probabilities[requested.row_index % 500 + 1]::float8 AS probability,
    c.disagreements[requested.row_index % 500 + 1]::boolean AS disagrees
FROM store.runs r
JOIN store.predictions p ON p.dataset_id = r.dataset_id AND p.name = r.predictions
CROSS JOIN unnest(@row_indexes::integer[]) WITH ORDINALITY AS requested (row_index, ordinal)
JOIN store.prediction_chunks c ON c.predictions_id = p.id AND c.first_row = requested.row_index - requested.row_index % 500
WHERE r.id = @run_id
ORDER BY requested.ordinal;

-- name: InsertTestEvaluation :exec
INSERT INTO store.trials (run_id, row_count, curve, truths, answers, counts, notes) VALUES ($1, $2, $3, $4, $5, $6, $7);

-- name: GetTestEvaluation :one
SELECT * FROM store.trials WHERE run_id = $1;
