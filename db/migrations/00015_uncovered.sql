-- Uncovered groups, the profiles of groups, and a model's disagreements by prototype.

-- +goose Up

-- uncovered_rows stays NULL for the runs that are already done, which did not search for groups.
ALTER TABLE store.runs
    ADD COLUMN uncovered_count integer NOT NULL DEFAULT 5 CHECK (uncovered_count >= 0), -- the most groups to report
    ADD COLUMN uncovered_rows integer CHECK (uncovered_rows >= 0);

CREATE TABLE store.uncovered_groups (
    run_id       bigint NOT NULL REFERENCES store.runs ON DELETE CASCADE,
    rank         integer NOT NULL CHECK (rank > 0),
    row_index    integer NOT NULL CHECK (row_index >= 0),
    label        text NOT NULL,
    witness      double precision NOT NULL,
    nearest_row  integer NOT NULL,
    distance     double precision NOT NULL CHECK (distance >= 0),
    member_count integer NOT NULL,
    member_rows  integer[] NOT NULL, -- nearest to row_index first
    PRIMARY KEY (run_id, rank),
    UNIQUE (run_id, row_index),
    CONSTRAINT members_are_counted CHECK (member_count = cardinality(member_rows))
);

-- One row for each prototype and uncovered group. A run from before this migration gets its rows when it is first opened.
CREATE TABLE store.profiles (
    run_id    bigint NOT NULL REFERENCES store.runs ON DELETE CASCADE,
    row_index integer NOT NULL CHECK (row_index >= 0),
    summary   text NOT NULL,
    columns   jsonb NOT NULL CHECK (jsonb_typeof(columns) = 'array'), -- as in the API
    PRIMARY KEY (run_id, row_index)
);

CREATE VIEW public.uncovered AS
SELECT g.run_id, r.dataset_id, g.rank, g.row_index, nullif(g.label, '') AS label, g.member_count, g.nearest_row AS nearest_prototype, g.distance,
    (SELECT nullif(p.summary, '') FROM store.profiles p WHERE (p.run_id, p.row_index) = (g.run_id, g.row_index)) AS summary
FROM store.uncovered_groups g
JOIN store.runs r ON r.id = g.run_id;

COMMENT ON VIEW public.uncovered IS 'The groups that are far from every prototype of a run, and separate from the other rows.';
COMMENT ON COLUMN public.uncovered.run_id IS 'The run''s id.';
COMMENT ON COLUMN public.uncovered.dataset_id IS 'The dataset''s id.';
COMMENT ON COLUMN public.uncovered.rank IS 'From 1, for the group that would gain most from a prototype.';
COMMENT ON COLUMN public.uncovered.row_index IS 'The member that represents the group.';
COMMENT ON COLUMN public.uncovered.label IS 'That row''s label, or NULL.';
COMMENT ON COLUMN public.uncovered.member_count IS 'The number of rows in the group.';
COMMENT ON COLUMN public.uncovered.nearest_prototype IS 'The row_index of the representative''s nearest prototype.';
COMMENT ON COLUMN public.uncovered.distance IS 'The Euclidean distance to that prototype, between their features.';
COMMENT ON COLUMN public.uncovered.summary IS 'What most sets the members apart, in a sentence.';

CREATE VIEW public.uncovered_members AS
SELECT g.run_id, r.dataset_id, g.row_index AS group_row, member.rank::integer AS rank, member.row_index::integer AS row_index
FROM store.uncovered_groups g
JOIN store.runs r ON r.id = g.run_id
CROSS JOIN LATERAL unnest(g.member_rows) WITH ORDINALITY AS member (row_index, rank);

COMMENT ON VIEW public.uncovered_members IS 'One row for each member of each uncovered group.';
COMMENT ON COLUMN public.uncovered_members.run_id IS 'The run''s id.';
COMMENT ON COLUMN public.uncovered_members.dataset_id IS 'The dataset''s id.';
COMMENT ON COLUMN public.uncovered_members.group_row IS 'The row_index of the group''s representative.';
COMMENT ON COLUMN public.uncovered_members.rank IS 'From 1, for the member nearest to the representative.';
COMMENT ON COLUMN public.uncovered_members.row_index IS 'The member''s position in the dataset, from 0.';

CREATE VIEW public.profiles AS
SELECT p.run_id, p.row_index AS group_row,
    -- PostgreSQL would hash the whole table for EXISTS.
    (SELECT count(*) > 0 FROM store.uncovered_groups g WHERE (g.run_id, g.row_index) = (p.run_id, p.row_index)) AS is_uncovered,
    nullif(p.summary, '') AS summary
FROM store.profiles p;

COMMENT ON VIEW public.profiles IS 'One row for each prototype and uncovered group. A run stored by version 0.1.0 appears once it has been opened.';
COMMENT ON COLUMN public.profiles.run_id IS 'The run''s id.';
COMMENT ON COLUMN public.profiles.group_row IS 'The row_index of the prototype, or of the uncovered group''s representative.';
COMMENT ON COLUMN public.profiles.is_uncovered IS 'Whether it is an uncovered group.';
COMMENT ON COLUMN public.profiles.summary IS 'What most sets the members apart, in a sentence.';

