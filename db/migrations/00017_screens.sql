-- The landmark screen. Runs that are already done used the all-pairs pass.

-- +goose Up

ALTER TABLE store.runs
    ADD COLUMN screen_asked text NOT NULL DEFAULT 'auto' CHECK (screen_asked IN ('auto', 'landmarks', 'all-pairs')),
    ADD COLUMN screen text NOT NULL DEFAULT 'all-pairs' CHECK (screen IN ('landmarks', 'all-pairs')); -- of a run that is done

ALTER TABLE store.score_chunks
    ADD COLUMN witness_bounds real[] CHECK (cardinality(witness_bounds) = cardinality(witnesses)); -- NULL under the all-pairs screen

-- For a landmark screen, sums holds the encoded screen, with every row's current accuracy, and bounds is empty.
ALTER TABLE store.kernel_sums
    ADD COLUMN screen text NOT NULL DEFAULT 'all-pairs' CHECK (screen IN ('landmarks', 'all-pairs')),
    DROP CONSTRAINT kernel_sums_pkey,
    ADD PRIMARY KEY (dataset_id, digest, kernel, gamma, screen);

ALTER TABLE store.passes ADD COLUMN task bytea; -- defines a pass of the landmark screen; NULL for the all-pairs pass
