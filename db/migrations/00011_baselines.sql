-- R² for a continuous label, and the baselines of each score. They are NULL for the runs that are already done.

-- +goose Up

ALTER TABLE store.runs
    ADD COLUMN r2 double precision CHECK (r2 <= 1),
    ADD COLUMN test_r2 double precision CHECK (test_r2 <= 1),
    ADD COLUMN random_accuracy double precision CHECK (random_accuracy BETWEEN 0 AND 1),
    ADD COLUMN majority_accuracy double precision CHECK (majority_accuracy BETWEEN 0 AND 1),
    ADD COLUMN random_r2 double precision CHECK (random_r2 <= 1),
    ADD COLUMN random_fidelity double precision CHECK (random_fidelity <= 1),
    ADD COLUMN majority_fidelity double precision CHECK (majority_fidelity BETWEEN 0 AND 1),
    ADD COLUMN random_test_accuracy double precision CHECK (random_test_accuracy BETWEEN 0 AND 1),
    ADD COLUMN majority_test_accuracy double precision CHECK (majority_test_accuracy BETWEEN 0 AND 1),
    ADD COLUMN random_test_r2 double precision CHECK (random_test_r2 <= 1),
    ADD COLUMN random_test_fidelity double precision CHECK (random_test_fidelity <= 1),
    ADD COLUMN majority_test_fidelity double precision CHECK (majority_test_fidelity BETWEEN 0 AND 1);
