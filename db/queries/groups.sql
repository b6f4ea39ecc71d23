-- name: InsertUncoveredGroup :exec
INSERT INTO store.uncovered_groups (run_id, rank, row_index, label, witness, nearest_row, distance, member_count, member_rows)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9);

-- name: ListUncoveredGroups :many
SELECT row_index, label, witness, nearest_row, distance, member_count, (member_rows[1 : @row_limit::integer])::integer[] AS member_rows
FROM store.uncovered_groups WHERE run_id = @run_id ORDER BY rank;

-- name: GetUncoveredMemberRows :one
SELECT (member_rows[@first::integer : @last::integer])::integer[] FROM store.uncovered_groups WHERE run_id = @run_id AND row_index = @row_index::bigint;

-- name: InsertProfiles :exec
-- Inserts nothing if the run was deleted, or if another request has just stored the same profiles.
INSERT INTO store.profiles (run_id, row_index, summary, columns)
SELECT r.id, unnest(@row_indexes::integer[]), unnest(@summaries::text[]), unnest(@columns::jsonb[])
FROM (SELECT id FROM store.runs WHERE store.runs.id = @run_id FOR KEY SHARE) r
ON CONFLICT DO NOTHING;

-- name: ListProfiles :many
SELECT row_index, columns FROM store.profiles WHERE run_id = $1;
