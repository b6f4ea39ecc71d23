-- The views of runs, with the columns that the migrations since version 0.1.0 add.

-- +goose Up

CREATE OR REPLACE VIEW public.runs AS
SELECT r.id, r.sweep_id, r.dataset_id, d.name AS dataset, nullif(r.name, '') AS name, nullif(r.note, '') AS note, r.status,
    r.method, r.kernel, r.gamma, CASE WHEN r.gamma_relative THEN r.gamma_asked END AS gamma_multiple, r.scale::text AS scale,
    r.prototype_count, r.criticism_count, r.criticism_rule,
    r.mmd2, r.mean_kernel, r.coverage, r.accuracy, r.degeneracy,
    r.backend, r.device, r.version, r.recomputed_rows,
    r.features_seconds + r.means_seconds + r.picks_seconds AS seconds, r.features_seconds, r.means_seconds, r.picks_seconds,
    CASE r.status WHEN 'running' THEN coalesce(p.fraction, 0) END AS progress, r.error, r.created_at, r.started_at, r.finished_at,
    r.fallback, r.arbitrary_criticisms,
    r.seed, r.diversity, r.local, r.per_label,
    coalesce(r.criticism_kernel, r.kernel) AS criticism_kernel,
    CASE r.status WHEN 'done' THEN coalesce(r.criticism_gamma, r.gamma) END AS criticism_gamma,
    CASE r.status WHEN 'done' THEN r.mean_diagonal END AS mean_diagonal,
    r.predictions, r.fidelity, r.test_dataset_id, r.test_accuracy, r.test_fidelity,
    r.r2, r.test_r2,
    r.random_accuracy, r.majority_accuracy, r.random_r2,
    r.random_fidelity, r.majority_fidelity,
    r.random_test_accuracy, r.majority_test_accuracy, r.random_test_r2,
    r.random_test_fidelity, r.majority_test_fidelity,
    CASE r.status WHEN 'done' THEN r.excluded_rows END AS excluded_rows,
    CASE r.status WHEN 'done' THEN r.ineligible_rows END AS ineligible_rows,
    (SELECT s.transformed_columns FROM store.scalers s WHERE (s.dataset_id, s.scale, s.variant) = (r.dataset_id, r.scale, r.variant)) AS transformed_columns,
    r.uncovered_count, r.uncovered_rows,
    CASE r.status WHEN 'done' THEN r.screen END AS screen,
    r.where_predicate, r.filtered_rows, r.label_column, r.ignored_columns, r.feature_columns, r.category_columns
FROM store.runs r
JOIN store.datasets d ON d.id = r.dataset_id
LEFT JOIN store.progress p ON p.job_id = r.job_id;

COMMENT ON COLUMN public.runs.r2 IS 'R² of the nearest prototype''s label, which replaces accuracy for a continuous label.';
COMMENT ON COLUMN public.runs.test_r2 IS 'The same on the test data.';
COMMENT ON COLUMN public.runs.random_accuracy IS 'The mean accuracy of equally many random prototypes, estimated on a sample of rows.';
COMMENT ON COLUMN public.runs.majority_accuracy IS 'The accuracy of always predicting the most frequent training class.';
COMMENT ON COLUMN public.runs.random_r2 IS 'The mean r2 of equally many random prototypes, estimated on a sample of rows.';
COMMENT ON COLUMN public.runs.random_fidelity IS 'The mean fidelity of equally many random prototypes, estimated on a sample of rows.';
COMMENT ON COLUMN public.runs.majority_fidelity IS 'The fidelity of always predicting the most frequent training prediction.';
COMMENT ON COLUMN public.runs.random_test_accuracy IS 'The mean test_accuracy of equally many random prototypes, estimated on a sample of rows.';
COMMENT ON COLUMN public.runs.majority_test_accuracy IS 'The test_accuracy of always predicting the most frequent training class.';
COMMENT ON COLUMN public.runs.random_test_r2 IS 'The mean test_r2 of equally many random prototypes, estimated on a sample of rows.';
COMMENT ON COLUMN public.runs.random_test_fidelity IS 'The mean test_fidelity of equally many random prototypes, estimated on a sample of rows.';
COMMENT ON COLUMN public.runs.majority_test_fidelity IS 'The test_fidelity of always predicting the most frequent training prediction.';
COMMENT ON COLUMN public.test_curves.score IS 'Their accuracy or R² on the test data, or their fidelity if that has no labels.';
COMMENT ON COLUMN public.runs.screen IS 'How the kernel means were bounded: landmarks or all-pairs. Both select the same rows.';
COMMENT ON COLUMN public.runs.scale IS 'How values become features: pixel, robust, standard, none, unit or learned.';
COMMENT ON COLUMN public.runs.excluded_rows IS 'How many rows took no part in the run: those outside its subset, those with no values, and zero vectors under the unit scale.';
COMMENT ON COLUMN public.runs.ineligible_rows IS 'How many rows count in the data but lack too many values to be selected.';
COMMENT ON COLUMN public.runs.transformed_columns IS 'The columns with outliers or a long tail that the robust or learned scale transformed.';
COMMENT ON COLUMN public.runs.where_predicate IS 'The SQL condition that selected the run''s rows, or NULL.';
COMMENT ON COLUMN public.runs.filtered_rows IS 'How many rows did not satisfy that condition.';
COMMENT ON COLUMN public.runs.label_column IS 'The column that the run made its label, or NULL for the dataset''s own.';
COMMENT ON COLUMN public.runs.ignored_columns IS 'The columns that the run was told not to compare, separated by commas, or NULL.';
COMMENT ON COLUMN public.runs.feature_columns IS 'The columns that it was told to read as numbers or dates, or NULL.';
COMMENT ON COLUMN public.runs.category_columns IS 'The columns that it was told to read as categories, or NULL.';
COMMENT ON COLUMN public.runs.arbitrary_criticisms IS 'How many of the last criticisms are only the lowest rows left. It is 0 except in runs stored by version 0.1.0.';
COMMENT ON COLUMN public.runs.uncovered_count IS 'The maximum number of uncovered groups.';
COMMENT ON COLUMN public.runs.uncovered_rows IS 'The number of rows in uncovered groups. NULL if the run did not search for them.';

