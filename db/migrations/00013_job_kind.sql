-- The first release named its only River job kind "sweep" and gave it no arguments. Workers know only "task" and "shard".

-- +goose Up

UPDATE store.river_job SET kind = 'task', args = args || '{"task": "run"}' WHERE kind = 'sweep';