CREATE VIEW public.profile_columns AS
SELECT p.run_id, p.row_index AS group_row, (c.item ->> 'name')::text AS column_name,
    (c.item ->> 'mean')::double precision AS mean, (c.item ->> 'total')::double precision AS total,
    (c.item ->> 'overall_mean')::double precision AS overall_mean, (c.item ->> 'missing')::integer AS missing,
    (c.item ->> 'effect')::double precision AS effect, (c.item ->> 'rank')::integer AS rank
FROM store.profiles p
CROSS JOIN LATERAL jsonb_array_elements(p.columns) AS c (item);

COMMENT ON VIEW public.profile_columns IS 'One row for each column of each profile. Means and totals are NULL for a category.';
COMMENT ON COLUMN public.profile_columns.run_id IS 'The run''s id.';
COMMENT ON COLUMN public.profile_columns.group_row IS 'As in profiles.';
COMMENT ON COLUMN public.profile_columns.column_name IS 'The column, or the index in an array, such as x17.';
COMMENT ON COLUMN public.profile_columns.mean IS 'The mean of the members'' values.';
COMMENT ON COLUMN public.profile_columns.total IS 'Their sum.';
COMMENT ON COLUMN public.profile_columns.overall_mean IS 'The mean over all rows of the run.';
COMMENT ON COLUMN public.profile_columns.missing IS 'The number of members without a number.';
COMMENT ON COLUMN public.profile_columns.effect IS 'The difference from all rows in the mean, or in a level''s share, in standard deviations.';
COMMENT ON COLUMN public.profile_columns.rank IS 'From 1 to 3 for the columns that most set the members apart. Otherwise NULL.';

CREATE VIEW public.profile_levels AS
SELECT p.run_id, p.row_index AS group_row, (c.item ->> 'name')::text AS column_name, nullif(l.item ->> 'level', '')::text AS level,
    (l.item ->> 'share')::double precision AS share, (l.item ->> 'overall_share')::double precision AS overall_share
FROM store.profiles p
CROSS JOIN LATERAL jsonb_array_elements(p.columns) AS c (item)
CROSS JOIN LATERAL jsonb_array_elements(c.item -> 'levels') AS l (item);

COMMENT ON VIEW public.profile_levels IS 'The three most frequent levels of each category in each profile.';
COMMENT ON COLUMN public.profile_levels.run_id IS 'The run''s id.';
COMMENT ON COLUMN public.profile_levels.group_row IS 'As in profiles.';
COMMENT ON COLUMN public.profile_levels.column_name IS 'The category or label column.';
COMMENT ON COLUMN public.profile_levels.level IS 'The level, or NULL for the missing value.';
COMMENT ON COLUMN public.profile_levels.share IS 'Its share of the members.';
COMMENT ON COLUMN public.profile_levels.overall_share IS 'Its share of all rows of the run.';

-- Scores and predictions are both stored in chunks of 500 rows.
CREATE VIEW public.disagreements AS
SELECT r.id AS run_id, r.dataset_id, scores.first_row + item.ordinal::integer - 1 AS row_index, item.nearest_prototype::integer AS nearest_prototype,
    item.prediction::text AS prediction, nullif(item.probability, 0)::double precision AS probability
FROM store.runs r
JOIN store.predictions p ON (p.dataset_id, p.name) = (r.dataset_id, r.predictions)
JOIN store.prediction_chunks outputs ON outputs.predictions_id = p.id
JOIN store.score_chunks scores ON (scores.run_id, scores.first_row) = (r.id, outputs.first_row)
CROSS JOIN LATERAL ROWS FROM (unnest(scores.nearest_rows), unnest(outputs.outputs), unnest(outputs.probabilities), unnest(outputs.disagreements))
    WITH ORDINALITY AS item (nearest_prototype, prediction, probability, disagrees, ordinal)
WHERE item.disagrees AND item.nearest_prototype <> -1;

COMMENT ON VIEW public.disagreements IS 'The rows whose prediction disagrees with their label, in each run that explains a model.';
COMMENT ON COLUMN public.disagreements.run_id IS 'The run''s id.';
COMMENT ON COLUMN public.disagreements.dataset_id IS 'The dataset''s id.';
COMMENT ON COLUMN public.disagreements.row_index IS 'The row''s position in the dataset, from 0.';
COMMENT ON COLUMN public.disagreements.nearest_prototype IS 'The row_index of its nearest prototype.';
COMMENT ON COLUMN public.disagreements.prediction IS 'The predicted class or number.';
COMMENT ON COLUMN public.disagreements.probability IS 'The probability of that class, if the model gave one.';

COMMENT ON VIEW public.criticisms IS 'The rows at which each run''s prototypes and data differ most in kernel density.';