CREATE OR REPLACE VIEW public.prototypes AS
SELECT p.run_id, r.dataset_id, p.rank, p.row_index, nullif(p.label, '') AS label, p.mmd2, p.witness,
    p.member_count AS members, p.member_count::double precision / (d.row_count - r.excluded_rows) AS share,
    coalesce((
        SELECT chunk.source_rows[p.row_index - chunk.first_row + 1] FROM store.dataset_chunks chunk
        WHERE d.is_sample AND chunk.dataset_id = d.id AND chunk.first_row = p.row_index - p.row_index % d.chunk_rows
    ), p.row_index) AS source_row,
    p.weight,
    (
        SELECT nullif(said.outputs[p.row_index % 500 + 1], '') FROM store.predictions model JOIN store.prediction_chunks said ON said.predictions_id = model.id
        WHERE (model.dataset_id, model.name, said.first_row) = (r.dataset_id, r.predictions, p.row_index - p.row_index % 500)
    ) AS prediction,
    (
        SELECT said.disagreements[p.row_index % 500 + 1] FROM store.predictions model JOIN store.prediction_chunks said ON said.predictions_id = model.id
        WHERE (model.dataset_id, model.name, said.first_row) = (r.dataset_id, r.predictions, p.row_index - p.row_index % 500)
    ) AS disagrees,
    p.duplicate_of
FROM store.prototypes p
JOIN store.runs r ON r.id = p.run_id
JOIN store.datasets d ON d.id = r.dataset_id;

COMMENT ON COLUMN public.prototypes.duplicate_of IS 'The row_index of another prototype with the same features, which has the members.';

CREATE OR REPLACE VIEW public.run_rows AS
SELECT chunk.run_id, r.dataset_id, chunk.first_row + score.at::integer - 1 AS row_index, nullif(score.witness, 'NaN') AS witness,
    nullif(score.nearest_prototype, -1) AS nearest_prototype, nullif(score.distance, 'NaN') AS distance,
    nullif(score.witness_bound, 'NaN') AS witness_bound
FROM store.score_chunks chunk
JOIN store.runs r ON r.id = chunk.run_id
CROSS JOIN LATERAL unnest(chunk.witness_bounds, chunk.witnesses, chunk.nearest_rows, chunk.distances) WITH ORDINALITY AS score (witness_bound, witness, nearest_prototype, distance, at);

COMMENT ON VIEW public.run_rows IS 'What each run says of every row of its dataset; NULL for a row that it excluded. Filter by run_id.';
COMMENT ON COLUMN public.run_rows.witness_bound IS 'The most that the witness can be off under the landmark screen; 0 for a selected row. NULL under the all-pairs screen, whose error is below 1e-5 of the largest k(z, z).';
