-- Never applied. It declares, for sqlc, the schema that Migrate creates and the columns of River's table that queries and migrations use.
CREATE SCHEMA store;

CREATE TABLE store.river_job (
    id           bigint PRIMARY KEY,
    kind         text NOT NULL,
    args         jsonb NOT NULL,
    state        text NOT NULL,
    queue        text NOT NULL,
    metadata     jsonb NOT NULL,
    created_at   timestamptz NOT NULL,
    attempted_at timestamptz,
    attempted_by text[]
);
