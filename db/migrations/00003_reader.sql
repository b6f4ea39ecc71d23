-- +goose Up

-- The login of the SQL console's read-only role, which the program creates when it can. Roles belong to the whole
-- server, so the name is random too: it must not be another database's reader, nor someone else's role.
CREATE TABLE store.reader (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    name     text NOT NULL CHECK (name ~ '^[a-z0-9_]+$'),
    password text NOT NULL CHECK (password ~ '^[a-zA-Z0-9-]+$')
);

INSERT INTO store.reader (name, password)
VALUES ('mmdcritic_reader_' || left(gen_random_uuid()::text, 8), gen_random_uuid()::text);
