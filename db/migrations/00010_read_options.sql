-- The options that a dataset's file was read with, for new data that is matched to it. They are not part of content_hash.
-- An empty value means that the option was not given.

-- +goose Up

ALTER TABLE store.datasets
    ADD missing_codes text[] NOT NULL DEFAULT '{}',
    ADD array_name    text NOT NULL DEFAULT '',
    ADD sheet_name    text NOT NULL DEFAULT '',
    ADD text_encoding text NOT NULL DEFAULT '',
    ADD decimal_mark  text NOT NULL DEFAULT '' CHECK (decimal_mark IN ('', 'point', 'comma')),
    ADD has_header    text NOT NULL DEFAULT '' CHECK (has_header IN ('', 'yes', 'no'));
