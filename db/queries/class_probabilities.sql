-- name: SetPredictionClasses :one
-- Returns no row if the classes are already set.
UPDATE store.predictions SET classes = @classes WHERE dataset_id = @dataset_id AND name = @name AND classes IS NULL RETURNING id;

-- name: InsertClassProbabilityChunks :copyfrom
INSERT INTO store.class_probability_chunks (predictions_id, chunk_index, probabilities) VALUES ($1, $2, $3);

-- name: ListClassProbabilityChunks :many
SELECT p.classes, c.probabilities
FROM store.predictions p JOIN store.class_probability_chunks c ON c.predictions_id = p.id
WHERE p.dataset_id = $1 AND p.name = $2
ORDER BY c.chunk_index;
