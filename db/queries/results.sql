-- name: LockRunDataset :one
-- Takes locks in the order in which deleting the dataset does, so that the two cannot deadlock.
SELECT d.id, r.variant FROM store.datasets d JOIN store.runs r ON r.dataset_id = d.id WHERE r.id = $1 FOR KEY SHARE OF d;

-- name: FinishRun :execrows
UPDATE store.runs SET
    status = 'done', job_id = NULL, finished_at = now(), degeneracy = nullif(@degeneracy::text, ''), accuracy = @accuracy,
    gamma = @gamma::float8, mmd2 = @mmd2::float8, mean_kernel = @mean_kernel::float8, coverage = @coverage::float8,
    recomputed_rows = @recomputed_rows::integer, arbitrary_criticisms = 0, excluded_rows = @excluded_rows,
    ineligible_rows = @ineligible_rows, kernel_variance = @kernel_variance,
    screen = @screen, backend = @backend::text, device = @device::text, version = @version::text,
    fallback = nullif(@fallback::text, ''), mean_diagonal = @mean_diagonal, criticism_gamma = nullif(@criticism_gamma::float8, 0),
    fidelity = @fidelity, fidelity_is_r2 = @fidelity_is_r2, test_accuracy = @test_accuracy, test_fidelity = @test_fidelity,
    r2 = @r2, test_r2 = @test_r2, uncovered_rows = @uncovered_rows,
    random_accuracy = @random_accuracy, majority_accuracy = @majority_accuracy, random_r2 = @random_r2,
    random_fidelity = @random_fidelity, majority_fidelity = @majority_fidelity,
    random_test_accuracy = @random_test_accuracy, majority_test_accuracy = @majority_test_accuracy, random_test_r2 = @random_test_r2,
    random_test_fidelity = @random_test_fidelity, majority_test_fidelity = @majority_test_fidelity,
    features_seconds = @features_seconds::float8, means_seconds = @means_seconds::float8, picks_seconds = @picks_seconds::float8
WHERE id = @id AND job_id = @job_id::bigint;

-- name: InsertScaler :exec
INSERT INTO store.scalers (
    dataset_id, scale, means, deviations, levels, level_counts, variant, aside, weighted_columns, weights,
    transformed_indexes, transformed_columns, asinh_scales
) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)
ON CONFLICT DO NOTHING;

-- name: InsertPrototypes :copyfrom
INSERT INTO store.prototypes (run_id, rank, row_index, label, witness, mmd2, member_count, member_rows, weight, duplicate_of)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10);

-- name: InsertCriticisms :copyfrom
INSERT INTO store.criticisms (run_id, rank, row_index, label, witness, nearest_row, distance) VALUES ($1, $2, $3, $4, $5, $6, $7);

-- name: InsertScoreChunks :copyfrom
INSERT INTO store.score_chunks (run_id, first_row, witnesses, nearest_rows, distances, witness_bounds) VALUES ($1, $2, $3, $4, $5, $6);

-- name: InsertHistogram :exec
INSERT INTO store.histograms (run_id, low, high, counts) VALUES ($1, $2, $3, $4);

-- name: GetScaler :one
SELECT means, deviations, levels, level_counts, aside, weighted_columns, weights, transformed_indexes, transformed_columns, asinh_scales
FROM store.scalers WHERE dataset_id = $1 AND scale = $2 AND variant = $3;

-- name: ListPrototypes :many
SELECT row_index, label, witness, mmd2, member_count, weight, duplicate_of FROM store.prototypes WHERE run_id = $1 ORDER BY rank;

-- name: ListCriticisms :many
SELECT row_index, label, witness, nearest_row, distance FROM store.criticisms WHERE run_id = $1 ORDER BY rank;

-- name: GetHistogram :one
SELECT low, high, counts FROM store.histograms WHERE run_id = $1;

-- name: GetMemberRows :one
SELECT (member_rows[@first::integer : @last::integer])::integer[] FROM store.prototypes WHERE run_id = @run_id AND row_index = @row_index::bigint;

-- name: ListScores :many
SELECT score.witness::real AS witness, score.nearest_row::integer AS nearest_row, score.distance::float8 AS distance
FROM unnest(@row_indexes::bigint[]) WITH ORDINALITY AS requested (row_index, ordinal),
LATERAL (
    SELECT c.witnesses[requested.row_index % 500 + 1] AS witness, c.nearest_rows[requested.row_index % 500 + 1] AS nearest_row,
        c.distances[requested.row_index % 500 + 1] AS distance
    FROM store.score_chunks c
    WHERE c.run_id = @run_id AND c.first_row = requested.row_index - requested.row_index % 500
    LIMIT 1 -- forces one index lookup per row
) score
WHERE score.witness IS NOT NULL
ORDER BY requested.ordinal;
